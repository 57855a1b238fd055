//! Patterns, and the two drivers that apply them: [`Patterns::apply`] until none matches, and [`Conversion::apply`]
//! until no op is illegal.

mod bridges;
mod canonical;
mod conversion;
mod fold;
mod greedy;
mod legality;
mod legalize;
mod lowering;
mod needs;
mod observe;
mod op_index;
mod patterns;
mod signatures;
mod type_converter;

pub use canonical::Canonical;
pub use conversion::Conversion;
#[doc(inline)]
pub use dialect_macros::rewrite;
pub use greedy::RewriteOptions;
pub use lowering::Lowering;
pub(crate) use needs::Needs;
pub(crate) use observe::is_observed;
pub use observe::{Fired, observe};
pub(crate) use patterns::Candidate;
pub use patterns::Patterns;
pub use type_converter::TypeConverter;

/// Whether a pattern applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    /// It changed the IR.
    Applied,
    /// It did not match, and changed nothing.
    Skipped,
}
