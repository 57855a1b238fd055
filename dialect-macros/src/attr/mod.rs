//! `#[attr]`, `#[ty]` and `#[derive(Param)]`: structs whose fields are the parameters of one attribute.

mod check;
mod custom;
mod expand;
mod options;
mod param;
mod read;
mod table;

use proc_macro2::TokenStream;

use crate::fields::Owner;
use crate::shared::Errors;

/// Expands `#[attr]` or `#[ty]`.
pub(crate) fn expand(owner: Owner, options: TokenStream, item: TokenStream) -> TokenStream {
    Errors::report(|errors| {
        let Some(mut definition) = read::attr(owner, options, item.clone(), errors) else { return item };
        check::definition(&mut definition, errors);
        expand::view(&definition)
    })
}

/// Expands `#[derive(Param)]`.
pub(crate) fn derive_param(input: TokenStream) -> TokenStream {
    Errors::report(|errors| {
        let Some(mut param) = param::read(input, errors) else { return TokenStream::new() };
        check::definition(&mut param.definition, errors);
        param::expand(&param, errors.is_empty())
    })
}
