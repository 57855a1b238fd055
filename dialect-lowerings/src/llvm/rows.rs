//! What patterns share: which ops they leave alone, and how an op on numbers is applied to a vector's rows.

use dialect_runtime::prelude::*;
use dialects::arith::FastMathFlags;
use dialects::llvm::{ArrayType, FastmathFlags, LlvmType};

use super::emit::Emit;

/// How many pieces one op on a vector may be unrolled into.
const MOST_PIECES: i64 = 1 << 20;

pub(crate) trait Lowers: Sized {
    /// Adds a pattern for each `T` whose operands and results have types that can be converted.
    fn lower<T: Op + 'static>(
        self,
        pattern: impl for<'ir> Fn(<T as Op>::View<'ir>, &Lowering<'_, 'ir>) -> Result<Rewrite>
        + Send
        + Sync
        + 'static,
    ) -> Self;
}

impl Lowers for Patterns<'static> {
    fn lower<T: Op + 'static>(
        self,
        pattern: impl for<'ir> Fn(<T as Op>::View<'ir>, &Lowering<'_, 'ir>) -> Result<Rewrite>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        let guarded = self.add_converting::<T>(move |op, edit| {
            if is_convertible(op.into(), edit.converter()) { pattern(op, edit) } else { Ok(Rewrite::Skipped) }
        });
        guarded.named(std::any::type_name::<T>())
    }
}

fn types_of(op: Operation<'_>) -> impl Iterator<Item = Type<'_>> {
    op.all_operands().types().iter().chain(op.all_results().types())
}

#[inline(never)]
fn is_convertible(op: Operation<'_>, types: &TypeConverter<'_>) -> bool {
    types_of(op).all(|ty| {
        ty.is::<IntegerType>()
            || ty.is::<Index>()
            || types.convert(ty).is::<LlvmType>()
            || types.try_convert(ty).is_ok()
    })
}

/// Whether `ty` holds floats that LLVM can only store, as integers.
pub(super) fn has_small_floats(ty: Type<'_>) -> bool {
    let element = ty.cast::<ComplexType>().map_or_else(|| ty.element_or_self(), ComplexType::element_type);
    element.cast::<FloatType>().is_some_and(|float| float.width() <= 8)
}

pub(crate) fn replaced<'ir>(
    op: impl Into<Operation<'ir>>,
    edit: &Lowering<'_, 'ir>,
    with: impl IntoValues<'ir>,
) -> Result<Rewrite> {
    edit.replace(op, with);
    Ok(Rewrite::Applied)
}

pub(crate) fn erased<'ir>(op: impl Into<Operation<'ir>>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    edit.erase(op);
    Ok(Rewrite::Applied)
}

/// Gives `new` the discardable attributes of `old`. One that has the name of a field of `new` sets that field.
pub(crate) fn inherit<'ir, T: Into<Operation<'ir>> + Copy>(
    edit: Editor<'ir>,
    old: Operation<'ir>,
    new: T,
) -> T {
    copy_discardable(edit, old, new.into());
    new
}

#[inline(never)]
fn copy_discardable<'ir>(edit: Editor<'ir>, old: Operation<'ir>, new: Operation<'ir>) {
    old.discardable_attributes().iter().for_each(|(name, value)| edit.set_attribute(new, name, value));
}

pub(crate) fn fastmath(flags: FastMathFlags) -> FastmathFlags {
    let pairs = [
        (FastMathFlags::Reassoc, FastmathFlags::Reassoc),
        (FastMathFlags::Nnan, FastmathFlags::Nnan),
        (FastMathFlags::Ninf, FastmathFlags::Ninf),
        (FastMathFlags::Nsz, FastmathFlags::Nsz),
        (FastMathFlags::Arcp, FastmathFlags::Arcp),
        (FastMathFlags::Contract, FastmathFlags::Contract),
        (FastMathFlags::Afn, FastmathFlags::Afn),
    ];
    pairs
        .into_iter()
        .filter(|&(old, _)| flags.contains(old))
        .fold(FastmathFlags::None, |all, (_, new)| all | new)
}

/// Each position in `shape`, the last index moving fastest.
pub(crate) fn positions(shape: &[i64]) -> Result<impl Iterator<Item = Vec<i64>>> {
    let count = shape.iter().fold(1, |count: i64, &size| count.saturating_mul(size));
    ensure!(count <= MOST_PIECES, "would be unrolled into more than {MOST_PIECES} pieces");
    Ok((0..count).map(move |mut rest| {
        let mut position = vec![0; shape.len()];
        for (index, &size) in position.iter_mut().zip(shape).rev() {
            (*index, rest) = (rest % size, rest / size);
        }
        position
    }))
}

/// All dimensions of a vector but its last. They become arrays.
pub(super) fn outer_shape(ty: Type<'_>) -> &[i64] {
    let shape = ty.cast::<VectorType>().and_then(|vector| vector.shape().split_last());
    shape.map_or(&[], |(_, outer)| outer)
}

/// The type of one row of a converted vector.
pub(super) fn row_type(mut ty: Type<'_>) -> Type<'_> {
    while let Some(array) = ty.cast::<ArrayType>() {
        ty = array.element_type();
    }
    ty
}

/// Builds results of the given types from converted operands, which are scalars or vectors of one dimension.
type Build<'a, 'ir, const N: usize, const R: usize> =
    &'a dyn Fn(Emit<'ir>, [Value<'ir>; N], [Type<'ir>; R]) -> Result<[Value<'ir>; R]>;

/// As [`row_by_row`], for an op that computes with its floats, which LLVM must therefore have.
pub(crate) fn elementwise<'ir, const N: usize, const R: usize>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    build: Build<'_, 'ir, N, R>,
) -> Result<Rewrite> {
    if computes_with_small_floats(op) { Ok(Rewrite::Skipped) } else { row_by_row(op, edit, build) }
}

fn computes_with_small_floats(op: Operation<'_>) -> bool {
    types_of(op).any(|ty| !ty.is::<IntegerType>() && has_small_floats(ty))
}

/// Replaces `op` by what `build` makes, once for each row if its vectors have several.
pub(crate) fn row_by_row<'ir, const N: usize, const R: usize>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    build: Build<'_, 'ir, N, R>,
) -> Result<Rewrite> {
    let (Some(old), Some(results)) =
        (op.all_operands().exactly::<N>(), op.all_results().types().exactly::<R>())
    else {
        return Ok(Rewrite::Skipped);
    };
    let outer = results.first().map_or(&[][..], |&ty| outer_shape(ty));
    if !outer.is_empty() && old.iter().any(|operand| outer_shape(operand.ty()) != outer) {
        return Ok(Rewrite::Skipped);
    }
    let (emit, operands, types) =
        (Emit::before(op, edit), old.map(|it| edit.value(it)), results.map(|ty| edit.ty(ty)));
    if outer.is_empty() {
        return replaced(op, edit, build(emit, operands, types)?);
    }
    let (positions, mut wholes) = (positions(outer)?, types.map(|ty| emit.poison(ty)));
    for position in positions {
        let rows =
            build(emit, operands.map(|operand| emit.extract(operand, &position)), types.map(row_type))?;
        wholes.iter_mut().zip(rows).for_each(|(whole, row)| *whole = emit.insert(*whole, &position, row));
    }
    replaced(op, edit, wholes)
}

/// Patterns for ops that become one op of `llvm` each. A row names the new op's operands, in the order of the old
/// one's, and then gives its attributes, which may read the old op under the name before the colon.
macro_rules! table {
    ($op:ident: $($old:ty => $new:ident($($operand:ident),*) $({ $($field:ident: $value:expr),* })?,)*) => {{
        use $crate::llvm::rows::{Lowers, elementwise, inherit};
        dialect_runtime::Patterns::new()$(.lower::<$old>(|$op, edit| {
            elementwise(*$op, edit, &|emit, [$($operand),*], [ty]| {
                let new = dialects::llvm::$new::build(emit.at)$(.$operand($operand))*$($(.$field($value))*)?;
                Ok([inherit(**edit, *$op, new.res(ty).finish()).res()])
            })
        }))*
    }};
}

/// Maps the cases of one enum to those of the same names in another.
macro_rules! same_case {
    ($value:expr, $old:ident => $new:ident: $($case:ident)* $(, $from:ident => $to:ident)*) => {
        match $value {
            $($old::$case => $new::$case,)*
            $($old::$from => $new::$to,)*
        }
    };
}

pub(super) use same_case;
pub(crate) use table;
