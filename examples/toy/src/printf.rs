//! How the dialect joins `convert-to-llvm`.

use dialect_lowerings::llvm::{Options, declare_function, string_constant};
use dialect_runtime::prelude::*;
use dialects::llvm::{CallOp, FunctionType, PointerType};

use crate::PrintfOp;

pub(crate) fn to_llvm(_: &Options) -> Conversion<'static> {
    Conversion::default().lower::<PrintfOp>(|op, edit| {
        let (at, context) = (edit.before(op), edit.context());
        let variadic =
            FunctionType::new(context, I32.into_type(context), [*PointerType::new(context, 0)], true);
        let printf = declare_function(at, "printf", variadic)?;
        let arguments = [string_constant(at, "format", op.format())?].into_iter().chain(op.numbers());
        CallOp::build(at)
            .callee(printf)
            .var_callee_type(variadic)
            .callee_operands(arguments)
            .result(I32)
            .finish();
        edit.erase(op);
        Ok(())
    })
}
