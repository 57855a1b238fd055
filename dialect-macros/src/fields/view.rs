//! Emits the `Copy` view that a struct becomes, and the scope that holds the rest.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::Item;

/// What a view wraps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Handle {
    Operation,
    /// An operation, and the index of the clause's first field in it.
    Clause,
    Attribute,
    Type,
}

impl Handle {
    fn name(self) -> TokenStream {
        match self {
            Self::Operation | Self::Clause => quote!(Operation),
            Self::Attribute => quote!(Attribute),
            Self::Type => quote!(Type),
        }
    }

    fn lifetime(self) -> TokenStream {
        match self {
            Self::Operation | Self::Clause => quote!('ir),
            Self::Attribute | Self::Type => quote!('c),
        }
    }
}

/// Hides `items` in a scope where `__rt` is the runtime and `__p` its hidden module.
pub(crate) fn scoped(runtime: &TokenStream, items: &TokenStream) -> TokenStream {
    quote! {
        #[allow(
            dead_code, deprecated, missing_docs, elided_lifetimes_in_paths, mismatched_lifetime_syntaxes,
            missing_debug_implementations, non_camel_case_types, non_snake_case, unnameable_types, unreachable_pub, unused_imports,
            unused_qualifications, clippy::all, clippy::nursery, clippy::pedantic, clippy::restriction
        )]
        const _: () = {
            use #runtime::{self as __rt, __private as __p};
            #items
        };
    }
}

impl Item {
    /// The view's struct, which stands outside the scope.
    pub(crate) fn view(&self, handle: Handle, runtime: &TokenStream) -> TokenStream {
        let Self { attributes, vis, ident, .. } = self;
        let (name, lifetime) = (handle.name(), handle.lifetime());
        let base = (handle == Handle::Clause).then(|| quote!(__base: ::core::primitive::u16));
        quote! {
            #(#attributes)*
            #vis struct #ident<#lifetime> { __handle: #runtime::#name<#lifetime>, #base }
        }
    }

    /// What derives would give the view, and its way back to the handle.
    pub(crate) fn view_impls(&self, handle: Handle) -> TokenStream {
        let ident = &self.ident;
        let (name, lifetime) = (handle.name(), handle.lifetime());
        let same_base = (handle == Handle::Clause).then(|| quote!(&&self.__base == other.__base));
        // The runtime has one impl for all ops.
        let into_handle = (handle != Handle::Operation).then(|| {
            quote! {
                impl<#lifetime> ::core::convert::From<#ident<#lifetime>> for __rt::#name<#lifetime> {
                    #[inline]
                    fn from(view: #ident<#lifetime>) -> Self { view.__handle }
                }
            }
        });
        let formatting = [quote!(Debug), quote!(Display)];
        quote! {
            impl ::core::marker::Copy for #ident<'_> {}
            impl ::core::clone::Clone for #ident<'_> {
                #[inline]
                fn clone(&self) -> Self { *self }
            }
            impl ::core::cmp::Eq for #ident<'_> {}
            impl ::core::cmp::PartialEq for #ident<'_> {
                #[inline]
                fn eq(&self, other: &Self) -> ::core::primitive::bool { self.__handle == other.__handle #same_base }
            }
            impl ::core::hash::Hash for #ident<'_> {
                #[inline]
                fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
                    ::core::hash::Hash::hash(&self.__handle, state)
                }
            }
            #(impl ::core::fmt::#formatting for #ident<'_> {
                #[inline]
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    ::core::fmt::#formatting::fmt(&self.__handle, f)
                }
            })*
            impl<#lifetime> ::core::ops::Deref for #ident<#lifetime> {
                type Target = __rt::#name<#lifetime>;
                #[inline]
                fn deref(&self) -> &Self::Target { &self.__handle }
            }
            #into_handle
        }
    }

    /// Uses the names that only gave a field its shape, such as `Operand`, so that importing them is no waste.
    pub(crate) fn marker_uses(&self) -> TokenStream {
        let mut seen = HashSet::new();
        let markers = self.fields.iter().flat_map(|field| &field.shape.markers);
        let markers = markers.filter(|path| seen.insert(path.to_token_stream().to_string()));
        quote!(use {#(#markers as _),*};)
    }
}
