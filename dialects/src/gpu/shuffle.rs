//! Passing values between the lanes of a subgroup.

use dialect_runtime::prelude::*;

/// A signless integer or a float.
pub type Number = AnyOf<(SignlessInteger, FloatType<'static>)>;

/// A vector of numbers that has one dimension, of fixed length.
#[constraint(expected = "a vector of integers or floats with one fixed dimension")]
pub fn NumberVector(vector: VectorType<'_>) -> bool {
    vector.rank() == 1 && !vector.is_scalable() && vector.element_type().is::<Number>()
}

/// What one lane can pass to another.
pub type LaneValue = AnyOf<(Number, NumberVector)>;

/// How a [`ShuffleOp`] finds the lane to read from.
#[enum_attr(
    dialect = "gpu",
    mnemonic = "shuffle_mode",
    attr_class = "GPU_ShuffleModeAttr",
    int_class = "GPU_ShuffleMode"
)]
pub enum ShuffleMode {
    /// This lane's number, with the bits of the offset flipped.
    #[symbol = "XOR"]
    Xor = 0,
    /// This lane's number less the offset.
    #[symbol = "UP"]
    Up = 2,
    /// This lane's number plus the offset.
    #[symbol = "DOWN"]
    Down = 1,
    /// The offset itself.
    #[symbol = "IDX"]
    Idx = 3,
}

/// Gives each lane the value of another.
///
/// ```mlir
/// %theirs, %valid = gpu.shuffle xor %mine, %offset, %width : f32
/// ```
#[op(format = "$mode $value , $offset , $width attr-dict : type($value)", traits(Pure))]
#[same_type(value, result)]
pub struct ShuffleOp {
    /// What this lane offers.
    value: Operand<LaneValue>,
    /// With the mode, it picks the other lane.
    offset: Operand<I32>,
    /// How many lanes take part, counted from the first.
    width: Operand<I32>,
    /// How the offset is applied.
    mode: ShuffleMode,
    /// What the other lane offered.
    #[name = "shuffleResult"]
    result: Res<LaneValue>,
    /// Whether the other lane took part.
    valid: Res<I1>,
}

/// Moves values round a ring of lanes by a constant distance.
///
/// ```mlir
/// %next, %valid = gpu.rotate %mine, 1, 16 : f32
/// ```
#[op(format = "$value , $offset , $width attr-dict : type($value)", traits(Pure), verify)]
#[same_type(value, result)]
pub struct RotateOp {
    /// What this lane offers.
    value: Operand<LaneValue>,
    /// How far ahead the other lane is.
    offset: AllOf<(i32, AtLeast<0>)>,
    /// How many lanes the ring has.
    width: u32,
    /// What the other lane offered.
    #[name = "rotateResult"]
    result: Res<LaneValue>,
    /// Whether this lane is in the ring.
    valid: Res<I1>,
}

impl RotateOp<'_> {
    fn verify(self) -> Result<()> {
        let (offset, width) = (self.offset().unsigned_abs(), self.width());
        ensure!(width.is_power_of_two(), "expected a power of two for the width, found {width}");
        ensure!(offset < width, "expected an offset below the width, {width}, found {offset}");
        Ok(())
    }
}

/// Which lane a [`SubgroupBroadcastOp`] reads from.
#[enum_attr(
    dialect = "gpu",
    mnemonic = "broadcast",
    attr_class = "GPU_BroadcastTypeAttr",
    int_class = "GPU_BroadcastType"
)]
pub enum BroadcastType {
    /// The lowest of those that run the op.
    FirstActiveLane,
    /// The one that an operand names.
    SpecificLane,
}

/// Gives every lane the value of one.
///
/// ```mlir
/// %shared = gpu.subgroup_broadcast %mine, specific_lane %lane : f32
/// ```
#[op(
    format = "$src , $broadcast_type ($lane^)? attr-dict : type($result)",
    traits(Pure, Elementwise),
    verify
)]
#[same_type(src, result)]
pub struct SubgroupBroadcastOp {
    /// What this lane offers.
    src: Operand,
    /// The lane to read from, for [`BroadcastType::SpecificLane`].
    lane: Option<Operand<I32>>,
    /// How the lane is chosen.
    broadcast_type: BroadcastType,
    /// What the chosen lane offered.
    result: Res,
}

impl SubgroupBroadcastOp<'_> {
    fn verify(self) -> Result<()> {
        match (self.broadcast_type(), self.lane()) {
            (BroadcastType::FirstActiveLane, Some(_)) => bail!("expected no lane after `first_active_lane`"),
            (BroadcastType::SpecificLane, None) => bail!("expected a lane after `specific_lane`"),
            _ => Ok(()),
        }
    }
}
