//! Constraints, directives and checks that several dialects use.

#![allow(dead_code, unused_imports, reason = "each dialect is optional, and uses only some of these")]

pub(crate) mod allocation;
pub(crate) mod arrow_types;
pub(crate) mod atomic;
pub(crate) mod bare_map;
mod device_mapping;
pub(crate) mod extent;
pub(crate) mod loop_nest;
pub(crate) mod no_attributes;
pub(crate) mod prefetch;
pub(crate) mod reassociation;
pub(crate) mod region_syntax;
pub(crate) mod semantics;
mod shaped_ops;
#[cfg(any(feature = "memref", feature = "scf"))]
pub(crate) mod simplify;
pub(crate) mod some_types;
pub(crate) mod switch_cases;
#[cfg(any(feature = "memref", feature = "tensor"))]
pub(crate) mod window;

pub use device_mapping::{DeviceMapping, DeviceMask};
use dialect_runtime::prelude::*;
pub use shaped_ops::DestinationStyle;
pub(crate) use shaped_ops::ShapedDim;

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

/// The element type of a vector or tensor, once for each element. It is meant for `#[derived_type]`.
pub(crate) fn element_types(ty: Type<'_>) -> Option<Vec<Type<'_>>> {
    /// The most elements that can be listed one by one. A short type must not ask for all of memory.
    const MOST_LISTED: usize = 1 << 24;
    let shaped = ty.cast::<ShapedType>()?;
    let count = usize::try_from(shaped.element_count()?).ok()?;
    (count <= MOST_LISTED).then(|| vec![shaped.element_type(); count])
}

/// Checks that there is an index for each dimension of a ranked memref or tensor.
pub(crate) fn verify_indices(shaped: Value<'_>, indices: Values<'_>) -> Result<()> {
    let ty = shaped.ty();
    let rank = ty.cast::<ShapedType>().and_then(ShapedType::rank).unwrap_or(0);
    ensure!(indices.len() == rank, "expected {rank} indices for `{ty}`, found {}", indices.len());
    Ok(())
}

/// Checks the weights of a branch: there are none, or one for each successor and not all zero.
pub(crate) fn verify_branch_weights(branch: Operation<'_>, weights: Option<&[i32]>) -> Result<()> {
    let Some(weights) = weights.filter(|weights| !weights.is_empty()) else { return Ok(()) };
    let successors = branch.all_successors().len();
    ensure!(weights.len() == successors, "expected {successors} branch weights, found {}", weights.len());
    ensure!(weights.iter().any(|&weight| weight != 0), "expected a branch weight that is not zero");
    Ok(())
}

/// Where control goes in an op that runs one region, or else another if it has one.
pub(crate) fn if_else_flow<'ir>(
    from: FlowPoint<'ir>,
    then: Region<'ir>,
    otherwise: Option<Region<'ir>>,
) -> Vec<FlowPoint<'ir>> {
    match from {
        FlowPoint::Outside => vec![FlowPoint::Inside(then), otherwise.map_or(from, FlowPoint::Inside)],
        FlowPoint::Inside(_) => vec![FlowPoint::Outside],
    }
}

/// The types that the first region of `op` hands back to it. It is meant for `default_results`.
pub(crate) fn yielded_types(op: Operation<'_>) -> Types<'_> {
    let blocks = op.all_regions().first().into_iter().flat_map(Region::blocks);
    let exit = blocks.filter_map(Block::last_op).find(|last| last.has_trait::<ReturnLike>());
    exit.map(|exit| exit.all_operands().types()).unwrap_or_default()
}
