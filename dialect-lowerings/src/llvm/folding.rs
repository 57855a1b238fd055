//! One round of folding before a conversion. MLIR folds each op before it tries a pattern, so its results have it.

use dialect_runtime::prelude::*;
use dialects::arith::{self, CmpIPredicate, IntegerOverflowFlags};
use dialects::{memref, vector};

/// Folds the ops inside `root`, and applies `conversion`. `lowered` names the dialects that it has patterns for.
pub(crate) fn fold_and_convert<'ir>(
    conversion: &Conversion<'_>,
    lowered: &[&str],
    root: Operation<'ir>,
    edit: Editor<'ir>,
) -> Result<()> {
    let mut folds = Vec::new();
    for op in root.walk().skip(1).filter(|op| !op.has_trait::<ConstantLike>()) {
        shorten(op, edit);
        let folded =
            op.try_fold().or_else(|| undone(op)).or_else(|| splat(op.cast::<vector::BroadcastOp>()?));
        folds.extend(
            folded.filter(|_| !matches!(op.dialect_name(), "builtin" | "llvm")).map(|folded| (op, folded)),
        );
    }
    // An op may fold to the result of an earlier one that folds too, so later ones go first.
    folds.reverse();
    folds.retain(|(op, folded)| replace_uses(*op, folded.clone(), edit, lowered).is_some());
    for (op, _) in folds {
        if !op.is_erased() && !op.has_used_results() {
            edit.erase(op);
        }
    }
    conversion.apply(root, edit)
}

/// Gives `None` unless each result is replaced. A constant is made only if the conversion will lower it too.
fn replace_uses<'ir>(
    op: Operation<'ir>,
    folded: Folded<'ir>,
    edit: Editor<'ir>,
    lowered: &[&str],
) -> Option<()> {
    let parts = Some(folded.into_parts())
        .filter(|parts| !parts.is_empty() && parts.len() == op.all_results().len())?;
    for (old, part) in op.all_results().iter().zip(parts) {
        let new = match part {
            Folded::Value(value) => value,
            Folded::Constant(constant) if !old.ty().is::<TensorType>() => {
                let (at, dialect) = (edit.before(op), op.context().dialect(op.dialect_name())?);
                let dialect = if op.is::<vector::BroadcastOp>() { &arith::ARITH } else { dialect };
                let made = at.constant(dialect, constant, old.ty())?;
                if let Some(unwanted) =
                    made.defining_op().filter(|made| !lowered.contains(&made.dialect_name()))
                {
                    edit.erase(unwanted);
                    return None;
                }
                made
            }
            _ => return None,
        };
        edit.replace_uses(old, Some(new).filter(|&new| new != old && new.ty() == old.ty())?);
    }
    Some(())
}

/// Puts constants last, and lets an op skip a cast that it has no need of.
fn shorten<'ir>(op: Operation<'ir>, edit: Editor<'ir>) {
    let is_constant =
        |value: Value<'ir>| value.defining_op().is_some_and(Operation::has_trait::<ConstantLike>);
    if let Some([lhs, rhs]) = op.all_operands().exactly()
        && (op.has_trait::<Commutative>() || op.is::<arith::CmpIOp>())
        && is_constant(lhs)
        && !is_constant(rhs)
        && op.dialect_name() != "llvm"
    {
        edit.set_operand(op, 0, rhs);
        edit.set_operand(op, 1, lhs);
        if let Some(comparison) = op.cast::<arith::CmpIOp>() {
            comparison.set_predicate(edit, mirrored(comparison.predicate()));
        }
    }
    for (place, operand) in op.all_operands().iter().enumerate() {
        let inner = operand.defining_op().filter(|inner| inner.all_results().len() == 1);
        if let Some(source) = inner.and_then(|inner| skipping(op, place, inner)) {
            edit.set_operand(op, place, source);
        }
    }
}

fn mirrored(predicate: CmpIPredicate) -> CmpIPredicate {
    use CmpIPredicate::{Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
    let pairs = [(Slt, Sgt), (Sle, Sge), (Ult, Ugt), (Ule, Uge)];
    let mut both_ways = pairs.into_iter().flat_map(|(less, more)| [(less, more), (more, less)]);
    both_ways.find(|&(old, _)| old == predicate).map_or(predicate, |(_, new)| new)
}

/// The source of `inner`, if `op` can take that as the operand at `place`.
fn skipping<'ir>(op: Operation<'ir>, place: usize, inner: Operation<'ir>) -> Option<Value<'ir>> {
    let can_skip = if let Some(cast) = inner.cast::<memref::CastOp>() {
        op.is::<memref::ReinterpretCastOp>() || can_skip_cast(op, place, cast).unwrap_or(false)
    } else if let Some(view) = inner.cast::<memref::SubViewOp>() {
        op.is::<memref::ReinterpretCastOp>()
            && view.window().static_offsets().iter().all(|&offset| offset == 0)
    } else if inner.is::<AnyOp<(memref::ReinterpretCastOp, memref::MemorySpaceCastOp)>>() {
        op.op_name() == inner.op_name()
    } else if inner.is::<AnyOp<(arith::ExtUIOp, arith::ExtSIOp, arith::TruncIOp)>>() {
        let width = |values: Values<'ir>| values.types().first()?.element_or_self().bit_width();
        match op.cast::<arith::TruncIOp>() {
            Some(cut) => {
                cut.overflow_flags() == IntegerOverflowFlags::None
                    && width(inner.all_operands()) > width(op.all_results())
            }
            None => op.op_name() == inner.op_name(),
        }
    } else {
        false
    };
    can_skip.then(|| inner.all_operands().first())?
}

fn can_skip_cast<'ir>(op: Operation<'ir>, place: usize, cast: memref::CastOp<'ir>) -> Option<bool> {
    use memref::{AtomicRmwOp, DeallocOp, ExtractStridedMetadataOp, LoadOp, PrefetchOp, StoreOp};
    let from = numbers(cast.source())?;
    let only_forgets =
        || Some(from.iter().zip(numbers(cast.dest())?).all(|(&from, to)| from == to || to == DYNAMIC));
    if let Some(next) = op.cast::<memref::CastOp>() {
        let agree = |(&from, to): (&i64, i64)| from == to || from == DYNAMIC || to == DYNAMIC;
        Some(numbers(next.dest()).is_none_or(|to| from.len() == to.len() && from.iter().zip(to).all(agree)))
    } else if op.is::<memref::CopyOp>() {
        Some(
            only_forgets()?
                && op.all_operands().types().iter().all(|ty| ty.has_compatible_shape(cast.source().ty())),
        )
    } else if op.is::<AnyOp<(ExtractStridedMetadataOp, vector::LoadOp, vector::StoreOp)>>() {
        only_forgets()
    } else {
        Some(
            op.is::<AnyOp<(LoadOp, DeallocOp, PrefetchOp, AtomicRmwOp)>>() || op.is::<StoreOp>() && place > 0,
        )
    }
}

/// The sizes, the strides and the offset of a ranked memref.
fn numbers(memref: Value<'_>) -> Option<Vec<i64>> {
    let ty = memref.ty().cast::<MemRefType>()?;
    let (strides, offset) = ty.strides_and_offset()?;
    Some([ty.shape(), &strides, &[offset]].concat())
}

/// The number that was widened, if `op` narrows it again.
fn undone(op: Operation<'_>) -> Option<Folded<'_>> {
    let narrowing = op.cast::<AnyOp<(arith::TruncIOp, arith::TruncFOp)>>()?;
    let widening = narrowing
        .all_operands()
        .first()?
        .defined_by::<AnyOp<(arith::ExtUIOp, arith::ExtSIOp, arith::ExtFOp)>>()?;
    let is_same = widening.all_operands().types() == op.all_results().types();
    widening.all_operands().first().filter(|_| is_same).map(Folded::Value)
}

fn splat(op: vector::BroadcastOp<'_>) -> Option<Folded<'_>> {
    let constant = op.source().constant::<AnyAttr>()?;
    let number =
        constant.cast::<DenseElementsAttr>().map_or(Some(constant), DenseElementsAttr::splat_value)?;
    let number = Some(number).filter(|number| number.is::<AnyOf<(IntegerAttr, FloatAttr)>>())?;
    DenseElementsAttr::new(op.context(), op.vector().ty(), [number]).ok().map(Folded::from)
}
