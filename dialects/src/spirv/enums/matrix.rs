//! The layouts of matrices and packed vectors.

use dialect_runtime::prelude::*;

/// The order of a matrix's elements in memory.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "matrixLayout",
    format = "< $value >",
    attr_class = "SPIRV_MatrixLayoutAttr",
    rename_all = "PascalCase"
)]
pub enum MatrixLayout {
    ColumnMajor,
    RowMajor,
    PackedA,
    PackedB,
}

/// The place of a cooperative matrix in `A * B + C`.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "coop_matrix_use_khr",
    format = "< $value >",
    attr_class = "SPIRV_KHR_CooperativeMatrixUseAttr",
    rename_all = "PascalCase"
)]
pub enum CooperativeMatrixUseKHR {
    MatrixA,
    MatrixB,
    MatrixAcc,
}

/// The order of a cooperative matrix's elements in memory.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "coop_matrix_layout_khr",
    format = "< $value >",
    attr_class = "SPIRV_KHR_CooperativeMatrixLayoutAttr",
    rename_all = "PascalCase"
)]
pub enum CooperativeMatrixLayoutKHR {
    RowMajor,
    ColumnMajor,
}

/// The signedness and saturation of an integer matrix product.
#[bit_enum_attr(
    dialect = "spirv",
    mnemonic = "cooperative_matrix_operands_khr",
    format = "< $value >",
    attr_class = "SPIRV_KHR_CooperativeMatrixOperandsAttr",
    rename_all = "PascalCase"
)]
pub enum CooperativeMatrixOperandsKHR {
    None = 0,
    ASigned = 1,
    BSigned = 2,
    CSigned = 4,
    ResultSigned = 8,
    AccSat = 0x10,
}

/// How an integer holds a vector.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "packed_vector_format",
    format = "< $value >",
    attr_class = "SPIRV_PackedVectorFormatAttr",
    rename_all = "PascalCase"
)]
pub enum PackedVectorFormat {
    PackedVectorFormat4x8Bit,
}
