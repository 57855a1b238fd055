//! Ops that give the same data another type.

use dialect_runtime::prelude::*;

use super::shape::{Dim, dims, row_bits, vector_type};
use crate::dlti::DataLayout;

/// Repeats a scalar or a vector along new leading dimensions, and along those of size 1.
///
/// ```mlir
/// %rows = vector.broadcast %row : vector<4xf32> to vector<2x4xf32>
/// ```
#[op(format = "$source attr-dict : type($source) `to` type($vector)", traits(Pure), verify, fold)]
#[same_element_type(source, vector)]
pub struct BroadcastOp {
    source: Operand,
    vector: Res<VectorType>,
}

impl BroadcastOp<'_> {
    fn verify(self) -> Result<()> {
        let result = vector_type(self.vector())?;
        if self.source().ty() == result.element_type() {
            return Ok(());
        }
        let source = vector_type(self.source())?;
        let rank = result.rank();
        ensure!(source.rank() <= rank, "expected a source of rank {rank} or less, found `{source}`");
        for (from, to) in dims(source).into_iter().rev().zip(dims(result).into_iter().rev()) {
            ensure!(
                from == to || from == Dim::fixed(1),
                "expected a size of 1 or {to} in the source, found {from}"
            );
        }
        Ok(())
    }
}

/// The same elements, in the same order, in another shape.
///
/// ```mlir
/// %flat = vector.shape_cast %rows : vector<2x4xf32> to vector<8xf32>
/// ```
#[op(format = "$source attr-dict : type($source) `to` type($result)", traits(Pure), verify, fold)]
#[same_element_type(source, result)]
#[same_element_count(source, result)]
pub struct ShapeCastOp {
    source: Operand<VectorType>,
    result: Res<VectorType>,
}

impl ShapeCastOp<'_> {
    fn verify(self) -> Result<()> {
        let count = |value| vector_type(value).map(|vector| vector.scalable_dims().filter(|&is| is).count());
        let (from, to) = (count(self.source())?, count(self.result())?);
        ensure!(from == to, "expected {from} scalable dimension(s) in the result, found {to}");
        Ok(())
    }
}

/// Reads the bits along the last dimension as elements of another type.
///
/// ```mlir
/// %bytes = vector.bitcast %words : vector<2xi32> to vector<8xi8>
/// ```
#[op(name = "bitcast", format = "$source attr-dict : type($source) `to` type($result)", traits(Pure), verify)]
#[same_rank(source, result)]
pub struct BitCastOp {
    source: Operand<VectorType>,
    result: Res<VectorType>,
}

impl BitCastOp<'_> {
    fn verify(self) -> Result<()> {
        let (source, result) = (vector_type(self.source())?, vector_type(self.result())?);
        ensure!(
            source.shape().iter().rev().skip(1).eq(result.shape().iter().rev().skip(1)),
            "expected only the last size to change, found `{source}` and `{result}`"
        );
        let rules = DataLayout::at(self);
        if let Some((from, to)) = row_bits(source, &rules).zip(row_bits(result, &rules)) {
            ensure!(from == to, "expected {from} bits along the result's last dimension, found {to}");
        }
        Ok(())
    }
}

/// Views a memref's trailing dimensions as those of vectors that it holds, or the reverse.
///
/// ```mlir
/// %whole = vector.type_cast %buffer : memref<8xf32> to memref<vector<8xf32>>
/// ```
#[op(format = "$memref attr-dict : type($memref) `to` type($result)", traits(Pure), verify)]
pub struct TypeCastOp {
    memref: Operand<AllOf<(MemRefType, StaticShape)>>,
    result: Res<MemRefType>,
}

impl TypeCastOp<'_> {
    fn verify(self) -> Result<()> {
        let types = [self.memref(), self.result()].map(|value| value.ty().cast::<MemRefType>());
        let [Some(source), Some(result)] = types else { bail!("expected two ranked memrefs") };
        ensure!(is_contiguous(source), "expected a contiguous source without an offset, found `{source}`");
        let is_plain = result.layout().is_none() || result.rank() == 1 && is_contiguous(result);
        ensure!(is_plain, "expected a result without a layout, found `{result}`");
        ensure!(
            source.memory_space() == result.memory_space(),
            "expected one memory space, found `{source}` and `{result}`"
        );
        ensure!(
            scalars(source) == scalars(result),
            "expected the same scalars in the same shape, found `{source}` and `{result}`"
        );
        Ok(())
    }
}

/// Whether its layout, if it has one, puts each element where none would.
fn is_contiguous(memref: MemRefType<'_>) -> bool {
    let plain = || MemRefType::new(memref.context(), memref.shape(), memref.element_type()).ok();
    memref.layout().is_none()
        || memref.strides_and_offset() == plain().and_then(MemRefType::strides_and_offset)
}

/// The shape and the element type that are left when the vectors in a memref are taken apart.
fn scalars(memref: MemRefType<'_>) -> (Vec<i64>, Type<'_>) {
    let element = memref.element_type();
    let inner = element.cast::<VectorType>().map_or(&[][..], VectorType::shape);
    ([memref.shape(), inner].concat(), element.element_or_self())
}
