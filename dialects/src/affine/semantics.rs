//! What the generic passes need to know of `affine`.

use dialect_runtime::interfaces::{
    Choice, DialectSpeculation, Induction, Inlining, Loop, PureOps, Speculatable, ValueEffects, Way,
};
use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;

use super::*;

impl<'ir> Loop<'ir> for ForOp<'ir> {
    fn inductions(&self) -> Vec<Induction<'ir>> {
        let lower = plain_bound(self.lower_bound_map(), self.lower_bound_operands());
        let upper = plain_bound(self.upper_bound_map(), self.upper_bound_operands());
        let induction = |counter| Induction::new(counter, [lower, upper, Some(self.step().into())]);
        self.region().arguments().first().map(induction).into_iter().collect()
    }
}

impl<'ir> Loop<'ir> for ParallelOp<'ir> {
    fn inductions(&self) -> Vec<Induction<'ir>> {
        let plain =
            |bounds: ParallelBounds<'ir>| bounds.maps().map(move |map| plain_bound(map, bounds.operands()));
        let ranges = plain(self.lower_bounds()).zip(plain(self.upper_bounds())).zip(self.steps());
        let loops = self.region().arguments().iter().zip(ranges);
        loops
            .map(|(counter, ((lower, upper), step))| {
                Induction::new(counter, [lower, upper, Some(step.into())])
            })
            .collect()
    }
}

/// The bound, if it is just a number or an operand.
fn plain_bound<'ir>(map: AffineMap<'ir>, operands: Values<'ir>) -> Option<Mixed<'ir>> {
    let [result] = map.results().exactly()?;
    match result.kind() {
        AffineExprKind::Constant(number) => Some(number.into()),
        AffineExprKind::Dim(position) => operands.get(position).map(Mixed::Value),
        AffineExprKind::Symbol(position) => operands.slice(map.dim_count()..).get(position).map(Mixed::Value),
        AffineExprKind::Binary(..) => None,
    }
}

impl<'ir> Choice<'ir> for ForOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        let first =
            if self.trip_count()? == 0 { FlowPoint::Outside } else { FlowPoint::Inside(self.region()) };
        Some(Way::Flow(first))
    }
}

/// A loop that runs once is left after that round.
impl<'ir> Choice<'ir> for YieldOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        (self.parent_op()?.cast::<ForOp>()?.trip_count()? == 1).then_some(Way::Flow(FlowPoint::Outside))
    }
}

macro_rules! access_effects {
    ($($op:ident: $effect:ident;)*) => {$(
        impl<'ir> ValueEffects<'ir> for $op<'ir> {
            fn value_effects(&self) -> Vec<(Effects, Value<'ir>)> {
                vec![(Effects::$effect, self.access().memref())]
            }
        }
    )*};
}

access_effects! {
    LoadOp: Read;
    VectorLoadOp: Read;
    StoreOp: Write;
    VectorStoreOp: Write;
}

impl<'ir> ValueEffects<'ir> for DmaStartOp<'ir> {
    fn value_effects(&self) -> Vec<(Effects, Value<'ir>)> {
        let memrefs = self.parts().into_iter().flat_map(|(places, _)| places).map(|place| place.memref);
        [Effects::Read, Effects::Write, Effects::Read].into_iter().zip(memrefs).collect()
    }
}

/// Which ops can run early, and which can be inlined.
pub(super) struct Rules;

impl DialectSpeculation for Rules {
    fn speculatable(&self, op: Operation<'_>) -> Speculatable {
        // With a longer step, the counter may wrap around before it reaches the bound.
        let ends =
            op.cast::<ForOp>().map_or_else(|| op.is::<AnyOp<(IfOp, ParallelOp)>>(), |op| op.step() == 1);
        if ends { Speculatable::IfContentsAre } else { PureOps.speculatable(op) }
    }
}

/// What stands at the top of a function is a symbol only while it stands at the top of one.
impl Inlining for Rules {
    fn allows_op<'ir>(&self, op: Operation<'ir>, call: Operation<'ir>) -> bool {
        let Some(holder) = call.parent_op() else { return false };
        if holder.has_trait::<AffineScope>() {
            return true;
        }
        let access = op.cast::<Clause<Access>>().map(|access| (access.map(), access.indices()));
        let restricted =
            access.or_else(|| op.cast::<ApplyOp>().map(|apply| (apply.map(), apply.map_operands())));
        holder.is::<AnyOp<(ForOp, IfOp, ParallelOp)>>()
            && match restricted {
                Some((map, operands)) => (0..)
                    .zip(operands)
                    .all(|(position, value)| keeps_role(value, position < map.dim_count(), call)),
                None => op.has_trait::<Pure>(),
            }
    }
}

/// Whether `value`, of the function that `call` calls, is still a dimension or a symbol in the place of `call`.
fn keeps_role<'ir>(value: Value<'ir>, as_dim: bool, call: Operation<'ir>) -> bool {
    if let Some(op) = value.defining_op() {
        return op.has_trait::<ConstantLike>() || (as_dim && op.is::<ApplyOp>());
    }
    let fits = || {
        let call = call.cast::<dyn Call>()?;
        let parameters = call.called_function()?.function_body()?.arguments();
        let given = call.call_arguments().get(value.index()).filter(|_| parameters.contains(value))?;
        Some(if as_dim {
            is_dim(given, call.parent_block()?)
        } else {
            is_symbol(given, call.parent_block()?)
        })
    };
    fits().unwrap_or(false)
}
