//! Defining a function, and returning from it.

use dialect_runtime::interfaces::{function_body, signature, verify_flow, visibility};
use dialect_runtime::prelude::*;

/// Defines a function, or declares one that has no body.
///
/// ```mlir
/// func.func @twice(%x: i32) -> i32 {
///   %sum = arith.addi %x, %x : i32
///   return %sum : i32
/// }
/// ```
#[op(
    format = [
        "custom<visibility>($sym_visibility) $sym_name ``",
        "custom<signature>($function_type, $arg_attrs, $res_attrs) `` custom<function_body>(attr-dict, $body)",
    ],
    traits(Symbol, IsolatedFromAbove, AffineScope, AutomaticAllocationScope),
    interfaces(FunctionLike),
    default_dialect = "func",
    verify
)]
pub struct FuncOp {
    sym_name: SymbolName,
    function_type: FunctionType,
    sym_visibility: Option<String>,
    arg_attrs: Option<Vec<DictionaryAttr>>,
    res_attrs: Option<Vec<DictionaryAttr>>,
    no_inline: Flag,
    body: Region,
}

impl<'ir> FunctionLike<'ir> for FuncOp<'ir> {}

impl FuncOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            !self.is_declaration() || self.symbol_visibility() != Visibility::Public,
            "has no body, so it must be `private` or `nested`"
        );
        Ok(())
    }
}

/// Leaves a function, and hands its operands to the caller.
///
/// ```mlir
/// func.func @twice(%x: i32) -> i32 {
///   %sum = arith.addi %x, %x : i32
///   return %sum : i32
/// }
/// ```
#[op(format = "attr-dict ($operands^ : type($operands))?", traits(Pure, Parent<FuncOp>, ReturnLike), verify)]
pub struct ReturnOp {
    operands: Vec<Operand>,
}

impl ReturnOp<'_> {
    fn verify(self) -> Result<()> {
        // The parent is checked first, by the `Parent` trait.
        let Some(function) = self.enclosing::<FuncOp>() else { return Ok(()) };
        verify_flow(
            self.operands().types(),
            "its operands",
            function.result_types(),
            "the function's results",
        )
    }
}
