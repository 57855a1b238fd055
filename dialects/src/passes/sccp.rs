//! Sparse conditional constant propagation.

use dialect_runtime::analysis::{ConstantPropagation, Solution, SparseAnalysis};
use dialect_runtime::prelude::*;
use foldhash::HashMap;

/// Replaces each value that is the same constant on every path that can be taken, through branches, regions and calls.
#[pass(label = "SCCP")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sccp {}

impl Sccp {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let mut constants =
            Constants { solution: Solution::new(&WithDialect, root), made: HashMap::default(), edit };
        // Each region comes with the block that holds its constants, unless that is its own entry.
        let mut pending: Vec<_> = root.all_regions().iter().map(|region| (region, None)).collect();
        while let Some((region, home)) = pending.pop() {
            let Some(home) = home.or(region.entry()) else { continue };
            for block in region.blocks() {
                for op in block.ops().collect::<Vec<_>>() {
                    let results = op.all_results();
                    let replaced = results.iter().filter(|&result| constants.replace(result, home)).count();
                    if replaced > 0 && replaced == results.len() && op.is_dead_if_unused() {
                        edit.erase(op);
                        continue;
                    }
                    let is_open = op.is_registered() && !op.has_trait::<IsolatedFromAbove>();
                    pending.extend(op.all_regions().iter().map(|inner| (inner, is_open.then_some(home))));
                }
                for argument in block.arguments() {
                    constants.replace(argument, home);
                }
            }
        }
        Ok(())
    }
}

/// A constant, and the name of the dialect that can make an op of it.
type Known<'ir> = (Attribute<'ir>, &'ir str);

struct Constants<'ir> {
    solution: Solution<'ir, WithDialect>,
    made: HashMap<(Block<'ir>, Known<'ir>, Type<'ir>), Value<'ir>>,
    edit: Editor<'ir>,
}

impl<'ir> Constants<'ir> {
    /// Gives the uses of `value` to a constant at the start of `home`, and tells whether it could.
    fn replace(&mut self, value: Value<'ir>, home: Block<'ir>) -> bool {
        self.constant_for(value, home).map(|constant| self.edit.replace_uses(value, constant)).is_some()
    }

    fn constant_for(&mut self, value: Value<'ir>, home: Block<'ir>) -> Option<Value<'ir>> {
        let (constant, dialect) = (*self.solution.fact(value)?)?;
        let key = |dialect| (home, (constant, dialect), value.ty());
        if let Some(&made) = self.made.get(&key(dialect)) {
            return Some(made);
        }
        let at = self.edit.at_start(home).with_loc(value.loc());
        let new = at.constant(at.context().dialect(dialect)?, constant, value.ty())?;
        // A dialect may use the constants of another, and that one may have made the same already.
        let op = new.defining_op()?;
        let first = *self.made.entry(key(op.dialect_name())).or_insert(new);
        if first != new {
            self.edit.erase(op);
        }
        self.made.insert(key(dialect), first);
        Some(first)
    }
}

/// [`ConstantPropagation`] that remembers which dialect each constant comes from.
struct WithDialect;

impl<'ir> SparseAnalysis<'ir> for WithDialect {
    type Fact = Option<Known<'ir>>;

    fn unknown(&self, value: Value<'ir>) -> Self::Fact {
        ConstantPropagation.unknown(value).zip(value.defining_op().map(Operation::dialect_name))
    }

    fn join(&self, old: &Self::Fact, new: &Self::Fact) -> Self::Fact {
        old.filter(|old| new.is_some_and(|new| new.0 == old.0))
    }

    fn transfer(&self, op: Operation<'ir>, operands: &[Self::Fact]) -> Option<Vec<Self::Fact>> {
        let plain: Vec<_> = operands.iter().map(|fact| fact.map(|known| known.0)).collect();
        let with_dialect = |constant| {
            let passed_on = operands.iter().flatten().find(|known| known.0 == constant);
            passed_on.copied().unwrap_or((constant, op.dialect_name()))
        };
        Some(
            ConstantPropagation
                .transfer(op, &plain)?
                .into_iter()
                .map(|fact| fact.map(with_dialect))
                .collect(),
        )
    }

    fn constant(&self, _: Value<'ir>, fact: &Self::Fact) -> Option<Attribute<'ir>> {
        fact.map(|known| known.0)
    }
}
