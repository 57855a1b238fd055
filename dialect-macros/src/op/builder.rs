//! Emits an op's builder. It has a type parameter for each required field, which turns from `Unset` to `Set`.

use std::collections::{BTreeSet, HashSet};

use dialect_model::table::{Arity, Role};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};

use super::input::Input;
use super::layout::Slot;
use super::mixed::MixedPair;
use super::read::Op;
use super::table::number;
use crate::fields::{Field, Shape};

/// A field that must be given before `finish`.
struct Required {
    slot: usize,
    parameter: Ident,
    /// The parameter's first value.
    initial: TokenStream,
}

struct Builder<'a> {
    op: &'a Op,
    ident: Ident,
    /// The method for each slot.
    names: Vec<Ident>,
    required: Vec<Required>,
}

/// The op's `build` function, and the builder that it returns.
pub(super) fn emit(op: &Op) -> (TokenStream, TokenStream) {
    let ident = format_ident!("{}Builder", op.item.name());
    let builder = Builder { op, ident, names: method_names(&op.layout.slots), required: required(op) };
    (builder.start(), builder.items())
}

/// A clause's field goes by its own name, unless another field has it too.
fn method_names(slots: &[Slot]) -> Vec<Ident> {
    let name = |slot: &Slot| {
        let is_shared = || slots.iter().filter(|other| other.field.name() == slot.field.name()).count() > 1;
        match slot.origin.is_some() && is_shared() {
            true => Ident::new(&slot.path.replace('.', "_"), slot.span),
            false => slot.field.ident.clone(),
        }
    };
    slots.iter().map(name).collect()
}

fn required(op: &Op) -> Vec<Required> {
    let required = op.required_slots().into_iter().map(|slot| {
        let field = &op.layout.slots[slot].field;
        let initial = if field.is_result() { field.associated(slot, "Known") } else { quote!(__p::Unset) };
        Required { slot, parameter: format_ident!("HasField{slot}"), initial }
    });
    required.collect()
}

impl Op {
    /// The fields that a builder must be given. A result among them is excused if its constraint is exact.
    pub(super) fn required_slots(&self) -> Vec<usize> {
        let (same_types, derived_types) = (self.same_types(), self.derived_types());
        // An optional field may be left out, and then has no type to pass on.
        let gives_type = |field: &Field| field.shape.arity != Arity::Optional || field.default.is_some();
        let mut known = self.layout.indices(|field| !field.is_result() && gives_type(field));
        let mut single = self.layout.indices(|field| {
            let Shape { role, arity, .. } = field.shape;
            arity == Arity::One && role != Role::Region && field.default.is_none() && field.has_accessor
        });
        single.retain(|&index| {
            if !self.layout.slots[index].field.is_result() {
                return true;
            }
            let mut peers = same_types.iter().filter(|group| group.contains(&index)).flatten();
            let follows = peers.any(|peer| known.contains(peer));
            known.push(index);
            !(self.infers || follows || derived_types.iter().any(|derived| derived.target == index))
        });
        single
    }
}

impl Builder<'_> {
    fn start(&self) -> TokenStream {
        let ident = &self.ident;
        let initial = self.required.iter().map(|required| &required.initial);
        let calls: Vec<_> = self.names.iter().map(|name| format!("`.{name}(..)`, ")).collect();
        let doc = format!("Starts such an op at `at`. Go on with {}`.finish()`.", calls.concat());
        quote! {
            #[doc = #doc]
            #[inline]
            #[track_caller]
            pub fn build(at: __rt::InsertPoint<'ir>) -> #ident<'ir, #(#initial),*> {
                #ident { __inner: __p::Builder::new(at, &__DEF), __given: __p::PhantomData }
            }
        }
    }

    fn items(&self) -> TokenStream {
        let (ident, op) = (&self.ident, &self.op.item.ident);
        let parameters: Vec<_> = self.required.iter().map(|required| &required.parameter).collect();
        // A type for each field, so that the error about a missing one can name it.
        let names: Vec<_> = self.required.iter().map(|required| &self.names[required.slot]).collect();
        let distinct = names.iter().collect::<BTreeSet<_>>().into_iter();
        let mut seen = HashSet::from(["finish".to_owned()]);
        let slots = self
            .op
            .layout
            .slots
            .iter()
            .enumerate()
            .filter(|(index, _)| seen.insert(self.names[*index].to_string()));
        let methods = slots.map(|(index, slot)| self.method(index, &slot.field));
        let mixed = MixedPair::all(&self.op.layout).map(|pair| self.mixed_method(pair));
        quote! {
            pub mod required_field { #(pub enum #distinct {})* }
            #[must_use = "no op is made until `finish` is called"]
            pub struct #ident<'ir, #(#parameters),*> { __inner: __p::Builder<'ir>, __given: __p::PhantomData<(#(#parameters,)*)> }
            impl<'ir, #(#parameters),*> #ident<'ir, #(#parameters),*> {
                #(#methods)*
                #(#mixed)*
                #[inline]
                #[track_caller]
                pub fn finish(self) -> #op<'ir> where #(#parameters: __p::Given<required_field::#names>),* { #op { __handle: __p::Builder::finish(self.__inner) } }
            }
        }
    }

    /// The builder's type once the slot `index` has been given.
    fn with_set(&self, index: usize) -> TokenStream {
        if self.required.iter().all(|required| required.slot != index) {
            return quote!(Self);
        }
        let states = self.required.iter().map(|Required { slot, parameter, .. }| match *slot == index {
            true => quote!(__p::Set),
            false => quote!(#parameter),
        });
        let ident = &self.ident;
        quote!(#ident<'ir, #(#states),*>)
    }

    fn mixed_method(&self, pair: MixedPair) -> TokenStream {
        let (ident, name) = (&self.ident, MixedPair::method(&self.names[pair.values]));
        let (values, numbers) = (number(pair.values), number(pair.numbers));
        let (input, returned) = (MixedPair::input(), self.with_set(pair.numbers));
        quote! {
            #[inline]
            #[track_caller]
            pub fn #name(self, value: #input) -> #returned {
                #ident { __inner: __p::Builder::mixed(self.__inner, #values, #numbers, value), __given: __p::PhantomData }
            }
        }
    }

    fn method(&self, index: usize, field: &Field) -> TokenStream {
        let (ident, name, at) = (&self.ident, &self.names[index], number(index));
        if field.shape.role == Role::Region {
            return quote! {
                #[inline]
                #[track_caller]
                pub fn #name(
                    self,
                    arguments: impl __p::IntoTypes<'ir>,
                    fill: impl ::core::ops::FnOnce(__rt::InsertPoint<'ir>, __rt::Block<'ir>),
                ) -> Self { #ident { __inner: __p::Builder::region(self.__inner, #at, arguments, fill), __given: __p::PhantomData } }
            };
        }
        let Input { function, generics, ty } = Input::of(field, index);
        let function = Ident::new(function, Span::call_site());
        let returned = self.with_set(index);
        quote! {
            #[inline]
            #[track_caller]
            pub fn #name #generics(self, value: #ty) -> #returned {
                #ident { __inner: __p::Builder::#function(self.__inner, #at, value), __given: __p::PhantomData }
            }
        }
    }
}
