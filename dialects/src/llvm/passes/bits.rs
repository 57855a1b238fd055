//! Builds the ops that read the bits of a value as another type, as a store and a load would.

use dialect_runtime::prelude::*;

use crate::dlti::{DataLayout, Endianness};
use crate::llvm::{
    AddrSpaceCastOp, AndOp, AnyFloat, BitcastOp, ConstantOp, IntToPtrOp, LShrOp, OrOp, PointerType,
    PtrToIntOp, ShlOp, TruncOp, ZExtOp,
};

/// The widest value that is taken apart as an integer.
const MOST_BITS: u32 = 1 << 16;

/// The width of `ty`, if it can be cast to an integer and back.
pub(super) fn width<'ir>(layout: &DataLayout<'ir>, ty: Type<'ir>) -> Option<u32> {
    let is_number = |ty: Type<'ir>| ty.is::<AnyOf<(SignlessInteger, AnyFloat)>>();
    let bits = match ty.cast::<VectorType>() {
        Some(vector) if vector.is_scalable() || !is_number(vector.element_type()) => return None,
        // A vector that is padded in memory has no integer of its size.
        Some(vector) => Some(layout.of(ty)?.bits).filter(|&bits| {
            let exact = vector.element_count().zip(vector.element_type().bit_width());
            exact.is_some_and(|(count, each)| i128::from(count) * i128::from(each) == i128::from(bits))
        })?,
        None if is_number(ty) || ty.is::<PointerType>() => layout.of(ty)?.bits,
        None => return None,
    };
    u32::try_from(bits).ok().filter(|bits| (1..=MOST_BITS).contains(bits))
}

/// Whether a value of the type `part` can be taken from the start of one of the type `whole`, or be put there.
pub(super) fn is_part<'ir>(layout: &DataLayout<'ir>, part: Type<'ir>, whole: Type<'ir>) -> bool {
    let are_pointers = part.is::<PointerType>() && whole.is::<PointerType>();
    let widths = width(layout, part).zip(width(layout, whole));
    widths.is_some_and(|(part, whole)| part == whole || part < whole && !are_pointers)
}

/// The first bytes of `whole`, as the type `ty`.
pub(super) fn extract<'ir>(
    at: InsertPoint<'ir>,
    layout: &DataLayout<'ir>,
    whole: Value<'ir>,
    ty: Type<'ir>,
) -> Value<'ir> {
    if whole.ty().is::<PointerType>() && ty.is::<PointerType>() {
        return AddrSpaceCastOp::build(at).arg(whole).res(ty).finish().res();
    }
    let [wide, narrow] = [whole.ty(), ty].map(|ty| width(layout, ty).unwrap_or(1));
    let mut bits = to_integer(at, whole, wide);
    if narrow < wide {
        if layout.endianness() == Some(Endianness::Big) {
            bits =
                LShrOp::build(at).lhs(bits).rhs(number(at, bits.ty(), (wide - narrow).into())).finish().res();
        }
        bits = TruncOp::build(at).arg(bits).res(integer(at, narrow)).finish().res();
    }
    from_integer(at, bits, ty)
}

/// `whole`, with `part` in place of its first bytes.
pub(super) fn insert<'ir>(
    at: InsertPoint<'ir>,
    layout: &DataLayout<'ir>,
    whole: Value<'ir>,
    part: Value<'ir>,
) -> Value<'ir> {
    let [wide, narrow] = [whole, part].map(|value| width(layout, value.ty()).unwrap_or(1));
    if narrow >= wide {
        return extract(at, layout, part, whole.ty());
    }
    let old = to_integer(at, whole, wide);
    let mut new = ZExtOp::build(at).arg(to_integer(at, part, narrow)).res(old.ty()).finish().res();
    let mut kept = narrow..wide;
    if layout.endianness() == Some(Endianness::Big) {
        new = ShlOp::build(at).lhs(new).rhs(number(at, old.ty(), (wide - narrow).into())).finish().res();
        kept = 0..wide - narrow;
    }
    let rest = AndOp::build(at).lhs(old).rhs(pattern(at, wide, |bit| kept.contains(&bit))).finish().res();
    from_integer(at, OrOp::build(at).lhs(rest).rhs(new).finish().res(), whole.ty())
}

/// A value of the type `ty`, which has `width` bits, with `byte` in each of its bytes.
pub(super) fn repeat<'ir>(at: InsertPoint<'ir>, byte: Value<'ir>, ty: Type<'ir>, width: u32) -> Value<'ir> {
    if let Some(&[known]) = byte.constant::<IntegerAttr>().map(IntegerAttr::words) {
        return from_integer(at, pattern(at, width, |bit| (known >> (bit % 8)) & 1 == 1), ty);
    }
    let (mut bits, mut filled) = (byte, 8);
    if width > filled {
        bits = ZExtOp::build(at).arg(byte).res(integer(at, width)).finish().res();
    }
    while filled < width {
        let shifted = ShlOp::build(at).lhs(bits).rhs(number(at, bits.ty(), filled.into())).finish().res();
        bits = OrOp::build(at).lhs(bits).rhs(shifted).finish().res();
        filled *= 2;
    }
    from_integer(at, bits, ty)
}

pub(super) fn integer(at: InsertPoint<'_>, width: u32) -> Type<'_> {
    IntegerType::new(at.context(), width).into()
}

pub(super) fn number<'ir>(at: InsertPoint<'ir>, ty: Type<'ir>, value: i64) -> Value<'ir> {
    constant(at, IntegerAttr::new(at.context(), ty, value))
}

fn constant<'ir>(at: InsertPoint<'ir>, value: IntegerAttr<'ir>) -> Value<'ir> {
    ConstantOp::build(at).value(Attribute::from(value)).res(value.ty()).finish().res()
}

fn pattern(at: InsertPoint<'_>, width: u32, is_set: impl Fn(u32) -> bool) -> Value<'_> {
    let mut words = vec![0_u64; width.div_ceil(64) as usize];
    (0..width).filter(|&bit| is_set(bit)).for_each(|bit| words[bit as usize / 64] |= 1 << (bit % 64));
    constant(at, IntegerAttr::from_words(at.context(), integer(at, width), &words))
}

fn to_integer<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, width: u32) -> Value<'ir> {
    if value.ty().is::<PointerType>() {
        return PtrToIntOp::build(at).arg(value).res(integer(at, width)).finish().res();
    }
    bitcast(at, value, integer(at, width))
}

fn from_integer<'ir>(at: InsertPoint<'ir>, bits: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
    if ty.is::<PointerType>() {
        IntToPtrOp::build(at).arg(bits).res(ty).finish().res()
    } else {
        bitcast(at, bits, ty)
    }
}

fn bitcast<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
    let source =
        value.defined_by::<BitcastOp>().filter(|_| value.ty() != ty).map_or(value, |cast| cast.arg());
    if source.ty() == ty { source } else { BitcastOp::build(at).arg(source).res(ty).finish().res() }
}
