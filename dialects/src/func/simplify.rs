//! The canonical patterns of calls.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::*;

pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        CallIndirectOp { callee: ConstantOp { value }, callee_operands, arg_attrs, res_attrs, results } =>
            CallOp { callee: value, operands: callee_operands, arg_attrs, res_attrs, results: results.types() },
    }
}
