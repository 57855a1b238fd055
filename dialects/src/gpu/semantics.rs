//! What the generic passes need to know of `gpu`.

use dialect_runtime::interfaces::value_effects;

use super::{AllocOp, DeallocOp, MemcpyOp, MemsetOp};

value_effects! {
    AllocOp: Allocate(memref);
    DeallocOp: Free(memref);
    MemcpyOp: Read(src), Write(dst);
    MemsetOp: Write(dst);
}
