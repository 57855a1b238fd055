//! The user's paths, made fit for a `static`, where there is no `Self`.

use dialect_model::Directive;
use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::visit_mut::{self, VisitMut};
use syn::{ExprPath, Path, PathArguments};

use crate::format::Spans;
use crate::shared::Errors;

/// Writes the struct's name for `Self`.
pub(crate) struct ReplaceSelf<'a>(pub(crate) &'a Ident);

impl VisitMut for ReplaceSelf<'_> {
    fn visit_path_mut(&mut self, path: &mut Path) {
        if let Some(first) = path.segments.first_mut().filter(|first| first.ident == "Self") {
            let span = first.ident.span();
            first.ident = self.0.clone();
            first.ident.set_span(span);
        }
        visit_mut::visit_path_mut(self, path);
    }
}

/// The function that a hook of `owner` names.
pub(crate) fn function(hook: &ExprPath, owner: &Ident) -> ExprPath {
    let mut hook = hook.clone();
    ReplaceSelf(owner).visit_expr_path_mut(&mut hook);
    hook
}

/// The `name` of `Self::name`.
pub(super) fn own_function(hook: &ExprPath) -> Option<String> {
    match hook.path.segments.iter().collect::<Vec<_>>().as_slice() {
        [owner, name] if owner.ident == "Self" => Some(name.ident.unraw().to_string()),
        _ => None,
    }
}

/// What makes rustc say how to write a hook that is missing, if any of `hooks` is a method.
pub(crate) fn hook_advice<'a>(mut hooks: impl Iterator<Item = &'a ExprPath>) -> Option<TokenStream> {
    hooks.any(|hook| own_function(hook).is_some()).then(|| {
        quote::quote!(
            use __p::missing_hooks::*;
        )
    })
}

/// The place of the user's `span`, for tokens that must resolve as the macro's own.
pub(crate) fn located(span: Span) -> Span {
    Span::call_site().located_at(span)
}

/// A custom directive whose path has been parsed.
pub(crate) struct Custom {
    pub(crate) directive: Directive,
    pub(crate) path: Path,
    /// The format's literal.
    pub(crate) span: Span,
    /// The value of each argument that is a quoted Rust expression.
    pub(crate) expressions: Vec<Option<syn::Expr>>,
}

impl Custom {
    /// `None` after a mistake.
    pub(crate) fn read_all<'a>(
        directives: impl IntoIterator<Item = &'a Directive>,
        spans: &Spans<'_>,
        owner: &Ident,
        errors: &mut Errors,
    ) -> Option<Vec<Self>> {
        let read: Vec<_> =
            directives.into_iter().map(|directive| Self::read(directive, spans, owner, errors)).collect();
        read.into_iter().collect()
    }

    fn read(directive: &Directive, spans: &Spans<'_>, owner: &Ident, errors: &mut Errors) -> Option<Self> {
        let span = spans.of_site(&directive.site);
        let mut path: Path = parse_at(&directive.path, span, "the path of a module or type", errors)?;
        ReplaceSelf(owner).visit_path_mut(&mut path);
        for segment in &mut path.segments {
            if let PathArguments::AngleBracketed(arguments) = &mut segment.arguments {
                arguments.colon2_token = Some(syn::Token![::](span));
            }
        }
        let mut expressions = Vec::new();
        for argument in &directive.arguments {
            expressions.push(match &argument.target {
                dialect_model::Target::Expression(text) => {
                    let mut expression = parse_at(text, span, "a Rust expression", errors)?;
                    ReplaceSelf(owner).visit_expr_mut(&mut expression);
                    Some(expression)
                }
                dialect_model::Target::PropDict => {
                    let help = "pass each property by its name, or put `prop-dict` outside the directive";
                    errors.at(span, format!("a directive cannot take `prop-dict`\nhelp: {help}"));
                    return None;
                }
                _ => None,
            });
        }
        Some(Self { directive: directive.clone(), path, span, expressions })
    }

    /// The directive's `parse`, `print` or `STARTS`.
    pub(crate) fn member(&self, name: &str) -> TokenStream {
        let (path, name) = (&self.path, Ident::new(name, self.span));
        quote::quote_spanned!(self.span=> #path::#name)
    }

    /// A statement that calls `parse` on `__parser` and `given`, and puts what it returns in `bound`.
    pub(crate) fn parse_call(&self, given: &[TokenStream], bound: &[Ident]) -> TokenStream {
        let (span, parse) = (located(self.span), self.member("parse"));
        let pattern = match bound {
            [only] => only.to_token_stream(),
            _ => quote::quote_spanned!(span=> (#(#bound),*)),
        };
        quote::quote_spanned!(span=> let #pattern = #parse(__parser, #(#given),*)?;)
    }

    /// An expression that calls `print` on `__printer` and `values`.
    pub(crate) fn print_call(&self, values: &[TokenStream]) -> TokenStream {
        let (span, print) = (located(self.span), self.member("print"));
        // Named first, so that a value of the wrong type is shown at the format.
        let names: Vec<_> =
            (0..values.len()).map(|index| quote::format_ident!("__value{index}", span = span)).collect();
        quote::quote_spanned!(span=> { #(let #names = #values;)* #print(__printer, #(#names),*) })
    }
}

/// Parses `text` as if it were written at `span`.
fn parse_at<T: syn::parse::Parse>(text: &str, span: Span, expected: &str, errors: &mut Errors) -> Option<T> {
    let parsed = text.parse().ok().and_then(|tokens| syn::parse2(respan(tokens, span)).ok());
    if parsed.is_none() {
        errors.at(span, format!("expected {expected} in `custom<..>(..)`, found `{text}`"));
    }
    parsed
}

/// `tokens`, all at `span`.
pub(crate) fn respan(tokens: TokenStream, span: Span) -> TokenStream {
    let moved = tokens.into_iter().map(|mut token| {
        if let TokenTree::Group(group) = &token {
            token = Group::new(group.delimiter(), respan(group.stream(), span)).into();
        }
        token.set_span(span);
        token.into_token_stream()
    });
    moved.collect()
}
