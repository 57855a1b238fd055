//! What the generic passes need to know of `spirv`.

use dialect_runtime::interfaces::{Choice, Inlining, Way};
use dialect_runtime::prelude::*;

use super::{BranchConditionalOp, ReturnOp, ReturnValueOp, SwitchOp, VariableOp};
use crate::common::semantics::{way_by_cases, way_by_condition};

impl<'ir> Choice<'ir> for BranchConditionalOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        way_by_condition(self.condition())
    }
}

impl<'ir> Choice<'ir> for SwitchOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        way_by_cases(self.selector(), self.literals())
    }
}

/// Inlines the functions of one block. More would break the rules of structured control flow.
pub(super) struct StraightFunctions;

impl Inlining for StraightFunctions {
    /// A variable must stay at the start of its function, and a return from inside a construct would leave the caller.
    fn allows_op<'ir>(&self, op: Operation<'ir>, _: Operation<'ir>) -> bool {
        let is_nested = !op.parent_op().is_some_and(Operation::is::<dyn FunctionLike>);
        !(op.is::<VariableOp>() || is_nested && op.is::<AnyOp<(ReturnOp, ReturnValueOp)>>())
    }
}
