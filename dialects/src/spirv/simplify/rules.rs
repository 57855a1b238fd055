//! The canonical patterns. By now the constant of a commutative op is on the right.

use dialect_runtime::constant::{IntValue, compute};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use crate::spirv::*;

pub(in crate::spirv) fn patterns() -> Patterns<'static> {
    rewrite! {
        AccessChainOp { base_ptr: AccessChainOp { base_ptr, indices: first }, indices: then } => {
            let indices: Vec<_> = first.iter().chain(then).collect();
            AccessChainOp { base_ptr, indices, component_ptr: _ }
        }

        BitcastOp { operand: BitcastOp { operand }, result } if operand.ty() == result.ty() => operand,
        op @ BitcastOp { operand: BitcastOp { operand } } => {
            at.editor().set_operand(op, 0, operand);
            op
        }

        LogicalNotOp { operand: IEqualOp { operand1, operand2 } } => INotEqualOp { operand1, operand2 },
        LogicalNotOp { operand: INotEqualOp { operand1, operand2 } } => IEqualOp { operand1, operand2 },
        LogicalNotOp { operand: LogicalEqualOp { operand1, operand2 } } => LogicalNotEqualOp { operand1, operand2 },
        LogicalNotOp { operand: LogicalNotEqualOp { operand1, operand2 } } => LogicalEqualOp { operand1, operand2 },

        UModOp { operand1: UModOp { operand1, operand2: first }, operand2 } if divides(operand2, first) =>
            UModOp { operand1, operand2 },

        BitwiseAndOp { operand1: wide @ UConvertOp { operand }, operand2: const mask }
            if operand.ty().element_or_self().bit_width().is_some_and(|bits| mask.unsigned_resize(bits).is_all_ones()) =>
            wide,

        IAddCarryOp { operand1, operand2: zero @ const 0, result } => pair(at, [operand1, zero], result),
        SMulExtendedOp { operand2: zero @ const 0, result } => pair(at, [zero, zero], result),
        UMulExtendedOp { operand2: zero @ const 0, result } => pair(at, [zero, zero], result),
        UMulExtendedOp { operand1, operand2, result } if let Some(all) = halves([operand1, operand2], unsigned_product) =>
            constant_pair(at, all, operand1.ty(), result),
        SMulExtendedOp { operand1, operand2, result } if let Some(all) = halves([operand1, operand2], signed_product) =>
            constant_pair(at, all, operand1.ty(), result),
        IAddCarryOp { operand1, operand2, result } if let Some(all) = halves([operand1, operand2], sum) =>
            constant_pair(at, all, operand1.ty(), result),
        UMulExtendedOp { operand1, operand2: const 1, result } => {
            let zero = const 0: operand1.ty();
            pair(at, [operand1, zero], result)
        }

        op @ SelectionOp { results: [] } if let Some((condition, [yes, no])) = two_stores(op) => {
            let picked = SelectOp { condition, true_value: yes.value(), false_value: no.value() };
            let store = at.clone_op(yes, &mut Mapping::new());
            at.editor().set_operand(store, 1, picked.result());
        }
    }
}

/// Whether both are constants, and each element of `divisor` divides that of `multiple`.
fn divides<'ir>(divisor: Value<'ir>, multiple: Value<'ir>) -> bool {
    let exact = |[a, b]: [IntValue<'ir>; 2]| a.unsigned_rem(b).filter(|rest| rest.is_zero() && !a.is_zero());
    compute([multiple, divisor], divisor.ty(), exact).is_some()
}

type Two<'ir> = [IntValue<'ir>; 2];

fn sum([a, b]: Two<'_>) -> Two<'_> {
    [a + b, a.like((a + b).unsigned_cmp(a).is_lt().into())]
}

fn signed_product([a, b]: Two<'_>) -> Two<'_> {
    [a * b, a.signed_mul_high(b)]
}

fn unsigned_product([a, b]: Two<'_>) -> Two<'_> {
    [a * b, a.unsigned_mul_high(b)]
}

/// Both members of the result, if the operands are constants.
fn halves<'ir>(operands: [Value<'ir>; 2], both: fn(Two<'ir>) -> Two<'ir>) -> Option<[Attribute<'ir>; 2]> {
    let half = |which: usize| compute(operands, operands[0].ty(), |numbers| Some(both(numbers)[which]));
    Some([half(0)?, half(1)?])
}

fn pair<'ir>(at: InsertPoint<'ir>, members: [Value<'ir>; 2], like: Value<'ir>) -> Value<'ir> {
    CompositeConstructOp::build(at).constituents(members).result(like.ty()).finish().result()
}

/// A `spirv.Constant` cannot be a struct, so its members are put in one at a time.
fn constant_pair<'ir>(
    at: InsertPoint<'ir>,
    members: [Attribute<'ir>; 2],
    member_type: Type<'ir>,
    like: Value<'ir>,
) -> Value<'ir> {
    let empty = UndefOp::build(at).result(like.ty()).finish().result();
    (0..).zip(members).fold(empty, |whole, (index, member): (i32, _)| {
        let member = ConstantOp::build(at).value(member).constant(member_type).finish().constant();
        CompositeInsertOp::build(at).object(member).composite(whole).indices([index]).finish().result()
    })
}

/// The condition and the stores of a selection whose two arms do nothing but store to one place in the same way.
fn two_stores(selection: SelectionOp<'_>) -> Option<(Value<'_>, [StoreOp<'_>; 2])> {
    let [header, _, _, merge] = selection.body().blocks().take(5).collect::<Vec<_>>()[..] else {
        return None;
    };
    let branch = header.first_op()?.cast::<BranchConditionalOp>()?;
    let [yes, no] = [branch.true_target(), branch.false_target()].map(|arm| {
        let store = arm.first_op()?.cast::<StoreOp>()?;
        let leaves = store.next_op()?.cast::<BranchOp>()?.target() == merge;
        (leaves && arm.arguments().is_empty()).then_some(store)
    });
    let (yes, no) = (yes?, no?);
    let is_alike = yes.ptr() == no.ptr()
        && yes.inherent_attributes().eq(no.inherent_attributes())
        && yes.discardable_attributes() == no.discardable_attributes();
    let can_select = yes.value().ty().is::<AnyOf<(Scalar, Vector, Pointer)>>();
    (is_alike && can_select).then_some((branch.condition(), [yes, no]))
}
