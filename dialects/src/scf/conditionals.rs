//! Ops that run at most one of their regions, once.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

use super::YieldOp;
use crate::common::if_else_flow;
use crate::common::region_syntax::{arrow_list, arrow_types};

/// Runs a region, which may have several blocks.
///
/// ```mlir
/// %r = scf.execute_region -> i32 {
///   cf.br ^end
/// ^end:
///   scf.yield %n : i32
/// }
/// ```
#[op(
    format = "`` custom<arrow_types>(type($results)) (`no_inline` $no_inline^)? $region attr-dict",
    traits(RecursiveEffects, NoRegionArguments),
    interfaces(RegionBranch),
    default_results = crate::common::yielded_types
)]
pub struct ExecuteRegionOp {
    no_inline: Flag,
    results: Vec<Res>,
    region: Region<NonEmpty>,
}

impl<'ir> RegionBranch<'ir> for ExecuteRegionOp<'ir> {}

/// Runs one region if a condition holds, and else the other.
///
/// ```mlir
/// %picked = scf.if %condition -> (f32) {
///   scf.yield %a : f32
/// } else {
///   scf.yield %b : f32
/// }
/// ```
#[op(
    format = "$condition `` custom<arrow_list>(type($results)) $then_region (`else` $else_region^)? attr-dict",
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>, NoRegionArguments),
    interfaces(RegionBranch),
    verify,
    default_results = crate::common::yielded_types
)]
pub struct IfOp {
    condition: Operand<I1>,
    results: Vec<Res>,
    #[name = "thenRegion"]
    then_region: Region<SingleBlock>,
    #[name = "elseRegion"]
    else_region: Option<Region>,
}

impl IfOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            self.results().is_empty() || self.else_region().is_some(),
            "has results, so it needs an `else`"
        );
        Ok(())
    }
}

impl<'ir> RegionBranch<'ir> for IfOp<'ir> {
    fn flows_to(&self, from: FlowPoint<'ir>) -> Vec<FlowPoint<'ir>> {
        if_else_flow(from, self.then_region(), self.else_region())
    }
}

/// Runs the region whose case equals an index, or else the default one.
///
/// ```mlir
/// %picked = scf.index_switch %key -> f32
/// case 2 {
///   scf.yield %a : f32
/// }
/// default {
///   scf.yield %b : f32
/// }
/// ```
#[op(
    format = r"$arg attr-dict (-> type($results)^)? `` custom<cases>($cases, $case_regions) `\n` `` `default` $default_region",
    traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
    interfaces(RegionBranch),
    verify,
    default_results = crate::common::yielded_types
)]
pub struct IndexSwitchOp {
    arg: Operand<Index>,
    cases: DenseArray<i64>,
    results: Vec<Res>,
    #[name = "defaultRegion"]
    default_region: Region<SingleBlock>,
    #[name = "caseRegions"]
    case_regions: Vec<Region<SingleBlock>>,
}

impl IndexSwitchOp<'_> {
    fn verify(self) -> Result<()> {
        let (expected, found) = (self.case_regions().len(), self.cases().len());
        ensure!(expected == found, "expected {expected} case value(s), found {found}");
        let mut seen = HashSet::default();
        if let Some(case) = self.cases().iter().find(|&case| !seen.insert(case)) {
            bail!("has the case {case} twice");
        }
        let mut last_ops = self.all_regions().iter().map(|region| region.entry().and_then(Block::last_op));
        ensure!(
            last_ops.all(|last| last.is_some_and(Operation::is::<YieldOp>)),
            "must end each region with `scf.yield`"
        );
        Ok(())
    }
}

impl<'ir> RegionBranch<'ir> for IndexSwitchOp<'ir> {
    fn flow_inputs(&self, point: FlowPoint<'ir>) -> Values<'ir> {
        if point == FlowPoint::Outside { self.results() } else { Values::default() }
    }
}

/// `case 2 { .. }`, with a line for each. These regions spell out their terminators.
mod cases {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("case").optional().then_maybe("case");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Vec<i64>, Vec<Region<'c>>)> {
        let (mut cases, mut regions) = (Vec::new(), Vec::new());
        while p.eat("case") {
            cases.push(p.integer()?);
            regions.push(p.region_as_written()?);
        }
        Ok((cases, regions))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, cases: &[i64], regions: List<'c, Region<'c>>) {
        for (case, region) in cases.iter().zip(regions) {
            p.newline();
            write!(p, "case {case} ");
            p.region_with_terminator(region);
        }
    }
}
