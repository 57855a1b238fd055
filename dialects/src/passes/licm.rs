//! Loop-invariant code motion.

use std::collections::VecDeque;

use dialect_runtime::interfaces::Loop;
use dialect_runtime::prelude::*;

/// Moves out of each loop the ops that give the same in every round, have no effects and are safe to run early.
#[pass]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoopInvariantCodeMotion {}

impl LoopInvariantCodeMotion {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        // Inner loops come first, so that an op can leave several.
        let open = root.walk().post_order().filter(|&op| op != root && !op.has_trait::<IsolatedFromAbove>());
        for the_loop in open.filter_map(Operation::cast::<dyn Loop>).collect::<Vec<_>>() {
            the_loop.loop_regions().into_iter().for_each(|region| hoist(the_loop, region, edit));
        }
        Ok(())
    }
}

fn hoist<'ir>(the_loop: Dyn<'ir, dyn Loop<'ir>>, region: Region<'ir>, edit: Editor<'ir>) {
    let is_at_top = |op: &Operation<'ir>| op.parent_region() == Some(region);
    let mut pending: VecDeque<_> = region.ops().collect();
    while let Some(op) = pending.pop_front() {
        let captured = op.all_regions().iter().flat_map(Region::values_from_above);
        let mut inputs = op.all_operands().iter().chain(captured);
        if is_at_top(&op)
            && !op.has_trait::<Terminator>()
            && inputs.all(|value| the_loop.is_defined_outside(value))
            && op.is_effect_free()
            && op.is_speculatable()
        {
            edit.before(*the_loop).move_op(op);
            // With several blocks, a user may have had its turn already.
            if !region.has_one_block() {
                let users = op.all_results().iter().flat_map(Value::users);
                pending.extend(
                    users.filter_map(|user| [user].into_iter().chain(user.ancestors()).find(is_at_top)),
                );
            }
        }
    }
}
