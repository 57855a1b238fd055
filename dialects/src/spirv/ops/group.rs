//! Ops that the invocations of a group run together. In the non-uniform ones, some may be inactive.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::constant::{constant_integer, is_constant};
use crate::spirv::ModuleOp;
use crate::spirv::*;

family! {
    /// ```mlir
    /// %r = spirv.{name} <Workgroup> <Reduce> %x : {EXAMPLE}
    /// ```
    #[op(
        format = "$execution_scope $group_operation operands attr-dict : type($x)",
        traits(Pure),
        interfaces(Instruction)
    )]
    #[same_type]
    pub struct Reduction<T = Integer, EXAMPLE = "i32"> {
        execution_scope: GroupScope,
        group_operation: GroupOperation,
        x: Operand<Lanes<T>>,
        result: Res<Lanes<T>>,
    }

    /// The sum of a group's floats.
    GroupFAddOp<Float, "f32"> = "GroupFAdd";
    /// The product of a group's floats.
    GroupFMulKHROp<Float, "f32"> = "KHR.GroupFMul";
    /// The greatest of a group's floats.
    GroupFMaxOp<Float, "f32"> = "GroupFMax";
    /// The least of a group's floats.
    GroupFMinOp<Float, "f32"> = "GroupFMin";
    /// The sum of a group's integers.
    GroupIAddOp = "GroupIAdd";
    /// The product of a group's integers.
    GroupIMulKHROp = "KHR.GroupIMul";
    /// The greatest of a group's signed integers.
    GroupSMaxOp = "GroupSMax";
    /// The least of a group's signed integers.
    GroupSMinOp = "GroupSMin";
    /// The greatest of a group's unsigned integers.
    GroupUMaxOp = "GroupUMax";
    /// The least of a group's unsigned integers.
    GroupUMinOp = "GroupUMin";
}

family! {
    /// ```mlir
    /// %r = spirv.{name} <Subgroup> <Reduce> %x : {EXAMPLE} -> {EXAMPLE}
    /// ```
    #[op(
        format = [
            "$execution_scope $group_operation $value (`cluster_size` `(` $cluster_size^ `)`)?",
            "attr-dict : type($value) (, type($cluster_size)^)? -> type(results)",
        ],
        interfaces(Instruction),
        verify = verify_clusters
    )]
    pub struct NonUniformReduction<T = Integer, EXAMPLE = "i32"> {
        execution_scope: GroupScope,
        group_operation: GroupOperation,
        value: Operand<Lanes<T>>,
        cluster_size: Option<Operand<Integer>>,
        result: Res<Lanes<T>>,
    }

    /// The sum of the active invocations' floats.
    GroupNonUniformFAddOp<Float, "f32"> = "GroupNonUniformFAdd";
    /// The product of the active invocations' floats.
    GroupNonUniformFMulOp<Float, "f32"> = "GroupNonUniformFMul";
    /// The greatest of the active invocations' floats.
    GroupNonUniformFMaxOp<Float, "f32"> = "GroupNonUniformFMax";
    /// The least of the active invocations' floats.
    GroupNonUniformFMinOp<Float, "f32"> = "GroupNonUniformFMin";
    /// The sum of the active invocations' integers.
    GroupNonUniformIAddOp = "GroupNonUniformIAdd";
    /// The product of the active invocations' integers.
    GroupNonUniformIMulOp = "GroupNonUniformIMul";
    /// The greatest of the active invocations' signed integers.
    GroupNonUniformSMaxOp = "GroupNonUniformSMax", traits(SignedOp);
    /// The least of the active invocations' signed integers.
    GroupNonUniformSMinOp = "GroupNonUniformSMin", traits(SignedOp);
    /// The greatest of the active invocations' unsigned integers.
    GroupNonUniformUMaxOp = "GroupNonUniformUMax", traits(UnsignedOp);
    /// The least of the active invocations' unsigned integers.
    GroupNonUniformUMinOp = "GroupNonUniformUMin", traits(UnsignedOp);
    /// The bits that every active invocation has.
    GroupNonUniformBitwiseAndOp = "GroupNonUniformBitwiseAnd";
    /// The bits that some active invocation has.
    GroupNonUniformBitwiseOrOp = "GroupNonUniformBitwiseOr";
    /// The bits that an odd number of active invocations have.
    GroupNonUniformBitwiseXorOp = "GroupNonUniformBitwiseXor";
    /// Whether every active invocation's boolean is true.
    GroupNonUniformLogicalAndOp<I1, "i1"> = "GroupNonUniformLogicalAnd";
    /// Whether some active invocation's boolean is true.
    GroupNonUniformLogicalOrOp<I1, "i1"> = "GroupNonUniformLogicalOr";
    /// Whether an odd number of the active invocations' booleans are true.
    GroupNonUniformLogicalXorOp<I1, "i1"> = "GroupNonUniformLogicalXor";
}

fn verify_clusters(op: Operation<'_>) -> Result<()> {
    let operation = op.attribute("group_operation").and_then(Attribute::cast::<GroupOperation>);
    let size = op.all_operands().get(1);
    let is_clustered = operation == Some(GroupOperation::ClusteredReduce);
    ensure!(size.is_some() || !is_clustered, "expected a `cluster_size` for `ClusteredReduce`");
    size.map_or(Ok(()), verify_cluster_size)
}

fn verify_cluster_size(size: Value<'_>) -> Result<()> {
    let Some(size) = constant_integer(size) else { bail!("expected a `spirv.Constant` as the cluster size") };
    ensure!(size.count_ones() == 1, "expected a power of two as the cluster size, found {size}");
    Ok(())
}

/// The value that one invocation has, which is named by up to three coordinates.
///
/// ```mlir
/// %shared = spirv.GroupBroadcast <Workgroup> %mine, %id : f32, i32
/// ```
#[op(
    name = "GroupBroadcast",
    format = "$execution_scope operands attr-dict : type($value) , type($localid)",
    traits(Pure),
    interfaces(Instruction)
)]
#[same_type(value, result)]
pub struct GroupBroadcastOp {
    execution_scope: GroupScope,
    value: Operand<SpirvType>,
    localid: Operand<AnyOf<(Integer, VectorN<Integer, 2>, VectorN<Integer, 3>)>>,
    result: Res<SpirvType>,
}

/// The value that one active invocation has. Before version 1.5, `id` must be a constant.
///
/// ```mlir
/// %lane = spirv.Constant 0 : i32
/// %shared = spirv.GroupNonUniformBroadcast <Subgroup> %mine, %lane : f32, i32
/// ```
#[op(
    name = "GroupNonUniformBroadcast",
    format = "$execution_scope operands attr-dict : type($value) , type($id)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
#[same_type(value, result)]
pub struct GroupNonUniformBroadcastOp {
    execution_scope: GroupScope,
    value: Operand<SpirvType>,
    id: Operand<Integer>,
    result: Res<SpirvType>,
}

impl GroupNonUniformBroadcastOp<'_> {
    fn verify(self) -> Result<()> {
        let target = self.enclosing::<ModuleOp>().and_then(|module| TargetEnvAttr::around(*module));
        let allows_any = target.is_some_and(|target| target.triple().version() >= Version::V1_5);
        ensure!(
            allows_any || is_constant(self.id()),
            "expected a constant `id`, or a target of at least v1.5"
        );
        Ok(())
    }
}

family! {
    /// ```mlir
    /// %theirs = spirv.{name} <Subgroup> %mine, %{SOURCE} : f32, i32
    /// ```
    #[op(
        format = "$execution_scope operands attr-dict : type(operands)",
        traits(Pure),
        interfaces(Instruction)
    )]
    #[same_type(value, result)]
    pub struct Shuffle<SOURCE> {
        execution_scope: GroupScope,
        value: Operand<AnyOf<(Scalar, Vector)>>,
        SOURCE: Operand<Unsigned>,
        result: Res<AnyOf<(Scalar, Vector)>>,
    }

    /// The value of the invocation `id`.
    GroupNonUniformShuffleOp<id> = "GroupNonUniformShuffle";
    /// The value of the invocation `delta` above this one.
    GroupNonUniformShuffleDownOp<delta> = "GroupNonUniformShuffleDown";
    /// The value of the invocation `delta` below this one.
    GroupNonUniformShuffleUpOp<delta> = "GroupNonUniformShuffleUp";
    /// The value of the invocation whose number differs from this one's in the bits of `mask`.
    GroupNonUniformShuffleXorOp<mask> = "GroupNonUniformShuffleXor";
}

type Shareable = Lanes<AnyOf<(Float, Integer, I1)>>;

/// The value of the invocation `delta` above this one, wrapping around within a cluster.
///
/// ```mlir
/// %theirs = spirv.GroupNonUniformRotateKHR <Subgroup> %mine, %distance : f32, i32 -> f32
/// ```
#[op(
    name = "GroupNonUniformRotateKHR",
    format = [
        "$execution_scope $value , $delta (, `cluster_size` `(` $cluster_size^ `)`)? attr-dict :",
        "type($value) , type($delta) (, type($cluster_size)^)? -> type(results)",
    ],
    traits(Pure),
    interfaces(Instruction),
    verify
)]
#[same_type(value, result)]
pub struct GroupNonUniformRotateKHROp {
    execution_scope: GroupScope,
    value: Operand<Shareable>,
    delta: Operand<Unsigned>,
    cluster_size: Option<Operand<Unsigned>>,
    result: Res<Shareable>,
}

impl GroupNonUniformRotateKHROp<'_> {
    fn verify(self) -> Result<()> {
        self.cluster_size().map_or(Ok(()), verify_cluster_size)
    }
}

/// The value of the neighbour in a square of four: across for 0, above or below for 1, diagonal for 2.
///
/// ```mlir
/// %across = spirv.Constant 0 : i32
/// %theirs = spirv.GroupNonUniformQuadSwap <Subgroup> %mine %across : f32, i32
/// ```
#[op(
    name = "GroupNonUniformQuadSwap",
    format = "$execution_scope $value $direction attr-dict : type($value) , type($direction)",
    interfaces(Instruction)
)]
#[same_type(value, result)]
pub struct GroupNonUniformQuadSwapOp {
    execution_scope: SubgroupScope,
    value: Operand<Shareable>,
    direction: Operand<Unsigned>,
    result: Res<Shareable>,
}

/// True for the active invocation with the lowest number, and false for the others.
///
/// ```mlir
/// %is_leader = spirv.GroupNonUniformElect <Subgroup> : i1
/// ```
#[op(
    name = "GroupNonUniformElect",
    format = "$execution_scope attr-dict : type($result)",
    interfaces(Instruction)
)]
pub struct GroupNonUniformElectOp {
    execution_scope: GroupScope,
    result: Res<I1>,
}

family! {
    /// ```mlir
    /// %r = spirv.{name} <Subgroup> %mine : i1
    /// ```
    #[op(format = "$execution_scope $predicate attr-dict : type($result)", interfaces(Instruction))]
    pub struct Vote {
        execution_scope: SubgroupScope,
        predicate: Operand<I1>,
        result: Res<I1>,
    }

    /// Whether a predicate holds in every active invocation.
    GroupNonUniformAllOp = "GroupNonUniformAll";
    /// Whether a predicate holds in some active invocation.
    GroupNonUniformAnyOp = "GroupNonUniformAny";
}

/// Whether every active invocation has the same value.
///
/// ```mlir
/// %alike = spirv.GroupNonUniformAllEqual <Subgroup> %mine : f32, i1
/// ```
#[op(
    name = "GroupNonUniformAllEqual",
    format = "$execution_scope $value attr-dict : type($value) , type($result)",
    interfaces(Instruction)
)]
pub struct GroupNonUniformAllEqualOp {
    execution_scope: SubgroupScope,
    value: Operand<Shareable>,
    result: Res<I1>,
}

/// A mask with the bit of each invocation of the subgroup in which a predicate holds.
///
/// ```mlir
/// %ballot = spirv.KHR.SubgroupBallot %mine : vector<4xi32>
/// ```
#[op(name = "KHR.SubgroupBallot", format = "$predicate attr-dict : type($result)", interfaces(Instruction))]
pub struct KHRSubgroupBallotOp {
    predicate: Operand<I1>,
    result: Res<VectorN<Integer32, 4>>,
}

/// A mask with the bit of each active invocation in which a predicate holds.
///
/// ```mlir
/// %ballot = spirv.GroupNonUniformBallot <Subgroup> %mine : vector<4xi32>
/// ```
#[op(
    name = "GroupNonUniformBallot",
    format = "$execution_scope $predicate attr-dict : type($result)",
    interfaces(Instruction)
)]
pub struct GroupNonUniformBallotOp {
    execution_scope: GroupScope,
    predicate: Operand<I1>,
    result: Res<VectorN<Unsigned, 4>>,
}

family! {
    /// ```mlir
    /// %lane = spirv.{name} <Subgroup> %ballot : vector<4xi32>, i32
    /// ```
    #[op(
        format = "$execution_scope $value attr-dict : type($value) , type($result)",
        interfaces(Instruction)
    )]
    pub struct BallotSearch {
        execution_scope: GroupScope,
        value: Operand<VectorN<Unsigned, 4>>,
        result: Res<Unsigned>,
    }

    /// The place of the lowest set bit in a ballot's mask.
    GroupNonUniformBallotFindLSBOp = "GroupNonUniformBallotFindLSB";
    /// The place of the highest set bit in a ballot's mask.
    GroupNonUniformBallotFindMSBOp = "GroupNonUniformBallotFindMSB";
}

/// Counts the set bits in a ballot's mask.
///
/// ```mlir
/// %count = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %ballot : vector<4xi32> -> i32
/// ```
#[op(
    name = "GroupNonUniformBallotBitCount",
    format = "$execution_scope $group_operation $value attr-dict : type($value) -> type($result)",
    interfaces(Instruction)
)]
pub struct GroupNonUniformBallotBitCountOp {
    execution_scope: SubgroupScope,
    group_operation: GroupOperation,
    value: Operand<VectorN<AnyOf<(I32, Ui32)>, 4>>,
    result: Res<Unsigned>,
}
