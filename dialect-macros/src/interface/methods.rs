//! Sorts the items of an interface into those that go in its table and those that cannot.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{
    FnArg, GenericParam, Lifetime, Receiver, ReceiverKind, Safety, Signature, TraitItem, TraitItemFn, Type,
    WherePredicate, parse_quote,
};

use crate::shared::Errors;

/// The methods that go in the table.
///
/// One that cannot is reported, and gets `where Self: Sized` so that the stub and its implementations compile.
pub(super) fn tabled(items: &mut [TraitItem], errors: &mut Errors) -> Vec<TraitItemFn> {
    let mut tabled = Vec::new();
    for item in items {
        match item {
            TraitItem::Fn(method) if method.default.is_some() && needs_sized(&method.sig) => {}
            TraitItem::Fn(method) => match obstacle(method) {
                None => tabled.push(method.clone()),
                Some((tokens, problem)) => {
                    let name = &method.sig.ident;
                    errors.on(tokens, format!("`{name}` cannot be called through `dyn`: {problem}"));
                    method
                        .sig
                        .generics
                        .make_where_clause()
                        .predicates
                        .push(parse_quote!(Self: ::core::marker::Sized));
                    if find(method.sig.output.to_token_stream(), "impl").is_some() && method.default.is_none()
                    {
                        // The stub's body can only give a type that needs no trait.
                        method.sig.output = parse_quote!(-> impl ::core::marker::Sized);
                    }
                    method.default.get_or_insert_with(|| parse_quote!({ ::core::unreachable!() }));
                    method.attrs.push(parse_quote!(#[allow(warnings)]));
                    method.semi_token = None;
                }
            },
            TraitItem::Const(constant) => {
                let (name, ty) = (constant.ident.to_string().to_lowercase(), constant.ty.to_token_stream());
                let mend = format!("make it a method: `fn {name}(&self) -> {ty};`");
                errors.on(&constant.ident, format!("an interface cannot have a constant; {mend}"));
            }
            TraitItem::Type(alias) => {
                let mend = "name one type in the methods instead";
                errors.on(&alias.ident, format!("an interface cannot have an associated type; {mend}"));
            }
            other => errors
                .on(&*other, "expected a method; an interface cannot see through a macro, so write it out"),
        }
    }
    tabled
}

fn needs_sized(signature: &Signature) -> bool {
    let predicates = signature.generics.where_clause.iter().flat_map(|clause| &clause.predicates);
    predicates.into_iter().any(|predicate| {
        matches!(predicate, WherePredicate::Type(bound)
            if find(bound.bounded_ty.to_token_stream(), "Self").is_some()
                && find(bound.bounds.to_token_stream(), "Sized").is_some())
    })
}

/// The tokens that keep a method out of a table, why, and what to do.
fn obstacle(method: &TraitItemFn) -> Option<(TokenStream, String)> {
    const HELPER: &str = "or give the method a body and `where Self: Sized`";
    let signature = &method.sig;
    let at = |tokens: &dyn ToTokens, problem: String| Some((tokens.to_token_stream(), problem));
    if let Some(gate) = method.attrs.iter().find(|attribute| attribute.path().is_ident("cfg")) {
        return at(gate, "it is conditional; remove `#[cfg]`, or put it on the whole trait".to_owned());
    }
    if let Some(keyword) = &signature.asyncness {
        return at(keyword, "it is `async`; remove that".to_owned());
    }
    if let Safety::Unsafe(keyword) = &signature.safety {
        return at(keyword, "it is `unsafe`; remove that".to_owned());
    }
    match signature.receiver() {
        None => return at(&signature.ident, format!("it has no receiver; add `&self`, {HELPER}")),
        Some(receiver) if !matches!(receiver.kind, ReceiverKind::Reference(_, _, None)) => {
            return at(
                receiver,
                "its receiver is not `&self`; write `&self`, and take an `Editor` to edit".to_owned(),
            );
        }
        Some(_) => {}
    }
    let parameters = &signature.generics.params;
    if let Some(generic) = parameters.iter().find(|parameter| !matches!(parameter, GenericParam::Lifetime(_)))
    {
        return at(generic, format!("it is generic; name one type or use `&dyn`, {HELPER}"));
    }
    if let Some(clause) = &signature.generics.where_clause {
        return at(clause, format!("it has a `where` clause; remove that, {HELPER}"));
    }
    let arguments = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(typed) => Some(typed.ty.to_token_stream()),
        FnArg::Receiver(_) => None,
    });
    let types: TokenStream = arguments.chain([signature.output.to_token_stream()]).collect();
    if let Some(keyword) = find(types.clone(), "impl") {
        return at(
            &keyword,
            format!("it uses `impl Trait`; name the type, such as a `Vec`, or use `&dyn`, {HELPER}"),
        );
    }
    let mut borrow = Borrow { of_self: signature.receiver().and_then(receiver_lifetime), found: None };
    borrow.visit_return_type_mut(&mut signature.output.clone());
    if let Some(tokens) = borrow.found {
        let mend = "give it the IR's lifetime, as in `trait Name<'ir>` and `Value<'ir>`, or `'static`";
        return at(&tokens, format!("its result borrows from `self`, a handle that is soon gone; {mend}"));
    }
    let keyword = find(types, "Self")?;
    at(&keyword, format!("it names `Self`; use `Operation`, `Type` or `Attribute`, {HELPER}"))
}

fn find(tokens: TokenStream, word: &str) -> Option<TokenTree> {
    tokens.into_iter().find_map(|token| match &token {
        TokenTree::Ident(ident) if ident == word => Some(token),
        TokenTree::Group(group) => find(group.stream(), word),
        _ => None,
    })
}

pub(super) fn receiver_lifetime(receiver: &Receiver) -> Option<&Lifetime> {
    match &receiver.kind {
        ReceiverKind::Reference(_, lifetime, _) => lifetime.as_ref(),
        _ => None,
    }
}

/// Types whose lifetime is easily left out, and is then that of `&self`.
const HANDLES: [&str; 8] = ["Operation", "Value", "Values", "Type", "Types", "Attribute", "Region", "Block"];

/// Finds the lifetime of `&self` in a result.
struct Borrow<'a> {
    of_self: Option<&'a Lifetime>,
    found: Option<TokenStream>,
}

impl VisitMut for Borrow<'_> {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        match ty {
            Type::Reference(reference) if reference.lifetime.is_none() => {
                self.found = Some(ty.to_token_stream())
            }
            Type::Path(path)
                if path.path.get_ident().is_some_and(|name| HANDLES.iter().any(|handle| name == handle)) =>
            {
                self.found = Some(ty.to_token_stream());
            }
            // These have elision rules of their own.
            Type::FnPtr(_) | Type::TraitObject(_) => {}
            _ => visit_mut::visit_type_mut(self, ty),
        }
    }

    fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
        if lifetime.ident == "_" || self.of_self == Some(lifetime) {
            self.found = Some(lifetime.to_token_stream());
        }
    }
}
