//! `complex` to `llvm`. A complex number is a struct of its two parts.

use dialect_runtime::prelude::*;
use dialects::arith::FastMathFlags;
use dialects::complex;
use dialects::llvm::{self, FastmathFlags};

use super::emit::Emit;
use super::rows::{Lowers, elementwise, fastmath, replaced, row_by_row};

/// Lowers the constants, parts, magnitude and four basic operations of `complex`, by the schoolbook formulas.
pub fn complex() -> Patterns<'static> {
    Patterns::new()
        .lower::<complex::ConstantOp>(|op, edit| {
            let ty = op.complex().ty();
            match ty.cast::<ComplexType>().is_some_and(|ty| edit.converter().is_legal(ty.element_type())) {
                true => replaced(op, edit, Emit::before(op, edit).constant(op.value(), edit.ty(ty))),
                false => Ok(Rewrite::Skipped),
            }
        })
        .lower::<complex::CreateOp>(|op, edit| {
            row_by_row(*op, edit, &|emit, parts: [_; 2], [ty]| Ok([emit.aggregate(ty, parts)]))
        })
        .lower::<complex::ReOp>(|op, edit| {
            row_by_row(*op, edit, &|emit, [z], [_]| Ok([emit.extract(z, &[0])]))
        })
        .lower::<complex::ImOp>(|op, edit| {
            row_by_row(*op, edit, &|emit, [z], [_]| Ok([emit.extract(z, &[1])]))
        })
        .lower::<complex::AbsOp>(|op, edit| {
            elementwise(*op, edit, &|emit, [z], [_]| {
                let square = Floats(emit.at, fastmath(op.fastmath())).norm(parts(emit, z));
                Ok([llvm::SqrtOp::build(emit.at).input(square).finish().res()])
            })
        })
        .lower::<complex::AddOp>(|op, edit| {
            combine(*op, edit, op.fastmath(), |f, [a, b], [c, d]| [f.add(a, c), f.add(b, d)])
        })
        .lower::<complex::SubOp>(|op, edit| {
            combine(*op, edit, op.fastmath(), |f, [a, b], [c, d]| [f.sub(a, c), f.sub(b, d)])
        })
        .lower::<complex::MulOp>(|op, edit| {
            combine(*op, edit, op.fastmath(), |f, [a, b], [c, d]| {
                [f.sub(f.mul(c, a), f.mul(d, b)), f.add(f.mul(b, c), f.mul(a, d))]
            })
        })
        .lower::<complex::DivOp>(|op, edit| {
            combine(*op, edit, op.fastmath(), |f, [a, b], [c, d]| {
                let norm = f.norm([c, d]);
                [f.add(f.mul(a, c), f.mul(b, d)), f.sub(f.mul(b, c), f.mul(a, d))]
                    .map(|part| f.div(part, norm))
            })
        })
}

type Parts<'ir> = [Value<'ir>; 2];

fn parts<'ir>(emit: Emit<'ir>, number: Value<'ir>) -> Parts<'ir> {
    [0, 1].map(|place| emit.extract(number, &[place]))
}

fn combine<'ir>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    flags: FastMathFlags,
    formula: fn(Floats<'ir>, Parts<'ir>, Parts<'ir>) -> Parts<'ir>,
) -> Result<Rewrite> {
    elementwise(op, edit, &|emit, [lhs, rhs], [ty]| {
        Ok(
            [emit.aggregate(
                ty,
                formula(Floats(emit.at, fastmath(flags)), parts(emit, lhs), parts(emit, rhs)),
            )],
        )
    })
}

/// Builds arithmetic on floats, all with the same flags.
#[derive(Clone, Copy)]
struct Floats<'ir>(InsertPoint<'ir>, FastmathFlags);

macro_rules! arithmetic {
    ($($name:ident: $op:ident),*) => {$(
        fn $name(self, lhs: Value<'ir>, rhs: Value<'ir>) -> Value<'ir> {
            llvm::$op::build(self.0).lhs(lhs).rhs(rhs).fastmath_flags(self.1).finish().res()
        }
    )*};
}

impl<'ir> Floats<'ir> {
    arithmetic!(add: FAddOp, sub: FSubOp, mul: FMulOp, div: FDivOp);

    fn norm(self, [real, imaginary]: Parts<'ir>) -> Value<'ir> {
        self.add(self.mul(real, real), self.mul(imaginary, imaginary))
    }
}
