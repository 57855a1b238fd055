//! Arithmetic on constants of any width, scalar or dense, for folds and rewrites.
//!
//! ```
//! use dialect_runtime::constant::{IntValue, compute};
//! use dialect_runtime::prelude::*;
//!
//! #[op(format = "$lhs , $rhs attr-dict : type($result)", traits(Pure), fold)]
//! #[same_type]
//! pub struct DivOp { lhs: Operand, rhs: Operand, result: Res }
//!
//! impl<'ir> DivOp<'ir> {
//!     fn fold(self) -> Option<Folded<'ir>> {
//!         let quotient = |[a, b]: [IntValue; 2]| a.signed_div(b).and_then(IntValue::to_i64);
//!         compute([self.lhs(), self.rhs()], self.result().ty(), quotient).map(Folded::from)
//!     }
//! }
//! ```

mod float;
mod integer;
mod number;

use smallvec::SmallVec;

pub use float::FloatValue;
pub use integer::IntValue;
pub use number::Number;

use crate::builtin::elements::{ElementLayout, count_of};
use crate::builtin::scalar::ScalarBytes;
use crate::builtin::{DenseElementsAttr, ShapedType};
use crate::context::Kind;
use crate::{AnyAttr, Attribute, Type, Value};

/// The stored numbers of a constant. A scalar and a splat have one.
#[derive(Clone, Copy)]
struct Stored<'c> {
    layout: ElementLayout<'c>,
    bytes: &'c [u8],
}

impl<'c> Stored<'c> {
    fn of(constant: Attribute<'c>) -> Option<Self> {
        let layout = number_layout(constant.ty()?)?;
        let bytes = constant.node().bytes();
        match constant.kind() {
            Kind::Integer | Kind::Float => Some(Self { layout, bytes: bytes.get(..layout.size())? }),
            Kind::DenseElements => Some(Self { layout, bytes }),
            _ => None,
        }
    }

    /// An attribute of another type than the value's has the wrong width, or a meaning that only its dialect knows.
    #[inline]
    fn of_value(value: Value<'c>) -> Option<Self> {
        Self::of_type(value.constant::<AnyAttr>()?, value)
    }

    fn of_type(constant: Attribute<'c>, value: Value<'c>) -> Option<Self> {
        Self::of(Some(constant).filter(|constant| constant.ty() == Some(value.ty()))?)
    }

    fn only<T: Number<'c>>(self) -> Option<T> {
        self.get(0).filter(|_| self.len() == 1)
    }

    fn len(self) -> usize {
        self.bytes.len() / self.layout.size()
    }

    fn get<T: Number<'c>>(self, place: usize) -> Option<T> {
        let bytes =
            self.bytes.chunks_exact(self.layout.size()).nth(if self.len() == 1 { 0 } else { place })?;
        T::decode(self.layout.part_type, bytes)
    }
}

fn number_layout(ty: Type<'_>) -> Option<ElementLayout<'_>> {
    ElementLayout::of(ty.element_or_self()).filter(|layout| layout.parts == 1)
}

/// The number that `value` is throughout, if it is a scalar constant or a splat.
pub fn uniform<'c, T: Number<'c>>(value: Value<'c>) -> Option<T> {
    Stored::of_value(value)?.only()
}

/// The number in a scalar attribute or a splat.
pub fn number<'c, T: Number<'c>>(constant: Attribute<'c>) -> Option<T> {
    Stored::of(constant)?.only()
}

/// Whether `value` is `number` throughout. `1` matches `true`, and `0.0` does not match `-0.0`.
pub fn is<'c>(value: Value<'c>, number: impl Number<'c>) -> bool {
    let Some(found) = Stored::of_value(value) else { return false };
    let (ty, mut is_equal) = (found.layout.part_type, false);
    number.fits(ty) && number.encode(ty, &mut |bytes| is_equal = bytes == found.bytes) && is_equal
}

/// The constant of type `ty` that is `number` throughout, if `ty` holds such numbers.
pub fn splat<'c>(ty: impl Into<Type<'c>>, number: impl Number<'c>) -> Option<Attribute<'c>> {
    compute([], ty, |[]: [bool; 0]| Some(number))
}

/// The constant of type `ty` that has what `element` gives at each place, if all `operands` are constants.
///
/// Scalars and splats stand for as many elements as the others have, and if all are such, `element` runs once.
/// It gives `None` where the result is undefined, and then so does the whole.
pub fn compute<'c, T: Number<'c>, R: Number<'c>, const N: usize>(
    operands: [Value<'c>; N],
    ty: impl Into<Type<'c>>,
    mut element: impl FnMut([T; N]) -> Option<R>,
) -> Option<Attribute<'c>> {
    tabulate(&operands, ty.into(), &mut |operands, place, part_type, write| {
        element(numbers_at(operands, place)?)?.encode(part_type, write).then_some(())
    })
}

#[inline(never)]
fn numbers_at<'c, T: Number<'c>, const N: usize>(operands: &[Stored<'c>], place: usize) -> Option<[T; N]> {
    all(std::array::from_fn(|index| operands[index].get(place)))
}

/// Writes the bytes of the element at a place, as a number of a type.
type Element<'a, 'c> = &'a mut dyn FnMut(&[Stored<'c>], usize, Type<'c>, &mut dyn FnMut(&[u8])) -> Option<()>;

/// The part of [`compute`] that does not have to be compiled again for each caller.
#[inline(never)]
fn tabulate<'c>(operands: &[Value<'c>], ty: Type<'c>, element: Element<'_, 'c>) -> Option<Attribute<'c>> {
    if operands.iter().any(|operand| operand.constant::<AnyAttr>().is_none()) {
        return None;
    }
    let operands: SmallVec<[_; 3]> = operands.iter().copied().map(Stored::of_value).collect::<Option<_>>()?;
    let count = operands.iter().map(|each| each.len()).find(|&count| count != 1).unwrap_or(1);
    let (layout, mut data) = (number_layout(ty)?, ScalarBytes::new());
    for place in 0..count {
        element(&operands, place, layout.part_type, &mut |bytes| data.extend_from_slice(bytes))?;
    }
    let Some(shaped) = ty.cast::<ShapedType>() else {
        return (count == 1).then(|| layout.scalar.attribute(ty, &data));
    };
    let size = count_of(shaped.shape().filter(|_| shaped.has_static_shape())?);
    (count == 1 || count == size).then(|| DenseElementsAttr::intern(shaped, layout, &data).into())
}

fn all<T: Copy, const N: usize>(items: [Option<T>; N]) -> Option<[T; N]> {
    items.iter().all(Option::is_some).then(|| items.map(|item| item.expect("each was just checked")))
}
