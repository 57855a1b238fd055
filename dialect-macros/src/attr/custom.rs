//! Emits the glue between a custom directive and the parameters of an attribute or type.

use dialect_model::Target;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::fields::Field;
use crate::fields::paths::{Custom, located};

/// The directive's `AttrCustom`.
pub(super) fn glue(custom: &Custom, fields: &[Field]) -> TokenStream {
    let (mut given, mut bound, mut stores, mut printed) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (argument, expression) in custom.directive.arguments.iter().zip(&custom.expressions) {
        let Target::Field(index) = argument.target else {
            given.push(quote!(#expression));
            printed.push(quote!(#expression));
            continue;
        };
        let field = &fields[index];
        printed.push(field.read_parameter(index, &quote!(__attribute)));
        if argument.is_ref {
            let present = quote!(__p::earlier_param(__context, &__DEF, __slots, #index)?);
            given.push(field.read_attribute(index, &present, &quote!(__slots[#index])));
        } else {
            let value = format_ident!("__value{index}", span = located(custom.span));
            let stored = field.store_optional(index, &quote!(#value), field.may_be_left_out());
            stores.push(quote!(__slots[#index] = #stored;));
            bound.push(value);
        }
    }
    let parse = custom.parse_call(&given, &bound);
    let (starts, print) = (custom.member("STARTS"), custom.print_call(&printed));
    quote!(__p::AttrCustom {
        starts: #starts,
        parse: |__parser, __slots| {
            let __context = __parser.context();
            #parse
            #(#stores)*
            ::core::result::Result::Ok(())
        },
        print: |__printer, __attribute| #print,
    })
}
