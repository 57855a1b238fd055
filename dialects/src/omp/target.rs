//! `omp.target`, and the rules for the values that the host computes for it.

use dialect_runtime::prelude::*;

use super::flow::runs_once;
use super::rules::{is_construct, is_omp, one_each};
use super::*;

/// Runs its region on a device.
///
/// ```mlir
/// %map = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
/// omp.target map_entries(%map -> %on_device : !llvm.ptr) {
///   omp.terminator
/// }
/// ```
#[op(
    format = [
        "oilist($allocate | $bare | $depend | $device | $condition | $is_device_ptr | $nowait | $thread_limit)",
        "$has_device_addr $host_eval $in_reduction",
        "custom<binding_syntax::MapEntries>($map.map_vars, type($map.map_vars))",
        "custom<binding_syntax::mapped_private>($private.private_vars, type($private.private_vars),",
        "$private.private_syms, $private.private_needs_barrier, $private_maps) $region attr-dict",
    ],
    traits(ClauseArguments, IsolatedFromAbove),
    verify,
    verify_regions
)]
pub struct TargetOp {
    allocate: Clause<AllocateClause>,
    bare: Clause<BareClause>,
    depend: Clause<DependClause>,
    device: Clause<DeviceClause>,
    has_device_addr: Clause<HasDeviceAddrClause>,
    host_eval: Clause<HostEvalClause>,
    condition: Clause<IfClause>,
    in_reduction: Clause<InReductionClause>,
    is_device_ptr: Clause<IsDevicePtrClause>,
    map: Clause<MapClause>,
    nowait: Clause<NowaitClause>,
    private: Clause<PrivateClause>,
    thread_limit: Clause<ThreadLimitClause>,
    /// For each private variable, the index of its map entry, or -1.
    private_maps: Option<DenseArray<i64>>,
    region: Region,
}

impl TargetOp<'_> {
    fn verify(self) -> Result<()> {
        self.depend().check()?;
        self.map().check(MapFlags::Delete)?;
        self.private_maps()
            .map_or(Ok(()), |maps| one_each("map index", maps.len(), self.private().private_vars()))
    }

    fn verify_regions(self) -> Result<()> {
        let leagues = self.region().ops().filter(|op| op.is::<TeamsOp>()).count();
        ensure!(leagues <= 1, "expected at most one `omp.teams` inside, found {leagues}");
        let values = self.host_eval().arguments();
        let kernel = (!values.is_empty()).then(|| Kernel::of(self)).flatten();
        for value in values {
            if let Some(user) = value.users().find(|&user| !is_for_launch(value, user, kernel)) {
                bail!(
                    "expected a `host_eval` value to set only the teams, threads or loop bounds of the launch, \
                     found another use in `{}`",
                    user.op_name()
                );
            }
        }
        Ok(())
    }
}

/// A target region that is one shared loop, in a form that the host can size a launch for.
#[derive(Clone, Copy)]
struct Kernel<'ir> {
    nest: Operation<'ir>,
    /// Every thread runs the loop from the start, so the host picks their number.
    is_spmd: bool,
    /// The loop is spread over teams, so the host needs its trip count.
    has_teams: bool,
}

impl<'ir> Kernel<'ir> {
    fn of(target: TargetOp<'ir>) -> Option<Self> {
        let inward = |&op: &Operation<'ir>| {
            only_construct(op)
                .filter(|inner| !op.is::<LoopNestOp>() && inner.parent_block().is_some_and(runs_once))
        };
        let nest = std::iter::successors(Some(*target), inward).last().filter(|op| op.is::<LoopNestOp>())?;
        let around = nest.ancestors().take_while(|&op| op != *target);
        let mut around: Vec<_> = around.collect();
        around.reverse();
        around.pop_if(|op| op.is::<SimdOp>());
        let (is_spmd, has_teams) = match around[..] {
            [parallel, wsloop] if parallel.is::<ParallelOp>() && wsloop.is::<WsloopOp>() => (true, false),
            [teams, wrapper] if teams.is::<TeamsOp>() && wrapper.is::<LoopOp>() => (true, true),
            [teams, wrapper] if teams.is::<TeamsOp>() && wrapper.is::<DistributeOp>() => (false, true),
            [teams, parallel, distribute, wsloop]
                if teams.is::<TeamsOp>()
                    && parallel.is::<ParallelOp>()
                    && distribute.is::<DistributeOp>()
                    && wsloop.is::<WsloopOp>() =>
            {
                (true, true)
            }
            _ => return None,
        };
        Some(Self { nest, is_spmd, has_teams })
    }
}

/// The construct with a region inside `op`, if there is no other construct beside it.
fn only_construct(op: Operation<'_>) -> Option<Operation<'_>> {
    let inside = || op.all_regions().iter().flat_map(Region::ops);
    let only = inside().find(|&inner| is_omp(inner) && !inner.all_regions().is_empty())?;
    inside().all(|other| other == only || !is_construct(other)).then_some(only)
}

/// Whether `user` takes `value` as something that the host needs for the launch.
fn is_for_launch<'ir>(value: Value<'ir>, user: Operation<'ir>, kernel: Option<Kernel<'ir>>) -> bool {
    if let Some(teams) = user.cast::<TeamsOp>() {
        let (count, limit) = (teams.num_teams(), teams.thread_limit().thread_limit());
        return [count.num_teams_lower(), count.num_teams_upper(), limit].contains(&Some(value));
    }
    kernel.is_some_and(|kernel| match user.cast::<ParallelOp>() {
        Some(parallel) => {
            kernel.is_spmd
                && parallel.region().contains(kernel.nest)
                && parallel.num_threads().num_threads() == Some(value)
        }
        None => kernel.has_teams && user == kernel.nest,
    })
}
