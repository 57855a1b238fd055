//! A structured op on buffers becomes the nest of loops that it stands for.

use std::iter::zip;

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialects::common::DestinationStyle;
use dialects::linalg::{IndexOp, Structured};
use dialects::memref::{CastOp, DimOp, LoadOp, StoreOp};
use dialects::{affine, arith, memref, scf};

use crate::folding::{apply_and_fold, is_on_indices};
use crate::indices::index_value;

/// Patterns that turn each [`Structured`] op on memrefs into `scf.for` loops. They skip one on tensors.
pub fn from_linalg() -> Patterns<'static> {
    Patterns::new().add::<dyn Structured>(lower)
}

/// Lowers linalg's structured ops on memrefs to scf.for loops.
#[pass(label = "ConvertLinalgToLoopsPass", depends(affine::AFFINE, arith::ARITH, memref::MEMREF, scf::SCF))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertLinalgToLoops {}

impl ConvertLinalgToLoops {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let indices = Patterns::canonical().retain(is_on_indices);
        apply_and_fold(from_linalg().merge(indices), root, edit)
    }
}

fn lower<'ir>(op: Dyn<'ir, dyn Structured<'ir>>, edit: Editor<'ir>) -> Result<Rewrite> {
    let (operands, outputs) = (op.all_operands(), op.destinations());
    let is_on_buffers = operands.types().iter().any(Type::is::<MemRefType>)
        && !operands.types().iter().any(Type::is::<TensorType>)
        && outputs.types().iter().all(Type::is::<MemRefType>);
    if !is_on_buffers {
        return Ok(Rewrite::Skipped);
    }
    let Some(extents) = op.loop_extents() else {
        bail!("expected a dimension that gives each loop its length")
    };
    let at = edit.before(*op);
    let (zero, one) = (index_value(at, 0), index_value(at, 1));
    let ranges: Vec<_> =
        extents.into_iter().map(|(buffer, axis)| [zero, size(at, buffer, axis), one]).collect();
    let mut outcome = Ok(());
    scf::loop_nest(at, ranges, |at, counters| outcome = build_step(at, op, counters));
    outcome?;
    edit.erase(*op);
    Ok(Rewrite::Applied)
}

/// Loads the elements that `counters` pick, moves the body of `op` here, and stores what that yields.
fn build_step<'ir>(
    at: InsertPoint<'ir>,
    op: Dyn<'ir, dyn Structured<'ir>>,
    counters: &[Value<'ir>],
) -> Result<()> {
    let Some((body, end)) = op.scalar_body().and_then(|body| Some((body, body.last_op()?))) else {
        bail!("expected a body that ends in `linalg.yield`");
    };
    let (edit, operands, outputs, maps) =
        (at.editor(), op.all_operands(), op.destinations(), op.operand_maps());
    let places = maps.iter().map(|&map| subscripts(at, map, counters)).collect::<Result<Vec<_>>>()?;
    let elements = zip(zip(operands, &places), body.arguments()).map(|((operand, place), element)| {
        if !(operand.ty().is::<MemRefType>() && element.is_used()) {
            return operand;
        }
        LoadOp::build(at).memref(operand).indices(&place[..]).nontemporal(false).finish().result()
    });
    let elements: Vec<_> = elements.collect();
    for index in body.ops().filter_map(Operation::cast::<IndexOp>).collect::<Vec<_>>() {
        let Some(&counter) = usize::try_from(index.dim()).ok().and_then(|dim| counters.get(dim)) else {
            return Err(index.error("names a loop that does not exist"));
        };
        edit.replace(index, counter);
    }
    at.inline_block(body, elements);
    for (value, (output, place)) in
        zip(end.all_operands(), zip(outputs, places.iter().skip(op.sources().len())))
    {
        StoreOp::build(at).value(value).memref(output).indices(&place[..]).nontemporal(false).finish();
    }
    edit.erase(end);
    Ok(())
}

fn size<'ir>(at: InsertPoint<'ir>, buffer: Value<'ir>, axis: usize) -> Value<'ir> {
    let source = buffer.defined_by::<CastOp>().map(CastOp::source);
    let buffer = source.filter(|source| source.ty().is::<MemRefType>()).unwrap_or(buffer);
    match buffer.ty().cast::<MemRefType>().and_then(|ty| ty.shape().get(axis)) {
        Some(&size) if size != DYNAMIC => index_value(at, size),
        _ => DimOp::build(at).source(buffer).index(index_value(at, axis as i64)).finish().result(),
    }
}

fn subscripts<'ir>(
    at: InsertPoint<'ir>,
    map: AffineMap<'ir>,
    counters: &[Value<'ir>],
) -> Result<Vec<Value<'ir>>> {
    let subscript = |result: AffineExpr<'ir>| match result.as_dim().and_then(|dim| counters.get(dim)) {
        Some(&counter) => Ok(Mixed::Value(counter)),
        None => affine::folded_apply(at, map.with_results([result]), counters),
    };
    map.results().iter().map(|result| Ok(index_value(at, subscript(result)?))).collect()
}
