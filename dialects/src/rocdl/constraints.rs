//! The types that the intrinsics take.

use dialect_runtime::prelude::*;

use crate::llvm::{AliasScopeAttr, PointerIn, StructType, TBAATagAttr};

/// A pointer to any memory.
pub type FlatPointer = PointerIn<0>;
/// A pointer to the device's main memory.
pub type GlobalPointer = PointerIn<1>;
/// A pointer to the LDS, the memory that a workgroup shares.
pub type LdsPointer = PointerIn<3>;
/// A buffer resource: an address with its bounds and layout.
pub type ResourcePointer = PointerIn<8>;

fn vector<'c>(context: &'c Context, length: u8, element: impl IntoType<'c>) -> VectorType<'c> {
    VectorType::new(context, &[length.into()], element).expect("a vector can hold these numbers")
}

/// `vector<Nxi16>`.
#[constraint]
pub fn I16s<const N: u8>(context: &Context) -> VectorType<'_> {
    vector(context, N, I16)
}

/// `vector<Nxi32>`.
#[constraint]
pub fn I32s<const N: u8>(context: &Context) -> VectorType<'_> {
    vector(context, N, I32)
}

/// `vector<Nxf16>`.
#[constraint]
pub fn F16s<const N: u8>(context: &Context) -> VectorType<'_> {
    vector(context, N, F16)
}

/// `vector<Nxbf16>`.
#[constraint]
pub fn BF16s<const N: u8>(context: &Context) -> VectorType<'_> {
    vector(context, N, BF16)
}

/// `vector<Nxf32>`.
#[constraint]
pub fn F32s<const N: u8>(context: &Context) -> VectorType<'_> {
    vector(context, N, F32)
}

/// The two registers that a swap gives.
#[constraint(expected = "a struct that starts with two `i32`")]
pub fn RegisterPair(pair: StructType<'_>) -> bool {
    pair.members().len() >= 2 && pair.members().iter().take(2).all(Type::is::<I32>)
}

/// What an access to memory is known not to overlap.
#[clause]
pub struct AliasInfo {
    alias_scopes: Option<ArrayOf<AliasScopeAttr>>,
    noalias_scopes: Option<ArrayOf<AliasScopeAttr>>,
    tbaa: Option<ArrayOf<TBAATagAttr>>,
}
