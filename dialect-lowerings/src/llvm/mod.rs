//! Lowerings to `llvm`.
//!
//! Each lowering is a set of [`patterns`] on the same [`type_rules`], and a pass that applies it. A dialect from
//! elsewhere joins [`ConvertToLlvm`] through the interface [`ToLlvm`].

mod arith;
mod cf;
mod complex;
pub(crate) mod convention;
mod descriptor;
pub(crate) mod emit;
pub(crate) mod folding;
mod func;
mod index;
mod math;
mod memref;
mod omp;
mod passes;
pub(crate) mod rows;
pub(crate) mod symbols;
mod types;
mod ub;
mod unranked;
mod vector;
mod wrappers;

use dialect_runtime::{Conversion, PassRegistry};

pub use descriptor::Descriptor;
pub use passes::*;
pub use symbols::{declare_function, string_constant};
pub use types::{Options, address_space_rules, type_rules};
pub use unranked::UnrankedDescriptor;

/// The patterns for each shipped dialect, to be applied with [`type_rules`].
///
/// A pattern skips an op that it cannot lower, such as one on tensors. In a
/// [partial](dialect_runtime::Conversion::partial) conversion that op stays.
pub mod patterns {
    pub use super::arith::arith;
    pub use super::cf::cf;
    pub use super::complex::complex;
    pub use super::func::func;
    pub use super::index::index;
    pub use super::math::math;
    pub use super::memref::memref;
    pub use super::omp::omp;
    pub use super::ub::ub;
    pub use super::vector::vector;
}

/// The dialect interface by which a dialect joins [`ConvertToLlvm`].
///
/// A `fn(&Options) -> Conversion<'static>` implements it: `interfaces: [ToLlvm = my_lowering]`.
pub trait ToLlvm: Sync {
    /// The dialect's patterns, and the rules for its types. They are merged with those of every other dialect, so a
    /// pattern may make any op that the pass lowers.
    fn conversion(&self, options: &Options) -> Conversion<'static>;
}

impl<F: Fn(&Options) -> Conversion<'static> + Sync> ToLlvm for F {
    fn conversion(&self, options: &Options) -> Conversion<'static> {
        self(options)
    }
}

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes
        .add::<ConvertArithToLlvm>()
        .add::<ConvertCfToLlvm>()
        .add::<ConvertComplexToLlvm>()
        .add::<ConvertFuncToLlvm>()
        .add::<ConvertIndexToLlvm>()
        .add::<ConvertMathToLlvm>()
        .add::<ConvertOpenmpToLlvm>()
        .add::<ConvertToLlvm>()
        .add::<ConvertUbToLlvm>()
        .add::<FinalizeMemrefToLlvm>()
}
