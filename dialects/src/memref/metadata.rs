//! Asking and promising things about a memref, without touching its elements.

use dialect_runtime::prelude::*;

use super::StridedMemRef;
use super::layout::{ranked, view_type};
use crate::common::ShapedDim;

/// The size of one dimension.
///
/// ```mlir
/// %size = memref.dim %matrix, %axis : memref<?x?xf32>
/// ```
#[op(format = "attr-dict $source , $index : type($source)", traits(Pure), interfaces(ShapedDim), fold)]
pub struct DimOp {
    source: Operand<AllOf<(BaseMemRefType, Not<Rank<0>>)>>,
    index: Operand<Index>,
    #[name = "dim"]
    result: Res<Index>,
}

impl<'ir> ShapedDim<'ir> for DimOp<'ir> {
    fn shaped_and_dimension(&self) -> (Value<'ir>, Value<'ir>) {
        (self.source(), self.index())
    }
}

/// The number of dimensions.
///
/// ```mlir
/// %rank = memref.rank %buffer : memref<*xf32>
/// ```
#[op(format = "$memref attr-dict : type($memref)", traits(Pure), fold)]
pub struct RankOp {
    memref: Operand<BaseMemRefType>,
    result: Res<Index>,
}

/// The address from which a memref's offset counts.
///
/// ```mlir
/// %address = memref.extract_aligned_pointer_as_index %buffer : memref<?xf32> -> index
/// ```
#[op(format = "$source : type($source) -> type($aligned_pointer) attr-dict", traits(Pure))]
pub struct ExtractAlignedPointerAsIndexOp {
    source: Operand<BaseMemRefType>,
    #[name = "intptr"]
    aligned_pointer: Res<Index>,
}

/// Takes a memref apart into its buffer, offset, sizes and strides.
///
/// ```mlir
/// %base, %offset, %size, %stride = memref.extract_strided_metadata %buffer
///     : memref<?xf32> -> memref<f32>, index, index, index
/// ```
#[op(
    format = "$source : type($source) -> type(results) attr-dict",
    traits(Pure, SameVariadicResultSize),
    infer
)]
pub struct ExtractStridedMetadataOp {
    source: Operand<StridedMemRef>,
    base_buffer: Res<AllOf<(StridedMemRef, Rank<0>)>>,
    offset: Res<Index>,
    sizes: Vec<Res<Index>>,
    strides: Vec<Res<Index>>,
}

impl<'ir> ExtractStridedMetadataOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        let source = ranked(self.source())?;
        let mut types = vec![view_type(source, &[], None)?.into()];
        types.resize(2 + 2 * source.rank(), Index.into_type(self.context()));
        Ok(types)
    }
}

/// Gives its operand back, with the promise that the buffer is aligned to so many bytes.
///
/// ```mlir
/// %aligned = memref.assume_alignment %buffer, 16 : memref<?xf32>
/// ```
#[op(format = "$memref , $alignment attr-dict : type($memref)", traits(Pure), verify, fold)]
#[same_type(memref, result)]
pub struct AssumeAlignmentOp {
    memref: Operand<MemRefType>,
    alignment: AllOf<(i32, AtLeast<1>)>,
    #[name = "assume_align"]
    result: Res<MemRefType>,
}

impl AssumeAlignmentOp<'_> {
    fn verify(self) -> Result<()> {
        let alignment = self.alignment();
        ensure!(alignment.count_ones() == 1, "expected a power of two for the alignment, found {alignment}");
        Ok(())
    }
}

/// Gives its operands back, with the promise that no two of them overlap.
///
/// ```mlir
/// %x, %y = memref.distinct_objects %a, %b : memref<?xf32>, memref<?xf32>
/// ```
#[op(format = "$operands attr-dict : type($operands)", traits(Pure), infer, verify)]
pub struct DistinctObjectsOp {
    operands: Vec<Operand<MemRefType>>,
    results: Vec<Res<MemRefType>>,
}

impl<'ir> DistinctObjectsOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        Ok(self.operands().types().to_vec())
    }

    fn verify(self) -> Result<()> {
        ensure!(!self.operands().is_empty(), "expected at least one operand");
        Ok(())
    }
}
