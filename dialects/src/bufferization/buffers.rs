//! Copying and freeing buffers.

use dialect_runtime::interfaces::{ValueEffects, value_effects};
use dialect_runtime::prelude::*;

/// Gives a buffer with the contents of another. They may share memory, so neither may be changed afterwards.
///
/// ```mlir
/// %copy = bufferization.clone %buffer : memref<?xf32> to memref<?xf32>
/// ```
#[op(
    format = "$input attr-dict : type($input) `to` type($output)",
    traits(Reads, Allocates),
    interfaces(ValueEffects)
)]
pub struct CloneOp {
    input: Operand<BaseMemRefType>,
    output: Res<BaseMemRefType>,
}

// It writes only to what it allocates, which nothing else can see yet.
value_effects! { CloneOp: Read(input), Allocate(output); }

/// Frees each buffer whose condition holds, unless it shares its allocation with one that is retained.
///
/// ```mlir
/// %owned = bufferization.dealloc (%a, %b : memref<2xf32>, memref<?xi8>) if (%own_a, %own_b)
///     retain (%kept : memref<2xf32>)
/// ```
#[op(
    format = [
        "(` ` `(` $memrefs^ : type($memrefs) `)` `if` ` ` `(` $conditions `)`)?",
        "(`retain` ` ` `(` $retained^ : type($retained) `)`)? attr-dict",
    ],
    allow(lossy),
    infer,
    verify
)]
pub struct DeallocOp {
    memrefs: Vec<Operand<BaseMemRefType>>,
    /// One for each of `memrefs`.
    conditions: Vec<Operand<I1>>,
    retained: Vec<Operand<BaseMemRefType>>,
    /// For each of `retained`, whether it kept a buffer from being freed.
    updated_conditions: Vec<Res<I1>>,
}

impl<'ir> DeallocOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        Ok(vec![I1.into_type(self.context()); self.retained().len()])
    }

    fn verify(self) -> Result<()> {
        let (expected, found) = (self.memrefs().len(), self.conditions().len());
        ensure!(expected == found, "expected {expected} condition(s), one for each buffer, found {found}");
        Ok(())
    }
}
