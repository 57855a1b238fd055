//! Gives back the memory and the ids of what has been erased.
//!
//! Records move, so it takes `&mut Ir`: no view can be alive. They keep their order, and with it their runs.

use std::sync::atomic::AtomicU32;

use super::arena::{Arena, Word};
use super::records::{Part, each_run};
use super::store::{ARGUMENT, BlockRecord, OpRecord, state};
use super::{BlockId, Ir, OpId, RegionId, Store};
use crate::context::NONE;

/// Less than this is not worth a look.
const FEW_WORDS: usize = 1 << 16;

/// Which records of one arena are alive, and the ids that they get.
struct Survivors {
    bits: Vec<u64>,
    /// How many are alive before each word of `bits`.
    before: Vec<u32>,
    /// For each id, how many are alive before it in its word. Not every CPU counts bits quickly.
    ranks: Vec<u8>,
    count: u32,
}

impl Survivors {
    fn none_of(bound: usize) -> Self {
        Self { bits: vec![0; bound / 64 + 1], before: Vec::new(), ranks: Vec::new(), count: 0 }
    }

    fn add(&mut self, first: u32, count: u32) {
        (first..first + count).for_each(|id| self.bits[id as usize / 64] |= 1 << (id % 64));
    }

    fn number(&mut self) {
        for word in &self.bits {
            self.before.push(self.count);
            self.count += word.count_ones();
        }
    }

    fn rank(&mut self) {
        self.ranks.reserve_exact(self.bits.len() * 64);
        for word in &self.bits {
            let mut rank = 0;
            self.ranks.extend((0..64).map(|bit| {
                let alive = (word >> bit & 1) as u8;
                rank += alive;
                rank - alive
            }));
        }
    }

    fn has(&self, id: u32) -> bool {
        self.bits[id as usize / 64] >> (id % 64) & 1 == 1
    }

    fn ids(&self) -> impl Iterator<Item = u32> {
        (0..).step_by(64).zip(&self.bits).flat_map(|(first, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| first + rest.trailing_zeros())
        })
    }

    /// The records of `arena` that are not alive.
    fn garbage<'a, const N: usize>(&self, arena: &'a Arena<N>) -> impl Iterator<Item = &'a [AtomicU32; N]> {
        (1..arena.bound() as u32).filter(|&id| !self.has(id)).filter_map(|id| arena.get_if_made(id))
    }

    /// Changes an old id to the new one.
    fn forward<T>(&self, word: Word<'_, T>) {
        let word = Word::<u32>::new(word.0);
        let id = word.get() as usize;
        if word.get() != NONE {
            word.set(1 + self.before[id / 64] + u32::from(self.ranks[id]));
        }
    }

    fn move_out_of<const N: usize>(&self, arena: &mut Arena<N>) {
        arena.keep_only(self.count as usize, self.ids());
    }
}

impl Ir {
    /// Gives back the memory of all that has been erased. It takes about as long as verifying.
    ///
    /// This happens by itself after [`edit`](Self::edit) and between passes, once much of the memory is garbage.
    pub fn compact(&mut self) {
        self.compact_if(|_, _| true);
    }

    /// Call before edits, so that what they add can be told.
    pub(crate) fn note_size(&mut self) {
        self.store.words_when_tidy = self.store.words_when_tidy.or(Some(self.store.words_used()));
    }

    /// Compacts if that gains much. The look costs no more than the edits since the last one did.
    pub(crate) fn tidy(&mut self) {
        let (words, unlinked) = (self.store.words_used(), *self.store.home.unlinked.get_mut());
        if words > FEW_WORDS && (self.has_grown(2) || unlinked >= self.store.ops.bound() / 3) {
            self.compact_if(|live, all| live <= all / 3 * 2);
        }
    }

    /// Whether it takes so many times the memory that it did when garbage was last looked for.
    pub(crate) fn has_grown(&self, times: usize) -> bool {
        self.store.words_when_tidy.is_some_and(|then| self.store.words_used() / times >= then)
    }

    fn compact_if(&mut self, is_worth_it: impl FnOnce(usize, usize) -> bool) {
        let sizes = self.store.arena_sizes();
        let mut live = sizes.map(|(bound, _)| Survivors::none_of(bound));
        each_run(self.root(), |part, first, count| live[part as usize].add(first, count));
        live.iter_mut().for_each(Survivors::number);
        let live_words = live.iter().zip(sizes).map(|(live, (_, width))| live.count as usize * width).sum();
        if is_worth_it(live_words, self.store.words_used()) && self.store.cut_off_garbage(&live) {
            live.iter_mut().for_each(Survivors::rank);
            self.store.keep_only(&live);
            let root = self.root.0.into();
            live[Part::Ops as usize].forward(Word::<OpId>::new(&root));
            self.root = OpId(root.into_inner());
        }
        *self.store.home.unlinked.get_mut() = 0;
        self.store.words_when_tidy = Some(self.store.words_used());
    }
}

impl Store {
    fn words_used(&self) -> usize {
        self.arena_sizes().iter().map(|(bound, width)| bound * width).sum()
    }

    /// Unlinks the uses of ops that were never put anywhere. It is false if live ops use what such ops define.
    fn cut_off_garbage(&self, [ops, values, uses, blocks, ..]: &[Survivors; 6]) -> bool {
        let is_linked = |op: OpRecord<'_>| {
            let links = op.operand_count().get() | op.result_count().get() | op.successors().get();
            links != 0 && op.state().get() & state::ERASED == 0
        };
        let may_be_used = |block: BlockRecord<'_>| {
            block.argument_count().get() | block.first_use().get() != 0 && block.erased().get() == 0
        };
        if !ops.garbage(&self.ops).map(OpRecord).any(is_linked)
            && !blocks.garbage(&self.blocks).map(BlockRecord).any(may_be_used)
        {
            return true;
        }
        let heads = values.ids().map(|id| self.value(id).first_use());
        for head in heads.chain(blocks.ids().map(|id| self.block(BlockId(id)).first_use())) {
            let mut id = head.get();
            while id != NONE {
                let next = self.use_at(id).next().get();
                if !uses.has(id) {
                    self.unlink_use(id, head);
                }
                id = next;
            }
        }
        ops.ids().map(|id| crate::Operation::new(self, OpId(id))).all(|op| {
            op.operand_ids().all(|id| values.has(id))
                && op.all_successors().iter().all(|to| blocks.has(to.id().0))
        })
    }

    fn keep_only(&mut self, live: &[Survivors; 6]) {
        let [ops, values, uses, blocks, regions, pool] = live;
        // One arena at a time, so that little is held twice.
        pool.move_out_of(&mut self.pool);
        uses.move_out_of(&mut self.uses);
        values.move_out_of(&mut self.values);
        regions.move_out_of(&mut self.regions);
        blocks.move_out_of(&mut self.blocks);
        ops.move_out_of(&mut self.ops);
        self.symbols = Default::default();
        self.home.journal = Default::default();
        self.home.facts = Default::default();

        (1..=ops.count).for_each(|id| self.forward_op(id, live));
        for value in (1..=values.count).map(|id| self.value(id)) {
            uses.forward(value.first_use());
            if value.index().get() & ARGUMENT == 0 { ops } else { blocks }.forward(value.owner());
        }
        for each in (1..=uses.count).map(|id| self.use_at(id)) {
            ops.forward(each.owner());
            forward_all(uses, [each.previous(), each.next()]);
        }
        for block in (1..=blocks.count).map(|id| self.block(BlockId(id))) {
            forward_all(blocks, [block.id(), block.previous(), block.next()]);
            forward_all(ops, [block.first_op(), block.last_op()]);
            regions.forward(block.region());
            uses.forward(block.first_use());
            pool.forward(block.arguments());
            block.argument_capacity().set(block.argument_count().get());
            forward_all(values, run(block.arguments(), block.argument_count()).map(|at| self.pooled(at)));
        }
        for region in (1..=regions.count).map(|id| self.region(RegionId(id))) {
            regions.forward(region.id());
            ops.forward(region.owner());
            forward_all(blocks, [region.first_block(), region.last_block()]);
        }
    }

    /// Also forwards the words of uses and of the pool, whose meaning only their op knows.
    fn forward_op(&self, id: u32, [ops, values, uses, blocks, regions, pool]: &[Survivors; 6]) {
        let op = self.op(OpId(id));
        debug_assert_eq!(op.state().get() & state::ERASED, 0);
        forward_all(ops, [op.id(), op.previous(), op.next()]);
        forward_all(uses, [op.operands(), op.successors()]);
        blocks.forward(op.block());
        values.forward(op.results());
        pool.forward(op.regions());
        let target = |id| self.use_at(id).target();
        forward_all(values, run(op.operands(), op.operand_count()).map(target));
        forward_all(regions, run(op.regions(), op.region_count()).map(|at| self.pooled(at)));
        // Without successors this is record 0, which counts none.
        let count = op.successors().get();
        forward_all(blocks, (count + 1..=count + target(count).get()).map(target));
    }
}

fn run(first: Word<'_>, count: Word<'_>) -> std::ops::Range<u32> {
    first.get()..first.get() + count.get()
}

fn forward_all<'a, T>(live: &Survivors, words: impl IntoIterator<Item = Word<'a, T>>) {
    words.into_iter().for_each(|word| live.forward(word));
}
