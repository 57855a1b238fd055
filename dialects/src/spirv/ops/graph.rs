//! Arm's dataflow graphs over tensors.

use dialect_runtime::interfaces::signature;
use dialect_runtime::prelude::*;

use super::function::verify_returns;
use crate::spirv::directives::{more_symbols, no_attributes};
use crate::spirv::*;

/// A dataflow graph from tensors to tensors.
///
/// ```mlir
/// spirv.ARM.Graph @bias(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
///   %weights = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<4xi8>
///   spirv.ARM.GraphOutputs %weights : !spirv.arm.tensor<4xi8>
/// }
/// ```
#[op(
    name = "ARM.Graph",
    format = [
        "$sym_name `` custom<signature>($function_type, $arg_attrs, $res_attrs)",
        "attr-dict-with-keyword ($body^)?",
    ],
    traits(Symbol, IsolatedFromAbove, AutomaticAllocationScope, InModuleScope),
    interfaces(Instruction, FunctionLike),
    verify
)]
pub struct GraphARMOp {
    function_type: FunctionType,
    arg_attrs: Option<Vec<DictionaryAttr>>,
    res_attrs: Option<Vec<DictionaryAttr>>,
    entry_point: Option<bool>,
    sym_name: SymbolName,
    body: Region,
}

impl<'ir> FunctionLike<'ir> for GraphARMOp<'ir> {}

impl GraphARMOp<'_> {
    fn verify(self) -> Result<()> {
        let results = self.result_types();
        ensure!(!results.is_empty(), "expected at least one result");
        if let Some(ty) = self.argument_types().iter().chain(results).find(|ty| !ty.is::<Tensor>()) {
            bail!("expected only `!spirv.arm.tensor` arguments and results, found `{ty}`");
        }
        verify_returns(self.walk().filter(|op| op.is::<GraphOutputsARMOp>()), results)
    }
}

/// A tensor that the host supplies under a number.
///
/// ```mlir
/// spirv.ARM.Graph @bias(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
///   %weights = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<4xi8>
///   spirv.ARM.GraphOutputs %weights : !spirv.arm.tensor<4xi8>
/// }
/// ```
#[op(
    name = "ARM.GraphConstant",
    format = "attr-dict : type($output)",
    traits(Pure, ConstantLike, InGraphScope),
    interfaces(Instruction)
)]
pub struct GraphConstantARMOp {
    graph_constant_id: i32,
    output: Res<Tensor>,
}

/// Lets the host run a graph, and names the variables of its inputs and outputs.
///
/// ```mlir
/// spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
/// spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<4xi8>, UniformConstant>
/// spirv.ARM.GraphEntryPoint @same, @in, @out
/// spirv.ARM.Graph @same(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
///   spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<4xi8>
/// }
/// ```
#[op(
    name = "ARM.GraphEntryPoint",
    format = "$graph `` custom<more_symbols>($interface) custom<no_attributes>(attr-dict)",
    traits(InModuleScope),
    interfaces(Instruction)
)]
pub struct GraphEntryPointARMOp {
    #[name = "fn"]
    graph: FlatSymbolRef,
    interface: Vec<SymbolRef>,
}

/// Gives a graph's results.
///
/// ```mlir
/// spirv.ARM.Graph @bias(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> {
///   %weights = spirv.ARM.GraphConstant {graph_constant_id = 0 : i32} : !spirv.arm.tensor<4xi8>
///   spirv.ARM.GraphOutputs %weights : !spirv.arm.tensor<4xi8>
/// }
/// ```
#[op(
    name = "ARM.GraphOutputs",
    format = "$value attr-dict : type($value)",
    traits(Pure, Terminator, InGraphScope),
    interfaces(Instruction)
)]
pub struct GraphOutputsARMOp {
    value: Vec<Operand<Tensor>>,
}
