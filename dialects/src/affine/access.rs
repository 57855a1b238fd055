//! Reading and writing a buffer at the results of a map.

use dialect_runtime::interfaces::ValueEffects;
use dialect_runtime::prelude::*;

use super::inputs::{verify_count, verify_roles};
use super::syntax::subscripts;
use crate::common::prefetch::{access_kind, cache_kind};

/// A place in a memref: `%buffer[%i + 1, symbol(%n)]`.
///
/// `op.cast::<Clause<Access>>()` gives that of any load, store or prefetch.
#[clause(format = "$memref `` custom<subscripts>($map, $indices)", verify)]
pub struct Access {
    memref: Operand<MemRefType>,
    /// The dimensions of the map, then its symbols.
    indices: Vec<Operand<Index>>,
    /// Gives an index for each dimension of the memref.
    map: AffineMap,
}

impl Access<'_> {
    fn verify(self) -> Result<()> {
        let (map, ty) = (self.map(), self.memref().ty());
        let (rank, found) = (ty.cast::<MemRefType>().map_or(0, MemRefType::rank), map.results().len());
        ensure!(rank == found, "expected {rank} subscript(s) for `{ty}`, found {found}");
        verify_count(map, self.indices())?;
        // MLIR lets a prefetch, which is only a hint, take a dimension for a symbol.
        let dim_count = if self.is::<PrefetchOp>() { map.input_count() } else { map.dim_count() };
        verify_roles(*self, self.indices(), dim_count)
    }
}

/// Reads one element.
///
/// ```mlir
/// %x = affine.load %matrix[%i + 1, symbol(%n) - %j] : memref<?x?xf32>
/// ```
#[op(format = "$access attr-dict : type($access.memref)", traits(Reads), interfaces(ValueEffects), fold)]
#[derived_type(result = element_type(access.memref))]
pub struct LoadOp {
    access: Clause<Access>,
    result: Res,
}

impl<'ir> LoadOp<'ir> {
    /// Builds the load of `memref[indices]`. For other subscripts, give a `map` to [`build`](Self::build).
    #[track_caller]
    pub fn of(at: InsertPoint<'ir>, memref: Value<'ir>, indices: impl IntoValues<'ir>) -> Self {
        let (map, indices) = identity(at, indices);
        Self::build(at).memref(memref).map(map).indices(indices).finish()
    }
}

/// Writes one element.
///
/// ```mlir
/// affine.store %x, %matrix[%i floordiv 4, %i mod 4] : memref<?x4xf32>
/// ```
#[op(format = "$value , $access attr-dict : type($access.memref)", traits(Writes), interfaces(ValueEffects))]
#[derived_type(value = element_type(access.memref))]
pub struct StoreOp {
    value: Operand,
    access: Clause<Access>,
}

impl<'ir> StoreOp<'ir> {
    /// Builds the store to `memref[indices]`. For other subscripts, give a `map` to [`build`](Self::build).
    #[track_caller]
    pub fn of(
        at: InsertPoint<'ir>,
        value: Value<'ir>,
        memref: Value<'ir>,
        indices: impl IntoValues<'ir>,
    ) -> Self {
        let (map, indices) = identity(at, indices);
        Self::build(at).value(value).memref(memref).map(map).indices(indices).finish()
    }
}

/// Reads the block of elements that starts at a place and has the shape of a vector.
///
/// ```mlir
/// %lanes = affine.vector_load %matrix[%i, %j * 8] : memref<?x64xf32>, vector<8xf32>
/// ```
#[op(
    format = "$access attr-dict : type($access.memref) , type($result)",
    traits(Reads),
    interfaces(ValueEffects)
)]
#[same_element_type(access.memref, result)]
pub struct VectorLoadOp {
    access: Clause<Access>,
    result: Res<AllOf<(VectorType, Not<Rank<0>>)>>,
}

/// Writes a vector to the block of elements that starts at a place.
///
/// ```mlir
/// affine.vector_store %lanes, %matrix[%i, %j * 8] : memref<?x64xf32>, vector<8xf32>
/// ```
#[op(
    format = "$value , $access attr-dict : type($access.memref) , type($value)",
    traits(Writes),
    interfaces(ValueEffects)
)]
#[same_element_type(access.memref, value)]
pub struct VectorStoreOp {
    value: Operand<AllOf<(VectorType, Not<Rank<0>>)>>,
    access: Clause<Access>,
}

/// Asks for an element to be brought into a cache.
///
/// ```mlir
/// affine.prefetch %matrix[%i + 8, %j], read, locality<3>, data : memref<?x64xf32>
/// ```
#[op(
    format = [
        "$access `` , custom<access_kind>($is_write) `` , `locality` `<` $locality_hint `>` ,",
        "custom<cache_kind>($is_data_cache) attr-dict : type($access.memref)",
    ],
    traits(Writes),
    rename_all = "camelCase"
)]
pub struct PrefetchOp {
    access: Clause<Access>,
    is_write: bool,
    /// From 0, for an element that is used once, to 3.
    locality_hint: AllOf<(i32, AtLeast<0>, AtMost<3>)>,
    is_data_cache: bool,
}

fn identity<'ir>(at: InsertPoint<'ir>, indices: impl IntoValues<'ir>) -> (AffineMap<'ir>, Vec<Value<'ir>>) {
    let indices: Vec<_> = indices.into_values().collect();
    (AffineMap::identity(at.context(), indices.len()), indices)
}

fn element_type(memref: Type<'_>) -> Option<Type<'_>> {
    memref.cast::<MemRefType>().map(MemRefType::element_type)
}
