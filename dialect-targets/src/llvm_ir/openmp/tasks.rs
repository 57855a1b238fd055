//! Tasks. Each is one allocation of `libomp`'s: its header, its private copies, and the values that it uses.

use dialect_runtime::prelude::*;
use dialects::llvm::{ArrayType, StructType};
use dialects::omp::*;

use super::control::{Code, Span};
use super::loops::{self, Nest};
use super::{data, reject_unsupported};
use crate::llvm_ir::text::Piece;
use crate::llvm_ir::{LlvmValue, Writer};

/// The members of a task that hold its priority, and the span of iterations that a task of a loop runs.
const PRIORITY: usize = 4;
const SPAN: [usize; 2] = [5, 6];

const TIED: i64 = 1;
const FINAL: i64 = 2;
const HAS_PRIORITY: i64 = 0x20;
const DETACHABLE: i64 = 0x40;

/// The arguments that tell `libomp` the dependences of `op`, if it has any.
fn dependences<'ir>(op: Operation<'ir>, out: &mut Writer<'ir>) -> Result<Option<[LlvmValue<'ir>; 4]>> {
    let Some(clause) = op.cast::<Clause<DependClause>>().filter(|it| !it.depend_vars().is_empty()) else {
        return Ok(None);
    };
    let (context, variables) = (op.context(), clause.depend_vars());
    let entry =
        StructType::literal(context, [out.pointer_type(), I64.into_type(context), I8.into_type(context)]);
    let ty = ArrayType::new(context, entry, variables.len() as u64);
    let list = out.slot(ty)?;
    for (index, (variable, kind)) in
        variables.iter().zip(clause.depend_kinds().unwrap_or_default()).enumerate()
    {
        let flags = match kind {
            DependKind::In => 1,
            DependKind::Out | DependKind::InOut => 3,
            DependKind::MutexInOutSet => 4,
            DependKind::InOutSet => 8,
        };
        let (address, place) = (out.value(variable)?, out.field(*ty, list, index)?);
        out.store(("{ ptr, i64, i8 } { ptr null, i64 1, i8 ", flags, " }").into_string(), place);
        out.store(address, place);
    }
    Ok(Some([out.integer(I32, variables.len() as i64)?, list, out.integer(I32, 0)?, out.null()?]))
}

/// A task that is allocated, and has its copies and values.
struct Task<'ir> {
    ty: Type<'ir>,
    address: LlvmValue<'ir>,
    function: LlvmValue<'ir>,
}

impl<'ir> Task<'ir> {
    /// `body` gets the task's type and address.
    fn create(
        op: Operation<'ir>,
        region: Region<'ir>,
        out: &mut Writer<'ir>,
        body: impl FnOnce(&mut Writer<'ir>, Type<'ir>, LlvmValue<'ir>) -> Result<()>,
    ) -> Result<Self> {
        reject_unsupported(op)?;
        let (pointer, int, long) =
            (out.pointer_type(), I32.into_type(op.context()), I64.into_type(op.context()));
        let privates = data::privates(op)?;
        let mut members = vec![pointer, pointer, int, pointer, pointer, long, long];
        let first_copy = members.len();
        members.extend(privates.iter().map(|private| private.recipe.ty()));
        let environment =
            out.environment(members, region, privates.iter().map(|private| private.argument))?;
        let ty = environment.ty;
        let function = out.outline(&environment, (&[int], Some(int)), |out, address| {
            out.cancellable(CancellationConstruct::Taskgroup, |out| body(out, ty, address))?;
            privates.iter().try_for_each(|private| private.destroy(out))
        })?;

        let priority = op.cast::<Clause<PriorityClause>>().and_then(PriorityClause::priority);
        let event = op.cast::<Clause<DetachClause>>().and_then(DetachClause::event_handle);
        let bits = TIED | priority.map_or(0, |_| HAS_PRIORITY) | event.map_or(0, |_| DETACHABLE);
        let mut flags = out.integer(I32, bits)?;
        if let Some(is_final) = op.cast::<Clause<FinalClause>>().and_then(FinalClause::final_expr) {
            let (is_final, with_final) = (out.value(is_final)?, out.integer(I32, bits | FINAL)?);
            flags = out.choose(is_final, with_final, flags.text)?;
        }
        let size = out.size_of(ty)?;
        let call = out.runtime("omp_task_alloc")?.argument([flags, size]).argument(0_i64);
        let address = call.argument(function).returning(pointer)?;
        if priority.is_some() {
            let (priority, place) = (out.operand_or(priority, 0, I32)?, out.field(ty, address, PRIORITY)?);
            out.store(priority, place);
        }
        if let Some(event) = event {
            let handle = out.runtime("task_allow_completion_event")?.argument(address).returning(pointer)?;
            let event = out.value(event)?;
            out.store(handle, event);
        }
        for (index, private) in privates.iter().enumerate() {
            let storage = out.field(ty, address, first_copy + index)?;
            private.create(storage, out)?;
        }
        out.fill(&environment, address)?;
        Ok(Self { ty, address, function })
    }

    /// Hands the task over, or runs it at once if its `if` clause is false.
    fn start(self, op: Operation<'ir>, out: &mut Writer<'ir>) -> Result<()> {
        let dependences = dependences(op, out)?;
        let defer = |out: &mut Writer<'ir>| {
            let function = if dependences.is_some() { "omp_task_with_deps" } else { "omp_task" };
            out.runtime(function)?.argument(self.address).argument(dependences).returning(I32).map(drop)
        };
        let Some(condition) = op.cast::<Clause<IfClause>>().and_then(IfClause::if_expr) else {
            return defer(out);
        };
        let condition = out.value(condition)?;
        out.unless_zero(condition, defer)?;
        let is_immediate = out.apply_to("xor", condition, "true")?;
        out.unless_zero(is_immediate, |out| {
            if let Some(dependences) = dependences {
                out.runtime("omp_wait_deps")?.argument(dependences).returning_nothing()?;
            }
            out.runtime("omp_task_begin_if0")?.argument(self.address).returning_nothing()?;
            out.locate_if_unplaced();
            let thread = out.thread()?;
            out.call(self.function.text).argument([thread, self.address]).returning(I32)?;
            out.runtime("omp_task_complete_if0")?.argument(self.address).returning_nothing()
        })
    }
}

pub(super) fn task<'ir>(op: TaskOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    Task::create(*op, op.region(), out, |out, _, _| out.run(op.region()))?.start(*op, out)
}

/// Writes `body`, and waits for the tasks that it starts and for their descendants.
pub(super) fn group<'ir>(out: &mut Writer<'ir>, body: impl Code<'ir>) -> Result<()> {
    out.runtime("taskgroup")?.returning_nothing()?;
    body(out)?;
    out.runtime("end_taskgroup")?.returning_nothing()
}

pub(super) fn wait<'ir>(op: TaskwaitOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    reject_unsupported(*op)?;
    match dependences(*op, out)? {
        Some(dependences) => out.runtime("omp_wait_deps")?.argument(dependences).returning_nothing(),
        None => out.runtime("omp_taskwait")?.returning(I32).map(drop),
    }
}

/// How a loop is cut into tasks: each has `size` iterations, and the first `longer` have one more.
struct Cut<'ir> {
    tasks: LlvmValue<'ir>,
    size: LlvmValue<'ir>,
    longer: LlvmValue<'ir>,
}

/// `total` is not zero.
fn cut<'ir>(op: TaskloopOp<'ir>, total: LlvmValue<'ir>, out: &mut Writer<'ir>) -> Result<Cut<'ir>> {
    let at_least_one = |out: &mut Writer<'ir>, number| {
        out.test("sgt", number, "0").and_then(|is| out.choose(is, number, "1"))
    };
    let wanted = if let Some(grain) = op.grainsize().grainsize() {
        let size = out.operand_or(Some(grain), 1, I64).and_then(|size| at_least_one(out, size))?;
        if op.grainsize().grainsize_mod().is_some() {
            let last = out.apply_to("sub", total, "1")?;
            let full = out.apply_to("udiv", last, size.text)?;
            return Ok(Cut { tasks: out.apply_to("add", full, "1")?, size, longer: out.integer(I64, 0)? });
        }
        out.apply_to("udiv", total, size.text)?
    } else if let Some(count) = op.num_tasks().num_tasks() {
        out.operand_or(Some(count), 1, I64)?
    } else {
        // Several for each thread even out their work.
        let threads = out.runtime_without_thread("bound_num_threads")?.returning(I32)?;
        out.resized(threads, I64).and_then(|threads| out.apply_to("mul", threads, "10"))?
    };
    let tasks = at_least_one(out, wanted).and_then(|wanted| out.least(wanted, total))?;
    Ok(Cut {
        tasks,
        size: out.apply_to("udiv", total, tasks.text)?,
        longer: out.apply_to("urem", total, tasks.text)?,
    })
}

pub(super) fn taskloop<'ir>(op: TaskloopOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let Some(wrapped) = op.region().ops().next() else { bail!("expected to wrap an `omp.loop_nest`") };
    let total = Nest::measure(wrapped, out)?.total;
    let spawn = |out: &mut Writer<'ir>| {
        let cut = cut(op, total, out)?;
        let start_of = |out: &mut Writer<'ir>, index| {
            let (even, extra) = (out.apply_to("mul", index, cut.size.text)?, out.least(index, cut.longer)?);
            out.apply_to("add", even, extra.text).and_then(|start| out.least(start, total))
        };
        let all = Span { first: out.integer(I64, 0)?, count: cut.tasks };
        out.for_each(all, None, |out, index| {
            let task = Task::create(*op, op.region(), out, |out, ty, address| {
                let [first, count] =
                    SPAN.map(|member| out.field(ty, address, member).and_then(|place| out.load(I64, place)));
                loops::write(wrapped, Some(Span { first: first?, count: count? }), out)
            })?;
            let next = out.apply_to("add", index, "1")?;
            let (first, end) = (start_of(out, index)?, start_of(out, next)?);
            for (member, number) in SPAN.into_iter().zip([first, out.apply_to("sub", end, first.text)?]) {
                let place = out.field(task.ty, task.address, member)?;
                out.store(number, place);
            }
            task.start(*op, out)
        })
    };
    out.unless_zero(total, |out| if op.nogroup().nogroup() { spawn(out) } else { group(out, spawn) })
}
