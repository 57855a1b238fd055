//! Lowers `scf` to SPIR-V's selections and loops. Their results leave through variables.

use dialect_runtime::prelude::*;
use dialects::scf::{ConditionOp, ForOp, IfOp, WhileOp};
use dialects::spirv::{self, LoopControl, SelectionControl};

use super::emit::{binary, known, load, variable};
use super::narrow::{signed, unsigned};

/// The patterns that lower `scf.if`, `scf.for` and `scf.while`.
pub fn scf_patterns() -> Patterns<'static> {
    Patterns::new()
        .add_converting::<IfOp>(lower_if)
        .add_converting::<ForOp>(lower_for)
        .add_converting::<WhileOp>(lower_while)
}

fn lower_if<'ir>(op: IfOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let results = Results::of(*op, edit)?;
    let selection =
        spirv::SelectionOp::build(edit.before(op)).selection_control(SelectionControl::None).finish();
    let (header, merge) = frame(edit, selection.body());
    let mut targets = [merge; 2];
    for (target, region) in targets.iter_mut().zip(op.all_regions()) {
        let Some(block) = region.entry() else { continue };
        edit.move_block(block, merge);
        let (at, yielded) = (edit.at_end(block), take_terminator(edit, block)?);
        results.store(at, &yielded);
        spirv::BranchOp::build(at).target(merge).finish();
        *target = block;
    }
    branch(edit.at_end(header), edit.value(op.condition()), targets[0], Vec::new(), targets[1]);
    results.replace(*op, edit)
}

fn lower_for<'ir>(op: ForOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let exact = if op.unsigned_cmp() { unsigned } else { signed };
    let [start, end, step] = [op.lower_bound(), op.upper_bound(), op.step()].map(|bound| exact(edit, bound));
    let (start, end, step, inits) = (start?, end?, step?, edit.values(op.init_args()));
    let results = Results::of(*op, edit)?;
    let always_runs = matches!((known(start), known(end)), (Some(start @ 0..), Some(end)) if start < end);
    if !always_runs {
        results.store(edit.before(op), &inits);
    }

    let (header, merge) = enter_loop(edit, *op, op.region(), [vec![start], inits].concat())?;
    let Some(counter) = header.arguments().first() else { bail!("needs an induction variable") };
    let body = edit.at_start(header).split_block();
    let at = edit.at_end(header);
    let goes_on = if op.unsigned_cmp() {
        binary!(at, ULessThanOp, counter, end)
    } else {
        binary!(at, SLessThanOp, counter, end)
    };
    branch(at, goes_on, body, Vec::new(), merge);

    let (at, yielded) = (edit.at_end(body), take_terminator(edit, body)?);
    results.store(at, &yielded);
    let next = [vec![binary!(at, IAddOp, counter, step)], yielded].concat();
    spirv::BranchOp::build(at).target(header).target_operands(next).finish();
    results.replace(*op, edit)
}

fn lower_while<'ir>(op: WhileOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let test = op.before().entry().and_then(Block::terminator).and_then(Operation::cast::<ConditionOp>);
    let Some((test, body)) = test.zip(op.after().entry()) else { bail!("needs a condition and a body") };
    let results = Results::of(*op, edit)?;
    let (header, merge) = enter_loop(edit, *op, op.before(), edit.values(op.inits()))?;
    edit.move_block(body, merge);
    edit.convert_block(body)?;

    let (condition, passed) = (edit.value(test.condition()), edit.values(test.args()));
    results.store(edit.before(test), &passed);
    branch(edit.before(test), condition, body, passed, merge);
    edit.erase(test);

    let next = take_terminator(edit, body)?;
    spirv::BranchOp::build(edit.at_end(body)).target(header).target_operands(next).finish();
    results.replace(*op, edit)
}

/// Gives `region` a first block, which is empty, and the merge block.
fn frame<'ir>(edit: &Lowering<'_, 'ir>, region: Region<'ir>) -> (Block<'ir>, Block<'ir>) {
    let [first, merge] = [(); 2].map(|()| edit.append_block(region, Types::default()));
    spirv::MergeOp::build(edit.at_end(merge)).finish();
    (first, merge)
}

/// Builds a loop whose header is the block of `region`. It gives that block and the merge block.
fn enter_loop<'ir>(
    edit: &Lowering<'_, 'ir>,
    op: Operation<'ir>,
    region: Region<'ir>,
    arguments: Vec<Value<'ir>>,
) -> Result<(Block<'ir>, Block<'ir>)> {
    let Some(header) = region.entry() else { bail!("needs a body") };
    let new = spirv::LoopOp::build(edit.before(op)).loop_control(LoopControl::None).finish();
    let (entry, merge) = frame(edit, new.body());
    edit.move_block(header, merge);
    edit.convert_block(header)?;
    spirv::BranchOp::build(edit.at_end(entry)).target(header).target_operands(arguments).finish();
    Ok((header, merge))
}

fn branch<'ir>(
    at: InsertPoint<'ir>,
    condition: Value<'ir>,
    yes: Block<'ir>,
    passed: Vec<Value<'ir>>,
    no: Block<'ir>,
) {
    let builder = spirv::BranchConditionalOp::build(at).condition(condition);
    builder.true_target(yes).true_operands(passed).false_target(no).finish();
}

/// Erases the `scf.yield` of `block`, and gives what its operands become.
fn take_terminator<'ir>(edit: &Lowering<'_, 'ir>, block: Block<'ir>) -> Result<Vec<Value<'ir>>> {
    let Some(end) = block.terminator() else { bail!("needs a terminator in each block") };
    let values = edit.values(end.all_operands());
    edit.erase(end);
    Ok(values)
}

/// A variable for each result of an op.
struct Results<'ir>(Vec<Value<'ir>>);

impl<'ir> Results<'ir> {
    fn of(op: Operation<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Self> {
        let types = edit.converter().try_convert_all(op.all_results().types())?;
        Ok(Self(types.into_iter().map(|ty| variable(edit.before(op), ty)).collect()))
    }

    fn store(&self, at: InsertPoint<'ir>, values: &[Value<'ir>]) {
        for (&variable, &value) in self.0.iter().zip(values) {
            spirv::StoreOp::build(at).ptr(variable).value(value).finish();
        }
    }

    fn replace(self, op: Operation<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
        let loaded: Vec<_> = self.0.into_iter().map(|variable| load(edit.after(op), variable)).collect();
        edit.replace(op, loaded);
        Ok(Rewrite::Applied)
    }
}
