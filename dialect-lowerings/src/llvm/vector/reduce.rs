//! `vector.reduction`.

use dialect_runtime::prelude::*;
use dialects::llvm::{self, ICmpPredicate};
use dialects::vector::{CombiningKind, MaskOp, ReductionOp};

use crate::llvm::emit::Emit;
use crate::llvm::rows::{fastmath, has_small_floats, replaced};

pub(super) fn reduce<'ir>(op: ReductionOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    if has_small_floats(op.dest().ty()) || op.parent_op().is_some_and(Operation::is::<MaskOp>) {
        return Ok(Rewrite::Skipped);
    }
    let (emit, ty, flags) = (Emit::before(op, edit), edit.ty(op.dest().ty()), fastmath(op.fastmath()));
    let (row, start) = (edit.value(op.vector()), op.acc().map(|start| edit.value(start)));
    // The intrinsic, and how its result is combined with the starting value.
    macro_rules! reduce {
        ($reduce:ident $(.$field:ident($value:expr))?, |$all:ident, $start:ident| $combine:expr) => {{
            let $all = llvm::$reduce::build(emit.at).input(row)$(.$field($value))?.res(ty).finish().res();
            start.map_or($all, |$start| $combine)
        }};
        ($reduce:ident, $combine:ident) => {
            reduce!($reduce, |all, start| llvm::$combine::build(emit.at).lhs(start).rhs(all).finish().res())
        };
        ($reduce:ident, keep $predicate:ident) => {
            reduce!($reduce, |all, start| emit.select(emit.compare(ICmpPredicate::$predicate, start, all), start, all))
        };
        ($reduce:ident, float $combine:ident) => {
            reduce!($reduce.fastmath_flags(flags), |all, start| llvm::$combine::build(emit.at).a(all).b(start).finish().res())
        };
        ($reduce:ident, from $neutral:literal) => {{
            let start = start.map_or_else(|| emit.splat(ty, $neutral), Ok)?;
            llvm::$reduce::build(emit.at).start_value(start).input(row).fastmath_flags(flags).res(ty).finish().res()
        }};
    }
    let result = match op.kind() {
        CombiningKind::Add if ty.is::<FloatType>() => reduce!(VectorReduceFAddOp, from 0.0),
        CombiningKind::Mul if ty.is::<FloatType>() => reduce!(VectorReduceFMulOp, from 1.0),
        CombiningKind::Add => reduce!(VectorReduceAddOp, AddOp),
        CombiningKind::Mul => reduce!(VectorReduceMulOp, MulOp),
        CombiningKind::And => reduce!(VectorReduceAndOp, AndOp),
        CombiningKind::Or => reduce!(VectorReduceOrOp, OrOp),
        CombiningKind::Xor => reduce!(VectorReduceXorOp, XOrOp),
        CombiningKind::Minui => reduce!(VectorReduceUMinOp, keep Ule),
        CombiningKind::Minsi => reduce!(VectorReduceSMinOp, keep Sle),
        CombiningKind::Maxui => reduce!(VectorReduceUMaxOp, keep Uge),
        CombiningKind::Maxsi => reduce!(VectorReduceSMaxOp, keep Sge),
        CombiningKind::Minnumf => reduce!(VectorReduceFMinOp, float MinNumOp),
        CombiningKind::Maxnumf => reduce!(VectorReduceFMaxOp, float MaxNumOp),
        CombiningKind::Minimumf => reduce!(VectorReduceFMinimumOp, float MinimumOp),
        CombiningKind::Maximumf => reduce!(VectorReduceFMaximumOp, float MaximumOp),
    };
    replaced(op, edit, result)
}
