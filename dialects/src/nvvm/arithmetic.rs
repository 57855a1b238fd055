//! Arithmetic that LLVM IR has no instruction for.

use dialect_runtime::prelude::*;

use super::constraints::Packed;
use super::{DotAccumulateType, PermuteMode};

/// An approximate reciprocal, with subnormals flushed to zero.
///
/// ```mlir
/// %y = nvvm.rcp.approx.ftz.f %x : f32
/// ```
#[op(name = "rcp.approx.ftz.f", format = "$arg attr-dict : type($res)", traits(Pure))]
pub struct RcpApproxFtzF32Op {
    arg: Operand<F32>,
    res: Res<F32>,
}

/// Picks four bytes out of one word or two.
///
/// ```mlir
/// %bytes = nvvm.prmt #nvvm.permute_mode<default> %selector, %low, %high : i32
/// ```
#[op(name = "prmt", format = "$mode $selector , $lo (, $hi^)? attr-dict : type($res)", traits(Pure), verify)]
pub struct PermuteOp {
    lo: Operand<I32>,
    hi: Option<Operand<I32>>,
    selector: Operand<I32>,
    mode: PermuteMode,
    res: Res<I32>,
}

impl PermuteOp<'_> {
    fn verify(self) -> Result<()> {
        let mode = self.mode();
        if matches!(mode, PermuteMode::Default | PermuteMode::F4e | PermuteMode::B4e) {
            ensure!(self.hi().is_some(), "expected two words in mode `{mode}`, found one");
        } else {
            ensure!(self.hi().is_none(), "expected one word in mode `{mode}`, found two");
        }
        Ok(())
    }
}

/// Adds the dot product of two vectors of four bytes to `c`.
///
/// ```mlir
/// %r = nvvm.dot.accumulate.4way %a <signed>, %b <unsigned>, %sum : vector<4xi8>, vector<4xi8>
/// ```
#[op(name = "dot.accumulate.4way", format = "$a $a_type , $b $b_type , $c attr-dict : type($a) , type($b)")]
pub struct DotAccumulate4WayOp {
    a: Operand<Packed<I8, 4>>,
    a_type: DotAccumulateType,
    b: Operand<Packed<I8, 4>>,
    b_type: DotAccumulateType,
    c: Operand<I32>,
    res: Res<I32>,
}

/// Adds to `c` the dot product of two 16-bit integers and the low or high two bytes of `b`.
///
/// ```mlir
/// %r = nvvm.dot.accumulate.2way %a <signed>, %b <signed>, %sum {b_hi = true} : vector<2xi16>, vector<4xi8>
/// ```
#[op(name = "dot.accumulate.2way", format = "$a $a_type , $b $b_type , $c attr-dict : type($a) , type($b)")]
pub struct DotAccumulate2WayOp {
    a: Operand<Packed<I16, 2>>,
    a_type: DotAccumulateType,
    b: Operand<Packed<I8, 4>>,
    b_type: DotAccumulateType,
    c: Operand<I32>,
    b_hi: bool,
    res: Res<I32>,
}
