//! Simplifies the tensors that loops carry and share.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::{applied_if, exit, keep_arguments, like};
use crate::common::simplify::{casting, refines};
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
    (refines(from.shape(), to.shape()) && from != to && from.encoding() == to.encoding()).then_some(source)
}

casting!();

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
            edit.set_operand(end, index, cast_to(edit.before(end), next, source.ty()));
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
        // A thread must write to the argument itself, and not to a cast of it.
        let is_written = |write: &ParallelInsertSliceOp<'ir>| write.dest() == argument;
        let writes = Vec::from_iter(
            argument.users().filter_map(Operation::cast::<ParallelInsertSliceOp>).filter(is_written),
        );
        retype(edit, argument, source.ty());
        retype(edit, result, source.ty());
        writes.into_iter().for_each(|write| write.set_dest(edit, argument));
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
