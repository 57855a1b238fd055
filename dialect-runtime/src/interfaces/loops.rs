//! Ops that run their regions many times.

use crate::mixed::Mixed;
use crate::prelude::*;

/// A counter of a [`Loop`]. It starts at `lower` and grows by `step`, and the loop runs while it is below `upper`.
///
/// A bound is `None` if it is neither a number nor one value, such as the least of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Induction<'ir> {
    /// The block argument that holds it.
    pub variable: Value<'ir>,
    /// Its first value.
    pub lower: Option<Mixed<'ir>>,
    /// The first value that it does not take.
    pub upper: Option<Mixed<'ir>>,
    /// What each round adds.
    pub step: Option<Mixed<'ir>>,
    /// Whether the bounds are read as unsigned.
    pub is_unsigned: bool,
}

impl<'ir> Induction<'ir> {
    /// A counter with these signed bounds: the lower one, the upper one and the step.
    pub fn new(variable: Value<'ir>, [lower, upper, step]: [Option<Mixed<'ir>>; 3]) -> Self {
        Self { variable, lower, upper, step, is_unsigned: false }
    }

    /// Says whether the bounds are read as unsigned.
    #[must_use]
    pub fn unsigned(self, is_unsigned: bool) -> Self {
        Self { is_unsigned, ..self }
    }

    /// How many values it takes, if its bounds are constants and it ends.
    pub fn trip_count(self) -> Option<u64> {
        if self.lower.is_some() && self.lower == self.upper {
            return Some(0);
        }
        let span = self.number(self.upper?)? - self.number(self.lower?)?;
        if span <= 0 {
            return Some(0);
        }
        let step = self.number(self.step?).filter(|&step| step > 0)?;
        span.unsigned_abs().div_ceil(step.unsigned_abs()).try_into().ok()
    }

    fn number(self, bound: Mixed<'ir>) -> Option<i128> {
        let (signed, width) = match bound {
            Mixed::Constant(number) => (number, i64::BITS),
            Mixed::Value(value) => {
                let integer =
                    value.constant::<IntegerAttr>().filter(|it| (1..=i64::BITS).contains(&it.width()))?;
                let unused = i64::BITS - integer.width();
                ((integer.words().first()?.cast_signed() << unused) >> unused, integer.width())
            }
        };
        Some(i128::from(signed) + (i128::from(self.is_unsigned && signed < 0) << width))
    }
}

/// A value that one round of a [`Loop`] hands to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried<'ir> {
    /// The operand that the first round gets.
    pub initial: Value<'ir>,
    /// The block argument that holds it.
    pub argument: Value<'ir>,
    /// What a round yields for the next, unless the loop combines the rounds in another way.
    pub next: Option<Value<'ir>>,
    /// The result that holds it at the end, if one does.
    pub result: Option<Value<'ir>>,
}

/// An op that runs its regions many times.
///
/// The defaults suit a [`RegionBranch`] whose first region gets the carried values, and whose last one yields them.
#[interface]
pub trait Loop<'ir> {
    /// The regions that repeat. By default all do.
    fn loop_regions(&self) -> Vec<Region<'ir>> {
        self.all_regions().to_vec()
    }

    /// Its counters, the outermost first. By default it has none.
    fn inductions(&self) -> Vec<Induction<'ir>> {
        Vec::new()
    }

    /// The values that go from round to round.
    fn carried_values(&self) -> Vec<Carried<'ir>> {
        carried_by_flow(**self, &self.loop_regions()).unwrap_or_default()
    }

    /// How often its body runs, if it has counters and their bounds tell.
    fn trip_count(&self) -> Option<u64> {
        let counts: Vec<_> = self.inductions().into_iter().map(Induction::trip_count).collect();
        match counts[..] {
            [] => None,
            _ if counts.contains(&Some(0)) => Some(0),
            _ => counts.into_iter().try_fold(1, |all: u64, count| all.checked_mul(count?)),
        }
    }

    /// Whether `value` is defined outside the op, and so is the same in each round.
    fn is_defined_outside(&self, value: Value<'ir>) -> bool {
        value.parent_block().is_none_or(|home| home.holders().all(|holder| holder != **self))
    }
}

fn carried_by_flow<'ir>(op: Operation<'ir>, regions: &[Region<'ir>]) -> Option<Vec<Carried<'ir>>> {
    let (flow, first, last) = (op.cast::<dyn RegionBranch<'_>>()?, *regions.first()?, *regions.last()?);
    let end = last.entry().filter(|_| last.has_one_block()).and_then(Block::last_op);
    let yielded = end.and_then(super::exit_operands).unwrap_or_default();
    // What leaves from another region need not be what is carried.
    let leaves_from_last = flow.flows_to(FlowPoint::Inside(last)).contains(&FlowPoint::Outside);
    let results = if leaves_from_last { flow.flow_inputs(FlowPoint::Outside) } else { Values::default() };
    let pairs = flow.entry_operands().iter().zip(flow.flow_inputs(FlowPoint::Inside(first))).enumerate();
    let carried = pairs.map(|(index, (initial, argument))| Carried {
        initial,
        argument,
        next: yielded.get(index),
        result: results.get(index),
    });
    Some(carried.collect())
}
