//! Keeps the results of an analysis until an edit outdates them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use foldhash::HashMap;

use super::{CallGraph, Liveness, PostDominance, Solution, SparseAnalysis};
use crate::edit::{Following, Revision};
use crate::{Dominance, Editor, Operation};

/// Something that is worked out from one op and what is inside it, and that a [`Cache`] can keep.
pub trait Analysis<'ir> {
    /// Whether only an edit to blocks or branches outdates it. By default any edit does.
    const NEEDS_ONLY_CONTROL_FLOW: bool = false;

    /// Works it out for `root`.
    fn of(root: Operation<'ir>) -> Self;
}

/// The results of the analysis `A`, for each op that it has been asked about since the last edit that outdates them.
///
/// ```
/// use dialect_runtime::analysis::{Cache, Liveness};
/// use dialect_runtime::prelude::*;
/// use std::rc::Rc;
///
/// Ir::new(&Context::new([])).edit(|root, edit| {
///     let liveness = Cache::<Liveness>::new(edit);
///     let first = liveness.get(root);
///     assert!(Rc::ptr_eq(&first, &liveness.get(root)));
///     edit.set_attribute(root, "my.mark", true);
///     assert!(!Rc::ptr_eq(&first, &liveness.get(root)));
/// });
/// ```
pub struct Cache<'ir, A> {
    edits: Following<'ir>,
    seen: Cell<Revision>,
    results: RefCell<HashMap<Operation<'ir>, Rc<A>>>,
}

impl<'ir, A: Analysis<'ir>> Cache<'ir, A> {
    /// An empty cache, which notices each edit that is made through `edit`.
    pub fn new(edit: Editor<'ir>) -> Self {
        let edits = edit.follow();
        Self { seen: Cell::new(edits.revision()), edits, results: RefCell::default() }
    }

    /// The analysis of `root` as it is now.
    pub fn get(&self, root: impl Into<Operation<'ir>>) -> Rc<A> {
        let (root, now) = (root.into(), self.edits.revision());
        let then = self.seen.replace(now);
        if now.flow != then.flow || (now.any != then.any && !A::NEEDS_ONLY_CONTROL_FLOW) {
            // Clearing would take time for each result that it has ever held.
            self.results.take();
        }
        let known = self.results.borrow().get(&root).cloned();
        known.unwrap_or_else(|| {
            let result = Rc::new(A::of(root));
            self.results.borrow_mut().insert(root, Rc::clone(&result));
            result
        })
    }
}

impl<'ir> Analysis<'ir> for Dominance<'ir> {
    const NEEDS_ONLY_CONTROL_FLOW: bool = true;

    fn of(_: Operation<'ir>) -> Self {
        Self::new()
    }
}

impl<'ir> Analysis<'ir> for PostDominance<'ir> {
    const NEEDS_ONLY_CONTROL_FLOW: bool = true;

    fn of(_: Operation<'ir>) -> Self {
        Self::new()
    }
}

impl<'ir> Analysis<'ir> for Liveness<'ir> {
    fn of(root: Operation<'ir>) -> Self {
        Self::new(root)
    }
}

impl<'ir> Analysis<'ir> for CallGraph<'ir> {
    fn of(root: Operation<'ir>) -> Self {
        Self::new(root)
    }
}

impl<'ir, A: SparseAnalysis<'ir> + Default> Analysis<'ir> for Solution<'ir, A> {
    fn of(root: Operation<'ir>) -> Self {
        Self::new(&A::default(), root)
    }
}
