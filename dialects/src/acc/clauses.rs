//! The clauses that several directives take.

use dialect_runtime::prelude::*;
use foldhash::HashSet;

use super::directives::*;
use super::per_device::{self, Devices};
use super::{DeviceType, FirstprivateOp, IntOrIndex, PrivateOp, ReductionOp, Variable};

/// The condition under which a directive takes effect.
#[clause(format = "`if` `(` $if_cond `)`")]
pub struct IfClause {
    #[name = "ifCond"]
    if_cond: Option<Operand<I1>>,
}

/// Has a compute construct run on the host: under a condition, or always.
#[clause(format = "`self` `(` $self_cond `)`")]
pub struct SelfClause {
    #[name = "selfCond"]
    self_cond: Option<Operand<I1>>,
    #[name = "selfAttr"]
    always_self: Flag,
}

/// The queue that the work is put on, for each device type. Those in `async_only` use the default queue.
#[clause(format = [
    "`async` `` custom<optional_device_operands>($async_operands, type($async_operands),",
    "$async_device_types, $async_only)",
])]
pub struct AsyncClause {
    #[name = "asyncOperands"]
    async_operands: Vec<Operand<IntOrIndex>>,
    #[name = "asyncOperandsDeviceType"]
    async_device_types: Option<Vec<DeviceType>>,
    #[name = "asyncOnly"]
    async_only: Option<Vec<DeviceType>>,
}

/// The queues to wait for, in a group for each device type. Those in `wait_only` wait for every queue.
#[clause(format = [
    "`wait` `` custom<wait_groups>($wait_operands, type($wait_operands), $wait_segments,",
    "$wait_device_types, $has_wait_devnum, $wait_only)",
])]
pub struct WaitClause {
    #[name = "waitOperands"]
    wait_operands: Vec<Operand<IntOrIndex>>,
    #[name = "waitOperandsSegments"]
    wait_segments: Option<DenseArray<i32>>,
    #[name = "waitOperandsDeviceType"]
    wait_device_types: Option<Vec<DeviceType>>,
    /// For each group, whether its first operand is the number of a device.
    #[name = "hasWaitDevnum"]
    has_wait_devnum: Option<Vec<bool>>,
    #[name = "waitOnly"]
    wait_only: Option<Vec<DeviceType>>,
}

/// Checks that the lists of each clause fit together, and then [`verify_bare_or_given`].
pub(super) fn verify_queues(queue: AsyncClause<'_>, wait: WaitClause<'_>) -> Result<()> {
    per_device::verify_operands("async", queue.async_operands(), queue.async_device_types())?;
    per_device::groups("wait", wait.wait_operands(), wait.wait_segments(), wait.wait_device_types())?;
    verify_bare_or_given(queue, wait)
}

/// Checks that no device type has either clause both with and without operands.
pub(super) fn verify_bare_or_given(queue: AsyncClause<'_>, wait: WaitClause<'_>) -> Result<()> {
    let check = |clause: &str, given: Devices<'_>, bare: Devices<'_>| {
        per_device::checked_devices().try_for_each(|device| {
            verify_one_form(clause, per_device::names(given, device), per_device::names(bare, device))
        })
    };
    check("async", queue.async_device_types(), queue.async_only())?;
    check("wait", wait.wait_device_types(), wait.wait_only())
}

fn verify_one_form(clause: &str, has_operands: bool, is_bare: bool) -> Result<()> {
    ensure!(!(has_operands && is_bare), "expected `{clause}` either with or without operands, found both");
    Ok(())
}

/// The queue that the work is put on, whatever the device. `is_async` picks the default queue.
#[clause(
    format = "`async` `` custom<operand_or_flag>($async_operand, type($async_operand), $is_async)",
    verify
)]
pub struct PlainAsyncClause {
    #[name = "asyncOperand"]
    async_operand: Option<Operand<IntOrIndex>>,
    #[name = "async"]
    is_async: Flag,
}

impl PlainAsyncClause<'_> {
    fn verify(self) -> Result<()> {
        verify_one_form("async", self.async_operand().is_some(), self.is_async())
    }
}

/// The queues to wait for, whatever the device. `waits_for_all` stands for every queue.
#[clause(
    format = "`wait` `` custom<operands_or_flag>($wait_operands, type($wait_operands), $waits_for_all)",
    verify
)]
pub struct PlainWaitClause {
    #[name = "waitOperands"]
    wait_operands: Vec<Operand<IntOrIndex>>,
    #[name = "wait"]
    waits_for_all: Flag,
}

impl PlainWaitClause<'_> {
    fn verify(self) -> Result<()> {
        verify_one_form("wait", !self.wait_operands().is_empty(), self.waits_for_all())
    }
}

/// The number of the device whose queues are waited for.
#[clause(format = "`wait_devnum` `(` $wait_devnum : type($wait_devnum) `)`")]
pub struct WaitDevnumClause {
    #[name = "waitDevnum"]
    wait_devnum: Option<Operand<IntOrIndex>>,
}

impl WaitDevnumClause<'_> {
    pub(super) fn verify_with(self, queues: Values<'_>) -> Result<()> {
        let is_alone = self.wait_devnum().is_some() && queues.is_empty();
        ensure!(!is_alone, "expected queues to wait for along with `wait_devnum`, found none");
        Ok(())
    }
}

/// The variables that a directive maps, as results of data entry ops.
#[clause(format = "`dataOperands` `(` $data_operands : type($data_operands) `)`")]
pub struct DataOperands {
    #[name = "dataClauseOperands"]
    data_operands: Vec<Operand<Variable>>,
}

impl DataOperands<'_> {
    pub(super) fn verify_not_empty(self) -> Result<()> {
        ensure!(!self.data_operands().is_empty(), "expected at least one data operand, found none");
        Ok(())
    }

    /// Checks that each operand is the result of a `T`.
    pub(super) fn verify_defined_by<T: OpClass>(self) -> Result<()> {
        verify_defined_by::<T>("data", self.data_operands())
    }
}

fn verify_defined_by<T: OpClass>(clause: &str, values: Values<'_>) -> Result<()> {
    let Some(stray) = values.iter().find(|value| value.defined_by::<T>().is_none()) else { return Ok(()) };
    let expected = T::describe(stray.ty().context());
    let found = stray.defining_op().map_or("a block argument".to_owned(), |op| format!("`{}`", op.op_name()));
    bail!("expected each {clause} operand to come from {expected}, found {found}")
}

/// Checks that `values` are different results of `T`s.
fn verify_copies<T: OpClass>(clause: &str, values: Values<'_>) -> Result<()> {
    verify_defined_by::<T>(clause, values)?;
    let distinct: HashSet<_> = values.iter().collect();
    ensure!(distinct.len() == values.len(), "expected each {clause} operand once, found one twice");
    Ok(())
}

/// The variables of which each gang or thread has a copy, as results of `acc.private`.
#[clause(format = "`private` `(` $private_operands : type($private_operands) `)`")]
pub struct PrivateClause {
    #[name = "privateOperands"]
    private_operands: Vec<Operand<Variable>>,
}

/// The variables whose private copies start with the host's value, as results of `acc.firstprivate`.
#[clause(format = "`firstprivate` `(` $firstprivate_operands : type($firstprivate_operands) `)`")]
pub struct FirstprivateClause {
    #[name = "firstprivateOperands"]
    firstprivate_operands: Vec<Operand<Variable>>,
}

/// The variables whose private copies are combined at the end, as results of `acc.reduction`.
#[clause(format = "`reduction` `(` $reduction_operands : type($reduction_operands) `)`")]
pub struct ReductionClause {
    #[name = "reductionOperands"]
    reduction_operands: Vec<Operand<Variable>>,
}

/// Checks where the operands of the three clauses that make private copies come from.
pub(super) fn verify_private_copies(
    private: PrivateClause<'_>,
    firstprivate: FirstprivateClause<'_>,
    reductions: Values<'_>,
) -> Result<()> {
    verify_copies::<PrivateOp>("private", private.private_operands())?;
    verify_copies::<FirstprivateOp>("firstprivate", firstprivate.firstprivate_operands())?;
    verify_copies::<ReductionOp>("reduction", reductions)
}
