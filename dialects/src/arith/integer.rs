//! Computes with integer constants of any width, one element at a time.

use dialect_runtime::prelude::*;
use num_bigint::{BigInt, BigUint};

/// One constant, read both ways.
pub(super) struct Int {
    pub signed: BigInt,
    pub unsigned: BigInt,
    pub width: u32,
}

impl Int {
    fn of(element: Attribute<'_>) -> Option<Self> {
        let integer = element.cast::<IntegerAttr>()?;
        let bytes: Vec<u8> = integer.words().iter().flat_map(|word| word.to_le_bytes()).collect();
        let (unsigned, width) = (BigInt::from(BigUint::from_bytes_le(&bytes)), integer.width());
        Some(Self { signed: &unsigned - (BigInt::from(integer.is_negative()) << width), unsigned, width })
    }

    pub fn is_zero(&self) -> bool {
        self.unsigned == BigInt::ZERO
    }

    pub fn is_one(&self) -> bool {
        self.unsigned == 1.into()
    }

    pub fn is_all_ones(&self) -> bool {
        self.signed == (-1).into()
    }

    /// Whether no signed number of its width is less.
    pub fn is_least(&self) -> bool {
        self.fit(&self.signed - 1).is_none()
    }

    /// Whether no signed number of its width is greater.
    pub fn is_greatest(&self) -> bool {
        self.fit(&self.signed + 1).is_none()
    }

    /// `number`, if a signed integer of this width can hold it.
    pub fn fit(&self, number: BigInt) -> Option<BigInt> {
        let magnitude = if number < BigInt::ZERO { !&number } else { number.clone() };
        (magnitude.bits() < self.width.into()).then_some(number)
    }

    pub fn divisor(self) -> Option<Self> {
        (!self.is_zero()).then_some(self)
    }

    /// How far a shift by it goes: at most the width.
    pub fn places(&self) -> u32 {
        u32::try_from(&self.unsigned).map_or(self.width, |places| places.min(self.width))
    }
}

/// The elements of a constant. A scalar and a splat have one.
#[derive(Clone, Copy)]
struct Elements<'c> {
    constant: Attribute<'c>,
    count: usize,
}

impl<'c> Elements<'c> {
    /// Another dialect's constant can hold a number of another width than its result, and is then left alone.
    fn of(value: Value<'c>) -> Option<Self> {
        let constant = value.constant::<AnyAttr>().filter(|constant| constant.ty() == Some(value.ty()))?;
        let varied = constant.cast::<DenseElementsAttr>().filter(|dense| !dense.is_splat());
        Some(Self { constant, count: varied.map_or(1, DenseElementsAttr::len) })
    }

    fn at(self, place: usize) -> Option<Int> {
        match self.constant.cast::<DenseElementsAttr>() {
            Some(dense) => Int::of(dense.get(if self.count == 1 { 0 } else { place })?),
            None => Int::of(self.constant),
        }
    }
}

/// Whether `value` is one constant throughout, which passes `test`.
pub(super) fn is(value: Value<'_>, test: fn(&Int) -> bool) -> bool {
    Elements::of(value).filter(|all| all.count == 1).and_then(|all| all.at(0)).is_some_and(|only| test(&only))
}

/// The last element of a constant. Where some elements of a shift or a floor division are undefined, any value is
/// right for them, and MLIR folds unless the last one is.
pub(super) fn last(value: Value<'_>) -> Option<Int> {
    let all = Elements::of(value)?;
    all.at(all.count.checked_sub(1)?)
}

/// The constant for `result` that is `number` throughout.
pub(super) fn splat(result: Value<'_>, number: i64) -> Option<Folded<'_>> {
    compute([], result, |[]| Some(number.into()))
}

/// The constant for `result` that has the low bits of `element` at each place, if all `operands` are constants.
pub(super) fn compute<'ir, const N: usize>(
    operands: [Value<'ir>; N],
    result: Value<'ir>,
    element: impl Fn([Int; N]) -> Option<BigInt>,
) -> Option<Folded<'ir>> {
    let operands: Vec<_> = operands.into_iter().map(Elements::of).collect::<Option<_>>()?;
    let (context, ty) = (result.ty().context(), result.ty().element_or_self());
    let width = if ty.is::<Index>() { 64 } else { ty.cast::<IntegerType>()?.width() };
    let at = |place: usize| {
        let inputs = operands.iter().map(|all| all.at(place));
        let number = element(inputs.collect::<Option<Vec<_>>>()?.try_into().ok()?)?;
        let low_bits: BigInt = number & ((BigInt::from(1) << width) - 1);
        Some(IntegerAttr::from_words(context, ty, &low_bits.to_u64_digits().1))
    };
    let Some(shaped) = result.ty().cast::<ShapedType>() else { return at(0).map(Folded::from) };
    let count = operands.iter().map(|all| all.count).max().unwrap_or(1);
    let numbers: Vec<_> = (0..count).map(at).collect::<Option<_>>()?;
    DenseElementsAttr::new(context, shaped, numbers).ok().map(Folded::from)
}
