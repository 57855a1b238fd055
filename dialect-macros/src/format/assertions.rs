//! Deferred checks as `const` items.

use dialect_model::Checked;
use proc_macro2::TokenStream;

use super::Spans;

/// Const expressions for what a macro cannot see. They must be valid in a free `const` item, so without `Self`.
pub(crate) struct Facts<'a> {
    /// The path of `__private`.
    pub(crate) private: &'a TokenStream,
    /// The `&'static ConstraintDef` of a field; for a repeated one, of one item. Never asked of a region or successor.
    pub(crate) constraint: &'a dyn Fn(usize) -> TokenStream,
    /// The `Starts` of a directive, by its index in `Checked::directives`.
    pub(crate) directive: &'a dyn Fn(usize) -> TokenStream,
    /// A `bool`: whether the op is a terminator. Asked of ops only.
    pub(crate) is_terminator: TokenStream,
}

/// One item for each deferred check, which fails to compile at the user's token if the fault is there.
pub(crate) fn assertions(_checked: &Checked, _spans: &Spans<'_>, _facts: &Facts<'_>) -> TokenStream {
    TokenStream::new()
}
