//! Loops and conditions, which keep their bodies.

use std::iter::zip;

use dialect_runtime::builtin::AffineConstraint;
use dialect_runtime::prelude::*;
use dialects::arith::{AtomicRMWKind, CmpIPredicate, ConstantOp};
use dialects::{affine, scf};

use super::arithmetic::{Arithmetic, Combine};

pub(super) fn lower_for<'ir>(op: affine::ForOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let build = Arithmetic(edit.before(op));
    let new = scf::ForOp::build(build.0)
        .lower_bound(build.greatest(op.lower_bound_map(), op.lower_bound_operands())?)
        .upper_bound(build.least(op.upper_bound_map(), op.upper_bound_operands())?)
        .step(build.index(op.step()))
        .init_args(op.inits())
        .finish();
    Ok(hand_over(*op, *new, edit, plain_yield))
}

pub(super) fn lower_if<'ir>(op: affine::IfOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (build, set) = (Arithmetic(edit.before(op)), op.condition());
    let tests = zip(set.constraints(), build.results(set.expressions(), op.operands())?).map(
        |(constraint, value)| {
            let is_equation = matches!(constraint, AffineConstraint::Zero(_));
            build.compare_with_zero(if is_equation { CmpIPredicate::Eq } else { CmpIPredicate::Sge }, value)
        },
    );
    let all = tests.reduce(|all, test| build.and(all, test));
    let condition = all.unwrap_or_else(|| ConstantOp::integer(build.0, I1, 1).result());
    let new = scf::IfOp::build(build.0).condition(condition).results(op.results().types()).finish();
    Ok(hand_over(*op, *new, edit, plain_yield))
}

pub(super) fn lower_parallel<'ir>(op: affine::ParallelOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (at, lower, upper) = (edit.before(op), op.lower_bounds(), op.upper_bounds());
    // `scf.parallel` needs a loop. Without one, the body runs once.
    if let Some((body, end)) =
        op.region().entry().filter(|_| op.steps().is_empty()).and_then(|body| Some((body, body.last_op()?)))
    {
        ensure!(
            end.all_operands().iter().all(|value| value.defining_op() != Some(*op)),
            "yields its own result"
        );
        at.inline_block(body, Values::default());
        edit.replace(op, end.all_operands());
        edit.erase(end);
        return Ok(Rewrite::Applied);
    }
    let build = Arithmetic(at);
    let reductions = zip(op.reductions(), op.results().types()).map(|(kind, ty)| reduction(at, kind, ty));
    let (inits, combiners): (Vec<_>, Vec<_>) = reductions.collect::<Result<_>>()?;
    let new = scf::ParallelOp::build(at)
        .lower_bound(
            lower.maps().map(|map| build.greatest(map, lower.operands())).collect::<Result<Vec<_>>>()?,
        )
        .upper_bound(upper.maps().map(|map| build.least(map, upper.operands())).collect::<Result<Vec<_>>>()?)
        .step(op.steps().iter().map(|step| build.index(step)).collect::<Vec<_>>())
        .init_vals(inits)
        .finish();
    Ok(hand_over(*op, *new, edit, |at, parts| {
        let mut reduce = scf::ReduceOp::build(at).operands(parts);
        for (combine, ty) in zip(&combiners, parts.types()) {
            reduce = reduce.reductions([ty, ty], |at, block| {
                if let Some([a, b]) = block.arguments().exactly() {
                    scf::ReduceReturnOp::build(at).result(combine(Arithmetic(at), a, b)).finish();
                }
            });
        }
        reduce.finish();
    }))
}

/// The value that a reduction starts from, and its op.
fn reduction<'ir>(
    at: InsertPoint<'ir>,
    kind: AtomicRMWKind,
    ty: Type<'ir>,
) -> Result<(Value<'ir>, Combine<'ir>)> {
    let float =
        |number| ConstantOp::build(at).value(FloatAttr::new(at.context(), ty, number)).finish().result();
    let integer = |number| ConstantOp::integer(at, ty, number).result();
    let (is_float, is_integer) = (ty.is::<FloatType>(), ty.is::<SignlessInteger>());
    Ok(match kind {
        AtomicRMWKind::Addf if is_float => (float(0.0), Arithmetic::add_floats),
        AtomicRMWKind::Mulf if is_float => (float(1.0), Arithmetic::mul_floats),
        AtomicRMWKind::Minimumf if is_float => (float(f64::INFINITY), Arithmetic::min_floats),
        AtomicRMWKind::Maximumf if is_float => (float(f64::NEG_INFINITY), Arithmetic::max_floats),
        AtomicRMWKind::Addi if is_integer => (integer(0), Arithmetic::add),
        AtomicRMWKind::Muli if is_integer => (integer(1), Arithmetic::mul),
        AtomicRMWKind::Andi if is_integer => (integer(-1), Arithmetic::and),
        AtomicRMWKind::Ori if is_integer => (integer(0), Arithmetic::or),
        _ => bail!("cannot be lowered, since no `arith` op reduces `{ty}` with `{kind}`"),
    })
}

fn plain_yield<'ir>(at: InsertPoint<'ir>, values: Values<'ir>) {
    scf::YieldOp::build(at).results(values).finish();
}

/// Gives `new` the regions and the users of `old`. `terminate` builds what stands for each `affine.yield`.
fn hand_over<'ir>(
    old: Operation<'ir>,
    new: Operation<'ir>,
    edit: Editor<'ir>,
    terminate: impl Fn(InsertPoint<'ir>, Values<'ir>),
) -> Rewrite {
    for (from, to) in zip(old.all_regions(), new.all_regions()) {
        edit.erase_blocks(to.entry());
        edit.move_blocks(from, to);
        if let Some(end) = to.entry().and_then(Block::last_op) {
            terminate(edit.before(end), end.all_operands());
            edit.erase(end);
        }
    }
    edit.replace(old, new);
    Rewrite::Applied
}
