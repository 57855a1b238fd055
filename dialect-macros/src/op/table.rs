//! Emits an op's `static` table, and the checks that need its fields' types.

use std::collections::HashMap;

use dialect_model::Target;
use dialect_model::table::{Arity, Role, Subject};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{ExprPath, Path, Type, TypePath};

use super::layout::{Layout, Slot, UsedClause};
use super::read::Op;
use super::relation::Relation;
use super::{check, custom, typed};
use crate::fields::paths::{self, located};
use crate::fields::{Field, Syntax};
use crate::format::{self, Facts};
use crate::shared::attributes::{doc_text, ungrouped_type};
use crate::shared::constraint::interface_impl;

/// A field's or a directive's number, as a literal of any integer type.
pub(super) fn number(index: usize) -> Literal {
    Literal::usize_unsuffixed(index)
}

impl UsedClause {
    /// An item of one of the clause's lists.
    fn item_of(&self, list: &str, index: usize) -> TokenStream {
        let (ty, span) = (&self.ty, self.ty.span());
        let (list, index) = (Ident::new(list, span), number(index));
        quote_spanned!(span=> <#ty as __p::IsClause>::#list[#index])
    }
}

/// The constants that check that a layout's own operands and results have type constraints.
pub(super) struct TypeChecks {
    pub(super) items: TokenStream,
    /// The constant for each slot that has one. Slots whose constraints are spelled alike share it.
    constants: HashMap<usize, Ident>,
}

impl TypeChecks {
    /// `rows` is the layout's `FieldDef`s.
    pub(super) fn new(layout: &Layout, rows: &TokenStream) -> Self {
        let mut checks = Self { items: TokenStream::new(), constants: HashMap::new() };
        let mut spellings = HashMap::new();
        for (index, Slot { field, origin, .. }) in layout.slots.iter().enumerate() {
            let is_own_value = origin.is_none() && field.is_value();
            let Some(constraint) = field.shape.constraint.as_ref().filter(|_| is_own_value) else { continue };
            let constant = spellings.entry(constraint.to_token_stream().to_string()).or_insert_with(|| {
                let constant = format_ident!("TYPE_CHECK_{index}");
                let noun = if field.is_result() { "a result" } else { "an operand" };
                checks.items.extend(field.assert_is_type(&constant, &quote!(#rows[#index].constraint), noun));
                constant
            });
            checks.constants.insert(index, constant.clone());
        }
        checks
    }
}

impl Op {
    /// The aliases, the `static` named `__DEF`, the `impl Op` and the deferred checks.
    pub(super) fn table(&self) -> TokenStream {
        let (Self { item, layout, .. }, name) = (self, self.name());
        let slots = || layout.slots.iter().enumerate();
        let aliases = slots().filter_map(|(index, slot)| slot.field.alias(index));
        let rows = slots().map(|(index, slot)| self.row(index, slot));
        let traits = self.traits.iter().map(|ty| self.trait_def(ty));
        let advice = paths::hook_advice(self.hooks.iter().map(|(_, hook)| hook));
        let one_result = match layout.indices(Field::is_result)[..] {
            [only] if layout.slots[only].field.shape.arity == Arity::One => quote!(Set),
            _ => quote!(Unset),
        };
        let (ident, rust_name, doc, extras) =
            (&item.ident, item.name(), doc_text(&item.attributes), self.extras());
        let type_checks = TypeChecks::new(layout, &quote!(__DEF.fields));
        let (syntax, assertions) = self.format_table(&type_checks).unwrap_or_else(|| {
            (quote!(format_text: "", format: ::core::option::Option::None, customs: &[]), quote!())
        });
        let type_checks = type_checks.items;
        quote! {
            #advice
            #(#aliases)*
            static __DEF: __p::OpDef = __p::OpDef {
                name: #name, rust_name: #rust_name, doc: #doc, fields: &[#(#rows),*], traits: &[#(#traits),*],
                extras: &[#(__p::Extra::#extras),*], #syntax,
            };
            impl __rt::Op for #ident<'_> {
                type View<'ir> = #ident<'ir>;
                type OneResult = __p::#one_result;
                const DEF: &'static __p::OpDef = &__DEF;
                #[inline]
                fn wrap(__handle: __rt::Operation<'_>) -> #ident<'_> { #ident { __handle } }
            }
            #type_checks
            #assertions
        }
    }

    fn trait_def(&self, ty: &Type) -> TokenStream {
        let mut ty = ty.clone();
        syn::visit_mut::VisitMut::visit_type_mut(&mut paths::ReplaceSelf(&self.item.ident), &mut ty);
        // Only a plain path can be an interface by mistake.
        let may_be_interface = |path: &Path| {
            !check::is_runtime_trait(path) && path.segments.iter().all(|segment| segment.arguments.is_none())
        };
        match ungrouped_type(&ty) {
            Type::Path(TypePath { qself: None, path, .. }) if may_be_interface(path) => {
                quote_spanned!(ty.span()=> { use __rt::generated::advice::ListedInTraits as _; __rt::generated::advice::listed_trait(#path::listed_in_traits) })
            }
            _ => quote_spanned!(ty.span()=> <#ty as __rt::OpTrait>::DEF),
        }
    }

    fn row(&self, index: usize, slot: &Slot) -> TokenStream {
        let several = || self.layout.indices(Field::is_result).len() > 1;
        let names_result = slot.field.is_result()
            && slot.field.renamed.as_ref().map_or_else(several, |name| !name.value().is_empty());
        let Some((clause, index)) = slot.origin else {
            return slot.field.row(index, names_result.then(|| quote!(NamesResult)));
        };
        let row = self.layout.clauses[clause].item_of("FIELDS", index);
        if names_result { quote!(__p::FieldDef { detail: __p::Detail::NamesResult, ..#row }) } else { row }
    }

    /// The fields of the table that come from the format, and its deferred checks.
    fn format_table(&self, type_checks: &TypeChecks) -> Option<(TokenStream, TokenStream)> {
        let Syntax { text, checked, customs } = self.syntax.as_ref()?;
        self.with_spans(text, |spans| {
            let mut own = customs.iter();
            let customs = checked.directives.iter().filter_map(|directive| match directive.site.clause {
                Some(clause) => {
                    let used = self.layout.clauses.get(clause)?;
                    let (glue, base) = (used.item_of("CUSTOMS", directive.index), number(used.base));
                    Some(quote!(__p::OpCustom { base: #base, ..#glue }))
                }
                None => Some(custom::glue(own.next()?, &self.layout)),
            });
            let facts = Facts {
                private: &quote!(__p),
                constraint: &|index| {
                    let checked = type_checks.constants.get(&index);
                    checked.map_or_else(|| quote!(__DEF.fields[#index].constraint), |name| quote!(#name))
                },
                directive: &|index| quote!(__DEF.customs[#index].starts),
                is_terminator: quote!(__p::is_terminator(__DEF.traits)),
            };
            let (text, elements) = (text.as_str(), format::elements(checked, facts.private));
            let fields = quote!(format_text: #text, format: ::core::option::Option::Some(#elements), customs: &[#(#customs),*]);
            // A field in error has a stand-in for its type, which proves nothing.
            let assertions = self.is_sound.then(|| format::assertions(checked, spans, &facts));
            Some((fields, assertions.unwrap_or_default()))
        })
    }

    /// Variants of `Extra`.
    fn extras(&self) -> Vec<TokenStream> {
        let ident = &self.item.ident;
        let mut extras: Vec<_> = self.relations.iter().map(|relation| self.relation(relation)).collect();
        for interface in &self.interfaces {
            let implementation = interface_impl(&quote!(__rt), interface, &quote!(#ident));
            extras.push(quote!(Interface(#implementation)));
        }
        for used in &self.layout.clauses {
            let base = number(used.base);
            let ty = &used.ty;
            extras.push(quote_spanned!(located(ty.span())=> Clause(<#ty as __p::IsClause>::ID, #base)));
            let verifiers = (0..used.clause.verifiers.len()).map(|index| used.item_of("VERIFIERS", index));
            extras.extend(verifiers.map(|verifier| quote!(VerifyClause(#verifier, #base))));
        }
        extras.extend(self.hooks.iter().map(|(option, hook)| self.hook_glue(option, hook)));
        extras.extend(self.directive_types().into_iter().map(|field| quote!(DirectiveTypes(#field))));
        extras.extend(self.default_dialect.iter().map(|name| quote!(DefaultDialect(#name))));
        extras.extend((!self.waivers.is_empty()).then(|| quote!(Waived)));
        for (index, slot) in
            self.layout.slots.iter().enumerate().filter(|(_, slot)| slot.field.is_documented())
        {
            let (index, doc) = (number(index), doc_text(&slot.field.forwarded));
            extras.push(quote!(FieldDoc(#index, #doc)));
        }
        extras
    }

    /// The fields whose types a directive writes, if the op can have other types than a parser would infer.
    fn directive_types(&self) -> Vec<Literal> {
        let is_loose = |relation: &Relation| matches!(relation, Relation::Same { aspect: "Compatible", .. });
        let can_differ = self.hook("compatible_results").is_some() || self.relations.iter().any(is_loose);
        let Some(Syntax { checked, .. }) = self.syntax.as_ref().filter(|_| can_differ) else {
            return Vec::new();
        };
        let arguments = checked.directives.iter().flat_map(|directive| &directive.arguments);
        let fields =
            arguments.filter(|argument| !argument.is_ref).flat_map(|argument| match argument.target {
                Target::Types(Subject::Field(field)) => vec![field.into()],
                Target::Types(Subject::Operands) => {
                    self.layout.indices(|field| field.shape.role == Role::Operand)
                }
                Target::Types(Subject::Results) => self.layout.indices(Field::is_result),
                _ => Vec::new(),
            });
        fields.map(number).collect()
    }

    fn relation(&self, relation: &Relation) -> TokenStream {
        match relation {
            Relation::Same { aspect, fields } => {
                let (aspect, fields) =
                    (Ident::new(aspect, Span::call_site()), fields.iter().copied().map(number));
                quote!(Same(__p::Aspect::#aspect, &[#(#fields),*]))
            }
            Relation::Derived { target, source, function } => {
                let (target, source, path) =
                    (number(*target), number(*source), paths::function(function, &self.item.ident));
                let derive = quote_spanned!(located(function.span())=> |__ty, __out| {
                    let __types: ::core::option::Option<_> = #path(__ty);
                    __p::derived(__types, __out)
                });
                quote!(Derived { target: #target, source: #source, derive: #derive })
            }
        }
    }

    fn hook_glue(&self, option: &str, hook: &ExprPath) -> TokenStream {
        let (ident, span) = (&self.item.ident, located(hook.span()));
        let variant = Ident::new(&heck::AsUpperCamelCase(option).to_string(), Span::call_site());
        let function = paths::function(hook, ident);
        let second = matches!(option, "names" | "canonicalize" | "compatible_results")
            .then(|| quote_spanned!(span=> __second));
        let view = quote_spanned!(span=> __p::Receiver::of(&#ident { __handle }));
        let last = hook.path.segments.last().filter(|_| option == "canonicalize");
        let name = last.map(|last| format!("{ident}::{}", last.ident)).map(|name| quote!(#name,));
        let call = quote_spanned!(span=> #function(#view, #second));
        let body = match option {
            "infer" if let Some(guard) = typed::guard(&self.layout) => {
                quote_spanned!(span=> { #guard #call })
            }
            "default_results" => quote_spanned!(span=> __p::IntoTypes::into_types(#call, __handle.context())),
            _ => call,
        };
        quote_spanned!(span=> #variant(#name |__handle, #second| #body))
    }
}
