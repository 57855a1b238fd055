//! The types of options. Unlike darling's own, each says what to write when it is given something else.

use std::fmt::Display;
use std::ops::Deref;

use darling::{FromMeta, Result};
use proc_macro2::{Ident, Span};
use quote::ToTokens;
use syn::parse::Parse;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Expr, ExprPath, LitBool, LitStr, Meta, Path, Token, Type, parse_quote_spanned};

use crate::format::FormatText;

/// An error at the option's value, or at its key if it has none.
pub(crate) fn refusal(item: &Meta, message: impl Display) -> darling::Error {
    let span = match item {
        Meta::NameValue(pair) if !pair.value.to_token_stream().is_empty() => pair.value.span(),
        _ => item.path().span(),
    };
    syn::Error::new(span, message).into()
}

fn key(item: &Meta) -> String {
    darling::util::path_to_string(item.path())
}

/// What can stand after `=`, or in a list.
pub(crate) trait Expected: Parse {
    /// What it is, and an example.
    const EXPECTED: (&'static str, &'static str);
}

macro_rules! expected {
    ($($ty:ty: $noun:literal, $example:literal;)*) => {
        $(impl Expected for $ty { const EXPECTED: (&'static str, &'static str) = ($noun, $example); })*
    };
}

expected! {
    LitStr: "a string", "\"..\"";
    LitBool: "`true` or `false`", "true";
    Ident: "a word", "word";
    Path: "a path", "path::to::Name";
    Type: "a type", "Name";
    ExprPath: "a function", "Self::function";
    Expr: "a value", "..";
}

/// `key = value`.
pub(crate) struct Value<T>(pub(crate) T);

impl<T: Expected> FromMeta for Value<T> {
    fn from_meta(item: &Meta) -> Result<Self> {
        let value = item.require_name_value().and_then(|pair| syn::parse2(pair.value.to_token_stream()));
        let (noun, example) = T::EXPECTED;
        value
            .map(Self)
            .map_err(|_| refusal(item, format!("expected {noun}, as in `{} = {example}`", key(item))))
    }
}

impl<T> Deref for Value<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// `key(a, b)`.
pub(crate) struct List<T>(pub(crate) Vec<T>);

impl<T: Expected> FromMeta for List<T> {
    fn from_meta(item: &Meta) -> Result<Self> {
        let message =
            || format!("expected a list in parentheses, as in `{}({}, ..)`", key(item), T::EXPECTED.1);
        let Meta::List(list) = item else { return Err(refusal(item, message())) };
        let items = list.parse_args_with(Punctuated::<T, Token![,]>::parse_terminated);
        Ok(Self(items.map_err(|error| syn::Error::new(error.span(), message()))?.into_iter().collect()))
    }
}

impl<T: Clone> List<T> {
    /// The items of an option that may be given more than once.
    pub(crate) fn joined(lists: &[Self]) -> Vec<T> {
        lists.iter().flat_map(|list| list.0.iter().cloned()).collect()
    }
}

/// `key` alone.
#[derive(Clone, Copy, Default)]
pub(crate) struct Flag(pub(crate) bool);

impl FromMeta for Flag {
    fn from_none() -> Option<Self> {
        Some(Self(false))
    }

    fn from_meta(item: &Meta) -> Result<Self> {
        match item {
            Meta::Path(_) => Ok(Self(true)),
            _ => Err(refusal(
                item,
                format!("`{0}` takes no value; write `{0}` alone or leave it out", key(item)),
            )),
        }
    }
}

/// `key = path`, or `key` alone for `Self::key`.
#[derive(Clone)]
pub(crate) struct Hook(pub(crate) ExprPath);

impl FromMeta for Hook {
    fn from_meta(item: &Meta) -> Result<Self> {
        match item {
            Meta::Path(key) => Ok(Self(parse_quote_spanned!(key.span()=> Self::#key))),
            _ => Value::from_meta(item).map(|Value(path)| Self(path)).map_err(|_| {
                let help =
                    format!("write `{0}` alone for `Self::{0}`, or `{0} = path` without quotes", key(item));
                refusal(item, format!("expected a function\nhelp: {help}"))
            }),
        }
    }
}

/// `#[default(value)]`.
#[derive(Clone)]
pub(crate) enum DefaultValue {
    /// `#[default]` alone.
    OfView(Span),
    Given(Box<Expr>),
}

impl FromMeta for DefaultValue {
    fn from_meta(item: &Meta) -> Result<Self> {
        if let Meta::Path(key) = item {
            return Ok(Self::OfView(key.span()));
        }
        let help = "write `#[default(0)]`, or `#[default]` alone";
        let value = item.require_list().and_then(syn::MetaList::parse_args);
        value
            .map(Self::Given)
            .map_err(|_| refusal(item, format!("expected one expression in parentheses\nhelp: {help}")))
    }
}

/// A format is read with the definition, where a mistake in it can be shown on all of its tokens.
pub(crate) struct Format(syn::Result<FormatText>);

impl FromMeta for Format {
    fn from_meta(item: &Meta) -> Result<Self> {
        Ok(Self(match item {
            Meta::NameValue(pair) if !matches!(pair.value, Expr::Verbatim(_)) => {
                FormatText::read(&pair.value)
            }
            _ => {
                let message = || format!("expected a string, as in `{} = \"..\"`", key(item));
                FormatText::read(&Value::from_meta(item).map_err(|_| refusal(item, message()))?.0)
            }
        }))
    }
}

impl Format {
    /// The text of the option, if it is given and is one.
    pub(crate) fn text(given: Option<&Self>, errors: &mut crate::shared::Errors) -> Option<FormatText> {
        errors.take(given?.0.clone())
    }
}
