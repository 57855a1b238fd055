//! Handles through which a device's sparse library sees matrices and dense tensors.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::asynchrony::async_ops;
use super::{Async, AsyncOp};
use crate::common::some_types;

/// A dense vector or matrix, as the library sees it.
#[ty(dialect = "gpu", mnemonic = "sparse.dntensor_handle")]
pub struct DnTensorHandle;

/// A sparse matrix, as the library sees it.
#[ty(dialect = "gpu", mnemonic = "sparse.spmat_handle")]
pub struct SpMatHandle;

/// Makes a handle for a buffer of dense elements.
///
/// ```mlir
/// %dense, %done = gpu.create_dn_tensor async [%ready] %values, %length : index into memref<?xf32>
/// ```
#[op(
    format = "$ordering $memref , $dims attr-dict : custom<some_types>(type($dims)) `into` type($memref)",
    interfaces(AsyncOp),
    rename_all = "camelCase"
)]
pub struct CreateDnTensorOp {
    dn_tensor: Res<DnTensorHandle>,
    ordering: Clause<Async>,
    memref: Operand<MemRefType>,
    dims: Vec<Operand<Index>>,
}

/// Releases the handle of a dense tensor.
///
/// ```mlir
/// %done = gpu.destroy_dn_tensor async [%ready] %dense
/// ```
#[op(format = "$ordering $dn_tensor attr-dict", interfaces(AsyncOp), rename_all = "camelCase")]
pub struct DestroyDnTensorOp {
    ordering: Clause<Async>,
    dn_tensor: Operand<DnTensorHandle>,
}

/// The size of a sparse matrix.
#[clause(format = "$rows , $cols , $nnz")]
pub struct SparseSize {
    rows: Operand<Index>,
    cols: Operand<Index>,
    /// How many entries are stored.
    nnz: Operand<Index>,
}

family! {
    /// ```mlir
    /// %matrix, %done = gpu.{name} async [%ready] %rows, %columns, %count, %major, %minor, %values
    ///     : memref<?xindex>, memref<?xindex>, memref<?xf32>
    /// ```
    #[op(
        format = [
            "$ordering $size , $major , $minor , $values",
            "attr-dict : type($major) , type($minor) , type($values)",
        ],
        interfaces(AsyncOp)
    )]
    pub struct SparseFormat<MAJOR, MINOR> {
        spmat: Res<SpMatHandle>,
        ordering: Clause<Async>,
        size: Clause<SparseSize>,
        #[name = MAJOR]
        major: Operand<MemRefType>,
        #[name = MINOR]
        minor: Operand<MemRefType>,
        values: Operand<MemRefType>,
    }

    async_ops!(SparseFormat);

    /// Makes a sparse matrix from the row and the column of each entry.
    CreateCooOp<"rowIdxs", "colIdxs">;
    /// Makes a sparse matrix from the position at which each row starts, and the column of each entry.
    CreateCsrOp<"rowPos", "colIdxs">;
    /// Makes a sparse matrix from the position at which each column starts, and the row of each entry.
    CreateCscOp<"colPos", "rowIdxs">;
}

/// Makes a sparse matrix from one buffer that holds the row and the column of each entry in turn.
///
/// ```mlir
/// %matrix, %done = gpu.create_coo_aos async [%ready] %rows, %columns, %count, %places, %values
///     : memref<?xindex>, memref<?xf32>
/// ```
#[op(
    format = "$ordering $size , $idxs , $values attr-dict : type($idxs) , type($values)",
    interfaces(AsyncOp)
)]
pub struct CreateCooAosOp {
    spmat: Res<SpMatHandle>,
    ordering: Clause<Async>,
    size: Clause<SparseSize>,
    idxs: Operand<MemRefType>,
    values: Operand<MemRefType>,
}

/// As [`CreateCsrOp`], but each entry is a dense block.
///
/// ```mlir
/// %matrix, %done = gpu.create_bsr async [%ready] %rows, %columns, %count, %height, %width,
///     %starts, %places, %values : memref<?xindex>, memref<?xindex>, memref<?xf32>
/// ```
#[op(
    format = [
        "$ordering $brows , $bcols , $bnnz , $r_block_size , $c_block_size ,",
        "$b_row_pos , $b_col_idxs , $values attr-dict : type($b_row_pos) , type($b_col_idxs) , type($values)",
    ],
    interfaces(AsyncOp),
    rename_all = "camelCase"
)]
pub struct CreateBsrOp {
    spmat: Res<SpMatHandle>,
    ordering: Clause<Async>,
    brows: Operand<Index>,
    bcols: Operand<Index>,
    bnnz: Operand<Index>,
    r_block_size: Operand<Index>,
    c_block_size: Operand<Index>,
    b_row_pos: Operand<MemRefType>,
    b_col_idxs: Operand<MemRefType>,
    values: Operand<MemRefType>,
}

/// What is done to a dense matrix so that two of every four elements are zero.
#[enum_attr(
    dialect = "gpu",
    mnemonic = "prune_2to4_spmat_flag",
    rename_all = "SCREAMING_SNAKE_CASE",
    class = "Prune2To4SpMatFlag",
    attr_class = "GPU_Prune2To4SpMatFlagAttr",
    int_class = "GPU_Prune2To4SpMatFlag"
)]
pub enum PruneFlag {
    /// Nothing: it has that form already.
    None,
    /// Elements are set to zero.
    PruneOnly,
    /// Elements are set to zero, and the outcome is checked.
    PruneAndCheck,
}

/// Makes a sparse matrix from a dense one in which two of every four elements are zero.
///
/// ```mlir
/// %matrix, %done = gpu.create_2to4_spmat async [%ready] {PRUNE_ONLY} %rows, %columns, %dense : memref<?xf16>
/// ```
#[op(
    name = "create_2to4_spmat",
    format = "$ordering `{` $prune_flag `}` $rows , $cols , $memref attr-dict : type($memref)",
    interfaces(AsyncOp),
    rename_all = "camelCase"
)]
pub struct Create2To4SpMatOp {
    sp_mat: Res<SpMatHandle>,
    ordering: Clause<Async>,
    rows: Operand<Index>,
    cols: Operand<Index>,
    #[default(PruneFlag::PruneAndCheck)]
    prune_flag: PruneFlag,
    memref: Operand<MemRefType>,
}

/// Releases the handle of a sparse matrix.
///
/// ```mlir
/// %done = gpu.destroy_sp_mat async [%ready] %matrix
/// ```
#[op(format = "$ordering $spmat attr-dict", interfaces(AsyncOp))]
pub struct DestroySpMatOp {
    ordering: Clause<Async>,
    spmat: Operand<SpMatHandle>,
}

/// The number of rows, columns and stored entries of a sparse matrix.
///
/// ```mlir
/// %rows, %columns, %count, %done = gpu.spmat_get_size async [%ready] %matrix
/// ```
#[op(format = "$ordering $spmat attr-dict", interfaces(AsyncOp))]
pub struct SpmatGetSizeOp {
    rows: Res<Index>,
    cols: Res<Index>,
    nnz: Res<Index>,
    ordering: Clause<Async>,
    spmat: Operand<SpMatHandle>,
}

/// Gives other buffers to a matrix that [`CreateCsrOp`] made.
///
/// ```mlir
/// %done = gpu.set_csr_pointers async [%ready] %matrix, %starts, %places, %values
///     : memref<?xindex>, memref<?xindex>, memref<?xf32>
/// ```
#[op(
    format = [
        "$ordering $spmat , $positions , $coordinates , $values",
        "attr-dict : type($positions) , type($coordinates) , type($values)",
    ],
    interfaces(AsyncOp)
)]
pub struct SetCsrPointersOp {
    ordering: Clause<Async>,
    spmat: Operand<SpMatHandle>,
    positions: Operand<MemRefType>,
    coordinates: Operand<MemRefType>,
    values: Operand<MemRefType>,
}

async_ops!(CreateDnTensorOp, DestroyDnTensorOp, CreateCooAosOp, CreateBsrOp, Create2To4SpMatOp);
async_ops!(DestroySpMatOp, SpmatGetSizeOp, SetCsrPointersOp);
