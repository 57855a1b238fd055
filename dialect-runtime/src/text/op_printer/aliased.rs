//! Finds the ops that matter to aliases. Most do not, and a scan of the arenas tells that faster than a walk.

use crate::context::may_have_alias;
use crate::ir::{OpId, Store};
use crate::{Block, Operation, Value};

#[inline]
pub(super) fn has_aliased_attribute(op: Operation<'_>) -> bool {
    may_have_alias(op.words.attributes().get())
        || !op.has_plain_attributes() && op.slot_ids(op.slot_count().into()).any(may_have_alias)
}

/// By op id: whether it, or an op inside it, has a type or attribute that may get an alias.
pub(super) fn ops_with_aliases(store: &Store) -> Vec<bool> {
    let mut found = vec![false; store.ops.bound()];
    let mut mark = |op: Option<Operation<'_>>| {
        let mut next = op;
        while let Some(op) = next.filter(|op| !std::mem::replace(&mut found[op.id().0 as usize], true)) {
            next = op.parent_op();
        }
    };
    for id in (1..store.ops.bound() as u32).map(OpId) {
        let op = Operation::new(store, id);
        // Threads leave some records unused.
        if op.id() == id && !op.is_erased() && has_aliased_attribute(op) {
            mark(Some(op));
        }
    }
    for id in (1..store.values.bound() as u32).filter(|&id| may_have_alias(store.values.word_or_zero(id))) {
        let value = Value::new(store, id);
        // A stand-in for a value that was used before its definition has no owner.
        if value.record().owner().get() != OpId::NONE {
            mark(value.defining_op().or_else(|| value.parent_block().and_then(Block::parent_op)));
            value.users().for_each(|user| mark(Some(user)));
        }
    }
    found
}
