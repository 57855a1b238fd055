use dialect_runtime::prelude::*;
use dialect_targets::llvm_ir::{ToLlvmIr, intrinsics};
use dialects::llvm;

dialect! {
    pub static BITS = "bits" {
        ops: [LeadingZerosOp, CheckedSumOp, PowerOp, PromiseOp, StopOp],
        depends: [llvm::LLVM],
    }
}

// Not translated (other C++): mlirBuilder
#[op(
    rename_all = "camelCase",
    format = "$input attr-dict : functional-type(operands, results)",
    interfaces(ToLlvmIr)
)]
pub struct LeadingZerosOp {
    input: Operand<IntegerType>,
    zero_is_poison: bool,
    res: Res<llvm::LlvmType>,
}

intrinsics! { LeadingZerosOp = "llvm.ctlz" => overloads(input) arguments(input, zero_is_poison); }

// Not translated (other C++): mlirBuilder
#[op(format = "operands attr-dict : functional-type(operands, results)", interfaces(ToLlvmIr))]
pub struct CheckedSumOp {
    lhs: Operand<IntegerType>,
    rhs: Operand<IntegerType>,
    res: Res<llvm::LlvmType>,
}

intrinsics! { CheckedSumOp = "llvm.uadd.with.overflow" => overloads(res[0]); }

// Not translated (other C++): mlirBuilder
#[op(format = "$args attr-dict : functional-type($args, results)", interfaces(ToLlvmIr))]
pub struct PowerOp {
    args: Vec<Operand>,
    res: Res<llvm::LlvmType>,
}

intrinsics! { PowerOp = "llvm.powi" => overloads(args[0], args[1]); }

#[op(format = "$fact attr-dict", interfaces(ToLlvmIr))]
pub struct PromiseOp {
    fact: Operand<I1>,
}

intrinsics! { PromiseOp = "llvm.assume" => arguments(fact); }

// Not translated (other C++): llvmBuilder
#[op(format = "attr-dict")]
pub struct StopOp;
