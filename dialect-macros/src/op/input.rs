//! How a setter or a builder takes the new value of a field.

use dialect_model::table::{Arity, Role};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use crate::fields::Field;

/// The runtime converts the value, which keeps generated bodies to one call and quick to compile.
pub(super) struct Input {
    /// The method of the runtime's builder that takes it. With `set_` in front, the runtime's setter.
    pub(super) function: &'static str,
    /// The generic parameters that `ty` needs.
    pub(super) generics: Option<TokenStream>,
    pub(super) ty: TokenStream,
}

impl Input {
    /// For any field but a region.
    pub(super) fn of(field: &Field, index: usize) -> Self {
        let value = || quote!(__rt::Value<'ir>);
        let several = |item| quote!(impl ::core::iter::IntoIterator<Item = #item>);
        let list = |item| quote!(impl __p::IntoList<#item, __Form>);
        match (field.shape.role, field.shape.arity) {
            (Role::Operand, Arity::One) => Self::new("operand", quote!(impl __p::IntoValue<'ir>)),
            (Role::Operand, Arity::Optional) => {
                Self::with_form("optional_operand", quote!(impl __p::IntoOptionalValue<'ir, __Form>))
            }
            (Role::Operand, Arity::Nested) => Self::new("operand_groups", several(several(value()))),
            (Role::Operand, _) => Self::with_form("operands", list(value())),
            (Role::Result, Arity::One) => Self::new("result", quote!(impl __rt::IntoType<'ir>)),
            (Role::Result, Arity::Optional) => {
                Self::with_form("optional_result", quote!(impl __p::IntoOptionalType<'ir, __Form>))
            }
            (Role::Result, _) => {
                Self::new("results", quote!(impl ::core::iter::IntoIterator<Item: __rt::IntoType<'ir>>))
            }
            (Role::Successor, Arity::One) => Self::new("successor", quote!(__rt::Block<'ir>)),
            (Role::Successor, _) => Self::with_form("successors", list(quote!(__rt::Block<'ir>))),
            (_, Arity::Flag) => Self::new("flag", quote!(::core::primitive::bool)),
            (_, Arity::Optional) => {
                let (storage, view) =
                    (field.associated(index, "Storage"), field.view_type(index, &quote!('ir)));
                let ty = quote_spanned!(field.constraint_span=> impl __p::IntoOptionalAttr<'ir, #storage, #view, __Form>);
                Self::with_form("optional_attribute", ty)
            }
            _ => Self::new("attribute", field.input_type(&field.constraint(index), &quote!('ir))),
        }
    }

    fn new(function: &'static str, ty: TokenStream) -> Self {
        Self { function, generics: None, ty }
    }

    /// For a parameter that takes several forms, such as a plain value and an `Option`, which `__Form` tells apart.
    fn with_form(function: &'static str, ty: TokenStream) -> Self {
        Self { function, generics: Some(quote!(<__Form>)), ty }
    }
}
