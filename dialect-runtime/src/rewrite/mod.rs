//! Folding, patterns and type conversion.

mod conversion;
mod fold;
mod greedy;
mod lowering;
mod type_converter;

pub use conversion::Conversion;
pub use fold::Folded;
pub use greedy::{Patterns, RewriteOptions};
pub use lowering::Lowering;
pub use type_converter::TypeConverter;

/// Whether a pattern applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    /// It changed the IR.
    Applied,
    /// It did not match, and changed nothing.
    Skipped,
}
