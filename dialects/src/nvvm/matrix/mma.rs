//! A warp's matrix products, on registers in a documented arrangement.

use dialect_runtime::prelude::*;

use super::fragment::Fragment;
use super::signature::{self, Form};
use super::variants::Variant;
use super::{MMAShapeAttr, unsupported};
use crate::llvm::{LlvmType, StructType};
use crate::nvvm::{
    BlockScaleFormat, MMAB1Op, MMABlockScaleKind, MMAIntOverflow, MMAKind, MMALayout, MMATypes, ScaleVecSize,
};

/// The shape, element types and registers of `A * B + C`.
#[clause(format = "`A` [ $a ] `B` [ $b ] `C` [ $c ]")]
pub struct MmaMatrices {
    shape: MMAShapeAttr,
    #[name = "multiplicandAPtxType"]
    a_type: Option<MMATypes>,
    #[name = "multiplicandBPtxType"]
    b_type: Option<MMATypes>,
    a: Vec<Operand<LlvmType>>,
    b: Vec<Operand<LlvmType>>,
    c: Vec<Operand<LlvmType>>,
}

impl MmaMatrices<'_> {
    fn verify_unscaled(
        self,
        result: Value<'_>,
        overflow: Option<MMAIntOverflow>,
        is_sparse: bool,
    ) -> Result<()> {
        let Some(elements) = self.a_type() else { bail!("needs `multiplicandAPtxType`") };
        let sizes = self.shape().sizes();
        let variant = Variant::find(sizes, elements, is_sparse)
            .ok_or_else(|| unsupported(sizes, format_args!("`{elements}`")))?;
        Fragment::of_operands(&[variant.a], "A", self.a())?;
        Fragment::of_operands(&[variant.b], "B", self.b())?;
        let c = [Fragment::of_operands(variant.accumulators, "C", self.c())?];
        // Only the forms of eight rows can change the accumulator's precision.
        Fragment::verify_result(if self.shape().m() == 8 { variant.accumulators } else { &c }, result)?;
        let can_overflow = matches!(elements, MMATypes::S4 | MMATypes::U4 | MMATypes::S8 | MMATypes::U8);
        ensure!(!can_overflow || overflow.is_some(), "needs `intOverflowBehavior` for `{elements}`");
        Ok(())
    }
}

/// Where the elements of a sparse A belong, and which threads say so.
#[clause(format = "`sparseMetadata` [ $metadata ] `selector` [ $selector ]")]
pub struct MmaSparsity {
    #[name = "orderedMetadata"]
    ordered_metadata: Flag,
    metadata: Operand<I32>,
    selector: Operand<I32>,
}

/// The scale factors of A and B, each with the byte and the thread that hold them.
#[clause(format = [
    "`scaleA` [ $scale_a_data , $byte_id_a , $thread_id_a ]",
    "`scaleB` [ $scale_b_data , $byte_id_b , $thread_id_b ]",
])]
pub struct MmaScaling {
    #[name = "scaleVecSize"]
    scale_vec_size: ScaleVecSize,
    #[name = "blockScaleFormat"]
    block_scale_format: BlockScaleFormat,
    kind: MMABlockScaleKind,
    scale_a_data: Operand<I32>,
    byte_id_a: Operand<I16>,
    thread_id_a: Operand<I16>,
    scale_b_data: Operand<I32>,
    byte_id_b: Operand<I16>,
    thread_id_b: Operand<I16>,
}

impl MmaScaling<'_> {
    /// `byte_depth` is the `k` of the op when an element takes a byte.
    fn verify_for(self, matrices: MmaMatrices<'_>, byte_depth: i32) -> Result<()> {
        use BlockScaleFormat::{Ue4m3, Ue8m0};
        use MMABlockScaleKind::{Mxf4, Mxf4nvf4, Mxf8f6f4};
        use ScaleVecSize::{X1, X2, X4};

        let (kind, size, format) = (self.kind(), self.scale_vec_size(), self.block_scale_format());
        let sizes = matrices.shape().sizes();
        if sizes != (16, 8, if kind == Mxf8f6f4 { byte_depth } else { 2 * byte_depth }) {
            return Err(unsupported(sizes, format_args!("the kind `{kind}`")));
        }
        ensure!(
            matches!(
                (kind, size, format),
                (Mxf8f6f4, X1, Ue8m0) | (Mxf4 | Mxf4nvf4, X2, Ue8m0) | (Mxf4nvf4, X4, Ue4m3)
            ),
            "cannot scale the kind `{kind}` by `{size}` factors of `{format}`"
        );
        ensure!(
            kind == Mxf8f6f4 || [matrices.a_type(), matrices.b_type()] == [Some(MMATypes::E2m1); 2],
            "needs `e2m1` elements in A and B for the kind `{kind}`"
        );
        Ok(())
    }
}

/// A matrix product.
///
/// ```mlir
/// %d = nvvm.mma.sync A[%a] B[%b] C[%c0, %c1] {
///   shape = #nvvm.shape<m = 8, n = 8, k = 4>,
///   layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>
/// } : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
/// ```
#[op(
    name = "mma.sync",
    format = [
        r#"$matrices custom<signature>("Form::Dense", ref($matrices.a), ref($matrices.b), ref($matrices.c),"#,
        "attr-dict, type($matrices.a), type($matrices.b), type($matrices.c)) -> qualified(type($res))",
    ],
    verify
)]
pub struct MmaOp {
    matrices: Clause<MmaMatrices>,
    #[name = "b1Op"]
    b1_op: Option<MMAB1Op>,
    #[name = "intOverflowBehavior"]
    int_overflow_behavior: Option<MMAIntOverflow>,
    #[name = "layoutA"]
    layout_a: MMALayout,
    #[name = "layoutB"]
    layout_b: MMALayout,
    res: Res<StructType>,
}

impl MmaOp<'_> {
    fn verify(self) -> Result<()> {
        let matrices = self.matrices();
        matrices.verify_unscaled(self.res(), self.int_overflow_behavior(), false)?;
        ensure!(matrices.a_type() != Some(MMATypes::B1) || self.b1_op().is_some(), "needs `b1Op` for `b1`");
        let takes_any_layout = matrices.shape().m() == 8 && matrices.a_type() == Some(MMATypes::F16);
        let (a, b) = (self.layout_a(), self.layout_b());
        ensure!(
            takes_any_layout || (a, b) == (MMALayout::Row, MMALayout::Col),
            "expected the layouts `row` and `col`, found `{a}` and `{b}`"
        );
        Ok(())
    }
}

/// A matrix product whose A is sparse.
///
/// ```mlir
/// %d = nvvm.mma.sp.sync A[%a0, %a1] B[%b0, %b1] C[%c0, %c1] sparseMetadata[%places] selector[%which]
///     {shape = #nvvm.shape<m = 16, n = 8, k = 16>}
///     : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
/// ```
#[op(
    name = "mma.sp.sync",
    format = [
        "$matrices $sparsity",
        r#"custom<signature>("Form::Sparse", ref($matrices.a), ref($matrices.b), ref($matrices.c),"#,
        "attr-dict, type($matrices.a), type($matrices.b), type($matrices.c)) -> qualified(type($res))",
    ],
    verify
)]
pub struct MmaSpOp {
    matrices: Clause<MmaMatrices>,
    sparsity: Clause<MmaSparsity>,
    #[name = "intOverflowBehavior"]
    int_overflow_behavior: Option<MMAIntOverflow>,
    kind: Option<MMAKind>,
    res: Res<StructType>,
}

impl MmaSpOp<'_> {
    fn verify(self) -> Result<()> {
        self.matrices().verify_unscaled(self.res(), self.int_overflow_behavior(), true)
    }
}

/// A matrix product in which each block of A and B has a scale factor.
///
/// ```mlir
/// %d = nvvm.mma.block_scale A[%a0, %a1, %a2, %a3] B[%b0, %b1] C[%c0, %c1, %c2, %c3]
///     scaleA[%scale_a, %byte, %thread] scaleB[%scale_b, %byte, %thread] {
///   shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf4nvf4>,
///   multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>,
///   scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>
/// } : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
/// ```
#[op(
    name = "mma.block_scale",
    format = [
        "$matrices $scaling",
        r#"custom<signature>("Form::Scaled", ref($matrices.a), ref($matrices.b), ref($matrices.c),"#,
        "attr-dict, type($matrices.a), type($matrices.b), type($matrices.c)) -> qualified(type($res))",
    ],
    verify
)]
pub struct MmaBlockScaleOp {
    matrices: Clause<MmaMatrices>,
    scaling: Clause<MmaScaling>,
    res: Res<StructType>,
}

impl MmaBlockScaleOp<'_> {
    fn verify(self) -> Result<()> {
        self.scaling().verify_for(self.matrices(), 32)
    }
}

/// A block-scaled matrix product whose A is sparse.
///
/// ```mlir
/// %d = nvvm.mma.sp.block_scale A[%a0, %a1, %a2, %a3] B[%b0, %b1, %b2, %b3] C[%c0, %c1, %c2, %c3]
///     sparseMetadata[%places] selector[%which]
///     scaleA[%scale_a, %byte, %thread] scaleB[%scale_b, %byte, %thread] {
///   shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf8f6f4>,
///   multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>,
///   scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>
/// } : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
/// ```
#[op(
    name = "mma.sp.block_scale",
    format = [
        "$matrices $sparsity $scaling",
        r#"custom<signature>("Form::SparseScaled", ref($matrices.a), ref($matrices.b), ref($matrices.c),"#,
        "attr-dict, type($matrices.a), type($matrices.b), type($matrices.c)) -> qualified(type($res))",
    ],
    verify
)]
pub struct MmaSpBlockScaleOp {
    matrices: Clause<MmaMatrices>,
    sparsity: Clause<MmaSparsity>,
    scaling: Clause<MmaScaling>,
    res: Res<StructType>,
}

impl MmaSpBlockScaleOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(self.sparsity().ordered_metadata(), "needs `orderedMetadata`");
        self.scaling().verify_for(self.matrices(), 64)
    }
}
