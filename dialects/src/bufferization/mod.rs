//! The `bufferization` dialect: the ops at the border between tensors and the buffers that hold them.

mod buffers;
mod casts;
mod discardable;
mod tensors;

pub use buffers::*;
pub use casts::*;
use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps};
use dialect_runtime::prelude::*;
pub use tensors::*;

dialect! {
    /// The `bufferization` dialect.
    pub static BUFFERIZATION = "bufferization" {
        ops: [
            AllocTensorOp, CloneOp, DeallocOp, DeallocTensorOp, MaterializeInDestinationOp, ToBufferOp,
            ToTensorOp,
        ],
        attach: [
            TensorLike for RankedTensorType, TensorLike for UnrankedTensorType,
            BufferLike for MemRefType, BufferLike for UnrankedMemRefType,
        ],
        interfaces: [DialectSpeculation = PureOps, Inlining = Freely],
        verify_attribute: discardable::verify,
    }
}
