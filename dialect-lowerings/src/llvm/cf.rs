//! `cf` to `llvm`.

use dialect_runtime::prelude::*;
use dialects::{cf, llvm};

use super::emit::Emit;
use super::rows::{Lowers, erased, inherit, replaced};
use super::symbols::string_constant;

/// Lowers all of `cf`, and converts the arguments of the blocks that its branches lead to. An assertion that fails
/// calls `puts` and `abort`.
pub fn cf() -> Patterns<'static> {
    Patterns::new()
        .lower::<cf::BranchOp>(|op, edit| {
            convert_successors(*op, edit)?;
            let operands = edit.values(op.dest_operands());
            let new = llvm::BrOp::build(edit.before(op)).dest(op.dest()).dest_operands(operands);
            replaced(op, edit, inherit(**edit, *op, new.finish()))
        })
        .lower::<cf::CondBranchOp>(|op, edit| {
            convert_successors(*op, edit)?;
            let new = llvm::CondBrOp::build(edit.before(op))
                .condition(op.condition())
                .true_dest(op.true_dest())
                .true_dest_operands(edit.values(op.true_dest_operands()))
                .false_dest(op.false_dest())
                .false_dest_operands(edit.values(op.false_dest_operands()))
                .branch_weights(op.branch_weights());
            replaced(op, edit, inherit(**edit, *op, new.finish()))
        })
        .lower::<cf::SwitchOp>(switch)
        .lower::<cf::AssertOp>(assert)
}

fn convert_successors<'ir>(op: Operation<'ir>, edit: &Lowering<'_, 'ir>) -> Result<()> {
    let is_converted =
        |block: &Block<'ir>| block.arguments().types().iter().all(|ty| edit.converter().is_legal(ty));
    op.all_successors()
        .iter()
        .filter(|block| !is_converted(block))
        .try_for_each(|block| edit.convert_block(block))
}

fn switch<'ir>(op: cf::SwitchOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    convert_successors(*op, edit)?;
    let (context, flag) = (op.context(), edit.value(op.flag()));
    let signless = |cases: DenseElementsAttr<'ir>| {
        let numbers = cases.iter().filter_map(Attribute::cast::<IntegerAttr>);
        let numbers = numbers.map(|number| IntegerAttr::from_words(context, flag.ty(), number.words()));
        DenseElementsAttr::new(context, VectorType::new(context, &[cases.len() as i64], flag.ty())?, numbers)
    };
    let new = llvm::SwitchOp::build(edit.before(op))
        .value(flag)
        .default_destination(op.default_destination())
        .default_operands(edit.values(op.default_operands()))
        .case_values(op.case_values().map(signless).transpose()?)
        .case_destinations(op.case_destinations())
        .case_operands(op.case_operands().iter().map(|operands| edit.values(operands)));
    replaced(op, edit, new.finish())
}

fn assert<'ir>(op: cf::AssertOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let message = op.attribute("msg").and_then(Attribute::cast::<StringAttr>);
    let Some((message, region)) = message.zip(op.parent_region()) else { return Ok(Rewrite::Skipped) };
    let emit = Emit::before(op, edit);
    let (before, after) = (emit.at.block(), emit.at.split_block());
    let failed = edit.append_block(region, Types::default());
    llvm::CondBrOp::build(emit.at_end(before).at)
        .condition(op.arg())
        .true_dest(after)
        .false_dest(failed)
        .finish();

    let emit = emit.at_end(failed);
    emit.run("puts", &[string_constant(emit.at, "assert_msg", message)?])?;
    emit.run("abort", &[])?;
    llvm::UnreachableOp::build(emit.at).finish();
    erased(op, edit)
}
