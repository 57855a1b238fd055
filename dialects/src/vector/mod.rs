//! Vectors of any rank, of fixed or scalable size.

mod cast;
mod contract;
mod elements;
mod mask;
mod memory;
mod print;
mod rearrange;
mod reduce;
mod semantics;
mod shape;
mod simplify;
mod slice;
mod transfer;

pub use cast::*;
pub use contract::*;
use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps, Speculation, ValueEffects};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;
pub use elements::*;
pub use mask::*;
pub use memory::*;
pub use print::*;
pub use rearrange::*;
pub use reduce::*;
pub use slice::*;
pub use transfer::*;

dialect! {
    /// The `vector` dialect.
    pub static VECTOR = "vector" {
        ops: [
            BroadcastOp, ShapeCastOp, BitCastOp, TypeCastOp,
            ContractionOp, OuterProductOp, FmaOp,
            ExtractOp, InsertOp, FromElementsOp, ToElementsOp, StepOp, VectorScaleOp,
            ConstantMaskOp, CreateMaskOp, MaskOp, YieldOp,
            LoadOp, StoreOp, MaskedLoadOp, MaskedStoreOp, ExpandLoadOp, CompressStoreOp, GatherOp, ScatterOp,
            PrintOp,
            ShuffleOp, InterleaveOp, DeinterleaveOp, TransposeOp,
            ReductionOp, MultiDimReductionOp, ScanOp,
            ExtractStridedSliceOp, InsertStridedSliceOp, ScalableExtractOp, ScalableInsertOp,
            TransferReadOp, TransferWriteOp,
        ],
        attrs: [CombiningKind, IteratorType, PrintPunctuation],
        depends: [crate::arith::ARITH, crate::ub::UB],
        attach: [
            ValueEffects for LoadOp, ValueEffects for MaskedLoadOp, ValueEffects for ExpandLoadOp,
            ValueEffects for GatherOp, ValueEffects for StoreOp, ValueEffects for MaskedStoreOp,
            ValueEffects for CompressStoreOp, ValueEffects for ScatterOp,
            Speculation for TransferReadOp, Speculation for TransferWriteOp,
        ],
        interfaces: [DialectSpeculation = PureOps, Inlining = Freely, Canonical = simplify::patterns],
        constant: crate::arith::materialize,
    }
}
