//! The directives that move data without running anything on the device.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::clauses::{verify_bare_or_given, verify_queues};
use super::compute::{ConstructEffects, RegionMapping};
use super::*;

/// Keeps variables on the device while its region runs.
///
/// ```mlir
/// %copy = acc.copyin varPtr(%a : memref<8xf32>) -> memref<8xf32>
/// acc.data dataOperands(%copy : memref<8xf32>) {
///   acc.terminator
/// }
/// ```
#[op(
    format = "oilist($condition | $queue | $data | $wait) $body attr-dict-with-keyword",
    traits(ConstructEffects),
    interfaces(RegionBranch),
    verify
)]
pub struct DataOp {
    condition: Clause<IfClause>,
    queue: Clause<AsyncClause>,
    wait: Clause<WaitClause>,
    data: Clause<DataOperands>,
    #[name = "defaultAttr"]
    default: Option<DefaultValue>,
    body: Region,
}

impl DataOp<'_> {
    fn verify(self) -> Result<()> {
        let has_clause = !self.all_operands().is_empty() || self.default().is_some();
        ensure!(has_clause, "expected an operand or a `defaultAttr`, found neither");
        self.data().verify_defined_by::<RegionMapping>()?;
        verify_bare_or_given(self.queue(), self.wait())
    }
}

family! {
    /// ```mlir
    /// %on_device = acc.create varPtr(%a : memref<8xf32>) -> memref<8xf32>
    /// acc.{name} dataOperands(%on_device : memref<8xf32>)
    /// ```
    #[op(
        format = "oilist($condition | $queue | $device | $wait | $data) attr-dict-with-keyword",
        traits(Reads, Writes),
        verify,
        canonicalize(Self::fold_condition)
    )]
    pub struct Unstructured<FIELDS = {}> {
        condition: Clause<IfClause>,
        queue: Clause<PlainAsyncClause>,
        device: Clause<WaitDevnumClause>,
        wait: Clause<PlainWaitClause>,
        data: Clause<DataOperands>,
        FIELDS
    }

    impl<'ir> Unstructured<'ir> {
        fn fold_condition(self, edit: Editor<'ir>) -> Result<Rewrite> {
            canonical::fold_condition(self.condition(), edit)
        }

        fn verify(self) -> Result<()> {
            self.data().verify_not_empty()?;
            if self.is::<EnterDataOp>() {
                self.data().verify_defined_by::<AnyOp<(AttachOp, CopyinOp, CreateOp)>>()?;
            }
            self.device().verify_with(self.wait().wait_operands())
        }
    }

    /// Keeps variables on the device until an `acc.exit_data` names them.
    EnterDataOp;
    /// Ends what an `acc.enter_data` began.
    ExitDataOp<{
        /// Whether to end the stay however often it was begun.
        finalize: Flag,
    }>;
}

/// Brings the host's or the device's copy of variables up to date.
///
/// ```mlir
/// %copy = acc.update_device varPtr(%a : memref<8xf32>) -> memref<8xf32>
/// acc.update dataOperands(%copy : memref<8xf32>)
/// ```
#[op(
    format = "oilist($condition | $queue | $wait | $data) attr-dict-with-keyword",
    traits(Reads, Writes),
    verify,
    canonicalize(Self::fold_condition)
)]
pub struct UpdateOp {
    condition: Clause<IfClause>,
    queue: Clause<AsyncClause>,
    wait: Clause<WaitClause>,
    data: Clause<DataOperands>,
    /// Whether to skip variables that are not on the device.
    #[name = "ifPresent"]
    if_present: Flag,
}

impl<'ir> UpdateOp<'ir> {
    fn fold_condition(self, edit: Editor<'ir>) -> Result<Rewrite> {
        canonical::fold_condition(self.condition(), edit)
    }

    fn verify(self) -> Result<()> {
        self.data().verify_not_empty()?;
        verify_queues(self.queue(), self.wait())?;
        self.data().verify_defined_by::<AnyOp<(UpdateDeviceOp, GetdeviceptrOp)>>()
    }
}

/// Runs its region on the host, with the addresses that variables have on the device.
///
/// ```mlir
/// %address = acc.use_device varPtr(%a : memref<8xf32>) -> memref<8xf32>
/// acc.host_data dataOperands(%address : memref<8xf32>) {
///   acc.terminator
/// }
/// ```
#[op(
    format = "oilist($condition | $data) $body attr-dict-with-keyword",
    traits(Reads, Writes),
    interfaces(RegionBranch),
    verify,
    canonicalize(canonical::fold_host_data)
)]
pub struct HostDataOp {
    condition: Clause<IfClause>,
    data: Clause<DataOperands>,
    /// Whether a variable that is not on the device keeps its host address.
    #[name = "ifPresent"]
    if_present: Flag,
    body: Region,
}

impl HostDataOp<'_> {
    fn verify(self) -> Result<()> {
        self.data().verify_not_empty()?;
        self.data().verify_defined_by::<UseDeviceOp>()
    }
}
