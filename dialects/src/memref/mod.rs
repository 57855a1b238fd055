//! Buffers: allocation, access and views.

mod access;
mod allocation;
mod atomic;
mod cast;
mod dma;
mod global;
mod layout;
mod metadata;
mod reshape;
mod semantics;
mod simplify;
mod slots;
mod view;

use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps, Speculation, ValueEffects};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;

pub use access::*;
pub use allocation::*;
pub use atomic::*;
pub use cast::*;
pub use dma::*;
pub use global::*;
pub use layout::StridedMemRef;
pub use metadata::*;
pub use reshape::*;
#[cfg(any(feature = "affine", feature = "vector"))]
pub(crate) use simplify::bypass_casts;
pub use view::*;

dialect! {
    /// The `memref` dialect.
    pub static MEMREF = "memref" {
        ops: [
            AllocOp, AllocaOp, AllocaScopeOp, AllocaScopeReturnOp, DeallocOp, ReallocOp,
            GetGlobalOp, GlobalOp,
            CopyOp, LoadOp, PrefetchOp, StoreOp,
            AtomicRmwOp, AtomicYieldOp, GenericAtomicRmwOp,
            DmaStartOp, DmaWaitOp,
            AssumeAlignmentOp, DimOp, DistinctObjectsOp, ExtractAlignedPointerAsIndexOp,
            ExtractStridedMetadataOp, RankOp,
            CastOp, MemorySpaceCastOp, ReinterpretCastOp,
            CollapseShapeOp, ExpandShapeOp, ReshapeOp,
            SubViewOp, TransposeOp, ViewOp,
        ],
        depends: [crate::arith::ARITH],
        attach: [
            crate::passes::AllocatesSlot for AllocaOp, crate::passes::UsesSlot for LoadOp,
            crate::passes::UsesSlot for StoreOp,
            Speculation for DimOp, ValueEffects for AllocOp, ValueEffects for AllocaOp,
            ValueEffects for DeallocOp, ValueEffects for ReallocOp, ValueEffects for LoadOp,
            ValueEffects for StoreOp, ValueEffects for CopyOp, ValueEffects for AtomicRmwOp,
            ValueEffects for GenericAtomicRmwOp, ValueEffects for ReshapeOp,
        ],
        constant: crate::arith::materialize,
        interfaces: [DialectSpeculation = PureOps, Inlining = Freely, Canonical = simplify::patterns],
    }
}
