//! Ops that make a vector of elements or take elements out of one.

use dialect_runtime::mixed::{MixedList, index_list};
use dialect_runtime::prelude::*;

use super::shape::{FixedVector, dims, expect_type, vector_or_scalar, vector_type};
use crate::common::element_types;

/// The index that gives a poisoned value.
pub(super) const POISON_INDEX: i64 = -1;

/// The element or the smaller vector at a position.
///
/// ```mlir
/// %x = vector.extract %rows[1, %j] : f32 from vector<2x4xf32>
/// ```
#[op(
    format = [
        "$source `` custom<index_list>($dynamic_position, $static_position) attr-dict",
        ": type($result) `from` type($source)",
    ],
    traits(Pure),
    verify, fold
)]
#[same_element_type(source, result)]
pub struct ExtractOp {
    source: Operand<VectorType>,
    #[mixed(static_position)]
    dynamic_position: Vec<Operand<Index>>,
    static_position: DenseArray<i64>,
    result: Res,
}

impl ExtractOp<'_> {
    fn verify(self) -> Result<()> {
        let part = part_at(vector_type(self.source())?, self.mixed_dynamic_position())?;
        let result = self.result().ty();
        // A scalar and a vector of that one scalar stand for each other.
        let wraps = |outer: Type<'_>, inner: Type<'_>| {
            outer.cast::<VectorType>().is_some_and(|outer| outer.shape() == [1]) && !inner.is::<ShapedType>()
        };
        if wraps(part, result) || wraps(result, part) {
            return Ok(());
        }
        expect_type("result", self.result(), part)
    }
}

/// A copy of `dest` with an element or a smaller vector put at a position.
///
/// ```mlir
/// %new = vector.insert %row, %rows[1] : vector<4xf32> into vector<2x4xf32>
/// ```
#[op(
    format = [
        "$value_to_store , $dest custom<index_list>($dynamic_position, $static_position) attr-dict",
        ": type($value_to_store) `into` type($dest)",
    ],
    traits(Pure),
    verify, fold
)]
#[same_element_type(value_to_store, result)]
#[same_type(dest, result)]
pub struct InsertOp {
    #[name = "valueToStore"]
    value_to_store: Operand,
    dest: Operand<VectorType>,
    #[mixed(static_position)]
    dynamic_position: Vec<Operand<Index>>,
    static_position: DenseArray<i64>,
    result: Res<VectorType>,
}

impl InsertOp<'_> {
    fn verify(self) -> Result<()> {
        let part = part_at(vector_type(self.dest())?, self.mixed_dynamic_position())?;
        let (stored, rank) =
            (self.value_to_store().ty(), |ty: Type<'_>| ty.cast::<VectorType>().map(VectorType::rank));
        ensure!(rank(stored) == rank(part), "expected `{part}` to insert at this position, found `{stored}`");
        Ok(())
    }
}

/// Checks a position in `vector`, and gives the type of what lies there.
fn part_at<'c>(vector: VectorType<'c>, position: MixedList<'c>) -> Result<Type<'c>> {
    position.verify("indices", position.len())?;
    let dims = dims(vector);
    let Some(rest) = dims.get(position.len()..) else {
        bail!("expected at most {} indices into `{vector}`, found {}", dims.len(), position.len());
    };
    for (&index, &size) in position.numbers().iter().zip(vector.shape()) {
        let fits = index == DYNAMIC || (POISON_INDEX..size).contains(&index);
        ensure!(fits, "expected an index below {size}, or -1 for poison, found {index}");
    }
    vector_or_scalar(rest, vector.element_type())
}

/// A vector of the operands, in row-major order.
///
/// ```mlir
/// %pair = vector.from_elements %x, %y : vector<2xf32>
/// ```
#[op(format = "$elements attr-dict : type($dest)", traits(Pure))]
#[derived_type(elements = element_types(dest))]
pub struct FromElementsOp {
    elements: Vec<Operand>,
    dest: Res<FixedVector>,
}

/// Each element of a vector, in row-major order.
///
/// ```mlir
/// %x, %y = vector.to_elements %pair : vector<2xf32>
/// ```
#[op(format = "$source attr-dict : type($source)", traits(Pure))]
#[derived_type(elements = element_types(source))]
pub struct ToElementsOp {
    source: Operand<VectorType>,
    elements: Vec<Res>,
}

/// The indices 0, 1, 2 and so on, as many as the vector holds.
///
/// ```mlir
/// %lanes = vector.step : vector<8xindex>
/// ```
#[op(format = "attr-dict : type($result)", traits(Pure))]
pub struct StepOp {
    result: Res<AllOf<(VectorOf<Index>, Rank<1>)>>,
}

/// The factor by which the hardware multiplies the size of a scalable dimension.
///
/// ```mlir
/// %scale = vector.vscale
/// ```
#[op(name = "vscale", format = "attr-dict", traits(Pure), names)]
pub struct VectorScaleOp {
    res: Res<Index>,
}

impl<'ir> VectorScaleOp<'ir> {
    fn names(self, names: &mut Names<'ir>) {
        names.value(self.res(), "vscale");
    }
}
