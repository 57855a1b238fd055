//! What the generic passes need to know of `memref`.

use dialect_runtime::interfaces::{Speculatable, Speculation, value_effects};
use dialect_runtime::prelude::*;

use super::*;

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
        let rank = self.source().ty().cast::<MemRefType>().map_or(0, |ty| ty.shape().len());
        let index = self.index().constant::<IndexAttr>().and_then(|index| usize::try_from(index).ok());
        index.is_some_and(|index| index < rank).into()
    }
}
