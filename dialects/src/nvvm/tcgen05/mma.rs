//! Matrix products that accumulate in tensor memory.

use dialect_runtime::prelude::*;

use crate::nvvm::constraints::TensorPointer;
use crate::nvvm::target::{RequiresSm, requires_sm};
use crate::nvvm::{
    CTAGroupKind, MMABlockScaleKind, Tcgen05MMABlockScale, Tcgen05MMACollectorBBuffer, Tcgen05MMACollectorOp,
    Tcgen05MMAKind,
};

/// Packs the descriptor of a matrix in shared memory.
///
/// ```mlir
/// %descriptor = nvvm.tcgen05.mma_smem_desc(%start, %leading, %stride, %base, %mode, %swizzle)
///     : (i32, i32, i32, i8, i1, i8) -> i64
/// ```
#[op(
    name = "tcgen05.mma_smem_desc",
    format = "`(` operands `)` attr-dict : `(` type(operands) `)` -> type($res)"
)]
pub struct Tcgen05MmaSmemDescOp {
    start_addr: Operand<I32>,
    leading_dim_offset: Operand<I32>,
    stride_dim_offset: Operand<I32>,
    base_offset: Operand<I8>,
    leading_dim_mode: Operand<I1>,
    swizzle_mode: Operand<I8>,
    res: Res<I64>,
}

/// The operands of `D = A * B + D`. An `i64` matrix is the descriptor of one in shared memory.
#[clause(format = "$matrix_d , $matrix_a , $matrix_b , $idesc , $enable_input_d")]
pub struct Tcgen05Product {
    matrix_d: Operand<TensorPointer>,
    matrix_a: Operand<AnyOf<(TensorPointer, I64)>>,
    matrix_b: Operand<I64>,
    idesc: Operand<I32>,
    enable_input_d: Operand<I1>,
    #[name = "collectorOp"]
    #[default(Tcgen05MMACollectorOp::Discard)]
    collector_op: Tcgen05MMACollectorOp,
}

/// The options of a product that is neither block-scaled nor weight-stationary.
#[clause(format = "(`scale` = $scale_input_d^)? (`mask` = $disable_output_lane^)?")]
pub struct Tcgen05Options {
    kind: Tcgen05MMAKind,
    #[name = "ctaGroup"]
    cta_group: CTAGroupKind,
    #[name = "aShift"]
    a_shift: Flag,
    scale_input_d: Option<Operand<I64>>,
    disable_output_lane: Option<Operand<VectorOf<I32>>>,
}

impl Tcgen05Options<'_> {
    fn verify_for(self, product: Tcgen05Product<'_>) -> Result<()> {
        if let Some(mask) = self.disable_output_lane().and_then(|mask| mask.ty().cast::<VectorType>()) {
            let group = self.cta_group();
            let words = if group == CTAGroupKind::Cta1 { 4 } else { 8 };
            ensure!(
                !mask.is_scalable() && mask.element_count() == Some(words),
                "expected a mask of {words} words for `{group}`, found `{mask}`"
            );
        }
        if self.a_shift() {
            let collector = product.collector_op();
            ensure!(
                product.matrix_a().ty().is::<TensorPointer>(),
                "has `aShift`, so A must be in tensor memory"
            );
            ensure!(
                matches!(collector, Tcgen05MMACollectorOp::Discard | Tcgen05MMACollectorOp::Lastuse),
                "expected the collector op `discard` or `lastuse` with `aShift`, found `{collector}`"
            );
        }
        Ok(())
    }
}

/// The scale factors and options of a block-scaled product.
#[clause(format = "$scale_a , $scale_b", verify)]
pub struct Tcgen05Scaling {
    kind: MMABlockScaleKind,
    #[name = "ctaGroup"]
    cta_group: CTAGroupKind,
    #[name = "blockScale"]
    #[default(Tcgen05MMABlockScale::Default)]
    block_scale: Tcgen05MMABlockScale,
    scale_a: Operand<TensorPointer>,
    scale_b: Operand<TensorPointer>,
}

impl Tcgen05Scaling<'_> {
    fn verify(self) -> Result<()> {
        let (kind, size) = (self.kind(), self.block_scale());
        let refused = match kind {
            MMABlockScaleKind::Mxf4nvf4 => Tcgen05MMABlockScale::Default,
            _ => Tcgen05MMABlockScale::Block16,
        };
        ensure!(size != refused, "cannot have the block scale `{size}` with the kind `{kind}`");
        Ok(())
    }
}

/// The options of a weight-stationary product, which keeps B in a buffer.
#[clause(format = "(, $zero_col_mask^)?")]
pub struct Tcgen05Stationary {
    kind: Tcgen05MMAKind,
    #[name = "collectorBBuffer"]
    #[default(Tcgen05MMACollectorBBuffer::B0)]
    collector_b_buffer: Tcgen05MMACollectorBBuffer,
    zero_col_mask: Option<Operand<I64>>,
}

/// Starts a matrix product.
///
/// ```mlir
/// nvvm.tcgen05.mma %d, %a, %b, %descriptor, %accumulate
///     {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>}
///     : (!llvm.ptr<6>, i64, i64, i32, i1)
/// ```
#[op(
    name = "tcgen05.mma",
    format = "$product $options attr-dict : `(` type(operands) `)`",
    interfaces(RequiresSm),
    verify
)]
pub struct Tcgen05MMAOp {
    product: Clause<Tcgen05Product>,
    options: Clause<Tcgen05Options>,
}

impl Tcgen05MMAOp<'_> {
    fn verify(self) -> Result<()> {
        self.options().verify_for(self.product())
    }
}

/// Starts a matrix product whose A is sparse.
///
/// ```mlir
/// nvvm.tcgen05.mma.sp %d, %a, %b, %descriptor, %accumulate, %places
///     {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>}
///     : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
/// ```
#[op(
    name = "tcgen05.mma.sp",
    format = "$product , $sparse_metadata $options attr-dict : `(` type(operands) `)`",
    interfaces(RequiresSm),
    verify
)]
pub struct Tcgen05MMASparseOp {
    product: Clause<Tcgen05Product>,
    sparse_metadata: Operand<TensorPointer>,
    options: Clause<Tcgen05Options>,
}

impl Tcgen05MMASparseOp<'_> {
    fn verify(self) -> Result<()> {
        self.options().verify_for(self.product())
    }
}

/// Starts a block-scaled matrix product.
///
/// ```mlir
/// nvvm.tcgen05.mma.block_scale %d, %a, %b, %descriptor, %accumulate, %scale_a, %scale_b
///     {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>}
///     : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
/// ```
#[op(
    name = "tcgen05.mma.block_scale",
    format = "$product , $scaling attr-dict : `(` type(operands) `)`",
    interfaces(RequiresSm)
)]
pub struct Tcgen05MMABlockScaleOp {
    product: Clause<Tcgen05Product>,
    scaling: Clause<Tcgen05Scaling>,
}

/// Starts a block-scaled matrix product whose A is sparse.
///
/// ```mlir
/// nvvm.tcgen05.mma.sp.block_scale %d, %a, %b, %descriptor, %accumulate, %places, %scale_a, %scale_b
///     {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>}
///     : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
/// ```
#[op(
    name = "tcgen05.mma.sp.block_scale",
    format = "$product , $sparse_metadata , $scaling attr-dict : `(` type(operands) `)`",
    interfaces(RequiresSm)
)]
pub struct Tcgen05MMASparseBlockScaleOp {
    product: Clause<Tcgen05Product>,
    sparse_metadata: Operand<TensorPointer>,
    scaling: Clause<Tcgen05Scaling>,
}

/// Starts a weight-stationary matrix product.
///
/// ```mlir
/// nvvm.tcgen05.mma.ws %d, %a, %b, %descriptor, %accumulate {kind = #nvvm.tcgen05_mma_kind<f16>}
///     : (!llvm.ptr<6>, i64, i64, i32, i1)
/// ```
#[op(
    name = "tcgen05.mma.ws",
    format = "$product $options attr-dict : `(` type(operands) `)`",
    interfaces(RequiresSm)
)]
pub struct Tcgen05MMAWsOp {
    product: Clause<Tcgen05Product>,
    options: Clause<Tcgen05Stationary>,
}

/// Starts a weight-stationary matrix product whose A is sparse.
///
/// ```mlir
/// nvvm.tcgen05.mma.ws.sp %d, %a, %b, %descriptor, %accumulate, %places {kind = #nvvm.tcgen05_mma_kind<f16>}
///     : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>)
/// ```
#[op(
    name = "tcgen05.mma.ws.sp",
    format = "$product , $sparse_metadata $options attr-dict : `(` type(operands) `)`",
    interfaces(RequiresSm)
)]
pub struct Tcgen05MMAWsSparseOp {
    product: Clause<Tcgen05Product>,
    sparse_metadata: Operand<TensorPointer>,
    options: Clause<Tcgen05Stationary>,
}

requires_sm! {
    Accelerated(&[100, 110]) => Tcgen05MMAOp, Tcgen05MMASparseOp, Tcgen05MMABlockScaleOp,
        Tcgen05MMASparseBlockScaleOp, Tcgen05MMAWsOp, Tcgen05MMAWsSparseOp;
}
