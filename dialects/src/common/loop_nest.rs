//! Builds loops inside each other, for any dialect whose loop takes its counter and then the carried values.

use std::iter::once;

use dialect_runtime::prelude::*;

/// The types of the arguments of a loop's body.
pub(crate) fn argument_types<'ir>(counter: Type<'ir>, carried: &[Value<'ir>]) -> Vec<Type<'ir>> {
    once(counter).chain(carried.iter().map(|value| value.ty())).collect()
}

/// Makes a loop for each of `ranges`, runs `body` in the innermost, and gives the results of the outermost.
///
/// `empty_loop` builds a loop that starts with the given values and only hands them on.
pub(crate) fn build<'ir, R>(
    mut at: InsertPoint<'ir>,
    ranges: impl IntoIterator<Item = R>,
    inits: impl IntoValues<'ir>,
    empty_loop: impl Fn(InsertPoint<'ir>, R, &[Value<'ir>]) -> Operation<'ir>,
    body: impl FnOnce(InsertPoint<'ir>, &[Value<'ir>], &[Value<'ir>]) -> Vec<Value<'ir>>,
) -> Vec<Value<'ir>> {
    let edit = at.editor();
    let (mut counters, mut carried, mut loops) =
        (Vec::new(), Vec::from_iter(inits.into_values()), Vec::new());
    for range in ranges {
        let op = empty_loop(at, range, &carried);
        let block = op.all_regions().first().and_then(Region::entry).expect("a loop is built with a body");
        let end = block.last_op().expect("a loop is built with a terminator");
        counters.extend(block.arguments().first());
        carried = block.arguments().slice(1..).to_vec();
        at = edit.before(end).with_loc(at.loc());
        loops.push((op, end));
    }
    let innermost = body(at, &counters, &carried);
    loops.into_iter().rev().fold(innermost, |values, (op, end)| {
        edit.set_operands(end, values);
        op.all_results().to_vec()
    })
}

/// Makes a body that only wants the counters fit for [`build`].
pub(crate) fn carrying_nothing<'ir>(
    body: impl FnOnce(InsertPoint<'ir>, &[Value<'ir>]),
) -> impl FnOnce(InsertPoint<'ir>, &[Value<'ir>], &[Value<'ir>]) -> Vec<Value<'ir>> {
    |at, counters, _| {
        body(at, counters);
        Vec::new()
    }
}
