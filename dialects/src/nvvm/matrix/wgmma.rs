//! A warpgroup's asynchronous matrix products.

use dialect_runtime::prelude::*;

use super::{MMAShapeAttr, unsupported};
use crate::llvm::StructType;
use crate::nvvm::WGMMATypes::{self, B1, Bf16, E4m3, E5m2, F16, F32, S8, S32, Tf32, U8};
use crate::nvvm::target::{RequiresSm, requires_sm};
use crate::nvvm::{MMAIntOverflow, MMALayout, WGMMAScaleIn, WGMMAScaleOut};

/// Orders accesses to registers before the products that use those registers.
///
/// ```mlir
/// nvvm.wgmma.fence.aligned
/// ```
#[op(name = "wgmma.fence.aligned", format = "attr-dict", interfaces(RequiresSm))]
pub struct WgmmaFenceAlignedOp;

/// Makes a group of the products that are in none yet.
///
/// ```mlir
/// nvvm.wgmma.commit.group.sync.aligned
/// ```
#[op(name = "wgmma.commit.group.sync.aligned", format = "attr-dict", interfaces(RequiresSm))]
pub struct WgmmaGroupSyncAlignedOp;

/// Waits until at most `group` groups of products are pending.
///
/// ```mlir
/// nvvm.wgmma.wait.group.sync.aligned 0
/// ```
#[op(name = "wgmma.wait.group.sync.aligned", format = "attr-dict $group", interfaces(RequiresSm))]
pub struct WgmmaWaitGroupSyncOp {
    group: i64,
}

/// Starts `D = A * B + D`, with A and B in shared memory and D in registers.
///
/// ```mlir
/// %d = nvvm.wgmma.mma_async %a, %b, %c, #nvvm.shape<m = 64, n = 8, k = 16>,
///     D [<f32>, <one>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>]
///     : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
/// ```
#[op(
    name = "wgmma.mma_async",
    format = [
        "$descriptor_a , $descriptor_b , $inouts , $shape , `D` [ $type_d , $scale_d (, $satfinite^)? ] ,",
        "`A` [ $type_a , $scale_a , $layout_a ] , `B` [ $type_b , $scale_b , $layout_b ]",
        "attr-dict : qualified(type($inouts)) -> qualified(type($results))",
    ],
    verify
)]
#[same_type(inouts, results)]
pub struct WgmmaMmaAsyncOp {
    inouts: Operand<StructType>,
    descriptor_a: Operand<I64>,
    descriptor_b: Operand<I64>,
    shape: MMAShapeAttr,
    #[name = "typeA"]
    type_a: WGMMATypes,
    #[name = "typeB"]
    type_b: WGMMATypes,
    #[name = "typeD"]
    type_d: WGMMATypes,
    #[name = "scaleD"]
    scale_d: WGMMAScaleOut,
    #[name = "scaleA"]
    scale_a: WGMMAScaleIn,
    #[name = "scaleB"]
    scale_b: WGMMAScaleIn,
    #[name = "layoutA"]
    layout_a: MMALayout,
    #[name = "layoutB"]
    layout_b: MMALayout,
    satfinite: Option<MMAIntOverflow>,
    results: Res<StructType>,
}

impl WgmmaMmaAsyncOp<'_> {
    fn verify(self) -> Result<()> {
        self.verify_elements()?;
        self.verify_shape()?;
        self.verify_accumulator()
    }

    fn verify_elements(self) -> Result<()> {
        let (a, b, d) = (self.type_a(), self.type_b(), self.type_d());
        let exists = match (a, b) {
            (F16, F16) | (Bf16, Bf16) | (E4m3 | E5m2, E4m3 | E5m2) => matches!(d, F16 | F32),
            (Tf32, Tf32) => d == F32,
            (S8 | U8, S8 | U8) | (B1, B1) => d == S32,
            _ => false,
        };
        ensure!(exists, "cannot accumulate products of `{a}` and `{b}` in `{d}`");
        if d == S32 {
            ensure!(
                [self.scale_a(), self.scale_b()] == [WGMMAScaleIn::One; 2],
                "cannot negate integer inputs"
            );
        } else {
            ensure!(
                self.satfinite() != Some(MMAIntOverflow::Satfinite),
                "expected `s32` with `satfinite`, found `{d}`"
            );
        }
        let (layout_a, layout_b) = (self.layout_a(), self.layout_b());
        ensure!(
            matches!(a, F16 | Bf16) || (layout_a, layout_b) == (MMALayout::Row, MMALayout::Col),
            "expected the layouts `row` and `col` for `{a}`, found `{layout_a}` and `{layout_b}`"
        );
        Ok(())
    }

    fn verify_shape(self) -> Result<()> {
        let (sizes @ (m, n, k), elements) = (self.shape().sizes(), self.type_a());
        let depth = match elements {
            Tf32 => 8,
            F16 | Bf16 => 16,
            B1 => 256,
            _ => 32,
        };
        let step = if self.type_d() == S32 && n > 32 { 16 } else { 8 };
        if m != 64 || k != depth || !(8..=256).contains(&n) || n % step != 0 {
            return Err(unsupported(sizes, format_args!("`{elements}`")));
        }
        Ok(())
    }

    fn verify_accumulator(self) -> Result<()> {
        let ty = self.results().ty();
        let members = ty.cast::<StructType>().map(StructType::members).unwrap_or_default();
        let expected = self.shape().n() / if self.type_d() == F16 { 4 } else { 2 };
        ensure!(
            members.len().try_into() == Ok(expected)
                && members.iter().all(|member| Some(member) == members.first()),
            "expected a struct of {expected} registers of one type, found `{ty}`"
        );
        Ok(())
    }
}

requires_sm! {
    Accelerated(&[90]) => WgmmaFenceAlignedOp, WgmmaGroupSyncAlignedOp, WgmmaWaitGroupSyncOp;
}
