//! Regions become blocks.

use std::iter::once;

use dialect_runtime::prelude::*;
use dialects::arith::{AddIOp, CmpIOp, CmpIPredicate};
use dialects::cf::{BranchOp, CondBranchOp};
use dialects::scf::{ForOp, IfOp, YieldOp};

/// Lowers scf.if and scf.for to branches.
#[pass(depends(dialects::arith::ARITH, dialects::cf::CF))]
pub struct ScfToCf;

impl ScfToCf {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        Conversion::default().lower::<IfOp>(lower_if).lower::<ForOp>(lower_for).apply(root, edit)
    }
}

fn lower_if<'ir>(op: IfOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<()> {
    let (exit, results) = split_after(*op, edit);
    let arm = |region: Option<Region<'ir>>| {
        let Some(entry) = region.and_then(Region::entry) else { return exit };
        replace_yield(entry, edit, |at, values| {
            BranchOp::build(at).dest(exit).dest_operands(values).finish()
        });
        edit.move_block(entry, exit);
        entry
    };
    let (yes, no) = (arm(Some(op.then_region())), arm(op.else_region()));
    CondBranchOp::build(edit.before(op)).condition(op.condition()).true_dest(yes).false_dest(no).finish();
    edit.replace(op, results);
    Ok(())
}

fn lower_for<'ir>(op: ForOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<()> {
    let Some((header, counter)) = op.region().entry().zip(op.region().arguments().first()) else {
        bail!("has no counter")
    };
    let (exit, results) = split_after(*op, edit);
    let body = edit.at_start(header).split_block();
    edit.inline_region(op.region(), exit);

    BranchOp::build(edit.before(op))
        .dest(header)
        .dest_operands(once(op.lower_bound()).chain(op.init_args()))
        .finish();
    let at = edit.at_end(header).with_loc(op.loc());
    let less = if op.unsigned_cmp() { CmpIPredicate::Ult } else { CmpIPredicate::Slt };
    let goes_on = CmpIOp::build(at).predicate(less).lhs(counter).rhs(op.upper_bound()).finish().result();
    let carried = header.arguments().slice(1..);
    CondBranchOp::build(at)
        .condition(goes_on)
        .true_dest(body)
        .false_dest(exit)
        .false_dest_operands(carried)
        .finish();
    replace_yield(body, edit, |at, values| {
        let next = AddIOp::build(at).lhs(counter).rhs(op.step()).finish().result();
        BranchOp::build(at).dest(header).dest_operands(once(next).chain(values)).finish()
    });
    edit.replace(op, results);
    Ok(())
}

/// A block with the ops that follow `op`, and its arguments, which stand for the results of `op`.
fn split_after<'ir>(op: Operation<'ir>, edit: &Editor<'ir>) -> (Block<'ir>, Vec<Value<'ir>>) {
    let exit = edit.after(op).split_block();
    (exit, op.all_results().types().iter().map(|ty| edit.add_argument(exit, ty)).collect())
}

fn replace_yield<'ir>(
    block: Block<'ir>,
    edit: &Editor<'ir>,
    branch: impl FnOnce(InsertPoint<'ir>, Values<'ir>) -> BranchOp<'ir>,
) {
    if let Some(end) = block.terminator().and_then(Operation::cast::<YieldOp>) {
        branch(edit.before(end), end.results());
        edit.erase(end);
    }
}
