//! The ops that say how the iterations of an `omp.loop_nest` are shared out.

use dialect_runtime::prelude::*;

use super::*;

/// The op's region holds one op: an `omp.loop_nest`, or another wrapper.
#[derive(Clone, Copy, Debug)]
pub enum LoopWrapper {}

impl OpTrait for LoopWrapper {
    fn verify_regions(op: Operation<'_>) -> Result<()> {
        let inside: Vec<_> = op.all_regions().iter().flat_map(Region::ops).collect();
        let [only] = inside[..] else { bail!("expected one op in a loop wrapper, found {}", inside.len()) };
        let is_loop = only.is::<LoopNestOp>() || only.has_trait::<Self>();
        ensure!(is_loop, "expected to wrap `omp.loop_nest` or a loop wrapper, found `{}`", only.op_name());
        Ok(())
    }
}

/// The traits of every wrapper.
pub(super) type Wrapper = (LoopWrapper, NoTerminator, SingleBlock);

/// The wrapper that `op` stands directly in.
pub(super) fn outer_wrapper(op: Operation<'_>) -> Option<Operation<'_>> {
    op.parent_op().filter(|parent| parent.has_trait::<LoopWrapper>())
}

fn inner_wrapper(op: Operation<'_>) -> Option<Operation<'_>> {
    op.all_regions().first()?.ops().next().filter(|inner| inner.has_trait::<LoopWrapper>())
}

pub(super) fn is_composite(op: Operation<'_>) -> bool {
    op.attribute("omp.composite").is_some()
}

/// Checks that `op` is marked just if it is part of a composite construct, such as `distribute simd`.
pub(super) fn verify_composite(op: Operation<'_>, is_part: bool) -> Result<()> {
    match (is_part, is_composite(op)) {
        (true, false) => bail!("expected the attribute `omp.composite` on a part of a composite construct"),
        (false, true) => bail!("expected no `omp.composite` on a construct that stands alone"),
        _ => Ok(()),
    }
}

/// Checks a wrapper in which only `omp.simd` can follow.
pub(super) fn verify_simd_inside(op: Operation<'_>, follows_another: bool) -> Result<()> {
    let inner = inner_wrapper(op);
    verify_composite(op, follows_another || inner.is_some())?;
    match inner.filter(|inner| !inner.is::<SimdOp>()) {
        Some(inner) => bail!("expected to wrap `omp.loop_nest` or `omp.simd`, found `{}`", inner.op_name()),
        None => Ok(()),
    }
}

fn verify_alone(op: Operation<'_>) -> Result<()> {
    match outer_wrapper(op).or_else(|| inner_wrapper(op)) {
        Some(other) => bail!("expected to be its loop's only wrapper, found `{}` too", other.op_name()),
        None => Ok(()),
    }
}

/// Deals out iterations to the threads of the team.
///
/// ```mlir
/// omp.wsloop schedule(dynamic = %chunk : i32) {
///   omp.loop_nest (%i) : i32 = (%first) to (%end) step (%one) {
///     omp.yield
///   }
/// }
/// ```
#[op(
    format = [
        "oilist($allocate | $linear | $nowait | $order | $ordered | $schedule)",
        "$private $reduction $region attr-dict",
    ],
    traits(Wrapper, ClauseArguments, RecursiveEffects),
    verify,
    verify_regions
)]
pub struct WsloopOp {
    allocate: Clause<AllocateClause>,
    linear: Clause<LinearClause>,
    nowait: Clause<NowaitClause>,
    order: Clause<OrderClause>,
    ordered: Clause<OrderedClause>,
    private: Clause<PrivateClause>,
    reduction: Clause<ReductionClause>,
    schedule: Clause<ScheduleClause>,
    region: Region,
}

impl WsloopOp<'_> {
    fn verify(self) -> Result<()> {
        self.reduction().check()
    }

    fn verify_regions(self) -> Result<()> {
        verify_simd_inside(*self, outer_wrapper(*self).is_some())
    }
}

/// Runs several iterations at once, in the lanes of vector instructions.
///
/// ```mlir
/// omp.simd simdlen(8) {
///   omp.loop_nest (%i) : i32 = (%first) to (%end) step (%one) {
///     omp.yield
///   }
/// }
/// ```
#[op(
    format = [
        "oilist($aligned | $condition | $linear | $nontemporal | $order | $safelen | $simdlen)",
        "$private $reduction $region attr-dict",
    ],
    traits(Wrapper, ClauseArguments, RecursiveEffects),
    verify,
    verify_regions
)]
pub struct SimdOp {
    aligned: Clause<AlignedClause>,
    condition: Clause<IfClause>,
    linear: Clause<LinearClause>,
    nontemporal: Clause<NontemporalClause>,
    order: Clause<OrderClause>,
    private: Clause<PrivateClause>,
    reduction: Clause<ReductionClause>,
    safelen: Clause<SafelenClause>,
    simdlen: Clause<SimdlenClause>,
    region: Region,
}

impl SimdOp<'_> {
    fn verify(self) -> Result<()> {
        if let (Some(wanted), Some(safe)) = (self.simdlen().simdlen(), self.safelen().safelen()) {
            ensure!(wanted <= safe, "expected a `simdlen` of at most the `safelen` {safe}, found {wanted}");
        }
        verify_composite(*self, outer_wrapper(*self).is_some())?;
        for privatizer in self.private().privatizers() {
            let sharing = privatizer?.data_sharing_type();
            ensure!(
                sharing == DataSharing::Private,
                "expected a `private` privatizer, found a `{sharing}` one"
            );
        }
        Ok(())
    }

    fn verify_regions(self) -> Result<()> {
        match inner_wrapper(*self) {
            Some(inner) => bail!("expected to wrap `omp.loop_nest` itself, found `{}`", inner.op_name()),
            None => Ok(()),
        }
    }
}

/// Deals out iterations to the teams of the league.
///
/// ```mlir
/// omp.distribute dist_schedule_static {
///   omp.loop_nest (%i) : i32 = (%first) to (%end) step (%one) {
///     omp.yield
///   }
/// }
/// ```
#[op(
    format = "oilist($allocate | $dist_schedule | $order) $private $region attr-dict",
    traits(Wrapper, ClauseArguments, RecursiveEffects),
    verify,
    verify_regions
)]
pub struct DistributeOp {
    allocate: Clause<AllocateClause>,
    dist_schedule: Clause<DistScheduleClause>,
    order: Clause<OrderClause>,
    private: Clause<PrivateClause>,
    region: Region,
}

impl DistributeOp<'_> {
    fn verify(self) -> Result<()> {
        self.allocate().check()
    }

    fn verify_regions(self) -> Result<()> {
        if !inner_wrapper(*self).is_some_and(Operation::is::<WsloopOp>) {
            return verify_simd_inside(*self, false);
        }
        verify_composite(*self, true)?;
        let has_team =
            self.parent_op().is_some_and(|parent| parent.is::<ParallelOp>() && is_composite(parent));
        ensure!(
            has_team,
            "expected to stand directly in a composite `omp.parallel`, since it wraps `omp.wsloop`"
        );
        Ok(())
    }
}

/// Lets iterations run concurrently, and leaves the means to the compiler.
///
/// ```mlir
/// omp.loop bind(thread) {
///   omp.loop_nest (%i) : i32 = (%first) to (%end) step (%one) {
///     omp.yield
///   }
/// }
/// ```
#[op(
    format = "oilist($bind | $order) $private $reduction $region attr-dict",
    traits(Wrapper, ClauseArguments),
    verify,
    verify_regions = verify_alone
)]
pub struct LoopOp {
    bind: Clause<BindClause>,
    private: Clause<PrivateClause>,
    order: Clause<OrderClause>,
    reduction: Clause<ReductionClause>,
    region: Region,
}

impl LoopOp<'_> {
    fn verify(self) -> Result<()> {
        self.reduction().check()
    }
}

/// Marks a loop inside `omp.workshare` whose iterations are units of work.
///
/// ```mlir
/// omp.workshare {
///   omp.workshare.loop_wrapper {
///     omp.loop_nest (%i) : i32 = (%first) to (%end) step (%one) {
///       omp.yield
///     }
///   }
///   omp.terminator
/// }
/// ```
#[op(
    name = "workshare.loop_wrapper",
    format = "$region attr-dict",
    traits(Wrapper, RecursiveEffects),
    verify,
    verify_regions = verify_alone
)]
pub struct WorkshareLoopWrapperOp {
    region: Region,
}

impl WorkshareLoopWrapperOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(self.enclosing::<WorkshareOp>().is_some(), "expected an `omp.workshare` around it");
        Ok(())
    }
}
