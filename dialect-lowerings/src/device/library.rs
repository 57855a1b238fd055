//! Calls of the functions in a device's library, which take scalars.

use dialect_runtime::prelude::*;
use dialects::llvm::{self, ICmpPredicate};

use super::words::{lane, vector_of};
use crate::llvm::emit::Emit;
use crate::llvm::rows::{elementwise, positions};

/// A function of the library, and the type that it computes in.
pub(crate) type Function<'ir> = (String, Type<'ir>);

/// Patterns for ops that call a function. `$find` gets an op, a row's stem and the op's element type.
macro_rules! functions {
    ($find:path: $($count:literal => { $($op:ty: $stem:literal),* $(,)? })*) => {{
        use $crate::llvm::rows::Lowers;
        dialect_runtime::Patterns::new()$($(.lower::<$op>(|op, edit| {
            $crate::device::library::call::<$count>(*op, edit, &|element| $find(*op, $stem, element))
        }))*)*
    }};
}
pub(crate) use functions;

/// Replaces an op of `N` operands with a call for each element, if `find` knows a function.
pub(crate) fn call<'ir, const N: usize>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    find: &dyn Fn(Type<'ir>) -> Option<Function<'ir>>,
) -> Result<Rewrite> {
    // An exponent that is an integer is C's `int`.
    let mut elements = op.all_operands().types().iter().map(Type::element_or_self);
    let first = elements.next().filter(|&first| elements.all(|other| other == first || other.is::<I32>()));
    let Some((name, computed)) = first.and_then(find) else { return Ok(Rewrite::Skipped) };
    each_element::<N, 1>(op, edit, |emit, operands, [ty]| {
        let arguments =
            operands.map(|it| if it.ty().is::<FloatType>() { float_as(emit, it, computed) } else { it });
        if ty.is::<I1>() {
            let answer = emit.ask(&name, &arguments, I32.into_type(emit.context()))?;
            return Ok([emit.compare(ICmpPredicate::Ne, answer, emit.integer(I32, 0))]);
        }
        Ok([float_as(emit, emit.ask(&name, &arguments, computed)?, ty)])
    })
}

/// Replaces `op` with what `build` makes of scalars, once for each element if it works on vectors.
pub(crate) fn each_element<'ir, const N: usize, const R: usize>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    build: impl Fn(Emit<'ir>, [Value<'ir>; N], [Type<'ir>; R]) -> Result<[Value<'ir>; R]>,
) -> Result<Rewrite> {
    if op.all_results().types().iter().filter_map(Type::cast::<VectorType>).any(VectorType::is_scalable) {
        return Ok(Rewrite::Skipped);
    }
    elementwise::<N, R>(op, edit, &|emit, rows, types| {
        let Some(row) = types.first().and_then(|ty| ty.cast::<VectorType>()) else {
            return build(emit, rows, types);
        };
        let lanes = positions(row.shape())?.flatten().map(|place| {
            build(emit, rows.map(|row| lane(emit, row, emit.index, place)), types.map(Type::element_or_self))
        });
        let lanes = lanes.collect::<Result<Vec<_>>>()?;
        Ok(std::array::from_fn(|result| {
            vector_of(emit, types[result], emit.index, lanes.iter().map(|all| all[result]))
        }))
    })
}

/// A float in a wider or narrower type, or any value in its own.
pub(crate) fn float_as<'ir>(emit: Emit<'ir>, value: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
    if value.ty() == ty {
        value
    } else if value.ty().bit_width() < ty.bit_width() {
        llvm::FPExtOp::build(emit.at).arg(value).res(ty).finish().res()
    } else {
        llvm::FPTruncOp::build(emit.at).arg(value).res(ty).finish().res()
    }
}
