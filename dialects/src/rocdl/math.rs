//! The hardware's own functions of floats.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::{AnyFloat, LlvmScalarOrVectorOf};

family! {
    /// ```mlir
    /// %y = rocdl.{name} %x f32 -> f32
    /// ```
    #[op(format = "$arg type($arg) attr-dict -> type($res)", traits(Pure))]
    pub struct Function {
        arg: Operand<AnyFloat>,
        res: Res<AnyFloat>,
    }

    /// Approximates the sine of a number of turns.
    SinOp;
    /// Approximates the cosine of a number of turns.
    CosOp;
    /// Approximates the hyperbolic tangent.
    TanhOp;
    /// Approximates one divided by the operand.
    RcpOp;
    /// Approximates the exponential.
    ExpOp;
    /// Approximates 2 raised to the operand.
    Exp2Op = "exp2";
    /// Approximates the logarithm to base 2.
    LogOp;
    /// Approximates the square root.
    SqrtOp;
}

/// Gives the middle one of three floats.
///
/// ```mlir
/// %clamped = rocdl.fmed3 %low, %x, %high : f32
/// ```
#[op(name = "fmed3", format = "$src0 , $src1 , $src2 attr-dict : type($res)", traits(Pure))]
#[same_type]
pub struct FMed3Op {
    src0: Operand<LlvmScalarOrVectorOf<AnyFloat>>,
    src1: Operand<LlvmScalarOrVectorOf<AnyFloat>>,
    src2: Operand<LlvmScalarOrVectorOf<AnyFloat>>,
    res: Res<LlvmScalarOrVectorOf<AnyFloat>>,
}
