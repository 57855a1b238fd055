//! Tasks, and the ops that group them and wait for them.

use dialect_runtime::prelude::*;

use super::wrappers::{Wrapper, verify_simd_inside};
use super::*;

/// Makes its region a task, which some thread runs now or later.
///
/// ```mlir
/// omp.task depend(taskdependin -> %a : !llvm.ptr) {
///   omp.terminator
/// }
/// ```
#[op(
    format = [
        "oilist($allocate | $depend | $finality | $condition | $mergeable | $priority | $untied | $detach)",
        "$in_reduction $private $region attr-dict",
    ],
    traits(ClauseArguments, AutomaticAllocationScope),
    verify
)]
pub struct TaskOp {
    allocate: Clause<AllocateClause>,
    depend: Clause<DependClause>,
    finality: Clause<FinalClause>,
    condition: Clause<IfClause>,
    in_reduction: Clause<InReductionClause>,
    mergeable: Clause<MergeableClause>,
    priority: Clause<PriorityClause>,
    private: Clause<PrivateClause>,
    untied: Clause<UntiedClause>,
    detach: Clause<DetachClause>,
    region: Region,
}

impl TaskOp<'_> {
    fn verify(self) -> Result<()> {
        self.depend().check()?;
        self.in_reduction().check()
    }
}

/// Deals out the iterations of a loop to new tasks.
///
/// ```mlir
/// omp.taskloop grainsize(%size : i32) {
///   omp.loop_nest (%i) : i32 = (%first) to (%end) step (%one) {
///     omp.yield
///   }
/// }
/// ```
#[op(
    format = [
        "oilist($allocate | $finality | $grainsize | $condition | $mergeable | $nogroup | $num_tasks",
        "| $priority | $untied) $in_reduction $private $reduction $region attr-dict",
    ],
    traits(Wrapper, ClauseArguments, AutomaticAllocationScope, RecursiveEffects),
    verify,
    verify_regions
)]
pub struct TaskloopOp {
    allocate: Clause<AllocateClause>,
    finality: Clause<FinalClause>,
    grainsize: Clause<GrainsizeClause>,
    condition: Clause<IfClause>,
    in_reduction: Clause<InReductionClause>,
    mergeable: Clause<MergeableClause>,
    nogroup: Clause<NogroupClause>,
    num_tasks: Clause<NumTasksClause>,
    priority: Clause<PriorityClause>,
    private: Clause<PrivateClause>,
    reduction: Clause<ReductionClause>,
    untied: Clause<UntiedClause>,
    region: Region,
}

impl TaskloopOp<'_> {
    fn verify(self) -> Result<()> {
        self.allocate().check()?;
        self.reduction().check()?;
        self.in_reduction().check()?;
        let (own, joined) = (self.reduction().reduction_vars(), self.in_reduction().in_reduction_vars());
        ensure!(own.is_empty() || !self.nogroup().nogroup(), "expected `reduction` or `nogroup`, found both");
        let is_shared = own.iter().any(|variable| joined.contains(variable));
        ensure!(!is_shared, "expected a variable in `reduction` or in `in_reduction`, found it in both");
        let has_both = self.grainsize().grainsize().is_some() && self.num_tasks().num_tasks().is_some();
        ensure!(!has_both, "expected `grainsize` or `num_tasks`, found both");
        Ok(())
    }

    fn verify_regions(self) -> Result<()> {
        verify_simd_inside(*self, false)
    }
}

/// Runs its region, then waits for the tasks that it made and for their descendants.
///
/// ```mlir
/// omp.taskgroup {
///   omp.terminator
/// }
/// ```
#[op(
    format = "oilist($allocate) $task_reduction $region attr-dict",
    traits(ClauseArguments, AutomaticAllocationScope)
)]
pub struct TaskgroupOp {
    allocate: Clause<AllocateClause>,
    task_reduction: Clause<TaskReductionClause>,
    region: Region,
}

/// Waits for the children of the current task.
///
/// ```mlir
/// omp.taskwait
/// ```
#[op(format = "oilist($depend | $nowait) attr-dict")]
pub struct TaskwaitOp {
    depend: Clause<DependClause>,
    nowait: Clause<NowaitClause>,
}

/// Lets the thread switch to another task.
///
/// ```mlir
/// omp.taskyield
/// ```
#[op(format = "attr-dict")]
pub struct TaskyieldOp {}
