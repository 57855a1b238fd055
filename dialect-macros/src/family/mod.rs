//! `family!`: one definition, written out for each of several members.

mod check;
mod expand;
mod read;

use proc_macro2::TokenStream;

/// Expands `family!`. A mistake in one member leaves the others defined.
pub(crate) fn expand(input: TokenStream) -> TokenStream {
    let family = match syn::parse2::<read::Family>(input) {
        Ok(family) => family,
        Err(error) => return error.into_compile_error(),
    };
    let members = family.members.into_iter().map(|member| {
        let member = member?;
        let arguments = check::arguments(&family.template, &member)?;
        Ok(expand::member(&family.template, &member, &arguments))
    });
    members.map(|member| member.unwrap_or_else(syn::Error::into_compile_error)).collect()
}
