//! What the generic passes need to know of `vector`.

use dialect_runtime::interfaces::value_effects;

use super::*;

value_effects! {
    LoadOp: Read(base);
    MaskedLoadOp: Read(base);
    ExpandLoadOp: Read(base);
    GatherOp: Read(base);
    StoreOp: Write(base);
    MaskedStoreOp: Write(base);
    CompressStoreOp: Write(base);
    ScatterOp: Write(base);
}
