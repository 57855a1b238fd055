//! The `linalg` dialect: computations on whole tensors and memrefs.
//!
//! Most ops are [`Structured`]: they stand for a nest of loops around a body of scalar ops. [`GenericOp`]
//! spells that out. A named op, such as [`MatmulOp`], implies its loops and its body. Build one with its
//! `create`, which makes the body too.

mod compact;
mod compact_syntax;
mod constraints;
mod contraction;
mod definition;
mod enums;
mod fixed;
mod formulas;
mod generic;
mod pack;
mod pointwise;
mod recipe;
mod softmax;
mod structured;
mod syntax;
mod windows;
mod winograd;

pub use compact::*;
pub use contraction::*;
use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps, Speculatable};
use dialect_runtime::prelude::*;
pub use enums::*;
pub use fixed::*;
pub use generic::*;
pub use pack::*;
pub use pointwise::*;
pub use softmax::*;
pub use structured::Structured;
pub use windows::*;
pub use winograd::*;

/// Where MLIR keeps the maps of a named op. Its generic form shows them, so reading the custom form adds
/// them.
const NOTED_MAPS: &str = "linalg.memoized_indexing_maps";

fn verify_attribute<'ir>(site: AttrSite<'ir>, name: &str, _: Attribute<'ir>) -> Result<()> {
    ensure!(
        name == NOTED_MAPS || !matches!(site, AttrSite::Op(_)),
        "the `linalg` dialect has no attribute `{name}`"
    );
    Ok(())
}

/// A structured op on tensors can run early if its body can. Tiles of a dynamic size may not fit.
struct OnTensors;

impl DialectSpeculation for OnTensors {
    fn speculatable(&self, op: Operation<'_>) -> Speculatable {
        if let Some(tiling) = op.cast::<Clause<Tiling>>() {
            let is_padded = op.cast::<PackOp>().is_some_and(|pack| pack.padding_value().is_some());
            (is_padded || tiling.inner_tiles().is_empty()).into()
        } else if op.is::<dyn Structured>()
            && !op.all_operands().types().iter().any(Type::is::<BaseMemRefType>)
        {
            Speculatable::IfContentsAre
        } else {
            PureOps.speculatable(op)
        }
    }
}

dialect! {
    /// The `linalg` dialect.
    pub static LINALG = "linalg" {
        ops: [
            AbsOp, AddOp, BatchMatmulOp, BatchMatvecOp, BatchMmt4DOp, BatchReduceMatmulOp, BatchVecmatOp,
            BroadcastOp, CeilOp, ContractOp, Conv1DNcwFcwOp, Conv1DNwcWcfOp, Conv1DOp, Conv2DNchwFchwOp,
            Conv2DNchwFchwQOp, Conv2DNgchwFgchwOp, Conv2DNgchwGfchwOp, Conv2DNgchwGfchwQOp, Conv2DNhwcFhwcOp,
            Conv2DNhwcFhwcQOp, Conv2DNhwcHwcfOp, Conv2DNhwcHwcfQOp, Conv2DNhwgcGfhwcOp, Conv2DNhwgcGfhwcQOp,
            Conv2DOp, Conv3DNcdhwFcdhwOp, Conv3DNdhwcDhwcfOp, Conv3DNdhwcDhwcfQOp, Conv3DOp, CopyOp,
            DepthwiseConv1DNcwCwOp, DepthwiseConv1DNwcWcOp, DepthwiseConv1DNwcWcmOp, DepthwiseConv2DNchwChwOp,
            DepthwiseConv2DNhwcHwcOp, DepthwiseConv2DNhwcHwcQOp, DepthwiseConv2DNhwcHwcmOp,
            DepthwiseConv2DNhwcHwcmQOp, DepthwiseConv3DNcdhwCdhwOp, DepthwiseConv3DNdhwcDhwcOp,
            DepthwiseConv3DNdhwcDhwcmOp, DivOp, DivUnsignedOp, DotOp, ElementwiseOp, ErfOp, ExpOp, FillOp,
            FillRng2DOp, FloorOp, GenericOp, IndexOp, LogOp, MapOp, MatmulOp, MatvecOp, MaxOp, MinOp, Mmt4DOp,
            MulOp, NegFOp, PackOp, PoolingNchwMaxOp, PoolingNchwSumOp, PoolingNcwMaxOp, PoolingNcwSumOp,
            PoolingNdhwcMaxOp, PoolingNdhwcMinOp, PoolingNdhwcSumOp, PoolingNhwcMaxOp,
            PoolingNhwcMaxUnsignedOp, PoolingNhwcMinOp, PoolingNhwcMinUnsignedOp, PoolingNhwcSumOp,
            PoolingNwcMaxOp, PoolingNwcMaxUnsignedOp, PoolingNwcMinOp, PoolingNwcMinUnsignedOp,
            PoolingNwcSumOp, PowFOp, QuantizedBatchMatmulOp, QuantizedMatmulOp, ReciprocalOp, ReduceOp,
            RoundOp, RsqrtOp, SelectOp, SoftmaxOp, SqrtOp, SquareOp, SubOp, TanhOp, TransposeOp, UnPackOp,
            VecmatOp, WinogradFilterTransformOp, WinogradInputTransformOp, WinogradOutputTransformOp, YieldOp,
        ],
        attrs: [IteratorType, TypeFn, UnaryFn, BinaryFn, TernaryFn, ElementwiseKind],
        enums: [WinogradConv2DFmr],
        depends: [crate::arith::ARITH, crate::complex::COMPLEX, crate::math::MATH],
        interfaces: [DialectSpeculation = OnTensors, Inlining = Freely],
        verify_attribute: verify_attribute,
    }
}
