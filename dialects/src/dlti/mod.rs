//! The `dlti` dialect: how data is laid out in memory, and what the target is like. It has no ops.
//!
//! [`DataLayout`] answers questions about the types at a place in the IR, and [`TypeLayout`] lets a dialect's
//! own types take part.

mod attributes;
mod layout;
mod rules;

pub use attributes::*;
#[cfg(feature = "llvm")]
pub(crate) use layout::entry_numbers;
pub use layout::{DataLayout, Endianness, Layout, TypeLayout};
#[cfg(feature = "llvm")]
pub(crate) use rules::verify_alignments;

/// The attribute that holds the [`DataLayoutSpecAttr`] of a module.
pub const DATA_LAYOUT: &str = "dlti.dl_spec";

dialect_runtime::dialect! {
    /// The `dlti` dialect.
    pub static DLTI = "dlti" {
        attrs: [
            DataLayoutEntryAttr, DataLayoutSpecAttr, MapAttr, TargetDeviceSpecAttr, TargetSystemSpecAttr,
            FunctionPointerAlignmentAttr,
        ],
        verify_attribute: rules::verify,
    }
}
