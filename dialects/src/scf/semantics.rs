//! What the generic passes need to know of `scf`.

use dialect_runtime::interfaces::{
    Carried, Choice, DialectSpeculation, Induction, Loop, PureOps, Speculatable, Way,
};
use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;

use super::{ConditionOp, ExecuteRegionOp, ForOp, ForallOp, IfOp, IndexSwitchOp, ParallelOp, WhileOp};
use crate::common::semantics::truth;

impl<'ir> Loop<'ir> for ForOp<'ir> {
    fn inductions(&self) -> Vec<Induction<'ir>> {
        let bounds = [self.lower_bound(), self.upper_bound(), self.step()].map(|bound| Some(bound.into()));
        let counter = self.region().arguments().first();
        Vec::from_iter(counter.map(|counter| Induction::new(counter, bounds).unsigned(self.unsigned_cmp())))
    }
}

impl<'ir> Loop<'ir> for WhileOp<'ir> {}

impl<'ir> Loop<'ir> for ParallelOp<'ir> {
    fn inductions(&self) -> Vec<Induction<'ir>> {
        let lists = [self.lower_bound(), self.upper_bound(), self.step()];
        grid(self.region().arguments(), |index| lists.map(|list| list.get(index).map(Mixed::Value)))
    }
}

impl<'ir> Loop<'ir> for ForallOp<'ir> {
    fn inductions(&self) -> Vec<Induction<'ir>> {
        let lists =
            [self.mixed_dynamic_lower_bound(), self.mixed_dynamic_upper_bound(), self.mixed_dynamic_step()];
        grid(self.region().arguments().slice(..self.rank()), |index| lists.map(|list| list.get(index)))
    }

    fn carried_values(&self) -> Vec<Carried<'ir>> {
        let all = self.outputs().iter().zip(self.shared_outs()).zip(self.results());
        all.map(|((initial, argument), result)| Carried {
            initial,
            argument,
            next: None,
            result: Some(result),
        })
        .collect()
    }
}

fn grid<'ir>(
    counters: Values<'ir>,
    bounds: impl Fn(usize) -> [Option<Mixed<'ir>>; 3],
) -> Vec<Induction<'ir>> {
    counters.iter().enumerate().map(|(index, counter)| Induction::new(counter, bounds(index))).collect()
}

impl<'ir> Choice<'ir> for ForOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        let runs = Loop::trip_count(self)? > 0;
        Some(Way::Flow(if runs { FlowPoint::Inside(self.region()) } else { FlowPoint::Outside }))
    }
}

impl<'ir> Choice<'ir> for IfOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        let region = if truth(self.condition())? { Some(self.then_region()) } else { self.else_region() };
        Some(Way::Flow(region.map_or(FlowPoint::Outside, FlowPoint::Inside)))
    }
}

impl<'ir> Choice<'ir> for IndexSwitchOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        let index = self.arg().constant::<IndexAttr>()?;
        let case = self.cases().iter().zip(self.case_regions()).find(|&(&case, _)| case == index);
        Some(Way::Flow(FlowPoint::Inside(case.map_or(self.default_region(), |(_, region)| region))))
    }
}

impl<'ir> Choice<'ir> for ConditionOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        let after = self.parent_op()?.cast::<WhileOp>()?.after();
        Some(Way::Flow(if truth(self.condition())? { FlowPoint::Inside(after) } else { FlowPoint::Outside }))
    }
}

/// A conditional can run early if its regions can, and so can an `scf.for` that is certain to end.
pub(super) struct EndingOps;

impl DialectSpeculation for EndingOps {
    fn speculatable(&self, op: Operation<'_>) -> Speculatable {
        // With a longer step, the counter may wrap around before it reaches the bound.
        let steps_by_one =
            |op: ForOp<'_>| op.step().constant::<IntegerAttr>().and_then(IntegerAttr::to_i64) == Some(1);
        if op.is::<AnyOp<(IfOp, IndexSwitchOp, ExecuteRegionOp)>>()
            || op.cast::<ForOp>().is_some_and(steps_by_one)
        {
            return Speculatable::IfContentsAre;
        }
        PureOps.speculatable(op)
    }
}
