//! The layouts of matrices and packed vectors.

use dialect_runtime::prelude::*;

/// The order of a matrix's elements in memory.
#[enum_attr(
    dialect = "spirv",
    mnemonic = "matrixLayout",
    format = "< $value >",
    rename_all = "PascalCase",
    attr_class = "SPIRV_MatrixLayoutAttr",
    int_class = ""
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
    rename_all = "PascalCase",
    attr_class = "SPIRV_KHR_CooperativeMatrixUseAttr",
    int_class = ""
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
    rename_all = "PascalCase",
    attr_class = "SPIRV_KHR_CooperativeMatrixLayoutAttr",
    int_class = ""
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
    rename_all = "PascalCase",
    attr_class = "SPIRV_KHR_CooperativeMatrixOperandsAttr",
    int_class = ""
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
    rename_all = "PascalCase",
    attr_class = "SPIRV_PackedVectorFormatAttr",
    int_class = ""
)]
pub enum PackedVectorFormat {
    PackedVectorFormat4x8Bit,
}
