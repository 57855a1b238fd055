//! The choice between two regions.

use dialect_runtime::prelude::*;

use super::YieldOp;
use super::inputs::{verify_count, verify_roles};
use super::syntax::{Names, parse_operands, print_operands};
use crate::common::if_else_flow;
use crate::common::region_syntax::arrow_types;

/// Runs one region if its operands are a point of an integer set, and else the other.
///
/// ```mlir
/// %y = affine.if affine_set<(d0)[s0] : (d0 >= 0, s0 - d0 - 1 >= 0)>(%i)[%n] -> f32 {
///   affine.yield %inside : f32
/// } else {
///   affine.yield %outside : f32
/// }
/// ```
#[op(
    format = [
        "$condition `` custom<set_operands>(ref($condition), $operands) `` custom<arrow_types>(type($results))",
        "$then_region (`else` $else_region^)? attr-dict",
    ],
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>, NoRegionArguments),
    interfaces(RegionBranch),
    rename_all = "camelCase",
    verify,
    default_results = crate::common::yielded_types
)]
pub struct IfOp {
    /// The dimensions of the set, then its symbols.
    operands: Vec<Operand<Index>>,
    condition: IntegerSet,
    results: Vec<Res>,
    then_region: Region<SingleBlock>,
    else_region: Option<Region>,
}

impl IfOp<'_> {
    fn verify(self) -> Result<()> {
        verify_count(self.condition().expressions(), self.operands())?;
        verify_roles(*self, self.operands(), self.condition().dim_count())
    }
}

impl<'ir> RegionBranch<'ir> for IfOp<'ir> {
    fn flows_to(&self, from: FlowPoint<'ir>) -> Vec<FlowPoint<'ir>> {
        if_else_flow(from, self.then_region(), self.else_region())
    }
}

/// `(%i)[%n]` after a set that has been read.
mod set_operands {
    use super::*;
    pub(super) use crate::affine::syntax::map_operands::STARTS;

    pub(super) fn parse<'c>(p: &mut OpParser<'c>, set: IntegerSet<'c>) -> Result<Names<'c>> {
        parse_operands(p, set.expressions())
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, set: IntegerSet<'c>, operands: Values<'c>) {
        print_operands(p, set.expressions(), operands);
    }
}
