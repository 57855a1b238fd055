//! The names of values and blocks, which can be used before they are defined.

use foldhash::HashMap;

use super::{OpParser, OperandName};
use crate::context::{Id, NONE};
use crate::text::name_stack::{Key, NameStack};
use crate::{Block, Error, Mark, Result};

pub(super) struct ValueScope {
    /// Leaving a region pops the names that it defined.
    pub(super) definitions: NameStack<Definition>,
    /// The names that have been used but not defined.
    early_uses: HashMap<Box<[u8]>, EarlyUses>,
}

/// By result number, a stand-in and its first use.
type EarlyUses = HashMap<u32, (u32, Mark)>;

pub(super) struct Definition {
    name: Mark,
    first_value: u32,
    count: u32,
}

impl ValueScope {
    pub(super) fn with_room(room: usize) -> Self {
        Self { definitions: NameStack::with_room(room), early_uses: HashMap::default() }
    }

    /// The key of `name`, which stands at `mark` in `text`, and its definition.
    #[inline(always)]
    fn find(&self, text: &[u8], mark: Mark, name: &[u8]) -> (Key, Option<&Definition>) {
        let key = self.definitions.key(&text[mark.0 as usize + 1..], name.len() - 1);
        (key, self.definitions.find(key, |found| text[found.name.0 as usize..].starts_with(name)))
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
        let (key, earlier) = self.values.find(self.text, mark, name);
        if let Some(earlier) = earlier {
            return Err(self.defined_twice(mark, name, earlier.name));
        }
        self.values.definitions.push(key, Definition { name: mark, first_value, count });
        if self.values.early_uses.is_empty() {
            Ok(())
        } else {
            self.settle_early_uses(mark, name, first_value, count)
        }
    }

    #[cold]
    fn defined_twice(&self, mark: Mark, name: &[u8], earlier: Mark) -> Error {
        let error = self.error_at(mark, format!("`{}` is already defined", shown(name)));
        error.note(self.position(earlier), "the first definition is here")
    }

    #[inline(never)]
    fn settle_early_uses(&mut self, mark: Mark, name: &[u8], first_value: u32, count: u32) -> Result<()> {
        let mut uses: Vec<_> = self.values.early_uses.remove(name).into_iter().flatten().collect();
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
    #[inline(always)]
    pub(super) fn resolve(&mut self, operand: OperandName<'c>, ty: Id) -> Result<u32> {
        let OperandName { name, number, mark } = operand;
        let (value, other) = match self.values.find(self.text, mark, name).1 {
            Some(found) if number < found.count => (found.first_value + number, found.name),
            Some(found) => return Err(self.no_such_result(mark, name, found.count)),
            None => self.stand_in(operand, ty),
        };
        let actual = self.store.value(value).ty().get();
        if actual != ty {
            return Err(self.wrong_type(mark, name, [ty, actual], other));
        }
        Ok(value)
    }

    #[cold]
    fn wrong_type(&self, mark: Mark, name: &[u8], types: [Id; 2], typed_at: Mark) -> Error {
        let [wanted, actual] = types.map(|ty| self.context.attribute(ty));
        let error =
            self.error_at(mark, format!("`{}` is `{actual}`, but is used as `{wanted}`", shown(name)));
        error.note(self.position(typed_at), "it gets its type here")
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
        self.blocks.get_or_insert_default()
    }

    pub(super) fn block_named(&mut self, mark: Mark, name: &'c [u8]) -> Block<'c> {
        let store = self.store;
        Block::new(store, self.block_scope().entry(name).or_insert_with(|| (store.add_block(), Some(mark))).0)
    }

    /// Puts the block of this name at the end of `region`.
    pub(super) fn define_block(&mut self, mark: Mark, name: &'c [u8], region: u32) -> Result<Block<'c>> {
        let block = self.block_named(mark, name);
        if self
            .block_scope()
            .insert(name, (block.id(), None))
            .is_some_and(|(_, undefined)| undefined.is_none())
        {
            return Err(self.error_at(mark, format!("`{}` is already defined in this region", shown(name))));
        }
        self.store.link_block(block.id(), region, NONE);
        Ok(block)
    }

    /// Runs `read`, which sees none of the blocks around it and must define all that it names.
    #[inline(always)]
    pub(super) fn with_own_blocks<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = self.blocks.take();
        let read = read(self);
        match std::mem::replace(&mut self.blocks, outer) {
            Some(own) if read.is_ok() => self.check_all_blocks_defined(*own).and(read),
            _ => read,
        }
    }

    pub(super) fn check_all_blocks_defined(&self, scope: BlockScope<'c>) -> Result<()> {
        match scope.into_iter().filter_map(|(name, (_, undefined))| Some((undefined?, name))).min() {
            Some((mark, name)) => {
                Err(self.error_at(mark, format!("this region has no block `{}`", shown(name))))
            }
            None => Ok(()),
        }
    }
}
