//! `rewrite!`: rules with a pattern of ops on the left and an expression on the right.
//!
//! A rule expands to calls of the ops' own accessors and builders at the user's tokens, so rustc checks the fields
//! and their types, on any crate's ops.

mod build;
mod check;
mod expand;
mod matcher;
mod pattern;
mod read;

use proc_macro2::TokenStream;

use crate::shared::Errors;

/// Expands `rewrite!`. A mistake in one rule leaves the others as they are.
pub(crate) fn expand(input: TokenStream) -> TokenStream {
    let mut patterns = TokenStream::new();
    let mistakes = Errors::report(|errors| {
        let mut rules = read::rules(input, errors);
        check::rules(&mut rules, errors);
        patterns = expand::patterns(&rules, errors);
        TokenStream::new()
    });
    quote::quote!({ #mistakes #patterns })
}
