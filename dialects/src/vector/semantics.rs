//! What the generic passes need to know of `vector`.

use dialect_runtime::interfaces::{Speculatable, Speculation, value_effects};
use dialect_runtime::prelude::*;

use super::*;

impl Speculation for TransferReadOp<'_> {
    fn speculatable(&self) -> Speculatable {
        self.base().ty().is::<RankedTensorType>().into()
    }
}

impl Speculation for TransferWriteOp<'_> {
    fn speculatable(&self) -> Speculatable {
        self.base().ty().is::<RankedTensorType>().into()
    }
}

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
