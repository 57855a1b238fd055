//! Constraints on vectors, and the work on shapes that their ops share.

use std::fmt;

use dialect_runtime::prelude::*;

use crate::dlti::DataLayout;

/// A vector that has at least one dimension.
#[constraint(expected = "a vector of rank 1 or more")]
pub fn NdVector(vector: VectorType<'_>) -> bool {
    vector.rank() > 0
}

/// A vector whose sizes are all known at compile time.
#[constraint(expected = "a vector without a scalable dimension")]
pub fn FixedVector(vector: VectorType<'_>) -> bool {
    !vector.is_scalable()
}

/// A vector that says which lanes of an op are active.
#[constraint(expected = "a vector of `i1` of rank 1 or more")]
pub fn Mask(vector: VectorType<'_>) -> bool {
    vector.rank() > 0 && vector.element_type().is::<I1>()
}

/// A vector of one dimension.
pub type Line = AllOf<(VectorType<'static>, Rank<1>)>;

/// A vector of one dimension, which is scalable.
#[constraint(expected = "a scalable vector of rank 1")]
pub fn ScalableLine(vector: VectorType<'_>) -> bool {
    vector.rank() == 1 && vector.is_scalable()
}

/// An alignment in bytes.
#[constraint(expected = "a power of two")]
pub fn Alignment(bytes: i64) -> bool {
    u64::try_from(bytes).is_ok_and(u64::is_power_of_two)
}

/// One dimension of a vector.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Dim {
    pub(super) size: i64,
    pub(super) is_scalable: bool,
}

impl Dim {
    pub(super) const fn fixed(size: i64) -> Self {
        Self { size, is_scalable: false }
    }
}

impl fmt::Display for Dim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_scalable { write!(f, "[{}]", self.size) } else { write!(f, "{}", self.size) }
    }
}

pub(super) fn dims(vector: VectorType<'_>) -> Vec<Dim> {
    let sizes = vector.shape().iter();
    sizes.zip(vector.scalable_dims()).map(|(&size, is_scalable)| Dim { size, is_scalable }).collect()
}

pub(super) fn vector_of<'c>(dims: &[Dim], element: Type<'c>) -> Result<VectorType<'c>> {
    let (sizes, scalable): (Vec<_>, Vec<_>) = dims.iter().map(|dim| (dim.size, dim.is_scalable)).unzip();
    VectorType::with_scalable_dims(element.context(), &sizes, element, &scalable)
}

/// As [`vector_of`], but the element itself if there are no dimensions.
pub(super) fn vector_or_scalar<'c>(dims: &[Dim], element: Type<'c>) -> Result<Type<'c>> {
    if dims.is_empty() { Ok(element) } else { vector_of(dims, element).map(Into::into) }
}

pub(super) fn as_vector(ty: Type<'_>) -> Result<VectorType<'_>> {
    ty.cast::<VectorType>().ok_or_else(|| Error::new(format!("expected a vector, found `{ty}`")))
}

pub(super) fn vector_type(value: Value<'_>) -> Result<VectorType<'_>> {
    as_vector(value.ty())
}

pub(super) fn mask_of<'c>(context: &'c Context, dims: &[Dim]) -> Option<VectorType<'c>> {
    vector_of(dims, I1.into_type(context)).ok()
}

/// The mask with a lane for each element of `value`.
pub(super) fn mask_like(value: Value<'_>) -> Option<VectorType<'_>> {
    mask_of(value.ty().context(), &dims(value.ty().cast::<VectorType>()?))
}

/// The bits of a scalar, or those along a vector's last dimension. An element may have no known size.
pub(super) fn row_bits<'c>(ty: impl Into<Type<'c>>, rules: &DataLayout<'c>) -> Option<i128> {
    let ty = ty.into();
    let (element, length) = match ty.cast::<VectorType>() {
        Some(vector) => (vector.element_type(), vector.shape().last().copied().unwrap_or(1)),
        None => (ty, 1),
    };
    Some(i128::from(rules.of(element)?.bits) * i128::from(length))
}

/// The dimension that an affine expression names, if it does no more than that.
pub(super) fn dim_position(expr: AffineExpr<'_>) -> Option<usize> {
    if let AffineExprKind::Dim(position) = expr.kind() { Some(position) } else { None }
}

/// Checks that `value`, which messages call `name`, has the type `expected`.
pub(super) fn expect_type<'c>(name: &str, value: Value<'c>, expected: impl Into<Type<'c>>) -> Result<()> {
    let (expected, found) = (expected.into(), value.ty());
    ensure!(found == expected, "expected `{expected}` for the {name}, found `{found}`");
    Ok(())
}

/// Checks that there is an index for each dimension of a memref or tensor.
pub(super) fn verify_indices(base: Value<'_>, indices: Values<'_>) -> Result<()> {
    let rank = base.ty().cast::<ShapedType>().and_then(ShapedType::rank).unwrap_or(0);
    ensure!(indices.len() == rank, "expected {rank} indices into `{}`, found {}", base.ty(), indices.len());
    Ok(())
}
