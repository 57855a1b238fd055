//! A solver that follows facts about values through branches, regions and calls.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashSet};

use super::CallGraph;
use crate::interfaces::{Choice, Way, exit_operands};
use crate::prelude::*;

/// An analysis that gives each value a fact, which follows from the facts of the values that it is made from.
///
/// It says what ordinary ops do. [`Solution::new`] carries the facts through each [`Branch`], [`RegionBranch`] and
/// [`Call`], and takes what any other op does with control to be unknown.
pub trait SparseAnalysis<'ir> {
    /// What is known of one value.
    type Fact: Clone + PartialEq;

    /// How often the fact of one value may change. It then becomes [`unknown`](Self::unknown), so every analysis ends.
    const MOST_CHANGES: u32 = 64;

    /// What holds of `value` wherever it comes from, as for an argument of a public function or a loop's counter.
    fn unknown(&self, value: Value<'ir>) -> Self::Fact;

    /// What holds of a value of which either `old` or `new` holds.
    fn join(&self, old: &Self::Fact, new: &Self::Fact) -> Self::Fact;

    /// A fact for each result of `op`, from one for each operand; or `None` if its results are unknown.
    fn transfer(&self, op: Operation<'ir>, operands: &[Self::Fact]) -> Option<Vec<Self::Fact>>;

    /// The constant that `fact` makes of `value`. With it, the solver leaves out the ways that a [`Choice`] does not
    /// take. By default it follows every way.
    fn constant(&self, _value: Value<'ir>, _fact: &Self::Fact) -> Option<Attribute<'ir>> {
        None
    }
}

/// What a [`SparseAnalysis`] has found.
pub struct Solution<'ir, A: SparseAnalysis<'ir>> {
    /// Each with the number of its changes.
    facts: HashMap<Value<'ir>, (A::Fact, u32)>,
    reached: HashSet<Block<'ir>>,
}

impl<'ir, A: SparseAnalysis<'ir>> Solution<'ir, A> {
    /// Solves `analysis` for the ops inside `root`.
    ///
    /// A function that only its calls can reach gets their arguments' facts, joined. A call gets the facts of all that
    /// its callee returns.
    pub fn new(analysis: &A, root: impl Into<Operation<'ir>>) -> Self {
        let root = root.into();
        let mut solver = Solver {
            analysis,
            calls: CallGraph::new(root),
            solution: Self { facts: HashMap::default(), reached: HashSet::default() },
            returned: HashMap::default(),
            pending: VecDeque::new(),
            is_pending: HashSet::default(),
        };
        if !root.is_isolated() {
            root.all_regions()
                .iter()
                .flat_map(Region::values_from_above)
                .for_each(|value| solver.forget(value));
        }
        root.all_regions().iter().for_each(|region| solver.enter(region, Values::default(), None));
        while let Some(op) = solver.pending.pop_front() {
            solver.is_pending.remove(&op);
            solver.visit(op, root);
        }
        solver.solution
    }

    /// What holds of `value`, or `None` if the program never computes it.
    pub fn fact(&self, value: Value<'ir>) -> Option<&A::Fact> {
        self.facts.get(&value).map(|(fact, _)| fact)
    }

    /// Whether control may come to `block`.
    pub fn is_reached(&self, block: Block<'ir>) -> bool {
        self.reached.contains(&block)
    }
}

/// The facts of values that are passed on, or `None` if it is not known which those are.
type Sent<F> = Option<Vec<F>>;

struct Solver<'a, 'ir, A: SparseAnalysis<'ir>> {
    analysis: &'a A,
    calls: CallGraph<'ir>,
    solution: Solution<'ir, A>,
    /// For each function that has returned, all that it has given, and how often that has changed.
    returned: HashMap<Operation<'ir>, (Sent<A::Fact>, usize)>,
    pending: VecDeque<Operation<'ir>>,
    is_pending: HashSet<Operation<'ir>>,
}

impl<'ir, A: SparseAnalysis<'ir>> Solver<'_, 'ir, A> {
    fn visit(&mut self, op: Operation<'ir>, root: Operation<'ir>) {
        // Values in a graph can wait for each other in a ring.
        for operand in op.all_operands().iter().filter(|&operand| is_used_early(operand, op)) {
            self.forget(operand);
        }
        // An op does not run before each of its operands has been computed.
        let Some(operands) = self.facts_of(op.all_operands()) else { return };
        let way = self.chosen_way(op, &operands);
        if let Some(flow) = op.cast::<dyn RegionBranch<'_>>() {
            self.flow(flow, FlowPoint::Outside, way, self.facts_of(flow.entry_operands()).as_deref());
        } else {
            if self.calls.has_unknown_callers(op) {
                op.all_regions().iter().for_each(|region| self.enter(region, Values::default(), None));
            }
            if !self.call(op) && !op.all_results().is_empty() {
                self.receive(op.all_results(), self.analysis.transfer(op, &operands).as_deref());
            }
        }
        if !op.all_successors().is_empty() {
            self.branch(op, way);
        } else if let Some((region, holder)) =
            op.parent_region().zip(op.parent_op()).filter(|_| op.next_op().is_none())
        {
            let sent = exit_operands(op).and_then(|values| self.facts_of(values));
            match holder.cast::<dyn RegionBranch<'_>>().filter(|_| holder != root) {
                Some(flow) => self.flow(flow, FlowPoint::Inside(region), way, sent.as_deref()),
                None if holder.is::<dyn FunctionLike<'_>>() => self.give_back(holder, sent),
                // An op of which nothing is known may hold a return from the function around it.
                None if op.has_trait::<ReturnLike>() && !ends_only_its_region(op, holder) => {
                    op.enclosing::<dyn FunctionLike<'_>>()
                        .into_iter()
                        .for_each(|function| self.give_back(*function, None));
                }
                None => {}
            }
        }
    }

    fn chosen_way(&self, op: Operation<'ir>, operands: &[A::Fact]) -> Option<Way<'ir>> {
        op.cast::<dyn Choice<'_>>()?;
        let constants =
            op.all_operands().iter().zip(operands).map(|(value, fact)| self.analysis.constant(value, fact));
        op.chosen_way_with(&constants.collect::<Vec<_>>())
    }

    fn branch(&mut self, op: Operation<'ir>, way: Option<Way<'ir>>) {
        for (index, block) in op.all_successors().iter().enumerate() {
            if !matches!(way, Some(Way::Successor(chosen)) if chosen != index) {
                let sent =
                    op.cast::<dyn Branch<'_>>().and_then(|it| self.facts_of(it.successor_operands(index)));
                self.receive(block.arguments(), sent.as_deref());
                self.reach(block);
            }
        }
    }

    fn flow(
        &mut self,
        op: Dyn<'ir, dyn RegionBranch<'ir>>,
        from: FlowPoint<'ir>,
        way: Option<Way<'ir>>,
        sent: Option<&[A::Fact]>,
    ) {
        let targets = if let Some(Way::Flow(chosen)) = way { vec![chosen] } else { op.flows_to(from) };
        for to in targets {
            match to {
                FlowPoint::Inside(region) => self.enter(region, op.flow_inputs(to), sent),
                FlowPoint::Outside => self.receive_among(op.all_results(), op.flow_inputs(to), sent),
            }
        }
    }

    /// Tells whether `op` is a call that can be followed.
    fn call(&mut self, op: Operation<'ir>) -> bool {
        let callee = self.calls.callee(op).and_then(Operation::cast::<dyn FunctionLike<'_>>);
        let Some((callee, call)) = callee.zip(op.cast::<dyn Call<'_>>()) else { return false };
        let Some(body) = callee.function_body() else { return false };
        let (passed, inputs) =
            (call.call_arguments(), body.arguments().slice(..callee.argument_types().len()));
        let sent = self.facts_of(passed).filter(|_| passed.types() == inputs.types());
        self.enter(body, inputs, sent.as_deref());
        // A call that may also unwind goes on although its callee never returns, so its results cannot wait.
        if op.all_results().types() != callee.result_types() || !op.all_successors().is_empty() {
            return false;
        }
        if let Some((returned, _)) = self.returned.get(&*callee).cloned() {
            self.receive(op.all_results(), returned.as_deref());
        }
        true
    }

    fn give_back(&mut self, function: Operation<'ir>, sent: Sent<A::Fact>) {
        let (joined, changes) = match self.returned.get(&function) {
            None => (sent, 0),
            Some((old, changes)) => {
                let both = old.as_ref().zip(sent).filter(|(old, new)| old.len() == new.len());
                let both = both.filter(|(old, _)| *changes <= A::MOST_CHANGES as usize * old.len());
                let joined: Sent<_> = both.map(|(old, new)| {
                    old.iter().zip(&new).map(|(old, new)| self.analysis.join(old, new)).collect()
                });
                if joined == *old {
                    return;
                }
                (joined, changes + 1)
            }
        };
        self.returned.insert(function, (joined, changes));
        self.calls.calls_to(function).to_vec().into_iter().for_each(|call| self.schedule(call));
    }

    fn enter(&mut self, region: Region<'ir>, inputs: Values<'ir>, sent: Option<&[A::Fact]>) {
        self.receive_among(region.arguments(), inputs, sent);
        region.entry().into_iter().for_each(|entry| self.reach(entry));
    }

    fn reach(&mut self, block: Block<'ir>) {
        if self.solution.reached.insert(block) {
            block.ops().for_each(|op| self.schedule(op));
        }
    }

    fn schedule(&mut self, op: Operation<'ir>) {
        if op.parent_block().is_some_and(|block| self.solution.is_reached(block))
            && self.is_pending.insert(op)
        {
            self.pending.push_back(op);
        }
    }

    fn facts_of(&self, values: Values<'ir>) -> Option<Vec<A::Fact>> {
        values.iter().map(|value| self.solution.fact(value).cloned()).collect()
    }

    /// Those of `all` that are not `inputs` get their values in a way that is not known.
    fn receive_among(&mut self, all: Values<'ir>, inputs: Values<'ir>, sent: Option<&[A::Fact]>) {
        if all.len() != inputs.len() {
            let known: HashSet<_> = inputs.iter().collect();
            all.iter().filter(|value| !known.contains(value)).for_each(|value| self.forget(value));
        }
        self.receive(inputs, sent);
    }

    fn receive(&mut self, values: Values<'ir>, sent: Option<&[A::Fact]>) {
        match sent.filter(|sent| sent.len() == values.len()) {
            Some(sent) => values.iter().zip(sent).for_each(|(value, fact)| self.learn(value, fact)),
            None => values.iter().for_each(|value| self.forget(value)),
        }
    }

    fn forget(&mut self, value: Value<'ir>) {
        self.learn(value, &self.analysis.unknown(value));
    }

    fn learn(&mut self, value: Value<'ir>, new: &A::Fact) {
        match self.solution.facts.entry(value) {
            Entry::Vacant(entry) => drop(entry.insert((new.clone(), 0))),
            Entry::Occupied(entry) => {
                let (fact, changes) = entry.into_mut();
                let joined = self.analysis.join(fact, new);
                if joined == *fact || *changes > A::MOST_CHANGES {
                    return;
                }
                *changes += 1;
                *fact = if *changes > A::MOST_CHANGES { self.analysis.unknown(value) } else { joined };
            }
        }
        value.users().for_each(|user| self.schedule(user));
    }
}

fn is_used_early<'ir>(value: Value<'ir>, user: Operation<'ir>) -> bool {
    value.defining_op().filter(|op| op.parent_region().is_some_and(Region::is_graph)).is_some_and(|definer| {
        let peer = std::iter::once(user)
            .chain(user.ancestors())
            .find(|op| op.parent_block() == definer.parent_block());
        peer.is_some_and(|peer| !definer.is_before(peer))
    })
}

/// Whether `exit` is known to hand its operands to `holder`, and not to a caller.
fn ends_only_its_region<'ir>(exit: Operation<'ir>, holder: Operation<'ir>) -> bool {
    holder.has_trait::<YieldsResults>()
        || holder
            .info()
            .and_then(|info| info.terminator)
            .is_some_and(|terminator| exit.has_definition(terminator))
}
