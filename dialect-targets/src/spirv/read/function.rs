//! Reads a function's body as flat blocks, whose phis become their arguments.

use std::collections::{BTreeSet, HashMap, HashSet};

use dialect_runtime::prelude::*;
use dialects::spirv::Opcode::*;
use dialects::spirv::{BranchConditionalOp, BranchOp, LoopControl, SelectionControl, SwitchOp};

use super::Reader;
use super::structure::{Construct, Kind};
use crate::spirv::words::Operands;

struct Body<'ir, 'a, 'b> {
    /// Each block, with its label and the instructions after that.
    blocks: Vec<(Block<'ir>, Operands<'b>, &'a [Operands<'b>])>,
    places: HashMap<u32, usize>,
    /// What the phis of a block take from a predecessor, by both labels.
    passed: HashMap<(u32, u32), Vec<u32>>,
    /// The labels that merge instructions name.
    named: HashSet<u32>,
    /// The blocks that are yet to be read. Those that no branch has reached come last.
    waiting: BTreeSet<(bool, usize)>,
    constructs: Vec<Construct<'ir>>,
}

impl<'ir> Body<'ir, '_, '_> {
    /// The block with this label, which now has to be read.
    fn target(&mut self, label: u32, is_reached: bool) -> Result<Block<'ir>> {
        let Some(&place) = self.places.get(&label).filter(|&&place| place > 0) else {
            bail!("expected %{label} to be a block of this function, and not its first")
        };
        self.waiting.insert((!is_reached, place));
        Ok(self.blocks[place].0)
    }
}

impl<'ir, 'b> Reader<'ir, 'b> {
    /// Blocks are read as branches reach them, so that each comes after those that dominate it.
    pub(super) fn body(
        &mut self,
        region: Region<'ir>,
        entry: Block<'ir>,
        all: &[Operands<'b>],
    ) -> Result<()> {
        let mut body = self.outline(region, entry, all)?;
        let mut is_read = vec![false; body.blocks.len()];
        while let Some((_, place)) = body.waiting.pop_first() {
            if !std::mem::replace(&mut is_read[place], true) {
                self.block(&mut body, place)?;
            }
        }
        self.edit.erase_blocks(
            body.blocks.iter().zip(is_read).filter(|(_, is_read)| !is_read).map(|(each, _)| each.0),
        );
        self.structure(region, body.constructs)
    }

    fn outline<'a>(
        &mut self,
        region: Region<'ir>,
        entry: Block<'ir>,
        all: &'a [Operands<'b>],
    ) -> Result<Body<'ir, 'a, 'b>> {
        let (blocks, places, passed, named, constructs) = Default::default();
        let mut body =
            Body { blocks, places, passed, named, waiting: BTreeSet::from([(false, 0)]), constructs };
        for (start, code) in all.chunk_by(|_, next| !next.is(OpLabel)).filter_map(<[_]>::split_first) {
            self.offset = start.offset;
            let (label, mut types) = ({ *start }.word()?, Vec::new());
            self.expect_new(label)?;
            ensure!(body.places.insert(label, body.blocks.len()).is_none(), "%{label} is defined twice");
            for &(mut words) in code {
                self.offset = words.offset;
                match words.opcode() {
                    Some(OpSelectionMerge) => body.named.extend(words.rest.first()),
                    Some(OpLoopMerge) => body.named.extend(words.rest.iter().take(2)),
                    Some(OpPhi) => {
                        ensure!(!body.blocks.is_empty(), "the first block of a function cannot have a phi");
                        let (ty, _) = (self.ty(words.word()?)?, words.word()?);
                        while !words.is_empty() {
                            let (value, from) = (words.word()?, words.word()?);
                            // A phi may list a predecessor once for each of its edges.
                            let passed = body.passed.entry((label, from)).or_default();
                            passed.extend((passed.len() == types.len()).then_some(value));
                        }
                        types.push(ty);
                    }
                    _ => {}
                }
            }
            let block = if body.blocks.is_empty() { entry } else { self.edit.append_block(region, types) };
            body.blocks.push((block, *start, code));
        }
        Ok(body)
    }

    fn block(&mut self, body: &mut Body<'ir, '_, 'b>, place: usize) -> Result<()> {
        let (block, mut start, code) = body.blocks[place];
        let (label, mut phis, mut merge) = (start.word()?, block.arguments().iter(), None);
        for &(mut words) in code {
            if self.is_line(words)? {
                continue;
            }
            ensure!(!is_ended(block), "expected a label after the end of a block, found {}", words.name());
            match words.opcode() {
                Some(OpPhi) => {
                    let (_, id) = (words.word()?, words.word()?);
                    phis.next().map_or(Ok(()), |argument| self.define_local(id, argument))?;
                }
                Some(OpSelectionMerge | OpLoopMerge) => {
                    ensure!(merge.replace(words).is_none(), "expected one merge instruction in a block");
                }
                Some(OpBranch | OpBranchConditional | OpSwitch) => self.branch(body, block, label, words)?,
                _ => self.instruction(block, words)?,
            }
        }
        self.offset = start.offset;
        ensure!(is_ended(block), "expected this block to end with a branch or a return");
        if let Some(words) = merge {
            self.header(body, block, label, words)?;
        }
        self.line = None;
        Ok(())
    }

    fn header(
        &mut self,
        body: &mut Body<'ir, '_, 'b>,
        mut header: Block<'ir>,
        label: u32,
        mut words: Operands<'b>,
    ) -> Result<()> {
        self.offset = words.offset;
        let merge = body.target(words.word()?, false)?;
        let kind = if words.is(OpLoopMerge) {
            ensure!(!header.is_entry(), "the first block of a function cannot start a loop");
            Kind::Loop(body.target(words.word()?, false)?, words.case(LoopControl::from_value)?)
        } else {
            // Only the branch goes into the selection. Whatever else the block has or is stays outside.
            let is_bare = header.first_op() == header.last_op() && header.arguments().is_empty();
            let stays = !is_bare || header.is_entry() || body.named.contains(&label);
            if let Some(branch) = header.last_op().filter(|_| stays) {
                let inner = self.edit.before(branch).split_block();
                BranchOp::build(self.at(header)).target(inner).finish();
                header = inner;
            }
            Kind::Selection(words.case(SelectionControl::from_value)?)
        };
        body.constructs.push(Construct { offset: words.offset, line: self.line, header, merge, kind });
        words.end()
    }

    /// Where a branch from the block `from` leads, and what it passes.
    fn edge(
        &mut self,
        body: &mut Body<'ir, '_, 'b>,
        from: (Block<'ir>, u32),
        label: u32,
    ) -> Result<(Block<'ir>, Vec<Value<'ir>>)> {
        let target = body.target(label, true)?;
        let passed = body.passed.get(&(label, from.1)).map_or(&[][..], Vec::as_slice);
        ensure!(passed.len() == target.arguments().len(), "a phi of %{label} has no value for this branch");
        Ok((target, self.values(from.0, passed)?))
    }

    fn branch(
        &mut self,
        body: &mut Body<'ir, '_, 'b>,
        block: Block<'ir>,
        label: u32,
        mut words: Operands<'b>,
    ) -> Result<()> {
        let (from, at) = ((block, label), self.at(block));
        if words.is(OpBranch) {
            let (target, passed) = self.edge(body, from, words.word()?)?;
            BranchOp::build(at).target(target).target_operands(passed).finish();
            return words.end();
        }
        let (choice, (first, to_first)) =
            (self.value(block, words.word()?)?, self.edge(body, from, words.word()?)?);
        if words.is(OpBranchConditional) {
            let (second, to_second) = self.edge(body, from, words.word()?)?;
            let weights: Vec<_> = words.all().iter().map(|weight| weight.cast_signed()).collect();
            let op =
                BranchConditionalOp::build(at).condition(choice).true_target(first).true_operands(to_first);
            let op = op.false_target(second).false_operands(to_second);
            if weights.is_empty() { op } else { op.branch_weights(weights) }.finish();
            return Ok(());
        }
        let (mut literals, mut targets, mut passed) = (Vec::new(), Vec::new(), Vec::new());
        while !words.is_empty() {
            literals.push(self.scalar(choice.ty(), &mut words)?);
            let (target, values) = self.edge(body, from, words.word()?)?;
            targets.push(target);
            passed.push(values);
        }
        let list = |count: usize| VectorType::new(self.context, &[count as i64], choice.ty());
        let literals = (!literals.is_empty())
            .then(|| DenseElementsAttr::new(self.context, list(literals.len())?, literals));
        let op = SwitchOp::build(at).selector(choice).default_target(first).default_operands(to_first);
        op.literals(literals.transpose()?).targets(targets).target_operands(passed).finish();
        Ok(())
    }
}

fn is_ended(block: Block<'_>) -> bool {
    block.last_op().is_some_and(|op| op.has_trait::<Terminator>() || op.has_trait::<ReturnLike>())
}
