//! `#[typed]`: an accessor for the type of an operand or result, as its constraint reads it.

use dialect_model::table::Arity;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::accessors;
use super::layout::Layout;
use super::table::number;
use crate::fields::Field;
use crate::shared::Errors;

fn name(field: &Field) -> Ident {
    let suffix = if field.shape.arity == Arity::Variadic { "types" } else { "type" };
    Ident::new(&format!("{}_{suffix}", field.name()), field.ident.span())
}

/// Reports and drops each accessor that would have the name of a field.
pub(super) fn check(fields: &mut [Field], errors: &mut Errors) {
    for index in 0..fields.len() {
        let accessor = fields[index].is_typed.then(|| name(&fields[index]));
        if let Some(taken) = accessor.filter(|accessor| fields.iter().any(|field| field.ident == *accessor)) {
            let help = "rename that field, or remove `#[typed]`";
            errors
                .on(&taken, format!("`#[typed]` defines `{taken}`, which is a field already\nhelp: {help}"));
            fields[index].is_typed = false;
        }
    }
}

/// The accessor for the slot `index`, which the op's table has at `at`.
pub(super) fn accessor(field: &Field, index: usize, at: &TokenStream) -> TokenStream {
    let (_, values) = accessors::read(field, index, &quote!(self.__handle), at);
    let (view, constraint) = (field.view_type(index, &quote!('ir)), field.constraint(index));
    let typed = quote!(__p::typed::<#constraint>);
    let (ty, body) = match field.shape.arity {
        Arity::Optional => {
            (quote!(::core::option::Option<#view>), quote!(::core::option::Option::Some(#typed(#values?))))
        }
        Arity::Variadic => (
            quote!(impl ::core::iter::ExactSizeIterator<Item = #view>),
            quote!(::core::iter::Iterator::map(#values.iter(), #typed)),
        ),
        _ => (view, quote!(#typed(#values))),
    };
    let doc = format!(
        "The type of `{}`.\n\n# Panics\nIf it is of another kind, as it never is in a verified op.",
        field.name()
    );
    let name = name(field);
    quote! {
        #[doc = #doc]
        #[inline]
        #[track_caller]
        pub fn #name(self) -> #ty { #body }
    }
}

/// A statement that leaves a hook with an error where the accessor of an operand's type would panic.
pub(super) fn guard(layout: &Layout) -> Option<TokenStream> {
    let fields = layout.indices(|field| field.is_typed && !field.is_result()).into_iter().map(number);
    (fields.len() > 0).then(|| quote!(__p::check_typed(__handle, &[#(#fields),*])?;))
}
