//! Where a thread is in its launch, with what is known about the answer.

use dialect_runtime::prelude::*;
use dialects::gpu::Dimension;
use dialects::llvm::ConstantRangeAttr;

use crate::llvm::emit::Emit;

pub(crate) const BLOCK: Option<&str> = Some("gpu.known_block_size");
pub(crate) const GRID: Option<&str> = Some("gpu.known_grid_size");
pub(crate) const CLUSTER: Option<&str> = Some("gpu.known_cluster_size");

/// What a register tells. An id is below its bound, and a size is from 1 to its bound.
#[derive(Clone, Copy)]
pub(crate) enum Tells {
    Id = 0,
    Size = 1,
}

/// Patterns for ops that read one register for each dimension.
///
/// A row says what the op tells, and which attribute of its function may bound that.
macro_rules! registers {
    ($dialect:ident: $($old:ident: $tells:ident, $known:expr => $x:ident | $y:ident | $z:ident;)*) => {{
        use dialects::gpu::{self, Dimension};
        use $crate::device::ids::{Tells, known_range, to_index};
        dialect_runtime::Patterns::new()$(.merge(dialect_runtime::rewrite::rewrite! {
            op @ gpu::$old { dimension, upper_bound } => {
                let range = known_range(*op, Tells::$tells, upper_bound, $known, dimension);
                to_index(at, edit, match dimension {
                    Dimension::X => $dialect::$x { range: range, res: I32 }.res,
                    Dimension::Y => $dialect::$y { range: range, res: I32 }.res,
                    Dimension::Z => $dialect::$z { range: range, res: I32 }.res,
                })
            },
        }))*
    }};
}
pub(crate) use registers;

pub(crate) fn known_range<'ir>(
    op: Operation<'ir>,
    tells: Tells,
    own_bound: Option<i64>,
    attribute: Option<&str>,
    dimension: Dimension,
) -> Option<ConstantRangeAttr<'ir>> {
    let of_function = || {
        let sizes = op.enclosing::<dyn FunctionLike>()?.attribute(attribute?)?.cast::<DenseArray<i32>>()?;
        sizes.get(dimension as usize).map(|&size| i64::from(size))
    };
    let bound = own_bound.or_else(of_function)?;
    range(op.context(), tells as i64, bound.saturating_add(tells as i64))
}

/// The `i32`s from `start` to before `end`, if there are any.
pub(crate) fn range(context: &Context, start: i64, end: i64) -> Option<ConstantRangeAttr<'_>> {
    let [lower, upper] = [start, end.min(i32::MAX.into())].map(|bound| IntegerAttr::new(context, I32, bound));
    (start < end).then(|| ConstantRangeAttr::new(context, lower, upper))
}

pub(crate) fn to_index<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    register: Value<'ir>,
) -> Value<'ir> {
    let emit = Emit::new(at, edit);
    emit.resize(register, emit.index, true)
}
