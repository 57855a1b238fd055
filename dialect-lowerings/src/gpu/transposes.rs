//! Brings contractions into the form `A * B + C` on rows, and leaves the transposing to the reads.

use std::iter::successors;

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::arith::{ExtFOp, ExtSIOp, ExtUIOp};
use dialects::vector::{ContractionOp, IteratorType, TransferReadOp, TransposeOp};

/// The loops that index `A`, `B` and `C` in a product on rows.
pub(super) const ON_ROWS: [[usize; 2]; 3] = [[0, 2], [2, 1], [0, 1]];

pub(super) fn patterns() -> Patterns<'static> {
    let rules = rewrite! {
        op @ TransposeOp { vector: ExtSIOp { input: read @ TransferReadOp { .. } } } if is_plain(read) =>
            ExtSIOp { input: read_transposed(op, read, at)?, out: _ },
        op @ TransposeOp { vector: ExtUIOp { input: read @ TransferReadOp { .. } } } if is_plain(read) =>
            ExtUIOp { input: read_transposed(op, read, at)?, out: _ },
        op @ TransposeOp { vector: ExtFOp { input: read @ TransferReadOp { .. } } } if is_plain(read) =>
            ExtFOp { input: read_transposed(op, read, at)?, out: _ },
        op @ TransposeOp { vector: read @ TransferReadOp { .. } } if is_plain(read) =>
            read_transposed(op, read, at)?,
    };
    rules.add::<ContractionOp>(multiply_on_rows)
}

/// The loops that index each operand, if `op` is a product of matrices that no `vector.mask` holds.
pub(super) fn loops_of(op: ContractionOp<'_>) -> Option<[[usize; 2]; 3]> {
    use IteratorType::{Parallel, Reduction};
    let is_masked = op.parent_op().is_some_and(|parent| parent.is::<dialects::vector::MaskOp>());
    (op.iterator_types() == [Parallel, Parallel, Reduction] && !is_masked).then_some(())?;
    let [a, b, c] = op.indexing_maps().exactly()?.map(|map| map.as_projection()?.try_into().ok());
    Some([a?, b?, c?])
}

fn multiply_on_rows<'ir>(op: ContractionOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    let Some([a, b, [row, column]]) = loops_of(op).filter(|&loops| loops != ON_ROWS) else {
        return Ok(Rewrite::Skipped);
    };
    let factor = |wanted: [usize; 2]| {
        let mut factors = [(op.lhs(), a), (op.rhs(), b)].into_iter();
        let (value, found) = factors.find(|(_, found)| wanted.iter().all(|index| found.contains(index)))?;
        Some((value, found != wanted))
    };
    let (Some(lhs), Some(rhs)) = (factor([row, 2]), factor([2, column])) else { return Ok(Rewrite::Skipped) };
    for (index, (mut value, is_transposed)) in [lhs, rhs].into_iter().enumerate() {
        if is_transposed {
            let flip = TransposeOp::build(edit.before(op)).vector(value).permutation([1, 0]);
            value = flip.result(permuted(value, &[1, 0])?).finish().result();
        }
        edit.set_operand(op, index, value);
    }
    let maps = ON_ROWS.iter().map(|loops| AffineMap::projection(edit.context(), 3, loops.iter().copied()));
    op.set_indexing_maps(edit, maps.collect::<Result<Vec<_>>>()?);
    Ok(Rewrite::Applied)
}

/// Whether every element comes from the buffer.
pub(super) fn is_plain(read: TransferReadOp<'_>) -> bool {
    read.mask().is_none() && !read.in_bounds().is_empty() && read.in_bounds().iter().all(|inside| inside)
}

fn read_transposed<'ir>(
    op: TransposeOp<'ir>,
    read: TransferReadOp<'ir>,
    at: InsertPoint<'ir>,
) -> Result<Value<'ir>> {
    let order = op.permutation();
    let (map, ty) = (read.permutation_map(), permuted(read.vector(), order)?);
    let map = map.with_results(order.iter().filter_map(|&place| map.results().get(place as usize)));
    // The new read may not move past what could change the buffer. The search is short, to stay linear.
    let only_reads = |op: &Operation<'_>| op.effects().is_some_and(|it| it & !Effects::Read == Effects::None);
    let mut harmless = successors(read.next_op(), |op| op.next_op()).take(64).take_while(only_reads);
    let at = if harmless.any(|next| next == *op) { at } else { at.editor().after(read) };
    let new = TransferReadOp::build(at).base(read.base()).indices(read.indices()).padding(read.padding());
    Ok(new.permutation_map(map).in_bounds(read.in_bounds()).vector(ty).finish().vector())
}

fn permuted<'ir>(vector: Value<'ir>, order: &[i64]) -> Result<VectorType<'ir>> {
    let Some(ty) = vector.ty().cast::<VectorType>() else {
        bail!("expected a vector, found `{}`", vector.ty())
    };
    let dims = Vec::from_iter(ty.shape().iter().copied().zip(ty.scalable_dims()));
    let (shape, scalable): (Vec<_>, Vec<_>) =
        order.iter().filter_map(|&place| dims.get(place as usize).copied()).unzip();
    VectorType::with_scalable_dims(ty.context(), &shape, ty.element_type(), &scalable)
}
