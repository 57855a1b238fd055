//! What the generic passes need to know of `memref`.

use dialect_runtime::interfaces::{Speculatable, Speculation, value_effects};

use super::*;
use crate::common::ShapedDim;

value_effects! {
    AllocOp: Allocate(memref);
    AllocaOp: Allocate(memref);
    DeallocOp: Free(memref);
    ReallocOp: Free(source), Allocate(result);
    LoadOp: Read(memref);
    StoreOp: Write(memref);
    CopyOp: Read(source), Write(target);
    AtomicRmwOp: Read(memref), Write(memref);
    GenericAtomicRmwOp: Read(memref), Write(memref);
    ReshapeOp: Read(shape);
}

/// Asking for a dimension that there is not is undefined.
impl Speculation for DimOp<'_> {
    fn speculatable(&self) -> Speculatable {
        self.is_known_dimension().into()
    }
}
