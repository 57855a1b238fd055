#![doc = include_str!("../README.md")]

mod attr;
mod constraint;
mod dialect;
mod enums;
mod family;
mod fields;
mod format;
#[cfg(test)]
mod garbled;
mod interface;
mod op;
mod pass;
mod rewrite;
mod shared;

use proc_macro::TokenStream;

use fields::Owner;

#[doc = include_str!("../docs/op.md")]
#[proc_macro_attribute]
pub fn op(options: TokenStream, item: TokenStream) -> TokenStream {
    op::expand(options.into(), item.into()).into()
}

#[doc = include_str!("../docs/family.md")]
#[proc_macro]
pub fn family(input: TokenStream) -> TokenStream {
    family::expand(input.into()).into()
}

#[doc = include_str!("../docs/clause.md")]
#[proc_macro_attribute]
pub fn clause(options: TokenStream, item: TokenStream) -> TokenStream {
    op::expand_clause(options.into(), item.into()).into()
}

#[doc = include_str!("../docs/attr.md")]
#[proc_macro_attribute]
pub fn attr(options: TokenStream, item: TokenStream) -> TokenStream {
    attr::expand(Owner::Attribute, options.into(), item.into()).into()
}

#[doc = include_str!("../docs/ty.md")]
#[proc_macro_attribute]
pub fn ty(options: TokenStream, item: TokenStream) -> TokenStream {
    attr::expand(Owner::Type, options.into(), item.into()).into()
}

#[doc = include_str!("../docs/param.md")]
#[proc_macro_derive(Param, attributes(param, name, default))]
pub fn param(item: TokenStream) -> TokenStream {
    attr::derive_param(item.into()).into()
}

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

#[doc = include_str!("../docs/pass.md")]
#[proc_macro_attribute]
pub fn pass(options: TokenStream, item: TokenStream) -> TokenStream {
    pass::expand(options.into(), item.into()).into()
}

#[doc = include_str!("../docs/rewrite.md")]
#[proc_macro]
pub fn rewrite(input: TokenStream) -> TokenStream {
    rewrite::expand(input.into()).into()
}

/// The rest of `#[op]`, once its clauses have added their definitions.
#[doc(hidden)]
#[proc_macro]
pub fn op_with_clauses(input: TokenStream) -> TokenStream {
    op::resume(input.into()).into()
}

/// `#[op]` takes its relations off the struct, so one of these runs only if it stands in the wrong place.
macro_rules! relations {
    ($($name:ident)*) => {$(
        /// A relation between the fields of an op. It goes below `#[op]`.
        #[doc(hidden)]
        #[proc_macro_attribute]
        pub fn $name(fields: TokenStream, item: TokenStream) -> TokenStream {
            op::misplaced_relation(stringify!($name), &fields.into(), item.into()).into()
        }
    )*};
}

relations!(same_type same_shape same_element_type same_rank same_element_count derived_type);
