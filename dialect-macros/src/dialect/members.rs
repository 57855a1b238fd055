//! The lists in the body of `dialect!`.

use std::collections::HashSet;

use darling::FromMeta;
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Expr, Meta, Path, Token, Type, bracketed};

use crate::shared::Errors;
use crate::shared::options::{refusal, until_comma};

/// `[a, b]`. A malformed item loses none of the others.
pub(super) struct Members<T> {
    pub(super) items: Vec<T>,
    malformed: Vec<syn::Error>,
}

impl<T> Default for Members<T> {
    fn default() -> Self {
        Self { items: Vec::new(), malformed: Vec::new() }
    }
}

impl<T: Listed> FromMeta for Members<T> {
    fn from_none() -> Option<Self> {
        Some(Self::default())
    }

    fn from_meta(item: &Meta) -> darling::Result<Self> {
        let list =
            item.require_name_value().and_then(|pair| Self::parse.parse2(pair.value.to_token_stream()));
        list.map_err(|_| {
            refusal(item, format!("expected a list in square brackets, as in `[{}]`", T::EXAMPLE))
        })
    }
}

impl<T: Listed> Members<T> {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let content;
        bracketed!(content in input);
        let mut list = Self::default();
        while !content.is_empty() {
            let start = content.span();
            match content.parse() {
                Ok(item) if content.is_empty() || content.peek(Token![,]) => list.items.push(item),
                Ok(_) => list.malformed.push(content.error("expected `,` before this")),
                Err(_) => list
                    .malformed
                    .push(syn::Error::new(start, format!("expected an item such as `{}`", T::EXAMPLE))),
            }
            until_comma(&content)?;
            content.parse::<Option<Token![,]>>()?;
        }
        Ok(list)
    }

    /// Reports the items that are malformed, and reports and drops those that come twice.
    pub(super) fn check(&mut self, errors: &mut Errors) {
        self.malformed.drain(..).for_each(|error| errors.push(error));
        let mut seen = HashSet::new();
        self.items.retain(|item| {
            let identity = item.identity();
            let repeated = seen.replace(identity.to_string().replace(" :: ", "::"));
            if let Some(text) = &repeated {
                errors.on(identity, format!("`{text}` is listed twice; remove one"));
            }
            repeated.is_none()
        });
    }
}

/// `Interface for Target`.
pub(super) struct Attachment {
    pub(super) interface: Path,
    pub(super) target: Type,
}

/// `Trait = value`.
pub(super) struct DialectInterface {
    pub(super) interface: Path,
    pub(super) value: Expr,
}

/// An item of a list.
pub(super) trait Listed: Parse {
    const EXAMPLE: &'static str;

    /// Equal for two items that cannot both be in one list.
    fn identity(&self) -> TokenStream;
}

impl Listed for Path {
    const EXAMPLE: &'static str = "module::Name";

    fn identity(&self) -> TokenStream {
        self.to_token_stream()
    }
}

impl Listed for Attachment {
    const EXAMPLE: &'static str = "Interface for other::LoadOp";

    fn identity(&self) -> TokenStream {
        let Self { interface, target } = self;
        quote::quote!(#interface for #target)
    }
}

impl Listed for DialectInterface {
    const EXAMPLE: &'static str = "Inliner = MyInliner";

    fn identity(&self) -> TokenStream {
        self.interface.to_token_stream()
    }
}

impl Parse for Attachment {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let interface = input.parse()?;
        input.parse::<Token![for]>()?;
        Ok(Self { interface, target: input.parse()? })
    }
}

impl Parse for DialectInterface {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let interface = input.parse()?;
        input.parse::<Token![=]>()?;
        Ok(Self { interface, value: input.parse()? })
    }
}
