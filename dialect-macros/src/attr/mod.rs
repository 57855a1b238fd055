//! `#[attr]`, `#[ty]` and `#[derive(Param)]`: structs whose fields are the parameters of one attribute.

mod custom;
mod expand;
mod param;
mod read;
mod table;

use proc_macro2::TokenStream;
use quote::quote;

use crate::fields::Owner;
use crate::shared::Errors;

pub(crate) use param::derive as derive_param;

/// Expands `#[attr]` or `#[ty]`.
pub(crate) fn expand(owner: Owner, options: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let definition = read::Definition::read(owner, options, item.clone(), &mut errors);
    let output = definition.map_or(item, |definition| expand::view(&definition, &mut errors));
    quote!(#errors #output)
}
