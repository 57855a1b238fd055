//! Applies patterns until none matches.

use foldhash::{HashMap, HashSet};

use crate::__private::Extra;
use crate::op::flag;
use crate::prelude::*;

type Pattern<'a> = dyn for<'ir> Fn(Operation<'ir>, Editor<'ir>) -> Result<Rewrite> + Send + Sync + 'a;

/// Rewrites that are applied over and over, until none matches.
///
/// ```
/// use dialect_runtime::prelude::*;
///
/// #[op(format = "$input attr-dict")]
/// pub struct NotOp { input: Operand<I1>, result: Res<I1> }
///
/// dialect! { pub static LOGIC = "logic" { ops: [NotOp] } }
///
/// let patterns = Patterns::new().add::<NotOp>(|op, edit| {
///     let Some(inner) = op.input().defined_by::<NotOp>() else { return Ok(Rewrite::Skipped) };
///     edit.replace(op, inner.input());
///     Ok(Rewrite::Applied)
/// });
///
/// let context = Context::new([&LOGIC]).allow_unregistered(true);
/// let mut ir = Ir::parse(&context, r#"%a = "my.flag"() : () -> i1  %b = logic.not %a  %c = logic.not %b"#)?;
/// ir.edit(|root, edit| patterns.apply(root, edit, RewriteOptions::default()))?;
/// assert_eq!(ir.walk().of::<NotOp>().count(), 1);
/// # Ok::<(), Error>(())
/// ```
#[derive(Default)]
pub struct Patterns<'a> {
    list: Vec<Box<Pattern<'a>>>,
}

/// What [`Patterns::apply`] does besides applying patterns, and when it gives up.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RewriteOptions {
    fold: bool,
    erase_dead: bool,
    rewrites_per_op: usize,
    simplify_regions: bool,
    top_down: bool,
    max_rounds: Option<usize>,
    max_rewrites_per_round: Option<usize>,
    must_converge: bool,
}

impl Default for RewriteOptions {
    fn default() -> Self {
        Self {
            fold: true,
            erase_dead: true,
            rewrites_per_op: 100,
            simplify_regions: true,
            top_down: true,
            max_rounds: None,
            max_rewrites_per_round: None,
            must_converge: false,
        }
    }
}

impl RewriteOptions {
    /// Whether ops are folded, constants are put last among the operands of a [`Commutative`] op, and equal
    /// constants become one at the start of their isolated region. By default they are.
    pub fn fold(self, fold: bool) -> Self {
        Self { fold, ..self }
    }

    /// Whether unused ops without effects and unreachable blocks are erased. By default they are.
    pub fn erase_dead(self, erase_dead: bool) -> Self {
        Self { erase_dead, ..self }
    }

    /// The bound: so many rewrites in all for each op that there is at the start. By default 100.
    pub fn rewrites_per_op(self, rewrites_per_op: usize) -> Self {
        Self { rewrites_per_op, ..self }
    }

    /// Whether blocks may be changed as a whole, as when an unreachable one is erased. By default they may.
    pub fn simplify_regions(self, simplify_regions: bool) -> Self {
        Self { simplify_regions, ..self }
    }

    /// Whether a round starts at the first op, or else at the last. By default it starts at the first.
    pub fn top_down(self, top_down: bool) -> Self {
        Self { top_down, ..self }
    }

    /// Stops after so many rounds over all ops, though more may apply. By default there is no such stop.
    pub fn max_rounds(self, max_rounds: Option<usize>) -> Self {
        Self { max_rounds, ..self }
    }

    /// Ends a round after so many rewrites. By default a round visits every op.
    pub fn max_rewrites_per_round(self, max_rewrites_per_round: Option<usize>) -> Self {
        Self { max_rewrites_per_round, ..self }
    }

    /// Whether it is an error that the last round that [`max_rounds`](Self::max_rounds) allows changes something.
    /// By default it is not.
    pub fn must_converge(self, must_converge: bool) -> Self {
        Self { must_converge, ..self }
    }
}

impl<'a> Patterns<'a> {
    /// No patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// The patterns that ops declare with `canonicalize(..)`.
    pub fn canonical() -> Self {
        Self { list: vec![Box::new(canonicalize)] }
    }

    /// Adds a pattern for each `T`, which is an op, `dyn Interface` or `Operation`. Earlier ones are tried first.
    #[must_use]
    #[expect(clippy::should_implement_trait, reason = "it takes a type as well, which `+` cannot")]
    pub fn add<T: OpClass + ?Sized + 'a>(
        mut self,
        pattern: impl for<'ir> Fn(T::View<'ir>, Editor<'ir>) -> Result<Rewrite> + Send + Sync + 'a,
    ) -> Self {
        self.list.push(Box::new(move |op, edit| {
            op.cast::<T>().map_or(Ok(Rewrite::Skipped), |view| pattern(view, edit))
        }));
        self
    }

    /// Rewrites the ops inside `root` until nothing more applies, and tells whether anything did.
    ///
    /// # Errors
    /// The first that a pattern returns, put at its op; or, if the bound is reached, one at the op rewritten last.
    pub fn apply<'ir>(
        &self,
        root: impl Into<Operation<'ir>>,
        edit: Editor<'ir>,
        options: RewriteOptions,
    ) -> Result<Rewrite> {
        let root = root.into();
        let bound = root.walk().count().saturating_mul(options.rewrites_per_op);
        let mut driver = Driver { patterns: self, root, edit, options, bound, rewrites: 0 };
        let mut outcome = Rewrite::Skipped;
        // A pattern may look further than the ops that an edit touches, so only a quiet round proves a fixed point.
        let rounds = options.max_rounds.unwrap_or(usize::MAX);
        for _ in 0..rounds {
            if !driver.round()? {
                return Ok(outcome);
            }
            outcome = Rewrite::Applied;
        }
        if options.must_converge {
            return Err(root.error(format!("was still changing in round {rounds}, the last that is allowed")));
        }
        Ok(outcome)
    }
}

fn canonicalize<'ir>(op: Operation<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    for extra in op.readable_info().map_or(&[][..], |info| info.def.extras) {
        if let Extra::Canonicalize(pattern) = extra
            && pattern(op, edit)? == Rewrite::Applied
        {
            return Ok(Rewrite::Applied);
        }
    }
    Ok(Rewrite::Skipped)
}

struct Driver<'a, 'ir> {
    patterns: &'a Patterns<'a>,
    root: Operation<'ir>,
    edit: Editor<'ir>,
    options: RewriteOptions,
    bound: usize,
    rewrites: usize,
}

impl<'ir> Driver<'_, 'ir> {
    /// Visits every op, and again each that an edit touches. Tells whether anything changed.
    fn round(&mut self) -> Result<bool> {
        let mut changed =
            self.options.erase_dead && self.options.simplify_regions && self.erase_unreachable_blocks();
        changed |= self.options.fold && self.merge_constants();
        let mut watch = self.edit.watch();
        let mut pending: Vec<_> = self.root.walk().skip(1).collect();
        if self.options.top_down {
            pending.reverse();
        }
        let last_rewrite = self.options.max_rewrites_per_round.map(|most| self.rewrites.saturating_add(most));
        let mut is_pending: HashSet<_> = pending.iter().copied().collect();
        while let Some(op) = pending.pop().filter(|_| Some(self.rewrites) != last_rewrite) {
            is_pending.remove(&op);
            if op.is_erased() || op.blame(|| self.visit(op))? == Rewrite::Skipped {
                continue;
            }
            changed = true;
            let touched =
                watch.take().into_iter().rev().filter(|op| op.ancestors().any(|outer| outer == self.root));
            pending.extend(touched.filter(|&op| is_pending.insert(op)));
        }
        Ok(changed)
    }

    fn visit(&mut self, op: Operation<'ir>) -> Result<Rewrite> {
        if self.options.erase_dead && !op.has_used_results() && op.is_dead_if_unused() {
            self.edit.erase(op);
            return Ok(Rewrite::Applied);
        }
        if self.rewrite(op)? == Rewrite::Skipped {
            return Ok(Rewrite::Skipped);
        }
        self.rewrites += 1;
        let each = self.options.rewrites_per_op;
        ensure!(
            self.rewrites <= self.bound,
            "is still being rewritten after {each} rewrites for each op: patterns may be undoing each other"
        );
        Ok(Rewrite::Applied)
    }

    fn rewrite(&self, op: Operation<'ir>) -> Result<Rewrite> {
        if self.options.fold && (self.edit.fold(op) == Rewrite::Applied || self.put_constants_last(op)) {
            return Ok(Rewrite::Applied);
        }
        let mut outcomes = self.patterns.list.iter().map(|pattern| pattern(op, self.edit));
        outcomes.find(|outcome| *outcome != Ok(Rewrite::Skipped)).unwrap_or(Ok(Rewrite::Skipped))
    }

    fn put_constants_last(&self, op: Operation<'ir>) -> bool {
        let is_constant = |value: &Value<'_>| value.constant::<AnyAttr>().is_some();
        if !op.has_trait::<Commutative>()
            || op.all_operands().iter().is_sorted_by_key(|value| is_constant(&value))
        {
            return false;
        }
        let mut operands = op.all_operands().to_vec();
        operands.sort_by_key(is_constant);
        self.edit.set_operands(op, operands);
        true
    }

    fn erase_unreachable_blocks(&self) -> bool {
        let dominance = Dominance::new();
        let blocks = self.root.walk().flat_map(Operation::all_regions).flat_map(Region::blocks);
        let unreachable: Vec<_> = blocks.filter(|&block| !dominance.is_reachable(block)).collect();
        let found = !unreachable.is_empty();
        self.edit.erase_blocks(unreachable);
        found
    }

    fn merge_constants(&self) -> bool {
        let (mut known, mut placed, mut changed) = (HashMap::default(), HashSet::default(), false);
        let constants: Vec<_> =
            self.root.walk().skip(1).filter(|op| op.has_trait::<ConstantLike>()).collect();
        for op in constants {
            let Some([result]) = op.all_results().exactly() else { continue };
            let Some((constant, home)) = result.constant::<AnyAttr>().zip(self.home_of_constant(op)) else {
                continue;
            };
            let first = *known.entry((home, op.dialect_name(), constant, result.ty())).or_insert(result);
            if first != result {
                self.edit.replace(op, first);
                changed = true;
                continue;
            }
            if op.parent_block() != Some(home)
                || op.previous_op().is_some_and(|before| !placed.contains(&before))
            {
                self.edit.at_start(home).move_op(op);
                changed = true;
            }
            placed.insert(op);
        }
        changed
    }

    /// The entry of the nearest region that may see nothing outside it.
    fn home_of_constant(&self, op: Operation<'ir>) -> Option<Block<'ir>> {
        let mut regions =
            std::iter::successors(op.parent_region(), |region| region.parent_op()?.parent_region());
        let is_closed = |holder: Operation<'ir>| holder == self.root || holder.might_have(flag::ISOLATED);
        regions.find(|region| region.parent_op().is_none_or(is_closed))?.entry()
    }
}
