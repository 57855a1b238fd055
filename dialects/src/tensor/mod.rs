//! Tensors as values: making them, and taking them apart. No op here changes a tensor; each gives a new one.

mod cast;
mod create;
mod elements;
mod gather;
mod reshape;
mod simplify;
mod slice;

pub use cast::*;
pub use create::*;
use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::Canonical;
pub use elements::*;
pub use gather::*;
pub use reshape::*;
pub use slice::*;

dialect! {
    /// The `tensor` dialect.
    pub static TENSOR = "tensor" {
        ops: [
            EmptyOp, FromElementsOp, GenerateOp, PadOp, SplatOp, YieldOp,
            DimOp, ExtractOp, InsertOp, RankOp,
            BitcastOp, CastOp,
            CollapseShapeOp, ConcatOp, ExpandShapeOp, ReshapeOp,
            ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp,
            GatherOp, ScatterOp,
        ],
        depends: [crate::arith::ARITH],
        constant: simplify::materialize,
        interfaces: [DialectSpeculation = PureOps, Inlining = Freely, Canonical = simplify::patterns],
    }
}

/// The type of a value that is declared as a ranked tensor.
fn ranked(value: Value<'_>) -> Result<RankedTensorType<'_>> {
    let ty = value.ty();
    ty.cast::<RankedTensorType>().ok_or_else(|| Error::new(format!("expected a ranked tensor, found `{ty}`")))
}

/// The tensor with the elements and the encoding of `base`, and this shape.
fn with_shape<'c>(base: RankedTensorType<'c>, shape: &[i64]) -> Result<RankedTensorType<'c>> {
    RankedTensorType::with_encoding(base.context(), shape, base.element_type(), base.encoding())
}

fn element_type(tensor: Type<'_>) -> Option<Type<'_>> {
    tensor.cast::<TensorType>().map(TensorType::element_type)
}
