//! `#[constraint]`.

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit_mut::VisitMut;
use syn::{
    FnArg, GenericArgument, GenericParam, Generics, ItemFn, Lifetime, PathArguments, ReturnType, Type,
    parse_quote,
};

use crate::shared::attributes::ungrouped_type;
use crate::shared::constraint::checked_once;
use crate::shared::options::Options;
use crate::shared::{Errors, wrong_item};

const FORMS: &str = "write `fn Name(ty: VectorType<'_>) -> bool` for a test, \
    or `fn Name(context: &Context) -> Type<'_>` for one exact type";

enum Form {
    /// The function tests a member of this base.
    Test(Type),
    /// The function makes the only member, which is one of this base.
    Exact(Type),
}

pub(crate) fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    let Ok(function) = syn::parse2::<ItemFn>(item.clone()) else {
        return wrong_item(&item, &format!("`#[constraint]` goes on a function; {FORMS}"));
    };
    let mut errors = Errors::default();
    let options = Options::read(options, &["expected", "of", "crate"], &mut errors);
    let runtime = options.runtime(&mut errors);
    let expected = options.string("expected", "a vector of 2 or 4 elements", &mut errors);
    let of = options.value("of", "VectorType", &mut errors);
    let form = form(&function, of, &runtime, &mut errors);
    let ident = &function.sig.ident;
    if matches!(form, Some(Form::Test(_))) && options.lacks("expected") {
        let mend = "add `expected = \"a vector of 2 or 4 elements\"`, or the like, to `#[constraint(..)]`";
        errors.on(ident, format!("`{ident}` does not say what it expects, which its errors need; {mend}"));
    }
    let expected = expected.map(|text| text.value()).unwrap_or_default();
    let items = items(function, form, &expected, &runtime);
    quote!(#errors #items)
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

/// Makes every lifetime `'static`, as a constraint's own lifetime means nothing.
struct EraseLifetimes;

impl VisitMut for EraseLifetimes {
    fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
        *lifetime = Lifetime::new("'static", Span::call_site());
    }
}

/// The marker type and its impls. Without a form, it is a stub that fits wherever a constraint can stand.
fn items(mut function: ItemFn, form: Option<Form>, expected: &str, runtime: &TokenStream) -> TokenStream {
    let private = quote!(#runtime::__private);
    let ident =
        std::mem::replace(&mut function.sig.ident, syn::Ident::new("__constraint", Span::call_site()));
    let visibility = std::mem::replace(&mut function.vis, syn::Visibility::Inherited);
    let docs: Vec<_> = function.attrs.extract_if(.., |attribute| attribute.path().is_ident("doc")).collect();
    let is_lifetime = |parameter: &GenericParam| matches!(parameter, GenericParam::Lifetime(_));
    let params =
        function.sig.generics.params.iter().filter(|parameter| !is_lifetime(parameter)).cloned().collect();
    let generics = Generics { params, ..function.sig.generics.clone() };
    let (impl_generics, arguments, bounds) = generics.split_for_impl();
    let call = arguments.as_turbofish();
    let call = quote!(__constraint #call);
    let type_names: Vec<_> = generics.type_params().map(|parameter| &parameter.ident).collect();
    let body = (!type_names.is_empty()).then(|| quote!((#(::core::marker::PhantomData<#type_names>),*)));
    let name = ident.unraw().to_string();

    // Named apart from the spanned tokens, whose hygiene is the user's.
    let (attribute, context) = (quote!(attribute), quote!(context));
    let exact = |base: Type, make: TokenStream| {
        let build = quote!(|#context| #private::store::<#runtime::AnyType>(#context, #make));
        (base, quote!(#runtime::AnyType), quote!(Set), quote!(exact::<Self>(#name, #expected, #build)), true)
    };
    let (mut base, storage, known, def, is_value) = match &form {
        Some(Form::Test(base)) => {
            let test =
                quote_spanned!(function.sig.inputs.span()=> #call(#private::read_base::<Self>(#attribute)));
            let def = quote!(refined::<Self>(#name, #expected, |#attribute| #test));
            (base.clone(), quote!(Self::Base), quote!(Unset), def, false)
        }
        Some(Form::Exact(base)) => {
            exact(base.clone(), quote_spanned!(function.sig.output.span()=> #call(#context)))
        }
        None => exact(parse_quote!(#runtime::AnyType), quote!(#runtime::builtin::NoneType)),
    };
    EraseLifetimes.visit_type_mut(&mut base);
    let base = quote_spanned!(base.span()=> <fn(&()) -> ::core::marker::PhantomData<#base> as #private::Marked>::Type);
    // The constant that does the check cannot name a generic parameter.
    let (alias, base) = if generics.params.is_empty() {
        let written = quote_spanned!(base.span()=> __Written);
        let probe = quote_spanned!(base.span()=> <#written as #runtime::Constraint>::Known);
        (
            quote!(#[allow(elided_lifetimes_in_paths)] type #written = #base;),
            checked_once(&private, &written, &probe),
        )
    } else {
        (quote!(), base)
    };
    let mut value_generics = generics.clone();
    value_generics.params.insert(0, parse_quote!('__c));
    let value_generics = value_generics.split_for_impl().0;
    let into_type = is_value.then(|| {
        quote! {
            #[automatically_derived]
            impl #value_generics #runtime::IntoType<'__c> for #ident #arguments #bounds {
                #[inline]
                fn into_type(self, context: &'__c #runtime::Context) -> #runtime::Type<'__c> {
                    #private::only_type::<Self>(context)
                }
            }
        }
    });
    let function = form.is_some().then_some(function);
    quote! {
        #(#docs)*
        #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug)]
        #[allow(dead_code)]
        #visibility struct #ident #impl_generics #body #bounds;

        const _: () = {
            #function
            #alias
            #into_type

            #[automatically_derived]
            #[allow(elided_lifetimes_in_paths)]
            impl #impl_generics #private::Refinement for #ident #arguments #bounds {
                type Base = #base;
                type Stored = #storage;
                type Known = #private::#known;
                const REFINED: &'static #private::ConstraintDef = &#private::#def;
            }
        };
    }
}
