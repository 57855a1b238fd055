//! Modules, and their entry points.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

use crate::spirv::directives::{Quoted, more_symbols, no_attributes};
use crate::spirv::*;

/// What one SPIR-V binary holds.
///
/// ```mlir
/// spirv.module Logical GLSL450 {
///   spirv.func @main() "None" {
///     spirv.Return
///   }
///   spirv.EntryPoint "GLCompute" @main
///   spirv.ExecutionMode @main "LocalSize", 64, 1, 1
/// }
/// ```
#[op(
    format = [
        "($sym_name^)? $addressing_model $memory_model (`requires` qualified($vce_triple)^)?",
        "attr-dict-with-keyword $body",
    ],
    traits(IsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock, SymbolTable, OptionalSymbol),
    interfaces(Instruction),
    verify_regions
)]
pub struct ModuleOp {
    addressing_model: Keyword<AddressingModel>,
    memory_model: Keyword<MemoryModel>,
    vce_triple: Option<VerCapExtAttr>,
    sym_name: Option<SymbolName>,
    body: Region,
}

impl<'ir> ModuleOp<'ir> {
    fn verify_regions(self) -> Result<()> {
        let mut entry_points = HashSet::default();
        for op in self.body().ops() {
            verify_dialect(op)?;
            if let Some(entry) = op.cast::<EntryPointOp>() {
                let (function, model) = (entry.function(), entry.execution_model());
                self.expect_symbol::<FuncOp>(op, function, "spirv.func")?;
                for variable in entry.interface() {
                    self.expect_symbol::<GlobalVariableOp>(op, variable, "spirv.GlobalVariable")?;
                }
                if !entry_points.insert((function, model)) {
                    return Err(op.error(format!(
                        "expected one `{model}` entry point for `{function}`, found another"
                    )));
                }
            } else if let Some(function) = op.cast::<FuncOp>() {
                let linkage = function.linkage_attributes().map(LinkageAttributesAttr::linkage_type);
                if function.is_declaration() && linkage != Some(LinkageType::Import) {
                    return Err(op.error("expected a body, or `Import` in its `linkage_attributes`"));
                }
                function.body().ops().try_for_each(verify_dialect)?;
            }
        }
        Ok(())
    }

    fn expect_symbol<T: OpClass>(self, user: Operation<'ir>, name: SymbolRef<'ir>, kind: &str) -> Result<()> {
        match self.own_symbol(name.root()) {
            Some(found) if found.is::<T>() && name.is_flat() => Ok(()),
            _ => Err(user.error(format!("expected `{name}` to name a `{kind}` of this module"))),
        }
    }
}

fn verify_dialect(op: Operation<'_>) -> Result<()> {
    if op.dialect_name() == "spirv" || op.is::<dyn Instruction>() {
        return Ok(());
    }
    Err(op.error("cannot stand in a `spirv.module`, which holds only `spirv` ops"))
}

type QuotedModel = Quoted<ExecutionModel>;
type QuotedMode = Quoted<ExecutionMode>;

/// Lets the host run a function as a stage, and names the variables that it reads and writes.
///
/// ```mlir
/// spirv.module Logical GLSL450 {
///   spirv.func @main() "None" {
///     spirv.Return
///   }
///   spirv.EntryPoint "GLCompute" @main
///   spirv.ExecutionMode @main "LocalSize", 64, 1, 1
/// }
/// ```
#[op(
    name = "EntryPoint",
    format = [
        "custom<QuotedModel>($execution_model) $function `` custom<more_symbols>($interface)",
        "custom<no_attributes>(attr-dict)",
    ],
    traits(InModuleScope),
    interfaces(Instruction)
)]
pub struct EntryPointOp {
    execution_model: ExecutionModel,
    #[name = "fn"]
    function: FlatSymbolRef,
    interface: Vec<SymbolRef>,
}

/// Gives an entry point a setting, such as the size of its workgroups.
///
/// ```mlir
/// spirv.module Logical GLSL450 {
///   spirv.func @main() "None" {
///     spirv.Return
///   }
///   spirv.EntryPoint "GLCompute" @main
///   spirv.ExecutionMode @main "LocalSize", 64, 1, 1
/// }
/// ```
#[op(
    name = "ExecutionMode",
    format = [
        "$function custom<QuotedMode>($execution_mode) `` custom<more_numbers>($values)",
        "custom<no_attributes>(attr-dict)",
    ],
    traits(InModuleScope),
    interfaces(Instruction)
)]
pub struct ExecutionModeOp {
    #[name = "fn"]
    function: FlatSymbolRef,
    execution_mode: ExecutionMode,
    values: Vec<i32>,
}

/// Any number of integers, each after a comma.
mod more_numbers {
    use super::*;

    pub(super) const STARTS: Starts = more_symbols::STARTS;

    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<Vec<i32>> {
        if p.eat(",") { p.separated(|p| p.read::<i32>()) } else { Ok(Vec::new()) }
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, numbers: List<'c, i32>) {
        numbers.iter().for_each(|number| write!(p, ", {number}"));
    }
}
