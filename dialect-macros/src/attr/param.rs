//! `#[derive(Param)]`: a user's own struct as a parameter.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Data, DeriveInput, Type};

use super::read::Definition;
use crate::constraint::base_of;
use crate::fields::paths::located;
use crate::fields::{Item, last_name, scoped};
use crate::shared::Errors;

pub(super) struct Param {
    pub(super) definition: Definition,
    has_lifetime: bool,
    /// No field is known to have a type that is not `Copy`.
    holds_views: bool,
}

/// `None` if nothing can be emitted.
pub(super) fn read(input: TokenStream, errors: &mut Errors) -> Option<Param> {
    let mut input: DeriveInput = errors.take(syn::parse2(input))?;
    let lifetimes = input.generics.lifetimes().count();
    if lifetimes > 1 || input.generics.params.len() > lifetimes {
        let help = "give it at most one lifetime, that of the context";
        errors.on(&input.generics, format!("a parameter struct cannot be generic\nhelp: {help}"));
        return None;
    }
    if let Data::Struct(data) = &mut input.data {
        data.fields.iter_mut().for_each(|field| ViewToConstraint { errors }.visit_type_mut(&mut field.ty));
    }
    let holds_views = errors.is_empty();
    Some(Param { definition: super::read::param(&input, errors), has_lifetime: lifetimes > 0, holds_views })
}

pub(super) fn expand(param: &Param, is_sound: bool) -> TokenStream {
    let &Param { ref definition, has_lifetime, holds_views } = param;
    let Definition { item, runtime, .. } = definition;
    let ident = &item.ident;
    let named = |lifetime| if has_lifetime { quote!(#ident<#lifetime>) } else { quote!(#ident) };
    let (this, storage) = (named(quote!('c)), named(quote!('static)));
    // If the struct is not `Copy`, only this alias says so. With a field that is no view it cannot be.
    let view = if holds_views {
        let check = quote_spanned!(located(ident.span())=> must_be_copy::<#storage>());
        quote!(<#this as __p::After<{ #check; true }>>::Type)
    } else {
        quote!(__rt::Attribute<'c>)
    };
    let table = definition.table(&named, &quote!(__View<'__c>));
    let (read, stored) = if is_sound { bodies(item) } else { (quote!(loop {}), quote!(loop {})) };
    let storages = [storage, quote!(__rt::AnyAttr)];
    scoped(
        runtime,
        &quote! {
            #table
            const fn must_be_copy<T: ::core::marker::Copy>() {}
            type __View<'c> = #view;
            impl<'c> __p::View<'c> for #this where for<'__a> Self: ::core::marker::Copy {
                fn read(__attribute: __rt::Attribute<'c>) -> Self { #read }
            }
            #(impl<'c> __rt::IntoAttr<'c, #storages> for #this {
                fn into_attr(self, __context: &'c __rt::Context) -> __rt::Attribute<'c> { #stored }
            })*
        },
    )
}

/// How the struct is read from an attribute, and how it is stored in one.
fn bodies(item: &Item) -> (TokenStream, TokenStream) {
    let fields = || item.fields.iter().enumerate();
    let names = item.fields.iter().map(|field| &field.ident);
    let values = fields().map(|(index, field)| field.read_parameter(index, &quote!(__attribute)));
    let stored = fields().map(|(index, field)| {
        let ident = &field.ident;
        field.store_optional(index, &quote!(self.#ident), field.reads_as_option())
    });
    (quote!(Self { #(#names: #values),* }), quote!(__p::make(__context, &__DEF, &[#(#stored),*])))
}

/// A field of the struct is a view. This writes the constraint that has that view, where the two differ.
struct ViewToConstraint<'a> {
    errors: &'a mut Errors,
}

impl VisitMut for ViewToConstraint<'_> {
    fn visit_type_mut(&mut self, ty: &mut Type) {
        let view = match last_name(ty).as_deref() {
            Some("String") => Some("&'c str"),
            Some("Vec") => Some("List<'c, ..>"),
            Some("AnyType") => Some("Type<'c>"),
            Some("AnyAttr") => Some("Attribute<'c>"),
            _ => None,
        };
        if let Some(view) = view {
            let help = format!("write `{view}`, and give the struct the lifetime `'c`");
            self.errors
                .on(&ty, format!("a parameter struct holds `Copy` views into the context\nhelp: {help}"));
        }
        visit_mut::visit_type_mut(self, ty);
        if let Some(constraint) = base_of(ty, &quote_spanned!(ty.span()=> __rt)) {
            *ty = constraint;
        }
    }
}
