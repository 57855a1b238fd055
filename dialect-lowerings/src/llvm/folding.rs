//! One round of folding before a conversion. MLIR folds each op before it tries a pattern, so its results have it.

use dialect_runtime::prelude::*;
use dialects::arith::{self, CmpIPredicate};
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
        let folded = op.try_fold().or_else(|| known_size(op.cast::<memref::DimOp>()?).map(Folded::Value));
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
                let made =
                    edit.before(op).constant(op.context().dialect(op.dialect_name())?, constant, old.ty())?;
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

type Access<'ir> = AnyOp<(
    memref::LoadOp<'ir>,
    memref::DeallocOp<'ir>,
    memref::PrefetchOp<'ir>,
    memref::AtomicRmwOp<'ir>,
    memref::DimOp<'ir>,
    vector::LoadOp<'ir>,
    vector::StoreOp<'ir>,
)>;

/// The source of `inner`, if `op` can take that as the operand at `place`.
fn skipping<'ir>(op: Operation<'ir>, place: usize, inner: Operation<'ir>) -> Option<Value<'ir>> {
    let can_skip = if let Some(cast) = inner.cast::<memref::CastOp>() {
        let [from, to] = [cast.source(), cast.dest()].map(|value| value.ty().cast::<MemRefType>());
        let is_access = op.is::<Access>() || op.is::<memref::StoreOp>() && place > 0;
        let is_recast =
            || op.cast::<memref::CastOp>().is_some_and(|it| can_cast(cast.source().ty(), it.dest().ty()));
        let forgets = || from.zip(to).is_some_and(|(from, to)| knows_as_much(from, to));
        op.is::<memref::ReinterpretCastOp>()
            || from.is_some() && (is_access || is_recast())
            || op.is::<AnyOp<(memref::CopyOp, memref::ExtractStridedMetadataOp)>>() && forgets()
    } else if inner.is::<memref::ReinterpretCastOp>() {
        op.is::<memref::ReinterpretCastOp>()
    } else if inner.is::<memref::MemorySpaceCastOp>() {
        op.is::<memref::MemorySpaceCastOp>()
    } else if inner.is::<AnyOp<(arith::ExtUIOp, arith::ExtSIOp, arith::TruncIOp)>>() {
        let width = |values: Values<'ir>| values.types().first()?.element_or_self().bit_width();
        match op.is::<arith::TruncIOp>() {
            true => width(inner.all_operands()) > width(op.all_results()),
            false => op.op_name() == inner.op_name(),
        }
    } else {
        false
    };
    can_skip.then(|| inner.all_operands().first())?
}

fn numbers(ty: MemRefType<'_>) -> Vec<i64> {
    let (strides, offset) = super::descriptor::layout_of(ty);
    [ty.shape(), &strides, &[offset]].concat()
}

/// Whether `from` has a static number wherever `to` has one.
fn knows_as_much(from: MemRefType<'_>, to: MemRefType<'_>) -> bool {
    numbers(from).into_iter().zip(numbers(to)).all(|(from, to)| from != DYNAMIC || to == DYNAMIC)
}

fn can_cast<'c>(from: Type<'c>, to: Type<'c>) -> bool {
    from.cast::<MemRefType>().zip(to.cast::<MemRefType>()).is_none_or(|(from, to)| from.rank() == to.rank())
}

/// The operand that a dynamic size was given by.
fn known_size(dim: memref::DimOp<'_>) -> Option<Value<'_>> {
    let (source, dimension) = (dim.source().defining_op()?, dim.index().constant::<IntegerAttr>()?.to_u64()?);
    let sizes = (source.cast::<memref::AllocOp>().map(memref::AllocOp::dynamic_sizes))
        .or_else(|| source.cast::<memref::AllocaOp>().map(memref::AllocaOp::dynamic_sizes))
        .or_else(|| source.cast::<memref::ViewOp>().map(memref::ViewOp::sizes))?;
    let sizes =
        dialect_runtime::mixed::MixedList::new(sizes, dim.source().ty().cast::<MemRefType>()?.shape());
    sizes.get(usize::try_from(dimension).ok()?)?.value()
}
