//! Cuts a list of options into darling's items, and goes on after one that is malformed.

use darling::ast::NestedMeta;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::discouraged::Speculative;
use syn::parse::{ParseStream, Parser};
use syn::{Expr, Meta, MetaNameValue, Path, Token};

use crate::shared::Errors;

/// The items, and whether any tokens had to be skipped.
pub(super) fn split(tokens: TokenStream, errors: &mut Errors) -> (Vec<Meta>, bool) {
    let (mut items, mut is_garbled) = (Vec::new(), false);
    let all = |input: ParseStream| {
        while !input.is_empty() {
            match errors.take(item(input)) {
                Some(item) => items.push(item),
                None => is_garbled = until_comma(input).is_ok(),
            }
            input.parse::<Option<Token![,]>>()?;
        }
        Ok(())
    };
    let result = all.parse2(tokens);
    errors.take(result);
    (items, is_garbled)
}

fn item(input: ParseStream) -> syn::Result<Meta> {
    const NO_OPTION: &str = "expected an option, written `name` or `name = value`";
    if !input.peek(Ident::peek_any) {
        return Err(input.error(NO_OPTION));
    }
    let (start, ahead) = (input.span(), input.fork());
    if let Some(item) = with_a_type(&ahead) {
        input.advance_to(&ahead);
        return Ok(item);
    }
    let item = match input.parse()? {
        NestedMeta::Meta(item) => item,
        NestedMeta::NameValueInvalidExpr(pair) => name_value(pair.path, Expr::Verbatim(pair.value)),
        NestedMeta::Lit(_) => return Err(syn::Error::new(start, NO_OPTION)),
    };
    match item {
        _ if at_end(input) => Ok(item),
        Meta::Path(key) => Err(input.error(format!("expected `=` or `,` after `{}`", key.to_token_stream()))),
        _ => Err(input.error("expected `,` between options")),
    }
}

/// `key = Pair<A, B>`, which darling would cut at the comma.
fn with_a_type(input: ParseStream) -> Option<Meta> {
    if !input.peek2(Token![=]) || input.peek3(syn::Lit) {
        return None;
    }
    let key = Ident::parse_any(input).ok()?;
    input.parse::<Token![=]>().ok()?;
    let ty: syn::Type = input.parse().ok().filter(|_| at_end(input))?;
    Some(name_value(key.into(), Expr::Verbatim(ty.into_token_stream())))
}

pub(crate) fn name_value(path: Path, value: Expr) -> Meta {
    Meta::NameValue(MetaNameValue { path, eq_token: Default::default(), value })
}

fn at_end(input: ParseStream) -> bool {
    input.is_empty() || input.peek(Token![,])
}

/// Skips the tokens up to the next comma.
pub(crate) fn until_comma(input: ParseStream) -> syn::Result<()> {
    while !at_end(input) {
        input.parse::<TokenTree>()?;
    }
    Ok(())
}
