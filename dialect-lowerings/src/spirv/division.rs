//! The divisions that SPIR-V has no op for.

use dialect_runtime::prelude::*;
use dialects::spirv;

use super::Target;
use super::emit::{binary, constant, select};

/// The remainder with the sign of `n`. Vulkan leaves `spirv.SRem` undefined for negative operands.
pub(super) fn remainder<'ir>(
    target: &Target,
    at: InsertPoint<'ir>,
    n: Value<'ir>,
    m: Value<'ir>,
) -> Value<'ir> {
    let [n_size, m_size] = [n, m].map(|value| {
        if target.is_open_cl() {
            spirv::CLSAbsOp::build(at).operand(value).finish().result()
        } else {
            spirv::GLSAbsOp::build(at).operand(value).finish().result()
        }
    });
    let size = binary!(at, UModOp, n_size, m_size);
    let negated = spirv::SNegateOp::build(at).operand(size).finish().result();
    select(at, binary!(at, IEqualOp, n, n_size), size, negated)
}

/// `n / m`, rounded up: `(n - 1) / m + 1`, unless `n` is zero.
pub(super) fn unsigned_up<'ir>(at: InsertPoint<'ir>, n: Value<'ir>, m: Value<'ir>) -> Result<Value<'ir>> {
    let (zero, one) = (constant(at, n.ty(), 0)?, constant(at, n.ty(), 1)?);
    let below = binary!(at, UDivOp, binary!(at, ISubOp, n, one), m);
    Ok(select(at, binary!(at, IEqualOp, n, zero), zero, binary!(at, IAddOp, below, one)))
}

/// `n / m`, rounded up. A positive quotient is one more than that of `n` moved a step toward zero.
pub(super) fn signed_up<'ir>(at: InsertPoint<'ir>, n: Value<'ir>, m: Value<'ir>) -> Result<Value<'ir>> {
    let [minus_one, zero, one] = units(at, n.ty())?;
    let m_is_positive = binary!(at, SGreaterThanOp, m, zero);
    let nearer = binary!(at, IAddOp, n, select(at, m_is_positive, minus_one, one));
    let positive = binary!(at, IAddOp, binary!(at, SDivOp, nearer, m), one);
    let negative = binary!(at, ISubOp, zero, binary!(at, SDivOp, binary!(at, ISubOp, zero, n), m));
    let signs_agree = binary!(at, LogicalEqualOp, binary!(at, SGreaterThanOp, n, zero), m_is_positive);
    let is_positive = binary!(at, LogicalAndOp, signs_agree, binary!(at, INotEqualOp, n, zero));
    Ok(select(at, is_positive, positive, negative))
}

/// `n / m`, rounded down. A negative quotient is one less than that of `n` moved a step toward zero.
pub(super) fn signed_down<'ir>(at: InsertPoint<'ir>, n: Value<'ir>, m: Value<'ir>) -> Result<Value<'ir>> {
    let [minus_one, zero, one] = units(at, n.ty())?;
    let m_is_negative = binary!(at, SLessThanOp, m, zero);
    let mirrored = binary!(at, ISubOp, select(at, m_is_negative, one, minus_one), n);
    let negative = binary!(at, ISubOp, minus_one, binary!(at, SDivOp, mirrored, m));
    let positive = binary!(at, SDivOp, n, m);
    let signs_differ = binary!(at, LogicalNotEqualOp, binary!(at, SLessThanOp, n, zero), m_is_negative);
    let is_negative = binary!(at, LogicalAndOp, signs_differ, binary!(at, INotEqualOp, n, zero));
    Ok(select(at, is_negative, negative, positive))
}

fn units<'ir>(at: InsertPoint<'ir>, ty: Type<'ir>) -> Result<[Value<'ir>; 3]> {
    Ok([constant(at, ty, -1)?, constant(at, ty, 0)?, constant(at, ty, 1)?])
}
