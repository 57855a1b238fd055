//! Functions, calls and returns.

use dialect_runtime::interfaces::{signature, verify_flow};
use dialect_runtime::prelude::*;

use crate::spirv::directives::Quoted;
use crate::spirv::*;

type QuotedControl = Quoted<FunctionControl>;

/// A function of at most one result. One without a body is imported.
///
/// ```mlir
/// spirv.func @twice(%x: i32) -> i32 "Inline" {
///   %sum = spirv.IAdd %x, %x : i32
///   spirv.ReturnValue %sum : i32
/// }
/// ```
#[op(
    format = [
        "$sym_name `` custom<signature>($function_type, $arg_attrs, $res_attrs)",
        "custom<QuotedControl>($function_control) attr-dict-with-keyword ($body^)?",
    ],
    traits(Symbol, IsolatedFromAbove, AutomaticAllocationScope, InModuleScope),
    interfaces(Instruction, FunctionLike),
    verify
)]
pub struct FuncOp {
    function_type: FunctionType,
    arg_attrs: Option<Vec<DictionaryAttr>>,
    res_attrs: Option<Vec<DictionaryAttr>>,
    sym_name: SymbolName,
    function_control: FunctionControl,
    linkage_attributes: Option<LinkageAttributesAttr>,
    body: Region,
}

impl<'ir> FunctionLike<'ir> for FuncOp<'ir> {}

impl FuncOp<'_> {
    fn verify(self) -> Result<()> {
        let results = self.result_types();
        ensure!(results.len() <= 1, "expected at most one result, found {}", results.len());
        for (index, ty) in self.argument_types().iter().enumerate() {
            let Some([shared, exclusive]) = aliasing_choices(ty) else { continue };
            let given = self.argument_attributes(index).get("spirv.decoration");
            ensure!(
                given
                    .and_then(Attribute::cast::<Decoration>)
                    .is_some_and(|it| it == shared || it == exclusive),
                "expected the decoration `{shared}` or `{exclusive}` on argument {index}, for its physical buffer"
            );
        }
        let returns = self.walk().filter(|op| op.is::<ReturnOp>() || op.is::<ReturnValueOp>());
        verify_returns(returns, results)
    }
}

/// The decorations of which a parameter needs one, if it leads to a physical buffer.
fn aliasing_choices(parameter: Type<'_>) -> Option<[Decoration; 2]> {
    let target = pointee(parameter)?;
    let (pointer, choices) = match target.cast::<ArrayType>() {
        _ if target.is::<Pointer>() => (target, [Decoration::AliasedPointer, Decoration::RestrictPointer]),
        array => {
            (array.map_or(parameter, ArrayType::element_type), [Decoration::Aliased, Decoration::Restrict])
        }
    };
    (storage_class(pointer)? == StorageClass::PhysicalStorageBuffer).then_some(choices)
}

/// Checks that each of `returns` has operands of the types `results`.
pub(super) fn verify_returns<'ir>(
    mut returns: impl Iterator<Item = Operation<'ir>>,
    results: Types<'ir>,
) -> Result<()> {
    match returns.find(|op| op.all_operands().types() != results) {
        Some(op) => {
            Err(op
                .error(format!("expected to return `({results})`, found `({})`", op.all_operands().types())))
        }
        None => Ok(()),
    }
}

/// Calls a function.
///
/// ```mlir
/// spirv.func @step() "None" {
///   spirv.Return
/// }
/// spirv.func @main() "None" {
///   spirv.FunctionCall @step() : () -> ()
///   spirv.Return
/// }
/// ```
#[op(
    name = "FunctionCall",
    format = "$callee `(` $arguments `)` attr-dict : functional-type($arguments, results)",
    traits(InFunctionScope),
    interfaces(Instruction, Call),
    verify_symbols
)]
pub struct FunctionCallOp {
    callee: FlatSymbolRef,
    arguments: Vec<Operand<SpirvType>>,
    arg_attrs: Option<Vec<DictionaryAttr>>,
    res_attrs: Option<Vec<DictionaryAttr>>,
    return_value: Option<Res<SpirvType>>,
}

impl FunctionCallOp<'_> {
    fn verify_symbols(self) -> Result<()> {
        let name = self.callee();
        let Some(callee) = self.lookup_symbol(name).and_then(Operation::cast::<FuncOp>) else {
            bail!("expected `{name}` to name a `spirv.func`")
        };
        verify_flow(self.arguments().types(), "the call", callee.argument_types(), "the callee's arguments")?;
        verify_flow(self.all_results().types(), "the call", callee.result_types(), "the callee's results")
    }
}

impl<'ir> Call<'ir> for FunctionCallOp<'ir> {
    fn call_target(&self) -> Callee<'ir> {
        Callee::Symbol(self.callee())
    }
}

/// Leaves a function that has no result.
///
/// ```mlir
/// spirv.func @step() "None" {
///   spirv.Return
/// }
/// spirv.func @main() "None" {
///   spirv.FunctionCall @step() : () -> ()
///   spirv.Return
/// }
/// ```
#[op(
    name = "Return",
    format = "attr-dict",
    traits(Pure, ReturnLike, InFunctionScope),
    interfaces(Instruction)
)]
pub struct ReturnOp;

/// Leaves a function, with its result.
///
/// ```mlir
/// spirv.func @twice(%x: i32) -> i32 "Inline" {
///   %sum = spirv.IAdd %x, %x : i32
///   spirv.ReturnValue %sum : i32
/// }
/// ```
#[op(
    name = "ReturnValue",
    format = "$value attr-dict : type($value)",
    traits(Pure, ReturnLike, InFunctionScope),
    interfaces(Instruction)
)]
pub struct ReturnValueOp {
    value: Operand<SpirvType>,
}
