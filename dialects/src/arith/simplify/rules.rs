//! The canonical patterns of arithmetic. By now the constant of a commutative op is on the right.

use std::ops::{Add, Mul, Sub};

use dialect_runtime::constant::{FloatValue, IntValue, splat};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::integer_width;
use crate::arith::IntegerOverflowFlags as Flags;
use crate::arith::*;

pub(super) fn integers() -> Patterns<'static> {
    rewrite! {
        AddIOp { either(lhs, rhs): (SubIOp { lhs: x, rhs: y }, y) } => x,
        SubIOp { lhs: AddIOp { either(lhs, rhs): (x, y) }, rhs: y } => x,
        SubIOp { lhs: SubIOp { lhs: x, rhs: y, overflow_flags: f }, rhs: x, overflow_flags: g } =>
            SubIOp { lhs: const 0, rhs: y, overflow_flags: f & g },
        AddIOp { either(lhs, rhs): (x, MulIOp { lhs: y, rhs: const -1 }) } => SubIOp { lhs: x, rhs: y },

        // Two steps by constants become one.
        AddIOp { lhs: AddIOp { lhs: x, rhs: const a, overflow_flags: f }, rhs: const b, overflow_flags: g } =>
            AddIOp { lhs: x, rhs: const a + b, overflow_flags: f & g & exact(a, b, Add::add) },
        AddIOp { lhs: SubIOp { lhs: x, rhs: const a, overflow_flags: f }, rhs: const b, overflow_flags: g } =>
            AddIOp { lhs: x, rhs: const b - a, overflow_flags: f & g & exact(b, a, Sub::sub) },
        AddIOp { lhs: SubIOp { lhs: const a, rhs: x, overflow_flags: f }, rhs: const b, overflow_flags: g } =>
            SubIOp { lhs: const a + b, rhs: x, overflow_flags: f & g & exact(a, b, Add::add) },
        SubIOp { lhs: AddIOp { lhs: x, rhs: const a, overflow_flags: f }, rhs: const b, overflow_flags: g } =>
            AddIOp { lhs: x, rhs: const a - b, overflow_flags: f & g & exact(a, b, Sub::sub) },
        SubIOp { lhs: const b, rhs: AddIOp { lhs: x, rhs: const a, overflow_flags: f }, overflow_flags: g } =>
            SubIOp { lhs: const b - a, rhs: x, overflow_flags: f & g & exact(b, a, Sub::sub) },
        SubIOp { lhs: SubIOp { lhs: x, rhs: const a, overflow_flags: f }, rhs: const b, overflow_flags: g } =>
            SubIOp { lhs: x, rhs: const a + b, overflow_flags: f & g & exact(a, b, Add::add) },
        SubIOp { lhs: SubIOp { lhs: const a, rhs: x, overflow_flags: f }, rhs: const b, overflow_flags: g } =>
            SubIOp { lhs: const a - b, rhs: x, overflow_flags: f & g & exact(a, b, Sub::sub) },
        SubIOp { lhs: const b, rhs: SubIOp { lhs: x, rhs: const a, overflow_flags: f }, overflow_flags: g } =>
            SubIOp { lhs: const a + b, rhs: x, overflow_flags: f & g & exact(a, b, Add::add) },
        SubIOp { lhs: const b, rhs: SubIOp { lhs: const a, rhs: x, overflow_flags: f }, overflow_flags: g } =>
            AddIOp { lhs: x, rhs: const b - a, overflow_flags: f & g & exact(b, a, Sub::sub) },
        MulIOp { lhs: MulIOp { lhs: x, rhs: const a, overflow_flags: f }, rhs: const b, overflow_flags: g } =>
            MulIOp { lhs: x, rhs: const a * b, overflow_flags: f & g & exact(a, b, Mul::mul) },

        DivUIOp { lhs: MulIOp { either(lhs, rhs): (x, y), overflow_flags }, rhs: y }
            if overflow_flags.contains(Flags::Nuw) => x,
        DivSIOp { lhs: MulIOp { either(lhs, rhs): (x, y), overflow_flags }, rhs: y }
            if overflow_flags.contains(Flags::Nsw) => x,

        // Nothing reads the second result of the first three, so any value of its type will do.
        AddUIExtendedOp { lhs, rhs, overflow }
            if !overflow.is_used() && let Some(none) = splat(overflow.ty(), false) =>
            [AddIOp { lhs, rhs }, const none: overflow.ty()],
        MulSIExtendedOp { lhs, rhs, high } if !high.is_used() => [MulIOp { lhs, rhs }, lhs],
        MulUIExtendedOp { lhs, rhs, high } if !high.is_used() => [MulIOp { lhs, rhs }, lhs],
        MulSIExtendedOp { lhs, rhs: const 1 } if integer_width(lhs.ty()) > 1 && !lhs.ty().element_or_self().is::<Index>() => {
            let is_negative = CmpIOp { predicate: CmpIPredicate::Slt, lhs, rhs: const 0 };
            [lhs, ExtSIOp { input: is_negative, out: _ }]
        }

        AndIOp { either(lhs, rhs): (x, XOrIOp { lhs: x, rhs: const -1 }) } => const 0,
        OrIOp { either(lhs, rhs): (x, XOrIOp { lhs: x, rhs: const -1 }) } => const -1,
        AndIOp { either(lhs, rhs): (x, both @ AndIOp { either(lhs, rhs): (x, _) }) } => both,
        XOrIOp { either(lhs, rhs): (XOrIOp { either(lhs, rhs): (x, y) }, y) } => x,
    }
}

/// The ways in which `step` does not overflow on `a` and `b`. Only those promises pass on to the merged op.
fn exact<'c>(
    a: IntValue<'c>,
    b: IntValue<'c>,
    step: fn(IntValue<'c>, IntValue<'c>) -> IntValue<'c>,
) -> Flags {
    let holds = |flag, widen: fn(IntValue<'c>, u32) -> IntValue<'c>| {
        let wide = |number| widen(number, 2 * a.width() + 1);
        if step(wide(a), wide(b)) == wide(step(a, b)) { flag } else { Flags::None }
    };
    holds(Flags::Nsw, IntValue::signed_resize) | holds(Flags::Nuw, IntValue::unsigned_resize)
}

pub(super) fn floats() -> Patterns<'static> {
    rewrite! {
        NegFOp { operand: NegFOp { operand } } => operand,
        AddFOp { lhs, rhs: const -0.0 } => lhs,
        SubFOp { lhs, rhs: const 0.0 } => lhs,
        MulFOp { lhs, rhs: const 1.0 } => lhs,
        DivFOp { lhs, rhs: const 1.0 } => lhs,
        MulFOp { rhs: zero @ const k: FloatValue, fastmath }
            if k.is_zero() && fastmath.contains(FastMathFlags::Nnan | FastMathFlags::Nsz) => zero,
        MulFOp { lhs: NegFOp { operand: lhs }, rhs: NegFOp { operand: rhs }, fastmath } => MulFOp { lhs, rhs, fastmath },
        DivFOp { lhs: NegFOp { operand: lhs }, rhs: NegFOp { operand: rhs }, fastmath } => DivFOp { lhs, rhs, fastmath },

        MaximumFOp { lhs: x, rhs: x } => x,
        MinimumFOp { lhs: x, rhs: x } => x,
        MaxNumFOp { lhs: x, rhs: x } => x,
        MinNumFOp { lhs: x, rhs: x } => x,
        MaximumFOp { lhs, rhs: const k: FloatValue } if k.is_infinite() && k.is_negative() => lhs,
        MinimumFOp { lhs, rhs: const k: FloatValue } if k.is_infinite() && !k.is_negative() => lhs,
        MaxNumFOp { lhs, rhs: const k: FloatValue } if k.is_nan() => lhs,
        MinNumFOp { lhs, rhs: const k: FloatValue } if k.is_nan() => lhs,
    }
}
