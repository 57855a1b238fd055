//! Copying ops and regions.

use foldhash::HashMap;

use super::{Change, Editor, InsertPoint};
use crate::ir::{Ids, Name, OpId, Parts, raw_attribute};
use crate::{Block, Location, Operation, Region, Value};

/// What stands for each value and block in a copy. Cloning reads it, and adds what it copies.
#[derive(Clone, Debug, Default)]
pub struct Mapping<'ir> {
    values: HashMap<Value<'ir>, Value<'ir>>,
    blocks: HashMap<Block<'ir>, Block<'ir>>,
}

impl<'ir> Mapping<'ir> {
    /// A mapping in which everything stands for itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets `new` stand for `old`.
    pub fn insert(&mut self, old: Value<'ir>, new: Value<'ir>) {
        self.values.insert(old, new);
    }

    /// Lets the block `new` stand for `old`.
    pub fn insert_block(&mut self, old: Block<'ir>, new: Block<'ir>) {
        self.blocks.insert(old, new);
    }

    /// What stands for `old`, which may be itself.
    pub fn value(&self, old: Value<'ir>) -> Value<'ir> {
        self.values.get(&old).copied().unwrap_or(old)
    }

    /// What stands for the block `old`, which may be itself.
    pub fn block(&self, old: Block<'ir>) -> Block<'ir> {
        self.blocks.get(&old).copied().unwrap_or(old)
    }
}

impl<'ir> Extend<(Value<'ir>, Value<'ir>)> for Mapping<'ir> {
    fn extend<I: IntoIterator<Item = (Value<'ir>, Value<'ir>)>>(&mut self, pairs: I) {
        self.values.extend(pairs);
    }
}

impl<'ir> FromIterator<(Value<'ir>, Value<'ir>)> for Mapping<'ir> {
    fn from_iter<I: IntoIterator<Item = (Value<'ir>, Value<'ir>)>>(pairs: I) -> Self {
        Self { values: pairs.into_iter().collect(), blocks: HashMap::default() }
    }
}

impl<'ir> InsertPoint<'ir> {
    /// Puts a copy of `op` and all that is inside it here. It keeps its location.
    #[track_caller]
    pub fn clone_op(self, op: impl Into<Operation<'ir>>, mapping: &mut Mapping<'ir>) -> Operation<'ir> {
        let (op, block) = (op.into(), self.block());
        self.store().own_op(op);
        let mut copier = Copier::new(self.editor, &mut mapping.values, &mut mapping.blocks);
        let copy = copier.copy_op(op);
        copier.finish();
        self.link(copy, block, Change::Made);
        copy
    }
}

impl<'ir> Editor<'ir> {
    /// Adds copies of the blocks of `region` to the end of `target`.
    #[track_caller]
    pub fn clone_blocks(self, region: Region<'ir>, target: Region<'ir>, mapping: &mut Mapping<'ir>) {
        self.store.own_region(region);
        self.store.own_region(target);
        // The copy is made apart, since `target` may lie inside `region`.
        let apart = Region::new(self.store, self.store.add_region());
        let mut copier = Copier::new(self, &mut mapping.values, &mut mapping.blocks);
        copier.pending.push((region, apart));
        copier.finish();
        self.move_blocks(apart, target);
    }
}

/// A use may come before its definition, so ops get their operands and successors once all are copied.
pub(super) struct Copier<'a, 'from, 'ir> {
    edit: Editor<'ir>,
    values: &'a mut HashMap<Value<'from>, Value<'ir>>,
    blocks: &'a mut HashMap<Block<'from>, Block<'ir>>,
    pending: Vec<(Region<'from>, Region<'ir>)>,
    copies: Vec<(Operation<'from>, Operation<'ir>)>,
}

impl<'a, 'from, 'ir> Copier<'a, 'from, 'ir> {
    pub(super) fn new(
        edit: Editor<'ir>,
        values: &'a mut HashMap<Value<'from>, Value<'ir>>,
        blocks: &'a mut HashMap<Block<'from>, Block<'ir>>,
    ) -> Self {
        Self { edit, values, blocks, pending: Vec::new(), copies: Vec::new() }
    }

    /// An offset into a file means nothing to another `Ir`.
    fn location(&self, location: Location<'from>) -> u32 {
        if std::ptr::eq(location.store, self.edit.store) {
            location.raw
        } else {
            raw_attribute(location.to_attribute().id)
        }
    }

    pub(super) fn copy_op(&mut self, op: Operation<'from>) -> Operation<'ir> {
        let (store, record) = (self.edit.store, op.record());
        let name =
            if op.is_registered() { Name::Registered } else { Name::Unregistered }(record.name().get());
        let regions: Ids = op.all_regions().iter().map(|_| store.add_region().0).collect();
        let slots: Ids = (0..op.slot_count()).map(|slot| op.slot_word(slot).get()).collect();
        let (location, attributes) = (self.location(op.loc()), record.attributes().get());
        let parts =
            Parts { location, operands: &[], regions: &regions, successors: &[], slots: &slots, attributes };
        let copy = store.create_op(name, &parts);
        store.give_results(copy.id(), &op.all_results().types().iter().map(|ty| ty.id()).collect::<Ids>());
        self.values.extend(op.all_results().iter().zip(copy.all_results()));
        self.pending.extend(op.all_regions().iter().zip(copy.all_regions()));
        self.copies.push((op, copy));
        copy
    }

    fn copy_block(&mut self, block: Block<'from>, target: Region<'ir>) {
        let store = self.edit.store;
        let copy = Block::new(store, store.append_block(target.id()));
        self.blocks.insert(block, copy);
        for argument in block.arguments() {
            let id = store.add_argument(copy.id(), argument.ty().id(), self.location(argument.loc()));
            self.values.insert(argument, Value::new(store, id));
        }
        for op in block.ops() {
            store.link_op(self.copy_op(op).id(), copy.id(), OpId::NONE);
        }
    }

    #[track_caller]
    pub(super) fn finish(mut self) {
        while let Some((region, target)) = self.pending.pop() {
            region.blocks().for_each(|block| self.copy_block(block, target));
        }
        let (store, mut links) = (self.edit.store, Vec::with_capacity(self.copies.len()));
        // A bad value in the mapping panics here, before anything that exists has gained a use.
        for (op, _) in &self.copies {
            let (mut operands, mut successors) = (Ids::new(), Ids::new());
            for value in op.all_operands() {
                operands.push(store.own_value(self.values.get(&value).copied().unwrap_or(value)));
            }
            for block in op.all_successors() {
                successors.push(store.own_block(self.blocks.get(&block).copied().unwrap_or(block)).0);
            }
            links.push((operands, successors));
        }
        for ((_, copy), (operands, successors)) in self.copies.into_iter().zip(links) {
            store.give_operands(copy.id(), &operands);
            store.give_successors(copy.id(), &successors);
            copy.refresh_shape(true);
            self.edit.note(copy.id(), Change::Made);
        }
    }
}
