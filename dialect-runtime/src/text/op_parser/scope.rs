//! The names of values and blocks, which can be used before they are defined.

use std::hash::{BuildHasher, Hasher};

use dialect_model::starts::same_bytes;
use foldhash::HashMap;
use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::{OpParser, OperandName};
use crate::context::{Id, NONE, spread};
use crate::{Block, Error, Mark, Result};

#[derive(Default)]
pub(super) struct ValueScope {
    /// A stack: leaving a region pops the names that it defined.
    definitions: Vec<Definition>,
    /// Indices in `definitions` beside their hashes, so that a search seldom reads a wrong one.
    table: HashTable<(u32, u32)>,
    hasher: RandomState,
    /// The names that have been used but not defined.
    early_uses: HashMap<Box<[u8]>, EarlyUses>,
}

/// By result number, a stand-in and its first use.
type EarlyUses = HashMap<u32, (u32, Mark)>;

/// The name is kept as its place in the text, which halves the memory that a long function needs.
struct Definition {
    start: u32,
    length: u32,
    hash: u32,
    first_value: u32,
    count: u32,
}

impl ValueScope {
    #[inline]
    fn hash(&self, name: &[u8]) -> u32 {
        let mut hasher = self.hasher.build_hasher();
        hasher.write(name);
        hasher.finish() as u32
    }

    #[inline(always)]
    fn find(&self, text: &[u8], name: &[u8], hash: u32) -> Option<&Definition> {
        let is_it = |&(index, other): &(u32, u32)| {
            let found = &self.definitions[index as usize];
            other == hash && same_bytes(&text[found.start as usize..][..found.length as usize], name)
        };
        self.table.find(spread(hash), is_it).map(|&(index, _)| &self.definitions[index as usize])
    }

    pub(super) fn height(&self) -> usize {
        self.definitions.len()
    }

    pub(super) fn pop_to(&mut self, height: usize) {
        if height == 0 && self.definitions.len() * 8 > self.table.capacity() {
            self.definitions.clear();
            return self.table.clear();
        }
        for (index, definition) in (height as u32..).zip(self.definitions.drain(height..)) {
            if let Ok(entry) = self.table.find_entry(spread(definition.hash), |other| other.0 == index) {
                entry.remove();
            }
        }
    }
}

/// The named blocks of one region, each with the place of its first use while it is still undefined.
pub(super) type BlockScope<'c> = HashMap<&'c [u8], (u32, Option<Mark>)>;

fn shown(name: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(name)
}

impl<'c> OpParser<'c> {
    /// Gives `name`, which stands at `mark`, to `count` values in a row.
    pub(super) fn define(&mut self, mark: Mark, name: &[u8], first_value: u32, count: u32) -> Result<()> {
        let hash = self.values.hash(name);
        if let Some(earlier) = self.values.find(self.text, name, hash) {
            let error = self.error_at(mark, format!("`{}` is already defined", shown(name)));
            return Err(error.note(self.position(Mark(earlier.start)), "the first definition is here"));
        }
        let ValueScope { definitions, table, early_uses, .. } = &mut self.values;
        table.insert_unique(spread(hash), (definitions.len() as u32, hash), |&(_, hash)| spread(hash));
        definitions.push(Definition { start: mark.0, length: name.len() as u32, hash, first_value, count });
        if early_uses.is_empty() {
            return Ok(());
        }
        let mut uses: Vec<_> = early_uses.remove(name).into_iter().flatten().collect();
        uses.sort_unstable();
        for (number, (stand_in, used_at)) in uses {
            if number >= count {
                return Err(self.no_such_result(used_at, name, count));
            }
            let (wanted, actual) =
                (self.store.value(stand_in).ty(), self.store.value(first_value + number).ty());
            if wanted.get() != actual.get() {
                let [wanted, actual] = [wanted, actual].map(|ty| self.context.attribute(ty.get()));
                let error = self
                    .error_at(mark, format!("`{}` is `{actual}`, but was used as `{wanted}`", shown(name)));
                return Err(error.note(self.position(used_at), "it is used here"));
            }
            self.store.replace_uses(stand_in, first_value + number);
        }
        Ok(())
    }

    pub(super) fn is_used_early(&self, name: &[u8]) -> bool {
        !self.values.early_uses.is_empty() && self.values.early_uses.contains_key(name)
    }

    /// The value that `operand` names, which must have the type `ty`.
    #[inline]
    pub(super) fn resolve(&mut self, operand: OperandName<'c>, ty: Id) -> Result<u32> {
        let OperandName { name, number, mark } = operand;
        let (value, other) = match self.values.find(self.text, name, self.values.hash(name)) {
            Some(found) if number < found.count => (found.first_value + number, Mark(found.start)),
            Some(found) => return Err(self.no_such_result(mark, name, found.count)),
            None => self.stand_in(operand, ty),
        };
        let actual = self.store.value(value).ty().get();
        if actual != ty {
            let [wanted, actual] = [ty, actual].map(|ty| self.context.attribute(ty));
            let error =
                self.error_at(mark, format!("`{}` is `{actual}`, but is used as `{wanted}`", shown(name)));
            return Err(error.note(self.position(other), "it gets its type here"));
        }
        Ok(value)
    }

    #[cold]
    fn stand_in(&mut self, operand: OperandName<'c>, ty: Id) -> (u32, Mark) {
        let uses = self.values.early_uses.entry(operand.name.into()).or_default();
        *uses.entry(operand.number).or_insert_with(|| {
            let value = self.store.values.add(1);
            self.store.value(value).ty().set(ty);
            (value, operand.mark)
        })
    }

    #[cold]
    fn no_such_result(&self, mark: Mark, name: &[u8], count: u32) -> Error {
        self.error_at(mark, format!("`{}` names only {count} value(s), numbered from 0", shown(name)))
    }

    pub(super) fn check_all_values_defined(&self) -> Result<()> {
        let uses = self
            .values
            .early_uses
            .iter()
            .flat_map(|(name, uses)| uses.values().map(move |used| (used.1, name)));
        match uses.min() {
            Some((mark, name)) => Err(self.error_at(mark, format!("`{}` is not defined here", shown(name)))),
            None => Ok(()),
        }
    }

    fn block_scope(&mut self) -> &mut BlockScope<'c> {
        let last = self.blocks.len() - 1;
        &mut self.blocks[last]
    }

    pub(super) fn block_named(&mut self, mark: Mark, name: &'c [u8]) -> Block<'c> {
        let store = self.store;
        Block::new(
            store,
            self.block_scope().entry(name).or_insert_with(|| (store.blocks.add(1), Some(mark))).0,
        )
    }

    /// Puts the block of this name at the end of `region`.
    pub(super) fn define_block(&mut self, mark: Mark, name: &'c [u8], region: u32) -> Result<Block<'c>> {
        let block = self.block_named(mark, name);
        if self.block_scope().insert(name, (block.id, None)).is_some_and(|(_, undefined)| undefined.is_none())
        {
            return Err(self.error_at(mark, format!("`{}` is already defined in this region", shown(name))));
        }
        self.store.link_block(block.id, region, NONE);
        Ok(block)
    }

    pub(super) fn close_block_scope(&mut self) -> Result<()> {
        let Some(scope) = self.blocks.pop().filter(|scope| !scope.is_empty()) else { return Ok(()) };
        match scope.into_iter().filter_map(|(name, (_, undefined))| Some((undefined?, name))).min() {
            Some((mark, name)) => {
                Err(self.error_at(mark, format!("this region has no block `{}`", shown(name))))
            }
            None => Ok(()),
        }
    }
}
