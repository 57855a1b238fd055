//! The `rocdl` dialect: the intrinsics of AMD GPUs, on top of `llvm`.
//!
//! A work-item is a thread, a wave is the 32 or 64 of them that run in step, and a workgroup is a block of threads.
//! The LDS is the memory that a workgroup shares. In Rust, the `32x32x8` of a matrix op's name is `M32N32K8`.

mod buffers;
mod constraints;
mod convert;
mod ids;
mod lanes;
mod math;
mod memory;
mod mfma;
mod scaled_pairs;
mod scaled_vectors;
mod sync;
mod target;
mod wmma;

pub use buffers::*;
pub use constraints::AliasInfo;
use constraints::*;
pub use convert::*;
use dialect_runtime::interfaces::{DialectSpeculation, Freely, Inlining, PureOps};
use dialect_runtime::prelude::*;
pub use ids::*;
pub use lanes::*;
pub use math::*;
pub use memory::*;
pub use mfma::*;
pub use scaled_pairs::*;
pub use scaled_vectors::*;
pub use sync::*;
pub use target::*;
pub use wmma::*;

use crate::llvm;

dialect! {
    /// The `rocdl` dialect.
    pub static ROCDL = "rocdl" {
        ops: [
            ThreadIdXOp, ThreadIdYOp, ThreadIdZOp, BlockIdXOp, BlockIdYOp, BlockIdZOp, ClusterIdXOp,
            ClusterIdYOp, ClusterIdZOp, BlockDimXOp, BlockDimYOp, BlockDimZOp, GridDimXOp, GridDimYOp,
            GridDimZOp, WavefrontSizeOp, MbcntLoOp, MbcntHiOp, DsSwizzleOp, DsBpermuteOp, BallotOp,
            ReadfirstlaneOp, ReadlaneOp, UpdateDppOp, PermlaneX16Op, Permlane16SwapOp, Permlane32SwapOp,
            BarrierOp, SBarrierOp, BarrierSignalOp, BarrierWaitOp, BarrierLeaveOp, BarrierSignalIsfirstOp,
            GetBarrierStateOp, BarrierInitOp, BarrierSignalVarOp, BarrierJoinOp, WakeupBarrierOp,
            GetNamedBarrierStateOp, WaitDscntOp, WaitLoadcntOp, WaitStorecntOp, WaitExpcntOp, WaitAsynccntOp,
            WaitTensorcntOp, SWaitcntOp, SSleepOp, SNopOp, SetPrioOp, SchedBarrierOp, IglpOptOp,
            SchedGroupBarrierOp, MfmaF32M32N32K1F32Op, MfmaF32M16N16K1F32Op, MfmaF32M4N4K1F32Op,
            MfmaF32M32N32K2F32Op, MfmaF32M16N16K4F32Op, MfmaF32M32N32K4F16Op, MfmaF32M16N16K4F16Op,
            MfmaF32M4N4K4F16Op, MfmaF32M32N32K8F16Op, MfmaF32M16N16K16F16Op, MfmaI32M32N32K4I8Op,
            MfmaI32M16N16K4I8Op, MfmaI32M4N4K4I8Op, MfmaI32M32N32K8I8Op, MfmaI32M16N16K16I8Op,
            MfmaF32M32N32K2Bf16Op, MfmaF32M16N16K2Bf16Op, MfmaF32M4N4K2Bf16Op, MfmaF32M32N32K4Bf16Op,
            MfmaF32M16N16K8Bf16Op, MfmaF32M32N32K4Bf161kOp, MfmaF32M16N16K4Bf161kOp, MfmaF32M4N4K4Bf161kOp,
            MfmaF32M32N32K8Bf161kOp, MfmaF32M16N16K16Bf161kOp, MfmaF64M16N16K4F64Op, MfmaF64M4N4K4F64Op,
            MfmaI32M16N16K32I8Op, MfmaI32M32N32K16I8Op, MfmaF32M16N16K8Xf32Op, MfmaF32M32N32K4Xf32Op,
            MfmaF32M16N16K32Bf8Bf8Op, MfmaF32M16N16K32Bf8Fp8Op, MfmaF32M16N16K32Fp8Bf8Op,
            MfmaF32M16N16K32Fp8Fp8Op, MfmaF32M32N32K16Bf8Bf8Op, MfmaF32M32N32K16Bf8Fp8Op,
            MfmaF32M32N32K16Fp8Bf8Op, MfmaF32M32N32K16Fp8Fp8Op, MfmaF32M16N16K32Bf16Op, MfmaI32M16N16K64I8Op,
            MfmaF32M16N16K32F16Op, MfmaF32M32N32K16Bf16Op, MfmaI32M32N32K32I8Op, MfmaF32M32N32K16F16Op,
            MfmaScaleF32M16N16K128F8f6f4Op, MfmaScaleF32M32N32K64F8f6f4Op, SmfmacF32M16N16K32F16Op,
            SmfmacF32M32N32K16F16Op, SmfmacF32M16N16K32Bf16Op, SmfmacF32M32N32K16Bf16Op,
            SmfmacI32M16N16K64I8Op, SmfmacI32M32N32K32I8Op, SmfmacF32M16N16K64Bf8Bf8Op,
            SmfmacF32M16N16K64Bf8Fp8Op, SmfmacF32M16N16K64Fp8Bf8Op, SmfmacF32M16N16K64Fp8Fp8Op,
            SmfmacF32M32N32K32Bf8Bf8Op, SmfmacF32M32N32K32Bf8Fp8Op, SmfmacF32M32N32K32Fp8Bf8Op,
            SmfmacF32M32N32K32Fp8Fp8Op, SmfmacF32M16N16K64Bf16Op, SmfmacF32M16N16K64F16Op,
            SmfmacI32M16N16K128I8Op, SmfmacF32M16N16K128Bf8Bf8Op, SmfmacF32M16N16K128Bf8Fp8Op,
            SmfmacF32M16N16K128Fp8Bf8Op, SmfmacF32M16N16K128Fp8Fp8Op, SmfmacF32M32N32K32Bf16Op,
            SmfmacF32M32N32K32F16Op, SmfmacI32M32N32K64I8Op, SmfmacF32M32N32K64Bf8Bf8Op,
            SmfmacF32M32N32K64Bf8Fp8Op, SmfmacF32M32N32K64Fp8Bf8Op, SmfmacF32M32N32K64Fp8Fp8Op,
            WmmaF32M16N16K16F16Op, WmmaF32M16N16K16Bf16Op, WmmaF32M16N16K16Fp8Fp8Op, WmmaF32M16N16K16Fp8Bf8Op,
            WmmaF32M16N16K16Bf8Bf8Op, WmmaF32M16N16K16Bf8Fp8Op, WmmaF16M16N16K16F16Op,
            WmmaBf16M16N16K16Bf16Op, WmmaI32M16N16K16Iu8Op, WmmaI32M16N16K16Iu4Op, WmmaI32M16N16K32Iu4Op,
            WmmaI32M16N16K64Iu8Op, WmmaF32M16N16K4F32Op, WmmaF32M16N16K32Bf16Op, WmmaF32M16N16K32F16Op,
            WmmaF16M16N16K32F16Op, WmmaBf16M16N16K32Bf16Op, WmmaBf16f32M16N16K32Bf16Op,
            WmmaF32M16N16K64Fp8Fp8Op, WmmaF32M16N16K64Fp8Bf8Op, WmmaF32M16N16K64Bf8Fp8Op,
            WmmaF32M16N16K64Bf8Bf8Op, WmmaF16M16N16K64Fp8Fp8Op, WmmaF16M16N16K64Fp8Bf8Op,
            WmmaF16M16N16K64Bf8Fp8Op, WmmaF16M16N16K64Bf8Bf8Op, WmmaF32M16N16K128Fp8Fp8Op,
            WmmaF32M16N16K128Fp8Bf8Op, WmmaF32M16N16K128Bf8Fp8Op, WmmaF32M16N16K128Bf8Bf8Op,
            WmmaF16M16N16K128Fp8Fp8Op, WmmaF16M16N16K128Fp8Bf8Op, WmmaF16M16N16K128Bf8Fp8Op,
            WmmaF16M16N16K128Bf8Bf8Op, WmmaScaleF32M16N16K128F8f6f4Op, WmmaScale16F32M16N16K128F8f6f4Op,
            WmmaScaleF32M32N16K128F4Op, WmmaScale16F32M32N16K128F4Op, DsReadTr4B64Op, DsReadTr8B64Op,
            DsReadTr6B96Op, DsReadTr16B64Op, GlobalLoadTr4B64Op, GlobalLoadTrB64Op, GlobalLoadTr6B96Op,
            GlobalLoadTrB128Op, DsLoadTr4B64Op, DsLoadTr8B64Op, DsLoadTr6B96Op, DsLoadTr16B128Op,
            GlobalLoadAsyncToLdsB128Op, GlobalLoadAsyncToLdsB32Op, GlobalLoadAsyncToLdsB64Op,
            GlobalLoadAsyncToLdsB8Op, ClusterLoadAsyncToLdsB128Op, ClusterLoadAsyncToLdsB32Op,
            ClusterLoadAsyncToLdsB64Op, ClusterLoadAsyncToLdsB8Op, LoadToLdsOp, GlobalLoadLdsOp,
            TensorLoadToLdsOp, TensorStoreFromLdsOp, TensorLoadToLdsD2Op, TensorStoreFromLdsD2Op,
            GlobalPrefetchOp, FlatPrefetchOp, DsAtomicBarrierArriveRtnOp, DsAtomicAsyncBarrierArriveOp,
            MakeBufferRsrcOp, RawPtrBufferLoadOp, RawPtrBufferLoadLdsOp, RawPtrBufferStoreOp,
            RawPtrBufferAtomicFAddOp, RawPtrBufferAtomicFMaxOp, RawPtrBufferAtomicSMaxOp,
            RawPtrBufferAtomicUMinOp, RawPtrBufferAtomicCmpSwapOp, RawBufferLoadOp, RawBufferStoreOp,
            RawBufferAtomicFAddOp, RawBufferAtomicFMaxOp, RawBufferAtomicSMaxOp, RawBufferAtomicUMinOp,
            RawBufferAtomicCmpSwapOp, CvtF32Bf8Op, CvtF32Fp8Op, CvtPkF32Fp8Op, CvtPkF32Bf8Op, CvtPkBf8F32Op,
            CvtPkFp8F32Op, CvtSrBf8F32Op, CvtSrFp8F32Op, CvtPkRtzOp, CvtScalePk8Bf16Bf8Op,
            CvtScalePk8Bf16Fp4Op, CvtScalePk8Bf16Fp8Op, CvtScalePk8F16Bf8Op, CvtScalePk8F16Fp4Op,
            CvtScalePk8F16Fp8Op, CvtScalePk8F32Bf8Op, CvtScalePk8F32Fp4Op, CvtScalePk8F32Fp8Op,
            CvtScalePk16Bf16Bf6Op, CvtScalePk16Bf16Fp6Op, CvtScalePk16F16Bf6Op, CvtScalePk16F16Fp6Op,
            CvtScalePk16F32Bf6Op, CvtScalePk16F32Fp6Op, CvtScaleF32Pk8Bf8Bf16Op, CvtScaleF32Pk8Bf8F16Op,
            CvtScaleF32Pk8Bf8F32Op, CvtScaleF32Pk8Fp4Bf16Op, CvtScaleF32Pk8Fp4F16Op, CvtScaleF32Pk8Fp4F32Op,
            CvtScaleF32Pk8Fp8Bf16Op, CvtScaleF32Pk8Fp8F16Op, CvtScaleF32Pk8Fp8F32Op, CvtScaleF32Pk16Bf6Bf16Op,
            CvtScaleF32Pk16Bf6F16Op, CvtScaleF32Pk16Bf6F32Op, CvtScaleF32Pk16Fp6Bf16Op,
            CvtScaleF32Pk16Fp6F16Op, CvtScaleF32Pk16Fp6F32Op, CvtScaleF32Pk32Bf6Bf16Op,
            CvtScaleF32Pk32Bf6F16Op, CvtScaleF32Pk32Fp6Bf16Op, CvtScaleF32Pk32Fp6F16Op,
            CvtScaleF32Pk32Bf16Bf6Op, CvtScaleF32Pk32Bf16Fp6Op, CvtScaleF32Pk32F16Bf6Op,
            CvtScaleF32Pk32F16Fp6Op, CvtScaleF32Pk32F32Bf6Op, CvtScaleF32Pk32F32Fp6Op,
            CvtScaleF32SrPk8Bf8Bf16Op, CvtScaleF32SrPk8Bf8F16Op, CvtScaleF32SrPk8Bf8F32Op,
            CvtScaleF32SrPk8Fp4Bf16Op, CvtScaleF32SrPk8Fp4F16Op, CvtScaleF32SrPk8Fp4F32Op,
            CvtScaleF32SrPk8Fp8Bf16Op, CvtScaleF32SrPk8Fp8F16Op, CvtScaleF32SrPk8Fp8F32Op,
            CvtScaleF32SrPk16Bf6Bf16Op, CvtScaleF32SrPk16Bf6F16Op, CvtScaleF32SrPk16Bf6F32Op,
            CvtScaleF32SrPk16Fp6Bf16Op, CvtScaleF32SrPk16Fp6F16Op, CvtScaleF32SrPk16Fp6F32Op,
            CvtScaleF32SrPk32Bf6Bf16Op, CvtScaleF32SrPk32Bf6F16Op, CvtScaleF32SrPk32Bf6F32Op,
            CvtScaleF32SrPk32Fp6Bf16Op, CvtScaleF32SrPk32Fp6F16Op, CvtScaleF32SrPk32Fp6F32Op,
            CvtScaleF322xPk16Bf6F32Op, CvtScaleF322xPk16Fp6F32Op, CvtScaleF32F16Bf8Op, CvtScaleF32F16Fp8Op,
            CvtScaleF32F32Bf8Op, CvtScaleF32F32Fp8Op, CvtScaleF32PkBf16Fp4Op, CvtScaleF32PkF16Fp4Op,
            CvtScaleF32PkF32Fp4Op, CvtScaleF32PkBf16Bf8Op, CvtScaleF32PkBf16Fp8Op, CvtScaleF32PkF16Bf8Op,
            CvtScaleF32PkF16Fp8Op, CvtScaleF32PkF32Bf8Op, CvtScaleF32PkF32Fp8Op, CvtScaleF32PkBf8F32Op,
            CvtScaleF32PkFp8F32Op, CvtScaleF32PkBf8Bf16Op, CvtScaleF32PkBf8F16Op, CvtScaleF32PkFp8Bf16Op,
            CvtScaleF32PkFp8F16Op, CvtScaleF32SrBf8Bf16Op, CvtScaleF32SrBf8F16Op, CvtScaleF32SrBf8F32Op,
            CvtScaleF32SrFp8Bf16Op, CvtScaleF32SrFp8F16Op, CvtScaleF32SrFp8F32Op, CvtScaleF32PkFp4Bf16Op,
            CvtScaleF32PkFp4F16Op, CvtScaleF32SrPkFp4Bf16Op, CvtScaleF32SrPkFp4F16Op, CvtScaleF32SrPkFp4F32Op,
            CvtScaleF32PkFp4F32Op, SinOp, CosOp, TanhOp, RcpOp, ExpOp, Exp2Op, LogOp, SqrtOp, FMed3Op,
        ],
        attrs: [TargetAttr],
        depends: [llvm::LLVM],
        interfaces: [DialectSpeculation = PureOps, Inlining = Freely],
        verify_attribute: verify_attribute,
        allow_unknown_ops: true,
    }
}

fn verify_attribute(site: AttrSite<'_>, name: &str, _: Attribute<'_>) -> Result<()> {
    if let (AttrSite::Op(op), "rocdl.kernel") = (site, name) {
        ensure!(op.is::<llvm::FuncOp>(), "cannot have `{name}`, which marks an `llvm.func`");
    }
    Ok(())
}
