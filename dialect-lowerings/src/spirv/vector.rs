//! Lowers the ops of `vector` on one dimension. A vector of one element has become a scalar.

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::vector::{self, CombiningKind};
use dialects::{spirv, ub};

use super::Target;
use super::access::{Element, Hints};
use super::arith::Extreme;
use super::emit::{binary, composite, constant, is_bool, known, part, pointer_to, select, width};
use super::narrow::{signed, unsigned};

/// The patterns that lower the ops of `vector` that SPIR-V has a match for, and `ub.poison`.
pub fn vector_patterns(target: &Target) -> Patterns<'_> {
    rewrite! {
        ub::PoisonOp { .. } => spirv::UndefOp { result: _ },
        vector::ShapeCastOp { source, result } if edit.ty(source.ty()) == edit.ty(result.ty()) => source,
        vector::BitCastOp { source, result } if keeps_bits(edit, source) && keeps_bits(edit, result) =>
            match edit.ty(source.ty()) == edit.ty(result.ty()) {
                true => source,
                false => spirv::BitcastOp { operand: source, result: _ },
            },
        vector::FmaOp { lhs, rhs, acc } if target.is_open_cl() => spirv::CLFmaOp { x: lhs, y: rhs, z: acc },
        vector::FmaOp { lhs, rhs, acc } => spirv::GLFmaOp { x: lhs, y: rhs, z: acc, result: _ },

        vector::BroadcastOp { source, vector } if edit.ty(source.ty()) == edit.ty(vector.ty()) => source,
        vector::BroadcastOp { source, vector } =>
            composite(at, lanes(edit, vector).map(|_| edit.value(source)).collect(), edit.ty(vector.ty())),
        vector::FromElementsOp { elements, dest } => composite(at, edit.values(elements), edit.ty(dest.ty())),
        vector::StepOp { result } => {
            let index = edit.ty(result.ty().element_or_self());
            let numbers = lanes(edit, result).map(|lane| constant(at, index, i64::from(lane)));
            composite(at, numbers.collect::<Result<_>>()?, edit.ty(result.ty()))
        },
        vector::ToElementsOp { source } if is_convertible(edit, source) =>
            elements(at, edit, source, edit.value(source)),

        vector::ExtractOp { source, result } if edit.ty(source.ty()) == edit.ty(result.ty()) => source,
        op @ vector::ExtractOp { source }
            if is_convertible(edit, source) && let Some(position) = op.mixed_dynamic_position().get(0) =>
            match place(edit, position, source) {
                Place::Lane(lane) => part(at, edit.value(source), lane),
                Place::Outside => spirv::UndefOp { result: _ },
                Place::Unknown(index) =>
                    spirv::VectorExtractDynamicOp { vector: source, index: not_poison(at, edit, index, source)? },
            },
        vector::InsertOp { value_to_store: value, dest } if edit.ty(value.ty()) == edit.ty(dest.ty()) =>
            value,
        op @ vector::InsertOp { value_to_store: value, dest }
            if is_convertible(edit, dest) && let Some(position) = op.mixed_dynamic_position().get(0) =>
            match place(edit, position, dest) {
                Place::Lane(lane) =>
                    spirv::CompositeInsertOp { object: value, composite: dest, indices: vec![lane] },
                Place::Outside => spirv::UndefOp { result: _ },
                Place::Unknown(index) => spirv::VectorInsertDynamicOp {
                    vector: dest,
                    component: value,
                    index: not_poison(at, edit, index, dest)?,
                },
            },

        vector::ExtractStridedSliceOp { source, offsets: [first], result }
            if let Ok(first) = i32::try_from(first) =>
            pick(at, edit, [source, source], lanes(edit, result).map(|lane| first + lane).collect(), result)?,
        vector::InsertStridedSliceOp { value_to_store: value, dest, offsets: [first] }
            if let Ok(first) = i32::try_from(first) && is_convertible(edit, value) && is_convertible(edit, dest) =>
            match (lanes(edit, dest).end, lanes(edit, value)) {
                (1, _) => value,
                (_, new) if new.end == 1 =>
                    spirv::CompositeInsertOp { object: value, composite: dest, indices: vec![first] },
                (count, new) => {
                    let from = |lane| if new.contains(&(lane - first)) { count + lane - first } else { lane };
                    pick(at, edit, [dest, value], (0..count).map(from).collect(), dest)?
                }
            },
        vector::ShuffleOp { v1, v2, mask, vector } =>
            pick(at, edit, [v1, v2], mask.iter().map(|&lane| i32::try_from(lane).unwrap_or(-1)).collect(), vector)?,
        vector::InterleaveOp { lhs, rhs, result } => {
            let count = lanes(edit, lhs).end;
            pick(at, edit, [lhs, rhs], (0..count).flat_map(|lane| [lane, count + lane]).collect(), result)?
        },
        vector::DeinterleaveOp { source, res1 } => {
            let half = |first| lanes(edit, source).skip(first).step_by(2).collect();
            [pick(at, edit, [source, source], half(0), res1)?, pick(at, edit, [source, source], half(1), res1)?]
        },

        vector::ReductionOp { kind: CombiningKind::Add, vector, acc }
            if vector.ty().element_or_self().is::<FloatType>() && lanes(edit, vector).end > 1 =>
        {
            let sum = spirv::DotOp { vector1: vector, vector2: const 1: vector.ty(), result: _ }.result;
            match acc {
                Some(start) => spirv::FAddOp { operand1: edit.value(start), operand2: sum },
                None => sum,
            }
        },
        vector::ReductionOp { kind, vector, acc } if is_convertible(edit, vector) && !is_bool(vector) => {
            let exact = if matches!(kind, CombiningKind::Minui | CombiningKind::Maxui) { unsigned } else { signed };
            let mut all = elements(at, edit, vector, exact(edit, vector)?);
            all.extend(acc.map(|start| exact(edit, start)).transpose()?);
            all.into_iter().reduce(|lhs, rhs| combine(target, at, kind, lhs, rhs))
        },

        vector::LoadOp { base, indices, nontemporal, alignment, result }
            if let Some(element) = Element::of(target, edit, base, indices) && holds(edit, &element, result) =>
        {
            let pointer = vector_pointer(at, edit, &element, result)?;
            element.load(at, pointer, Hints::new(nontemporal, alignment))
        },
        vector::StoreOp { value_to_store: value, base, indices, nontemporal, alignment }
            if let Some(element) = Element::of(target, edit, base, indices) && holds(edit, &element, value) =>
        {
            let pointer = vector_pointer(at, edit, &element, value)?;
            element.store(at, pointer, edit.value(value), Hints::new(nontemporal, alignment));
        },
    }
}

fn is_convertible<'ir>(edit: &Lowering<'_, 'ir>, old: Value<'ir>) -> bool {
    edit.ty(old.ty()) != old.ty() || edit.converter().is_legal(old.ty())
}

fn keeps_bits<'ir>(edit: &Lowering<'_, 'ir>, old: Value<'ir>) -> bool {
    !is_bool(old) && width(edit.ty(old.ty())) == width(old.ty())
}

/// The numbers of the elements that `old` has once it is converted.
fn lanes<'ir>(edit: &Lowering<'_, 'ir>, old: Value<'ir>) -> std::ops::Range<i32> {
    let vector = edit.ty(old.ty()).cast::<VectorType>().filter(|_| is_convertible(edit, old));
    0..vector.and_then(|vector| i32::try_from(vector.element_count()?).ok()).unwrap_or(1)
}

/// The elements of `new`, which `old` has become.
fn elements<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    old: Value<'ir>,
    new: Value<'ir>,
) -> Vec<Value<'ir>> {
    lanes(edit, old).map(|lane| lane_of(at, new, lane)).collect()
}

fn lane_of<'ir>(at: InsertPoint<'ir>, new: Value<'ir>, lane: i32) -> Value<'ir> {
    if new.ty().is::<VectorType>() { part(at, new, lane) } else { new }
}

enum Place<'ir> {
    Lane(i32),
    Outside,
    Unknown(Value<'ir>),
}

fn place<'ir>(edit: &Lowering<'_, 'ir>, position: Mixed<'ir>, vector: Value<'ir>) -> Place<'ir> {
    let number = match position {
        Mixed::Constant(number) => number,
        Mixed::Value(index) => match known(edit.value(index)) {
            Some(number) => number,
            None => return Place::Unknown(edit.value(index)),
        },
    };
    i32::try_from(number)
        .ok()
        .filter(|lane| lanes(edit, vector).contains(lane))
        .map_or(Place::Outside, Place::Lane)
}

/// An index of -1 gives poison in `vector`, but is undefined behaviour in SPIR-V.
fn not_poison<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    index: Value<'ir>,
    vector: Value<'ir>,
) -> Result<Value<'ir>> {
    let (count, ty) = (i64::from(lanes(edit, vector).end), index.ty());
    if count.count_ones() == 1 {
        return Ok(binary!(at, BitwiseAndOp, index, constant(at, ty, count - 1)?));
    }
    Ok(select(at, binary!(at, IEqualOp, index, constant(at, ty, -1)?), constant(at, ty, 0)?, index))
}

/// A value like `result`, of the `picked` elements of both `sources` in a row. Any element will do for -1.
fn pick<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    sources: [Value<'ir>; 2],
    picked: Vec<i32>,
    result: Value<'ir>,
) -> Result<Value<'ir>> {
    edit.converter().try_convert_all(sources.into_iter().chain([result]).map(Value::ty))?;
    let ([first, second], ty) = (sources.map(|source| edit.value(source)), edit.ty(result.ty()));
    if [first.ty(), second.ty(), ty].iter().all(|ty| ty.is::<VectorType>()) {
        let shuffle = spirv::VectorShuffleOp::build(at).vector1(first).vector2(second);
        return Ok(shuffle.components(picked).result(ty).finish().result());
    }
    let count = lanes(edit, sources[0]).end;
    let element = |lane: i32| match lane < count {
        true => lane_of(at, first, lane.max(0)),
        false => lane_of(at, second, lane - count),
    };
    Ok(composite(at, picked.into_iter().map(element).collect(), ty))
}

fn combine<'ir>(
    target: &Target,
    at: InsertPoint<'ir>,
    kind: CombiningKind,
    lhs: Value<'ir>,
    rhs: Value<'ir>,
) -> Value<'ir> {
    let is_float = lhs.ty().is::<FloatType>();
    match kind {
        CombiningKind::Add if is_float => binary!(at, FAddOp, lhs, rhs),
        CombiningKind::Mul if is_float => binary!(at, FMulOp, lhs, rhs),
        CombiningKind::Add => binary!(at, IAddOp, lhs, rhs),
        CombiningKind::Mul => binary!(at, IMulOp, lhs, rhs),
        CombiningKind::And => binary!(at, BitwiseAndOp, lhs, rhs),
        CombiningKind::Or => binary!(at, BitwiseOrOp, lhs, rhs),
        CombiningKind::Xor => binary!(at, BitwiseXorOp, lhs, rhs),
        CombiningKind::Minsi => Extreme::SignedMin.of(target, at, lhs, rhs),
        CombiningKind::Maxsi => Extreme::SignedMax.of(target, at, lhs, rhs),
        CombiningKind::Minui => Extreme::UnsignedMin.of(target, at, lhs, rhs),
        CombiningKind::Maxui => Extreme::UnsignedMax.of(target, at, lhs, rhs),
        CombiningKind::Minnumf | CombiningKind::Minimumf => Extreme::FloatMin.of(target, at, lhs, rhs),
        CombiningKind::Maxnumf | CombiningKind::Maximumf => Extreme::FloatMax.of(target, at, lhs, rhs),
    }
}

/// Whether the memory at `element` has the same numbers as `vector` has in registers.
fn holds<'ir>(edit: &Lowering<'_, 'ir>, element: &Element<'ir>, vector: Value<'ir>) -> bool {
    element.per_word == 1 && element.word.element_or_self() == edit.ty(vector.ty()).element_or_self()
}

fn vector_pointer<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    element: &Element<'ir>,
    vector: Value<'ir>,
) -> Result<Value<'ir>> {
    let (first, ty) = (element.pointer(at, edit)?, pointer_to(edit.ty(vector.ty()), element.class));
    Ok(if first.ty() == ty {
        first
    } else {
        spirv::BitcastOp::build(at).operand(first).result(ty).finish().result()
    })
}
