//! A warp's matrix products, on registers whose arrangement is the chip's own.

use dialect_runtime::prelude::*;

use super::fragment::Fragment;
use super::fragment::Register::{Double, Float, HalfPair, Word};
use super::{Sizes, unsupported};
use crate::llvm::{LlvmType, StructType};
use crate::nvvm::constraints::{GenericPointer, GlobalPointer, SharedPointer};
use crate::nvvm::{MMAFrag, MMALayout, MMATypes};

type MatrixPointer = AnyOf<(GenericPointer, GlobalPointer, SharedPointer)>;

/// Loads the thread's fragment of a matrix.
///
/// ```mlir
/// %a = nvvm.wmma.load %tile, %stride {
///   m = 16 : i32, n = 16 : i32, k = 8 : i32,
///   frag = #nvvm.mma_frag<a>, eltype = #nvvm.mma_type<tf32>, layout = #nvvm.mma_layout<row>
/// } : (!llvm.ptr) -> !llvm.struct<(i32, i32, i32, i32)>
/// ```
#[op(name = "wmma.load", format = "$ptr , $stride attr-dict : functional-type($ptr, $res)", verify)]
pub struct WMMALoadOp {
    ptr: Operand<MatrixPointer>,
    stride: Operand<I32>,
    m: i32,
    n: i32,
    k: i32,
    layout: MMALayout,
    eltype: MMATypes,
    frag: MMAFrag,
    res: Res<AnyOf<(StructType, F64)>>,
}

impl WMMALoadOp<'_> {
    fn verify(self) -> Result<()> {
        match fragment((self.m(), self.n(), self.k()), self.frag(), self.eltype())? {
            lone @ Fragment(1, Double) => lone.verify_unwrapped(self.res()),
            wrapped => Fragment::verify_result(&[wrapped], self.res()),
        }
    }
}

/// Stores the thread's fragment of an accumulator.
///
/// ```mlir
/// nvvm.wmma.store %tile, %stride, %c0, %c1, %c2, %c3 {
///   m = 16 : i32, n = 16 : i32, k = 16 : i32, eltype = #nvvm.mma_type<f16>, layout = #nvvm.mma_layout<row>
/// } : !llvm.ptr, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>
/// ```
#[op(
    name = "wmma.store",
    format = "$ptr , $stride , $args attr-dict : qualified(type($ptr)) , type($args)",
    verify
)]
pub struct WMMAStoreOp {
    ptr: Operand<MatrixPointer>,
    m: i32,
    n: i32,
    k: i32,
    layout: MMALayout,
    eltype: MMATypes,
    args: Vec<Operand<LlvmType>>,
    stride: Operand<I32>,
}

impl WMMAStoreOp<'_> {
    fn verify(self) -> Result<()> {
        let stored = fragment((self.m(), self.n(), self.k()), MMAFrag::C, self.eltype())?;
        Fragment::of_operands(&[stored], "the accumulator", self.args()).map(drop)
    }
}

/// Computes `A * B + C` from their registers. `eltype_a` is that of A and B, and `eltype_b` that of C.
///
/// ```mlir
/// %d = nvvm.wmma.mma %a, %b, %c0, %c1 {
///   m = 8 : i32, n = 8 : i32, k = 4 : i32, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>,
///   layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>
/// } : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
/// ```
#[op(name = "wmma.mma", format = "$args attr-dict : functional-type($args, $res)", verify)]
pub struct WMMAMmaOp {
    m: i32,
    n: i32,
    k: i32,
    #[name = "layoutA"]
    layout_a: MMALayout,
    #[name = "layoutB"]
    layout_b: MMALayout,
    #[name = "eltypeA"]
    eltype_a: MMATypes,
    #[name = "eltypeB"]
    eltype_b: MMATypes,
    args: Vec<Operand<LlvmType>>,
    res: Res<StructType>,
}

impl WMMAMmaOp<'_> {
    fn verify(self) -> Result<()> {
        use MMATypes::{F16, F32, F64, S8, S32, Tf32, U8};
        let (sizes, inputs, sums) = ((self.m(), self.n(), self.k()), self.eltype_a(), self.eltype_b());
        ensure!(
            matches!((inputs, sums), (F16, F16 | F32) | (Tf32, F32) | (S8 | U8, S32) | (F64, F64)),
            "cannot accumulate products of `{inputs}` in `{sums}`"
        );
        let a = fragment(sizes, MMAFrag::A, inputs)?;
        let b = fragment(sizes, MMAFrag::B, inputs)?;
        let c = fragment(sizes, MMAFrag::C, sums)?;
        let (args, expected) = (self.args(), a.0 + b.0 + c.0);
        ensure!(args.len() == expected, "expected {expected} operands, found {}", args.len());
        Fragment::of_operands(&[a], "A", args.slice(..a.0))?;
        Fragment::of_operands(&[b], "B", args.slice(a.0..a.0 + b.0))?;
        Fragment::of_operands(&[c], "C", args.slice(a.0 + b.0..))?;
        Fragment::verify_result(&[c], self.res())
    }
}

fn fragment(sizes: Sizes, matrix: MMAFrag, elements: MMATypes) -> Result<Fragment> {
    use MMAFrag::{A, B, C};
    use MMATypes::{F16, F32, F64, S8, S32, Tf32, U8};
    let found = match (sizes, matrix, elements) {
        ((m @ (8 | 16 | 32), n, 16), ..) if n == 256 / m => match (matrix, elements) {
            (A | B, F16) => Some(Fragment(8, HalfPair)),
            (A, S8 | U8) => Some(Fragment(m as usize / 8, Word)),
            (B, S8 | U8) => Some(Fragment(n as usize / 8, Word)),
            (C, F16) => Some(Fragment(4, HalfPair)),
            (C, F32) => Some(Fragment(8, Float)),
            (C, S32) => Some(Fragment(8, Word)),
            _ => None,
        },
        ((16, 16, 8), A | B, Tf32) => Some(Fragment(4, Word)),
        ((16, 16, 8), C, F32) => Some(Fragment(8, Float)),
        ((8, 8, 4), A | B, F64) => Some(Fragment(1, Double)),
        ((8, 8, 4), C, F64) => Some(Fragment(2, Double)),
        _ => None,
    };
    found.ok_or_else(|| unsupported(sizes, format_args!("`{elements}` in matrix `{matrix}`")))
}
