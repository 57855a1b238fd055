//! Moves the blocks of each selection and loop into the region of an op.
//!
//! Inner constructs go first, and each becomes one op in one block. So every block is moved once.

use std::collections::{HashMap, HashSet};

use dialect_runtime::prelude::*;
use dialects::spirv::{BranchOp, LoopControl, LoopOp, MergeOp, SelectionControl, SelectionOp};

use super::Reader;
use super::budget::STEPS_PER_OP;

/// The specification allows so many constructs inside each other.
const MAX_NESTING: usize = 1023;

/// What a merge instruction says.
#[derive(Clone, Copy)]
pub(super) struct Construct<'ir> {
    pub(super) offset: usize,
    pub(super) line: Option<LocationAttr<'ir>>,
    pub(super) header: Block<'ir>,
    pub(super) merge: Block<'ir>,
    pub(super) kind: Kind<'ir>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'ir> {
    Selection(SelectionControl),
    /// With its continue target.
    Loop(Block<'ir>, LoopControl),
}

impl<'ir> Construct<'ir> {
    /// The blocks that its merge instruction names.
    fn named(self) -> Vec<Block<'ir>> {
        match self.kind {
            Kind::Selection(_) => vec![self.merge],
            Kind::Loop(again, _) => vec![self.merge, again],
        }
    }
}

struct Flat<'ir> {
    region: Region<'ir>,
    /// The block that now stands where a header or a merge block stood.
    replaced: HashMap<Block<'ir>, Block<'ir>>,
    /// How many of the constructs that are left name each block.
    claims: HashMap<Block<'ir>, usize>,
    /// How many levels of constructs each block holds.
    depths: HashMap<Block<'ir>, usize>,
}

impl<'ir> Reader<'ir, '_> {
    /// Each of `constructs` comes after those around it.
    pub(super) fn structure(&mut self, region: Region<'ir>, constructs: Vec<Construct<'ir>>) -> Result<()> {
        let mut flat =
            Flat { region, replaced: HashMap::new(), claims: HashMap::new(), depths: HashMap::new() };
        constructs
            .iter()
            .flat_map(|each| each.named())
            .for_each(|block| *flat.claims.entry(block).or_default() += 1);
        for mut construct in constructs.into_iter().rev() {
            (self.offset, self.line) = (construct.offset, construct.line);
            construct.merge = self.release(&mut flat, construct.merge)?;
            if let Kind::Loop(again, _) = &mut construct.kind {
                *again = self.release(&mut flat, *again)?;
            }
            let blocks = blocks_of(construct, &flat)?;
            let outer = self.nest(construct, &blocks, region)?;
            let depth_of = |block| flat.depths.get(block).copied().unwrap_or_default();
            let depth =
                blocks.iter().map(|block| depth_of(block) + 1).fold(depth_of(&construct.merge), usize::max);
            ensure!(
                depth <= MAX_NESTING,
                "more than {MAX_NESTING} selections and loops are inside each other"
            );
            flat.depths.insert(outer, depth);
            for old in [construct.header, construct.merge] {
                flat.replaced.insert(old, outer);
                *flat.claims.entry(outer).or_default() += flat.claims.remove(&old).unwrap_or_default();
            }
        }
        self.line = None;
        Ok(())
    }

    /// The block that now stands for `block`, which has one claim fewer.
    fn release(&mut self, flat: &mut Flat<'ir>, mut block: Block<'ir>) -> Result<Block<'ir>> {
        while let Some(&new) = flat.replaced.get(&block) {
            self.budget.spend(1)?;
            block = new;
        }
        flat.claims.entry(block).and_modify(|count| *count = count.saturating_sub(1));
        Ok(block)
    }

    /// Makes the op, in a new block that takes the header's place and has the code that followed the merge.
    fn nest(
        &mut self,
        construct: Construct<'ir>,
        blocks: &[Block<'ir>],
        flat: Region<'ir>,
    ) -> Result<Block<'ir>> {
        let (edit, Construct { header, merge, .. }) = (self.edit, construct);
        let mut given = merge.arguments().to_vec();
        given.extend(self.escaping(blocks, flat)?);
        let types: Vec<_> = given.iter().map(|value| value.ty()).collect();
        let latches: Vec<_> =
            blocks.iter().copied().filter(|block| block.successors().contains(header)).collect();

        let outer = edit.insert_block(merge, header.arguments().types());
        edit.redirect_branches(header, outer);
        let (op, region) = match construct.kind {
            Kind::Selection(control) => {
                ensure!(latches.is_empty(), "a branch leads back to the header of this selection");
                let op =
                    SelectionOp::build(self.at(outer)).selection_control(control).results(types).finish();
                (*op, op.body())
            }
            Kind::Loop(_, control) => {
                let op = LoopOp::build(self.at(outer)).loop_control(control).results(types).finish();
                (*op, op.body())
            }
        };
        while let Some(next) = merge.first_op() {
            self.budget.spend(1)?;
            edit.at_end(outer).move_op(next);
        }
        let end = edit.append_block(region, Types::default());
        blocks.iter().chain([&merge]).for_each(|&block| edit.move_block(block, end));
        edit.erase_blocks([end]);
        MergeOp::build(self.at(merge)).operands(given.clone()).finish();
        if let Kind::Loop(..) = construct.kind {
            self.close_loop(construct, outer, &latches);
        }
        for (old, new) in given.into_iter().zip(op.all_results()) {
            self.budget.spend(old.uses().count())?;
            edit.replace_uses_if(old, new, |each| !region.contains(each.user()));
        }
        Ok(outer)
    }

    /// Gives a loop its entry block, and one block before the merge that leads back to the header.
    fn close_loop(&self, construct: Construct<'ir>, outer: Block<'ir>, latches: &[Block<'ir>]) {
        let (edit, Construct { header, merge, .. }) = (self.edit, construct);
        let enter =
            |from, passed| BranchOp::build(self.at(from)).target(header).target_operands(passed).finish();
        enter(edit.insert_block(header, Types::default()), outer.arguments());
        let back = match *latches {
            [latch] if latch != header => {
                edit.move_block(latch, merge);
                header
            }
            _ => {
                let latch = edit.insert_block(merge, header.arguments().types());
                enter(latch, latch.arguments());
                latch
            }
        };
        for branch in latches.iter().filter_map(|latch| latch.last_op()) {
            let edges = branch.all_successors().iter().enumerate().filter(|&(_, target)| target == outer);
            edges.for_each(|(index, _)| edit.set_successor(branch, index, back));
        }
    }

    /// The values that `blocks` define and other blocks use.
    fn escaping(&mut self, blocks: &[Block<'ir>], flat: Region<'ir>) -> Result<Vec<Value<'ir>>> {
        let inside: HashSet<_> = blocks.iter().copied().collect();
        let is_inside = |user: Operation<'ir>| {
            let top = [user].into_iter().chain(user.ancestors()).find(|op| op.parent_region() == Some(flat));
            top.and_then(Operation::parent_block).is_some_and(|block| inside.contains(&block))
        };
        let values = blocks
            .iter()
            .flat_map(|block| block.ops().flat_map(Operation::all_results).chain(block.arguments()));
        let escaping: Vec<_> = values.filter(|value| !value.users().all(is_inside)).collect();
        self.budget.spend(STEPS_PER_OP * escaping.len()).map(|()| escaping)
    }
}

/// The blocks of a construct but its merge block, with the header first.
fn blocks_of<'ir>(construct: Construct<'ir>, flat: &Flat<'ir>) -> Result<Vec<Block<'ir>>> {
    let Construct { header, merge, .. } = construct;
    let is_flat = |block: &Block<'ir>| block.parent_region() == Some(flat.region);
    let is_whole = is_flat(&header) && construct.named().iter().all(is_flat) && header != merge;
    ensure!(is_whole, "this construct shares its blocks with another");
    let (mut blocks, mut seen, mut done) = (vec![header], HashSet::from([header, merge]), 0);
    // The continue target belongs to its loop even if no branch reaches it.
    let mut unreached = construct.named().pop();
    while let Some(&block) = blocks.get(done) {
        done += 1;
        blocks.extend(block.successors().iter().filter(|&next| seen.insert(next)));
        if done == blocks.len() {
            blocks.extend(unreached.take().filter(|&again| seen.insert(again)));
        }
    }
    for block in blocks.iter().skip(1).chain([&merge]) {
        ensure!(
            *block == merge || flat.claims.get(block).is_none_or(|&count| count == 0),
            "a branch leaves this construct for the end of an outer one, which the dialect's regions cannot say"
        );
        let is_sealed = block.predecessors().all(|from| from != merge && seen.contains(&from));
        ensure!(is_sealed, "a branch from outside of this construct leads to one of its blocks");
    }
    Ok(blocks)
}
