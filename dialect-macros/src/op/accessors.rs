//! Emits the accessors and setters of an op or a clause.

use dialect_model::table::{Arity, Role};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

use super::input::Input;
use super::layout::{Layout, UsedClause};
use super::mixed::MixedPair;
use super::table::number;
use crate::fields::{Field, Handle};

/// The methods for the layout's own fields and for its clauses.
pub(super) fn all(layout: &Layout, handle: Handle) -> TokenStream {
    let own =
        layout.slots.iter().enumerate().filter(|(_, slot)| slot.origin.is_none() && slot.field.has_accessor);
    let mut methods = TokenStream::new();
    let at = |index| {
        let at = number(index);
        if handle == Handle::Clause { quote!(self.__base + #at) } else { quote!(#at) }
    };
    for (index, slot) in own {
        let place = fixed_place(layout, index).filter(|_| handle != Handle::Clause);
        methods.extend(accessor(&slot.field, index, &at(index), place));
        methods.extend(slot.field.is_typed.then(|| super::typed::accessor(&slot.field, index, &at(index))));
        methods.extend(setter(&slot.field, index, &at(index)));
    }
    let mixed = MixedPair::all(layout).filter(|pair| layout.slots[pair.values].origin.is_none());
    methods.extend(mixed.map(|pair| pair.accessors(layout, at)));
    methods.extend(layout.clauses.iter().filter(|used| used.field.has_accessor).map(clause_accessor));
    methods
}

/// The type of the field's accessor, and its value for the `Operation` `op`, whose table has the field `at`.
pub(super) fn read(
    field: &Field,
    index: usize,
    op: &TokenStream,
    at: &TokenStream,
) -> (TokenStream, TokenStream) {
    let (item, noun) = match field.shape.role {
        Role::Operand | Role::Result => (quote!(__rt::Value<'ir>), "value"),
        Role::Region => (quote!(__rt::Region<'ir>), "region"),
        Role::Successor => (quote!(__rt::Block<'ir>), "successor"),
        Role::Attribute | Role::Property => {
            let (present, optional) =
                (quote!(__p::attribute(#op, #at)), quote!(__p::optional_attribute(#op, #at)));
            return (
                field.attribute_type(index, &quote!('ir)),
                field.read_attribute(index, &present, &optional),
            );
        }
    };
    let (ty, function) = match field.shape.arity {
        Arity::One | Arity::Flag => (item, noun.to_owned()),
        Arity::Optional => (quote!(::core::option::Option<#item>), format!("optional_{noun}")),
        Arity::Variadic if field.is_value() => (quote!(__rt::Values<'ir>), format!("{noun}s")),
        Arity::Variadic => (quote!(__rt::List<'ir, #item>), format!("{noun}s")),
        Arity::Nested => (quote!(__rt::List<'ir, __rt::Values<'ir>>), format!("{noun}_groups")),
    };
    let function = Ident::new(&function, Span::call_site());
    (ty, quote!(__p::#function(#op, #at)))
}

/// The place of an operand or a result among the op's, if that is always the same.
fn fixed_place(layout: &Layout, index: usize) -> Option<usize> {
    let (earlier, field) = (&layout.slots[..index], &layout.slots[index].field);
    let peers = earlier.iter().map(|slot| &slot.field).filter(|peer| peer.shape.role == field.shape.role);
    let is_fixed =
        field.is_value() && peers.clone().chain([field]).all(|each| each.shape.arity == Arity::One);
    is_fixed.then(|| peers.count())
}

fn accessor(field: &Field, index: usize, at: &TokenStream, place: Option<usize>) -> TokenStream {
    let (ty, value) = read(field, index, &quote!(self.__handle), at);
    let value = match place.map(number) {
        Some(place) if field.is_result() => quote!(__p::result_at(self.__handle, #at, #place)),
        Some(place) => quote!(__p::operand_at(self.__handle, #at, #place)),
        None => value,
    };
    let (ident, docs) = (&field.ident, field.docs(&format!("The {} `{}`.", noun(field), field.mlir_name())));
    quote! {
        #docs
        #[inline]
        #[track_caller]
        pub fn #ident(self) -> #ty { #value }
    }
}

fn noun(field: &Field) -> String {
    let noun = format!("{:?}", field.shape.role).to_lowercase();
    match field.shape.arity {
        Arity::One => noun,
        Arity::Optional => format!("optional {noun}"),
        Arity::Variadic => format!("{noun}s"),
        Arity::Nested => format!("groups of {noun}s"),
        Arity::Flag => "flag".to_owned(),
    }
}

fn clause_accessor(used: &UsedClause) -> TokenStream {
    let UsedClause { field, ty, base, .. } = used;
    let (ident, base, docs) =
        (&field.ident, number(*base), field.docs(&format!("The clause `{}`.", field.name())));
    let view = quote_spanned!(ty.span()=> #ty<'ir>);
    quote! {
        #docs
        #[inline]
        pub fn #ident(self) -> #view { __p::IsClause::view(self.__handle, #base) }
    }
}

fn setter(field: &Field, index: usize, at: &TokenStream) -> Option<TokenStream> {
    if !field.has_op_setter() {
        return None;
    }
    let Input { function, generics, ty } = Input::of(field, index);
    let function = format_ident!("set_{function}");
    let (name, doc) = (field.setter(), format!("Replaces the {} `{}`.", noun(field), field.mlir_name()));
    Some(quote! {
        #[doc = #doc]
        #[inline]
        #[track_caller]
        pub fn #name #generics(self, edit: __rt::Editor<'ir>, value: #ty) {
            __p::#function(edit, self.__handle, #at, value)
        }
    })
}
