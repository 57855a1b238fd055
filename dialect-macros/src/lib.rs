//! The procedural macros of `dialect-runtime`, which re-exports them.
#![allow(dead_code)]

mod shared;

mod format;

mod constraint;
mod dialect;
mod enums;
mod interface;

use proc_macro::TokenStream;

#[doc = include_str!("../docs/enum_attr.md")]
#[proc_macro_attribute]
pub fn enum_attr(options: TokenStream, item: TokenStream) -> TokenStream {
    enums::expand(options.into(), item.into(), false).into()
}

#[doc = include_str!("../docs/bit_enum_attr.md")]
#[proc_macro_attribute]
pub fn bit_enum_attr(options: TokenStream, item: TokenStream) -> TokenStream {
    enums::expand(options.into(), item.into(), true).into()
}

#[doc = include_str!("../docs/constraint.md")]
#[proc_macro_attribute]
pub fn constraint(options: TokenStream, item: TokenStream) -> TokenStream {
    constraint::expand(options.into(), item.into()).into()
}

#[doc = include_str!("../docs/interface.md")]
#[proc_macro_attribute]
pub fn interface(options: TokenStream, item: TokenStream) -> TokenStream {
    interface::expand(options.into(), item.into()).into()
}

#[doc = include_str!("../docs/dialect.md")]
#[proc_macro]
pub fn dialect(input: TokenStream) -> TokenStream {
    dialect::expand(input.into()).into()
}
