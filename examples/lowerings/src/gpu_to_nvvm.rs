//! A `match` on an enum picks the op.

use dialect_runtime::prelude::*;
use dialects::gpu::{self, Dimension, ShuffleMode};
use dialects::nvvm::{self, ShflKind};
use dialects::{arith, llvm};

/// Lowers gpu's index ops and gpu.shuffle to nvvm.
#[pass(depends(arith::ARITH, llvm::LLVM, nvvm::NVVM))]
pub struct GpuToNvvm;

/// The pattern that reads one of three registers.
macro_rules! register {
    ($x:ident, $y:ident, $z:ident) => {
        |op, edit| {
            let at = edit.before(op);
            let register = match op.dimension() {
                Dimension::X => nvvm::$x::build(at).res(I32).finish().res(),
                Dimension::Y => nvvm::$y::build(at).res(I32).finish().res(),
                Dimension::Z => nvvm::$z::build(at).res(I32).finish().res(),
            };
            edit.replace(op, arith::IndexCastOp::build(at).input(register).out(Index).finish());
            Ok(())
        }
    };
}

impl GpuToNvvm {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        Conversion::default()
            .lower::<gpu::ThreadIdOp>(register!(ThreadIdXOp, ThreadIdYOp, ThreadIdZOp))
            .lower::<gpu::BlockIdOp>(register!(BlockIdXOp, BlockIdYOp, BlockIdZOp))
            .lower::<gpu::BlockDimOp>(register!(BlockDimXOp, BlockDimYOp, BlockDimZOp))
            .lower::<gpu::GridDimOp>(register!(GridDimXOp, GridDimYOp, GridDimZOp))
            .lower::<gpu::ClusterIdOp>(register!(ClusterIdXOp, ClusterIdYOp, ClusterIdZOp))
            .lower::<gpu::ClusterDimOp>(register!(ClusterDimXOp, ClusterDimYOp, ClusterDimZOp))
            .lower::<gpu::ShuffleOp>(shuffle)
            .apply(root, edit)
    }
}

fn shuffle<'ir>(op: gpu::ShuffleOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<()> {
    let (at, ty) = (edit.before(op), op.value().ty());
    ensure!(ty.is::<AnyOf<(I32, F32)>>(), "can be lowered only for `i32` and `f32`, not `{ty}`");
    let constant = |value| arith::ConstantOp::integer(at, I32, value).result();
    let minus = |lhs, rhs| arith::SubIOp::build(at).lhs(lhs).rhs(rhs).finish().result();

    let idle_lanes = minus(constant(32), op.width());
    let active_lanes = arith::ShRUIOp::build(at).lhs(constant(-1)).rhs(idle_lanes).finish().result();
    let last_lane = || minus(op.width(), constant(1));
    let (kind, clamp) = match op.mode() {
        ShuffleMode::Xor => (ShflKind::Bfly, last_lane()),
        ShuffleMode::Down => (ShflKind::Down, last_lane()),
        ShuffleMode::Idx => (ShflKind::Idx, last_lane()),
        ShuffleMode::Up => (ShflKind::Up, idle_lanes),
    };
    let pair = nvvm::ShflOp::build(at)
        .kind(kind)
        .thread_mask(active_lanes)
        .val(op.value())
        .offset(op.offset())
        .mask_and_clamp(clamp)
        .return_value_and_is_valid(true)
        .res(llvm::StructType::literal(at.context(), [ty, op.valid().ty()]))
        .finish()
        .res();
    edit.replace(
        op,
        [0, 1]
            .map(|member| llvm::ExtractValueOp::build(at).container(pair).position([member]).finish().res()),
    );
    Ok(())
}
