//! The names of values and blocks, which can be used before they are defined.

use foldhash::HashMap;

use super::{OpParser, OperandName};
use crate::context::Id;
use crate::ir::{BlockId, RegionId, Store};
use crate::text::name_stack::{Key, NameStack};
use crate::{Block, Error, Mark, Parser, Result};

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
        (
            key,
            self.definitions
                .find(key, |found| text[found.name.0 as usize..].starts_with(name))
                .map(|found| found.1),
        )
    }

    /// The value that `operand` names, which must have the type `ty`.
    #[inline(always)]
    pub(super) fn resolve(
        &mut self,
        parser: &Parser<'_>,
        store: &Store,
        operand: &OperandName<'_>,
        ty: Id,
    ) -> Result<u32> {
        let (value, typed_at) = match self.find(parser.text, operand.mark, operand.name).1 {
            Some(found) if operand.number < found.count => (found.first_value + operand.number, found.name),
            Some(found) => return Err(no_such_result(parser, operand.mark, operand.name, found.count)),
            None => self.stand_in(store, operand, ty),
        };
        match store.value(value).ty().get() {
            actual if actual == ty => Ok(value),
            actual => Err(wrong_type(parser, operand, [ty, actual], typed_at)),
        }
    }

    #[cold]
    fn stand_in(&mut self, store: &Store, operand: &OperandName<'_>, ty: Id) -> (u32, Mark) {
        let uses = self.early_uses.entry(operand.name.into()).or_default();
        *uses.entry(operand.number).or_insert_with(|| {
            let value = store.values.add(1);
            store.value(value).ty().set(ty);
            (value, operand.mark)
        })
    }
}

#[derive(Default)]
pub(super) struct BlockScope<'c> {
    /// Each name where it first stands, and its block. A block that is in no region yet has not been defined.
    named: NameStack<(Mark, &'c [u8], BlockId)>,
    /// The names below this height belong to the regions further out.
    floor: usize,
}

fn shown(name: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(name)
}

#[cold]
fn wrong_type(parser: &Parser<'_>, operand: &OperandName<'_>, types: [Id; 2], typed_at: Mark) -> Error {
    let [wanted, actual] = types.map(|ty| parser.context.attribute(ty));
    let message = format!("`{}` is `{actual}`, but is used as `{wanted}`", shown(operand.name));
    parser.error_at(operand.mark, message).note(parser.position(typed_at), "it gets its type here")
}

#[cold]
fn no_such_result(parser: &Parser<'_>, mark: Mark, name: &[u8], count: u32) -> Error {
    parser.error_at(mark, format!("`{}` names only {count} value(s), numbered from 0", shown(name)))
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
                return Err(no_such_result(self, used_at, name, count));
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

    /// Where the value that `operand` names comes from, or the place of the name if it is not defined yet.
    pub(super) fn raw_location_of(&self, operand: &OperandName<'_>) -> u32 {
        match self.values.find(self.text, operand.mark, operand.name).1 {
            Some(found) => crate::Value::new(self.store, found.first_value).loc().raw,
            None => crate::ir::raw_offset(operand.mark.0),
        }
    }

    /// Whether no value has a name here, or is awaited.
    #[inline]
    pub(super) fn has_no_values(&self) -> bool {
        self.values.definitions.height() == 0 && self.values.early_uses.is_empty()
    }

    pub(super) fn has_named_blocks(&self) -> bool {
        self.blocks.named.height() > 0
    }

    pub(super) fn is_used_early(&self, name: &[u8]) -> bool {
        !self.values.early_uses.is_empty() && self.values.early_uses.contains_key(name)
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

    pub(super) fn block_named(&mut self, mark: Mark, name: &'c [u8]) -> Block<'c> {
        let BlockScope { named, floor } = &mut self.blocks;
        let key = named.key(&self.tokens.text[mark.0 as usize + 1..], name.len() - 1);
        let known = named.find(key, |other| other.1 == name).filter(|(height, _)| height >= floor);
        let id = known.map(|(_, known)| known.2).unwrap_or_else(|| {
            let id = self.store.add_block();
            named.push(key, (mark, name, id));
            id
        });
        Block::new(self.store, id)
    }

    /// Puts the block of this name at the end of `region`.
    pub(super) fn define_block(&mut self, mark: Mark, name: &'c [u8], region: RegionId) -> Result<Block<'c>> {
        let block = self.block_named(mark, name);
        if block.parent_region().is_some() {
            return Err(self.error_at(mark, format!("`{}` is already defined in this region", shown(name))));
        }
        self.store.link_block(block.id(), region, BlockId::NONE);
        Ok(block)
    }

    /// Runs `read`, which sees none of the blocks around it and must define all that it names.
    #[inline(always)]
    pub(super) fn with_own_blocks<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let floor = self.blocks.named.height();
        let outer = std::mem::replace(&mut self.blocks.floor, floor);
        let mut read = read(self);
        if self.blocks.named.height() > floor {
            read = read.and_then(|read| self.check_all_blocks_defined().map(|()| read));
            self.blocks.named.pop_to(floor);
        }
        self.blocks.floor = outer;
        read
    }

    pub(super) fn check_all_blocks_defined(&self) -> Result<()> {
        let mut own = self.blocks.named.above(self.blocks.floor);
        match own.find(|&&(.., block)| self.store.block(block).region().get() == RegionId::NONE) {
            Some(&(mark, name, _)) => {
                Err(self.error_at(mark, format!("this region has no block `{}`", shown(name))))
            }
            None => Ok(()),
        }
    }
}
