//! Tells from a function's signature which kind of constraint it is, if any.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{FnArg, GenericArgument, ItemFn, PathArguments, ReturnType, Type, parse_quote};

use super::ConstraintOptions;
use crate::shared::Errors;
use crate::shared::attributes::ungrouped_type;
use crate::shared::options::Options;

pub(super) const FORMS: &str = "write `fn Name(ty: VectorType<'_>) -> bool` for a test, \
    or `fn Name(context: &Context) -> Type<'_>` for one exact type";

pub(super) enum Form {
    /// The function tests a member of this base.
    Test(Type),
    /// The function makes the only member, which is one of this base.
    Exact(Type),
}

/// `None` if the signature is that of no constraint.
pub(super) fn function(
    function: &ItemFn,
    options: &Options<ConstraintOptions>,
    runtime: &TokenStream,
    errors: &mut Errors,
) -> Option<Form> {
    let form = form(function, options.of.as_deref().cloned(), runtime, errors);
    let ident = &function.sig.ident;
    if matches!(form, Some(Form::Test(_))) && options.lacks("expected") {
        let mend = "add `expected = \"a vector of 2 or 4 elements\"`, or the like, to `#[constraint(..)]`";
        errors.on(ident, format!("`{ident}` does not say what it expects, which its errors need; {mend}"));
    }
    form
}

pub(super) fn alias(options: &Options<ConstraintOptions>, errors: &mut Errors) {
    if let Some(key) = options.key("expected").or(options.key("of")) {
        errors.on(key, format!("an alias only names other constraints; remove this option, or {FORMS}"));
    }
}

fn form(function: &ItemFn, of: Option<Type>, runtime: &TokenStream, errors: &mut Errors) -> Option<Form> {
    let signature = &function.sig;
    let mut refuse = |tokens: &dyn ToTokens, problem: &str| {
        errors.on(tokens, format!("{problem}; {FORMS}"));
        None
    };
    if let Some(keyword) = &signature.asyncness {
        return refuse(keyword, "a constraint cannot be `async`");
    }
    if let syn::Safety::Unsafe(keyword) = &signature.safety {
        return refuse(keyword, "a constraint cannot be `unsafe`");
    }
    let parameter = match signature.inputs.iter().collect::<Vec<_>>()[..] {
        [FnArg::Typed(parameter)] => ungrouped_type(&parameter.ty),
        [] => return refuse(&signature.ident, "a constraint takes one parameter, but this has none"),
        [FnArg::Receiver(receiver)] => return refuse(receiver, "a constraint is not a method"),
        [_, extra, ..] => return refuse(extra, "a constraint takes just one parameter"),
    };
    let ReturnType::Type(_, output) = &signature.output else {
        return refuse(&signature.ident, "this constraint returns nothing");
    };
    let output = ungrouped_type(output);
    let takes_context = matches!(parameter, Type::Reference(to) if last_name(&to.elem) == "Context");
    match (takes_context, last_name(output) == "bool") {
        (true, true) => refuse(parameter, "a test takes the type or attribute to test, not the context"),
        (false, false) => refuse(output, "expected `bool`, since the parameter is not `&Context`"),
        (true, false) => Some(Form::Exact(
            of.or_else(|| base_of(output, runtime)).unwrap_or(parse_quote!(#runtime::AnyType)),
        )),
        (false, true) => {
            let base = of.or_else(|| base_of(parameter, runtime));
            if base.is_none() {
                let mend =
                    "name one that is read as this type, as in `#[constraint(of = DenseArray<i64>, ..)]`";
                errors.on(parameter, format!("the base constraint cannot be told from this type; {mend}"));
            }
            base.map(Form::Test)
        }
    }
}

fn last_name(ty: &Type) -> String {
    match ungrouped_type(ty) {
        Type::Path(path) => path.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default(),
        _ => String::new(),
    }
}

/// The constraint whose members are read as `view`.
pub(crate) fn base_of(view: &Type, runtime: &TokenStream) -> Option<Type> {
    let path = match ungrouped_type(view) {
        Type::Path(path) => &path.path,
        Type::Reference(to) if last_name(&to.elem) == "str" => {
            return Some(parse_quote!(#runtime::__private::String));
        }
        Type::Reference(to) if let Type::Slice(syn::TypeSlice { elem, .. }) = ungrouped_type(&to.elem) => {
            return Some(parse_quote!(#runtime::builtin::DenseArray<#elem>));
        }
        _ => return None,
    };
    let argument = || match &path.segments.last()?.arguments {
        PathArguments::AngleBracketed(list) => list.args.iter().find_map(|argument| match argument {
            GenericArgument::Type(ty) => Some(ty),
            _ => None,
        }),
        _ => None,
    };
    match last_name(view).as_str() {
        "Type" => Some(parse_quote!(#runtime::AnyType)),
        "Attribute" => Some(parse_quote!(#runtime::AnyAttr)),
        "Types" => Some(parse_quote!(#runtime::__private::Vec<#runtime::AnyType>)),
        "Dyn" => argument().cloned(),
        "List" => base_of(argument()?, runtime).map(|item| parse_quote!(#runtime::__private::Vec<#item>)),
        _ => Some(view.clone()),
    }
}
