//! Ops that make vectors, take them apart and rearrange them.

use dialect_runtime::mixed::{Mixed, MixedList};
use dialect_runtime::prelude::*;
use dialects::llvm::{self, ICmpPredicate, StructType};
use dialects::vector::*;

use super::one_row;
use crate::llvm::emit::{Emit, known_number};
use crate::llvm::rows::{outer_shape, positions, replaced, row_by_row, row_type};

/// The index that stands for poison.
const POISON: i64 = -1;

pub(super) fn lane<'ir>(emit: Emit<'ir>, row: Value<'ir>, index: Value<'ir>) -> Value<'ir> {
    llvm::ExtractElementOp::build(emit.at).vector(row).position(index).finish().res()
}

fn with_lane<'ir>(emit: Emit<'ir>, row: Value<'ir>, index: Value<'ir>, value: Value<'ir>) -> Value<'ir> {
    llvm::InsertElementOp::build(emit.at).vector(row).position(index).value(value).finish().res()
}

fn from_lanes<'ir>(emit: Emit<'ir>, ty: Type<'ir>, lanes: impl Iterator<Item = Value<'ir>>) -> Value<'ir> {
    (0..)
        .zip(lanes)
        .fold(emit.poison(ty), |row, (index, value)| with_lane(emit, row, emit.integer(I64, index), value))
}

/// The numbers of the lanes of a converted row. A scalable one has at least these.
fn lanes_of(row: Type<'_>) -> Result<impl Iterator<Item = i32>> {
    let shape = row.cast::<VectorType>().map_or(&[][..], VectorType::shape);
    Ok(positions(shape)?.flatten().map(|lane| lane as i32))
}

fn is_scalable(ty: Type<'_>) -> bool {
    ty.cast::<VectorType>().is_some_and(VectorType::is_scalable)
}

fn pick<'ir>(
    emit: Emit<'ir>,
    [v1, v2]: [Value<'ir>; 2],
    mask: impl Iterator<Item = i32>,
    ty: Type<'ir>,
) -> Value<'ir> {
    let mask: Vec<_> = mask.collect();
    llvm::ShuffleVectorOp::build(emit.at).v1(v1).v2(v2).mask(mask.as_slice()).res(ty).finish().res()
}

fn repeated<'ir>(emit: Emit<'ir>, scalar: Value<'ir>, row: Type<'ir>) -> Result<Value<'ir>> {
    let blank = emit.poison(row);
    let first = with_lane(emit, blank, emit.integer(I32, 0), scalar);
    Ok(pick(emit, [first, blank], lanes_of(row)?.map(|_| 0), row))
}

pub(super) fn broadcast<'ir>(op: BroadcastOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (emit, ty, source) = (Emit::before(op, edit), edit.ty(op.vector().ty()), edit.value(op.source()));
    let row = match source.ty() {
        from if from == ty => return replaced(op, edit, source),
        from if from == row_type(ty) => source,
        from if from == ty.element_or_self() && op.vector().ty().is::<Rank<0>>() => {
            with_lane(emit, emit.poison(ty), emit.integer(I32, 0), source)
        }
        from if from == row_type(ty).element_or_self() => repeated(emit, source, row_type(ty))?,
        _ if one_row(op.source()).is_some() => {
            repeated(emit, lane(emit, source, emit.integer(I64, 0)), row_type(ty))?
        }
        _ => return Ok(Rewrite::Skipped),
    };
    let mut places = positions(outer_shape(op.vector().ty()))?.filter(|place| !place.is_empty()).peekable();
    let start = if places.peek().is_some() { emit.poison(ty) } else { row };
    replaced(op, edit, places.fold(start, |whole, place| emit.insert(whole, &place, row)))
}

pub(super) fn bitcast<'ir>(op: BitCastOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    row_by_row(*op, edit, &|emit, [row], [ty]| Ok([emit.bitcast(row, ty)]))
}

/// Only one that adds or drops dimensions of size 1 around a single row.
pub(super) fn shape_cast<'ir>(op: ShapeCastOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let ([from, to], ty) =
        ([op.source(), op.result()].map(|it| outer_shape(it.ty())), edit.ty(op.result().ty()));
    if from.iter().chain(to).any(|&size| size != 1) || row_type(edit.ty(op.source().ty())) != row_type(ty) {
        return Ok(Rewrite::Skipped);
    }
    let emit = Emit::before(op, edit);
    let row = emit.extract(edit.value(op.source()), &vec![0; from.len()]);
    replaced(
        op,
        edit,
        if to.is_empty() { row } else { emit.insert(emit.poison(ty), &vec![0; to.len()], row) },
    )
}

/// Where a part of a vector is in what the vector has become.
enum Place<'ir> {
    /// Outside of it, so the result is poison.
    Nowhere,
    Rows(Vec<i64>),
    Lane(Vec<i64>, Value<'ir>),
}

/// There is none if a row is chosen only when the program runs.
fn place_of<'ir>(
    emit: Emit<'ir>,
    edit: &Lowering<'_, 'ir>,
    [whole, part]: [Value<'ir>; 2],
    position: MixedList<'ir>,
) -> Option<Place<'ir>> {
    let (outer, is_lane) = (outer_shape(whole.ty()), !part.ty().is::<VectorType>());
    let fits = match is_lane {
        true => whole.ty().cast::<VectorType>()?.rank() == position.len(),
        false => {
            part.ty().cast::<VectorType>()?.shape()
                == whole.ty().cast::<VectorType>()?.shape().get(position.len()..)?
        }
    };
    if !fits || !is_lane && position.len() > outer.len() {
        return None;
    }
    let known = |index: Mixed<'ir>| index.constant().or_else(|| known_number(index.value()?, edit));
    let rows = position.iter().take(outer.len()).map(known).collect::<Option<Vec<_>>>()?;
    if position.numbers().contains(&POISON)
        || rows.iter().zip(outer).any(|(index, &size)| !(0..size).contains(index))
    {
        return Some(Place::Nowhere);
    }
    Some(match position.get(outer.len()) {
        _ if !is_lane => Place::Rows(rows),
        Some(Mixed::Value(index)) => Place::Lane(rows, edit.value(index)),
        last => Place::Lane(rows, emit.integer(I64, last.and_then(Mixed::constant).unwrap_or(0))),
    })
}

pub(super) fn extract<'ir>(op: ExtractOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    let part = match place_of(emit, edit, [op.source(), op.result()], op.mixed_dynamic_position()) {
        None => return Ok(Rewrite::Skipped),
        Some(Place::Nowhere) => emit.poison(edit.ty(op.result().ty())),
        Some(Place::Rows(rows)) => emit.extract(edit.value(op.source()), &rows),
        Some(Place::Lane(rows, index)) => lane(emit, emit.extract(edit.value(op.source()), &rows), index),
    };
    replaced(op, edit, part)
}

pub(super) fn insert<'ir>(op: InsertOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    let Some(place) = place_of(emit, edit, [op.dest(), op.value_to_store()], op.mixed_dynamic_position())
    else {
        return Ok(Rewrite::Skipped);
    };
    let (whole, part) = (edit.value(op.dest()), edit.value(op.value_to_store()));
    let new = match place {
        Place::Nowhere => emit.poison(whole.ty()),
        Place::Rows(rows) => emit.insert(whole, &rows, part),
        Place::Lane(rows, index) => {
            emit.insert(whole, &rows, with_lane(emit, emit.extract(whole, &rows), index, part))
        }
    };
    replaced(op, edit, new)
}

pub(super) fn from_elements<'ir>(op: FromElementsOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let Some(ty) = one_row(op.dest()) else { return Ok(Rewrite::Skipped) };
    replaced(
        op,
        edit,
        from_lanes(Emit::before(op, edit), edit.ty(ty), edit.values(op.elements()).into_iter()),
    )
}

pub(super) fn to_elements<'ir>(op: ToElementsOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    if one_row(op.source()).is_none_or(VectorType::is_scalable) {
        return Ok(Rewrite::Skipped);
    }
    let (emit, row) = (Emit::before(op, edit), edit.value(op.source()));
    let lanes = (0..)
        .zip(op.elements())
        .map(|(index, old)| old.is_used().then(|| lane(emit, row, emit.integer(I64, index))));
    edit.replace_with_lists(op, lanes.map(Vec::from_iter));
    Ok(Rewrite::Applied)
}

pub(super) fn shuffle<'ir>(op: ShuffleOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let Some(count) = one_row(op.v1()).and_then(VectorType::element_count) else {
        return Ok(Rewrite::Skipped);
    };
    let (emit, ty, [v1, v2]) =
        (Emit::before(op, edit), edit.ty(op.vector().ty()), [op.v1(), op.v2()].map(|it| edit.value(it)));
    if v1.ty() == v2.ty() && count <= i64::from(i32::MAX / 2) {
        return replaced(op, edit, pick(emit, [v1, v2], op.mask().iter().map(|&index| index as i32), ty));
    }
    let lanes = op.mask().iter().map(|&index| match index {
        POISON => emit.poison(ty.element_or_self()),
        _ if index < count => lane(emit, v1, emit.integer(I64, index)),
        _ => lane(emit, v2, emit.integer(I64, index - count)),
    });
    replaced(op, edit, from_lanes(emit, ty, lanes))
}

pub(super) fn interleave<'ir>(op: InterleaveOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    row_by_row(*op, edit, &|emit, [lhs, rhs], [ty]| {
        if is_scalable(ty) {
            return Ok([llvm::VectorInterleave2Op::build(emit.at)
                .vec1(lhs)
                .vec2(rhs)
                .res(ty)
                .finish()
                .res()]);
        }
        let half = lanes_of(lhs.ty())?.count() as i32;
        Ok([pick(emit, [lhs, rhs], (0..half).flat_map(|lane| [lane, half + lane]), ty)])
    })
}

pub(super) fn deinterleave<'ir>(op: DeinterleaveOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    row_by_row(*op, edit, &|emit, [row], [ty, _]| {
        if is_scalable(ty) {
            let pair = StructType::literal(emit.context(), [ty, ty]);
            let both = llvm::VectorDeinterleave2Op::build(emit.at).vec(row).res(pair).finish().res();
            return Ok([0, 1].map(|place| emit.extract(both, &[place])));
        }
        let (half, blank) = (lanes_of(ty)?.count() as i32, emit.poison(row.ty()));
        Ok([0, 1].map(|first| pick(emit, [row, blank], (0..half).map(|lane| 2 * lane + first), ty)))
    })
}

/// A row that has its own index in each lane.
fn steps<'ir>(emit: Emit<'ir>, row: Type<'ir>) -> Result<Value<'ir>> {
    if is_scalable(row) {
        return Ok(llvm::StepVectorOp::build(emit.at).res(row).finish().res());
    }
    let numbers =
        lanes_of(row)?.map(|lane| IntegerAttr::new(emit.context(), row.element_or_self(), lane.into()));
    Ok(emit.constant(DenseElementsAttr::new(emit.context(), row, numbers)?, row))
}

pub(super) fn step<'ir>(op: StepOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    replaced(op, edit, steps(Emit::before(op, edit), edit.ty(op.result().ty()))?)
}

/// A mask of the type `mask`, whose lanes below `count` are set.
fn first_lanes<'ir>(emit: Emit<'ir>, mask: Type<'ir>, count: Value<'ir>) -> Result<Value<'ir>> {
    let Some(mask) = mask.cast::<ShapedType>() else { bail!("expected a vector, found `{mask}`") };
    let indices = *mask.with_element_type(emit.index)?;
    Ok(emit.compare(ICmpPredicate::Slt, steps(emit, indices)?, repeated(emit, count, indices)?))
}

pub(super) fn create_mask<'ir>(op: CreateMaskOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let Some([count]) = op.operands().exactly() else { return Ok(Rewrite::Skipped) };
    replaced(op, edit, first_lanes(Emit::before(op, edit), edit.ty(op.result().ty()), edit.value(count))?)
}

pub(super) fn constant_mask<'ir>(op: ConstantMaskOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let [count] = *op.mask_dim_sizes() else { return Ok(Rewrite::Skipped) };
    let (emit, ty) = (Emit::before(op, edit), edit.ty(op.result().ty()));
    replaced(
        op,
        edit,
        if is_scalable(ty) { emit.splat(ty, count > 0)? } else { first_lanes(emit, ty, emit.index(count))? },
    )
}
