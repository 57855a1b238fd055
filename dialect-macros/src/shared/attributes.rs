//! Reads the ordinary attributes of an item.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Expr, ExprLit, Lit, LitStr, Meta};

/// The doc comments among `attributes`, as an expression of type `&'static str`.
///
/// Lines lose the space after `///`. A `#[doc = concat!(..)]` is left for the compiler to expand.
pub(crate) fn doc_text(attributes: &[Attribute]) -> TokenStream {
    let mut computed = Vec::new();
    let mut text = String::new();
    let docs = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => Some(&pair.value),
        _ => None,
    });
    for (index, doc) in docs.enumerate() {
        if index > 0 {
            text.push('\n');
        }
        if let Some(line) = string_literal(doc).map(LitStr::value) {
            text.push_str(line.strip_prefix(' ').unwrap_or(&line));
        } else {
            computed.push(quote!(#text, #doc,));
            text.clear();
        }
    }
    if computed.is_empty() { quote!(#text) } else { quote!(::core::concat!(#(#computed)* #text)) }
}

/// `expression` without the invisible groups that `macro_rules!` puts around a fragment.
pub(crate) fn ungrouped(mut expression: &Expr) -> &Expr {
    while let Expr::Group(group) = expression {
        expression = &group.expr;
    }
    expression
}

/// The string literal that `expression` is.
pub(crate) fn string_literal(expression: &Expr) -> Option<&LitStr> {
    match ungrouped(expression) {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text),
        _ => None,
    }
}

/// `ty` without the invisible groups that `macro_rules!` puts around a fragment.
pub(crate) fn ungrouped_type(mut ty: &syn::Type) -> &syn::Type {
    while let syn::Type::Group(group) = ty {
        ty = &group.elem;
    }
    ty
}
