//! Branches with one or two ways to go.

use dialect_runtime::prelude::*;

use crate::common::verify_branch_weights;

/// Stops the program with a message, unless a condition holds.
///
/// ```mlir
/// cf.assert %in_range, "the index is out of range"
/// ```
#[op(format = "$arg , $msg attr-dict", traits(Writes))]
pub struct AssertOp {
    arg: Operand<I1>,
    msg: String,
}

/// Goes on at another block.
///
/// ```mlir
/// cf.br ^next(%n : i32)
/// ^next(%count: i32):
/// ```
#[op(
    name = "br",
    format = "$dest (`(` $dest_operands^ : type($dest_operands) `)`)? attr-dict",
    traits(Pure, Terminator),
    interfaces(Branch)
)]
pub struct BranchOp {
    #[name = "destOperands"]
    dest_operands: Vec<Operand>,
    dest: Successor,
}

impl<'ir> Branch<'ir> for BranchOp<'ir> {
    fn successor_operands(&self, _: usize) -> Values<'ir> {
        self.dest_operands()
    }
}

/// Goes on at one of two blocks, as a condition says.
///
/// ```mlir
/// cf.cond_br %done, ^exit, ^again(%n : i32)
/// ^again(%count: i32):
///   cf.br ^exit
/// ^exit:
/// ```
#[op(
    name = "cond_br",
    format = [
        "$condition (`weights` `(` $branch_weights^ `)`)? ,",
        "$true_dest (`(` $true_dest_operands^ : type($true_dest_operands) `)`)? ,",
        "$false_dest (`(` $false_dest_operands^ : type($false_dest_operands) `)`)? attr-dict",
    ],
    traits(Pure, Terminator),
    interfaces(Branch),
    verify
)]
pub struct CondBranchOp {
    condition: Operand<I1>,
    #[name = "trueDestOperands"]
    true_dest_operands: Vec<Operand>,
    #[name = "falseDestOperands"]
    false_dest_operands: Vec<Operand>,
    branch_weights: Option<DenseArray<i32>>,
    #[name = "trueDest"]
    true_dest: Successor,
    #[name = "falseDest"]
    false_dest: Successor,
}

impl CondBranchOp<'_> {
    fn verify(self) -> Result<()> {
        verify_branch_weights(*self, self.branch_weights())
    }
}

impl<'ir> Branch<'ir> for CondBranchOp<'ir> {
    fn successor_operands(&self, index: usize) -> Values<'ir> {
        if index == 0 { self.true_dest_operands() } else { self.false_dest_operands() }
    }
}
