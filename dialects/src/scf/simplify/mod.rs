//! The canonical patterns of `scf`.

mod carried;
mod conditionals;
mod grids;
mod merged_ifs;
mod regions;

use dialect_runtime::prelude::*;

pub(super) fn patterns() -> Patterns<'static> {
    let sets = [
        regions::patterns(),
        merged_ifs::patterns(),
        conditionals::patterns(),
        carried::patterns(),
        grids::patterns(),
    ];
    sets.into_iter().fold(Patterns::new(), Patterns::merge)
}

/// The terminator of a region of one block.
fn exit(region: Region<'_>) -> Option<Operation<'_>> {
    region.entry()?.last_op()
}

fn yielded(region: Region<'_>) -> Values<'_> {
    exit(region).map(Operation::all_operands).unwrap_or_default()
}

fn is_inside<'ir>(value: Value<'ir>, op: Operation<'ir>) -> bool {
    let holder = value.parent_block().and_then(Block::parent_op);
    holder.is_some_and(|holder| holder == op || holder.ancestors().any(|outer| outer == op))
}

/// Moves the ops of a region's one block to `at`, less its terminator, and gives what that passed on.
fn inline<'ir>(
    at: InsertPoint<'ir>,
    region: Region<'ir>,
    arguments: impl IntoValues<'ir>,
) -> Vec<Value<'ir>> {
    let Some((block, exit)) = region.entry().zip(exit(region)) else { return Vec::new() };
    at.inline_block(block, arguments);
    let values = exit.all_operands().to_vec();
    at.editor().erase(exit);
    values
}

/// Makes the users of `old` use `new`, and tells whether there were any.
fn forward<'ir>(edit: Editor<'ir>, old: Value<'ir>, new: Value<'ir>) -> bool {
    let is_needed = old != new && old.is_used();
    if is_needed {
        edit.replace_uses(old, new);
    }
    is_needed
}

fn applied_if(changed: bool) -> Result<Rewrite> {
    Ok(if changed { Rewrite::Applied } else { Rewrite::Skipped })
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

/// Replaces `op` by its like with only the results that `keep` marks. The others are unused.
fn keep_results<'ir>(edit: Editor<'ir>, op: Operation<'ir>, keep: &[bool]) -> Result<Rewrite> {
    let results = kept(op.all_results(), keep);
    let types = Vec::from_iter(results.iter().map(|result| result.ty()));
    let start = edit.before(op).generic_op(op.op_name()).operands(op.all_operands()).results(types);
    let attributes = op.inherent_attributes().chain(op.discardable_attributes().iter());
    let new = attributes.fold(start.regions(op.all_regions().len()), |new, (name, value)| {
        new.attribute(name.as_bytes(), value)
    });
    let new = new.finish()?;
    for (from, to) in op.all_regions().iter().zip(new.all_regions()) {
        edit.erase_blocks(Vec::from_iter(to.blocks()));
        edit.move_blocks(from, to);
    }
    results.into_iter().zip(new.all_results()).for_each(|(old, new)| edit.replace_uses(old, new));
    edit.erase(op);
    Ok(Rewrite::Applied)
}
