//! The clauses that do not bind arguments of a region.
//!
//! Where MLIR applies a clause's rule to only some of the ops that have it, those ops call its `check`.

use dialect_runtime::prelude::*;

use super::rules::{distinct, one_each, one_each_or_absent};
use super::types::{IntLike, NonNegative, Positive};
use super::{
    BindKind, CancellationConstruct, DependKind, GrainsizeModifier, MemoryOrder, NumTasksModifier, OrderKind,
    OrderModifier, PointerLike, ProcBindKind, ScheduleKind, ScheduleModifier, syntax,
};

/// Runs a target region as a plain kernel, without the device runtime.
#[clause(format = "`ompx_bare` $bare")]
pub struct BareClause {
    bare: Flag,
}

/// The threads that share a loop.
#[clause(format = "`bind` `(` $bind_kind `)`")]
pub struct BindClause {
    bind_kind: Option<Keyword<BindKind>>,
}

/// The kind of construct that is cancelled.
#[clause(format = "`cancellation_construct_type` `(` $cancel_directive `)`")]
pub struct CancelDirectiveClause {
    cancel_directive: Keyword<CancellationConstruct>,
}

/// An event that must be fulfilled before a task counts as complete.
#[clause(format = "`detach` `(` $event_handle : type($event_handle) `)`")]
pub struct DetachClause {
    event_handle: Option<Operand<dyn PointerLike>>,
}

/// The number of the device to use.
#[clause(format = "`device` `(` $device : type($device) `)`")]
pub struct DeviceClause {
    device: Option<Operand<IntegerType>>,
}

/// The thread that runs a masked region.
#[clause(format = "`filter` `(` $filtered_thread_id : type($filtered_thread_id) `)`")]
pub struct FilterClause {
    filtered_thread_id: Option<Operand<IntLike>>,
}

/// When true, the tasks that this one creates run at once.
#[clause(format = "`final` `(` $final_expr `)`")]
pub struct FinalClause {
    #[name = "final"]
    final_expr: Option<Operand<I1>>,
}

/// When false, the construct runs serially, at once or on the host.
#[clause(format = "`if` `(` $if_expr `)`")]
pub struct IfClause {
    if_expr: Option<Operand<I1>>,
}

/// Pointers that already hold device addresses.
#[clause(format = "`is_device_ptr` `(` $is_device_ptr_vars : type($is_device_ptr_vars) `)`")]
pub struct IsDevicePtrClause {
    is_device_ptr_vars: Vec<Operand<dyn PointerLike>>,
}

/// Variables to map, each the result of an `omp.map.info`.
#[clause(format = "`map_entries` `(` $map_vars : type($map_vars) `)`")]
pub struct MapClause {
    map_vars: Vec<Operand<dyn PointerLike>>,
}

/// The ordering of an atomic op.
#[clause(format = "`memory_order` `(` $memory_order `)`")]
pub struct MemoryOrderClause {
    memory_order: Option<Keyword<MemoryOrder>>,
}

/// Lets a task share the data of the one that creates it.
#[clause(format = "`mergeable` $mergeable")]
pub struct MergeableClause {
    mergeable: Flag,
}

/// Leaves out the task group around a task loop.
#[clause(format = "`nogroup` $nogroup")]
pub struct NogroupClause {
    nogroup: Flag,
}

/// Leaves out the wait at the end of a construct.
#[clause(format = "`nowait` $nowait")]
pub struct NowaitClause {
    nowait: Flag,
}

/// How many threads to ask for.
#[clause(format = "`num_threads` `(` $num_threads : type($num_threads) `)`")]
pub struct NumThreadsClause {
    num_threads: Option<Operand<IntLike>>,
}

/// How many loops carry dependences, or 0 for a loop with ordered regions.
#[clause(format = "`ordered` `(` $ordered `)`")]
pub struct OrderedClause {
    ordered: Option<NonNegative>,
}

/// How urgent a task is.
#[clause(format = "`priority` `(` $priority : type($priority) `)`")]
pub struct PriorityClause {
    priority: Option<Operand<IntegerType>>,
}

/// Where threads are placed.
#[clause(format = "`proc_bind` `(` $proc_bind_kind `)`")]
pub struct ProcBindClause {
    proc_bind_kind: Option<Keyword<ProcBindKind>>,
}

/// The most iterations that can safely run at once.
#[clause(format = "`safelen` `(` $safelen `)`")]
pub struct SafelenClause {
    safelen: Option<Positive>,
}

/// How many iterations should run at once.
#[clause(format = "`simdlen` `(` $simdlen `)`")]
pub struct SimdlenClause {
    simdlen: Option<Positive>,
}

/// The most threads that a team may have.
#[clause(format = "`thread_limit` `(` $thread_limit : type($thread_limit) `)`")]
pub struct ThreadLimitClause {
    thread_limit: Option<Operand<IntegerType>>,
}

/// Lets any thread resume a suspended task.
#[clause(format = "`untied` $untied")]
pub struct UntiedClause {
    untied: Flag,
}

/// Pointers, each with the alignment in bytes that it is known to have.
#[clause(
    format = "`aligned` `(` custom<syntax::aligned>($aligned_vars, type($aligned_vars), $alignments) `)`",
    verify
)]
pub struct AlignedClause {
    aligned_vars: Vec<Operand<dyn PointerLike>>,
    alignments: Option<Vec<i64>>,
}

impl AlignedClause<'_> {
    fn verify(self) -> Result<()> {
        one_each_or_absent("alignment", self.alignments().map(List::len), self.aligned_vars())?;
        distinct("aligned", self.aligned_vars())?;
        let least = self.alignments().into_iter().flatten().min().unwrap_or(1);
        ensure!(least > 0, "expected a positive alignment, found {least}");
        Ok(())
    }
}

/// Private variables, each with the allocator of its memory.
#[clause(format = [
    "`allocate` `(` custom<syntax::allocate>(",
    "$allocator_vars, type($allocator_vars), $allocate_vars, type($allocate_vars)) `)`",
])]
pub struct AllocateClause {
    allocate_vars: Vec<Operand>,
    allocator_vars: Vec<Operand>,
}

impl AllocateClause<'_> {
    pub(super) fn check(self) -> Result<()> {
        one_each("allocator", self.allocator_vars().len(), self.allocate_vars())
    }
}

/// Variables that one thread hands to the rest, each with the function that copies it.
#[clause(
    format = [
        "`copyprivate` `(`",
        "custom<syntax::copyprivate>($copyprivate_vars, type($copyprivate_vars), $copyprivate_syms) `)`",
    ],
    verify
)]
pub struct CopyprivateClause {
    copyprivate_vars: Vec<Operand<dyn PointerLike>>,
    copyprivate_syms: Option<Vec<SymbolRef>>,
}

impl CopyprivateClause<'_> {
    fn verify(self) -> Result<()> {
        let symbols = self.copyprivate_syms().unwrap_or_default();
        one_each("copy function", symbols.len(), self.copyprivate_vars())?;
        for (symbol, ty) in symbols.iter().zip(self.copyprivate_vars().types()) {
            let found = self.lookup_symbol(symbol).filter(|op| matches!(op.dialect_name(), "func" | "llvm"));
            let Some(function) = found.and_then(Operation::cast::<dyn FunctionLike>) else {
                bail!("expected `{symbol}` to name a `func.func` or an `llvm.func`");
            };
            let taken = function.argument_types();
            ensure!(taken == [ty, ty], "expected `{symbol}` to take `({ty}, {ty})`, found `({taken})`");
        }
        Ok(())
    }
}

/// Variables that order this task among its siblings.
#[clause(format = "`depend` `(` custom<syntax::depend>($depend_kinds, $depend_vars, type($depend_vars)) `)`")]
pub struct DependClause {
    depend_kinds: Option<Vec<DependKind>>,
    depend_vars: Vec<Operand<dyn PointerLike>>,
}

impl DependClause<'_> {
    pub(super) fn check(self) -> Result<()> {
        one_each("dependence kind", self.depend_kinds().map_or(0, List::len), self.depend_vars())
    }
}

/// How iterations are dealt out to teams.
#[clause(
    format = [
        "oilist(`dist_schedule_static` $dist_schedule_static",
        "| `dist_schedule_chunk_size` `(` $dist_schedule_chunk_size : type($dist_schedule_chunk_size) `)`)",
    ],
    verify
)]
pub struct DistScheduleClause {
    dist_schedule_static: Flag,
    dist_schedule_chunk_size: Option<Operand<IntLike>>,
}

impl DistScheduleClause<'_> {
    fn verify(self) -> Result<()> {
        let has_schedule = self.dist_schedule_static() || self.dist_schedule_chunk_size().is_none();
        ensure!(has_schedule, "expected `dist_schedule_static` along with a chunk size");
        Ok(())
    }
}

/// How many iterations each task gets.
#[clause(format = "`grainsize` `(` ($grainsize_mod^ `,` ` `)? `` $grainsize `` : type($grainsize) `)`")]
pub struct GrainsizeClause {
    grainsize_mod: Option<Keyword<GrainsizeModifier>>,
    grainsize: Option<Operand<IntLike>>,
}

/// What to expect of a lock, as the bits of `omp_sync_hint_t`.
#[clause(format = "`hint` `(` custom<syntax::hint>($hint) `)`", verify)]
pub struct HintClause {
    #[default(0)]
    hint: Option<i64>,
}

impl HintClause<'_> {
    fn verify(self) -> Result<()> {
        for [(one, one_bit), (other, other_bit)] in syntax::hint::OPPOSITES {
            let has_both = self.hint() & one_bit != 0 && self.hint() & other_bit != 0;
            ensure!(!has_both, "expected at most one of the hints `{one}` and `{other}`, found both");
        }
        Ok(())
    }
}

/// Variables that grow by a fixed step in each iteration.
#[clause(
    format = "`linear` `(` custom<syntax::linear>($linear_vars, $linear_step_vars, type($linear_vars)) `)`",
    verify
)]
pub struct LinearClause {
    linear_vars: Vec<Operand>,
    linear_step_vars: Vec<Operand<I32>>,
    /// The type of each variable's value.
    linear_var_types: Option<ArrayAttr>,
}

impl LinearClause<'_> {
    fn verify(self) -> Result<()> {
        if self.linear_vars().is_empty() {
            return Ok(());
        }
        let types = self.linear_var_types().map_or(0, |types| types.items().len());
        one_each("entry in `linear_var_types`", types, self.linear_vars())
    }
}

/// Variables that are not worth keeping in a cache.
#[clause(format = "`nontemporal` `(` $nontemporal_vars : type($nontemporal_vars) `)`", verify)]
pub struct NontemporalClause {
    nontemporal_vars: Vec<Operand<dyn PointerLike>>,
}

impl NontemporalClause<'_> {
    fn verify(self) -> Result<()> {
        distinct("nontemporal", self.nontemporal_vars())
    }
}

/// How many tasks a loop is cut into.
#[clause(format = "`num_tasks` `(` ($num_tasks_mod^ `,` ` `)? `` $num_tasks `` : type($num_tasks) `)`")]
pub struct NumTasksClause {
    num_tasks_mod: Option<Keyword<NumTasksModifier>>,
    num_tasks: Option<Operand<IntLike>>,
}

/// Bounds on the number of teams.
#[clause(
    format = [
        "`num_teams` `(` ($num_teams_lower^ : type($num_teams_lower))?",
        "`to` $num_teams_upper : type($num_teams_upper) `)`",
    ],
    verify
)]
pub struct NumTeamsClause {
    num_teams_lower: Option<Operand<IntegerType>>,
    num_teams_upper: Option<Operand<IntegerType>>,
}

impl NumTeamsClause<'_> {
    fn verify(self) -> Result<()> {
        let Some(lower) = self.num_teams_lower().map(Value::ty) else { return Ok(()) };
        let Some(upper) = self.num_teams_upper().map(Value::ty) else {
            bail!("expected an upper bound in `num_teams`, found only a lower one");
        };
        ensure!(lower == upper, "expected bounds of one type in `num_teams`, found `{lower}` and `{upper}`");
        Ok(())
    }
}

/// Lets iterations run in any order.
#[clause(format = "`order` `(` custom<syntax::order>($order_mod, $order) `)`")]
pub struct OrderClause {
    order: Option<OrderKind>,
    order_mod: Option<OrderModifier>,
}

/// How iterations are dealt out to threads.
#[clause(format = [
    "`schedule` `(` custom<syntax::schedule>(",
    "$schedule_kind, $schedule_chunk, type($schedule_chunk), $schedule_mod, $schedule_simd) `)`",
])]
pub struct ScheduleClause {
    schedule_kind: Option<ScheduleKind>,
    schedule_chunk: Option<Operand>,
    schedule_mod: Option<ScheduleModifier>,
    schedule_simd: Flag,
}
