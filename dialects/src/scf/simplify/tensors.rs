//! Simplifies the tensors that loops carry and share.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::{applied_if, exit, keep_arguments, like};
use crate::scf::*;
use crate::tensor::{CastOp, DimOp, ParallelInsertSliceOp};

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        DimOp { source, index } if let Some(the_loop) = source.defined_by::<ForallOp>()
            && let Some(output) = the_loop.outputs().get(source.index()) => DimOp { source: output, index },
    };
    rules.add::<ForOp>(carry_before_cast).add::<ForallOp>(share_before_cast).add::<ForallOp>(run_once)
}

/// What `tensor` was before a cast that only forgot sizes.
fn before_cast(tensor: Value<'_>) -> Option<Value<'_>> {
    let source = tensor.defined_by::<CastOp>()?.source();
    let (from, to) = (source.ty().cast::<RankedTensorType>()?, tensor.ty().cast::<RankedTensorType>()?);
    let forgets = from.shape().iter().zip(to.shape()).all(|(from, to)| from == to || *to == DYNAMIC);
    (forgets && from != to && from.encoding() == to.encoding()).then_some(source)
}

/// Gives `value` the type `ty`. Its users get a cast to the old one, but for a thread's write, which takes either.
fn retype<'ir>(edit: Editor<'ir>, value: Value<'ir>, ty: Type<'ir>) {
    let cast = CastOp::build(edit.after_value(value)).source(value).dest(value.ty()).finish();
    edit.set_type(value, ty);
    let is_written =
        |each: dialect_runtime::Use<'ir>| each.user().is::<ParallelInsertSliceOp>() && each.index() == 1;
    edit.replace_uses_if(value, cast.dest(), |each| each.user() != *cast && !is_written(each));
}

fn carry_before_cast<'ir>(op: ForOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (first, mut changed) = (op.all_operands().len() - op.init_args().len(), false);
    for (index, (argument, result)) in op.region().arguments().slice(1..).iter().zip(op.results()).enumerate()
    {
        let source =
            op.init_args().get(index).and_then(before_cast).filter(|_| result.uses().take(2).count() == 1);
        let Some((source, end)) = source.zip(exit(op.region())) else { continue };
        edit.set_operand(op, first + index, source);
        retype(edit, argument, source.ty());
        retype(edit, result, source.ty());
        if let Some(next) = end.all_operands().get(index) {
            edit.set_operand(
                end,
                index,
                CastOp::build(edit.before(end)).source(next).dest(source.ty()).finish().dest(),
            );
        }
        changed = true;
    }
    applied_if(changed)
}

fn share_before_cast<'ir>(op: ForallOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (first, mut changed) = (op.all_operands().len() - op.outputs().len(), false);
    for (index, (argument, result)) in op.shared_outs().iter().zip(op.results()).enumerate() {
        let Some(source) = op.outputs().get(index).and_then(before_cast) else { continue };
        edit.set_operand(op, first + index, source);
        retype(edit, argument, source.ty());
        retype(edit, result, source.ty());
        changed = true;
    }
    applied_if(changed)
}

/// With one thread, each write to a shared tensor makes a new tensor.
fn run_once<'ir>(op: ForallOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let Some((body, end)) = op.region().entry().zip(exit(op.region())) else { return Ok(Rewrite::Skipped) };
    let writes = || end.all_regions().iter().flat_map(Region::ops);
    if !super::grids::has_one_free_thread(op) || !writes().all(Operation::is::<ParallelInsertSliceOp>) {
        return Ok(Rewrite::Skipped);
    }
    keep_arguments(edit, op.region(), &[vec![false; op.rank()], vec![true; op.outputs().len()]].concat());
    let mut results = op.outputs().to_vec();
    for write in writes().filter_map(Operation::cast::<ParallelInsertSliceOp>) {
        let Some(result) = results.get_mut(write.dest().index()) else { continue };
        let inserted = like(edit.before(end), *write, "tensor.insert_slice", vec![result.ty()])?;
        edit.set_operand(inserted, 1, *result);
        *result = inserted.all_results().first().unwrap_or(*result);
    }
    edit.erase(end);
    edit.before(op).inline_block(body, op.outputs());
    edit.replace(op, results);
    Ok(Rewrite::Applied)
}
