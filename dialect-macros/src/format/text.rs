//! The value of a `format` option.

use proc_macro2::Span;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Expr, Lit, Token};

/// A format, and the literals that it was put together from.
#[derive(Clone, Debug)]
pub(crate) struct FormatText {
    text: String,
    /// Where each literal starts in `text`.
    pieces: Vec<(usize, Span)>,
    whole: Span,
}

impl FormatText {
    /// A format that the user did not write, such as an enum's default.
    pub(crate) fn new(text: impl Into<String>, span: Span) -> Self {
        Self { text: text.into(), pieces: Vec::new(), whole: span }
    }

    /// Reads a string, a list of strings or a `concat!`, any of which may be a `macro_rules!` fragment.
    pub(crate) fn read(value: &Expr) -> syn::Result<Self> {
        let mut format = Self::new("", value.span());
        format.append(value)?;
        Ok(format)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    /// The literal that holds the byte at `offset`.
    pub(crate) fn span_at(&self, offset: usize) -> Span {
        self.pieces.iter().rfind(|(start, _)| *start <= offset).map_or(self.whole, |&(_, span)| span)
    }

    fn append(&mut self, value: &Expr) -> syn::Result<()> {
        match value {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(literal), .. }) => {
                self.push(&literal.value(), literal.span())
            }
            Expr::Group(group) => self.append(&group.expr)?,
            Expr::Paren(paren) => self.append(&paren.expr)?,
            Expr::Array(list) => {
                for (index, item) in list.elems.iter().enumerate() {
                    if index > 0 {
                        self.text.push(' ');
                    }
                    self.append(item)?;
                }
            }
            Expr::Macro(call) if is_named(&call.mac, "concat") => {
                for item in call.mac.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)? {
                    self.append(&item)?;
                }
            }
            Expr::Macro(call) if is_named(&call.mac, "stringify") => {
                self.push(&call.mac.tokens.to_string(), call.mac.tokens.span());
            }
            _ => {
                let message = "expected a format: a string literal, a list of them in `[..]`, or `concat!` of them\n\
                    help: a macro cannot read a constant, so write the text here, as in `format = \"attr-dict\"`";
                return Err(syn::Error::new_spanned(value, message));
            }
        }
        Ok(())
    }

    fn push(&mut self, text: &str, span: Span) {
        self.pieces.push((self.text.len(), span));
        self.text.push_str(text);
    }
}

fn is_named(call: &syn::Macro, name: &str) -> bool {
    call.path.segments.last().is_some_and(|segment| segment.ident == name)
}
