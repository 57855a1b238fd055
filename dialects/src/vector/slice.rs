//! Ops on a box of elements inside a vector.

use dialect_runtime::prelude::*;

use super::shape::{Dim, Line, NdVector, ScalableLine, dims, expect_type, vector_of, vector_type};

/// The box that has `sizes` and starts at `offsets`. Dimensions that they leave out are taken whole.
///
/// ```mlir
/// %middle = vector.extract_strided_slice %v {offsets = [2], sizes = [4], strides = [1]}
///     : vector<8xf32> to vector<4xf32>
/// ```
#[op(format = "$source attr-dict : type($source) `to` type($result)", traits(Pure), verify)]
pub struct ExtractStridedSliceOp {
    source: Operand<NdVector>,
    offsets: Vec<i64>,
    sizes: Vec<i64>,
    strides: Vec<i64>,
    result: Res<NdVector>,
}

impl ExtractStridedSliceOp<'_> {
    fn verify(self) -> Result<()> {
        let source = vector_type(self.source())?;
        let (count, rank, sizes) = (self.offsets().len(), source.rank(), self.sizes());
        ensure!(count <= rank, "expected at most {rank} offsets into `{source}`, found {count}");
        ensure!(sizes.len() == count, "expected {count} sizes, found {}", sizes.len());
        verify_strides(self.strides(), count)?;
        let mut dims = dims(source);
        for ((dim, offset), size) in dims.iter_mut().zip(self.offsets()).zip(sizes) {
            let part = Dim { size, ..*dim };
            verify_part(*dim, offset, part)?;
            *dim = part;
        }
        expect_type("result", self.result(), vector_of(&dims, source.element_type())?)
    }
}

/// A copy of `dest` with a smaller vector put at `offsets`, along the trailing dimensions.
///
/// ```mlir
/// %new = vector.insert_strided_slice %middle, %v {offsets = [2], strides = [1]}
///     : vector<4xf32> into vector<8xf32>
/// ```
#[op(
    format = "$value_to_store , $dest attr-dict : type($value_to_store) `into` type($dest)",
    traits(Pure),
    verify
)]
#[same_element_type(value_to_store, result)]
#[same_type(dest, result)]
pub struct InsertStridedSliceOp {
    #[name = "valueToStore"]
    value_to_store: Operand<NdVector>,
    dest: Operand<NdVector>,
    offsets: Vec<i64>,
    strides: Vec<i64>,
    result: Res<NdVector>,
}

impl InsertStridedSliceOp<'_> {
    fn verify(self) -> Result<()> {
        let (stored, dest) = (vector_type(self.value_to_store())?, vector_type(self.dest())?);
        let (count, rank) = (self.offsets().len(), dest.rank());
        ensure!(count == rank, "expected {rank} offsets into `{dest}`, found {count}");
        ensure!(
            stored.rank() <= rank,
            "expected a vector of rank {rank} or less to insert, found `{stored}`"
        );
        verify_strides(self.strides(), stored.rank())?;
        let mut parts = dims(stored);
        for (dim, offset) in dims(dest).into_iter().zip(self.offsets()).rev() {
            match parts.pop() {
                Some(part) => verify_part(dim, offset, part)?,
                None => verify_offset(dim, offset)?,
            }
        }
        Ok(())
    }
}

fn verify_strides(strides: List<'_, i64>, count: usize) -> Result<()> {
    ensure!(strides.len() == count, "expected {count} strides, found {}", strides.len());
    ensure!(strides.iter().all(|stride| stride == 1), "expected strides of 1, found {strides:?}");
    Ok(())
}

fn verify_offset(whole: Dim, offset: i64) -> Result<()> {
    ensure!(
        (0..whole.size).contains(&offset),
        "expected an offset inside a dimension of size {whole}, found {offset}"
    );
    Ok(())
}

/// Checks that `part` fits into `whole` from `offset` on. A scalable dimension cannot be cut.
fn verify_part(whole: Dim, offset: i64, part: Dim) -> Result<()> {
    verify_offset(whole, offset)?;
    let room = whole.size - offset;
    ensure!(
        (1..=room).contains(&part.size),
        "expected a size from 1 to {room} at offset {offset}, found {part}"
    );
    ensure!(
        part == whole || !(whole.is_scalable || part.is_scalable),
        "expected a scalable dimension to be taken whole, found {part} of {whole}"
    );
    Ok(())
}

/// The run of elements that starts at `pos` in a scalable vector.
///
/// ```mlir
/// %part = vector.scalable.extract %v[0] : vector<4xf32> from vector<[8]xf32>
/// ```
#[op(
    name = "scalable.extract",
    format = "$source [ $pos ] attr-dict : type($result) `from` type($source)",
    traits(Pure),
    verify
)]
#[same_element_type(source, result)]
pub struct ScalableExtractOp {
    source: Operand<ScalableLine>,
    pos: u64,
    result: Res<Line>,
}

impl ScalableExtractOp<'_> {
    fn verify(self) -> Result<()> {
        verify_aligned(self.pos(), self.result())
    }
}

/// A copy of a scalable vector with a run of elements put at `pos`.
///
/// ```mlir
/// %new = vector.scalable.insert %part, %v[0] : vector<4xf32> into vector<[8]xf32>
/// ```
#[op(
    name = "scalable.insert",
    format = "$value_to_store , $dest [ $pos ] attr-dict : type($value_to_store) `into` type($dest)",
    traits(Pure),
    verify
)]
#[same_element_type(value_to_store, dest)]
#[same_type(dest, result)]
pub struct ScalableInsertOp {
    #[name = "valueToStore"]
    value_to_store: Operand<Line>,
    dest: Operand<ScalableLine>,
    pos: u64,
    result: Res<ScalableLine>,
}

impl ScalableInsertOp<'_> {
    fn verify(self) -> Result<()> {
        verify_aligned(self.pos(), self.value_to_store())
    }
}

fn verify_aligned(position: u64, run: Value<'_>) -> Result<()> {
    let length = vector_type(run)?.element_count().map_or(1, i64::unsigned_abs);
    ensure!(
        position.is_multiple_of(length),
        "expected a position that is a multiple of {length}, found {position}"
    );
    Ok(())
}
