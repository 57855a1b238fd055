//! Each matrix becomes a buffer, and each op the loops that fill its result.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::affine::{self, LoadOp, LoopRange, StoreOp, carrying_loop_nest, loop_nest};
use dialects::arith::{self, AddFOp, ConstantOp, MulFOp, SubFOp};
use dialects::func::FuncOp;
use dialects::memref::{self, AllocOp, DeallocOp};

use crate::ops::*;
use crate::shapes::Shape;

/// Lowers matrices to affine loops over buffers. Their shapes must be known.
#[pass(on = FuncOp, depends(affine::AFFINE, arith::ARITH, memref::MEMREF))]
pub struct LowerToLoops;

impl LowerToLoops {
    fn run<'ir>(&self, function: FuncOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let types = TypeConverter::new().rule(|ty| {
            let shape = ty.cast::<Matrix>()?.shape().to_vec();
            MemRefType::new(ty.context(), &shape, F64).ok().map(Into::into)
        });
        Conversion::new(types).patterns(lowerings()).apply(function, edit)
    }
}

fn lowerings() -> Patterns<'static> {
    rewrite! {
        LiteralOp { elements, result } => {
            let (buffer, columns) = (allocate(at, edit.ty(result.ty())), Shape::of(result)?.1);
            for (place, &element) in (0..).zip(elements) {
                let map = AffineMap::constants(at.context(), &[place / columns, place % columns]);
                StoreOp::build(at).value(number(at, element)).memref(buffer).map(map).finish();
            }
            buffer
        },
        TransposeOp { input, result } => fill(at, edit, result, |at, [i, j]| load(at, edit, input, [j, i]))?,
        AddOp { lhs, rhs, result } => fill(at, edit, result, |at, place| {
            AddFOp::build(at).lhs(load(at, edit, lhs, place)).rhs(load(at, edit, rhs, place)).finish().result()
        })?,
        SubOp { lhs, rhs, result } => fill(at, edit, result, |at, place| {
            SubFOp::build(at).lhs(load(at, edit, lhs, place)).rhs(load(at, edit, rhs, place)).finish().result()
        })?,
        MulOp { lhs, rhs, result } => fill(at, edit, result, |at, place| {
            MulFOp::build(at).lhs(load(at, edit, lhs, place)).rhs(load(at, edit, rhs, place)).finish().result()
        })?,
        ProductOp { lhs, rhs, result } => {
            let Shape(_, length) = Shape::of(lhs)?;
            fill(at, edit, result, |at, [i, j]| {
                carrying_loop_nest(at, [LoopRange::new(0, length)], number(at, 0.0), |at, k, sum| {
                    let (a, b) = (load(at, edit, lhs, [i, k[0]]), load(at, edit, rhs, [k[0], j]));
                    let term = MulFOp::build(at).lhs(a).rhs(b).finish().result();
                    vec![AddFOp::build(at).lhs(sum[0]).rhs(term).finish().result()]
                })[0]
            })?
        },
        ShowOp { input } => {
            let Shape(rows, columns) = Shape::of(input)?;
            loop_nest(at, [LoopRange::new(0, rows)], |at, i| {
                loop_nest(at, [LoopRange::new(0, columns)], |at, j| {
                    PrintfOp::build(at).format(" %7g").numbers([load(at, edit, input, [i[0], j[0]])]).finish();
                });
                PrintfOp::build(at).format("\n").finish();
            });
            PrintfOp::build(at).format("\n").finish()
        },
    }
}

/// The counters of a row and a column.
type Place<'ir> = [Value<'ir>; 2];

/// A new buffer for `matrix`, with what `element` gives at each place.
fn fill<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    matrix: Value<'ir>,
    element: impl FnOnce(InsertPoint<'ir>, Place<'ir>) -> Value<'ir>,
) -> Result<Value<'ir>> {
    let Shape(rows, columns) = Shape::of(matrix)?;
    let buffer = allocate(at, edit.ty(matrix.ty()));
    loop_nest(at, [0..rows, 0..columns], |at, place| {
        StoreOp::of(at, element(at, [place[0], place[1]]), buffer, place);
    });
    Ok(buffer)
}

/// An element of `matrix`. A single number is the same at every place.
fn load<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    matrix: Value<'ir>,
    place: Place<'ir>,
) -> Value<'ir> {
    let buffer = edit.value(matrix);
    match Shape::of(matrix) {
        Ok(Shape::NUMBER) => {
            LoadOp::build(at).memref(buffer).map(AffineMap::constants(at.context(), &[0, 0])).finish()
        }
        _ => LoadOp::of(at, buffer, place),
    }
    .result()
}

/// A buffer that lives until its block ends.
fn allocate<'ir>(at: InsertPoint<'ir>, ty: Type<'ir>) -> Value<'ir> {
    let buffer = AllocOp::build(at).memref(ty).finish().memref();
    if let Some(end) = at.block().terminator() {
        DeallocOp::build(at.editor().before(end)).memref(buffer).finish();
    }
    buffer
}

fn number<'ir>(at: InsertPoint<'ir>, value: f64) -> Value<'ir> {
    ConstantOp::build(at).value(FloatAttr::new(at.context(), F64, value)).finish().result()
}
