//! Collects mistakes, so that one run reports them all.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

/// The mistakes found so far.
///
/// Only [`Errors::report`] and [`Errors::reported_elsewhere`] make one, so none can be dropped unread.
pub(crate) struct Errors(Vec<syn::Error>);

impl Errors {
    /// Runs a macro, and puts a `compile_error!` for each of its mistakes before its output.
    pub(crate) fn report(run: impl FnOnce(&mut Self) -> TokenStream) -> TokenStream {
        let mut errors = Self(Vec::new());
        let output = run(&mut errors);
        if errors.is_empty() {
            return output;
        }
        errors.0.into_iter().map(syn::Error::into_compile_error).chain([output]).collect()
    }

    /// Reads a definition whose mistakes another expansion reports.
    pub(crate) fn reported_elsewhere<T>(run: impl FnOnce(&mut Self) -> T) -> T {
        run(&mut Self(Vec::new()))
    }

    /// Forgets the mistakes so far, because the macro's output makes it read the same tokens again.
    pub(crate) fn leave_to_next_reading(&mut self) {
        self.0.clear();
    }

    /// Reports a mistake at `span`.
    pub(crate) fn at(&mut self, span: Span, message: impl Display) {
        self.push(syn::Error::new(span, message));
    }

    /// Reports a mistake that covers `tokens`.
    pub(crate) fn on(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.push(syn::Error::new_spanned(tokens, message));
    }

    /// Reports an error of syn.
    pub(crate) fn push(&mut self, error: impl Into<syn::Error>) {
        self.0.extend(error.into());
    }

    /// The value of `result`, or `None` once its error is reported.
    pub(crate) fn take<T>(&mut self, result: Result<T, impl Into<syn::Error>>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// "did you mean `x`?" if one of `known` is close to `found`, and else "expected one of `x`, `y`".
pub(crate) fn did_you_mean<S: AsRef<str>>(found: &str, known: impl IntoIterator<Item = S>) -> String {
    let known: Vec<S> = known.into_iter().collect();
    let quoted = |name: &S| format!("`{}`", name.as_ref());
    match (closest(found, &known), known.as_slice()) {
        (Some(name), _) => format!("did you mean `{name}`?"),
        (None, []) => "remove it".to_owned(),
        (None, [only]) => format!("expected {}", quoted(only)),
        (None, all) => format!("expected one of {}", all.iter().map(quoted).collect::<Vec<_>>().join(", ")),
    }
}

/// The one of `known` that `found` is most likely a misspelling of.
pub(crate) fn closest<S: AsRef<str>>(found: &str, known: impl IntoIterator<Item = S>) -> Option<String> {
    let known: Vec<S> = known.into_iter().collect();
    dialect_model::closest(found, known.iter().map(AsRef::as_ref)).map(str::to_owned)
}

/// `item` unchanged, after an error at its name: the macro does not go on such an item.
pub(crate) fn wrong_item(item: &TokenStream, message: &str) -> TokenStream {
    let words = item.clone().into_iter().filter_map(|token| match token {
        proc_macro2::TokenTree::Ident(word) => Some(word),
        _ => None,
    });
    let span = words.into_iter().find(|word| word != "pub").map_or_else(Span::call_site, |word| word.span());
    let mut output = syn::Error::new(span, message).into_compile_error();
    output.extend(item.clone());
    output
}
