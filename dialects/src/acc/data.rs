//! The directives that move data without running anything on the device.

use dialect_runtime::prelude::*;

use super::clauses::{verify_bare_or_given, verify_queues};
use super::compute::{ConstructEffects, RegionMapping};
use super::*;

/// Keeps variables on the device while its region runs.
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

/// Defines a directive that starts or ends the stay of variables, given the ops that its operands come from.
macro_rules! unstructured_data_op {
    ($(#[$doc:meta])* $name:ident $(from $sources:ty)?, { $($fields:tt)* }) => {
        $(#[$doc])*
        #[op(
            format = "oilist($condition | $queue | $device | $wait | $data) attr-dict-with-keyword",
            traits(Reads, Writes),
            verify,
            canonicalize(Self::fold_condition)
        )]
        pub struct $name {
            condition: Clause<IfClause>,
            queue: Clause<PlainAsyncClause>,
            device: Clause<WaitDevnumClause>,
            wait: Clause<PlainWaitClause>,
            data: Clause<DataOperands>,
            $($fields)*
        }

        impl<'ir> $name<'ir> {
            fn fold_condition(self, edit: Editor<'ir>) -> Result<Rewrite> {
                canonical::fold_condition(self.condition(), edit)
            }

            fn verify(self) -> Result<()> {
                self.data().verify_not_empty()?;
                $(self.data().verify_defined_by::<$sources>()?;)?
                self.device().verify_with(self.wait().wait_operands())
            }
        }
    };
}

unstructured_data_op! {
    /// Keeps variables on the device until an `acc.exit_data` names them.
    EnterDataOp from AnyOp<(AttachOp, CopyinOp, CreateOp)>, {}
}

unstructured_data_op! {
    /// Ends what an `acc.enter_data` began.
    ExitDataOp, {
        /// Whether to end the stay however often it was begun.
        finalize: Flag,
    }
}

/// Brings the host's or the device's copy of variables up to date.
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
