//! The operands and options of matrix instructions.

use dialect_runtime::prelude::*;

/// The element type of a matrix, as PTX names it.
#[enum_attr(dialect = "nvvm", mnemonic = "mma_type", format = "< $value >")]
pub enum MMATypes {
    F16 = 0,
    F32 = 1,
    Tf32 = 2,
    Bf16 = 9,
    S8 = 4,
    U8 = 3,
    S32 = 5,
    S4 = 8,
    U4 = 7,
    B1 = 6,
    F64 = 10,
    E4m3 = 11,
    E5m2 = 12,
    E3m2 = 13,
    E2m3 = 14,
    E2m1 = 15,
}

/// Whether a matrix is stored by rows or by columns.
#[enum_attr(dialect = "nvvm", mnemonic = "mma_layout", format = "< $value >")]
pub enum MMALayout {
    Row,
    Col,
}

/// Which matrix of `A * B + C` a fragment belongs to.
#[enum_attr(dialect = "nvvm", mnemonic = "mma_frag", format = "< $value >")]
pub enum MMAFrag {
    A,
    B,
    C,
}

/// What stands for multiplication in a product of one-bit matrices.
#[enum_attr(dialect = "nvvm", mnemonic = "mma_b1op", format = "< $value >")]
pub enum MMAB1Op {
    None,
    XorPopc,
    AndPopc,
}

/// Whether an integer accumulator clamps or wraps.
#[enum_attr(dialect = "nvvm", mnemonic = "mma_int_overflow", format = "< $value >")]
pub enum MMAIntOverflow {
    Satfinite = 1,
    Wrapped = 0,
}

/// The family of narrow float types that a sparse product mixes.
#[enum_attr(dialect = "nvvm", mnemonic = "mma_kind", format = "< $value >")]
pub enum MMAKind {
    F8f6f4,
}

/// The element type and packing of a matrix in shared memory.
#[enum_attr(dialect = "nvvm", mnemonic = "ld_st_matrix_elt_type", format = "< $value >")]
pub enum LdStMatrixEltType {
    #[symbol = "B16"]
    B16,
    #[symbol = "B8"]
    B8,
    #[name = "b8x16.b6x16_p32"]
    #[symbol = "B8X16_B6X16_P32"]
    B8x16B6x16P32,
    #[name = "b8x16.b4x16_p64"]
    #[symbol = "B8X16_B4X16_P64"]
    B8x16B4x16P64,
}

/// The family of element types in a block-scaled product.
#[enum_attr(dialect = "nvvm", mnemonic = "block_scale_kind", format = "< $value >")]
pub enum MMABlockScaleKind {
    #[symbol = "MXF8F6F4"]
    Mxf8f6f4,
    #[symbol = "MXF4"]
    Mxf4,
    #[symbol = "MXF4NVF4"]
    Mxf4nvf4,
}

/// How many scale factors a row of A or a column of B has.
#[enum_attr(dialect = "nvvm", mnemonic = "scale_vec_size", format = "< $value >")]
pub enum ScaleVecSize {
    #[symbol = "X1"]
    X1,
    #[symbol = "X2"]
    X2,
    #[symbol = "X4"]
    X4,
}

/// The float format of scale factors.
#[enum_attr(dialect = "nvvm", mnemonic = "block_scale_format", format = "< $value >")]
pub enum BlockScaleFormat {
    #[symbol = "UE8M0"]
    Ue8m0,
    #[symbol = "UE4M3"]
    Ue4m3,
}

/// The element type of a matrix in a warpgroup's product.
#[enum_attr(dialect = "nvvm", mnemonic = "wgmma_type", format = "< $value >")]
pub enum WGMMATypes {
    F16,
    Tf32,
    U8,
    S8,
    B1,
    Bf16,
    E4m3,
    E5m2,
    F32,
    S32,
}

/// Whether an input of a warpgroup's product is negated.
#[enum_attr(dialect = "nvvm", mnemonic = "wgmma_scale_in", format = "< $value >")]
pub enum WGMMAScaleIn {
    One = 1,
    Neg,
}

/// Whether a warpgroup's product replaces the accumulator or is added to it.
#[enum_attr(dialect = "nvvm", mnemonic = "wgmma_scale_out", format = "< $value >")]
pub enum WGMMAScaleOut {
    Zero,
    One,
}
