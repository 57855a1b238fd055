//! What ops fold to.

use dialect_runtime::constant::{IntValue, compute, is, splat};
use dialect_runtime::prelude::*;

use crate::spirv::*;
use crate::ub::Poison;

/// Writes the `fold` of ops with `operand1`, `operand2` and `result`.
///
/// The closure computes one element, or `None` where that is undefined. Before it come the shortcuts: `0 => left` says
/// that the result is the first operand if the second is zero, and `same` is for equal operands.
macro_rules! folds {
    ($($op:ident [$($when:tt => $then:tt),*] $(|$a:ident, $b:ident| $element:expr)?;)*) => {$(
        impl<'ir> $op<'ir> {
            pub(in crate::spirv) fn fold(self) -> Option<Folded<'ir>> {
                let (left, right, result) = (self.operand1(), self.operand2(), self.result());
                $(if folds!(@when left right $when) {
                    return folds!(@then left result $then);
                })*
                None$(.or_else(|| elementwise([left, right], result, |[$a, $b]| Option::from($element))))?
            }
        }
    )*};
    (@when $left:ident $right:ident same) => { $left == $right };
    (@when $left:ident $right:ident ones) => { is($right, -1) };
    (@when $left:ident $right:ident $number:literal) => { is($right, $number) };
    (@then $left:ident $result:ident left) => { Some($left.into()) };
    (@then $left:ident $result:ident ones) => { folds!(@then $left $result -1) };
    (@then $left:ident $result:ident $number:literal) => { splat($result.ty(), $number).map(Folded::Constant) };
}

folds! {
    IAddOp [0 => left] |a, b| a + b;
    ISubOp [same => 0] |a, b| a - b;
    IMulOp [0 => 0, 1 => left] |a, b| a * b;
    SDivOp [1 => left] |a, b| a.signed_div(b);
    UDivOp [1 => left] |a, b| a.unsigned_div(b);
    SModOp [1 => 0] |a, b| a.signed_div_floor(b).map(|quotient| a - quotient * b);
    SRemOp [1 => 0] |a, b| a.signed_div(b).map(|quotient| a - quotient * b);
    UModOp [1 => 0] |a, b| a.unsigned_rem(b);

    BitwiseAndOp [same => left, 0 => 0, ones => left] |a, b| a & b;
    BitwiseOrOp [same => left, 0 => left, ones => ones] |a, b| a | b;
    BitwiseXorOp [0 => left, same => 0] |a, b| a ^ b;
    ShiftLeftLogicalOp [0 => left] |a, b| a.shift_left(b);
    ShiftRightArithmeticOp [0 => left] |a, b| a.signed_shift_right(b);
    ShiftRightLogicalOp [0 => left] |a, b| a.unsigned_shift_right(b);

    LogicalAndOp [true => left, false => false];
    LogicalOrOp [true => true, false => left];
    LogicalEqualOp [same => true] |a, b| !(a ^ b);
    LogicalNotEqualOp [false => left, same => false] |a, b| a ^ b;
}

/// Writes the `fold` of comparisons, from how each orders its operands and which outcomes make it true.
macro_rules! comparisons {
    ($($op:ident: $order:ident $holds:ident;)*) => {$(
        impl<'ir> $op<'ir> {
            pub(in crate::spirv) fn fold(self) -> Option<Folded<'ir>> {
                let (operands, ty) = ([self.operand1(), self.operand2()], self.result().ty());
                if self.operand1() == self.operand2() {
                    return splat(ty, std::cmp::Ordering::Equal.$holds()).map(Folded::Constant);
                }
                compute(operands, ty, |[a, b]: [IntValue<'ir>; 2]| Some(a.$order(b).$holds())).map(Folded::Constant)
            }
        }
    )*};
}

comparisons! {
    IEqualOp: unsigned_cmp is_eq;
    INotEqualOp: unsigned_cmp is_ne;
    SGreaterThanOp: signed_cmp is_gt;
    SGreaterThanEqualOp: signed_cmp is_ge;
    SLessThanOp: signed_cmp is_lt;
    SLessThanEqualOp: signed_cmp is_le;
    UGreaterThanOp: unsigned_cmp is_gt;
    UGreaterThanEqualOp: unsigned_cmp is_ge;
    ULessThanOp: unsigned_cmp is_lt;
    ULessThanEqualOp: unsigned_cmp is_le;
}

/// Writes the `fold` of ops that undo themselves.
macro_rules! involutions {
    ($($op:ident |$a:ident| $element:expr;)*) => {$(
        impl<'ir> $op<'ir> {
            pub(in crate::spirv) fn fold(self) -> Option<Folded<'ir>> {
                match self.operand().defined_by::<$op>() {
                    Some(inner) => Some(inner.operand().into()),
                    None => elementwise([self.operand()], self.result(), |[$a]| Some($element)),
                }
            }
        }
    )*};
}

involutions! {
    SNegateOp |a| -a;
    NotOp |a| !a;
    LogicalNotOp |a| !a;
}

/// What `result` is if one operand is poison, or if all are constants of its own type.
fn elementwise<'ir, const N: usize>(
    operands: [Value<'ir>; N],
    result: Value<'ir>,
    element: impl FnMut([IntValue<'ir>; N]) -> Option<IntValue<'ir>>,
) -> Option<Folded<'ir>> {
    let poison = operands.iter().find_map(|operand| operand.constant::<AllOf<(AnyAttr, dyn Poison)>>());
    let is_uniform = operands.iter().all(|operand| operand.ty() == result.ty());
    poison.or_else(|| compute(operands, result.ty(), element).filter(|_| is_uniform)).map(Folded::Constant)
}

impl<'ir> SelectOp<'ir> {
    pub(in crate::spirv) fn fold(self) -> Option<Folded<'ir>> {
        let (condition, yes, no) = (self.condition(), self.true_value(), self.false_value());
        if yes == no || is(condition, true) {
            return Some(yes.into());
        }
        if is(condition, false) {
            return Some(no.into());
        }
        let [picks, yes, no] = [condition, yes, no].map(|value| value.constant::<DenseElementsAttr>());
        let elements = picks?.iter().zip(yes?.iter().zip(no?.iter()));
        let picked =
            elements.map(|(pick, (yes, no))| if pick.cast::<bool>() == Some(true) { yes } else { no });
        DenseElementsAttr::new(self.context(), self.result().ty(), picked).ok().map(Folded::from)
    }
}

impl<'ir> CompositeExtractOp<'ir> {
    pub(in crate::spirv) fn fold(self) -> Option<Folded<'ir>> {
        let (indices, mut whole) = (self.indices(), self.composite());
        while let Some(insert) = whole.defined_by::<CompositeInsertOp>() {
            // Where one path starts with the other, the insertion changes what is extracted.
            if insert.indices().iter().zip(indices).all(|(theirs, ours)| theirs == ours) {
                return (insert.indices() == indices).then(|| insert.object().into());
            }
            whole = insert.composite();
        }
        if let Some(construct) = whole.defined_by::<CompositeConstructOp>() {
            let (parts, [index]) = (construct.constituents(), indices.exactly()?);
            let has_one_each = Parts::of(whole.ty()).ok()?.count() == Some(parts.len());
            return parts.get(index.try_into().ok()?).filter(|_| has_one_each).map(Folded::from);
        }
        // Dense elements that fill an array have another type than it, and so do not count as its constant.
        let written = || Some(self.composite().defined_by::<ConstantOp>()?.value());
        let part = indices.iter().try_fold(
            self.composite().constant::<AnyAttr>().or_else(written)?,
            |constant, index| {
                let index = index.try_into().ok()?;
                match constant.cast::<DenseElementsAttr>() {
                    Some(dense) => dense.get(index),
                    None => constant.cast::<ArrayAttr>()?.items().get(index),
                }
            },
        );
        part.filter(|part| part.ty().is_none_or(|ty| ty == self.component().ty() || ty.is::<TensorType>()))
            .map(Folded::Constant)
    }
}
