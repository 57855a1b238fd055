//! The constructs that start threads, and those that say which thread runs a region.

use dialect_runtime::prelude::*;
use dialects::omp::*;

use super::control::{Code, Span};
use super::data::{self, Copies};
use super::loops::Schedule;
use crate::llvm_ir::text::Joined;
use crate::llvm_ir::{LlvmValue, Writer};

/// The function that each thread of a team runs, and the address to give it.
fn microtask<'ir>(
    op: Operation<'ir>,
    region: Region<'ir>,
    out: &mut Writer<'ir>,
    body: impl Code<'ir>,
) -> Result<[LlvmValue<'ir>; 2]> {
    let environment = out.environment(Vec::new(), region, data::originals(op))?;
    let function = out.outline(&environment, (&[out.pointer_type(); 2], None), |out, _| {
        let copies = Copies::create(op, out)?;
        body(out)?;
        copies.finish(out)
    })?;
    let address = out.slot(environment.ty)?;
    out.fill(&environment, address)?;
    Ok([function, address])
}

pub(super) fn parallel<'ir>(op: ParallelOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let cancels = |cancel: CancelOp<'ir>| {
        cancel.construct().cancel_directive() == CancellationConstruct::Parallel
            && cancel.enclosing::<ParallelOp>() == Some(op)
    };
    let [function, address] = microtask(*op, op.region(), out, |out| {
        let end = op.region().walk().of::<CancelOp>().any(cancels).then(|| out.body.new_label());
        out.body.open.after_barrier = end;
        out.cancellable(CancellationConstruct::Parallel, |out| out.run(op.region()))?;
        let Some(end) = end else { return Ok(()) };
        // Each thread passes one barrier after the cancellation: this one, or one in the region.
        out.barrier()?;
        out.go_on(end, &[])
    })?;
    if let Some(count) = op.num_threads().num_threads() {
        let count = out.operand_or(Some(count), 0, I32)?;
        out.runtime("push_num_threads")?.argument(count).returning_nothing()?;
    }
    if let Some(kind) = op.proc_bind().proc_bind_kind() {
        let policy = match kind {
            ProcBindKind::Primary | ProcBindKind::Master => 2,
            ProcBindKind::Close => 3,
            ProcBindKind::Spread => 4,
        };
        out.runtime("push_proc_bind")?.argument(policy).returning_nothing()?;
    }
    let condition = out.operand_or(op.condition().if_expr(), 1, I32)?;
    out.runtime_without_thread("fork_call_if")?
        .argument(1)
        .argument([function, condition, address])
        .returning_nothing()
}

pub(super) fn teams<'ir>(op: TeamsOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let [function, address] = microtask(*op, op.region(), out, |out| out.run(op.region()))?;
    let (lower, upper) = (op.num_teams().num_teams_lower(), op.num_teams().num_teams_upper());
    let mut bounds = [out.operand_or(lower.or(upper), 0, I32)?, out.operand_or(upper, 0, I32)?];
    if let Some(condition) = op.condition().if_expr() {
        let condition = out.value(condition)?;
        bounds = [out.choose(condition, bounds[0], "1")?, out.choose(condition, bounds[1], "1")?];
    }
    let limit = out.operand_or(op.thread_limit().thread_limit(), 0, I32)?;
    out.runtime("push_num_teams_51")?.argument(bounds).argument(limit).returning_nothing()?;
    let mut fork = out.runtime_without_thread("fork_teams")?.argument(1).argument([function, address]);
    fork.signature = Some("void (ptr, i32, ptr, ...)");
    fork.returning_nothing()
}

pub(super) fn sections<'ir>(op: SectionsOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let copies = Copies::create(*op, out)?;
    let arguments = out.all_values(op.region().arguments())?;
    let all: Vec<_> = op.region().ops().filter_map(Operation::cast::<SectionOp>).collect();
    let span = Span { first: out.integer(I64, 0)?, count: out.integer(I64, all.len() as i64)? };
    Schedule::of_sections().share(span, out, &mut |out, span| {
        out.for_each(span, None, |out, index| {
            let (labels, end) =
                (Vec::from_iter(all.iter().map(|_| out.body.new_label())), out.body.new_label());
            let cases = labels.iter().enumerate().map(|(number, &label)| (" i64 ", number, ", ", label));
            out.line(("switch ", index, ", ", end, " [", Joined(cases, ""), " ]"));
            for (section, label) in all.iter().zip(labels) {
                out.body.enter(label);
                out.evaluate(section.region(), &arguments)?;
                out.jump(end, &[])?;
            }
            out.body.enter(end);
            Ok(())
        })
    })?;
    copies.finish(out)?;
    if op.nowait().nowait() { Ok(()) } else { out.barrier() }
}

pub(super) fn single<'ir>(op: SingleOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let is_chosen = out.runtime("single")?.returning(I32)?;
    out.unless_zero(is_chosen, |out| {
        let copies = Copies::create(*op, out)?;
        out.run(op.region())?;
        copies.finish(out)?;
        out.runtime("end_single")?.returning_nothing()
    })?;
    let broadcast = op.copyprivate();
    for (variable, copy) in
        broadcast.copyprivate_vars().iter().zip(broadcast.copyprivate_syms().unwrap_or_default())
    {
        let copy = out.constant(copy, out.pointer_type())?;
        out.runtime("copyprivate")?
            .argument(0_i64)
            .argument(variable)
            .argument([copy, is_chosen])
            .returning_nothing()?;
    }
    // A broadcast ends with a barrier of its own.
    if op.nowait().nowait() || !broadcast.copyprivate_vars().is_empty() { Ok(()) } else { out.barrier() }
}

pub(super) fn masked<'ir>(
    region: Region<'ir>,
    filter: Option<Value<'ir>>,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let filter = out.operand_or(filter, 0, I32)?;
    let is_chosen = out.runtime("masked")?.argument(filter).returning(I32)?;
    out.unless_zero(is_chosen, |out| {
        out.run(region)?;
        out.runtime("end_masked")?.returning_nothing()
    })
}

/// Writes `body` as a critical section.
pub(super) fn exclusively<'ir>(
    name: &str,
    hint: u32,
    out: &mut Writer<'ir>,
    body: impl Code<'ir>,
) -> Result<()> {
    let lock = out.lock(name)?;
    out.runtime("critical_with_hint")?.argument(lock).argument(hint).returning_nothing()?;
    body(out)?;
    out.runtime("end_critical")?.argument(lock).returning_nothing()
}

pub(super) fn critical<'ir>(op: CriticalOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let declaration = op.name().and_then(|name| op.lookup_symbol(name)?.cast::<CriticalDeclareOp>());
    let (name, hint) = declaration.map_or(("", 0), |it| (it.sym_name().as_str(), it.hint().hint() as u32));
    exclusively(name, hint, out, |out| out.run(op.region()))
}

pub(super) fn ordered<'ir>(op: OrderedRegionOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    // The lanes of a `simd` loop keep their order as they are.
    if op.par_level_simd() {
        return out.run(op.region());
    }
    out.runtime("ordered")?.returning_nothing()?;
    out.run(op.region())?;
    out.runtime("end_ordered")?.returning_nothing()
}
