//! The canonical patterns of casts, and of the ops that can be done before one.

use std::cmp::Ordering::{Equal, Greater, Less};

use dialect_runtime::constant::{FloatValue, IntValue};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::integer_width;
use crate::arith::*;

pub(super) fn casts() -> Patterns<'static> {
    let width = |value: Value<'_>| integer_width(value.ty());
    rewrite! {
        ExtUIOp { input: ExtUIOp { input } } => ExtUIOp { input, out: _ },
        ExtSIOp { input: ExtSIOp { input } } => ExtSIOp { input, out: _ },
        ExtSIOp { input: ExtUIOp { input } } => ExtUIOp { input, out: _ },
        TruncIOp { input: TruncIOp { input } } => TruncIOp { input, out: _ },
        TruncIOp { input: ExtUIOp { input }, out } => match width(input).cmp(&width(out)) {
            Less => ExtUIOp { input, out: _ },
            Equal => input,
            Greater => TruncIOp { input, out: _ },
        },
        TruncIOp { input: ExtSIOp { input }, out } => match width(input).cmp(&width(out)) {
            Less => ExtSIOp { input, out: _ },
            Equal => input,
            Greater => TruncIOp { input, out: _ },
        },
        /// The copies of the sign are all cut off.
        TruncIOp { input: ShRSIOp { lhs, rhs: rhs @ const places, is_exact }, out }
            if places.to_u64() == Some((width(lhs) - width(out)).into()) =>
            TruncIOp { input: ShRUIOp { lhs, rhs, is_exact }, out: _ },

        // Bits are combined before they are widened.
        AndIOp { lhs: ExtUIOp { input: lhs }, rhs: ExtUIOp { input: rhs } } if lhs.ty() == rhs.ty() =>
            ExtUIOp { input: AndIOp { lhs, rhs }, out: _ },
        AndIOp { lhs: ExtSIOp { input: lhs }, rhs: ExtSIOp { input: rhs } } if lhs.ty() == rhs.ty() =>
            ExtSIOp { input: AndIOp { lhs, rhs }, out: _ },
        OrIOp { lhs: ExtUIOp { input: lhs }, rhs: ExtUIOp { input: rhs } } if lhs.ty() == rhs.ty() =>
            ExtUIOp { input: OrIOp { lhs, rhs }, out: _ },
        OrIOp { lhs: ExtSIOp { input: lhs }, rhs: ExtSIOp { input: rhs } } if lhs.ty() == rhs.ty() =>
            ExtSIOp { input: OrIOp { lhs, rhs }, out: _ },
        XOrIOp { lhs: ExtUIOp { input: lhs }, rhs: ExtUIOp { input: rhs } } if lhs.ty() == rhs.ty() =>
            ExtUIOp { input: XOrIOp { lhs, rhs }, out: _ },
        XOrIOp { lhs: ExtSIOp { input: lhs }, rhs: ExtSIOp { input: rhs } } if lhs.ty() == rhs.ty() =>
            ExtSIOp { input: XOrIOp { lhs, rhs }, out: _ },

        // There and back changes nothing, unless the way leads through fewer bits.
        IndexCastOp { input: IndexCastOp { input, out: between }, out }
            if input.ty() == out.ty() && width(between) >= width(input) => input,
        IndexCastUIOp { input: IndexCastUIOp { input, out: between }, out }
            if input.ty() == out.ty() && width(between) >= width(input) => input,
        IndexCastOp { input: ExtSIOp { input } } => IndexCastOp { input, out: _ },
        IndexCastUIOp { input: ExtUIOp { input } } => IndexCastUIOp { input, out: _ },
        BitcastOp { input: BitcastOp { input } } => BitcastOp { input, out: _ },

        ExtFOp { input: TruncFOp { input, fastmath: Some(inner) }, fastmath: Some(outer), out }
            if input.ty() == out.ty() && (inner & outer).contains(FastMathFlags::Contract) => input,
        TruncFOp { input: ExtFOp { input, out: wide }, out } if input.ty() == out.ty() && is_exact(input, wide) => input,
        TruncFOp { input: ExtFOp { input, out: wide }, out, roundingmode, fastmath }
            if float_width(input) > float_width(out) && is_exact(input, wide) =>
            TruncFOp { input, roundingmode, fastmath, out: _ },
        // Rounding twice can give another number than rounding once.
        TruncFOp { input: SIToFPOp { input, out }, roundingmode: None } if holds_each(out, input) =>
            SIToFPOp { input, out: _ },
        TruncFOp { input: UIToFPOp { input, out }, roundingmode: None } if holds_each(out, input) =>
            UIToFPOp { input, out: _ },
    }
}

fn float_width(value: Value<'_>) -> u32 {
    value.ty().element_or_self().cast::<FloatType>().map_or(0, FloatType::width)
}

/// Whether the type of `wide` holds each float of the type of `narrow`. Only kinds of under 16 bits can fail to.
fn is_exact(narrow: Value<'_>, wide: Value<'_>) -> bool {
    let Some((from, to)) = FloatValue::kind_of(narrow.ty()).zip(FloatValue::kind_of(wide.ty())) else {
        return false;
    };
    let survives = |number: FloatValue| number.is_nan() || number.convert(to) == number;
    float_width(wide) >= 32
        || float_width(narrow) <= 8 && (0..256).map(|bits| FloatValue::from_bits(from, bits)).all(survives)
}

/// Whether the type of `float` holds each integer of the type of `integer`.
fn holds_each(float: Value<'_>, integer: Value<'_>) -> bool {
    let (context, width) = (integer.ty().context(), integer_width(integer.ty()));
    let greatest = IntValue::new(context, width, -1);
    let there = FloatValue::kind_of(float.ty()).map(|kind| FloatValue::from_unsigned(kind, greatest));
    there.and_then(|there| there.to_unsigned(context, width)) == Some(greatest)
}
