//! The terminators that jump within a function.

use dialect_runtime::prelude::*;

use super::syntax::{print_signed, print_typed_values, typed_operands, wrapping_integer};
use super::*;
use crate::common::verify_branch_weights;

/// Jumps to a block.
///
/// ```mlir
/// llvm.br ^next(%n : i32)
/// ^next(%count: i32):
/// ```
#[op(
    format = "$dest (`(` $dest_operands^ : type($dest_operands) `)`)? attr-dict",
    traits(Pure, Terminator),
    interfaces(Branch)
)]
pub struct BrOp {
    dest_operands: Vec<Operand<LlvmType>>,
    loop_annotation: Option<LoopAnnotationAttr>,
    dest: Successor,
}

impl<'ir> Branch<'ir> for BrOp<'ir> {
    fn successor_operands(&self, _: usize) -> Values<'ir> {
        self.dest_operands()
    }
}

/// Jumps to one of two blocks.
///
/// ```mlir
/// llvm.cond_br %done, ^exit, ^again(%n : i32)
/// ^again(%count: i32):
///   llvm.br ^exit
/// ^exit:
/// ```
#[op(
    format = [
        "$condition (`weights` `(` $branch_weights^ `)`)? ,",
        "$true_dest (`(` $true_dest_operands^ : type($true_dest_operands) `)`)? ,",
        "$false_dest (`(` $false_dest_operands^ : type($false_dest_operands) `)`)? attr-dict",
    ],
    traits(Pure, Terminator),
    interfaces(Branch),
    verify = verify_weights
)]
pub struct CondBrOp {
    condition: Operand<I1>,
    true_dest_operands: Vec<Operand<LlvmType>>,
    false_dest_operands: Vec<Operand<LlvmType>>,
    branch_weights: Option<DenseArray<i32>>,
    loop_annotation: Option<LoopAnnotationAttr>,
    true_dest: Successor,
    false_dest: Successor,
}

impl<'ir> Branch<'ir> for CondBrOp<'ir> {
    fn successor_operands(&self, index: usize) -> Values<'ir> {
        if index == 0 { self.true_dest_operands() } else { self.false_dest_operands() }
    }
}

pub(super) fn verify_weights(op: Operation<'_>) -> Result<()> {
    verify_branch_weights(op, op.attribute("branch_weights").and_then(Attribute::cast::<DenseArray<i32>>))
}

/// Jumps to the block whose case equals an integer, or else to a default one.
///
/// ```mlir
/// llvm.switch %key : i32, ^exit [7: ^seven]
/// ^seven:
///   llvm.br ^exit
/// ^exit:
/// ```
#[op(
    format = [
        "$value : type($value) ,",
        "$default_destination (`(` $default_operands^ : type($default_operands) `)`)?",
        "custom<Self>(ref(type($value)), $case_values, $case_destinations,",
        "$case_operands, type($case_operands)) attr-dict",
    ],
    traits(Pure, Terminator),
    interfaces(Branch),
    verify = verify_weights,
    verify
)]
pub struct SwitchOp {
    value: Operand<SignlessInteger>,
    default_operands: Vec<Operand>,
    #[segments = "case_operand_segments"]
    case_operands: Vec<Vec<Operand>>,
    case_values: Option<DenseElementsAttr>,
    branch_weights: Option<DenseArray<i32>>,
    default_destination: Successor,
    case_destinations: Vec<Successor>,
}

impl<'ir> Branch<'ir> for SwitchOp<'ir> {
    fn successor_operands(&self, index: usize) -> Values<'ir> {
        match index.checked_sub(1) {
            Some(case) => self.case_operands().get(case).unwrap_or_default(),
            None => self.default_operands(),
        }
    }
}

impl<'c> SwitchOp<'c> {
    fn verify(self) -> Result<()> {
        let (expected, found) =
            (self.case_destinations().len(), self.case_values().map_or(0, DenseElementsAttr::len));
        ensure!(expected == found, "expected {expected} case value(s), found {found}");
        let expected = self.value().ty();
        let found = self.case_values().map_or(expected, |values| values.ty().element_type());
        ensure!(expected == found, "expected case values of type `{expected}`, found `{found}`");
        Ok(())
    }

    const STARTS: Starts = Starts::with("[");

    fn parse(p: &mut OpParser<'c>, ty: Type<'c>) -> Result<Cases<'c>> {
        let (mut values, mut targets) = (Vec::new(), Targets::default());
        p.list("[", "]", |p| {
            values.push(wrapping_integer(p, ty)?);
            p.expect(":")?;
            targets.read(p)
        })?;
        let values = (!values.is_empty()).then(|| {
            DenseElementsAttr::new(
                p.context(),
                VectorType::new(p.context(), &[values.len() as i64], ty)?,
                values,
            )
        });
        Ok((values.transpose()?, targets.blocks, targets.operands, targets.types))
    }

    fn print(
        p: &mut OpPrinter<'c>,
        _: Type<'c>,
        values: Option<DenseElementsAttr<'c>>,
        blocks: List<'c, Block<'c>>,
        operands: List<'c, Values<'c>>,
        _: List<'c, Types<'c>>,
    ) {
        let is_plain =
            values.is_none_or(|values| values.ty().is::<AnyVector>() && !is_scalable(values.ty().into()));
        if !is_plain || operands.len() != blocks.len() {
            p.fall_back();
        }
        let values =
            values.into_iter().flat_map(DenseElementsAttr::iter).filter_map(Attribute::cast::<IntegerAttr>);
        p.text("[");
        for (index, (value, (block, operands))) in values.zip(blocks.iter().zip(operands)).enumerate() {
            p.text(if index == 0 { "" } else { "," });
            p.newline();
            p.text("  ");
            print_signed(p, value);
            p.text(": ");
            print_target(p, block, operands);
        }
        p.newline();
        p.text("]");
    }
}

/// Jumps to the block whose address is in a pointer. That must be one of its successors.
///
/// ```mlir
/// llvm.func @jump() {
///   %target = llvm.blockaddress <function = @jump, tag = <id = 0>> : !llvm.ptr
///   llvm.indirectbr %target : !llvm.ptr, [^end]
/// ^end:
///   llvm.blocktag <id = 0>
///   llvm.return
/// }
/// ```
#[op(
    name = "indirectbr",
    format = [
        "$addr : type($addr) , custom<Self>($successors, $succ_operands, type($succ_operands))",
        "attr-dict",
    ],
    traits(Pure, Terminator),
    interfaces(Branch)
)]
pub struct IndirectBrOp {
    addr: Operand<PointerType>,
    #[segments = "indbr_operand_segments"]
    succ_operands: Vec<Vec<Operand>>,
    successors: Vec<Successor>,
}

impl<'ir> Branch<'ir> for IndirectBrOp<'ir> {
    fn successor_operands(&self, index: usize) -> Values<'ir> {
        self.succ_operands().get(index).unwrap_or_default()
    }
}

impl<'c> IndirectBrOp<'c> {
    const STARTS: Starts = Starts::with("[");

    fn parse(p: &mut OpParser<'c>) -> Result<(Vec<Block<'c>>, Groups<OperandName<'c>>, Groups<Type<'c>>)> {
        let mut targets = Targets::default();
        p.list("[", "]", |p| targets.read(p))?;
        Ok((targets.blocks, targets.operands, targets.types))
    }

    fn print(
        p: &mut OpPrinter<'c>,
        blocks: List<'c, Block<'c>>,
        operands: List<'c, Values<'c>>,
        _: List<'c, Types<'c>>,
    ) {
        if operands.len() != blocks.len() {
            p.fall_back();
        }
        p.text("[");
        for (index, (block, operands)) in blocks.iter().zip(operands).enumerate() {
            p.text(if index == 0 { "" } else { "," });
            p.newline();
            print_target(p, block, operands);
        }
        if !blocks.is_empty() {
            p.newline();
        }
        p.text("]");
    }
}

type Groups<T> = Vec<Vec<T>>;
type Cases<'c> = (Option<DenseElementsAttr<'c>>, Vec<Block<'c>>, Groups<OperandName<'c>>, Groups<Type<'c>>);

/// Successors, and what is passed to each.
#[derive(Default)]
struct Targets<'c> {
    blocks: Vec<Block<'c>>,
    operands: Groups<OperandName<'c>>,
    types: Groups<Type<'c>>,
}

impl<'c> Targets<'c> {
    /// Reads `^block` or `^block(%a : i32)`.
    fn read(&mut self, p: &mut OpParser<'c>) -> Result<()> {
        self.blocks.push(p.successor()?);
        let (operands, types) = if p.eat("(") { typed_operands(p)? } else { Default::default() };
        self.operands.push(operands);
        self.types.push(types);
        Ok(())
    }
}

fn print_target<'c>(p: &mut OpPrinter<'c>, block: Block<'c>, operands: Values<'c>) {
    p.successor(block);
    if !operands.is_empty() {
        p.text("(");
        print_typed_values(p, operands);
        p.text(")");
    }
}

/// Gives its block a tag, by which [`BlockAddressOp`] finds it.
///
/// ```mlir
/// llvm.func @jump() {
///   %target = llvm.blockaddress <function = @jump, tag = <id = 0>> : !llvm.ptr
///   llvm.indirectbr %target : !llvm.ptr, [^end]
/// ^end:
///   llvm.blocktag <id = 0>
///   llvm.return
/// }
/// ```
#[op(name = "blocktag", format = "$tag attr-dict")]
pub struct BlockTagOp {
    tag: BlockTagAttr,
}

/// Marks a place that control never reaches.
///
/// ```mlir
/// llvm.func @never() {
///   llvm.unreachable
/// }
/// ```
#[op(format = "attr-dict", traits(Terminator))]
pub struct UnreachableOp;
