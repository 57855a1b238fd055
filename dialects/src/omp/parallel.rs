//! Teams of threads, and the constructs that share a block of work among them.

use dialect_runtime::prelude::*;

use super::rules::{is_construct, is_omp};
use super::wrappers::{is_composite, verify_composite};
use super::*;

/// Runs its region on each thread of a new team.
///
/// ```mlir
/// omp.parallel num_threads(%count : i32) {
///   omp.terminator
/// }
/// ```
#[op(
    format = "oilist($allocate | $condition | $num_threads | $proc_bind) $private $reduction $region attr-dict",
    traits(ClauseArguments, AutomaticAllocationScope, RecursiveEffects),
    verify,
    verify_regions
)]
pub struct ParallelOp {
    allocate: Clause<AllocateClause>,
    condition: Clause<IfClause>,
    num_threads: Clause<NumThreadsClause>,
    private: Clause<PrivateClause>,
    proc_bind: Clause<ProcBindClause>,
    reduction: Clause<ReductionClause>,
    region: Region,
}

impl ParallelOp<'_> {
    fn verify(self) -> Result<()> {
        self.allocate().check()?;
        self.private().check()?;
        self.reduction().check()
    }

    fn verify_regions(self) -> Result<()> {
        let distribute = self.region().ops().find(|op| op.is::<DistributeOp>());
        verify_composite(*self, distribute.is_some())?;
        let other = self.region().ops().find(|&op| Some(op) != distribute && is_construct(op));
        match other.filter(|_| is_composite(*self)) {
            Some(other) => {
                bail!("expected no construct beside the `omp.distribute`, found `{}`", other.op_name())
            }
            None => Ok(()),
        }
    }
}

/// Runs its region on the first thread of each team of a new league.
///
/// ```mlir
/// omp.teams num_teams(to %count : i32) {
///   omp.terminator
/// }
/// ```
#[op(
    format = "oilist($allocate | $condition | $num_teams | $thread_limit) $private $reduction $region attr-dict",
    traits(ClauseArguments, RecursiveEffects),
    verify
)]
pub struct TeamsOp {
    allocate: Clause<AllocateClause>,
    condition: Clause<IfClause>,
    num_teams: Clause<NumTeamsClause>,
    private: Clause<PrivateClause>,
    reduction: Clause<ReductionClause>,
    thread_limit: Clause<ThreadLimitClause>,
    region: Region,
}

impl TeamsOp<'_> {
    fn verify(self) -> Result<()> {
        if !self.parent_op().is_some_and(Operation::is::<TargetOp>)
            && let Some(outer) = self.ancestors().find(|&op| is_omp(op))
        {
            let outer = outer.op_name();
            bail!("expected to stand directly in `omp.target` or in no construct, found `{outer}` around it");
        }
        self.allocate().check()?;
        self.reduction().check()
    }
}

/// Ends the region of a construct.
///
/// ```mlir
/// omp.parallel num_threads(%count : i32) {
///   omp.terminator
/// }
/// ```
#[op(format = "attr-dict", traits(Terminator, Pure))]
pub struct TerminatorOp {}

/// Ends a region, and hands values to the op around it.
///
/// ```mlir
/// omp.atomic.update %x : !llvm.ptr {
/// ^bb0(%old: i32):
///   %new = llvm.add %old, %step : i32
///   omp.yield(%new : i32)
/// }
/// ```
#[op(
    format = "(`(` $results^ : type($results) `)`)? attr-dict",
    traits(Pure, ReturnLike, Parent<AnyOp<(AtomicUpdateOp, DeclareReductionOp, LoopNestOp, PrivateOp)>>)
)]
pub struct YieldOp {
    results: Vec<Operand>,
}

/// Deals out the `omp.section`s in its region to the threads of the team.
///
/// ```mlir
/// omp.sections nowait {
///   omp.section {
///     omp.terminator
///   }
///   omp.terminator
/// }
/// ```
#[op(
    format = "oilist($allocate | $nowait) $private $reduction $region attr-dict",
    traits(ClauseArguments),
    verify,
    verify_regions
)]
pub struct SectionsOp {
    allocate: Clause<AllocateClause>,
    nowait: Clause<NowaitClause>,
    private: Clause<PrivateClause>,
    reduction: Clause<ReductionClause>,
    region: Region<SingleBlock>,
}

impl SectionsOp<'_> {
    fn verify(self) -> Result<()> {
        self.allocate().check()?;
        self.reduction().check()
    }

    fn verify_regions(self) -> Result<()> {
        match self.region().ops().find(|op| !op.is::<AnyOp<(SectionOp, TerminatorOp)>>()) {
            Some(other) => {
                bail!("expected only `omp.section`s and a terminator, found `{}`", other.op_name())
            }
            None => Ok(()),
        }
    }
}

/// One thread's share of an `omp.sections`, whose region arguments it repeats.
///
/// ```mlir
/// omp.sections nowait {
///   omp.section {
///     omp.terminator
///   }
///   omp.terminator
/// }
/// ```
#[op(format = "$region attr-dict", traits(Parent<SectionsOp>, ClauseArguments))]
pub struct SectionOp {
    region: Region,
}

/// Runs its region on any one thread of the team.
///
/// ```mlir
/// omp.single nowait {
///   omp.terminator
/// }
/// ```
#[op(
    format = "oilist($allocate | $copyprivate | $nowait) $private $region attr-dict",
    traits(ClauseArguments),
    verify
)]
pub struct SingleOp {
    allocate: Clause<AllocateClause>,
    copyprivate: Clause<CopyprivateClause>,
    nowait: Clause<NowaitClause>,
    private: Clause<PrivateClause>,
    region: Region,
}

impl SingleOp<'_> {
    fn verify(self) -> Result<()> {
        self.allocate().check()
    }
}

/// Runs its region on the primary thread alone.
///
/// ```mlir
/// omp.master {
///   omp.terminator
/// }
/// ```
#[op(format = "$region attr-dict")]
pub struct MasterOp {
    region: Region,
}

/// Runs its region on one chosen thread, by default the primary one.
///
/// ```mlir
/// omp.masked filter(%thread : i32) {
///   omp.terminator
/// }
/// ```
#[op(format = "oilist($filter) $region attr-dict")]
pub struct MaskedOp {
    filter: Clause<FilterClause>,
    region: Region,
}

/// Cuts its region into units of work, and runs each once on some thread of the team.
///
/// ```mlir
/// omp.workshare nowait {
///   omp.terminator
/// }
/// ```
#[op(format = "oilist($nowait) $region attr-dict", traits(RecursiveEffects))]
pub struct WorkshareOp {
    nowait: Clause<NowaitClause>,
    region: Region,
}

/// Cuts its region into units of work, and runs each once on some team of the league.
///
/// ```mlir
/// omp.teams {
///   omp.workdistribute {
///     omp.terminator
///   }
///   omp.terminator
/// }
/// ```
#[op(format = "$region attr-dict", traits(Parent<TeamsOp>), verify)]
pub struct WorkdistributeOp {
    region: Region<NonEmpty>,
}

impl WorkdistributeOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            !self.region().entry().is_some_and(Block::is_empty),
            "expected ops in the first block, found none"
        );
        let exits =
            self.region().blocks().filter_map(|block| block.last_op()?.cast::<TerminatorOp>()).count();
        ensure!(exits == 1, "expected one block that ends with `omp.terminator`, found {exits}");
        match self.walk().of::<AnyOp<(BarrierOp, ParallelOp, TeamsOp)>>().next() {
            Some(inner) => bail!("expected no barrier and no new team inside, found `{}`", inner.op_name()),
            None => Ok(()),
        }
    }
}
