//! The directives that control the runtime library.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::*;

/// The number of the device that a directive is meant for.
#[clause(format = "`device_num` `(` $device_num : type($device_num) `)`")]
pub struct DeviceNumClause {
    #[name = "deviceNum"]
    device_num: Option<Operand<IntOrIndex>>,
}

fn verify_on_host(op: Operation<'_>) -> Result<()> {
    match op.enclosing::<AnyOp<(ParallelOp, KernelsOp, SerialOp, LoopOp)>>() {
        Some(outer) => bail!("expected to run on the host, found it inside `{}`", outer.op_name()),
        None => Ok(()),
    }
}

family! {
    /// ```mlir
    /// acc.{name} device_num(%device : i32) if(%wanted)
    /// ```
    #[op(format = "oilist($device | $condition) attr-dict-with-keyword", verify = verify_on_host)]
    pub struct Lifetime {
        device_types: Option<Vec<DeviceType>>,
        device: Clause<DeviceNumClause>,
        condition: Clause<IfClause>,
    }

    /// Connects to devices.
    InitOp;
    /// Disconnects from devices, and frees what the runtime holds for them.
    ShutdownOp;
}

/// Picks the device or the queue that later directives use by default.
///
/// ```mlir
/// acc.set default_async(%queue : i32)
/// ```
#[op(
    format = [
        "oilist(`default_async` `(` $default_async : type($default_async) `)` | $device | $condition)",
        "attr-dict-with-keyword",
    ],
    traits(Writes),
    verify = verify_on_host,
    verify
)]
pub struct SetOp {
    device_type: Option<DeviceType>,
    #[name = "defaultAsync"]
    default_async: Option<Operand<IntOrIndex>>,
    device: Clause<DeviceNumClause>,
    condition: Clause<IfClause>,
}

impl SetOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            self.device_type().is_some() || self.default_async().or(self.device().device_num()).is_some(),
            "expected a `default_async`, a `device_num` or a `device_type` to set, found none"
        );
        Ok(())
    }
}

/// Waits for the work on some queues, or on all if it names none.
///
/// ```mlir
/// acc.wait(%queue : i32) if(%wanted)
/// ```
#[op(
    format = [
        "(`(` $wait_operands^ : type($wait_operands) `)`)?",
        "oilist($queue | $device | $condition) attr-dict-with-keyword",
    ],
    verify
)]
pub struct WaitOp {
    #[name = "waitOperands"]
    wait_operands: Vec<Operand<IntOrIndex>>,
    queue: Clause<PlainAsyncClause>,
    device: Clause<WaitDevnumClause>,
    condition: Clause<IfClause>,
}

impl WaitOp<'_> {
    fn verify(self) -> Result<()> {
        self.device().verify_with(self.wait_operands())
    }
}
