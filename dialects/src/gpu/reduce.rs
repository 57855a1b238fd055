//! Combining the values of many threads into one.

use dialect_runtime::prelude::*;

use super::{LaneValue, Number};

/// A way to combine two numbers.
#[enum_attr(
    dialect = "gpu",
    mnemonic = "all_reduce_op",
    rename_all = "lowercase",
    attr_class = "GPU_AllReduceOperationAttr",
    int_class = "GPU_AllReduceOperation"
)]
pub enum AllReduceOperation {
    #[symbol = "ADD"]
    Add,
    #[symbol = "MUL"]
    Mul,
    #[symbol = "MINUI"]
    MinUi,
    #[symbol = "MINSI"]
    MinSi,
    #[symbol = "MINNUMF"]
    MinNumF,
    #[symbol = "MAXUI"]
    MaxUi,
    #[symbol = "MAXSI"]
    MaxSi,
    #[symbol = "MAXNUMF"]
    MaxNumF,
    #[symbol = "AND"]
    And,
    #[symbol = "OR"]
    Or,
    #[symbol = "XOR"]
    Xor,
    #[symbol = "MINIMUMF"]
    MinimumF,
    #[symbol = "MAXIMUMF"]
    MaximumF,
}

impl AllReduceOperation {
    fn verify_operand(self, ty: Type<'_>) -> Result<()> {
        let (suits, expected) = match self {
            Self::Add | Self::Mul => return Ok(()),
            Self::MinNumF | Self::MaxNumF | Self::MinimumF | Self::MaximumF => {
                (ty.is::<FloatType>(), "floats")
            }
            _ => (ty.is::<IntegerType>(), "integers"),
        };
        ensure!(suits, "expected {expected} for `{self}`, found `{ty}`");
        Ok(())
    }
}

/// Combines a value from each thread of a block, and gives the outcome to all of them.
///
/// ```mlir
/// %sum = gpu.all_reduce add %mine uniform {} : (f32) -> f32
/// ```
#[op(
    format = "($op^)? $value (`uniform` $uniform^)? $body attr-dict : functional-type(operands, results)",
    traits(IsolatedFromAbove),
    verify_regions
)]
#[same_type(value, result)]
pub struct AllReduceOp {
    value: Operand<Number>,
    /// How two values are combined, unless the body says so.
    op: Option<AllReduceOperation>,
    /// Either all threads run the op, or none does.
    uniform: Flag,
    result: Res<Number>,
    /// It takes two values and yields one.
    body: Region,
}

impl AllReduceOp<'_> {
    fn verify_regions(self) -> Result<()> {
        let (ty, body) = (self.result().ty(), self.body());
        if let Some(operation) = self.op() {
            ensure!(body.is_empty(), "expected an empty body after `{operation}`");
            return operation.verify_operand(ty);
        }
        ensure!(!body.is_empty(), "expected an operation such as `add`, or a body");
        let arguments = body.arguments().types();
        ensure!(arguments == [ty, ty], "expected the body to take `({ty}, {ty})`, found `({arguments})`");
        let mut yields = body.ops().filter_map(Operation::cast::<YieldOp>).peekable();
        ensure!(yields.peek().is_some(), "expected a `gpu.yield` in the body");
        for found in yields.map(|exit| exit.values().types()) {
            ensure!(found == [ty], "expected the body to yield `({ty})`, found `({found})`");
        }
        Ok(())
    }
}

/// Hands values to the op whose region it ends.
///
/// ```mlir
/// %total = gpu.all_reduce %mine {
/// ^bb0(%a: f32, %b: f32):
///   %sum = arith.addf %a, %b : f32
///   gpu.yield %sum : f32
/// } : (f32) -> f32
/// ```
#[op(format = "attr-dict ($values^ : type($values))?", traits(Pure, ReturnLike))]
pub struct YieldOp {
    values: Vec<Operand>,
}

/// Combines a value from each lane of a subgroup, or of each cluster of lanes in it.
///
/// ```mlir
/// %sum = gpu.subgroup_reduce add %mine cluster(size = 4, stride = 2) : (f32) -> f32
/// ```
#[op(
    format = [
        "$op $value (`uniform` $uniform^)?",
        "(`cluster` `(` `size` = $cluster_size^ (, `stride` = $cluster_stride^)? `)`)?",
        "attr-dict : functional-type(operands, results)",
    ],
    // The text cannot hold a stride without a size, but the verifier refuses that too.
    allow(lossy),
    verify
)]
#[same_type(value, result)]
pub struct SubgroupReduceOp {
    value: Operand<LaneValue>,
    op: AllReduceOperation,
    /// Either all lanes run the op, or none does.
    uniform: Flag,
    /// How many lanes a cluster has. By default all are in one.
    cluster_size: Option<u32>,
    /// How far apart the lanes of a cluster are.
    #[default(1)]
    cluster_stride: u32,
    result: Res<LaneValue>,
}

impl SubgroupReduceOp<'_> {
    fn verify(self) -> Result<()> {
        self.op().verify_operand(self.value().ty().element_or_self())?;
        let stride = self.cluster_stride();
        let Some(size) = self.cluster_size() else {
            ensure!(stride == 1, "expected a cluster size to go with the stride {stride}");
            return Ok(());
        };
        ensure!(size.is_power_of_two(), "expected a power of two for the cluster size, found {size}");
        ensure!(stride.is_power_of_two(), "expected a power of two for the cluster stride, found {stride}");
        Ok(())
    }
}
