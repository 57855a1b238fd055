//! What the generic passes need to know of `cf`.

use dialect_runtime::interfaces::{Choice, Inlining, Jump, Way};
use dialect_runtime::prelude::*;

use super::{BranchOp, CondBranchOp, SwitchOp};
use crate::common::semantics::{way_by_cases, way_by_condition};

impl<'ir> Choice<'ir> for CondBranchOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        way_by_condition(self.condition())
    }
}

impl<'ir> Choice<'ir> for SwitchOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        way_by_cases(self.flag(), self.case_values())
    }
}

/// Lends `cf.br` to the dialects that have no branch of their own.
pub(super) struct WithBranch;

impl Inlining for WithBranch {
    fn jump(&self, _: &Context) -> Option<Jump> {
        Some(|at, block, values| {
            BranchOp::build(at).dest(block).dest_operands(values.iter().copied()).finish();
        })
    }
}
