//! Reading and writing the elements of a buffer.

use dialect_runtime::prelude::*;

use super::Alignment;
use super::layout::{element_type, verify_indices};
use crate::common::no_attributes;
use crate::common::prefetch::{access_kind, cache_kind};

/// Reads one element.
///
/// ```mlir
/// %x = memref.load %matrix[%i, %j] : memref<?x?xf32>
/// ```
#[op(format = "$memref `[` $indices `]` attr-dict : type($memref)", traits(Reads), verify)]
#[derived_type(result = element_type(memref))]
pub struct LoadOp {
    memref: Operand<MemRefType>,
    indices: Vec<Operand<Index>>,
    #[default(false)]
    nontemporal: Option<bool>,
    alignment: Option<Alignment>,
    result: Res,
}

impl LoadOp<'_> {
    fn verify(self) -> Result<()> {
        verify_indices(self.memref(), self.indices())
    }
}

/// Writes one element.
///
/// ```mlir
/// memref.store %x, %matrix[%i, %j] : memref<?x?xf32>
/// ```
#[op(format = "$value , $memref `[` $indices `]` attr-dict : type($memref)", traits(Writes), verify)]
#[derived_type(value = element_type(memref))]
pub struct StoreOp {
    value: Operand,
    memref: Operand<MemRefType>,
    indices: Vec<Operand<Index>>,
    #[default(false)]
    nontemporal: Option<bool>,
    alignment: Option<Alignment>,
}

impl StoreOp<'_> {
    fn verify(self) -> Result<()> {
        verify_indices(self.memref(), self.indices())
    }
}

/// Copies every element of one buffer to another, whose layout may differ.
///
/// ```mlir
/// memref.copy %from, %to : memref<?xf32> to memref<?xf32>
/// ```
#[op(format = "$source , $target attr-dict : type($source) `to` type($target)", traits(Reads, Writes))]
#[same_element_type(source, target)]
#[same_shape(source, target)]
pub struct CopyOp {
    source: Operand<BaseMemRefType>,
    target: Operand<BaseMemRefType>,
}

/// Asks for an element to be brought into a cache.
///
/// ```mlir
/// memref.prefetch %buffer[%i], read, locality<3>, data : memref<?xf32>
/// ```
#[op(
    format = [
        "$memref `[` $indices `]` , custom<access_kind>($is_write) `` , `locality` `<` $locality_hint `>` ,",
        "custom<cache_kind>($is_data_cache) `` custom<no_attributes>(attr-dict) : type($memref)",
    ],
    traits(Writes),
    verify
)]
pub struct PrefetchOp {
    memref: Operand<MemRefType>,
    indices: Vec<Operand<Index>>,
    #[name = "isWrite"]
    is_write: bool,
    /// From 0, for an element that is used once, to 3.
    #[name = "localityHint"]
    locality_hint: AllOf<(i32, AtLeast<0>, AtMost<3>)>,
    #[name = "isDataCache"]
    is_data_cache: bool,
}

impl PrefetchOp<'_> {
    fn verify(self) -> Result<()> {
        verify_indices(self.memref(), self.indices())
    }
}
