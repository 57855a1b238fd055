//! The attributes that relate the types of an op's fields.

use dialect_model::table::Arity;
use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, ExprPath, Meta, Token};

use super::layout::Layout;
use crate::shared::{Errors, closest, did_you_mean};

/// Each attribute that makes fields agree, and its variant of the runtime's `Aspect`.
const SAME: [(&str, &str); 6] = [
    ("same_type", "Type"),
    ("compatible_types", "Compatible"),
    ("same_shape", "Shape"),
    ("same_element_type", "ElementType"),
    ("same_rank", "Rank"),
    ("same_element_count", "ElementCount"),
];
const DERIVED: &str = "derived_type";

/// A relation between fields, which are named by their place in the layout.
pub(super) enum Relation {
    /// No fields means every operand and result.
    Same {
        aspect: &'static str,
        fields: Vec<usize>,
    },
    Derived {
        target: usize,
        source: usize,
        function: ExprPath,
    },
}

/// `field` or `clause.field`.
struct FieldName(Punctuated<Ident, Token![.]>);

impl Parse for FieldName {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        Punctuated::parse_separated_nonempty_with(input, Ident::parse_any).map(Self)
    }
}

/// `target = function(source)`.
struct Derivation {
    target: FieldName,
    function: ExprPath,
    source: FieldName,
}

impl Parse for Derivation {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let target = input.parse()?;
        input.parse::<Token![=]>()?;
        let function = input.parse()?;
        let source;
        syn::parenthesized!(source in input);
        Ok(Self { target, function, source: source.parse()? })
    }
}

pub(crate) fn is_relation(name: &str) -> bool {
    name == DERIVED || SAME.iter().any(|(known, _)| *known == name)
}

/// Takes the relations out of a struct's `attributes`. A misspelt one is reported and taken too.
pub(crate) fn take(attributes: &mut Vec<Attribute>, errors: &mut Errors) -> Vec<(String, Attribute)> {
    let mut taken = Vec::new();
    attributes.retain(|attribute| {
        let name = attribute.path().get_ident().map(Ident::to_string);
        let Some(found) = name.filter(|name| name != "doc") else { return true };
        let known = SAME.iter().map(|(name, _)| *name).chain([DERIVED]);
        let meant = if is_relation(&found) { Some(found.clone()) } else { closest(&found, known.clone()) };
        let is_ours = meant.is_some() || found.starts_with("same_");
        if is_ours && meant.as_ref() != Some(&found) {
            let help = did_you_mean(&found, known);
            errors.on(attribute.path(), format!("unknown relation `{found}`\nhelp: {help}"));
        }
        taken.extend(is_ours.then(|| (meant.unwrap_or_else(|| "same_type".to_owned()), attribute.clone())));
        !is_ours
    });
    taken
}

/// Reports relations on a struct that is no op, and removes them.
pub(crate) fn refuse(attributes: &mut Vec<Attribute>, errors: &mut Errors) {
    for (_, attribute) in Errors::reported_elsewhere(|errors| take(attributes, errors)) {
        errors.on(
            attribute,
            "only an op has relations\nhelp: move this to an `#[op]`, or check it in a `verify` hook",
        );
    }
}

/// A relation that the compiler expanded by itself, because no `#[op]` came before it.
pub(crate) fn misplaced(name: &str, arguments: &TokenStream, item: TokenStream) -> TokenStream {
    Errors::report(|errors| {
        let span = proc_macro2::Span::call_site();
        errors.at(
            span,
            format!("`#[{name}]` must come after `#[op]`\nhelp: move it below the `#[op(..)]` line"),
        );
        let Ok(mut input) = syn::parse2::<syn::DeriveInput>(item.clone()) else { return item };
        let is_op =
            |attribute: &Attribute| attribute.path().segments.last().is_some_and(|last| last.ident == "op");
        if input.attrs.iter().any(is_op) {
            let name = Ident::new(name, span);
            input.attrs.push(syn::parse_quote!(#[#name(#arguments)]));
        }
        input.into_token_stream()
    })
}

/// Resolves relations against the fields of an op.
pub(super) struct Resolver<'a> {
    pub(super) layout: &'a Layout,
    pub(super) errors: &'a mut Errors,
}

impl Resolver<'_> {
    /// The relations in one attribute, or `None` after a mistake.
    pub(super) fn read(&mut self, name: &str, attribute: &Attribute) -> Option<Vec<Relation>> {
        match SAME.iter().find(|(known, _)| *known == name) {
            Some((_, aspect)) => Some(vec![self.same(name, aspect, attribute)?]),
            None => {
                let example = "#[derived_type(target = function(source))]";
                let derivations = self.arguments::<Derivation>(attribute, example)?;
                if derivations.is_empty() {
                    self.errors.on(attribute, format!("expected a derivation\nhelp: write `{example}`"));
                    return None;
                }
                let relations: Vec<_> = derivations.into_iter().map(|each| self.derived(each)).collect();
                relations.into_iter().collect()
            }
        }
    }

    fn arguments<T: Parse>(&mut self, attribute: &Attribute, example: &str) -> Option<Vec<T>> {
        if matches!(attribute.meta, Meta::Path(_)) {
            return Some(Vec::new());
        }
        let parsed =
            attribute.parse_args_with(Punctuated::<T, Token![,]>::parse_terminated).map_err(|error| {
                self.errors.at(
                    error.span(),
                    format!("this relation cannot be read: {error}\nhelp: write `{example}`"),
                );
            });
        Some(parsed.ok()?.into_iter().collect())
    }

    fn same(&mut self, name: &str, aspect: &'static str, attribute: &Attribute) -> Option<Relation> {
        let names = self.arguments::<FieldName>(attribute, &format!("#[{name}(lhs, rhs)]"))?;
        let found: Vec<_> = names.iter().map(|name| self.typed_field(name)).collect();
        let fields: Vec<usize> = found.into_iter().collect::<Option<_>>()?;
        let repeated = (0..fields.len()).find(|&at| fields[..at].contains(&fields[at]));
        if let Some(at) = repeated {
            self.errors
                .on(&names[at].0, "this field is in the list already\nhelp: remove it, or name another");
            return None;
        }
        match fields.as_slice() {
            [only]
                if !matches!(self.layout.slots[*only].field.shape.arity, Arity::Variadic | Arity::Nested) =>
            {
                let help = format!("name another, or write `#[{name}]` alone for every operand and result");
                self.errors
                    .on(&attribute.meta, format!("expected two fields or more, found one\nhelp: {help}"));
                None
            }
            [] if !self.layout.slots.iter().any(|slot| slot.field.is_value()) => {
                self.errors
                    .on(&attribute.meta, "the op has no operands or results to relate\nhelp: remove this");
                None
            }
            _ => Some(Relation::Same { aspect, fields }),
        }
    }

    fn derived(&mut self, derivation: Derivation) -> Option<Relation> {
        let (target, source) = (self.typed_field(&derivation.target), self.typed_field(&derivation.source));
        let (target, source) = (target?, source?);
        let mistake = if target == source {
            "a type cannot be derived from itself\nhelp: name the other field here"
        } else if !self.layout.slots[target].field.is_value() {
            "only the type of an operand or result can be derived\nhelp: swap the fields, or use a `verify` hook"
        } else {
            return Some(Relation::Derived { target, source, function: derivation.function });
        };
        self.errors.on(&derivation.target.0, mistake);
        None
    }

    fn typed_field(&mut self, name: &FieldName) -> Option<usize> {
        let wanted = name.0.iter().map(|part| part.unraw().to_string()).collect::<Vec<_>>().join(".");
        let slots = &self.layout.slots;
        let has_type = |at: &usize| {
            let field = &slots[*at].field;
            field.is_value() || field.is_attribute() && field.shape.arity != Arity::Flag
        };
        let found = slots.iter().position(|slot| slot.path == wanted);
        if found.as_ref().is_some_and(has_type) {
            return found;
        }
        let message = if found.is_some() {
            format!("`{wanted}` has no type\nhelp: name an operand, a result or a typed attribute")
        } else {
            let known = (0..slots.len()).filter(has_type).map(|at| &slots[at].path);
            format!("the op has no field `{wanted}`\nhelp: {}", did_you_mean(&wanted, known))
        };
        self.errors.on(name.0.to_token_stream(), message);
        None
    }
}
