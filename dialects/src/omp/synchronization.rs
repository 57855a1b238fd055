//! Barriers, critical regions and cancellation.

use dialect_runtime::prelude::*;

use super::rules::{declaration, is_omp};
use super::*;

/// Waits until every thread of the team has come here.
///
/// ```mlir
/// omp.barrier
/// ```
#[op(format = "attr-dict")]
pub struct BarrierOp {}

/// Makes the thread's view of some variables, or of all, agree with memory.
///
/// ```mlir
/// omp.flush(%flag : !llvm.ptr)
/// ```
#[op(format = "(`(` $variables^ : type($variables) `)`)? attr-dict")]
pub struct FlushOp {
    #[name = "varList"]
    variables: Vec<Operand>,
}

/// Declares a lock for `omp.critical`.
///
/// ```mlir
/// omp.critical.declare @lock hint(contended)
/// ```
#[op(name = "critical.declare", format = "$sym_name oilist($hint) attr-dict", traits(Symbol))]
pub struct CriticalDeclareOp {
    sym_name: SymbolName,
    hint: Clause<HintClause>,
}

/// Runs its region on one thread at a time, under the named lock or the global one.
///
/// ```mlir
/// omp.critical.declare @lock
/// omp.critical(@lock) {
///   omp.terminator
/// }
/// ```
#[op(format = "(`(` $name^ `)`)? $region attr-dict", verify_symbols)]
pub struct CriticalOp {
    name: Option<FlatSymbolRef>,
    region: Region,
}

impl CriticalOp<'_> {
    fn verify_symbols(self) -> Result<()> {
        let Some(name) = self.name() else { return Ok(()) };
        declaration::<CriticalDeclareOp>(*self, name, "omp.critical.declare").map(drop)
    }
}

/// Asks the threads or tasks of the construct around it to stop.
///
/// ```mlir
/// omp.parallel {
///   omp.cancel cancellation_construct_type(parallel) if(%found)
///   omp.terminator
/// }
/// ```
#[op(format = "$construct oilist($condition) attr-dict", verify)]
pub struct CancelOp {
    construct: Clause<CancelDirectiveClause>,
    condition: Clause<IfClause>,
}

impl CancelOp<'_> {
    fn verify(self) -> Result<()> {
        let cancelled = self.construct().cancelled()?;
        let is_waited_for = !cancelled.cast::<Clause<NowaitClause>>().is_some_and(NowaitClause::nowait);
        ensure!(is_waited_for, "expected no `nowait` on the `{}` that it cancels", cancelled.op_name());
        let ordered = cancelled.cast::<Clause<OrderedClause>>().and_then(OrderedClause::ordered);
        ensure!(ordered.is_none(), "expected no `ordered` on the `{}` that it cancels", cancelled.op_name());
        Ok(())
    }
}

/// Stops here if the construct around it has been cancelled.
///
/// ```mlir
/// omp.parallel {
///   omp.cancellation_point cancellation_construct_type(parallel)
///   omp.terminator
/// }
/// ```
#[op(format = "$construct attr-dict", verify)]
pub struct CancellationPointOp {
    construct: Clause<CancelDirectiveClause>,
}

impl CancellationPointOp<'_> {
    fn verify(self) -> Result<()> {
        self.construct().cancelled().map(drop)
    }
}

impl<'ir> CancelDirectiveClause<'ir> {
    /// The construct that the clause refers to, which must be the nearest one.
    fn cancelled(self) -> Result<Operation<'ir>> {
        let nearest = self.ancestors().find(|&op| is_omp(op));
        // The body of a loop or of a section is one op further in.
        let outer = nearest.and_then(Operation::parent_op);
        let (found, expected) = match self.cancel_directive() {
            CancellationConstruct::Parallel => (nearest.filter(|op| op.is::<ParallelOp>()), "omp.parallel"),
            CancellationConstruct::Loop => (outer.filter(|op| op.is::<WsloopOp>()), "omp.wsloop"),
            CancellationConstruct::Sections => (outer.filter(|op| op.is::<SectionsOp>()), "omp.sections"),
            CancellationConstruct::Taskgroup => {
                let taskloop = outer.filter(|op| op.is::<TaskloopOp>());
                (nearest.filter(|op| op.is::<TaskOp>()).or(taskloop), "omp.task")
            }
        };
        found.ok_or_else(|| {
            let found = nearest.map_or("none".to_owned(), |op| format!("`{}`", op.op_name()));
            Error::new(format!(
                "expected the nearest construct around it to be an `{expected}`, found {found}"
            ))
        })
    }
}
