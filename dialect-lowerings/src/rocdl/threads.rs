//! Where a thread is, and what the lanes of a wavefront do together.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::gpu::{self, ShuffleMode};
use dialects::llvm::{self, ICmpPredicate, PointerType, StructType};
use dialects::rocdl;

use super::Chipset;
use crate::device::ids::{BLOCK, GRID, range, registers, to_index};
use crate::device::words::word_by_word;
use crate::llvm::emit::{Emit, known_number};

pub(super) fn patterns(chipset: Chipset) -> Patterns<'static> {
    let ids = registers! { rocdl:
        ThreadIdOp: Id, BLOCK => ThreadIdXOp | ThreadIdYOp | ThreadIdZOp;
        BlockDimOp: Size, BLOCK => BlockDimXOp | BlockDimYOp | BlockDimZOp;
        BlockIdOp: Id, GRID => BlockIdXOp | BlockIdYOp | BlockIdZOp;
        GridDimOp: Size, GRID => GridDimXOp | GridDimYOp | GridDimZOp;
    };
    let fewest_lanes = if chipset.generation >= 10 { 32 } else { 64 };
    ids.merge(rewrite! {
        gpu::LaneIdOp { .. } => to_index(at, edit, lane_id(Emit::new(at, edit))),
        gpu::SubgroupSizeOp { upper_bound } => {
            let known = upper_bound.and_then(|most| range(at.context(), fewest_lanes, most.saturating_add(1)));
            to_index(at, edit, rocdl::WavefrontSizeOp { range: known, res: I32 }.res)
        },
        gpu::BarrierOp { .. } => rocdl::BarrierOp {},
        gpu::SubgroupBroadcastOp { src, lane } => {
            let (value, lane) = (edit.value(src), lane.map(|lane| edit.value(lane)));
            let read = |part| match lane {
                Some(lane) => rocdl::ReadlaneOp { src0: part, src1: lane }.res,
                None => rocdl::ReadfirstlaneOp { src: part }.res,
            };
            if is_read_whole(value.ty()) { read(value) } else { word_by_word(Emit::new(at, edit), value, read)? }
        },
        op @ gpu::ShuffleOp { .. } => shuffle(op, Emit::new(at, edit), edit, chipset)?,
    })
}

/// Whether `readlane` and `readfirstlane` take a value of this type.
fn is_read_whole(ty: Type<'_>) -> bool {
    type Half = AnyOf<(I16, F16, BF16)>;
    ty.is::<AnyOf<(Half, I32, I64, F32, F64, PointerType)>>()
        || ty.is::<VectorOf<I32>>()
        || ty.is::<AllOf<(VectorOf<Half>, Length<2>)>>()
}

/// Counts the lanes below this one, among the first 32 and then among the others.
fn lane_id(emit: Emit<'_>) -> Value<'_> {
    let (context, all_lanes) = (emit.context(), emit.integer(I32, -1));
    let below = |end| {
        let range = range(context, 0, end).map(|range| ("llvm.range", Attribute::from(range)));
        [DictionaryAttr::new(
            context,
            range.into_iter().chain([("llvm.noundef", UnitAttr::new(context).into())]),
        )]
    };
    let low = rocdl::MbcntLoOp::build(emit.at)
        .in0(all_lanes)
        .in1(emit.integer(I32, 0))
        .res_attrs(below(32))
        .finish();
    rocdl::MbcntHiOp::build(emit.at).in0(all_lanes).in1(low).res_attrs(below(64)).finish().res()
}

fn shuffle<'ir>(
    op: gpu::ShuffleOp<'ir>,
    emit: Emit<'ir>,
    edit: &Lowering<'_, 'ir>,
    chipset: Chipset,
) -> Result<[Value<'ir>; 2]> {
    let (at, value) = (emit.at, edit.value(op.value()));
    let can_swap = chipset.generation == 9 && chipset.model >= 0x50;
    let is_butterfly = op.mode() == ShuffleMode::Xor && known_number(op.width(), edit) == Some(64);
    let result = match known_number(op.offset(), edit).filter(|_| is_butterfly) {
        Some(distance @ (16 | 32)) if can_swap => {
            word_by_word(emit, value, |word| swap(emit, word, distance))?
        }
        Some(distance @ 0..32) => {
            // Three masks of five bits each say what to keep, to set and to flip in a lane's number.
            let masks = emit.integer(I32, 0b1_1111 | distance << 10);
            word_by_word(emit, value, |word| {
                rocdl::DsSwizzleOp::build(at).src(word).offset(masks).finish().res()
            })?
        }
        _ => return permute(op, emit, edit),
    };
    Ok([result, emit.integer(I1, 1)])
}

/// A swap gives the words of both lanes, of which one is this lane's own.
fn swap<'ir>(emit: Emit<'ir>, word: Value<'ir>, distance: i64) -> Value<'ir> {
    let ty = StructType::literal(emit.context(), [word.ty(); 2]);
    let both = if distance == 16 {
        rocdl::Permlane16SwapOp::build(emit.at)
            .old(word)
            .src(word)
            .fi(false)
            .bound_control(false)
            .res(ty)
            .finish()
            .res()
    } else {
        rocdl::Permlane32SwapOp::build(emit.at)
            .old(word)
            .src(word)
            .fi(false)
            .bound_control(false)
            .res(ty)
            .finish()
            .res()
    };
    let [first, second] = [0, 1].map(|place| emit.extract(both, &[place]));
    emit.select(emit.compare(ICmpPredicate::Eq, first, word), second, first)
}

/// Each lane names the one to read from, by the address of its word.
fn permute<'ir>(
    op: gpu::ShuffleOp<'ir>,
    emit: Emit<'ir>,
    edit: &Lowering<'_, 'ir>,
) -> Result<[Value<'ir>; 2]> {
    let (at, own, offset, width) = (emit.at, lane_id(emit), edit.value(op.offset()), edit.value(op.width()));
    let end = emit.and(emit.add(own, width), emit.sub(emit.integer(I32, 0), width));
    let other = match op.mode() {
        ShuffleMode::Up => emit.sub(own, offset),
        ShuffleMode::Down => emit.add(own, offset),
        ShuffleMode::Xor => llvm::XOrOp::build(at).lhs(own).rhs(offset).finish().res(),
        ShuffleMode::Idx => offset,
    };
    let is_valid = emit.compare(ICmpPredicate::Slt, other, end);
    let address = llvm::ShlOp::build(at)
        .lhs(emit.select(is_valid, other, own))
        .rhs(emit.integer(I32, 2))
        .finish()
        .res();
    let read = |word| rocdl::DsBpermuteOp::build(at).index(address).src(word).finish().res();
    Ok([word_by_word(emit, edit.value(op.value()), read)?, is_valid])
}
