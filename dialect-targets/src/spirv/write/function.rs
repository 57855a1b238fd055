//! Writes a function's body: its regions become flat blocks with merge instructions, and block arguments become phis.

use std::collections::{HashMap, HashSet};

use dialect_runtime::prelude::*;
use dialects::spirv::Opcode::*;
use dialects::spirv::{BranchConditionalOp, BranchOp, LoopOp, SelectionOp, SwitchOp, VariableOp};

use super::constants::scalar;
use super::{Writer, at};
use crate::spirv::words::{Section, word};

/// A block of the binary. Its phis are written last, when all branches to it are known.
struct Piece {
    label: u32,
    /// The type and the id of each phi.
    phis: Vec<[u32; 2]>,
    code: Section,
}

/// What is left to write. It is a stack, so that deep regions need no recursion.
enum Step<'ir> {
    /// A block, and the merge instruction that it carries as a header.
    Block(Block<'ir>, Option<Header>),
    /// An op, and those after it in its block.
    Ops(Operation<'ir>, Option<Header>),
    /// The merge block of a selection or a loop.
    Leave(Operation<'ir>, Block<'ir>),
}

/// The operands of a merge instruction.
#[derive(Clone, Copy)]
enum Header {
    Selection([u32; 2]),
    Loop([u32; 3]),
}

struct Body<'w, 'ir> {
    writer: &'w mut Writer<'ir>,
    steps: Vec<Step<'ir>>,
    labels: HashMap<Block<'ir>, u32>,
    done: Vec<Piece>,
    current: Piece,
    variables: Section,
    /// For each label, where branches to it come from, and what they pass.
    incoming: HashMap<u32, Vec<(u32, Vec<u32>)>>,
}

impl<'ir> Writer<'ir> {
    pub(super) fn body(
        &mut self,
        function: Operation<'ir>,
        entry: Block<'ir>,
        out: &mut Section,
    ) -> Result<()> {
        let current = Piece { label: self.fresh_id(), phis: Vec::new(), code: Section::default() };
        let (steps, labels, done, variables, incoming) = Default::default();
        let mut body = Body { writer: self, steps, labels, done, current, variables, incoming };
        let blocks = in_flow_order(vec![entry], &mut HashSet::new());
        body.steps.extend(blocks.into_iter().skip(1).rev().map(|block| Step::Block(block, None)));
        body.steps.extend(entry.first_op().map(|op| Step::Ops(op, None)));
        while let Some(step) = body.steps.pop() {
            match step {
                Step::Block(block, header) => at(function, body.block(block, header))?,
                Step::Ops(op, header) => at(op, body.op(op, header))?,
                Step::Leave(op, merge) => at(op, body.leave(op, merge))?,
            }
        }
        body.finish(out)
    }
}

/// The blocks that can be reached from `pending` and are not `seen`, each after those that dominate it.
fn in_flow_order<'ir>(mut pending: Vec<Block<'ir>>, seen: &mut HashSet<Block<'ir>>) -> Vec<Block<'ir>> {
    let mut order = Vec::new();
    while let Some(block) = pending.pop() {
        if seen.insert(block) {
            order.push(block);
            pending.extend(block.successors().iter().rev());
        }
    }
    order
}

impl<'ir> Body<'_, 'ir> {
    fn label(&mut self, block: Block<'ir>) -> u32 {
        *self.labels.entry(block).or_insert_with(|| self.writer.fresh_id())
    }

    fn start(&mut self, label: u32) {
        let next = Piece { label, phis: Vec::new(), code: Section::default() };
        self.done.push(std::mem::replace(&mut self.current, next));
    }

    fn enter(&mut self, block: Block<'ir>) -> Result<()> {
        let label = self.label(block);
        self.start(label);
        for argument in block.arguments() {
            let phi = [self.writer.ty(argument.ty())?, self.writer.fresh_id()];
            self.writer.values.insert(argument, phi[1]);
            self.current.phis.push(phi);
        }
        Ok(())
    }

    fn block(&mut self, block: Block<'ir>, mut header: Option<Header>) -> Result<()> {
        self.enter(block)?;
        // The back edge leads here, so the merge instruction cannot wait for the end of a construct inside.
        if let Some(Header::Loop(operands)) = header
            && block.ops().any(Operation::is::<AnyOp<(LoopOp, SelectionOp, SwitchOp)>>)
        {
            let rest = self.writer.fresh_id();
            self.current.code.push(OpLoopMerge, &operands)?;
            self.current.code.push(OpBranch, &[rest])?;
            self.start(rest);
            header = None;
        }
        self.steps.extend(block.first_op().map(|op| Step::Ops(op, header)));
        Ok(())
    }

    fn op(&mut self, op: Operation<'ir>, header: Option<Header>) -> Result<()> {
        match (op.next_op(), header) {
            (Some(next), _) => self.steps.push(Step::Ops(next, header)),
            (None, Some(Header::Loop(operands))) => self.current.code.push(OpLoopMerge, &operands)?,
            (None, Some(Header::Selection(operands)))
                if op.is::<AnyOp<(BranchConditionalOp, SwitchOp)>>() =>
            {
                self.current.code.push(OpSelectionMerge, &operands)?;
            }
            (None, _) => {}
        }
        if let Some(selection) = op.cast::<SelectionOp>() {
            self.selection(selection)
        } else if let Some(the_loop) = op.cast::<LoopOp>() {
            self.the_loop(the_loop)
        } else if op.is::<AnyOp<(BranchOp, BranchConditionalOp, SwitchOp)>>() {
            self.branch(op)
        } else if op.is::<VariableOp>() {
            self.writer.instruction(op, &mut self.variables)
        } else {
            self.writer.instruction(op, &mut self.current.code)
        }
    }

    fn selection(&mut self, op: SelectionOp<'ir>) -> Result<()> {
        let Some((header, merge)) = op.body().entry().zip(op.body().last_block()) else { return Ok(()) };
        let label = self.label(header);
        self.current.code.push(OpBranch, &[label])?;
        let operands = [self.label(merge), word(op.selection_control().value())];
        let blocks = in_flow_order(vec![header], &mut HashSet::from([merge]));
        self.plan(*op, Header::Selection(operands), blocks, merge);
        Ok(())
    }

    fn the_loop(&mut self, op: LoopOp<'ir>) -> Result<()> {
        let [entry, header, .., latch, merge] = op.body().blocks().collect::<Vec<_>>()[..] else {
            return Ok(());
        };
        let operands = [self.label(merge), self.label(latch), word(op.loop_control().value())];
        let mut seen = HashSet::from([latch, merge]);
        let mut blocks = in_flow_order(vec![header], &mut seen);
        seen.remove(&latch);
        blocks.extend(in_flow_order(vec![latch], &mut seen));
        self.plan(*op, Header::Loop(operands), blocks, merge);
        self.steps.extend(entry.first_op().map(|branch| Step::Ops(branch, None)));
        Ok(())
    }

    /// Has `blocks` written next, of which the first is the header, and then the merge block.
    fn plan(&mut self, op: Operation<'ir>, header: Header, blocks: Vec<Block<'ir>>, merge: Block<'ir>) {
        self.steps.push(Step::Leave(op, merge));
        let steps = blocks
            .into_iter()
            .enumerate()
            .map(|(index, block)| Step::Block(block, (index == 0).then_some(header)));
        self.steps.extend(steps.rev());
    }

    fn leave(&mut self, op: Operation<'ir>, merge: Block<'ir>) -> Result<()> {
        self.enter(merge)?;
        let given = merge.last_op().map(Operation::all_operands).unwrap_or_default();
        ensure!(
            given.types() == op.all_results().types(),
            "has other results than its `spirv.mlir.merge` gives"
        );
        let ids = self.writer.value_ids(given)?;
        self.writer.values.extend(op.all_results().iter().zip(ids));
        Ok(())
    }

    fn branch(&mut self, op: Operation<'ir>) -> Result<()> {
        let Some(branch) = op.cast::<dyn Branch>() else { bail!("is no branch") };
        let (from, mut targets, mut detours) = (self.current.label, Vec::new(), Vec::new());
        for (index, block) in op.all_successors().iter().enumerate() {
            let (label, passed) =
                (self.label(block), self.writer.value_ids(branch.successor_operands(index))?);
            let edges = self.incoming.entry(label).or_default();
            match edges.last() {
                Some((last, earlier)) if *last == from && *earlier == passed => targets.push(label),
                // A phi has one value for each block, so a second edge with other values needs a block of its own.
                Some((last, _)) if *last == from => {
                    let detour = self.writer.fresh_id();
                    detours.push((detour, label, passed));
                    targets.push(detour);
                }
                _ => {
                    edges.push((from, passed));
                    targets.push(label);
                }
            }
        }
        if let Some(choice) = op.cast::<BranchConditionalOp>() {
            targets.insert(0, self.writer.value(choice.condition())?);
            targets.extend(choice.branch_weights().into_iter().flatten().map(i32::cast_unsigned));
            self.current.code.push(OpBranchConditional, &targets)?;
        } else if let Some(switch) = op.cast::<SwitchOp>() {
            let mut labels = targets.into_iter();
            let mut words: Vec<_> =
                [self.writer.value(switch.selector())?].into_iter().chain(labels.next()).collect();
            for (literal, label) in
                switch.literals().into_iter().flat_map(DenseElementsAttr::iter).zip(labels)
            {
                words.extend(scalar(literal, [OpSwitch; 3])?.1.into_iter().chain([label]));
            }
            self.current.code.push(OpSwitch, &words)?;
        } else {
            self.current.code.push(OpBranch, &targets)?;
        }
        for (detour, label, passed) in detours {
            self.start(detour);
            self.current.code.push(OpBranch, &[label])?;
            self.incoming.entry(label).or_default().push((detour, passed));
        }
        Ok(())
    }

    fn finish(self, out: &mut Section) -> Result<()> {
        let mut variables = Some(&self.variables);
        for piece in self.done.iter().chain([&self.current]) {
            out.push(OpLabel, &[piece.label])?;
            variables.take().into_iter().for_each(|all| out.append(all));
            let edges = self.incoming.get(&piece.label).map_or(&[][..], Vec::as_slice);
            for (index, phi) in piece.phis.iter().enumerate() {
                let pairs = edges.iter().filter_map(|(from, passed)| Some([*passed.get(index)?, *from]));
                let words: Vec<_> = phi.iter().copied().chain(pairs.flatten()).collect();
                out.push(if edges.is_empty() { OpUndef } else { OpPhi }, &words)?;
            }
            out.append(&piece.code);
        }
        Ok(())
    }
}
