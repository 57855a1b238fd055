//! The records that make up an op, and copies of them.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::Store;
use super::store::{BlockRecord, OpRecord};
use crate::context::NONE;
use crate::{Operation, Region};

/// One of a store's arenas.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Ops,
    Values,
    Uses,
    Blocks,
    Regions,
    Pool,
}

impl Store {
    #[inline(always)]
    fn words(&self, part: Part, first: u32, count: u32) -> &[AtomicU32] {
        match part {
            Part::Ops => self.ops.run(first, count).as_flattened(),
            Part::Values => self.values.run(first, count).as_flattened(),
            Part::Uses => self.uses.run(first, count).as_flattened(),
            Part::Blocks => self.blocks.run(first, count).as_flattened(),
            Part::Regions => self.regions.run(first, count).as_flattened(),
            Part::Pool => self.pool.run(first, count).as_flattened(),
        }
    }
}

/// Gives the first id and the length of each run of records that `root` and the ops inside it have.
#[inline]
pub(super) fn each_run(root: Operation<'_>, mut visit: impl FnMut(Part, u32, u32)) {
    for op in root.walk() {
        let record: OpRecord<'_> = op.words;
        visit(Part::Ops, op.id().0, 1);
        visit(Part::Values, record.results().get(), record.result_count().get());
        visit(Part::Uses, record.operands().get(), record.operand_count().get());
        visit(Part::Pool, record.regions().get(), record.region_count().get() + u32::from(op.slot_count()));
        if record.successors().get() != NONE {
            visit(Part::Uses, record.successors().get(), 1 + op.all_successors().len() as u32);
        }
        op.all_regions().iter().for_each(|region| visit(Part::Regions, region.id().0, 1));
        for block in op.all_regions().iter().flat_map(Region::blocks) {
            // Else a reader could do it, and seem to have changed the block.
            block.put_in_order();
            let record: BlockRecord<'_> = block.words;
            visit(Part::Blocks, block.id().0, 1);
            visit(Part::Pool, record.arguments().get(), record.argument_count().get());
            block.arguments().iter().for_each(|argument| visit(Part::Values, argument.id, 1));
        }
    }
}

/// What the records of an op that stands alone held at one time. Its place in its block is left out.
///
/// Records that are made later can be reached only through these, so to restore it undoes all edits inside the op.
#[derive(Default)]
pub(crate) struct Image<'ir> {
    places: Vec<&'ir [AtomicU32]>,
    words: Vec<u32>,
}

impl<'ir> Image<'ir> {
    /// Takes a new image, in the memory of this one.
    pub(crate) fn retake(&mut self, op: Operation<'ir>) {
        self.places.clear();
        each_run(op, |part, first, count| match part {
            _ if count == 0 => {}
            Part::Ops if first == op.id().0 => self.places.extend(op.words.without_place()),
            // To ask whether several results are used may write to the last word of the first.
            Part::Values if count > 1 => {
                let words = op.store.words(part, first, count);
                self.places.extend([&words[..4], &words[5..]]);
            }
            _ => self.places.push(op.store.words(part, first, count)),
        });
        self.read();
    }

    fn read(&mut self) {
        self.words.clear();
        for place in &self.places {
            self.words.extend(place.iter().map(|word| word.load(Relaxed)));
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (&AtomicU32, u32)> {
        self.places.iter().copied().flatten().zip(self.words.iter().copied())
    }

    /// What the same records hold now.
    pub(crate) fn updated(&self) -> Self {
        let mut now = Self { places: self.places.clone(), words: Vec::new() };
        now.read();
        now
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub(crate) fn is_current(&self) -> bool {
        self.pairs().all(|(word, value)| word.load(Relaxed) == value)
    }

    pub(crate) fn restore(&self) {
        self.pairs().for_each(|(word, value)| word.store(value, Relaxed));
    }
}
