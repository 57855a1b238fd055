//! Atomic accesses to a variable.

use dialect_runtime::prelude::*;

use super::types::pointee;
use super::{
    AtomicControlAttr, HintClause, MemoryOrder, MemoryOrderClause, PointerLike, TerminatorOp, YieldOp,
};
use crate::common::atomic::{self, Access};

impl MemoryOrderClause<'_> {
    /// Refuses `one_way`, and `acq_rel`, which includes it.
    fn refuse(self, one_way: MemoryOrder) -> Result<()> {
        match self.memory_order().filter(|&order| order == one_way || order == MemoryOrder::AcqRel) {
            Some(order) => {
                bail!("expected a memory order other than `{one_way}` and `acq_rel`, found `{order}`")
            }
            None => Ok(()),
        }
    }
}

/// Reads the variable at `x` atomically, and stores its value at `v`.
///
/// ```mlir
/// omp.atomic.read %v = %x memory_order(acquire) : !llvm.ptr, !llvm.ptr, i32
/// ```
#[op(
    name = "atomic.read",
    format = "$v = $x oilist($hint | $memory_order) : type($v) , type($x) , $element_type attr-dict",
    verify
)]
pub struct AtomicReadOp {
    x: Operand<dyn PointerLike>,
    v: Operand<dyn PointerLike>,
    element_type: AnyType,
    hint: Clause<HintClause>,
    memory_order: Clause<MemoryOrderClause>,
}

impl AtomicReadOp<'_> {
    fn verify(self) -> Result<()> {
        atomic::verify_read(self.x(), self.v())?;
        self.memory_order().refuse(MemoryOrder::Release)
    }
}

/// Writes a value to the variable at `x` atomically.
///
/// ```mlir
/// omp.atomic.write %x = %new memory_order(release) : !llvm.ptr, i32
/// ```
#[op(
    name = "atomic.write",
    format = "$x = $expr oilist($hint | $memory_order) : type($x) , type($expr) attr-dict",
    verify
)]
pub struct AtomicWriteOp {
    x: Operand<dyn PointerLike>,
    expr: Operand,
    hint: Clause<HintClause>,
    memory_order: Clause<MemoryOrderClause>,
}

impl AtomicWriteOp<'_> {
    fn verify(self) -> Result<()> {
        atomic::verify_write(pointee(self.x()), self.expr())?;
        self.memory_order().refuse(MemoryOrder::Acquire)
    }
}

/// Replaces the variable at `x` atomically with what its region computes from the old value.
///
/// ```mlir
/// omp.atomic.update %x : !llvm.ptr {
/// ^bb0(%old: i32):
///   %new = llvm.add %old, %step : i32
///   omp.yield(%new : i32)
/// }
/// ```
#[op(
    name = "atomic.update",
    format = "oilist($hint | $memory_order) $x : type($x) $region attr-dict",
    traits(ImplicitTerminator<YieldOp>, RecursiveEffects, Reads, Writes),
    verify,
    verify_regions,
    canonicalize(Self::simplify)
)]
pub struct AtomicUpdateOp {
    x: Operand<dyn PointerLike>,
    atomic_control: Option<AtomicControlAttr>,
    hint: Clause<HintClause>,
    memory_order: Clause<MemoryOrderClause>,
    region: Region<SingleBlock>,
}

impl<'ir> AtomicUpdateOp<'ir> {
    fn verify(self) -> Result<()> {
        atomic::verify_update(pointee(self.x()), self.region())?;
        self.memory_order().refuse(MemoryOrder::Acquire)
    }

    fn verify_regions(self) -> Result<()> {
        atomic::verify_update_region(self.region())
    }

    /// An update that keeps the old value is dropped, and one that ignores it is a write.
    fn simplify(self, edit: Editor<'ir>) -> Result<Rewrite> {
        let Some(new) = atomic::plainly_yielded(self.region()) else { return Ok(Rewrite::Skipped) };
        if !self.region().arguments().contains(new) {
            let hint = self.attribute("hint").map(|_| self.hint().hint());
            let write = AtomicWriteOp::build(edit.before(self)).x(self.x()).expr(new);
            write.hint(hint).memory_order(self.memory_order().memory_order()).finish();
        }
        edit.erase(self);
        Ok(Rewrite::Applied)
    }
}

/// Reads a variable and changes it, in either order, as one atomic step.
///
/// ```mlir
/// omp.atomic.capture {
///   omp.atomic.read %v = %x : !llvm.ptr, !llvm.ptr, i32
///   omp.atomic.write %x = %new : !llvm.ptr, i32
/// }
/// ```
#[op(
    name = "atomic.capture",
    format = "oilist($hint | $memory_order) $region attr-dict",
    traits(ImplicitTerminator<TerminatorOp>, RecursiveEffects),
    verify_regions
)]
pub struct AtomicCaptureOp {
    hint: Clause<HintClause>,
    memory_order: Clause<MemoryOrderClause>,
    region: Region<SingleBlock>,
}

impl AtomicCaptureOp<'_> {
    fn verify_regions(self) -> Result<()> {
        atomic::verify_capture(self.region(), |op| {
            let read = op.cast::<AtomicReadOp>().map(|read| (Access::Read, read.x()));
            read.or_else(|| op.cast::<AtomicWriteOp>().map(|write| (Access::Write, write.x())))
                .or_else(|| op.cast::<AtomicUpdateOp>().map(|update| (Access::Update, update.x())))
        })?;
        for clause in ["hint", "memory_order"] {
            let is_inside = self.region().ops().take(2).any(|op| op.attribute(clause).is_some());
            ensure!(!is_inside, "expected `{clause}` on the capture itself, found it on an op inside");
        }
        Ok(())
    }
}
