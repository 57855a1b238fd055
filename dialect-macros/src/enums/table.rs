//! Emits the static tables of an enum and the impls that point to them.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::LitStr;
use syn::ext::IdentExt;

use super::cases::Case;
use super::{Enum, Flags, Storage};
use crate::format::{self, FormatText};
use crate::shared::attributes::doc_text;
use crate::shared::constraint::{ConstraintImpl, listed};
use crate::shared::names;

/// The static `__ENUM`, and all that makes the enum a constraint and a member of a dialect.
pub(super) fn tables(model: &Enum) -> TokenStream {
    let Enum { runtime, ident, .. } = model;
    let private = quote!(#runtime::__private);
    let name = ident.unraw().to_string();
    let (storage, member, attribute) = match &model.storage {
        Storage::Int(width) => (quote!(Int(#width)), quote!(Enum(&__ENUM)), None),
        Storage::Unknown => (quote!(Int(64)), quote!(Unknown), None),
        Storage::Dialect { dialect, mnemonic, format } => (
            quote!(Attr(|| &__ATTR)),
            quote!(Attr(&__ATTR)),
            Some(attribute(model, dialect, mnemonic, format)),
        ),
    };
    let (attribute, fields) = attribute.unwrap_or_else(|| {
        let fields = quote! {
            rule: #private::Rule::Enum(&__ENUM),
            syntax: #private::Syntax::Enum(&__ENUM),
            starts: __ENUM.starts(),
        };
        (TokenStream::new(), fields)
    });
    let constraint = ConstraintImpl {
        runtime,
        target: quote!(#ident),
        view: quote!(Self),
        storage: quote!(Self),
        is_type: false,
        is_exact: false,
        fields: quote!(#fields name: #name, expected: "", build: ::core::option::Option::None,),
    };
    let (constraint, listed) = (constraint.emit(), listed(runtime, &quote!(#ident), &member));
    let enumeration = enumeration(model, &name, &storage);
    quote!(#enumeration #attribute #constraint #listed)
}

fn enumeration(model: &Enum, name: &str, storage: &TokenStream) -> TokenStream {
    let Enum { runtime, cases, .. } = model;
    let class = model.class.as_ref().map_or_else(|| name.to_owned(), LitStr::value);
    let attr_class = model.attr_class.as_ref().map_or_else(|| format!("{name}Attr"), LitStr::value);
    let (int_class, int_width) = match model.storage {
        Storage::Int(width) => (None, width),
        _ => (
            Some(class.clone()),
            model.int_width.unwrap_or(if model.all_bits() >> 32 == 0 { 32 } else { 64 }),
        ),
    };
    let int_class = model
        .int_class
        .as_ref()
        .map(LitStr::value)
        .or(int_class)
        .map_or_else(|| quote!(None), |key| quote!(Some(#key)));
    let doc = doc_text(&model.attributes);
    let rows = cases.iter().map(|case @ Case { spelling, .. }| {
        let symbol = case.symbol.as_ref().map_or_else(|| spelling.clone(), LitStr::value);
        let value = case.literal();
        quote!(__Case { spelling: #spelling, symbol: #symbol, value: #value })
    });
    let by_spelling = sorted(cases, |case| case.spelling.as_str());
    let by_value = sorted(cases, |case| case.value);
    let variants = cases.iter().map(|case| case.ident.unraw().to_string()).collect::<Vec<_>>().join(" ");
    let first_tokens = first_tokens(model);
    let flags = match &model.flags {
        None => quote!(None),
        Some(Flags { separator, groups_first, quoted }) => {
            let all = Literal::u64_unsuffixed(model.all_bits());
            let one_token = matches!(model.storage, Storage::Int(_));
            quote!(Some(#runtime::__private::Flags {
                separator: #separator, groups_first: #groups_first, quoted: #quoted, one_token: #one_token, all: #all,
            }))
        }
    };
    quote! {
        use #runtime::__private::Case as __Case;
        static __ENUM: #runtime::__private::EnumDef = #runtime::__private::EnumDef {
            rust_name: #name,
            class: #class,
            attr_class: #attr_class,
            int_class: ::core::option::Option::#int_class,
            int_width: #int_width,
            doc: #doc,
            cases: &[#(#rows),*],
            by_spelling: &[#(#by_spelling),*],
            by_value: &[#(#by_value),*],
            variants: #variants,
            first_tokens: #first_tokens,
            flags: ::core::option::Option::#flags,
            storage: #runtime::__private::EnumStorage::#storage,
        };
    }
}

/// The positions of the cases, ordered by `key`.
fn sorted<'a, K: Ord>(cases: &'a [Case], key: impl Fn(&'a Case) -> K) -> Vec<Literal> {
    let mut keyed: Vec<(K, u16)> = cases.iter().map(key).zip(0..=u16::MAX).collect();
    keyed.sort();
    keyed.into_iter().map(|(_, position)| Literal::u16_unsuffixed(position)).collect()
}

/// The tokens that a printed value can start with.
fn first_tokens(model: &Enum) -> String {
    let spellings = model.cases.iter().map(|case| case.spelling.as_str());
    let mut tokens: Vec<&str> = spellings.filter(|spelling| names::is_keyword(spelling)).collect();
    let quotes_sets = model.flags.as_ref().is_some_and(|flags| {
        let names_empty_set = model.cases.iter().any(|case| case.value == Some(0));
        flags.quoted || !names_empty_set || matches!(model.storage, Storage::Int(_))
    });
    if quotes_sets || tokens.len() < model.cases.len() {
        tokens.push("<string>");
    }
    tokens.join(" ")
}

/// The static `__ATTR`, and the fields of the constraint that it defines.
fn attribute(
    model: &Enum,
    dialect: &LitStr,
    mnemonic: &LitStr,
    text: &FormatText,
) -> (TokenStream, TokenStream) {
    let Enum { runtime, checked_format: checked, .. } = model;
    let private = quote!(#runtime::__private);
    let spans = format::Spans { format: text, fields: &[text.span_at(0)], clauses: &[] };
    let bare_case = quote!(#private::keyword_constraint(&__ENUM));
    let facts = format::Facts {
        private: &private,
        constraint: &|_| bare_case.clone(),
        directive: &|_| TokenStream::new(),
        is_terminator: quote!(false),
    };
    let assertions = format::assertions(checked, &spans, &facts);
    let starts = format::starts(checked, "#", &facts);
    let (elements, format_text) = (format::elements(checked, &private), text.as_str());
    let items = quote! {
        static __ATTR: #private::AttrDef = #private::enum_attribute(&__ENUM, #dialect, #mnemonic, #format_text, #elements);
        #assertions
    };
    let fields = quote! {
        rule: #private::Rule::Defined(|| &__ATTR),
        syntax: #private::Syntax::Stripped(|| &__ATTR),
        starts: #starts,
    };
    (items, fields)
}
