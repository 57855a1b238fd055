//! Integers and floats: how they are read from attributes, and spelled.

use dialect_runtime::constant::{self, FloatValue, IntValue};
use dialect_runtime::prelude::*;

use super::{Constant, words};
use crate::llvm_ir::text::Piece;

pub(super) fn is_zero(constant: Constant<'_>) -> bool {
    match constant {
        Constant::Int(number) => number.is_zero(),
        Constant::Float(number) => number.to_bits() == 0,
        other => matches!(other, Constant::Zero),
    }
}

/// The number that an attribute is. An integer that has no sign gets a zero bit above its own.
pub(super) fn read(value: Attribute<'_>) -> Option<Constant<'_>> {
    let Some(integer) = value.cast::<IntegerAttr>() else {
        return value.cast::<FloatAttr>().and(constant::number(value)).map(Constant::Float);
    };
    let number: IntValue<'_> = constant::number(value)?;
    let has_sign = number.width() != 1 && !integer.ty().is::<UnsignedInteger>();
    Some(Constant::Int(if has_sign { number } else { number.unsigned_resize(number.width() + 1) }))
}

/// `number` as one of type `ty`. A float that LLVM has no type for is kept in an integer of its width.
pub(super) fn fit<'ir>(number: Constant<'ir>, ty: Type<'ir>) -> Result<Constant<'ir>> {
    match (number, ty.cast::<IntegerType>().map(IntegerType::width)) {
        (Constant::Int(number), Some(width)) => Ok(Constant::Int(number.signed_resize(width))),
        (Constant::Float(number), Some(width))
            if FloatType::new(ty.context(), number.kind()).width() == width =>
        {
            Ok(Constant::Int(IntValue::from_bits(ty.context(), width, number.to_bits())))
        }
        (Constant::Float(float), None) if FloatValue::kind_of(ty) == Some(float.kind()) => Ok(number),
        _ => bail!("has a number that is no constant of type `{ty}`"),
    }
}

/// An `Int` or a `Float`, with its type.
pub(super) struct Number<'ir>(pub Constant<'ir>, pub Type<'ir>);

impl Piece for Number<'_> {
    fn put(self, out: &mut String) {
        match self.0 {
            Constant::Int(number) if number.width() == 1 => (!number.is_zero()).put(out),
            Constant::Int(number) => match number.to_i64() {
                Some(small) => small.put(out),
                None => {
                    out.push_str("u0x");
                    words(number, self.1).iter().rev().for_each(|word| format_args!("{word:016X}").put(out));
                }
            },
            Constant::Float(number) => put_float(number, out),
            _ => out.push_str("zeroinitializer"),
        }
    }
}

fn put_float(number: FloatValue, out: &mut String) {
    let bits = number.to_bits();
    let (low, high) = (bits as u64, (bits >> 64) as u64);
    let double = match number.kind() {
        FloatKind::F64 => f64::from_bits(low),
        FloatKind::F32 => widened(low as u32),
        FloatKind::F16 => return format_args!("0xH{bits:04X}").put(out),
        FloatKind::BF16 => return format_args!("0xR{bits:04X}").put(out),
        FloatKind::F80 => return format_args!("0xK{bits:020X}").put(out),
        FloatKind::F128 => return format_args!("0xL{low:016X}{high:016X}").put(out),
        _ => return format_args!("0xM{low:016X}{high:016X}").put(out),
    };
    // LLVM takes a decimal only if it is exact.
    if double.abs() < 1e9 && (double * 1024.0).fract() == 0.0 {
        format_args!("{double:?}").put(out);
    } else {
        format_args!("0x{:016X}", double.to_bits()).put(out);
    }
}

/// The same number as a double. A conversion would change a signaling NaN.
fn widened(bits: u32) -> f64 {
    let single = f32::from_bits(bits);
    if !single.is_nan() {
        return single.into();
    }
    f64::from_bits(u64::from(bits >> 31) << 63 | 0x7ff << 52 | u64::from(bits & 0x7f_ffff) << 29)
}
