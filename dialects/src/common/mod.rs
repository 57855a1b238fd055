//! Constraints, directives and checks that several dialects use.

#![allow(dead_code, reason = "each dialect is optional, and uses only some of these")]

pub(crate) mod allocation;
pub(crate) mod arrow_types;
pub(crate) mod atomic;
pub(crate) mod bare_map;
mod device_mapping;
pub(crate) mod no_attributes;
pub(crate) mod switch_cases;

pub use device_mapping::{DeviceMapping, DeviceMask};
use dialect_runtime::prelude::*;

/// A signless integer or `index`.
pub type SignlessOrIndex = AnyOf<(SignlessInteger, Index)>;
/// A signless integer or `index`, or a vector or tensor of them.
pub type IntegerOrIndexLike = Like<SignlessOrIndex>;
/// A signless integer, or a vector or tensor of them.
pub type IntegerLike = Like<SignlessInteger>;
/// A float, or a vector or tensor of them.
pub type FloatLike = Like<FloatType<'static>>;
/// `i1`, or a vector or tensor of it.
pub type BoolLike = Like<I1>;

/// `i1` for a scalar, and else the same shape filled with `i1`. It is meant for `#[derived_type]`.
pub(crate) fn bool_like(ty: Type<'_>) -> Option<Type<'_>> {
    match ty.cast::<ShapedType>() {
        Some(shaped) => shaped.with_element_type(I1).ok().map(Into::into),
        None => Some(I1.into_type(ty.context())),
    }
}

/// Checks the weights of a branch: there are none, or one for each successor and not all zero.
pub(crate) fn verify_branch_weights(branch: Operation<'_>, weights: Option<&[i32]>) -> Result<()> {
    let Some(weights) = weights.filter(|weights| !weights.is_empty()) else { return Ok(()) };
    let successors = branch.all_successors().len();
    ensure!(weights.len() == successors, "expected {successors} branch weights, found {}", weights.len());
    ensure!(weights.iter().any(|&weight| weight != 0), "expected a branch weight that is not zero");
    Ok(())
}
