//! `#[mixed(numbers)]`: the methods that treat a list of operands and an array of numbers as one list.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::ext::IdentExt;

use super::accessors;
use super::layout::Layout;
use crate::fields::paths::located;

/// The slots of the two fields that store a mixed list.
#[derive(Clone, Copy)]
pub(super) struct MixedPair {
    pub(super) values: usize,
    pub(super) numbers: usize,
}

impl MixedPair {
    pub(super) fn all(layout: &Layout) -> impl Iterator<Item = Self> {
        layout.slots.iter().enumerate().filter_map(|(values, slot)| {
            let clause = slot.path.strip_suffix(&slot.field.name())?;
            let path = format!("{clause}{}", slot.field.mixed.as_ref()?.unraw());
            Some(Self { values, numbers: layout.slots.iter().position(|other| other.path == path)? })
        })
    }

    /// The name of the method that goes with `of_values`, the operands' own.
    pub(super) fn method(of_values: &Ident) -> Ident {
        format_ident!("mixed_{}", of_values.unraw(), span = of_values.span())
    }

    /// The type of a parameter that takes the list.
    pub(super) fn input() -> TokenStream {
        quote!(impl ::core::iter::IntoIterator<Item: ::core::convert::Into<__rt::mixed::Mixed<'ir>>>)
    }

    /// The accessor and the setter. `at` gives a slot's place in the op's table.
    pub(super) fn accessors(self, layout: &Layout, at: impl Fn(usize) -> TokenStream) -> TokenStream {
        let (values, numbers) = (&layout.slots[self.values].field, &layout.slots[self.numbers].field);
        let (name, input) = (Self::method(&values.ident), Self::input());
        let setter = format_ident!("set_{name}");
        let both = format!("`{}` and `{}`", values.name(), numbers.name());
        let (doc, setter_doc) = (format!("{both}, as one list."), format!("Replaces {both}."));
        let (values_at, numbers_at, op) = (at(self.values), at(self.numbers), quote!(self.__handle));
        let (_, read) = accessors::read(numbers, self.numbers, &op, &numbers_at);
        let read = if numbers.reads_as_option() { quote!(#read.unwrap_or_default()) } else { read };
        let read = quote_spanned!(located(numbers.constraint_span)=> {
            let __numbers: &[::core::primitive::i64] = #read;
            __numbers
        });
        quote! {
            #[doc = #doc]
            #[inline]
            #[track_caller]
            pub fn #name(self) -> __rt::mixed::MixedList<'ir> {
                __rt::mixed::MixedList::new(__p::values(#op, #values_at), #read)
            }
            #[doc = #setter_doc]
            #[inline]
            #[track_caller]
            pub fn #setter(self, edit: __rt::Editor<'ir>, value: #input) {
                __p::set_mixed(edit, #op, #values_at, #numbers_at, value)
            }
        }
    }
}
