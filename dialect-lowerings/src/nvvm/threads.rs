//! Where a thread is, and what the lanes of a warp do together.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::gpu::{self, AllReduceOperation, ShuffleMode};
use dialects::llvm::{self, StructType};
use dialects::nvvm::{self, ReduxKind, ShflKind};

use crate::device::ids::{BLOCK, CLUSTER, GRID, range, registers, to_index};
use crate::device::words::word_by_word;
use crate::llvm::emit::Emit;
use crate::llvm::rows::Lowers;

const LANES: i64 = 32;

pub(super) fn patterns(has_redux: bool) -> Patterns<'static> {
    let ids = registers! { nvvm:
        ThreadIdOp: Id, BLOCK => ThreadIdXOp | ThreadIdYOp | ThreadIdZOp;
        BlockDimOp: Size, BLOCK => BlockDimXOp | BlockDimYOp | BlockDimZOp;
        BlockIdOp: Id, GRID => BlockIdXOp | BlockIdYOp | BlockIdZOp;
        GridDimOp: Size, GRID => GridDimXOp | GridDimYOp | GridDimZOp;
        ClusterBlockIdOp: Id, CLUSTER => BlockInClusterIdXOp | BlockInClusterIdYOp | BlockInClusterIdZOp;
        ClusterDimBlocksOp: Size, CLUSTER => ClusterDimBlocksXOp | ClusterDimBlocksYOp | ClusterDimBlocksZOp;
        ClusterIdOp: Id, None => ClusterIdXOp | ClusterIdYOp | ClusterIdZOp;
        ClusterDimOp: Size, None => ClusterDimXOp | ClusterDimYOp | ClusterDimZOp;
    };
    let rules = rewrite! {
        gpu::LaneIdOp { upper_bound } => {
            let bound = upper_bound.unwrap_or(LANES);
            to_index(at, edit, nvvm::LaneIdOp { range: range(at.context(), 0, bound), res: I32 }.res)
        },
        gpu::SubgroupSizeOp { .. } => Emit::new(at, edit).index(LANES),
        gpu::BarrierOp { .. } => nvvm::Barrier0Op {},
        gpu::SubgroupReduceOp { value: value as I32, op, uniform: true, cluster_size: None }
            if has_redux && let Some(kind) = redux_kind(op)
            => nvvm::ReduxOp { val: value, kind: kind, mask_and_clamp: Emit::new(at, edit).integer(I32, -1) },
    };
    ids.merge(rules).lower::<gpu::ShuffleOp>(shuffle)
}

fn redux_kind(operation: AllReduceOperation) -> Option<ReduxKind> {
    use AllReduceOperation::*;
    Some(match operation {
        Add => ReduxKind::Add,
        MinSi => ReduxKind::Min,
        MaxSi => ReduxKind::Max,
        MinUi => ReduxKind::Umin,
        MaxUi => ReduxKind::Umax,
        And => ReduxKind::And,
        Or => ReduxKind::Or,
        Xor => ReduxKind::Xor,
        Mul | MinNumF | MaxNumF | MinimumF | MaximumF => return None,
    })
}

fn shuffle<'ir>(op: gpu::ShuffleOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (emit, value, width) = (Emit::before(op, edit), edit.value(op.value()), edit.value(op.width()));
    let idle_lanes = emit.sub(emit.integer(I32, LANES), width);
    let members = llvm::LShrOp::build(emit.at).lhs(emit.integer(I32, -1)).rhs(idle_lanes).finish().res();
    let last_lane = || emit.sub(width, emit.integer(I32, 1));
    let (kind, limit) = match op.mode() {
        ShuffleMode::Up => (ShflKind::Up, idle_lanes),
        ShuffleMode::Down => (ShflKind::Down, last_lane()),
        ShuffleMode::Xor => (ShflKind::Bfly, last_lane()),
        ShuffleMode::Idx => (ShflKind::Idx, last_lane()),
    };
    let mut valid = None;
    let mut exchange = |word: Value<'ir>| {
        let asks = op.valid().is_used() && valid.is_none();
        let ty =
            if asks { *StructType::literal(op.context(), [word.ty(), op.valid().ty()]) } else { word.ty() };
        let new = nvvm::ShflOp::build(emit.at).thread_mask(members).val(word).offset(edit.value(op.offset()));
        let new = new.mask_and_clamp(limit).kind(kind).return_value_and_is_valid(asks).res(ty).finish().res();
        if !asks {
            return new;
        }
        valid = Some(emit.extract(new, &[1]));
        emit.extract(new, &[0])
    };
    let result = if value.ty().is::<F32>() { exchange(value) } else { word_by_word(emit, value, exchange)? };
    edit.replace(op, [result, valid.unwrap_or_else(|| emit.poison(op.valid().ty()))]);
    Ok(Rewrite::Applied)
}
