//! Emits the view of an attribute or type: its constructor, accessors and conversions.

use dialect_model::table::Arity;
use proc_macro2::TokenStream;
use quote::quote;

use super::read::Definition;
use crate::fields::{Field, Handle, Owner, scoped};
use crate::shared::constraint::listed;

pub(super) fn view(definition: &Definition) -> TokenStream {
    let Definition { item, runtime, .. } = definition;
    let ident = &item.ident;
    let handle = if definition.owner == Owner::Type { Handle::Type } else { Handle::Attribute };
    let table = definition.table(&|lifetime| quote!(#ident<#lifetime>), &quote!(#ident<'__c>));
    let member = if definition.is_named() { quote!(Attr(&__DEF)) } else { quote!(Unknown) };
    let listed = listed(&quote!(__rt), &quote!(#ident<'_>), &member);
    let (markers, impls, conversions) =
        (item.marker_uses(), item.view_impls(handle), conversions(definition));
    let accessors = item.fields.iter().enumerate().map(|(index, field)| accessor(index, field));
    let constructor = constructor(definition);
    let (exact_value, exact_impls) = definition.is_exact().then(|| exact(definition)).unzip();
    let inner = quote! {
        #markers #table #listed #impls #conversions #exact_impls
        impl<'c> #ident<'c> { #constructor #(#accessors)* }
    };
    let (view, inner) = (item.view(handle, runtime), scoped(runtime, &inner));
    quote!(#view #exact_value #inner)
}

fn conversions(definition: &Definition) -> TokenStream {
    let ident = &definition.item.ident;
    let general = if definition.owner == Owner::Type {
        quote! {
            impl<'c> __rt::IntoType<'c> for #ident<'c> {
                #[inline]
                fn into_type(self, _: &'c __rt::Context) -> __rt::Type<'c> { self.__handle }
            }
            impl<'c> ::core::convert::From<#ident<'c>> for __rt::Attribute<'c> {
                #[inline]
                fn from(view: #ident<'c>) -> Self { ::core::convert::From::from(view.__handle) }
            }
        }
    } else {
        quote! {
            impl<'c> __rt::IntoAttr<'c> for #ident<'c> {
                #[inline]
                fn into_attr(self, _: &'c __rt::Context) -> __rt::Attribute<'c> { self.__handle }
            }
        }
    };
    quote! {
        #general
        impl<'c> __rt::IntoAttr<'c, #ident<'static>> for #ident<'c> {
            #[inline]
            fn into_attr(self, _: &'c __rt::Context) -> __rt::Attribute<'c> { ::core::convert::From::from(self) }
        }
        impl<'c> __p::View<'c> for #ident<'c> {
            #[inline]
            fn read(attribute: __rt::Attribute<'c>) -> Self { Self { __handle: __p::View::read(attribute) } }
        }
    }
}

fn constructor(definition: &Definition) -> TokenStream {
    let (mut parameters, mut stored) = (Vec::new(), Vec::new());
    for (index, field) in definition.item.fields.iter().enumerate() {
        if field.mutable {
            stored.push(quote!(::core::option::Option::None));
            continue;
        }
        let name = field.local();
        let ty = match field.shape.arity {
            Arity::Flag => quote!(::core::primitive::bool),
            Arity::Optional => field.optional_view_type(index, &quote!('c)),
            _ => field.input_type(&field.constraint(index), &quote!('c)),
        };
        parameters.push(quote!(#name: #ty));
        stored.push(field.store_optional(index, &quote!(#name), field.shape.arity == Arity::Optional));
    }
    // Rustdoc shows the parameter's name, so it is the plain one unless a field has taken that.
    let is_taken = definition.item.fields.iter().any(|field| field.name() == "context");
    let context = if is_taken { quote!(__context) } else { quote!(context) };
    let doc = format!(
        "The `{}.{}` with these parameters. It is verified with the IR that holds it.",
        definition.dialect, definition.mnemonic
    );
    quote! {
        #[doc = #doc]
        #[inline]
        #[must_use]
        #[track_caller]
        pub fn new(#context: &'c __rt::Context, #(#parameters),*) -> Self {
            let __context = #context;
            __p::View::read(__p::make(__context, &__DEF, &[#(#stored),*]))
        }
    }
}

fn accessor(index: usize, field: &Field) -> Option<TokenStream> {
    if !field.has_accessor {
        return None;
    }
    let owner = quote!(::core::convert::From::from(self));
    let (ident, docs) = (&field.ident, field.docs(&format!("The parameter `{}`.", field.mlir_name())));
    let (ty, value) = (field.attribute_type(index, &quote!('c)), field.read_parameter(index, &owner));
    let setter = field.mutable.then(|| {
        let (setter, input) = (field.setter(), field.input_type(&field.constraint(index), &quote!('c)));
        let stored = field.store(index, &quote!(self.__handle.context()), &quote!(value));
        let doc = format!("Sets `{}`, once.\n\n# Errors\nIf it has a different value already.", field.name());
        quote! {
            #[doc = #doc]
            #[track_caller]
            pub fn #setter(self, value: #input) -> __rt::Result<()> { __p::set_body(#owner, #stored) }
        }
    });
    Some(quote! {
        #docs
        #[inline]
        #[must_use]
        pub fn #ident(self) -> #ty { #value }
        #setter
    })
}

/// The constant that stands for a definition without fields, and the impl that stores it in a field of its type.
fn exact(definition: &Definition) -> (TokenStream, TokenStream) {
    let Definition { item, runtime, .. } = definition;
    let (vis, ident) = (&item.vis, &item.ident);
    let def = quote!(<#ident<'static> as #runtime::__private::Singleton>::DEF);
    let (ty, value) = if definition.owner == Owner::Type {
        (quote!(__private::ExactType), quote!(ExactType(#def)))
    } else {
        (quote!(__private::ExactAttr<#ident<'static>>), quote!(ExactAttr(#def, ::core::marker::PhantomData)))
    };
    let doc = format!("Stands for the one `{}` wherever a value of it is wanted.", item.name());
    let constant = quote! {
        #[doc = #doc]
        #[allow(dead_code, non_upper_case_globals)]
        #vis const #ident: #runtime::#ty = #runtime::__private::#value;
    };
    let stored = quote! {
        impl __p::Singleton for #ident<'_> { const DEF: &'static __p::AttrDef = &__DEF; }
        impl<'c> __rt::IntoAttr<'c, #ident<'static>> for __rt::#ty {
            #[inline]
            fn into_attr(self, context: &'c __rt::Context) -> __rt::Attribute<'c> { __p::make(context, self.0, &[]) }
        }
    };
    (constant, stored)
}
