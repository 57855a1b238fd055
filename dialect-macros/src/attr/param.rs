//! `#[derive(Param)]`: a user's own struct as a parameter.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Data, DeriveInput, Meta, Type};

use super::read::Definition;
use crate::constraint::base_of;
use crate::fields::paths::located;
use crate::fields::{Item, Owner, last_name, read_format, scoped};
use crate::format::FormatText;
use crate::shared::Errors;
use crate::shared::options::Options;

const OPTIONS: [&str; 4] = ["format", "verify", "allow", "crate"];

pub(crate) fn derive(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let output = errors.take(syn::parse2(input)).and_then(|input| expand(input, &mut errors));
    quote!(#errors #output)
}

fn expand(mut input: DeriveInput, errors: &mut Errors) -> Option<TokenStream> {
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
    let definition = read(&input, errors);
    let Definition { item, runtime, .. } = &definition;
    let ident = &item.ident;
    let named = |lifetime| if lifetimes == 0 { quote!(#ident) } else { quote!(#ident<#lifetime>) };
    let (this, storage) = (named(quote!('c)), named(quote!('static)));
    // If the struct is not `Copy`, only this alias says so. With a field that is no view it cannot be.
    let view = if holds_views {
        let check = quote_spanned!(located(ident.span())=> must_be_copy::<#storage>());
        quote!(<#this as __p::After<{ #check; true }>>::Type)
    } else {
        quote!(__rt::Attribute<'c>)
    };
    let table = definition.table(&named, &quote!(__View<'__c>), errors);
    let (read, stored) = if errors.is_empty() { bodies(item) } else { (quote!(loop {}), quote!(loop {})) };
    let storages = [storage, quote!(__rt::AnyAttr)];
    Some(scoped(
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
    ))
}

fn read(input: &DeriveInput, errors: &mut Errors) -> Definition {
    let mut tokens = TokenStream::new();
    for attribute in input.attrs.iter().filter(|attribute| attribute.path().is_ident("param")) {
        match &attribute.meta {
            Meta::List(list) if tokens.is_empty() => tokens = list.tokens.clone(),
            _ => {
                errors.on(attribute, "expected one list of options\nhelp: write `#[param(format = \"..\")]`")
            }
        }
    }
    let options = Options::read_repeating(tokens, &OPTIONS, &["verify"], errors);
    let item = Item::of(input, "derive(Param)", Owner::Param, errors);
    let mut definition = Definition::new(Owner::Param, item, &options, errors);
    let text = if options.lacks("format") {
        let fields: Vec<_> =
            definition.item.fields.iter().map(|field| format!("${}", field.name())).collect();
        Some(FormatText::new(fields.join(" `,` "), input.ident.span()))
    } else {
        read_format(&options, errors)
    };
    definition.check_format(text, &options, errors);
    definition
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
