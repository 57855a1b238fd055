//! Changing an element in one indivisible step.

use dialect_runtime::interfaces::verify_flow;
use dialect_runtime::prelude::*;

use super::layout::{element_type, verify_indices};
use crate::arith::AtomicRMWKind;

type Number = AnyOf<(SignlessInteger, FloatType<'static>)>;

/// Combines an element with a value, stores the outcome, and gives the element as it was.
///
/// ```mlir
/// %old = memref.atomic_rmw addf %x, %buffer[%i] : (f32, memref<?xf32>) -> f32
/// ```
#[op(
    format = [
        "$kind $value , $memref `[` $indices `]` attr-dict",
        ": `(` type($value) , type($memref) `)` -> type($result)",
    ],
    traits(Reads, Writes),
    verify
)]
#[same_type(value, result)]
#[derived_type(value = element_type(memref))]
pub struct AtomicRmwOp {
    kind: AtomicRMWKind,
    value: Operand<Number>,
    memref: Operand<MemRefOf<Number>>,
    indices: Vec<Operand<Index>>,
    result: Res<Number>,
}

impl AtomicRmwOp<'_> {
    fn verify(self) -> Result<()> {
        use AtomicRMWKind::*;
        verify_indices(self.memref(), self.indices())?;
        let (kind, ty) = (self.kind(), self.value().ty());
        match kind {
            // MLIR takes `maxnumf` and `minnumf` on integers too.
            Assign | Maxnumf | Minnumf => {}
            Addf | Mulf | Maximumf | Minimumf => {
                ensure!(ty.is::<FloatType>(), "expected a float for `{kind}`, found `{ty}`");
            }
            Addi | Muli | Maxs | Maxu | Mins | Minu | Andi | Ori | Xori => {
                ensure!(ty.is::<IntegerType>(), "expected an integer for `{kind}`, found `{ty}`");
            }
        }
        Ok(())
    }
}

/// Replaces an element with what the body computes from it.
///
/// ```mlir
/// %r = memref.generic_atomic_rmw %buffer[%i] : memref<?xf32> {
/// ^bb0(%old: f32):
///   %new = arith.mulf %old, %old : f32
///   memref.atomic_yield %new : f32
/// }
/// ```
#[op(
    format = "$memref `[` $indices `]` : type($memref) $atomic_body attr-dict",
    traits(ImplicitTerminator<AtomicYieldOp>, Reads, Writes),
    verify,
    verify_regions
)]
#[derived_type(result = element_type(memref))]
pub struct GenericAtomicRmwOp {
    memref: Operand<MemRefOf<Number>>,
    indices: Vec<Operand<Index>>,
    result: Res<Number>,
    atomic_body: Region,
}

impl GenericAtomicRmwOp<'_> {
    fn verify(self) -> Result<()> {
        let (expected, found) = (self.result().ty(), self.atomic_body().arguments().types());
        ensure!(found == [expected], "expected the body to take `({expected})`, found `({found})`");
        Ok(())
    }

    fn verify_regions(self) -> Result<()> {
        match self.atomic_body().walk().post_order().find(|op| !op.is_effect_free()) {
            Some(op) => Err(op.error("may touch memory, so it cannot stand in an atomic update")),
            None => Ok(()),
        }
    }
}

/// Ends the body of a [`GenericAtomicRmwOp`] with the element's new value.
///
/// ```mlir
/// %r = memref.generic_atomic_rmw %buffer[%i] : memref<?xf32> {
/// ^bb0(%old: f32):
///   %new = arith.mulf %old, %old : f32
///   memref.atomic_yield %new : f32
/// }
/// ```
#[op(
    format = "$result attr-dict : type($result)",
    traits(Parent<GenericAtomicRmwOp>, Pure, ReturnLike),
    verify
)]
pub struct AtomicYieldOp {
    result: Operand,
}

impl AtomicYieldOp<'_> {
    fn verify(self) -> Result<()> {
        let expected = self.parent_op().map(|update| update.all_results().types()).unwrap_or_default();
        verify_flow(self.all_operands().types(), "its operand", expected, "the element")
    }
}
