//! Emits the table of an attribute, a type or a parameter struct, and its `impl Constraint`.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::custom;
use super::options::Alias;
use super::read::Definition;
use crate::fields::paths::{self, located};
use crate::fields::{Field, Owner, Syntax};
use crate::format::{self, Facts};
use crate::shared::attributes::doc_text;
use crate::shared::constraint::{ConstraintImpl, interface_impl};

/// The parts of the table that come from the format. A stub has none.
struct FormatTable {
    fields: TokenStream,
    starts: TokenStream,
    assertions: TokenStream,
}

impl Definition {
    /// The aliases, the `static` named `__DEF` and the `impl Constraint`. `named` gives the type for a lifetime,
    /// and `view` is what a member is read as, with the lifetime `'__c`.
    pub(super) fn table(
        &self,
        named: &dyn Fn(TokenStream) -> TokenStream,
        view: &TokenStream,
    ) -> TokenStream {
        let Self { item, dialect, mnemonic, .. } = self;
        let FormatTable { fields: syntax, starts, assertions } = self.format_table();
        let fields = || item.fields.iter().enumerate();
        let aliases = fields().filter_map(|(index, field)| field.alias(index));
        let rows = fields().map(|(index, field)| field.row(index, None));
        let self_types = fields().filter(|(_, field)| field.self_type);
        let self_types =
            self_types.take(1).filter(|(_, field)| field.shape.constraint.is_some()).map(|(index, field)| {
                field.assert_is_type(
                    &quote::format_ident!("SELF_TYPE_CHECK"),
                    &field.associated(index, "DEF"),
                    "a self type",
                )
            });
        let sort = match self.owner {
            Owner::Type => quote!(Type),
            Owner::Param => quote!(Param),
            Owner::Attribute | Owner::Op => quote!(Attribute),
        };
        let (rust_name, doc) = (item.name(), doc_text(&item.attributes));
        let self_type = self.position(quote!(self_type), |field| field.self_type);
        let mutable = self.position(quote!(mutable), |field| field.mutable);
        let (hooks, ident) = (self.hooks(), &item.ident);
        let interfaces =
            self.interfaces.iter().map(|path| interface_impl(&quote!(__rt), path, &quote!(#ident)));
        let constraint = self.constraint(named, view, &starts);
        let advice = paths::hook_advice(self.functions());
        quote! {
            #advice
            #(#aliases)*
            static __DEF: __p::AttrDef = __p::AttrDef {
                sort: __p::Sort::#sort, dialect: #dialect, mnemonic: #mnemonic, rust_name: #rust_name, doc: #doc,
                fields: &[#(#rows),*], interfaces: &[#(#interfaces),*], #syntax #self_type #mutable #hooks
                ..__p::AttrDef::EMPTY
            };
            #constraint
            #assertions
            #(#self_types)*
        }
    }

    /// Whether there is just one such attribute or type.
    pub(super) fn is_exact(&self) -> bool {
        self.item.fields.is_empty() && self.item.is_whole
    }

    fn constraint(
        &self,
        named: &dyn Fn(TokenStream) -> TokenStream,
        view: &TokenStream,
        starts: &TokenStream,
    ) -> TokenStream {
        let name = self.item.name();
        let build = match self.is_exact() {
            true => quote!(Some(|__context| __p::make(__context, &__DEF, &[]))),
            false => quote!(None),
        };
        let constraint = ConstraintImpl {
            runtime: &quote!(__rt),
            target: named(quote!('_)),
            view: view.clone(),
            storage: named(quote!('static)),
            is_type: self.owner == Owner::Type,
            is_exact: self.is_exact(),
            fields: quote! {
                rule: __p::Rule::Defined(|| &__DEF), name: #name, expected: "", syntax: __p::Syntax::Stripped(|| &__DEF),
                starts: #starts, build: ::core::option::Option::#build,
            },
        };
        constraint.emit()
    }

    fn position(&self, key: TokenStream, has: fn(&Field) -> bool) -> Option<TokenStream> {
        let index = proc_macro2::Literal::usize_unsuffixed(self.item.fields.iter().position(has)?);
        Some(quote!(#key: ::core::option::Option::Some(#index),))
    }

    fn hooks(&self) -> TokenStream {
        let ident = &self.item.ident;
        let call = |hook: &syn::ExprPath| {
            let function = paths::function(hook, ident);
            quote_spanned!(located(hook.span())=> #function(__p::Receiver::of(&<#ident as __p::View>::read(__attribute))))
        };
        let verify = self.verifiers.split_last().map(|(last, earlier)| {
            let (earlier, last) = (earlier.iter().map(call), call(last));
            quote!(verify: ::core::option::Option::Some(|__attribute| { #(#earlier?;)* #last }),)
        });
        let alias = self.alias.as_ref().map(|alias| {
            let name = match alias {
                Alias::Fixed(name) => quote!(::core::option::Option::Some(#name)),
                Alias::Computed(hook) => call(hook),
            };
            quote!(alias: ::core::option::Option::Some(|__attribute| __p::alias(#name)),)
        });
        quote!(#verify #alias)
    }

    fn format_table(&self) -> FormatTable {
        let sigil = match self.owner {
            Owner::Type => "!",
            Owner::Param => "",
            Owner::Attribute | Owner::Op => "#",
        };
        let lowered = self.syntax.as_ref().map(|Syntax { text, checked, customs }| {
            self.with_spans(text, |spans| {
                let facts = Facts {
                    private: &quote!(__p),
                    constraint: &|index| {
                        let field = &self.item.fields[index];
                        let is_bare = field.shape.arity == dialect_model::table::Arity::Variadic;
                        let constraint =
                            if is_bare { field.item_constraint(index) } else { field.constraint(index) };
                        field.associated_of(&constraint, "DEF")
                    },
                    directive: &|index| customs[index].member("STARTS"),
                    is_terminator: quote!(false),
                };
                let (text, elements) = (text.as_str(), format::elements(checked, facts.private));
                let glue = customs.iter().map(|custom| custom::glue(custom, &self.item.fields));
                FormatTable {
                    fields: quote!(format_text: #text, format: #elements, customs: &[#(#glue),*],),
                    starts: format::starts(checked, sigil, &facts),
                    assertions: format::assertions(checked, spans, &facts),
                }
            })
        });
        // A stub starts with nothing that could make the format of one of its users ambiguous.
        lowered.unwrap_or_else(|| FormatTable {
            fields: quote!(),
            starts: quote!(__rt::Starts::with("")),
            assertions: quote!(),
        })
    }
}

impl Field {
    /// The value of the parameter `index` of the `Attribute` that `owner` gives.
    pub(super) fn read_parameter(&self, index: usize, owner: &TokenStream) -> TokenStream {
        let at = proc_macro2::Literal::usize_unsuffixed(index);
        self.read_attribute(
            index,
            &quote!(__p::param(#owner, #at)),
            &quote!(__p::optional_param(#owner, #at)),
        )
    }
}
