//! What the functions fold to.

use dialect_runtime::constant::{FloatValue, IntValue};
use dialect_runtime::prelude::*;

use super::*;
use crate::arith::elementwise;

macro_rules! folds {
    ($number:ty: $($op:ident |$($operand:ident),*| $element:expr;)*) => {$(
        impl<'ir> $op<'ir> {
            pub(super) fn fold(self) -> Option<Folded<'ir>> {
                elementwise([$(self.$operand()),*], self.result(), |[$($operand),*]: [$number; _]| $element)
            }
        }
    )*};
}

folds! {
    FloatValue:
    AbsFOp |operand| Some(if operand.is_negative() { -operand } else { operand });
    CopySignOp |lhs, rhs| Some(if lhs.is_negative() == rhs.is_negative() { lhs } else { -lhs });
    CeilOp |operand| exact(operand).map(f64::ceil);
    FloorOp |operand| exact(operand).map(f64::floor);
    RoundOp |operand| native(operand).map(f64::round);
    RoundEvenOp |operand| native(operand).map(f64::round_ties_even);
    TruncOp |operand| native(operand).map(f64::trunc);

    SinOp |operand| native(operand).map(f64::sin);
    CosOp |operand| native(operand).map(f64::cos);
    TanOp |operand| native(operand).map(f64::tan);
    AsinOp |operand| native(operand).map(f64::asin);
    AcosOp |operand| native(operand).map(f64::acos);
    AtanOp |operand| native(operand).map(f64::atan);
    Atan2Op |lhs, rhs| Some(native(lhs)?.atan2(native(rhs)?));
    SinhOp |operand| native(operand).map(f64::sinh);
    CoshOp |operand| native(operand).map(f64::cosh);
    TanhOp |operand| native(operand).map(f64::tanh);
    AsinhOp |operand| native(operand).map(libm::asinh);
    AcoshOp |operand| native(operand).map(libm::acosh);
    AtanhOp |operand| native(operand).map(libm::atanh);
    ErfOp |operand| native(operand).map(libm::erf);
    ErfcOp |operand| native(operand).map(libm::erfc);

    ExpOp |operand| native(operand).map(f64::exp);
    Exp2Op |operand| native(operand).map(f64::exp2);
    ExpM1Op |operand| native(operand).map(f64::exp_m1);
    PowFOp |lhs, rhs| Some(native(lhs)?.powf(native(rhs)?));
    SqrtOp |operand| native(operand).filter(|x| x.is_sign_positive()).map(f64::sqrt);
    LogOp |operand| native(operand).filter(|x| x.is_sign_positive()).map(f64::ln);
    Log2Op |operand| native(operand).filter(|x| x.is_sign_positive()).map(f64::log2);
    Log10Op |operand| native(operand).filter(|x| x.is_sign_positive()).map(f64::log10);
    Log1pOp |operand| native(operand).filter(|&x| x >= -1.0).map(f64::ln_1p);

    IsNaNOp |operand| Some(operand.is_nan());
    IsInfOp |operand| Some(operand.is_infinite());
    IsFiniteOp |operand| Some(!operand.is_nan() && !operand.is_infinite());
    IsNormalOp |operand| {
        native(operand).map(|x| if operand.kind() == FloatKind::F32 { (x as f32).is_normal() } else { x.is_normal() })
    };
}

folds! {
    IntValue<'ir>:
    AbsIOp |operand| Some(if operand.is_negative() { -operand } else { operand });
    CountLeadingZerosOp |operand| Some(i64::from(operand.leading_zeros()));
    CountTrailingZerosOp |operand| Some(i64::from(operand.trailing_zeros()));
    CtPopOp |operand| Some(i64::from(operand.count_ones()));
    IPowIOp |lhs, rhs| power(lhs, rhs);
}

/// The value of a float of a kind that the host's library has functions for.
fn native(number: FloatValue) -> Option<f64> {
    matches!(number.kind(), FloatKind::F32 | FloatKind::F64).then(|| number.to_f64())
}

fn exact(number: FloatValue) -> Option<f64> {
    Some(number.to_f64()).filter(|&value| FloatValue::new(number.kind(), value) == number)
}

fn power<'c>(base: IntValue<'c>, exponent: IntValue<'c>) -> Option<IntValue<'c>> {
    // A negative power is a fraction, and so zero, unless the base is 1 or -1.
    if exponent.is_negative() && !base.is_one() && !base.is_all_ones() {
        return (!base.is_zero()).then(|| base.like(0));
    }
    let (mut product, mut square, mut rest) = (base.like(1), base, exponent);
    while !rest.is_zero() {
        if !(rest & 1).is_zero() {
            product = product * square;
        }
        (square, rest) = (square * square, rest.unsigned_shift_right(rest.like(1)).unwrap_or(rest.like(0)));
    }
    Some(product)
}
