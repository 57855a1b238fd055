//! Emits the glue between a custom directive and the fields of an op or a clause.

use dialect_model::Target;
use dialect_model::table::{Arity, Role, Subject};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};

use super::accessors;
use super::layout::Layout;
use super::table::number;
use crate::fields::Field;
use crate::fields::paths::{Custom, located, respan};

/// The code for one argument of a directive.
struct Passage {
    /// What `print` receives.
    printed: TokenStream,
    /// What `parse` receives, if the argument is a `ref`.
    earlier: TokenStream,
    /// A statement that stores what `parse` returned for it.
    stored: TokenStream,
}

/// The directive's `OpCustom`.
pub(super) fn glue(custom: &Custom, layout: &Layout) -> TokenStream {
    let span = located(custom.span);
    let (mut given, mut bound, mut printed, mut binds) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut before, mut after) = (TokenStream::new(), TokenStream::new());
    for (position, (argument, expression)) in
        custom.directive.arguments.iter().zip(&custom.expressions).enumerate()
    {
        let value = format_ident!("__value{position}", span = span);
        let Some(passage) = passage(&argument.target, layout, &value) else {
            given.push(quote!(#expression));
            printed.push(quote!(#expression));
            continue;
        };
        printed.push(passage.printed);
        if argument.is_ref {
            let earlier = passage.earlier;
            before.extend(quote!(let #value = #earlier;));
            given.push(quote!(#value));
            continue;
        }
        after.extend(passage.stored);
        bound.push(value);
        match argument.target {
            Target::Field(index) => binds.push(index),
            Target::Operands => binds.extend(layout.indices(|field| field.shape.role == Role::Operand)),
            _ => {}
        }
    }
    let (starts, binds) = (custom.member("STARTS"), binds.into_iter().map(number));
    let (parse, print) = (custom.parse_call(&given, &bound), custom.print_call(&printed));
    quote!(__p::OpCustom {
        starts: #starts,
        base: 0,
        binds: &[#(#binds),*],
        parse: |__parser, __base| {
            let __context = __parser.context();
            #before #parse #after
            ::core::result::Result::Ok(())
        },
        print: |__printer, __op, __base| #print,
    })
}

/// `None` for an argument that is a Rust expression.
fn passage(target: &Target, layout: &Layout, value: &Ident) -> Option<Passage> {
    let at = |index| {
        let index = number(index);
        quote!(__base + #index)
    };
    let all = |at: TokenStream| (quote!(__p::values(__op, #at)), at);
    Some(match *target {
        Target::Field(index) => {
            let (field, at) = (&layout.slots[index].field, at(index));
            let (_, printed) = accessors::read(field, index, &quote!(__op), &at);
            match field.shape.role {
                Role::Operand | Role::Result => {
                    items("operand", "OperandName", field.shape.arity, &at, value, printed)
                }
                Role::Region => items("region", "Region", field.shape.arity, &at, value, printed),
                Role::Successor => items("successor", "Block", field.shape.arity, &at, value, printed),
                Role::Attribute | Role::Property => attribute(field, index, &at, value, printed),
            }
        }
        Target::Operands => {
            let (printed, at) = all(quote!(__p::ALL_OPERANDS));
            items("operand", "OperandName", Arity::Variadic, &at, value, printed)
        }
        Target::Types(subject) => {
            let (arity, (values, at)) = match subject {
                Subject::Operands => (Arity::Variadic, all(quote!(__p::ALL_OPERANDS))),
                Subject::Results => (Arity::Variadic, all(quote!(__p::ALL_RESULTS))),
                Subject::Field(index) => {
                    let (field, at) = (&layout.slots[usize::from(index)].field, at(index.into()));
                    (field.shape.arity, (accessors::read(field, index.into(), &quote!(__op), &at).1, at))
                }
            };
            let printed = match arity {
                Arity::One | Arity::Flag => quote!(#values.ty()),
                Arity::Optional => quote!(#values.map(__rt::Value::ty)),
                Arity::Variadic | Arity::Nested => quote!(#values.types()),
            };
            items("type", "Type", arity, &at, value, printed)
        }
        Target::AttrDict => Passage {
            printed: quote!(__p::attr_dict(__op)),
            earlier: quote!(__p::parsed_attr_dict(__parser)),
            stored: typed(
                value,
                quote!(__rt::builtin::DictionaryAttr),
                quote!(__p::put_attr_dict(__parser, #value)),
            ),
        },
        Target::PropDict | Target::Expression(_) => return None,
    })
}

/// Operand names, types, regions or successors. The runtime's functions for them differ in `noun` alone.
fn items(
    noun: &str,
    item: &str,
    arity: Arity,
    at: &TokenStream,
    value: &Ident,
    printed: TokenStream,
) -> Passage {
    let suffix = if arity == Arity::Nested { "_groups" } else { "s" };
    let (put, parsed) = (format_ident!("put_{noun}{suffix}"), format_ident!("parsed_{noun}{suffix}"));
    let (item, parsed) = (Ident::new(item, Span::call_site()), quote!(__p::#parsed(__parser, #at)));
    let (ty, slice, earlier) = match arity {
        Arity::One | Arity::Flag => {
            (quote!(__rt::#item), quote!(&[#value]), quote!(__p::required(#parsed.pop())?))
        }
        Arity::Optional => {
            (quote!(::core::option::Option<__rt::#item>), quote!(#value.as_slice()), quote!(#parsed.pop()))
        }
        Arity::Variadic => (quote!(__p::Vec<__rt::#item>), quote!(&#value), parsed),
        Arity::Nested => (quote!(__p::Vec<__p::Vec<__rt::#item>>), quote!(&#value), parsed),
    };
    Passage { printed, earlier, stored: typed(value, ty, quote!(__p::#put(__parser, #at, #slice))) }
}

/// `call`, after a statement that fails at the format if `value` is no `ty`.
fn typed(value: &Ident, ty: TokenStream, call: TokenStream) -> TokenStream {
    let ty = respan(ty, value.span());
    quote_spanned!(value.span()=> let #value: #ty = #value; #call;)
}

fn attribute(field: &Field, index: usize, at: &TokenStream, value: &Ident, printed: TokenStream) -> Passage {
    let parsed = quote!(__p::parsed_attribute(__parser, #at)?);
    let stored = field.store_optional(index, &quote!(#value), field.may_be_left_out());
    Passage {
        printed,
        earlier: field.read_attribute(index, &quote!(__p::required(#parsed)?), &parsed),
        stored: quote!(__p::put_attribute(__parser, #at, #stored);),
    }
}
