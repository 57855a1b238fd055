//! Finds the results and region arguments that are always some other value, by following an op's control flow.

use dialect_runtime::prelude::*;
use foldhash::HashMap;

use super::{applied_if, forward, is_inside};

/// The values that receive at one point, and what each way there sends to them.
struct Arrivals<'ir> {
    inputs: Values<'ir>,
    ways: Vec<Values<'ir>>,
}

impl<'ir> Arrivals<'ir> {
    /// Whether it is one value, to which `op` sends something that it has computed. That needs no search.
    fn is_one_computed_value(&self, op: Operation<'ir>, all: &[Self]) -> bool {
        let is_computed = |sent| is_inside(sent, op) && !all.iter().any(|to| to.inputs.first() == Some(sent));
        self.inputs.len() == 1 && self.ways.iter().filter_map(|way| way.first()).any(is_computed)
    }
}

fn arrivals<'ir>(op: Dyn<'ir, dyn RegionBranch<'ir>>) -> Vec<Arrivals<'ir>> {
    let exits = op.all_regions().iter().flat_map(Region::blocks).filter_map(|block| {
        let end = block.last_op()?;
        let sent = match end.cast::<dyn RegionExit>() {
            Some(exit) => exit.exit_operands(),
            None => end.has_trait::<ReturnLike>().then(|| end.all_operands())?,
        };
        Some((FlowPoint::Inside(block.parent_region()?), sent))
    });
    let mut all: Vec<Arrivals<'ir>> = Vec::new();
    for (from, sent) in exits.chain([(FlowPoint::Outside, op.entry_operands())]) {
        for inputs in op.flows_to(from).into_iter().map(|to| op.flow_inputs(to)).filter(|it| !it.is_empty()) {
            match all.iter_mut().find(|known| known.inputs.first() == inputs.first()) {
                Some(known) => known.ways.push(sent),
                None => all.push(Arrivals { inputs, ways: vec![sent] }),
            }
        }
    }
    all
}

/// For each input, the one value from outside `op` that reaches it, or `None` if another can.
fn sources<'ir>(op: Operation<'ir>, all: &[Arrivals<'ir>]) -> HashMap<Value<'ir>, Option<Value<'ir>>> {
    let mut followers: HashMap<_, _> =
        all.iter().flat_map(|to| to.inputs).map(|it| (it, Vec::new())).collect();
    let mut pending = Vec::new();
    for (input, sent) in all.iter().flat_map(|to| to.ways.iter().flat_map(|way| to.inputs.iter().zip(*way))) {
        match followers.get_mut(&sent) {
            Some(followers) => followers.push(input),
            None => pending.push((input, Some(sent).filter(|&sent| !is_inside(sent, op)))),
        }
    }
    let mut known = HashMap::<_, Option<_>>::default();
    while let Some((input, source)) = pending.pop() {
        let source = match known.get(&input) {
            None => source,
            Some(&old) if old == source || old.is_none() => continue,
            Some(_) => None,
        };
        known.insert(input, source);
        pending.extend(followers.get(&input).into_iter().flatten().map(|&next| (next, source)));
    }
    known
}

/// An input that only one value from outside reaches is that value, and two that always receive the same are one.
pub(super) fn forward_known_values<'ir>(op: Operation<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let has_inputs =
        !op.all_results().is_empty() || op.all_regions().iter().any(|it| !it.arguments().is_empty());
    let all = op.cast::<dyn RegionBranch>().filter(|_| has_inputs).map(arrivals).unwrap_or_default();
    if all.iter().all(|to| to.is_one_computed_value(op, &all)) {
        return Ok(Rewrite::Skipped);
    }
    let (sources, mut changed) = (sources(op, &all), false);
    for Arrivals { inputs, ways } in &all {
        let mut firsts = HashMap::default();
        for (index, input) in inputs.iter().enumerate() {
            let twin =
                || *firsts.entry(Vec::from_iter(ways.iter().map(|way| way.get(index)))).or_insert(input);
            changed |= forward(edit, input, sources.get(&input).copied().flatten().unwrap_or_else(twin));
        }
    }
    applied_if(changed)
}
