//! The clauses whose variables become arguments of the op's region.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;
use dialect_runtime::strum::IntoEnumIterator;

use super::binding_syntax as syntax;
use super::rules::{declaration, distinct, one_each, one_each_or_absent};
use super::{
    DeclareReductionOp, MapClause, MapInfoOp, PointerLike, PrivateOp, ReductionModifier, SectionOp, TargetOp,
};

/// A clause that binds region arguments. The arguments of an op's clauses come in this order.
#[enum_attr(int = i8)]
pub(super) enum Binder {
    HasDeviceAddr,
    HostEval,
    InReduction,
    MapEntries,
    Private,
    Reduction,
    TaskReduction,
    UseDeviceAddr,
    UseDevicePtr,
}

impl Binder {
    /// The variables that this clause of `op` binds.
    fn variables(self, op: Operation<'_>) -> Values<'_> {
        // A section receives the variables of the `omp.sections` around it.
        let op = op.parent_op().filter(|_| op.is::<SectionOp>()).unwrap_or(op);
        let variables = match self {
            Self::HasDeviceAddr => {
                op.cast::<Clause<HasDeviceAddrClause>>().map(|it| it.has_device_addr_vars())
            }
            Self::HostEval => op.cast::<Clause<HostEvalClause>>().map(|it| it.host_eval_vars()),
            Self::InReduction => op.cast::<Clause<InReductionClause>>().map(|it| it.in_reduction_vars()),
            Self::MapEntries => op.cast::<TargetOp>().map(|target| target.map().map_vars()),
            Self::Private => op.cast::<Clause<PrivateClause>>().map(|it| it.private_vars()),
            Self::Reduction => op.cast::<Clause<ReductionClause>>().map(|it| it.reduction_vars()),
            Self::TaskReduction => {
                op.cast::<Clause<TaskReductionClause>>().map(|it| it.task_reduction_vars())
            }
            Self::UseDeviceAddr => {
                op.cast::<Clause<UseDeviceAddrClause>>().map(|it| it.use_device_addr_vars())
            }
            Self::UseDevicePtr => op.cast::<Clause<UseDevicePtrClause>>().map(|it| it.use_device_ptr_vars()),
        };
        variables.unwrap_or_default()
    }

    /// The region arguments that stand for those variables.
    pub(super) fn arguments(self, op: Operation<'_>) -> Values<'_> {
        let earlier = Self::iter().take_while(|&other| other != self);
        let start: usize = earlier.map(|other| other.variables(op).len()).sum();
        region_arguments(op).slice(start..).slice(..self.variables(op).len())
    }

    /// How many arguments all the clauses of `op` bind.
    pub(super) fn count(op: Operation<'_>) -> usize {
        Self::iter().map(|binder| binder.variables(op).len()).sum()
    }
}

pub(super) fn region_arguments(op: Operation<'_>) -> Values<'_> {
    op.all_regions().first().map(Region::arguments).unwrap_or_default()
}

/// The op's region starts with an argument for each variable of its `private`, `reduction` and like clauses.
#[derive(Clone, Copy, Debug)]
pub enum ClauseArguments {}

impl OpTrait for ClauseArguments {
    fn verify(op: Operation<'_>) -> Result<()> {
        let (bound, found) = (Binder::count(op), region_arguments(op).len());
        ensure!(found >= bound, "expected {bound} region arguments for the op's clauses, found {found}");
        Ok(())
    }
}

macro_rules! arguments {
    ($($clause:ident = $binder:ident,)*) => {$(
        impl<'ir> $clause<'ir> {
            /// The arguments of the op's region that stand for the variables, in their order.
            pub fn arguments(self) -> Values<'ir> {
                Binder::$binder.arguments(*self)
            }
        }
    )*};
}

arguments! {
    HasDeviceAddrClause = HasDeviceAddr,
    HostEvalClause = HostEval,
    InReductionClause = InReduction,
    MapClause = MapEntries,
    PrivateClause = Private,
    ReductionClause = Reduction,
    TaskReductionClause = TaskReduction,
    UseDeviceAddrClause = UseDeviceAddr,
    UseDevicePtrClause = UseDevicePtr,
}

/// Values that the host computes before it launches a target region, such as the bounds of its loop.
#[clause(format = "custom<syntax::HostEval>($host_eval_vars, type($host_eval_vars))")]
pub struct HostEvalClause {
    host_eval_vars: Vec<Operand>,
}

family! {
    #[clause(format = FORMAT, verify)]
    pub struct MappedClause<VARS, BINDER, FORMAT> {
        VARS: Vec<Operand<dyn PointerLike>>,
    }

    impl MappedClause<'_> {
        fn verify(self) -> Result<()> {
            verify_mapped(Binder::BINDER.as_str(), self.VARS())
        }
    }

    /// Variables that already live on the device.
    HasDeviceAddrClause<has_device_addr_vars, HasDeviceAddr,
        "custom<syntax::HasDeviceAddr>($has_device_addr_vars, type($has_device_addr_vars))">;
    /// Variables whose device addresses the region uses.
    UseDeviceAddrClause<use_device_addr_vars, UseDeviceAddr,
        "custom<syntax::UseDeviceAddr>($use_device_addr_vars, type($use_device_addr_vars))">;
    /// Pointers that the region sees as device pointers.
    UseDevicePtrClause<use_device_ptr_vars, UseDevicePtr,
        "custom<syntax::UseDevicePtr>($use_device_ptr_vars, type($use_device_ptr_vars))">;
}

/// Checks that each of the `variables` of `clause` comes from an `omp.map.info`.
pub(super) fn verify_mapped(clause: &str, variables: Values<'_>) -> Result<()> {
    match variables.iter().position(|variable| variable.defined_by::<MapInfoOp>().is_none()) {
        Some(index) => bail!("expected value {index} of `{clause}` to be the result of an `omp.map.info`"),
        None => Ok(()),
    }
}

/// Variables of which each thread or task gets a copy, each with the `omp.private` that makes it.
#[clause(
    format = "custom<syntax::private>($private_vars, type($private_vars), $private_syms, $private_needs_barrier)"
)]
pub struct PrivateClause {
    private_vars: Vec<Operand>,
    private_syms: Option<Vec<SymbolRef>>,
    private_needs_barrier: Flag,
}

impl<'ir> PrivateClause<'ir> {
    pub(super) fn privatizers(self) -> impl Iterator<Item = Result<PrivateOp<'ir>>> {
        let symbols = self.private_syms().into_iter().flatten();
        symbols.map(move |symbol| declaration::<PrivateOp>(*self, symbol, "omp.private"))
    }

    pub(super) fn check(self) -> Result<()> {
        one_each("privatizer", self.private_syms().map_or(0, List::len), self.private_vars())?;
        for (privatizer, found) in self.privatizers().zip(self.private_vars().types()) {
            let expected = privatizer?.argument_type().unwrap_or(found);
            ensure!(
                found == expected,
                "expected a variable of its privatizer's type `{expected}`, found `{found}`"
            );
        }
        Ok(())
    }
}

/// Variables that collect the partial results of threads, each with its `omp.declare_reduction`.
#[clause(format = [
    "custom<syntax::reduction>(",
    "$reduction_mod, $reduction_vars, type($reduction_vars), $reduction_byref, $reduction_syms)",
])]
pub struct ReductionClause {
    reduction_mod: Option<ReductionModifier>,
    reduction_vars: Vec<Operand<dyn PointerLike>>,
    reduction_byref: Option<DenseArray<bool>>,
    reduction_syms: Option<Vec<SymbolRef>>,
}

impl ReductionClause<'_> {
    pub(super) fn check(self) -> Result<()> {
        verify_reductions(*self, Binder::Reduction, self.reduction_byref(), self.reduction_syms())
    }
}

/// Reductions of an enclosing construct that a task takes part in.
#[clause(format = [
    "custom<syntax::InReduction>(",
    "$in_reduction_vars, type($in_reduction_vars), $in_reduction_byref, $in_reduction_syms)",
])]
pub struct InReductionClause {
    in_reduction_vars: Vec<Operand<dyn PointerLike>>,
    in_reduction_byref: Option<DenseArray<bool>>,
    in_reduction_syms: Option<Vec<SymbolRef>>,
}

impl InReductionClause<'_> {
    pub(super) fn check(self) -> Result<()> {
        verify_reductions(*self, Binder::InReduction, self.in_reduction_byref(), self.in_reduction_syms())
    }
}

/// Variables that collect the partial results of the tasks of a group.
#[clause(
    format = [
        "custom<syntax::TaskReduction>(",
        "$task_reduction_vars, type($task_reduction_vars), $task_reduction_byref, $task_reduction_syms)",
    ],
    verify
)]
pub struct TaskReductionClause {
    task_reduction_vars: Vec<Operand<dyn PointerLike>>,
    task_reduction_byref: Option<DenseArray<bool>>,
    task_reduction_syms: Option<Vec<SymbolRef>>,
}

impl TaskReductionClause<'_> {
    fn verify(self) -> Result<()> {
        verify_reductions(
            *self,
            Binder::TaskReduction,
            self.task_reduction_byref(),
            self.task_reduction_syms(),
        )
    }
}

fn verify_reductions<'ir>(
    op: Operation<'ir>,
    clause: Binder,
    byref: Option<&[bool]>,
    symbols: Option<List<'ir, SymbolRef<'ir>>>,
) -> Result<()> {
    let variables = clause.variables(op);
    one_each_or_absent("reduction symbol", symbols.map(List::len), variables)?;
    if let Some(byref) = byref.filter(|_| !variables.is_empty()) {
        one_each("`byref` flag", byref.len(), variables)?;
    }
    distinct(clause.as_str(), variables)?;
    for (symbol, found) in symbols.into_iter().flatten().zip(variables.types()) {
        let reduction = declaration::<DeclareReductionOp>(op, symbol, "omp.declare_reduction")?;
        let expected = reduction.accumulator_type().unwrap_or(found);
        ensure!(
            found == expected,
            "expected an accumulator of type `{expected}` for `{symbol}`, found `{found}`"
        );
    }
    Ok(())
}
