//! Intrinsics that speak to the optimizer, the debugger or the unwinder.

use dialect_runtime::prelude::*;

use crate::llvm::*;

/// Promises that a condition holds, and whatever its bundles say.
#[op(name = "intr.assume", format = "$cond $bundles : type($cond) attr-dict")]
pub struct AssumeOp {
    cond: Operand<I1>,
    bundles: Clause<OperandBundles>,
}

/// Gives `val`, which is likely to equal `expected`.
#[op(name = "intr.expect", format = "$val , $expected attr-dict : type($val)", traits(Pure))]
#[same_type]
pub struct ExpectOp {
    val: Operand<SignlessInteger>,
    expected: Operand<SignlessInteger>,
    res: Res<LlvmType>,
}

/// Gives `val`, which equals `expected` with the probability `prob`.
#[op(
    name = "intr.expect.with.probability",
    format = "$val , $expected , $prob attr-dict : type($val)",
    traits(Pure)
)]
#[same_type]
pub struct ExpectWithProbabilityOp {
    val: Operand<SignlessInteger>,
    expected: Operand<SignlessInteger>,
    prob: f64,
    res: Res<LlvmType>,
}

/// Whether the optimizer finds a value to be constant.
#[op(name = "intr.is.constant", traits(Pure))]
pub struct IsConstantOp {
    val: Operand<LlvmType>,
    res: Res<I1>,
}

/// The same value under a new name.
#[op(name = "intr.ssa.copy", format = "$operand attr-dict : type($operand)", traits(Pure))]
#[same_type]
pub struct SSACopyOp {
    operand: Operand,
    res: Res<LlvmType>,
}

/// Attaches a string to a local variable.
#[op(name = "intr.var.annotation")]
#[same_type(annotation, file_name, attr)]
pub struct VarAnnotationOp {
    val: Operand<PointerType>,
    annotation: Operand<PointerType>,
    file_name: Operand<PointerType>,
    line: Operand<I32>,
    attr: Operand<PointerType>,
}

/// Attaches a string to a pointer.
#[op(name = "intr.ptr.annotation")]
#[same_type(res, ptr)]
#[same_type(annotation, file_name, attr)]
pub struct PtrAnnotationOp {
    ptr: Operand<PointerType>,
    annotation: Operand<PointerType>,
    file_name: Operand<PointerType>,
    line: Operand<I32>,
    attr: Operand<PointerType>,
    res: Res<PointerType>,
}

/// Attaches a string to an integer.
#[op(name = "intr.annotation")]
#[same_type(res, integer)]
#[same_type(annotation, file_name)]
pub struct AnnotationOp {
    integer: Operand<SignlessInteger>,
    annotation: Operand<PointerType>,
    file_name: Operand<PointerType>,
    line: Operand<I32>,
    res: Res<SignlessInteger>,
}

/// Tells the debugger the address of a variable.
#[op(
    name = "intr.dbg.declare",
    format = "qualified($var_info) (qualified($location_expr)^)? = $addr : qualified(type($addr)) attr-dict"
)]
pub struct DbgDeclareOp {
    addr: Operand<PointerType>,
    #[name = "varInfo"]
    var_info: DILocalVariableAttr,
    #[name = "locationExpr"]
    #[default(|context| DIExpressionAttr::new(context, List::<DIExpressionElemAttr>::default()))]
    location_expr: DIExpressionAttr,
}

/// Tells the debugger the new value of a variable.
#[op(
    name = "intr.dbg.value",
    format = "qualified($var_info) (qualified($location_expr)^)? = $value : qualified(type($value)) attr-dict"
)]
pub struct DbgValueOp {
    value: Operand<LlvmType>,
    #[name = "varInfo"]
    var_info: DILocalVariableAttr,
    #[name = "locationExpr"]
    #[default(|context| DIExpressionAttr::new(context, List::<DIExpressionElemAttr>::default()))]
    location_expr: DIExpressionAttr,
}

/// Tells the debugger where a label is.
#[op(name = "intr.dbg.label", format = "$label attr-dict")]
pub struct DbgLabelOp {
    label: DILabelAttr,
}

/// Aborts the program.
#[op(name = "intr.trap", format = "attr-dict")]
pub struct TrapOp;

/// Stops in the debugger.
#[op(name = "intr.debugtrap", format = "attr-dict")]
pub struct DebugTrapOp;

/// Aborts the program, and records which undefined behavior was found.
#[op(name = "intr.ubsantrap", format = "prop-dict attr-dict")]
pub struct UBSanTrapOp {
    #[name = "failureKind"]
    failure_kind: i8,
}

/// The number by which this function's landing pads know an exception type.
#[op(name = "intr.eh.typeid.for", format = "$type_info attr-dict : functional-type(operands, results)")]
pub struct EhTypeidForOp {
    type_info: Operand<PointerType>,
    res: Res<LlvmType>,
}
