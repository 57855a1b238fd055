//! Finds the ops that matter to aliases. Most do not, and a scan of the arenas tells that faster than a walk.

use crate::builtin::COMMON_SPELLINGS;
use crate::context::{Id, holds};
use crate::ir::Store;
use crate::{Block, Context, Operation, Value};

/// Whether the type or attribute, if there is one, holds something that may get an alias.
#[inline]
pub(super) fn may_have_alias(context: &Context, id: Id) -> bool {
    id as usize > COMMON_SPELLINGS.len() && context.node(id).holds & holds::ALIAS != 0
}

pub(super) fn has_aliased_attribute(op: Operation<'_>) -> bool {
    let matters = |id| may_have_alias(op.context(), id);
    op.slot_ids(op.slot_count().into()).any(matters) || matters(op.words.attributes().get())
}

/// By op id: whether it, or an op inside it, has a type or attribute that may get an alias.
pub(super) fn ops_with_aliases(store: &Store) -> Vec<bool> {
    let mut found = vec![false; store.ops.bound()];
    let mut mark = |op: Option<Operation<'_>>| {
        let mut next = op;
        while let Some(op) = next.filter(|op| !std::mem::replace(&mut found[op.id as usize], true)) {
            next = op.parent_op();
        }
    };
    for id in 1..store.ops.bound() as u32 {
        let op = Operation::new(store, id);
        if !op.is_erased() && has_aliased_attribute(op) {
            mark(Some(op));
        }
    }
    for id in (1..store.values.bound() as u32)
        .filter(|&id| may_have_alias(&store.context, store.values.word_or_zero(id)))
    {
        let value = Value::new(store, id);
        // A stand-in for a value that was used before its definition has no owner.
        if value.record().owner().get() != crate::context::NONE {
            mark(value.defining_op().or_else(|| value.parent_block().and_then(Block::parent_op)));
            value.users().for_each(|user| mark(Some(user)));
        }
    }
    found
}
