//! An index from a symbol to the ops that may name it, so that renaming one does not read all of the IR.

use std::iter::once;

use foldhash::HashSet;
use smallvec::SmallVec;

use super::Editor;
use crate::Operation;
use crate::ir::OpId;
use crate::ir::journal::{Change, SymbolUsers};

impl SymbolUsers {
    fn of(root: Operation<'_>) -> Self {
        let mut index = Self::default();
        for op in root.walk() {
            index.read(op);
            index.size += 1;
        }
        index
    }

    fn read(&mut self, op: Operation<'_>) {
        for reference in op.symbol_refs() {
            // The search ends at the first table around it that is known to be one.
            let mut goes_on = true;
            let tables = op.possible_tables();
            for table in
                tables.take_while(|&it| std::mem::replace(&mut goes_on, it == op || !it.is_registered()))
            {
                let mut path = SmallVec::new();
                for name in reference.path() {
                    path.push(name.id);
                    self.users.entry((table.id(), path.clone())).or_default().push(op.id());
                }
            }
        }
    }

    fn catch_up(&mut self, edit: Editor<'_>) {
        let mut seen = HashSet::default();
        for (id, change) in std::mem::take(&mut self.stale) {
            let (op, is_in_new_place) = (Operation::new(edit.store, id), change != Change::Edited);
            if !op.is_erased() && seen.insert((id, is_in_new_place)) {
                op.walk().take(if is_in_new_place { usize::MAX } else { 1 }).for_each(|op| self.read(op));
            }
        }
    }

    fn candidates(&mut self, symbol: Operation<'_>) -> Vec<OpId> {
        let (mut found, mut path) = (Vec::new(), SmallVec::new());
        for (inner, table) in once(symbol).chain(symbol.ancestors()).zip(symbol.ancestors()) {
            let Some(name) = inner.symbol_name() else { break };
            path.insert(0, name.id);
            if let Some(users) = self.users.get_mut(&(table.id(), path.clone())) {
                users.sort_unstable();
                users.dedup();
                found.extend_from_slice(users);
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}

impl<'ir> Editor<'ir> {
    /// Each op that names `symbol`, and perhaps others. The first call reads all of the IR.
    pub(super) fn possible_users(self, symbol: Operation<'ir>) -> Vec<Operation<'ir>> {
        let known = self.journal().take_symbol_users();
        let mut index = known.unwrap_or_else(|| {
            self.journal().add_follower();
            SymbolUsers::of(symbol.ancestors().last().unwrap_or(symbol))
        });
        index.catch_up(self);
        let ops = index.candidates(symbol).into_iter().map(|id| Operation::new(self.store, id));
        let ops = ops.filter(|op| !op.is_erased()).collect();
        self.journal().keep_symbol_users(index);
        ops
    }
}
