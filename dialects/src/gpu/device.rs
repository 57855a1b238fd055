//! Barriers, printing and the choice of a device.

use dialect_runtime::prelude::*;

/// Holds each thread of a block until all have arrived, and makes their writes visible to each other.
///
/// ```mlir
/// gpu.barrier
/// ```
#[op(format = "attr-dict")]
pub struct BarrierOp {}

/// Prints from a kernel, as C's `printf` does.
///
/// ```mlir
/// gpu.printf "thread %d\n", %id : index
/// ```
#[op(format = "$format attr-dict (, $args^ : type($args))?", traits(Writes))]
pub struct PrintfOp {
    format: String,
    args: Vec<Operand<AnyOf<(IntegerType, Index, FloatType)>>>,
}

/// Chooses the device that later ops of this host thread use.
///
/// ```mlir
/// gpu.set_default_device %device
/// ```
#[op(format = "attr-dict $dev_index", traits(Writes), rename_all = "camelCase")]
pub struct SetDefaultDeviceOp {
    dev_index: Operand<I32>,
}
