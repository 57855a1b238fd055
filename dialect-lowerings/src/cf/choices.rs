//! Ops that run at most one of their regions.

use dialect_runtime::constant;
use dialect_runtime::prelude::*;
use dialects::arith::{IndexCastOp, XOrIOp};
use dialects::cf::{BranchOp, CondBranchOp, SwitchOp};
use dialects::scf::{ExecuteRegionOp, IfOp, IndexSwitchOp, YieldOp};

use super::split::split_after;

pub(super) fn lower_execute_region<'ir>(op: ExecuteRegionOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let exit = split_after(*op, edit)?;
    BranchOp::build(edit.before(op)).dest(inline(op.region(), exit, edit)).finish();
    Ok(replace_by_arguments(*op, exit, edit))
}

pub(super) fn lower_if<'ir>(op: IfOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let mut exit = split_after(*op, edit)?;
    if !op.results().is_empty() {
        let join = edit.insert_block(exit, Types::default());
        BranchOp::build(edit.at_end(join).with_loc(op.loc())).dest(exit).finish();
        exit = join;
    }
    let (condition, yes, no) = match (op.else_region(), negated(op.condition())) {
        (Some(otherwise), Some(opposite)) => (opposite, otherwise, Some(op.then_region())),
        (otherwise, _) => (op.condition(), op.then_region(), otherwise),
    };
    let (yes, no) = (inline(yes, exit, edit), no.map_or(exit, |region| inline(region, exit, edit)));
    CondBranchOp::build(edit.before(op)).condition(condition).true_dest(yes).false_dest(no).finish();
    Ok(replace_by_arguments(*op, exit, edit))
}

fn negated(condition: Value<'_>) -> Option<Value<'_>> {
    condition.defined_by::<XOrIOp>().filter(|xor| constant::is(xor.rhs(), true)).map(|xor| xor.lhs())
}

pub(super) fn lower_index_switch<'ir>(op: IndexSwitchOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (context, cases) = (edit.context(), op.cases());
    let fits_i32 = cases.iter().all(|&case| i32::try_from(case).is_ok());
    let ty = IntegerType::new(context, if fits_i32 { 32 } else { 64 });
    let values = match cases.len() {
        0 => None,
        count => {
            let numbers = cases.iter().map(|&case| IntegerAttr::new(context, ty, case));
            Some(DenseElementsAttr::new(context, VectorType::new(context, &[count as i64], ty)?, numbers)?)
        }
    };

    let exit = split_after(*op, edit)?;
    let blocks: Vec<_> = op.case_regions().iter().map(|region| inline(region, exit, edit)).collect();
    let at = edit.before(op);
    let flag = IndexCastOp::build(at).input(op.arg()).out(ty).finish().out();
    let switch = SwitchOp::build(at)
        .flag(flag)
        .default_destination(inline(op.default_region(), exit, edit))
        .case_operands(vec![Vec::<Value<'ir>>::new(); blocks.len()])
        .case_destinations(blocks)
        .finish();
    if let Some(values) = values {
        edit.set_attribute(switch, "case_values", values);
    }
    Ok(replace_by_arguments(*op, exit, edit))
}

/// Moves the blocks of `region` before `exit`, to which they then branch with what they yield. Gives the first.
fn inline<'ir>(region: Region<'ir>, exit: Block<'ir>, edit: Editor<'ir>) -> Block<'ir> {
    for end in region.blocks().filter_map(|block| block.last_op()?.cast::<YieldOp>()) {
        BranchOp::build(edit.before(end)).dest(exit).dest_operands(end.results()).finish();
        edit.erase(end);
    }
    let entry = region.entry().unwrap_or(exit);
    edit.inline_region(region, exit);
    entry
}

fn replace_by_arguments<'ir>(op: Operation<'ir>, exit: Block<'ir>, edit: Editor<'ir>) -> Rewrite {
    let arguments: Vec<_> = op.all_results().types().iter().map(|ty| edit.add_argument(exit, ty)).collect();
    edit.replace(op, arguments);
    Rewrite::Applied
}
