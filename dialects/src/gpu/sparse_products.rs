//! Products that a device's sparse library computes.
//!
//! Each kind has a clause with its operands. One op asks how much scratch memory it needs,
//! and another runs it.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::asynchrony::async_ops;
use super::{Async, AsyncOp, DnTensorHandle, SpMatHandle};
use crate::common::some_types;

/// How a factor is read.
#[enum_attr(
    dialect = "gpu",
    mnemonic = "mat_transpose_mode",
    rename_all = "SCREAMING_SNAKE_CASE",
    attr_class = "GPU_TransposeModeAttr",
    int_class = "GPU_TransposeMode"
)]
pub enum TransposeMode {
    /// As it is.
    NonTranspose,
    /// With rows and columns swapped.
    Transpose,
    /// With rows and columns swapped, and each complex element conjugated.
    ConjugateTranspose,
}

/// The operands of `y = A * x`, where only `A` is sparse.
#[clause(format = "$spmat_a (`{` $mode_a^ `}`)? , $dn_x , $dn_y", rename_all = "camelCase")]
pub struct SpmvOperands {
    #[default(TransposeMode::NonTranspose)]
    mode_a: TransposeMode,
    spmat_a: Operand<SpMatHandle>,
    dn_x: Operand<DnTensorHandle>,
    dn_y: Operand<DnTensorHandle>,
}

family! {
    #[clause(format = "$a (`{` $mode_a^ `}`)? , $b (`{` $mode_b^ `}`)? , $c", rename_all = "camelCase")]
    pub struct MatrixProduct<A_NAME, A, B_NAME, B, C_NAME, C> {
        #[default(TransposeMode::NonTranspose)]
        mode_a: TransposeMode,
        #[default(TransposeMode::NonTranspose)]
        mode_b: TransposeMode,
        #[name = A_NAME]
        a: Operand<A>,
        #[name = B_NAME]
        b: Operand<B>,
        #[name = C_NAME]
        c: Operand<C>,
    }

    /// The operands of `C = A * B`, where only `A` is sparse.
    SpmmOperands<"spmatA", SpMatHandle, "dnmatB", DnTensorHandle, "dnmatC", DnTensorHandle>;
    /// The operands of `C = A * B`, which is computed only where the sparse `C` has entries.
    SddmmOperands<"dnmatA", DnTensorHandle, "dnmatB", DnTensorHandle, "spmatC", SpMatHandle>;
    /// The operands of `C = A * B`, where all are sparse.
    SpgemmOperands<"spmatA", SpMatHandle, "spmatB", SpMatHandle, "spmatC", SpMatHandle>;
}

family! {
    /// ```mlir
    /// %done = gpu.{name} async [%ready] %a, %b, %c, %buffer : memref<?xi8> into f32
    /// ```
    #[op(
        format = "$ordering $product , $buffer attr-dict : type($buffer) `into` $compute_type",
        interfaces(AsyncOp),
        rename_all = "camelCase"
    )]
    pub struct Product<OPERANDS> {
        ordering: Clause<Async>,
        product: Clause<OPERANDS>,
        compute_type: AnyType,
        buffer: Operand<MemRefType>,
    }

    async_ops!(Product);

    /// Multiplies a sparse matrix by a dense vector.
    SpmvOp<SpmvOperands>;
    /// Multiplies two dense matrices, at the entries of a sparse one.
    SddmmOp<SddmmOperands>;
}

family! {
    /// ```mlir
    /// %bytes, %done = gpu.{name} async [%ready] %a, %b, %c into f32
    /// ```
    #[op(
        format = "$ordering $product attr-dict `into` $compute_type",
        interfaces(AsyncOp),
        rename_all = "camelCase"
    )]
    pub struct BufferSize<OPERANDS> {
        buffer_sz: Res<Index>,
        ordering: Clause<Async>,
        product: Clause<OPERANDS>,
        compute_type: AnyType,
    }

    async_ops!(BufferSize);

    /// The number of bytes that the buffer of an [`SpmvOp`] needs.
    SpmvBufferSizeOp<SpmvOperands>;
    /// The number of bytes that the buffer of an [`SddmmOp`] needs.
    SddmmBufferSizeOp<SddmmOperands>;
}

/// Multiplies a sparse matrix by a dense one.
///
/// ```mlir
/// %done = gpu.spmm async [%ready] %a{TRANSPOSE}, %b, %c, %buffer : memref<?xi8> into f32
/// ```
#[op(
    format = "$ordering $product , $buffers attr-dict : custom<some_types>(type($buffers)) `into` $compute_type",
    interfaces(AsyncOp),
    rename_all = "camelCase"
)]
pub struct SpmmOp {
    ordering: Clause<Async>,
    product: Clause<SpmmOperands>,
    compute_type: AnyType,
    buffers: Vec<Operand<MemRefType>>,
}

/// The number of bytes that each buffer of an [`SpmmOp`] needs.
///
/// ```mlir
/// %bytes, %done = gpu.spmm_buffer_size async [%ready] %a, %b, %c : index into f32
/// ```
#[op(
    format = "$ordering $product attr-dict : custom<some_types>(type($buffer_szs)) `into` $compute_type",
    interfaces(AsyncOp),
    rename_all = "camelCase"
)]
pub struct SpmmBufferSizeOp {
    buffer_szs: Vec<Res<Index>>,
    ordering: Clause<Async>,
    product: Clause<SpmmOperands>,
    compute_type: AnyType,
}

/// The state that the library keeps between the steps of a product of two sparse matrices.
#[ty(dialect = "gpu", mnemonic = "sparse.spgemmop_handle")]
pub struct SpgemmHandle;

/// Starts a product of two sparse matrices.
///
/// ```mlir
/// %state, %done = gpu.spgemm_create_descr async [%ready]
/// ```
#[op(format = "$ordering attr-dict", interfaces(AsyncOp))]
pub struct SpgemmCreateDescrOp {
    desc: Res<SpgemmHandle>,
    ordering: Clause<Async>,
}

/// A step in a product of two sparse matrices.
#[enum_attr(
    dialect = "gpu",
    mnemonic = "spgemm_work_estimation_or_compute_kind",
    rename_all = "SCREAMING_SNAKE_CASE",
    class = "SpGEMMWorkEstimationOrComputeKind",
    attr_class = "GPU_SpGEMMWorkEstimationOrComputeKindAttr",
    int_class = "GPU_SpGEMMWorkEstimationOrComputeKind"
)]
pub enum SpgemmStep {
    /// Finding out how much memory the product needs.
    WorkEstimation,
    /// Computing it.
    Compute,
}

/// Takes one step of a product of two sparse matrices, and gives the size of the buffer that the step needs.
///
/// ```mlir
/// %needed, %done = gpu.spgemm_work_estimation_or_compute async [%ready] {COMPUTE}
///     %a, %b, %c, %state, %bytes, %buffer : f32 into memref<?xi8>
/// ```
#[op(
    format = [
        "$ordering `{` $kind `}` $product , $desc , $buffer_sz , $buffer",
        "attr-dict : $compute_type `into` type($buffer)",
    ],
    interfaces(AsyncOp),
    rename_all = "camelCase"
)]
pub struct SpgemmWorkEstimationOrComputeOp {
    buffer_sz_new: Res<Index>,
    ordering: Clause<Async>,
    desc: Operand<SpgemmHandle>,
    product: Clause<SpgemmOperands>,
    compute_type: AnyType,
    buffer_sz: Operand<Index>,
    buffer: Operand<MemRefType>,
    kind: SpgemmStep,
}

/// Stores a computed product of two sparse matrices in the third.
///
/// ```mlir
/// %done = gpu.spgemm_copy async [%ready] %a, %b, %c, %state : f32
/// ```
#[op(
    format = "$ordering $product , $desc attr-dict : $compute_type",
    interfaces(AsyncOp),
    rename_all = "camelCase"
)]
pub struct SpgemmCopyOp {
    ordering: Clause<Async>,
    desc: Operand<SpgemmHandle>,
    product: Clause<SpgemmOperands>,
    compute_type: AnyType,
}

/// Releases what [`SpgemmCreateDescrOp`] made.
///
/// ```mlir
/// %done = gpu.spgemm_destroy_descr async [%ready] %state
/// ```
#[op(format = "$ordering $desc attr-dict", interfaces(AsyncOp))]
pub struct SpgemmDestroyDescrOp {
    ordering: Clause<Async>,
    desc: Operand<SpgemmHandle>,
}

async_ops!(SpmmOp, SpmmBufferSizeOp);
async_ops!(SpgemmCreateDescrOp, SpgemmWorkEstimationOrComputeOp, SpgemmCopyOp, SpgemmDestroyDescrOp);
