//! Finds the runtime from the crate that calls a macro.

use proc_macro_crate::{FoundCrate, crate_name};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};

/// The path of `dialect_runtime`: `given` by the `crate` option, or its name in the caller's manifest.
///
/// `proc-macro-crate` keeps the parsed manifest, so a further call costs two `stat`s.
pub(crate) fn runtime_path(given: Option<&syn::Path>) -> TokenStream {
    if let Some(path) = given {
        return path.to_token_stream();
    }
    match crate_name("dialect-runtime") {
        Ok(FoundCrate::Name(name)) if syn::parse_str::<Ident>(&name).is_ok() => {
            let name = Ident::new(&name, Span::call_site());
            quote!(::#name)
        }
        // The runtime calls itself by this name too, and so do its examples and tests.
        _ => quote!(::dialect_runtime),
    }
}
