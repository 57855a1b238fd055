//! What the generic passes need to know of `gpu`.

use dialect_runtime::interfaces::{Speculatable, Speculation, value_effects};

use super::{AllocOp, BroadcastType, DeallocOp, MemcpyOp, MemsetOp, SubgroupBroadcastOp};

/// Which lane is the first active one depends on where the op stands.
impl Speculation for SubgroupBroadcastOp<'_> {
    fn speculatable(&self) -> Speculatable {
        (self.broadcast_type() == BroadcastType::SpecificLane).into()
    }
}

value_effects! {
    AllocOp: Allocate(memref);
    DeallocOp: Free(memref);
    MemcpyOp: Read(src), Write(dst);
    MemsetOp: Write(dst);
}
