//! The `omp` dialect on the host, as calls of LLVM's `libomp`.

mod atomics;
mod control;
mod data;
mod loops;
mod outlining;
mod regions;
mod runtime;
mod tasks;

use dialect_runtime::prelude::*;
use dialects::omp::*;

use super::dispatch::{Shipped, Translator, translations};
use super::{AttributesToLlvmIr, Writer};
pub(super) use control::OpenConstructs;

pub(super) const DIALECT: Shipped =
    Shipped { name: "omp", ops: &[OPS, &[UNSUPPORTED]], attributes: Some(&Attributes) };

translations! {
    const OPS;
    // These are written where they are used.
    PrivateOp, DeclareReductionOp, CriticalDeclareOp => |_, _| Ok(());
    // LLVM decides for itself which loops to unroll.
    NewCliOp, UnrollHeuristicOp => |_, _| Ok(());

    ParallelOp => |op, out| regions::parallel(op, out);
    TeamsOp => |op, out| regions::teams(op, out);
    SectionsOp => |op, out| regions::sections(op, out);
    SingleOp => |op, out| regions::single(op, out);
    MasterOp => |op, out| regions::masked(op.region(), None, out);
    MaskedOp => |op, out| regions::masked(op.region(), op.filter().filtered_thread_id(), out);
    CriticalOp => |op, out| regions::critical(op, out);
    OrderedRegionOp => |op, out| regions::ordered(op, out);

    WsloopOp, SimdOp, DistributeOp => |op, out| loops::write(*op, None, out);
    CanonicalLoopOp => |op, out| loops::canonical(op, out);

    TaskOp => |op, out| tasks::task(op, out);
    TaskloopOp => |op, out| tasks::taskloop(op, out);
    TaskgroupOp => |op, out| {
        reject_unsupported(*op)?;
        tasks::group(out, |out| out.run(op.region()))
    };
    TaskwaitOp => |op, out| tasks::wait(op, out);
    TaskyieldOp => |_, out| out.runtime("omp_taskyield")?.argument(0).returning(I32).map(drop);

    BarrierOp => |_, out| out.barrier();
    FlushOp => |_, out| out.runtime_without_thread("flush")?.returning_nothing();
    CancelOp => |op, out| out.cancel("cancel", op.construct().cancel_directive(), op.condition().if_expr());
    CancellationPointOp => |op, out| out.cancel("cancellationpoint", op.construct().cancel_directive(), None);

    AtomicReadOp => |op, out| atomics::read(op, out);
    AtomicWriteOp => |op, out| atomics::write(op, out);
    AtomicUpdateOp => |op, out| atomics::change(*op, op.memory_order().memory_order(), out).map(drop);
    AtomicCaptureOp => |op, out| atomics::capture(op, out);
    ThreadprivateOp => |op, out| data::threadprivate(op, out);
}

const OFFLOADING: &str = "offloads to a device, but only OpenMP on the host is translated to LLVM IR";

const UNSUPPORTED: Translator = |op, _| {
    let offloads =
        ["omp.target", "omp.map.", "omp.declare_mapper"].iter().any(|name| op.op_name().starts_with(name));
    Some(Err(Error::new(if offloads {
        OFFLOADING
    } else {
        "is not among the OpenMP ops that are translated to LLVM IR"
    })))
};

/// Refuses the clauses that would change what a construct does, and are not translated.
fn reject_unsupported(op: Operation<'_>) -> Result<()> {
    let reduction = op.cast::<Clause<ReductionClause>>();
    let modifier = reduction.and_then(ReductionClause::reduction_mod);
    let clauses = [
        ("allocate", op.cast::<Clause<AllocateClause>>().is_some_and(|it| !it.allocate_vars().is_empty())),
        (
            "in_reduction",
            op.cast::<Clause<InReductionClause>>().is_some_and(|it| !it.in_reduction_vars().is_empty()),
        ),
        (
            "task_reduction",
            op.cast::<Clause<TaskReductionClause>>().is_some_and(|it| !it.task_reduction_vars().is_empty()),
        ),
        ("reduction", op.is::<TaskloopOp>() && reduction.is_some_and(|it| !it.reduction_vars().is_empty())),
        ("reduction(mod: inscan)", modifier == Some(ReductionModifier::Inscan)),
        ("reduction(mod: task)", modifier == Some(ReductionModifier::Task)),
        ("nowait", op.cast::<TaskwaitOp>().is_some_and(|op| op.nowait().nowait())),
        (
            "tiles",
            op.cast::<LoopNestOp>().is_some_and(|op| op.tile_sizes().is_some_and(|sizes| !sizes.is_empty())),
        ),
    ];
    match clauses.into_iter().find(|&(_, is_given)| is_given) {
        Some((clause, _)) => {
            Err(op.error(format!("has the clause `{clause}`, which is not translated to LLVM IR")))
        }
        None => Ok(()),
    }
}

struct Attributes;

impl AttributesToLlvmIr for Attributes {
    fn to_llvm_ir<'ir>(
        &self,
        _: AttrSite<'ir>,
        name: &str,
        value: Attribute<'ir>,
        _: &mut Writer<'ir>,
    ) -> Result<()> {
        let is_for_device =
            ["omp.is_target_device", "omp.is_gpu"].contains(&name) && value.cast::<bool>() == Some(true);
        ensure!(!is_for_device, "has `{name}`, so it {OFFLOADING}");
        Ok(())
    }
}
