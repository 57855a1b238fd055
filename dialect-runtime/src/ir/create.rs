//! Makes an op from its parts.

use std::sync::atomic::Ordering::Relaxed;

use super::store::state;
use super::{Draft, NamedIds, OpId, RegionId, Store};
use crate::builtin::DictionaryAttr;
use crate::context::{Id, NONE};
use crate::definition::OpDef;
use crate::op::{OpInfo, flag};
use crate::{Block, Context, Operation, Region, Result, bail};

/// The dictionary of these entries, or `NONE` if there are none. The last of a name wins.
#[inline]
pub(crate) fn dictionary(context: &Context, entries: &mut NamedIds) -> Id {
    if entries.is_empty() {
        return NONE;
    }
    DictionaryAttr::from_ids(context, entries).id
}

#[derive(Clone, Copy)]
pub(crate) enum Name {
    Registered(u32),
    Unregistered(Id),
}

/// All that a new op has but its name and results.
pub(crate) struct Parts<'a> {
    pub(crate) location: u32,
    pub(crate) operands: &'a [u32],
    pub(crate) regions: &'a [u32],
    pub(crate) successors: &'a [u32],
    pub(crate) slots: &'a [Id],
    pub(crate) attributes: Id,
}

impl Store {
    /// Makes an op with no results, in no block. It cannot be cast before `refresh_shape`.
    #[inline(always)]
    pub(crate) fn create_op(&self, name: Name, parts: &Parts<'_>) -> Operation<'_> {
        let id = OpId(self.ops.add(1));
        let record = self.op(id);
        let (name, state) = match name {
            Name::Registered(number) => (number, state::of_flags(self.context.op_info(number).flags)),
            Name::Unregistered(name) => (name, state::UNREGISTERED),
        };
        record.id().set(id);
        record.name().set(name);
        record.state().set(state);
        record.location().set(parts.location);
        record.attributes().set(parts.attributes);
        if !parts.operands.is_empty() {
            self.give_operands(id, parts.operands);
        }
        if !parts.successors.is_empty() {
            self.give_successors(id, parts.successors);
        }
        let first = self.pool.add(parts.regions.len() + parts.slots.len());
        record.regions().set(first);
        record.region_count().set(parts.regions.len() as u32);
        let words = self.pool.run(first, (parts.regions.len() + parts.slots.len()) as u32).as_flattened();
        let (regions, slots) = words.split_at(parts.regions.len());
        for (word, &region) in regions.iter().zip(parts.regions) {
            word.store(region, Relaxed);
            self.region(RegionId(region)).owner().set(id);
        }
        slots.iter().zip(parts.slots).for_each(|(word, &value)| word.store(value, Relaxed));
        Operation { store: self, words: record }
    }

    /// Undoes `create_op`. The op's regions are again held by none.
    #[cold]
    pub(crate) fn discard(&self, op: Operation<'_>) {
        let (operands, successors) = (op.all_operands(), op.all_successors());
        (operands.start..operands.end).for_each(|id| self.unlink_operand(id));
        (successors.start..successors.end).for_each(|id| self.unlink_successor(id));
        op.all_regions().iter().for_each(|region| region.record().owner().set(OpId::NONE));
        op.record().state().set(state::ERASED);
    }

    pub(crate) fn try_listed_op(&self, def: &'static OpDef) -> Result<&OpInfo> {
        match self.context.registry().op_defined_by(def) {
            Some(number) => Ok(self.context.op_info(number)),
            None => bail!(
                "`{}` is in no dialect of this context: list it under `ops` in `dialect!`, and give that dialect to \
                 `Context::new` or name it under `depends`",
                def.rust_name
            ),
        }
    }

    #[track_caller]
    pub(crate) fn listed_op(&self, def: &'static OpDef) -> &OpInfo {
        match self.try_listed_op(def) {
            Ok(info) => info,
            Err(error) => panic!("{}", error.message()),
        }
    }

    /// Adds what the text of `info`'s op may leave out of a region: its one block, and its implicit terminator.
    pub(crate) fn complete_region(&self, info: &OpInfo, region: RegionId, location: u32) -> Result<()> {
        if !info.has(flag::SINGLE_BLOCK) {
            return Ok(());
        }
        let block = Region::new(self, region)
            .last_block()
            .unwrap_or_else(|| Block::new(self, self.append_block(region)));
        let Some(terminator) = info.terminator else { return Ok(()) };
        if block.last_op().is_some_and(|last| last.has(flag::TERMINATOR)) {
            return Ok(());
        }
        let mut draft = Draft::new(self.try_listed_op(terminator)?);
        draft.settle_attributes();
        let op = draft.create(self, location, &[])?;
        for inner in op.all_regions().iter().filter(|_| draft.info.has(flag::SINGLE_BLOCK)) {
            self.append_block(inner.id());
        }
        self.link_op(op.id(), block.id(), OpId::NONE);
        Ok(())
    }
}
