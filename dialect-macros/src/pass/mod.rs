//! `#[pass]`: a struct of options becomes a pass.

mod expand;
mod read;

use proc_macro2::TokenStream;
use syn::ItemStruct;

use crate::shared::{Errors, wrong_item};

pub(crate) fn expand(options: TokenStream, tokens: TokenStream) -> TokenStream {
    let item = syn::parse2::<ItemStruct>(tokens.clone()).ok();
    let is_plain = |item: &ItemStruct| {
        item.generics.params.is_empty() && !matches!(item.fields, syn::Fields::Unnamed(_))
    };
    let Some(item) = item.filter(is_plain) else {
        return wrong_item(
            &tokens,
            "`#[pass]` goes on a struct that is not generic and has named fields or none",
        );
    };
    Errors::report(|errors| {
        let pass = read::pass(options, item, errors);
        check(&pass, errors);
        expand::items(&pass)
    })
}

fn check(pass: &read::Pass, errors: &mut Errors) {
    let Some(given) = &pass.options.name else { return };
    let name = given.value();
    if !name.starts_with(char::is_alphabetic)
        || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
    {
        errors
            .on(&given.0, "a pass's name is also its flag; write a letter, then letters, digits, `-` or `_`");
    }
}
