//! Loop nests. Their iterations are numbered from 0 in 64 bits, and each wrapper narrows the span that is run.

use dialect_runtime::prelude::*;
use dialects::omp::*;

use super::control::Span;
use super::data::Copies;
use crate::llvm_ir::{LlvmValue, Metadata, Writer};

/// Writes the code that runs the iterations of a span.
type Runner<'r, 'ir> = &'r mut dyn FnMut(&mut Writer<'ir>, Span<'ir>) -> Result<()>;

/// How `libomp` deals out iterations.
#[derive(Clone, Copy)]
pub(super) struct Schedule<'ir> {
    /// Its `sched_type`.
    code: i32,
    chunk: Option<Value<'ir>>,
    /// Whether a thread can work out all of its chunks from the first.
    is_static: bool,
    construct: CancellationConstruct,
}

const STATIC: i32 = 34;
const DISTRIBUTE: i32 = 92;
/// What is added to a schedule's code for a loop with ordered regions.
const ORDERED: i32 = 32;
const MONOTONIC: i32 = 1 << 29;
const NONMONOTONIC: i32 = 1 << 30;

impl<'ir> Schedule<'ir> {
    /// The code of a static schedule with chunks is one less than that without.
    fn fixed(code: i32, chunk: Option<Value<'ir>>) -> Self {
        Self {
            code: code - i32::from(chunk.is_some()),
            chunk,
            is_static: true,
            construct: CancellationConstruct::Loop,
        }
    }

    pub(super) fn of_sections() -> Self {
        Self { construct: CancellationConstruct::Sections, ..Self::fixed(STATIC, None) }
    }

    fn of(wrapper: Operation<'ir>) -> Option<Self> {
        if let Some(op) = wrapper.cast::<DistributeOp>() {
            return Some(Self::fixed(DISTRIBUTE, op.dist_schedule().dist_schedule_chunk_size()));
        }
        let op = wrapper.cast::<WsloopOp>()?;
        let (clause, is_ordered) = (op.schedule(), op.ordered().ordered().is_some());
        let fixed = Self::fixed(STATIC, clause.schedule_chunk());
        let code = match clause.schedule_kind() {
            Some(ScheduleKind::Dynamic) => 35,
            Some(ScheduleKind::Guided) => 36,
            Some(ScheduleKind::Runtime) => 37,
            Some(ScheduleKind::Auto) => 38,
            _ if is_ordered => fixed.code,
            _ => return Some(fixed),
        };
        let modifier = match clause.schedule_mod() {
            _ if is_ordered => ORDERED,
            Some(ScheduleModifier::Monotonic) => MONOTONIC,
            _ => NONMONOTONIC,
        };
        Some(Self { code: code + modifier, is_static: false, ..fixed })
    }

    /// Runs the chunks of `span` that fall to this thread or team.
    pub(super) fn share(self, span: Span<'ir>, out: &mut Writer<'ir>, run: Runner<'_, 'ir>) -> Result<()> {
        out.unless_zero(span.count, |out| {
            let (end, chunk) =
                (out.apply_to("add", span.first, span.count.text)?, out.operand_or(self.chunk, 1, I64)?);
            let last = out.apply_to("sub", end, "1")?;
            let slots = [out.slot(I32)?, out.slot(I64)?, out.slot(I64)?, out.slot(I64)?];
            let [is_last, lower, upper, stride] = slots;
            if self.is_static {
                out.store("i32 0", is_last);
                out.store(span.first, lower);
                out.store(last, upper);
                out.store("i64 1", stride);
                let call = out.runtime("for_static_init_8u")?.argument(self.code).argument(slots);
                call.argument(1_i64).argument(chunk).returning_nothing()?;
            } else {
                let call = out.runtime("dispatch_init_8u")?.argument(self.code).argument([span.first, last]);
                call.argument(1_i64).argument(chunk).returning_nothing()?;
            }
            out.cancellable(self.construct, |out| self.run_chunks(slots, last, out, run))?;
            if self.is_static { out.runtime("for_static_fini")?.returning_nothing() } else { Ok(()) }
        })
    }

    fn run_chunks(
        self,
        slots: [LlvmValue<'ir>; 4],
        last: LlvmValue<'ir>,
        out: &mut Writer<'ir>,
        run: Runner<'_, 'ir>,
    ) -> Result<()> {
        let [_, lower, upper, stride] = slots;
        let (head, exit) = (out.body.new_label(), out.body.new_label());
        out.go_on(head, &[])?;
        if !self.is_static {
            let has_more = out.runtime("dispatch_next_8u")?.argument(slots).returning(I32)?;
            let is_over = out.test("eq", has_more, "0")?;
            out.leave_if(is_over, exit);
        }
        let (first, bound) = (out.load(I64, lower)?, out.load(I64, upper)?);
        let bound_within = out.least(bound, last)?;
        let is_empty = out.test("ugt", first, bound_within.text)?;
        out.leave_if(is_empty, exit);
        let distance = out.apply_to("sub", bound_within, first.text)?;
        let count = out.apply_to("add", distance, "1")?;
        run(out, Span { first, count })?;
        if self.is_static && self.chunk.is_some() {
            let stride = out.load(I64, stride)?;
            for (old, slot) in [(first, lower), (bound, upper)] {
                let new = out.apply_to("add", old, stride.text)?;
                out.store(new, slot);
            }
        }
        out.jump(if self.is_static && self.chunk.is_none() { exit } else { head }, &[])?;
        out.body.enter(exit);
        Ok(())
    }
}

/// A variable that grows by a fixed step from one iteration to the next.
struct Linear<'ir> {
    variable: Value<'ir>,
    original: LlvmValue<'ir>,
    copy: LlvmValue<'ir>,
    start: LlvmValue<'ir>,
    step: LlvmValue<'ir>,
}

/// A loop nest and the wrappers around it.
pub(super) struct Nest<'ir> {
    op: LoopNestOp<'ir>,
    /// The outermost first.
    wrappers: Vec<Operation<'ir>>,
    /// How many iterations each loop has.
    counts: Vec<LlvmValue<'ir>>,
    /// How many there are in the loops that are collapsed.
    pub total: LlvmValue<'ir>,
    /// How many each of those has inside, if there are more loops.
    inner: Option<LlvmValue<'ir>>,
    linear: Vec<Linear<'ir>>,
}

fn iteration_count<'ir>(
    range: [Value<'ir>; 3],
    is_inclusive: bool,
    out: &mut Writer<'ir>,
) -> Result<LlvmValue<'ir>> {
    let ty = range[0].ty();
    ensure!(
        ty.bit_width().is_none_or(|width| width <= 64),
        "expected a loop counter of at most 64 bits, found `{ty}`"
    );
    let mut wide = |value| out.operand_or(Some(value), 0, I64);
    let (from, to, step) = (wide(range[0])?, wide(range[1])?, wide(range[2])?);
    let descends = out.test("slt", step, "0")?;
    let (low, high) = (out.choose(descends, to, from.text)?, out.choose(descends, from, to.text)?);
    let negated = out.apply_to("mul", step, "-1")?;
    let stride = out.choose(descends, negated, step.text)?;
    let mut distance = out.apply_to("sub", high, low.text)?;
    if !is_inclusive {
        distance = out.apply_to("sub", distance, "1")?;
    }
    let steps = out.apply_to("udiv", distance, stride.text)?;
    let count = out.apply_to("add", steps, "1")?;
    let has_any = out.test(if is_inclusive { "sle" } else { "slt" }, low, high.text)?;
    out.choose(has_any, count, "0")
}

fn product<'ir>(counts: &[LlvmValue<'ir>], out: &mut Writer<'ir>) -> Result<Option<LlvmValue<'ir>>> {
    let Some((&first, rest)) = counts.split_first() else { return Ok(None) };
    rest.iter().try_fold(first, |product, count| out.apply_to("mul", product, count.text)).map(Some)
}

impl<'ir> Nest<'ir> {
    /// Counts the iterations of the nest that `outermost` is, or wraps.
    pub(super) fn measure(outermost: Operation<'ir>, out: &mut Writer<'ir>) -> Result<Self> {
        let inside =
            |op: &Operation<'ir>| op.all_regions().first()?.ops().next().filter(|_| !op.is::<LoopNestOp>());
        let mut wrappers: Vec<_> = std::iter::successors(Some(outermost), inside).collect();
        let Some(op) = wrappers.pop().and_then(Operation::cast::<LoopNestOp>) else {
            bail!("expected to wrap an `omp.loop_nest`")
        };
        super::reject_unsupported(*op)?;
        let ranges = op.loop_lower_bounds().iter().zip(op.loop_upper_bounds()).zip(op.loop_steps());
        let counts =
            ranges.map(|((from, to), step)| iteration_count([from, to, step], op.loop_inclusive(), out));
        let counts = counts.collect::<Result<Vec<_>>>()?;
        let (collapsed, rest) = counts.split_at(counts.len().min(op.collapse_num_loops() as usize));
        let Some(total) = product(collapsed, out)? else { bail!("expected a nest of at least one loop") };
        let inner = product(rest, out)?;
        Ok(Self { op, wrappers, counts, total, inner, linear: Vec::new() })
    }

    /// Until the nest ends, each variable of the `linear` clause stands for a copy.
    fn copy_linear(&mut self, wrapper: Operation<'ir>, out: &mut Writer<'ir>) -> Result<()> {
        let Some(clause) = wrapper.cast::<Clause<LinearClause>>().filter(|it| !it.linear_vars().is_empty())
        else {
            return Ok(());
        };
        for (index, (variable, step)) in
            clause.linear_vars().iter().zip(clause.linear_step_vars()).enumerate()
        {
            let ty =
                clause.linear_var_types().and_then(|types| types.items().get(index)?.cast::<IntegerType>());
            let Some(ty) = ty else {
                bail!("expected an integer type in `linear_var_types` for each linear variable")
            };
            if self.linear.iter().all(|other| other.variable != variable) {
                let (original, copy) = (out.value(variable)?, out.slot(ty)?);
                let (start, step) = (out.load(ty, original)?, out.operand_or(Some(step), 1, ty)?);
                out.bind(variable, copy);
                self.linear.push(Linear { variable, original, copy, start, step });
            }
        }
        // No thread may write the last value before all have read the first.
        if self.wrappers.iter().any(|wrapper| wrapper.is::<WsloopOp>()) { out.barrier() } else { Ok(()) }
    }

    /// Asks LLVM to vectorize, and leaves it to prove that this is safe.
    fn hints(&self, out: &mut Writer<'ir>) -> Option<Metadata> {
        let simd = self.wrappers.last()?.cast::<SimdOp>()?;
        let enable = out.tuple("!\"llvm.loop.vectorize.enable\", i1 true");
        let width =
            simd.simdlen().simdlen().or(simd.safelen().safelen()).and_then(|width| i32::try_from(width).ok());
        let width = width.map(|width| (", ", out.tuple(("!\"llvm.loop.vectorize.width\", i32 ", width))));
        Some(out.self_referring((", ", enable, width)))
    }

    fn run(&self, schedules: &[Schedule<'ir>], span: Span<'ir>, out: &mut Writer<'ir>) -> Result<()> {
        if let Some((schedule, rest)) = schedules.split_first() {
            return schedule.share(span, out, &mut |out, chunk| self.run(rest, chunk, out));
        }
        let hints = self.hints(out);
        out.for_each(span, hints, |out, index| self.iterate(index, out))
    }

    fn iterate(&self, index: LlvmValue<'ir>, out: &mut Writer<'ir>) -> Result<()> {
        for linear in &self.linear {
            let value = progressed(linear.start, linear.step, index, out)?;
            out.store(value, linear.copy);
        }
        match self.inner {
            Some(count) => {
                let first = out.apply_to("mul", index, count.text)?;
                out.for_each(Span { first, count }, None, |out, index| self.body(index, out))?;
            }
            None => self.body(index, out)?,
        }
        for linear in &self.linear {
            let next = out.apply_to("add", index, "1")?;
            let is_last = out.test("eq", next, self.total.text)?;
            out.unless_zero(is_last, |out| {
                out.load(linear.start.ty(), linear.copy).map(|last| out.store(last, linear.original))
            })?;
        }
        let is_ordered = |wrapper: &Operation<'ir>| {
            wrapper.cast::<WsloopOp>().is_some_and(|op| op.ordered().ordered().is_some())
        };
        if self.wrappers.iter().any(is_ordered) {
            out.runtime("dispatch_fini_8u")?.returning_nothing()
        } else {
            Ok(())
        }
    }

    /// The nest's region, for the iteration with this number in the whole nest.
    fn body(&self, mut index: LlvmValue<'ir>, out: &mut Writer<'ir>) -> Result<()> {
        let ranges = self.op.loop_lower_bounds().iter().zip(self.op.loop_steps()).zip(&self.counts);
        let mut counters = Vec::new();
        for (depth, ((from, step), count)) in ranges.enumerate().rev() {
            let mut own = index;
            if depth > 0 {
                (own, index) =
                    (out.apply_to("urem", index, count.text)?, out.apply_to("udiv", index, count.text)?);
            }
            let [from, step] = out.values([from, step])?;
            counters.push(progressed(from, step, own, out)?);
        }
        counters.reverse();
        out.evaluate(self.op.region(), &counters).map(drop)
    }
}

/// `start + index * step`.
fn progressed<'ir>(
    start: LlvmValue<'ir>,
    step: LlvmValue<'ir>,
    index: LlvmValue<'ir>,
    out: &mut Writer<'ir>,
) -> Result<LlvmValue<'ir>> {
    let index = out.resized(index, start.ty())?;
    let offset = out.apply_to("mul", index, step.text)?;
    out.apply_to("add", start, offset.text)
}

/// Writes the nest that `outermost` is, or wraps: all of it, or the iterations of `part`.
pub(super) fn write<'ir>(
    outermost: Operation<'ir>,
    part: Option<Span<'ir>>,
    out: &mut Writer<'ir>,
) -> Result<()> {
    let mut nest = Nest::measure(outermost, out)?;
    let mut copies = Vec::new();
    for wrapper in nest.wrappers.clone() {
        if !wrapper.is::<AnyOp<(DistributeOp, WsloopOp, SimdOp)>>() {
            return Err(wrapper.error("is not translated to LLVM IR inside of another wrapper"));
        }
        copies.push(Copies::create(wrapper, out)?);
        nest.copy_linear(wrapper, out)?;
    }
    let schedules: Vec<_> = nest.wrappers.iter().copied().filter_map(Schedule::of).collect();
    let whole = Span { first: out.integer(I64, 0)?, count: nest.total };
    nest.run(&schedules, part.unwrap_or(whole), out)?;
    nest.linear.iter().for_each(|linear| out.bind(linear.variable, linear.original));
    copies.into_iter().rev().try_for_each(|copies| copies.finish(out))?;
    let waits = |wrapper: &Operation<'ir>| wrapper.cast::<WsloopOp>().is_some_and(|op| !op.nowait().nowait());
    if nest.wrappers.iter().any(waits) { out.barrier() } else { Ok(()) }
}

pub(super) fn canonical<'ir>(op: CanonicalLoopOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let count = out.value(op.trip_count())?;
    let first = out.integer(count.ty(), 0)?;
    out.for_each(Span { first, count }, None, |out, index| out.evaluate(op.region(), &[index]).map(drop))
}
