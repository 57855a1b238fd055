//! The basic blocks of the function that is being written, and the phis that its block arguments become.

use std::ops::Range;

use dialect_runtime::prelude::*;
use foldhash::HashMap;
use smallvec::SmallVec;

use super::metadata::Place;
use super::text::{Piece, commas};
use super::{LlvmValue, Writer, recurse};

/// A basic block. Those of a function's own region have its blocks' places as their numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label(pub u32);

impl Piece for Label {
    fn put(self, out: &mut String) {
        ("label %b", self.0).put(out);
    }
}

#[derive(Default)]
struct BasicBlock {
    text: Range<usize>,
    phis: Range<usize>,
    /// The block that last passed it arguments.
    last_source: Option<Label>,
    /// Set for a block that only passes arguments on, with the metadata of its branch.
    forwards: Option<Box<(Label, String)>>,
}

struct Edge {
    to: Label,
    from: Label,
    /// Where its values start in `passed`.
    first: usize,
}

/// A function or an initializer. Blocks are filled one at a time, in any order, and are put in order at the end.
#[derive(Default)]
pub(super) struct Body<'ir> {
    pub values: HashMap<Value<'ir>, LlvmValue<'ir>>,
    pub name_count: usize,
    pub text: String,
    /// What the entry block starts with.
    pub prologue: String,
    /// Outside of a function there can be constants, but no instructions.
    pub is_function: bool,
    pub is_unreachable: bool,
    pub place: Place,
    #[cfg(feature = "omp")]
    pub open: super::openmp::OpenConstructs<'ir>,
    labels: HashMap<Block<'ir>, Label>,
    blocks: Vec<BasicBlock>,
    current: Label,
    /// Each with its metadata.
    phis: Vec<(LlvmValue<'ir>, &'ir str)>,
    edges: Vec<Edge>,
    passed: Vec<&'ir str>,
}

impl<'ir> Body<'ir> {
    /// An empty function, with the buffers of `self`.
    pub(super) fn reused(mut self) -> Self {
        // Clearing a table takes as long as it is large.
        const KEPT: usize = 1 << 10;
        self.values.clear();
        self.values.shrink_to(KEPT);
        self.labels.clear();
        self.labels.shrink_to(KEPT);
        self.text.clear();
        self.blocks.clear();
        self.blocks.push(BasicBlock::default());
        let Self { values, labels, text, blocks, .. } = self;
        Self { values, labels, text, blocks, is_function: true, ..Self::default() }
    }

    fn block(&mut self, label: Label) -> &mut BasicBlock {
        &mut self.blocks[label.0 as usize]
    }

    fn add_edge(&mut self, from: Label, to: Label, values: &[LlvmValue<'ir>]) {
        self.edges.push(Edge { to, from, first: self.passed.len() });
        self.passed.extend(values.iter().map(|value| value.text));
    }

    pub(super) fn new_label(&mut self) -> Label {
        self.blocks.push(BasicBlock::default());
        Label(self.blocks.len() as u32 - 1)
    }

    /// Ends the current block, and goes on in that of `label`.
    pub(super) fn enter(&mut self, label: Label) {
        let end = self.text.len();
        self.block(self.current).text.end = end;
        self.block(label).text = end..end;
        self.current = label;
    }

    pub(super) fn write(&mut self, out: &mut String) {
        self.block(self.current).text.end = self.text.len();
        self.edges.sort_by_key(|edge| edge.to);
        let mut edges = &self.edges[..];
        for (number, block) in (0..).zip(&self.blocks) {
            let incoming;
            (incoming, edges) =
                edges.split_at(edges.iter().take_while(|edge| edge.to == Label(number)).count());
            ("b", number, ":\n", (number == 0).then_some(&self.prologue)).put(out);
            for (index, &(phi, metadata)) in self.phis[block.phis.clone()].iter().enumerate() {
                let entry = |edge: &Edge| ("[ ", self.passed[edge.first + index], ", %b", edge.from.0, " ]");
                ("  ", phi.text, " = phi ", phi.ty, " ", commas(incoming.iter().map(entry)), metadata, "\n")
                    .put(out);
            }
            match block.forwards.as_deref() {
                Some((target, metadata)) => ("  br ", *target, metadata, "\n").put(out),
                None => out.push_str(&self.text[block.text.clone()]),
            }
        }
    }
}

/// The blocks of a region so that each comes after those that dominate it, and how many the entry reaches.
fn in_dominance_order<'ir>(region: Region<'ir>) -> (Vec<Block<'ir>>, usize) {
    let mut seen = foldhash::HashSet::default();
    let (mut order, mut path, mut reached) = (Vec::new(), Vec::new(), None);
    for root in region.blocks() {
        let start = order.len();
        path.extend(seen.insert(root).then(|| (root, root.successors().iter())));
        while let Some((block, successors)) = path.last_mut() {
            match successors.find(|&next| seen.insert(next)) {
                Some(next) => path.push((next, next.successors().iter())),
                None => {
                    order.push(*block);
                    path.pop();
                }
            }
        }
        order[start..].reverse();
        reached.get_or_insert(order.len());
    }
    (order, reached.unwrap_or_default())
}

impl<'ir> Writer<'ir> {
    /// A block that is yet to be entered, and the phis that it starts with.
    pub(super) fn label_with_phis(
        &mut self,
        types: impl IntoIterator<Item = Type<'ir>>,
    ) -> Result<(Label, SmallVec<[LlvmValue<'ir>; 4]>)> {
        let (label, first) = (self.body.new_label(), self.body.phis.len());
        let phis: SmallVec<_> = types.into_iter().map(|ty| self.fresh(ty)).collect::<Result<_>>()?;
        self.body.phis.extend(phis.iter().map(|&phi| (phi, "")));
        self.body.block(label).phis = first..first + phis.len();
        Ok((label, phis))
    }

    /// Notes that the current block passes `values` to the phis of `to`, and gives the label to branch to.
    pub(super) fn pass(&mut self, to: Label, values: &[LlvmValue<'ir>]) -> Result<Label> {
        let (count, from) = (self.body.block(to).phis.len(), self.body.current);
        ensure!(values.len() == count, "passes {} value(s) to a block that takes {count}", values.len());
        if count == 0 {
            return Ok(to);
        }
        if self.body.block(to).last_source.replace(from) != Some(from) {
            self.body.add_edge(from, to, values);
            return Ok(to);
        }
        // A phi has one value for each predecessor, so a second edge needs a block of its own.
        let (detour, phis) = self.label_with_phis(values.iter().map(|value| value.ty()))?;
        let metadata = self.body.place.current.map(|node| (", !dbg ", node)).into_string();
        self.body.block(detour).forwards = Some(Box::new((to, metadata)));
        self.body.add_edge(from, detour, values);
        self.body.add_edge(detour, to, &phis);
        Ok(detour)
    }

    /// The labels that the terminator `op` branches to.
    pub(super) fn successors(&mut self, op: Operation<'ir>) -> Result<SmallVec<[Label; 2]>> {
        let branch = op.cast::<dyn Branch>();
        let label = |(index, block)| {
            let Some(&label) = self.body.labels.get(&block) else {
                bail!("branches to a block that LLVM IR cannot reach")
            };
            let operands = branch.map(|branch| branch.successor_operands(index)).unwrap_or_default();
            let values: SmallVec<[_; 4]> =
                operands.iter().map(|value| self.value(value)).collect::<Result<_>>()?;
            self.pass(label, &values)
        };
        op.all_successors().iter().enumerate().map(label).collect()
    }

    /// Writes `region` from the current block on. `leave` writes each op that ends a block and has no successors.
    pub(super) fn write_region(
        &mut self,
        region: Region<'ir>,
        leave: &mut dyn FnMut(&mut Self, Operation<'ir>) -> Result<()>,
    ) -> Result<()> {
        let (op, location) = (self.op, self.body.place.current);
        let decorations = std::mem::take(&mut self.decorations);
        recurse(|| self.write_blocks(region, leave))?;
        (self.op, self.body.place.current, self.decorations) = (op, location, decorations);
        Ok(())
    }

    fn write_blocks(
        &mut self,
        region: Region<'ir>,
        leave: &mut dyn FnMut(&mut Self, Operation<'ir>) -> Result<()>,
    ) -> Result<()> {
        if let Some(only) = region.entry().filter(|_| region.has_one_block()) {
            return self.write_block(only, leave);
        }
        for block in region.blocks().skip(1) {
            let first = self.body.phis.len();
            let (label, phis) = self.label_with_phis(block.arguments().types())?;
            self.body.labels.insert(block, label);
            for (index, (argument, phi)) in block.arguments().iter().zip(phis).enumerate() {
                self.bind(argument, phi);
                if let Some(location) = self.debug_location(argument.loc())? {
                    self.body.phis[first + index].1 = self.keep((", !dbg ", location));
                }
            }
        }
        let (order, reached) = in_dominance_order(region);
        let was_unreachable = self.body.is_unreachable;
        for (index, block) in order.into_iter().enumerate() {
            if let Some(&label) = self.body.labels.get(&block) {
                self.body.enter(label);
            }
            self.body.is_unreachable = was_unreachable || index >= reached;
            self.write_block(block, leave)?;
        }
        self.body.is_unreachable = was_unreachable;
        Ok(())
    }

    fn write_block(
        &mut self,
        block: Block<'ir>,
        leave: &mut dyn FnMut(&mut Self, Operation<'ir>) -> Result<()>,
    ) -> Result<()> {
        let exit = block.terminator().filter(|last| last.all_successors().is_empty());
        block.ops().try_for_each(|op| if Some(op) == exit { leave(self, op) } else { self.write_op(op) })
    }
}
