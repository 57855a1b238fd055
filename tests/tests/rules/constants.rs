//! `IntValue` and `FloatValue` against Rust's own numbers, and `compute` on dense constants.

use dialect_runtime::constant::{FloatValue, IntValue, compute};
use dialect_tests::calc::AddOp;

use super::*;

/// Checks each operation on `$signed`'s width against that type's own.
macro_rules! agrees_with {
    ($signed:ident $unsigned:ident, $pairs:expr) => {{
        let context = Context::new([]);
        let value = |number: $signed| IntValue::from_bits(&context, $signed::BITS, number as u128);
        let unsigned = |number: Option<$unsigned>| number.map(|number| value(number as $signed));
        for (a, b) in $pairs {
            let (x, y, p, q) = (value(a), value(b), a as $unsigned, b as $unsigned);
            assert_eq!(
                [x + y, x - y, x * y],
                [a.wrapping_add(b), a.wrapping_sub(b), a.wrapping_mul(b)].map(value)
            );
            assert_eq!([x & y, x | y, x ^ y, !x, -x], [a & b, a | b, a ^ b, !a, a.wrapping_neg()].map(value));
            assert_eq!((x.signed_cmp(y), x.unsigned_cmp(y)), (a.cmp(&b), p.cmp(&q)));
            assert_eq!(x.signed_div(y), a.checked_div(b).map(value));
            assert_eq!(x.signed_rem(y), (b != 0).then(|| value(a.wrapping_rem(b))));
            let floor = a.checked_div(b).map(|near| near - $signed::from(a % b != 0 && (a < 0) != (b < 0)));
            assert_eq!(x.signed_div_floor(y), floor.map(value));
            assert_eq!(x.signed_div_ceil(y), floor.map(|floor| value(floor + $signed::from(a % b != 0))));
            assert_eq!(
                [x.unsigned_div(y), x.unsigned_rem(y)],
                [p.checked_div(q), p.checked_rem(q)].map(unsigned)
            );
            assert_eq!(x.unsigned_div_ceil(y), unsigned((q != 0).then(|| p.div_ceil(q))));
            assert_eq!(Some(x.unsigned_mul_high(y)), unsigned(Some(p.carrying_mul(q, 0).1)));
            let (places, by) = ((q % 150) as u32, value((q % 150) as $signed));
            assert_eq!(
                [x.shift_left(by), x.unsigned_shift_right(by)],
                [p.checked_shl(places), p.checked_shr(places)].map(unsigned)
            );
            assert_eq!(x.signed_shift_right(by), a.checked_shr(places).map(value));
            assert_eq!(
                [x.count_ones(), x.leading_zeros(), x.trailing_zeros()],
                [a.count_ones(), a.leading_zeros(), a.trailing_zeros()]
            );
            assert_eq!([x.is_signed_min(), x.is_signed_max()], [a == $signed::MIN, a == $signed::MAX]);
            assert_eq!(FloatValue::from_signed(FloatKind::F32, x).to_f64(), f64::from(a as f32));
            assert_eq!(FloatValue::from_unsigned(FloatKind::F64, x).to_f64(), p as f64);
        }
    }};
}

#[test]
fn integers_agree_with_rusts() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut number = || match rng.u8(..8) {
        0 => [0, 1, -1, i128::MIN, i128::MAX, i64::MIN.into()][rng.usize(..6)],
        _ => rng.i128(..) >> rng.u8(..128),
    };
    let pairs = Vec::from_iter((0..500).map(|_| (number(), number())));
    agrees_with!(i8 u8, pairs.iter().map(|&(a, b)| (a as i8, b as i8)).chain([(i8::MIN, -1)]));
    agrees_with!(i64 u64, pairs.iter().map(|&(a, b)| (a as i64, b as i64)).chain([(i64::MIN, -1)]));
    agrees_with!(i128 u128, pairs.iter().copied().chain([(i128::MIN, -1)]));
}

#[test]
fn floats_agree_with_rusts() {
    let (mut rng, context) = (fastrand::Rng::with_seed(2), Context::new([]));
    let single = |number: f32| FloatValue::from_bits(FloatKind::F32, number.to_bits().into());
    for _ in 0..2000 {
        let [a, b] = [(); 2].map(|()| f32::from_bits(rng.u32(..)));
        let (x, y) = (single(a), single(b));
        for (found, wanted) in
            [(x + y, a + b), (x - y, a - b), (x * y, a * b), (x / y, a / b), (x % y, a % b), (-x, -a)]
        {
            assert!(
                found.to_bits() == single(wanted).to_bits() || found.is_nan() && wanted.is_nan(),
                "{a} {b}"
            );
        }
        assert_eq!(x.partial_cmp(&y), a.partial_cmp(&b));
        let whole = (f64::from(a).abs() < 2147483648.0).then_some(a as i64);
        assert_eq!(x.to_signed(&context, 32).and_then(IntValue::to_i64), whole);
    }
    let third = |kind| (FloatValue::new(kind, 1.0) / FloatValue::new(kind, 3.0)).to_bits();
    assert_eq!([FloatKind::F16, FloatKind::BF16].map(third), [0x3555, 0x3eab]);
    assert_eq!(third(FloatKind::F80), 0x3ffd_aaaa_aaaa_aaaa_aaab);
}

#[test]
fn dense_constants_are_computed_element_by_element() {
    let quotient = |a, b| {
        let ty = "vector<3xi7>";
        let ir = program(&format!(
            "%a = number dense<{a}> : {ty}; %b = number dense<{b}> : {ty}; %r = add %a, %b : {ty}"
        ));
        let op = ir.walk().of::<AddOp>().next().unwrap();
        let result =
            compute([op.lhs(), op.rhs()], op.result().ty(), |[a, b]: [IntValue<'_>; 2]| a.signed_div(b));
        result.map(|constant| constant.to_string())
    };
    assert_eq!(quotient("[-9, 4, 63]", "2").unwrap(), "dense<[-4, 2, 31]> : vector<3xi7>");
    assert_eq!(quotient("[6, 7, 6]", "[3, 3, 3]").unwrap(), "dense<2> : vector<3xi7>");
    assert_eq!(quotient("1", "[1, 0, 1]"), None);
}
