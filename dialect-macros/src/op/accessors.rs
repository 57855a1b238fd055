//! Emits the accessors and setters of an op or a clause.

use dialect_model::table::{Arity, Role};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::layout::{Layout, UsedClause};
use super::table::number;
use crate::fields::{Field, Handle};

/// The methods for the layout's own fields and for its clauses.
pub(super) fn all(layout: &Layout, handle: Handle) -> TokenStream {
    let own =
        layout.slots.iter().enumerate().filter(|(_, slot)| slot.origin.is_none() && slot.field.has_accessor);
    let mut methods = TokenStream::new();
    for (index, slot) in own {
        let at = number(index);
        let at = if handle == Handle::Clause { quote!(self.__base + #at) } else { quote!(#at) };
        methods.extend(accessor(&slot.field, index, &at));
        methods.extend(setter(&slot.field, index, &at));
    }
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

fn accessor(field: &Field, index: usize, at: &TokenStream) -> TokenStream {
    let (ty, value) = read(field, index, &quote!(self.__handle), at);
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

/// How a setter or a builder takes the new value of a field, in a parameter named `value`.
pub(super) struct Input {
    /// The generic parameters that `ty` needs.
    pub(super) generics: Option<TokenStream>,
    pub(super) ty: TokenStream,
    /// The value as the runtime takes it.
    pub(super) converted: TokenStream,
}

impl Input {
    pub(super) fn new(ty: TokenStream, converted: TokenStream) -> Self {
        Self { generics: None, ty, converted }
    }

    /// For a parameter that takes a plain value and an `Option` alike, which the type `__Form` tells apart.
    pub(super) fn optional(ty: TokenStream, converted: TokenStream) -> Self {
        Self { generics: Some(quote!(<__Form>)), ty, converted }
    }

    /// Converts to `Option<Attribute>`.
    pub(super) fn attribute(field: &Field, index: usize, context: &TokenStream) -> Self {
        let (constraint, value) = (field.constraint(index), quote!(value));
        match field.shape.arity {
            Arity::Flag => Self::new(quote!(::core::primitive::bool), quote!(__p::flag(#context, #value))),
            Arity::Optional => {
                let (storage, view) =
                    (field.associated(index, "Storage"), field.view_type(index, &quote!('ir)));
                let span = field.constraint_span;
                Self::optional(
                    quote_spanned!(span=> impl __p::IntoOptionalAttr<'ir, #storage, #view, __Form>),
                    quote_spanned!(span=> __p::IntoOptionalAttr::into_optional_attr(#value, #context)),
                )
            }
            _ => {
                let stored = field.store(index, context, &value);
                Self::new(
                    field.input_type(&constraint, &quote!('ir)),
                    quote!(::core::option::Option::Some(#stored)),
                )
            }
        }
    }

    /// The type that an operand field takes.
    pub(super) fn operand_type(arity: Arity) -> TokenStream {
        let value = quote!(__rt::Value<'ir>);
        let several = |item| quote!(impl ::core::iter::IntoIterator<Item = #item>);
        match arity {
            Arity::One | Arity::Flag => value,
            Arity::Optional => quote!(impl ::core::convert::Into<::core::option::Option<#value>>),
            Arity::Variadic => several(value),
            Arity::Nested => several(several(value)),
        }
    }
}

fn setter(field: &Field, index: usize, at: &TokenStream) -> Option<TokenStream> {
    if !field.has_op_setter() {
        return None;
    }
    let operands = |converted| Input::new(Input::operand_type(field.shape.arity), converted);
    let (function, Input { generics, ty, converted }) = match field.shape.arity {
        _ if field.is_attribute() => {
            (quote!(set_attribute), Input::attribute(field, index, &quote!(self.__handle.context())))
        }
        Arity::One | Arity::Flag => (quote!(set_value), operands(quote!(value))),
        Arity::Optional => {
            (quote!(set_values), operands(quote!(::core::convert::Into::into(value).as_slice())))
        }
        Arity::Variadic => (quote!(set_values), operands(quote!(&__p::collect(value)))),
        Arity::Nested => (quote!(set_value_groups), operands(quote!(&__p::collect_groups(value)))),
    };
    let (name, doc) = (field.setter(), format!("Replaces the {} `{}`.", noun(field), field.mlir_name()));
    Some(quote! {
        #[doc = #doc]
        #[inline]
        #[track_caller]
        pub fn #name #generics(self, edit: __rt::Editor<'ir>, value: #ty) {
            __p::#function(edit, self.__handle, #at, #converted)
        }
    })
}
