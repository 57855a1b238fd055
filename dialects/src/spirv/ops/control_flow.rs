//! Branches, and the regions that give them structure.

use dialect_runtime::prelude::*;

use crate::common::switch_cases;
use crate::spirv::directives::no_attributes;
use crate::spirv::*;

/// Goes to a block.
///
/// ```mlir
/// spirv.Branch ^next(%n : i32)
/// ^next(%count: i32):
/// ```
#[op(
    name = "Branch",
    format = "$target (`(` $target_operands^ : type($target_operands) `)`)? attr-dict",
    traits(Pure, Terminator, InFunctionScope),
    interfaces(Instruction, Branch)
)]
pub struct BranchOp {
    target_operands: Vec<Operand<SpirvType>>,
    target: Successor,
}

impl<'ir> Branch<'ir> for BranchOp<'ir> {
    fn successor_operands(&self, _: usize) -> Values<'ir> {
        self.target_operands()
    }
}

/// Goes to one of two blocks. The weights say how likely each is.
///
/// ```mlir
/// spirv.BranchConditional %done, ^exit, ^again
/// ^again:
///   spirv.Branch ^exit
/// ^exit:
/// ```
#[op(
    name = "BranchConditional",
    format = [
        "$condition (` ` [ custom<weights>($branch_weights)^ ])?",
        ", $true_target (`(` $true_operands^ : type($true_operands) `)`)?",
        ", $false_target (`(` $false_operands^ : type($false_operands) `)`)?",
        "custom<no_attributes>(attr-dict)",
    ],
    traits(Pure, Terminator, InFunctionScope),
    interfaces(Instruction, Branch),
    verify
)]
pub struct BranchConditionalOp {
    condition: Operand<I1>,
    true_operands: Vec<Operand<SpirvType>>,
    false_operands: Vec<Operand<SpirvType>>,
    branch_weights: Option<Vec<i32>>,
    true_target: Successor,
    false_target: Successor,
}

impl BranchConditionalOp<'_> {
    fn verify(self) -> Result<()> {
        let Some(weights) = self.branch_weights() else { return Ok(()) };
        ensure!(weights.len() == 2, "expected 2 branch weights, found {}", weights.len());
        ensure!(weights != [0, 0], "expected a branch weight that is not zero");
        Ok(())
    }
}

impl<'ir> Branch<'ir> for BranchConditionalOp<'ir> {
    fn successor_operands(&self, index: usize) -> Values<'ir> {
        if index == 0 { self.true_operands() } else { self.false_operands() }
    }
}

/// `5, 10`
mod weights {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("<number>").then_maybe(",");

    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<Option<Vec<i32>>> {
        p.separated(|p| p.read::<i32>()).map(Some)
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, weights: Option<List<'c, i32>>) {
        write!(p, "{}", weights.unwrap_or_default());
    }
}

/// Goes to the block whose literal equals an integer, or else to the default one.
///
/// ```mlir
/// spirv.Switch %key : i32, [
///   default: ^exit,
///   7: ^seven
/// ]
/// ^seven:
///   spirv.Branch ^exit
/// ^exit:
/// ```
#[op(
    name = "Switch",
    format = [
        r"$selector : type($selector) , [ `\n`",
        "custom<switch_cases>(ref(type($selector)), $default_target, $default_operands,",
        "type($default_operands), $literals, $targets, $target_operands, type($target_operands)) ] attr-dict",
    ],
    traits(Pure, Terminator, InFunctionScope),
    interfaces(Instruction, Branch),
    verify
)]
pub struct SwitchOp {
    selector: Operand<Integer>,
    default_operands: Vec<Operand>,
    #[segments = "case_operand_segments"]
    target_operands: Vec<Vec<Operand>>,
    literals: Option<DenseElementsAttr>,
    default_target: Successor,
    targets: Vec<Successor>,
}

impl SwitchOp<'_> {
    fn verify(self) -> Result<()> {
        switch_cases::verify(self.selector().ty(), self.literals(), self.targets().len())
    }
}

impl<'ir> Branch<'ir> for SwitchOp<'ir> {
    fn successor_operands(&self, index: usize) -> Values<'ir> {
        match index.checked_sub(1) {
            Some(case) => self.target_operands().get(case).unwrap_or_default(),
            None => self.default_operands(),
        }
    }
}

/// Ends a fragment shader's invocation, and discards its outputs.
///
/// ```mlir
/// spirv.func @discard() "None" {
///   spirv.Kill
/// }
/// ```
#[op(name = "Kill", format = "attr-dict", traits(Terminator), interfaces(Instruction))]
pub struct KillOp;

/// Ends a block that never runs.
///
/// ```mlir
/// spirv.func @main() "None" {
///   spirv.Return
/// ^never:
///   spirv.Unreachable
/// }
/// ```
#[op(
    name = "Unreachable",
    format = "attr-dict",
    traits(Terminator, InFunctionScope),
    interfaces(Instruction),
    verify
)]
pub struct UnreachableOp;

impl UnreachableOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            !self.parent_block().is_some_and(Block::is_entry),
            "cannot end an entry block, which always runs"
        );
        Ok(())
    }
}

/// A choice between paths. Its first block picks one, and all meet again in its last.
///
/// ```mlir
/// %picked = spirv.mlir.selection -> f32 {
///   spirv.BranchConditional %condition, ^then, ^merge(%b : f32)
/// ^then:
///   spirv.Branch ^merge(%a : f32)
/// ^merge(%x: f32):
///   spirv.mlir.merge %x : f32
/// }
/// ```
#[op(
    name = "mlir.selection",
    format = [
        "custom<SelectionHint>($selection_control) (-> type($results)^)? $body",
        "custom<no_attributes>(attr-dict)",
    ],
    traits(InFunctionScope),
    interfaces(Instruction),
    verify_regions
)]
pub struct SelectionOp {
    selection_control: SelectionControl,
    results: Vec<Res<AnyType>>,
    body: Region,
}

impl SelectionOp<'_> {
    fn verify_regions(self) -> Result<()> {
        let blocks = blocks_before_merge(self.body())?;
        ensure!(
            self.body().is_empty() || !blocks.is_empty(),
            "expected a header block before the merge block"
        );
        Ok(())
    }
}

/// A loop. Its blocks are the entry, the header, any others, the one that repeats, and the one that leaves.
///
/// ```mlir
/// spirv.mlir.loop {
///   spirv.Branch ^header
/// ^header:
///   spirv.BranchConditional %more, ^again, ^merge
/// ^again:
///   spirv.Branch ^header
/// ^merge:
///   spirv.mlir.merge
/// }
/// ```
#[op(
    name = "mlir.loop",
    format = "custom<LoopHint>($loop_control) (-> type($results)^)? $body custom<no_attributes>(attr-dict)",
    traits(InFunctionScope),
    interfaces(Instruction),
    verify_regions
)]
pub struct LoopOp {
    loop_control: LoopControl,
    results: Vec<Res<AnyType>>,
    body: Region,
}

impl LoopOp<'_> {
    fn verify_regions(self) -> Result<()> {
        if self.body().is_empty() {
            return Ok(());
        }
        let [entry, header, ref middle @ .., latch] = blocks_before_merge(self.body())?[..] else {
            bail!("expected an entry, a header and a continue block before the merge block")
        };
        let enters = only_op::<BranchOp>(entry).is_some_and(|branch| branch.target() == header);
        ensure!(enters, "expected the entry block to hold just a `spirv.Branch` to the second block");
        let repeats = |block: &Block<'_>| block.successors().contains(header);
        ensure!(repeats(&latch), "expected the block before the merge block to branch to the header");
        ensure!(
            !middle.iter().any(repeats),
            "expected only the entry and continue blocks to branch to the header"
        );
        Ok(())
    }
}

/// Checks that the last block, and no other, merges. It gives those others.
fn blocks_before_merge(body: Region<'_>) -> Result<Vec<Block<'_>>> {
    let mut blocks: Vec<_> = body.blocks().collect();
    let merges = blocks.pop().is_none_or(|last| only_op::<MergeOp>(last).is_some());
    ensure!(merges, "expected the last block to hold just a `spirv.mlir.merge`");
    let is_early = blocks.iter().filter_map(|block| block.last_op()).any(Operation::is::<MergeOp>);
    ensure!(!is_early, "expected `spirv.mlir.merge` in no block but the last");
    Ok(blocks)
}

fn only_op<T: OpClass>(block: Block<'_>) -> Option<T::View<'_>> {
    block.first_op().filter(|op| op.next_op().is_none())?.cast::<T>()
}

macro_rules! hints {
    ($($name:ident: $flags:ident),*) => {$(
        /// `control(Flag)`, or nothing. There is no way to write several flags.
        enum $name {}

        impl $name {
            const STARTS: Starts = Starts::with("control").optional();

            fn parse(p: &mut OpParser<'_>) -> Result<$flags> {
                if !p.eat("control") {
                    return Ok($flags::None);
                }
                p.expect("(")?;
                let (mark, word) = (p.mark(), p.keyword()?);
                let flag = word.parse().map_err(|error: Error| p.error_at(mark, error.message()))?;
                p.expect(")").map(|()| flag)
            }

            fn print(p: &mut OpPrinter<'_>, flags: $flags) {
                match flags.value().count_ones() {
                    0 => {}
                    1 => write!(p, "control({flags})"),
                    _ => p.fall_back(),
                }
            }
        }
    )*};
}

hints!(SelectionHint: SelectionControl, LoopHint: LoopControl);

/// Leaves a selection or a loop, and gives its results.
///
/// ```mlir
/// %picked = spirv.mlir.selection -> f32 {
///   spirv.BranchConditional %condition, ^then, ^merge(%b : f32)
/// ^then:
///   spirv.Branch ^merge(%a : f32)
/// ^merge(%x: f32):
///   spirv.mlir.merge %x : f32
/// }
/// ```
#[op(
    name = "mlir.merge",
    format = "attr-dict ($operands^ : type($operands))?",
    traits(Pure, ReturnLike, Parent<AnyOp<(SelectionOp, LoopOp)>>),
    interfaces(Instruction)
)]
pub struct MergeOp {
    operands: Vec<Operand>,
}
