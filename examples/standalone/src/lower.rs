//! Lowers the dialect to `arith`.

use dialect_runtime::prelude::*;
use dialects::arith;

use crate::ops::fraction_bits;
use crate::{AddOp, ConstantOp, FromIntOp, MulOp, Number, Rounding, ToIntOp};

/// Turns fixed-point numbers into i32, and their ops into those of arith.
#[pass(depends(arith::ARITH))]
pub struct LowerFixed;

impl LowerFixed {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let types = TypeConverter::new().rule(|ty| ty.is::<Number>().then(|| I32.into_type(ty.context())));
        Conversion::new(types)
            .retype_control_flow()
            .lower::<ConstantOp>(|op, edit| {
                edit.replace(op, constant(edit.before(op), I32, op.bits().into()));
                Ok(())
            })
            .lower::<AddOp>(|op, edit| {
                let (lhs, rhs) = (edit.value(op.lhs()), edit.value(op.rhs()));
                edit.replace(op, arith::AddIOp::build(edit.before(op)).lhs(lhs).rhs(rhs).finish());
                Ok(())
            })
            .lower::<MulOp>(multiply)
            .lower::<FromIntOp>(|op, edit| {
                let at = edit.before(op);
                let places = constant(at, I32, fraction_bits(op.number()));
                edit.replace(op, arith::ShLIOp::build(at).lhs(op.integer()).rhs(places).finish());
                Ok(())
            })
            .lower::<ToIntOp>(|op, edit| {
                edit.replace(
                    op,
                    shift_right(edit.before(op), edit.value(op.number()), fraction_bits(op.number())),
                );
                Ok(())
            })
            .apply(root, edit)
    }
}

fn multiply<'ir>(op: MulOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<()> {
    let (at, places) = (edit.before(op), fraction_bits(op.product()));
    let [lhs, rhs] = [op.lhs(), op.rhs()]
        .map(|factor| arith::ExtSIOp::build(at).input(edit.value(factor)).out(I64).finish().out());
    let mut product = arith::MulIOp::build(at).lhs(lhs).rhs(rhs).finish().result();
    if op.rounding() == Rounding::Nearest {
        let half = constant(at, I64, (1 << places) / 2);
        product = arith::AddIOp::build(at).lhs(product).rhs(half).finish().result();
    }
    edit.replace(op, arith::TruncIOp::build(at).input(shift_right(at, product, places)).out(I32).finish());
    Ok(())
}

fn shift_right<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, places: i64) -> Value<'ir> {
    arith::ShRSIOp::build(at).lhs(value).rhs(constant(at, value.ty(), places)).finish().result()
}

fn constant<'ir>(at: InsertPoint<'ir>, ty: impl IntoType<'ir>, value: i64) -> Value<'ir> {
    arith::ConstantOp::integer(at, ty, value).result()
}
