//! The atomic construct.

use dialect_runtime::prelude::*;

use super::types::pointee;
use super::{IfClause, PointerLike, TerminatorOp, YieldOp};
use crate::common::atomic::{self, Access};

/// Reads the variable at `x` in one step, and stores its value at `v`.
///
/// ```mlir
/// acc.atomic.read %v = %x : memref<i32>, memref<i32>, i32
/// ```
#[op(
    name = "atomic.read",
    format = "oilist($condition) $v = $x : type($v) , type($x) , $element_type attr-dict",
    verify
)]
pub struct AtomicReadOp {
    x: Operand<dyn PointerLike>,
    v: Operand<dyn PointerLike>,
    element_type: AnyType,
    condition: Clause<IfClause>,
}

impl AtomicReadOp<'_> {
    fn verify(self) -> Result<()> {
        atomic::verify_read(self.x(), self.v())
    }
}

/// Stores a value at `x` in one step.
///
/// ```mlir
/// acc.atomic.write %x = %new : memref<i32>, i32
/// ```
#[op(
    name = "atomic.write",
    format = "oilist($condition) $x = $expr : type($x) , type($expr) attr-dict",
    verify
)]
pub struct AtomicWriteOp {
    x: Operand<dyn PointerLike>,
    expr: Operand,
    condition: Clause<IfClause>,
}

impl AtomicWriteOp<'_> {
    fn verify(self) -> Result<()> {
        atomic::verify_write(pointee(self.x().ty()), self.expr())
    }
}

/// Replaces the value at `x`, in one step, with what its region makes of it.
///
/// ```mlir
/// acc.atomic.update %x : memref<i32> {
/// ^bb0(%old: i32):
///   %new = arith.addi %old, %step : i32
///   acc.yield %new : i32
/// }
/// ```
#[op(
    name = "atomic.update",
    format = "oilist($condition) $x : type($x) $body attr-dict",
    traits(ImplicitTerminator<YieldOp>, Reads, Writes, RecursiveEffects),
    verify,
    verify_regions,
    canonicalize(super::canonical::simplify_update)
)]
pub struct AtomicUpdateOp {
    x: Operand<dyn PointerLike>,
    condition: Clause<IfClause>,
    body: Region<SingleBlock>,
}

impl AtomicUpdateOp<'_> {
    fn verify(self) -> Result<()> {
        atomic::verify_update(pointee(self.x().ty()), self.body())
    }

    fn verify_regions(self) -> Result<()> {
        atomic::verify_update_region(self.body())
    }
}

/// Joins a read and a change of one variable into one step.
///
/// ```mlir
/// acc.atomic.capture {
///   acc.atomic.read %v = %x : memref<i32>, memref<i32>, i32
///   acc.atomic.write %x = %new : memref<i32>, i32
/// }
/// ```
#[op(
    name = "atomic.capture",
    format = "oilist($condition) $body attr-dict",
    traits(ImplicitTerminator<TerminatorOp>, RecursiveEffects),
    verify_regions
)]
pub struct AtomicCaptureOp {
    condition: Clause<IfClause>,
    body: Region<SingleBlock>,
}

impl AtomicCaptureOp<'_> {
    fn verify_regions(self) -> Result<()> {
        atomic::verify_capture(self.body(), |op| {
            let read = op.cast::<AtomicReadOp>().map(|read| (Access::Read, read.x()));
            read.or_else(|| Some((Access::Write, op.cast::<AtomicWriteOp>()?.x())))
                .or_else(|| Some((Access::Update, op.cast::<AtomicUpdateOp>()?.x())))
        })
    }
}
