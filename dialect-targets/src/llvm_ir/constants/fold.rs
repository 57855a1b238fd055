//! Instructions whose operands are all constants. Each fold gives `None` if LLVM has no constant for the result.

use std::cmp::Ordering;

use dialect_runtime::constant::{FloatValue, IntValue};
use dialect_runtime::prelude::*;

use super::Constant::{self, Expression, Float, Int, Poison, Splat, Undef, Zero};
use super::MOST_FOLDED_MEMBERS;
use crate::llvm_ir::text::{Piece, commas};
use crate::llvm_ir::types::member_count;
use crate::llvm_ir::{LlvmValue, Writer};

type Folded<'ir> = Result<Option<LlvmValue<'ir>>>;

/// An expression holds its operands' text, so without a bound a chain of them could double at each step.
const LONGEST_EXPRESSION: usize = 1 << 14;

fn on_integers<'ir>(opcode: &str, a: IntValue<'ir>, b: IntValue<'ir>) -> Option<IntValue<'ir>> {
    match opcode {
        "add" => Some(a + b),
        "sub" => Some(a - b),
        "mul" => Some(a * b),
        "and" => Some(a & b),
        "or" => Some(a | b),
        "xor" => Some(a ^ b),
        "sdiv" | "srem" if a.is_signed_min() && b.is_all_ones() => None,
        "sdiv" => a.signed_div(b),
        "srem" => a.signed_rem(b),
        "udiv" => a.unsigned_div(b),
        "urem" => a.unsigned_rem(b),
        "shl" => a.shift_left(b),
        "ashr" => a.signed_shift_right(b),
        _ => a.unsigned_shift_right(b),
    }
}

fn on_floats(opcode: &str, a: FloatValue, b: FloatValue) -> FloatValue {
    match opcode {
        "fadd" => a + b,
        "fsub" => a - b,
        "fmul" => a * b,
        "fdiv" => a / b,
        _ => a % b,
    }
}

/// The result when one operand or both are undefined, each of which may be taken as any value.
fn on_undefined<'ir>(opcode: &str, ty: Type<'ir>, a: Constant<'ir>, b: Constant<'ir>) -> Constant<'ir> {
    let are_both = matches!((a, b), (Undef, Undef));
    if let Some(kind) = FloatValue::kind_of(ty) {
        return if are_both { Undef } else { Float(FloatValue::new(kind, f64::NAN)) };
    }
    let zero = IntValue::new(ty.context(), ty.bit_width().unwrap_or(1), 0);
    match (opcode, a, b) {
        ("xor", Undef, Undef) => Int(zero),
        ("add" | "sub" | "xor", ..) | ("and" | "or" | "mul", Undef, Undef) => Undef,
        ("mul", Int(odd), _) | ("mul", _, Int(odd)) if odd.trailing_zeros() == 0 => Undef,
        ("or", ..) => Int(!zero),
        ("and" | "mul", ..) => Int(zero),
        (_, _, Undef) => Poison,
        ("sdiv" | "udiv" | "srem" | "urem", _, Int(divisor)) if divisor.is_zero() => Poison,
        _ => Int(zero),
    }
}

/// Whether `operand` leaves the other one as it is. It is the right one, or else the left.
fn is_identity(opcode: &str, operand: Constant<'_>, is_right: bool) -> bool {
    let Int(number) = operand else { return false };
    match opcode {
        "add" | "or" | "xor" => number.is_zero(),
        "sub" | "shl" | "lshr" | "ashr" => is_right && number.is_zero(),
        "mul" => number.is_one(),
        "sdiv" | "udiv" => is_right && number.is_one(),
        _ => opcode == "and" && number.is_all_ones(),
    }
}

/// Whether a predicate such as `sle` or `one` holds. Floats with a NaN among them have no order.
fn holds(predicate: &str, order: Option<Ordering>) -> bool {
    let Some(order) = order else { return predicate.starts_with('u') || predicate == "true" };
    match predicate.get(predicate.len().saturating_sub(2)..) {
        Some("eq") => order.is_eq(),
        Some("ne") => order.is_ne(),
        Some("lt") => order.is_lt(),
        Some("le") => order.is_le(),
        Some("gt") => order.is_gt(),
        Some("ge") => order.is_ge(),
        _ => ["true", "ord"].contains(&predicate),
    }
}

fn converted<'ir>(opcode: &str, from: Constant<'ir>, ty: Type<'ir>) -> Option<Constant<'ir>> {
    let (context, kind) = (ty.context(), FloatValue::kind_of(ty));
    let width = ty.cast::<IntegerType>().map(IntegerType::width);
    Some(match (opcode, from) {
        ("trunc" | "zext", Int(number)) => Int(number.unsigned_resize(width?)),
        ("sext", Int(number)) => Int(number.signed_resize(width?)),
        ("sitofp", Int(number)) => Float(FloatValue::from_signed(kind?, number)),
        ("uitofp", Int(number)) => Float(FloatValue::from_unsigned(kind?, number)),
        ("fptosi", Float(number)) => number.to_signed(context, width?).map_or(Poison, Int),
        ("fptoui", Float(number)) => number.to_unsigned(context, width?).map_or(Poison, Int),
        ("fpext" | "fptrunc", Float(number)) => Float(number.convert(kind?)),
        ("bitcast", Int(number)) => Float(FloatValue::from_bits(kind?, number.low_bits())),
        ("bitcast", Float(number)) => match kind {
            Some(kind) => Float(FloatValue::from_bits(kind, number.to_bits())),
            None => Int(IntValue::from_bits(context, width?, number.to_bits())),
        },
        _ => return None,
    })
}

impl<'ir> Writer<'ir> {
    fn scalar(&mut self, ty: Type<'ir>, constant: Constant<'ir>) -> Folded<'ir> {
        match constant {
            Undef => self.undef(ty),
            Poison => self.poison(ty),
            Zero => self.zero(ty),
            number => self.number(ty, number),
        }
        .map(Some)
    }

    fn bounded_expression(&mut self, ty: Type<'ir>, text: impl Piece) -> Folded<'ir> {
        let text = text.into_string();
        (text.len() <= LONGEST_EXPRESSION).then(|| self.expression(ty, text)).transpose()
    }

    /// Folds scalars, or vectors lane by lane. `fold` gets the operands with what is known of each.
    #[inline]
    fn by_lanes<const N: usize>(
        &mut self,
        ty: Type<'ir>,
        operands: [LlvmValue<'ir>; N],
        fold: impl Fn(&mut Self, Type<'ir>, [LlvmValue<'ir>; N], [Constant<'ir>; N]) -> Folded<'ir>,
    ) -> Folded<'ir> {
        if operands.iter().any(|operand| operand.constant.is_none()) {
            return Ok(None);
        }
        let known =
            |operands: [LlvmValue<'ir>; N]| operands.map(|each| each.constant.copied().unwrap_or(Expression));
        let Some(vector) = ty.cast::<VectorType>() else { return fold(self, ty, operands, known(operands)) };
        let is_uniform = known(operands).iter().all(|each| matches!(each, Splat(_) | Zero | Undef | Poison));
        let count =
            if is_uniform { Some(1) } else { member_count(ty).filter(|&count| count <= MOST_FOLDED_MEMBERS) };
        let Some(count) = count else { return Ok(None) };
        let mut lanes = Vec::new();
        for index in 0..count as usize {
            let mut lane = operands;
            for operand in &mut lane {
                let Some(member) = self.member(*operand, index)? else { return Ok(None) };
                *operand = member;
            }
            let Some(result) = fold(self, vector.element_type(), lane, known(lane))? else { return Ok(None) };
            lanes.push(result);
        }
        match lanes[..] {
            [only] if is_uniform => self.splat(ty, only).map(Some),
            _ => self.list(ty, &lanes).map(Some),
        }
    }

    pub(in crate::llvm_ir) fn fold_binary(
        &mut self,
        opcode: &str,
        operands: [LlvmValue<'ir>; 2],
    ) -> Folded<'ir> {
        self.by_lanes(operands[0].ty(), operands, |out, ty, [lhs, rhs], known| match known {
            [Poison, _] | [_, Poison] => out.scalar(ty, Poison),
            [_, b] if is_identity(opcode, b, true) => Ok(Some(lhs)),
            [a, _] if is_identity(opcode, a, false) => Ok(Some(rhs)),
            [Int(a), Int(b)] => out.scalar(ty, on_integers(opcode, a, b).map_or(Poison, Int)),
            [Float(a), Float(b)] => out.scalar(ty, Float(on_floats(opcode, a, b))),
            [a @ Undef, b] | [a, b @ Undef] => out.scalar(ty, on_undefined(opcode, ty, a, b)),
            _ if ["add", "sub", "xor"].contains(&opcode) => {
                out.bounded_expression(ty, (opcode, " (", lhs, ", ", rhs, ")"))
            }
            _ => Ok(None),
        })
    }

    pub(in crate::llvm_ir) fn fold_negation(&mut self, operand: LlvmValue<'ir>) -> Folded<'ir> {
        self.by_lanes(operand.ty(), [operand], |out, ty, [operand], [known]| match known {
            Float(number) => out.scalar(ty, Float(-number)),
            Undef | Poison => Ok(Some(operand)),
            _ => Ok(None),
        })
    }

    pub(in crate::llvm_ir) fn fold_comparison(
        &mut self,
        predicate: &str,
        ty: Type<'ir>,
        operands: [LlvmValue<'ir>; 2],
    ) -> Folded<'ir> {
        self.by_lanes(ty, operands, |out, ty, [lhs, _], known| {
            let order = match known {
                [Poison, _] | [_, Poison] => return out.scalar(ty, Poison),
                [Undef, _] | [_, Undef] if FloatValue::kind_of(lhs.ty()).is_some() => None,
                [Undef, Undef] => return out.scalar(ty, Undef),
                [Undef, _] | [_, Undef] if ["eq", "ne"].contains(&predicate) => return out.scalar(ty, Undef),
                [Undef, _] | [_, Undef] | [Zero, Zero] => Some(Ordering::Equal),
                [Int(a), Int(b)] if predicate.starts_with('s') => Some(a.signed_cmp(b)),
                [Int(a), Int(b)] => Some(a.unsigned_cmp(b)),
                [Float(a), Float(b)] => a.partial_cmp(&b),
                _ => return Ok(None),
            };
            out.integer(ty, holds(predicate, order).into()).map(Some)
        })
    }

    pub(in crate::llvm_ir) fn fold_selection(&mut self, operands: [LlvmValue<'ir>; 3]) -> Folded<'ir> {
        let choose =
            |out: &mut Self, ty, [_, yes, no]: [LlvmValue<'ir>; 3], known: [Constant<'ir>; 3]| match known {
                [Int(condition), ..] => Ok(Some(if condition.is_zero() { no } else { yes })),
                [Poison, ..] => out.scalar(ty, Poison),
                [Undef, Undef, _] => Ok(Some(yes)),
                [Undef, ..] => Ok(Some(no)),
                _ => Ok(None),
            };
        match operands.map(|operand| operand.constant.copied()) {
            [Some(a), Some(b), Some(c)] if !operands[0].ty().is::<VectorType>() => {
                choose(self, operands[1].ty(), operands, [a, b, c])
            }
            _ => self.by_lanes(operands[1].ty(), operands, choose),
        }
    }

    pub(in crate::llvm_ir) fn fold_cast(
        &mut self,
        opcode: &str,
        from: LlvmValue<'ir>,
        to: Type<'ir>,
    ) -> Folded<'ir> {
        if from.ty() == to {
            return Ok(Some(from));
        }
        let cast = |out: &mut Self, ty, [from]: [LlvmValue<'ir>; 1], [known]: [Constant<'ir>; 1]| match known
        {
            Undef if ["zext", "sext", "uitofp", "sitofp"].contains(&opcode) => out.scalar(ty, Zero),
            Undef | Poison => out.scalar(ty, known),
            _ if from.is_zero() && opcode != "addrspacecast" => out.scalar(ty, Zero),
            _ => match converted(opcode, known, ty).filter(|_| !ty.is::<VectorType>()) {
                Some(number) => out.scalar(ty, number),
                None if ["trunc", "ptrtoint", "inttoptr", "bitcast", "addrspacecast"].contains(&opcode) => {
                    let target = out.spell(ty)?;
                    out.bounded_expression(ty, (opcode, " (", from, " to ", target, ")"))
                }
                None => Ok(None),
            },
        };
        let shape = |ty: Type<'ir>| ty.cast::<VectorType>().map(VectorType::shape);
        match from.constant {
            None => Ok(None),
            Some(&known) if shape(from.ty()) != shape(to) => cast(self, to, [from], [known]),
            Some(_) => self.by_lanes(to, [from], cast),
        }
    }

    /// A `getelementptr`, with its flags and its element type.
    pub(in crate::llvm_ir) fn fold_address(
        &mut self,
        ty: Type<'ir>,
        (flags, element): (&str, &str),
        base: LlvmValue<'ir>,
        indices: &[LlvmValue<'ir>],
    ) -> Folded<'ir> {
        match base.constant {
            _ if indices.iter().any(|index| index.constant.is_none()) => Ok(None),
            None => Ok(None),
            Some(&unknown @ (Undef | Poison)) => self.scalar(ty, unknown),
            _ if ty == base.ty() && indices.iter().all(|index| index.is_zero()) => Ok(Some(base)),
            _ => {
                let operands = commas(std::iter::once(base).chain(indices.iter().copied()));
                self.bounded_expression(ty, ("getelementptr", flags, " (", element, ", ", operands, ")"))
            }
        }
    }

    pub(in crate::llvm_ir) fn fold_shuffle(
        &mut self,
        ty: Type<'ir>,
        [first, second]: [LlvmValue<'ir>; 2],
        mask: &[i32],
    ) -> Folded<'ir> {
        let Some(length) = first.constant.and(second.constant).and_then(|_| member_count(first.ty())) else {
            return Ok(None);
        };
        let mut lanes = Vec::new();
        for &lane in mask {
            let member = match u64::try_from(lane) {
                Ok(lane) if lane < length => self.member(first, lane as usize)?,
                Ok(lane) => self.member(second, (lane - length) as usize)?,
                Err(_) => Some(self.poison(ty.element_or_self())?),
            };
            let Some(member) = member else { return Ok(None) };
            lanes.push(member);
        }
        self.list(ty, &lanes).map(Some)
    }
}
