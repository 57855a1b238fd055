//! Defining many ops from one template.

#[doc(inline)]
pub use dialect_macros::family;
