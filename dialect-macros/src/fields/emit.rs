//! Emits what every definition needs of a field: its constraint, its row of the table and its docs.
//!
//! `index` is the field's place in its struct. The tokens are for the scope that [`super::scoped`] opens.

use dialect_model::table::Arity;
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Expr, Type};

use super::paths::located;
use super::{Field, last_name};
use crate::shared::attributes::ungrouped;
use crate::shared::options::DefaultValue;

/// Constraints that are their own view. Naming them directly reads better in rustdoc, and compiles faster.
const PRIMITIVES: [&str; 11] = ["bool", "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "f32", "f64"];

impl Field {
    fn primitive(&self) -> Option<&Type> {
        let is_primitive = |ty: &&Type| last_name(ty).is_some_and(|name| PRIMITIVES.contains(&name.as_str()));
        self.shape.constraint.as_ref().filter(|_| !self.shape.is_array).filter(is_primitive)
    }

    /// The constraint of one item as the user wrote it, unless the signatures that name it need an alias.
    fn aliased(&self) -> Option<&Type> {
        self.shape.constraint.as_ref().filter(|_| self.is_named && self.primitive().is_none())
    }

    /// The field `index` of `clause`, for an op that has the clause at `span` and may not see what it mentions.
    pub(crate) fn seen_from(&self, clause: &syn::Path, index: usize, span: Span) -> Self {
        let mut field = self.clone();
        field.ident.set_span(span);
        field.constraint_span = span;
        if self.aliased().is_some() {
            let index = proc_macro2::Literal::usize_unsuffixed(index);
            let constraint =
                quote_spanned!(span=> <#clause<'static> as __p::ClauseField<#index>>::Constraint);
            field.shape.constraint = Some(Type::Verbatim(constraint));
        }
        field
    }

    fn alias_name(&self, index: usize) -> Ident {
        format_ident!("__C{index}", span = self.constraint_span)
    }

    /// Names the constraint once, with `'static` for the lifetimes that the user left out.
    ///
    /// The alias passes through a constant that compiles only for a constraint. If it does not, the compiler
    /// says so once, and keeps quiet about every use of the alias.
    pub(crate) fn alias(&self, index: usize) -> Option<TokenStream> {
        let (name, ty, span) = (self.alias_name(index), self.aliased()?, self.constraint_span);
        let written = format_ident!("__W{index}", span = span);
        let known = self.associated_of(&quote!(#written), "Known");
        Some(quote! {
            type #written = <fn(&()) -> ::core::marker::PhantomData<#ty> as __p::Marked>::Type;
            type #name = <#written as __p::After<{ let _: #known; true }>>::Type;
        })
    }

    /// The constraint of one item of an array, or else that of the field.
    pub(crate) fn item_constraint(&self, index: usize) -> TokenStream {
        match (self.aliased(), &self.shape.constraint) {
            (Some(_), _) => self.alias_name(index).into_token_stream(),
            (None, Some(ty)) => ty.to_token_stream(),
            (None, None) if self.is_value() => quote!(__rt::AnyType),
            (None, None) => quote!(__rt::AnyAttr),
        }
    }

    pub(crate) fn constraint(&self, index: usize) -> TokenStream {
        let item = self.item_constraint(index);
        if self.shape.is_array {
            quote_spanned!(self.constraint_span=> __rt::builtin::ArrayOf<#item>)
        } else {
            item
        }
    }

    /// An associated item of the field's constraint.
    pub(crate) fn associated(&self, index: usize, item: &str) -> TokenStream {
        self.associated_of(&self.constraint(index), item)
    }

    /// An associated item of `constraint`, with any error at the field.
    pub(crate) fn associated_of(&self, constraint: &TokenStream, item: &str) -> TokenStream {
        let span = self.constraint_span;
        let item = Ident::new(item, span);
        quote_spanned!(span=> <#constraint as __rt::Constraint>::#item)
    }

    /// What reading the attribute gives, when it is present.
    pub(crate) fn view_type(&self, index: usize, lifetime: &TokenStream) -> TokenStream {
        if let Some(primitive) = self.primitive() {
            return primitive.to_token_stream();
        }
        let view = self.associated(index, "View");
        quote_spanned!(self.constraint_span=> #view<#lifetime>)
    }

    /// Whether the attribute's accessor gives an `Option`.
    pub(crate) fn reads_as_option(&self) -> bool {
        self.shape.arity == Arity::Optional && self.default.is_none()
    }

    /// What the attribute's accessor returns.
    pub(crate) fn attribute_type(&self, index: usize, lifetime: &TokenStream) -> TokenStream {
        if self.shape.arity == Arity::Flag {
            return quote!(::core::primitive::bool);
        }
        if self.reads_as_option() {
            self.optional_view_type(index, lifetime)
        } else {
            self.view_type(index, lifetime)
        }
    }

    pub(crate) fn optional_view_type(&self, index: usize, lifetime: &TokenStream) -> TokenStream {
        let view = self.view_type(index, lifetime);
        quote_spanned!(self.constraint_span=> ::core::option::Option<#view>)
    }

    /// The type of a parameter that takes any value which `constraint` can store.
    pub(crate) fn input_type(&self, constraint: &TokenStream, lifetime: &TokenStream) -> TokenStream {
        let storage = self.associated_of(constraint, "Storage");
        quote_spanned!(self.constraint_span=> impl __rt::IntoAttr<#lifetime, #storage>)
    }

    /// Whether a directive's `parse` gives the attribute in an `Option`.
    pub(crate) fn may_be_left_out(&self) -> bool {
        self.shape.arity == Arity::Optional || self.default.is_some()
    }

    /// The accessor's value, given expressions for the stored `Attribute` and for an `Option` of it.
    pub(crate) fn read_attribute(
        &self,
        index: usize,
        present: &TokenStream,
        optional: &TokenStream,
    ) -> TokenStream {
        if self.shape.arity == Arity::Flag {
            return quote!(#optional.is_some());
        }
        let (span, constraint) = (self.constraint_span, self.constraint(index));
        if self.reads_as_option() {
            quote_spanned!(span=> __p::read_optional::<#constraint>(#optional))
        } else {
            quote_spanned!(span=> __p::read::<#constraint>(#present))
        }
    }

    /// The `Attribute` that stores `value`. If it cannot be stored, the error is at `value`.
    pub(crate) fn store(&self, index: usize, context: &TokenStream, value: &TokenStream) -> TokenStream {
        let storage = self.associated(index, "Storage");
        quote_spanned!(value.span()=> __rt::IntoAttr::<#storage>::into_attr(#value, #context))
    }

    /// The `Option<Attribute>` that stores `value`: a `bool` for a flag, and an `Option` if `is_optional`.
    pub(crate) fn store_optional(&self, index: usize, value: &TokenStream, is_optional: bool) -> TokenStream {
        let (context, span) = (quote!(__context), located(value.span()));
        if self.shape.arity == Arity::Flag {
            quote_spanned!(span=> __p::flag(#context, { let __flag: ::core::primitive::bool = #value; __flag }))
        } else if is_optional {
            let stored = self.store(index, &context, &quote_spanned!(span=> __value));
            quote_spanned!(span=> { let __given: ::core::option::Option<_> = #value; __given.map(|__value| #stored) })
        } else {
            let stored = self.store(index, &context, value);
            quote!(::core::option::Option::Some(#stored))
        }
    }

    /// The field's `FieldDef`. `detail` is for a field that has none of its own.
    pub(crate) fn row(&self, index: usize, detail: Option<TokenStream>) -> TokenStream {
        let name = self.mlir_name();
        let (role, arity) = (variant(self.shape.role), variant(self.shape.arity));
        let constraint = match self.shape.arity {
            Arity::Flag => quote!(<__rt::AnyAttr as __rt::Constraint>::DEF),
            _ => self.associated(index, "DEF"),
        };
        let detail = self.detail(index).or(detail).unwrap_or_else(|| quote!(None));
        quote!(__p::FieldDef {
            name: #name, role: __p::Role::#role, arity: __p::Arity::#arity, constraint: #constraint,
            detail: __p::Detail::#detail,
        })
    }

    fn detail(&self, index: usize) -> Option<TokenStream> {
        if let Some(name) = self.segments_name() {
            return Some(quote!(Segments(#name)));
        }
        if let Some((least, most)) = self.shape.blocks {
            return Some(quote!(Blocks(#least, #most)));
        }
        let context = quote!(__context);
        let stored = match self.default.as_ref()? {
            _ if self.shape.constraint.is_none() => return None,
            DefaultValue::OfView(_) if self.shape.is_array => quote!(__p::empty_array(#context)),
            DefaultValue::OfView(span) => {
                let view = self.view_type(index, &quote!('_));
                let view = super::paths::respan(view, *span);
                self.store(
                    index,
                    &context,
                    &quote_spanned!(*span=> <#view as ::core::default::Default>::default()),
                )
            }
            DefaultValue::Given(value) => match ungrouped(value) {
                // Inlined, because a closure's result cannot borrow from its parameter without an annotation.
                Expr::Closure(closure) if closure.inputs.len() == 1 => {
                    let (parameter, body) = (&closure.inputs[0], &closure.body);
                    let stored = self.store(index, &context, &body.to_token_stream());
                    quote!({ let #parameter = #context; #stored })
                }
                value => self.store(index, &context, &value.to_token_stream()),
            },
        };
        Some(quote!(Default(|#context| #stored)))
    }

    /// The constant `constant` for the constraint's `table`, which compiles only if that is one of types.
    /// Checks that read it then add no error of their own.
    pub(crate) fn assert_is_type(&self, constant: &Ident, table: &TokenStream, noun: &str) -> TokenStream {
        let name = self.shape.constraint.as_ref().and_then(last_name).unwrap_or_else(|| "this".to_owned());
        let help = match name.as_str() {
            "bool" => "did you mean `I1`?".to_owned(),
            name if PRIMITIVES.contains(&name) => {
                format!("did you mean `{}`?", name.replace('u', "i").to_uppercase())
            }
            _ => "write a type such as `I32` or `AnyType`, and only types inside `AnyOf`".to_owned(),
        };
        let message =
            format!("{noun} needs a constraint on types, but `{name}` is one on attributes\nhelp: {help}");
        let checked = quote_spanned!(self.constraint_span=> __p::type_constraint(#table, #message));
        quote!(const #constant: &__p::ConstraintDef = #checked;)
    }

    /// The user's docs and lint levels, or `fallback` for docs if there are none.
    pub(crate) fn docs(&self, fallback: &str) -> TokenStream {
        let forwarded = &self.forwarded;
        let fallback = if self.is_documented() { "" } else { fallback };
        // Rustdoc shows the accessor's type unresolved, so the field's own is the one to go by.
        let declared = self.ty.to_token_stream().to_string().replace("dyn ", "dyn\t").replace(' ', "");
        let doc = format!("{fallback}\n\nDeclared as `{}`.", declared.replace(',', ", ").replace('\t', " "));
        quote!(#(#forwarded)* #[doc = #doc])
    }

    pub(crate) fn is_documented(&self) -> bool {
        self.forwarded.iter().any(|attribute| attribute.path().is_ident("doc"))
    }

    /// The name of a parameter that takes the field.
    pub(crate) fn local(&self) -> Ident {
        let mut ident = self.ident.clone();
        ident.set_span(located(ident.span()));
        ident
    }
}

fn variant(value: impl std::fmt::Debug) -> Ident {
    Ident::new(&format!("{value:?}"), Span::call_site())
}
