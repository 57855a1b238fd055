//! Calling a function, by name or through a value.

use dialect_runtime::interfaces::verify_flow;
use dialect_runtime::prelude::*;

use super::FuncOp;

/// Calls a function by its name.
///
/// ```mlir
/// func.func private @scale(f32) -> f32
/// %y = func.call @scale(%x) : (f32) -> f32
/// ```
#[op(
    format = "$callee `(` $operands `)` attr-dict : functional-type($operands, $results)",
    interfaces(Call),
    verify_symbols,
    default_results
)]
pub struct CallOp {
    callee: FlatSymbolRef,
    operands: Vec<Operand>,
    arg_attrs: Option<Vec<DictionaryAttr>>,
    res_attrs: Option<Vec<DictionaryAttr>>,
    no_inline: Flag,
    results: Vec<Res>,
}

impl<'ir> Call<'ir> for CallOp<'ir> {
    fn call_target(&self) -> Callee<'ir> {
        Callee::Symbol(self.callee())
    }
}

impl<'ir> CallOp<'ir> {
    fn verify_symbols(self) -> Result<()> {
        let callee = function_type(*self, self.callee())?;
        verify_flow(self.operands().types(), "its operands", callee.inputs(), "the callee's arguments")?;
        verify_flow(self.results().types(), "its results", callee.results(), "the callee's results")
    }

    fn default_results(self) -> Types<'ir> {
        function_type(*self, self.callee()).map(FunctionType::results).unwrap_or_default()
    }
}

/// Calls the function that a value holds.
///
/// ```mlir
/// %y = func.call_indirect %callee(%x) : (f32) -> f32
/// ```
#[op(format = "$callee `(` $callee_operands `)` attr-dict : type($callee)", interfaces(Call))]
#[derived_type(callee_operands = inputs(callee))]
#[derived_type(results = outputs(callee))]
pub struct CallIndirectOp {
    callee: Operand<FunctionType>,
    callee_operands: Vec<Operand>,
    arg_attrs: Option<Vec<DictionaryAttr>>,
    res_attrs: Option<Vec<DictionaryAttr>>,
    results: Vec<Res>,
}

impl<'ir> Call<'ir> for CallIndirectOp<'ir> {
    fn call_target(&self) -> Callee<'ir> {
        Callee::Value(self.callee())
    }

    fn call_arguments(&self) -> Values<'ir> {
        self.callee_operands()
    }
}

fn inputs(callee: Type<'_>) -> Option<Types<'_>> {
    callee.cast::<FunctionType>().map(FunctionType::inputs)
}

fn outputs(callee: Type<'_>) -> Option<Types<'_>> {
    callee.cast::<FunctionType>().map(FunctionType::results)
}

/// Gives a function as a value.
///
/// ```mlir
/// func.func private @scale(f32) -> f32
/// %callee = func.constant @scale : (f32) -> f32
/// ```
#[op(format = "attr-dict $value : type($result)", traits(ConstantLike, Pure), verify_symbols, names, fold)]
pub struct ConstantOp {
    value: FlatSymbolRef,
    result: Res,
}

impl<'ir> ConstantOp<'ir> {
    fn verify_symbols(self) -> Result<()> {
        let (expected, found) = (function_type(*self, self.value())?, self.result().ty());
        ensure!(*expected == found, "expected the type of {}, `{expected}`, found `{found}`", self.value());
        Ok(())
    }

    fn names(self, names: &mut Names<'ir>) {
        names.value(self.result(), "f");
    }

    fn fold(self) -> Option<Folded<'ir>> {
        Some(Folded::Constant(*self.value()))
    }
}

/// Builds a `func.constant` for a folded result, if that is a function.
pub(crate) fn materialize<'ir>(
    at: InsertPoint<'ir>,
    value: Attribute<'ir>,
    ty: Type<'ir>,
) -> Option<Value<'ir>> {
    let name = value.cast::<FlatSymbolRef>().filter(|_| ty.is::<FunctionType>())?;
    Some(ConstantOp::build(at).value(name).result(ty).finish().result())
}

/// The type of the function that `user` refers to as `name`.
fn function_type<'ir>(user: Operation<'ir>, name: SymbolRef<'ir>) -> Result<FunctionType<'ir>> {
    match user.lookup_symbol(name).and_then(Operation::cast::<FuncOp>) {
        Some(function) => Ok(function.function_type()),
        None => bail!("expected {name} to name a `func.func`"),
    }
}
