//! The canonical patterns of `scf`.

mod carried;
mod conditionals;
mod flow;
mod grids;
mod merged_ifs;
mod regions;
#[cfg(feature = "tensor")]
mod tensors;

use dialect_runtime::interfaces::{Induction, Loop};
use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;

use crate::arith::{AddIOp, IntegerOverflowFlags};
use crate::common::simplify::{applied_if, inline_with as inline, known};

pub(super) fn patterns() -> Patterns<'static> {
    let sets = [
        regions::patterns(),
        merged_ifs::patterns(),
        conditionals::patterns(),
        carried::patterns(),
        grids::patterns(),
        #[cfg(feature = "tensor")]
        tensors::patterns(),
    ];
    sets.into_iter().fold(Patterns::new(), Patterns::merge)
}

/// How many values each counter of a loop takes, where that is known.
fn trip_counts<'ir>(op: &impl Loop<'ir>) -> Vec<Option<u64>> {
    // The behaviour of a loop whose step is not positive is undefined, so it may as well not run.
    let is_stuck = |counter: Induction<'ir>| {
        counter.step.and_then(known).is_some_and(|step| step == 0 || step < 0 && !counter.is_unsigned)
    };
    let count = |counter| {
        if is_stuck(counter) { Some(0) } else { from_zero(counter).unwrap_or(counter).trip_count() }
    };
    op.inductions().into_iter().map(count).collect()
}

/// A counter from `x` to `x + n`, without overflow, takes as many values as one from 0 to `n`.
fn from_zero(counter: Induction<'_>) -> Option<Induction<'_>> {
    let sum = counter.upper?.value()?.defined_by::<AddIOp>()?;
    let promise = if counter.is_unsigned { IntegerOverflowFlags::Nuw } else { IntegerOverflowFlags::Nsw };
    let bounds = [Some(Mixed::Constant(0)), Some(sum.rhs().into()), counter.step];
    (counter.lower?.value()? == sum.lhs() && sum.overflow_flags().contains(promise))
        .then(|| Induction::new(counter.variable, bounds).unsigned(counter.is_unsigned))
}

/// The terminator of a region of one block.
fn exit(region: Region<'_>) -> Option<Operation<'_>> {
    region.entry()?.last_op()
}

fn yielded(region: Region<'_>) -> Values<'_> {
    exit(region).map(Operation::all_operands).unwrap_or_default()
}

/// Whether `value` is defined at the top of a region of `op`.
fn is_inside<'ir>(value: Value<'ir>, op: Operation<'ir>) -> bool {
    value.parent_block().and_then(Block::parent_op) == Some(op)
}

/// Makes the users of `old` use `new`, and tells whether there were any.
fn forward<'ir>(edit: Editor<'ir>, old: Value<'ir>, new: Value<'ir>) -> bool {
    let is_needed = old != new && old.is_used();
    if is_needed {
        edit.replace_uses(old, new);
    }
    is_needed
}

/// Those of `values` that `keep` marks. Any before the last `keep.len()` stay too.
fn kept<'ir>(values: Values<'ir>, keep: &[bool]) -> Vec<Value<'ir>> {
    let marks = std::iter::repeat_n(&true, values.len().saturating_sub(keep.len())).chain(keep);
    values.iter().zip(marks).filter(|(_, keep)| **keep).map(|(value, _)| value).collect()
}

/// Drops the last operands of `op` that `keep` does not mark.
fn keep_operands<'ir>(edit: Editor<'ir>, op: impl Into<Option<Operation<'ir>>>, keep: &[bool]) {
    op.into().into_iter().for_each(|op| edit.set_operands(op, kept(op.all_operands(), keep)));
}

/// Drops the last arguments of `region` that `keep` does not mark, which are unused.
fn keep_arguments<'ir>(edit: Editor<'ir>, region: Region<'ir>, keep: &[bool]) {
    let pairs = Vec::from_iter(region.arguments().to_vec().into_iter().rev().zip(keep.iter().rev()));
    pairs.into_iter().filter(|(_, keep)| !**keep).for_each(|(argument, _)| edit.erase_argument(argument));
}

/// Builds an op with the operands and attributes of `op`, and as many regions, which are empty.
fn like<'ir>(
    at: InsertPoint<'ir>,
    op: Operation<'ir>,
    name: &str,
    results: Vec<Type<'ir>>,
) -> Result<Operation<'ir>> {
    let start =
        at.generic_op(name).operands(op.all_operands()).results(results).regions(op.all_regions().len());
    let attributes = op.inherent_attributes().chain(op.discardable_attributes().iter());
    attributes.fold(start, |new, (name, value)| new.attribute(name.as_bytes(), value)).finish()
}

/// Builds `op` again with other results, and moves its regions there.
fn with_results<'ir>(edit: Editor<'ir>, op: Operation<'ir>, types: Vec<Type<'ir>>) -> Result<Operation<'ir>> {
    let new = like(edit.before(op), op, op.op_name(), types)?;
    for (from, to) in op.all_regions().iter().zip(new.all_regions()) {
        edit.erase_blocks(Vec::from_iter(to.blocks()));
        edit.move_blocks(from, to);
    }
    Ok(new)
}

/// Replaces `op` by its like with only the results that `keep` marks. The others are unused.
fn keep_results<'ir>(edit: Editor<'ir>, op: Operation<'ir>, keep: &[bool]) -> Result<Rewrite> {
    let results = kept(op.all_results(), keep);
    let new = with_results(edit, op, results.iter().map(|result| result.ty()).collect())?;
    results.into_iter().zip(new.all_results()).for_each(|(old, new)| edit.replace_uses(old, new));
    edit.erase(op);
    Ok(Rewrite::Applied)
}
