//! Finds the ops that matter to aliases and to the length of the text. Most do not, and a scan of the arenas tells that faster than a walk.

use std::sync::atomic::Ordering::Relaxed;

use crate::context::{Id, needs_care};
use crate::ir::{OpId, Store};
use crate::{Block, Operation, Value};

#[inline]
pub(super) fn has_attribute(op: Operation<'_>, test: impl Fn(Id) -> bool) -> bool {
    test(op.words.attributes().get())
        || !op.has_plain_attributes() && op.slot_ids(op.slot_count().into()).any(test)
}

/// By op id: whether it, or an op inside it, has a type or attribute that is long or may get an alias.
pub(super) fn ops_needing_care(store: &Store) -> Vec<bool> {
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
        if op.id() == id && !op.is_erased() && has_attribute(op, needs_care) {
            mark(Some(op));
        }
    }
    let has_such_type =
        |&id: &u32| store.values.get_if_made(id).is_some_and(|[ty, ..]| needs_care(ty.load(Relaxed)));
    for id in (1..store.values.bound() as u32).filter(has_such_type) {
        let value = Value::new(store, id);
        // A stand-in for a value that was used before its definition has no owner.
        if value.record().owner().get() != OpId::NONE {
            mark(value.defining_op().or_else(|| value.parent_block().and_then(Block::parent_op)));
            value.users().for_each(|user| mark(Some(user)));
        }
    }
    found
}
