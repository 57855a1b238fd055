//! Lowers the ops of `gpu` through which threads exchange and combine values.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::gpu::{self, AllReduceOperation, BroadcastType, ShuffleMode};
use dialects::spirv::{self, BuiltIn, GroupOperation, Scope};

use super::Target;
use super::emit::{constant, is_bool, known};
use super::gpu::built_in;
use super::narrow::{signed, unsigned};

pub(super) fn patterns(target: &Target) -> Patterns<'_> {
    let (execution_scope, size) = (Scope::Subgroup, i64::from(target.subgroup_size));
    rewrite! {
        op @ gpu::ShuffleOp { mode, value, offset, width } => {
            ensure!(known(width) == Some(size), "needs the target's subgroup size, {size}, as a constant width");
            match mode {
                ShuffleMode::Xor => [
                    spirv::GroupNonUniformShuffleXorOp { execution_scope, value, mask: offset },
                    constant(at, I1, true)?,
                ],
                ShuffleMode::Idx => [
                    spirv::GroupNonUniformShuffleOp { execution_scope, value, id: offset },
                    constant(at, I1, true)?,
                ],
                ShuffleMode::Down => [
                    spirv::GroupNonUniformShuffleDownOp { execution_scope, value, delta: offset },
                    spirv::ULessThanOp {
                        operand1: spirv::IAddOp { operand1: lane(edit, *op)?, operand2: offset },
                        operand2: width,
                    },
                ],
                ShuffleMode::Up => [
                    spirv::GroupNonUniformShuffleUpOp { execution_scope, value, delta: offset },
                    spirv::SGreaterThanEqualOp {
                        operand1: spirv::ISubOp { operand1: lane(edit, *op)?, operand2: offset },
                        operand2: const 0: I32,
                    },
                ],
            }
        },
        op @ gpu::RotateOp { value, offset, width } => {
            ensure!(i64::from(width) <= size, "is wider than the target's subgroups, which have {size} lanes");
            let delta = constant(at, I32, i64::from(offset))?;
            let cluster_size = constant(at, I32, i64::from(width))?;
            let rotated = spirv::GroupNonUniformRotateKHROp { execution_scope, value, delta, cluster_size }.result;
            if i64::from(width) == size {
                [rotated, constant(at, I1, true)?]
            } else {
                [rotated, spirv::ULessThanOp { operand1: lane(edit, *op)?, operand2: cluster_size }]
            }
        },
        gpu::SubgroupBroadcastOp { broadcast_type: BroadcastType::SpecificLane, src, lane: Some(id) } =>
            spirv::GroupNonUniformBroadcastOp { execution_scope, value: src, id },

        gpu::AllReduceOp { value, op: Some(operation), uniform } => {
            let group = (Group { scope: Scope::Workgroup, is_uniform: uniform, cluster: None });
            reduce(at, edit, operation, value, group)?
        },
        gpu::SubgroupReduceOp { value, op: operation, uniform, cluster_size, cluster_stride: 1 } => {
            let cluster = cluster_size.map(|size| constant(at, I32, i64::from(size))).transpose()?;
            let group = (Group { scope: Scope::Subgroup, is_uniform: uniform, cluster });
            reduce(at, edit, operation, value, group)?
        },
    }
}

fn lane<'ir>(edit: &Lowering<'_, 'ir>, user: Operation<'ir>) -> Result<Value<'ir>> {
    built_in(edit, user, BuiltIn::SubgroupLocalInvocationId, I32.into_type(edit.context()))
}

/// The threads whose values are combined.
struct Group<'ir> {
    scope: Scope,
    /// Whether all of them reach the op together.
    is_uniform: bool,
    cluster: Option<Value<'ir>>,
}

enum Kind {
    Bool,
    Integer,
    Float,
}

fn reduce<'ir>(
    at: InsertPoint<'ir>,
    edit: &Lowering<'_, 'ir>,
    operation: AllReduceOperation,
    old: Value<'ir>,
    group: Group<'ir>,
) -> Result<Value<'ir>> {
    use AllReduceOperation::*;
    let (kind, value) = match operation {
        _ if is_bool(old) => (Kind::Bool, edit.value(old)),
        _ if old.ty().element_or_self().is::<FloatType>() => (Kind::Float, edit.value(old)),
        MinUi | MaxUi => (Kind::Integer, unsigned(edit, old)?),
        _ => (Kind::Integer, signed(edit, old)?),
    };
    let extent =
        if group.cluster.is_some() { GroupOperation::ClusteredReduce } else { GroupOperation::Reduce };
    macro_rules! by {
        ($any:ident) => {
            spirv::$any::build(at)
                .execution_scope(group.scope)
                .group_operation(extent)
                .value(value)
                .cluster_size(group.cluster)
                .result(value.ty())
                .finish()
                .result()
        };
        ($any:ident, $uniform:ident) => {
            if group.is_uniform && group.cluster.is_none() {
                let builder = spirv::$uniform::build(at).execution_scope(group.scope);
                builder.group_operation(extent).x(value).finish().result()
            } else {
                by!($any)
            }
        };
    }
    Ok(match (operation, kind) {
        (And | Mul | MinUi | MaxSi, Kind::Bool) => by!(GroupNonUniformLogicalAndOp),
        (Or | MaxUi | MinSi, Kind::Bool) => by!(GroupNonUniformLogicalOrOp),
        (Xor | Add, Kind::Bool) => by!(GroupNonUniformLogicalXorOp),
        (And, _) => by!(GroupNonUniformBitwiseAndOp),
        (Or, _) => by!(GroupNonUniformBitwiseOrOp),
        (Xor, _) => by!(GroupNonUniformBitwiseXorOp),
        (Add, Kind::Integer) => by!(GroupNonUniformIAddOp, GroupIAddOp),
        (Mul, Kind::Integer) => by!(GroupNonUniformIMulOp, GroupIMulKHROp),
        (Add, Kind::Float) => by!(GroupNonUniformFAddOp, GroupFAddOp),
        (Mul, Kind::Float) => by!(GroupNonUniformFMulOp, GroupFMulKHROp),
        (MinSi, _) => by!(GroupNonUniformSMinOp, GroupSMinOp),
        (MaxSi, _) => by!(GroupNonUniformSMaxOp, GroupSMaxOp),
        (MinUi, _) => by!(GroupNonUniformUMinOp, GroupUMinOp),
        (MaxUi, _) => by!(GroupNonUniformUMaxOp, GroupUMaxOp),
        (MinNumF | MinimumF, _) => by!(GroupNonUniformFMinOp, GroupFMinOp),
        (MaxNumF | MaximumF, _) => by!(GroupNonUniformFMaxOp, GroupFMaxOp),
    })
}
