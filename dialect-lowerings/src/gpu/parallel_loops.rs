//! Turns nests of mapped `scf.parallel` loops into launches.

use std::collections::HashSet;
use std::iter::{successors, zip};

use dialect_runtime::constant;
use dialect_runtime::prelude::*;
use dialects::affine::{self, ApplyOp};
use dialects::arith::{self, CmpIPredicate, ConstantOp};
use dialects::gpu::{self, LaunchOp, LoopDimMap, Processor};
use dialects::scf::{self, ParallelOp};

const MAPPING: &str = "mapping";
/// The first of a launch's six sizes and ids that is about threads, and not blocks.
const FIRST_THREAD_AXIS: usize = 3;

/// Turns each nest of `scf.parallel` loops that have a `mapping` into a `gpu.launch`.
///
/// A nest that cannot be launched stays as it is, with a remark that says why.
#[pass(name = "convert-parallel-loops-to-gpu", depends(affine::AFFINE, arith::ARITH, gpu::GPU))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ConvertParallelLoopsToGpu {}

impl ConvertParallelLoopsToGpu {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let (mut walk, mut nests) = (root.walk(), Vec::new());
        while let Some(op) = walk.next() {
            if op.is::<ParallelOp>() {
                nests.extend(op.attribute(MAPPING).and(op.cast::<ParallelOp>()));
                walk.skip_regions();
            }
        }
        for nest in nests {
            nest.walk().of::<ParallelOp>().try_for_each(verify_mapping)?;
            let before = nest.previous_op();
            match Launcher::launch(nest, edit) {
                Ok(()) => edit.erase(nest),
                Err(reason) => {
                    let built = successors(nest.previous_op(), |op| op.previous_op());
                    edit.erase_all(Vec::from_iter(built.take_while(|&op| Some(op) != before)));
                    nest.remark(format_args!("is not launched: {}", reason.message()));
                }
            }
        }
        Ok(())
    }
}

fn mapping_of(op: ParallelOp<'_>) -> Option<List<'_, LoopDimMap<'_>>> {
    op.attribute(MAPPING)?.cast::<Vec<LoopDimMap>>()
}

fn verify_mapping(op: ParallelOp<'_>) -> Result<()> {
    let Some(found) = op.attribute(MAPPING) else { return Ok(()) };
    let is_unary =
        |map: AffineMap<'_>| (map.dim_count(), map.symbol_count(), map.results().len()) == (1, 0, 1);
    let rank = op.step().len();
    match mapping_of(op) {
        Some(all) if all.len() == rank && all.iter().all(|it| is_unary(it.map()) && is_unary(it.bound())) => Ok(()),
        _ => Err(op.error(format!(
            "expected {rank} `#gpu.loop_dim_map`(s) with maps from one index to one as its `{MAPPING}`, found `{found}`"
        ))),
    }
}

/// Which of a launch's six sizes and ids is the processor's.
fn axis(processor: Processor) -> Option<usize> {
    use Processor::*;
    [BlockX, BlockY, BlockZ, ThreadX, ThreadY, ThreadZ].iter().position(|&known| known == processor)
}

enum Step<'ir> {
    Copy(Operation<'ir>),
    /// Go on after this loop or condition of the kernel.
    Leave(Operation<'ir>),
}

/// Copies a nest into a launch. All that it builds stands right before the nest, so a refusal is easily undone.
struct Launcher<'ir> {
    nest: ParallelOp<'ir>,
    launch: LaunchOp<'ir>,
    at: InsertPoint<'ir>,
    copies: Mapping<'ir>,
    steps: Vec<Step<'ir>>,
    /// The loop that runs on each axis.
    owners: [Option<ParallelOp<'ir>>; 6],
    /// The loop whose result all threads reduce.
    reducer: Option<ParallelOp<'ir>>,
    /// The buffers that were written so far, with `None` for unknown ones.
    written: HashSet<Option<Value<'ir>>>,
    has_left_a_loop: bool,
}

impl<'ir> Launcher<'ir> {
    fn launch(nest: ParallelOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        ensure!(nest.results().is_empty(), "a launch cannot give the host a result");
        let one = ConstantOp::integer(edit.before(nest), Index, 1).result();
        let mut body = edit.before(nest);
        let launch = LaunchOp::build(edit.before(nest))
            .grid_size_x(one)
            .grid_size_y(one)
            .grid_size_z(one)
            .block_size_x(one)
            .block_size_y(one)
            .block_size_z(one)
            .body([Index; 12], |at, _| body = edit.before(gpu::TerminatorOp::build(at).finish()))
            .finish();
        edit.set_attribute(launch, "workgroup_attributions", IntegerAttr::new(edit.context(), I64, 0));
        // MLIR leaves this mark on its launches.
        edit.set_attribute(launch, "SCFToGPU_visited", UnitAttr::new(edit.context()));

        let mut this = Self {
            nest,
            launch,
            at: body,
            copies: Mapping::new(),
            steps: vec![Step::Copy(*nest)],
            owners: [None; 6],
            reducer: None,
            written: HashSet::new(),
            has_left_a_loop: false,
        };
        while let Some(step) = this.steps.pop() {
            match step {
                Step::Copy(op) => this.copy(op)?,
                Step::Leave(op) => {
                    this.at = edit.after(op);
                    this.has_left_a_loop = true;
                }
            }
        }
        let mut thread_loops = this.owners[FIRST_THREAD_AXIS..].iter().flatten();
        ensure!(
            this.reducer.is_none_or(|reducer| thread_loops.all(|&owner| owner == reducer)),
            "a loop with a result shares the threads of its block with another loop"
        );
        Ok(())
    }

    fn copy(&mut self, op: Operation<'ir>) -> Result<()> {
        if let Some(inner) = op.cast::<ParallelOp>() {
            return self.enter(inner);
        }
        if let Some((reduce, parent)) = op.cast::<scf::ReduceOp>().zip(op.enclosing::<ParallelOp>()) {
            return self.reduce(reduce, parent);
        }
        ensure!(
            !self.has_left_a_loop || op.is_effect_free() && op.all_regions().is_empty(),
            "`{}` follows an inner loop, and would not wait for its other threads",
            op.op_name()
        );
        self.written.extend(accesses(op, Effects::Write));
        self.at.clone_op(op, &mut self.copies);
        Ok(())
    }

    fn enter(&mut self, op: ParallelOp<'ir>) -> Result<()> {
        let Some(mapping) = mapping_of(op) else { bail!("an inner loop has no `{MAPPING}`") };
        if !self.written.is_empty() {
            let touched = accesses(*op, Effects::Read | Effects::Write);
            ensure!(
                touched.iter().all(|&buffer| self.written.iter().all(|&other| are_disjoint(buffer, other))),
                "an inner loop may use a buffer that is written before it, and would not wait for that"
            );
        }
        let depth = self.steps.len();
        let ranges = zip(zip(op.lower_bound(), op.upper_bound()), op.step());
        for ((counter, place), ((lower, upper), step)) in zip(zip(op.region().arguments(), mapping), ranges) {
            let index = match axis(place.processor()) {
                Some(axis) => self.distribute(op, axis, place, [lower, upper, step])?,
                None => self.iterate([lower, upper, step]),
            };
            self.copies.insert(counter, index);
        }
        let is_on_threads = mapping.iter().all(|place| axis(place.processor()) >= Some(FIRST_THREAD_AXIS));
        ensure!(
            op.results().is_empty() || op.results().len() == 1 && is_on_threads && self.steps.len() == depth,
            "a loop can have only one result, and only if each thread of a block runs one of its iterations"
        );
        for (name, value) in op.discardable_attributes().iter().filter(|(name, _)| name.as_str() != MAPPING) {
            self.at.editor().set_attribute(self.launch, name, value);
        }
        let body = Vec::from_iter(op.region().ops());
        self.steps.extend(body.into_iter().rev().map(Step::Copy));
        Ok(())
    }

    fn iterate(&mut self, range: [Value<'ir>; 3]) -> Value<'ir> {
        let mut index = range[0];
        scf::loop_nest(self.at, [range.map(|value| self.copies.value(value))], |at, counters| {
            (self.at, index) = (at, counters[0]);
        });
        self.steps.extend(self.at.block().parent_op().map(Step::Leave));
        index
    }

    /// Gives each iteration of one dimension to one id of an axis.
    fn distribute(
        &mut self,
        op: ParallelOp<'ir>,
        axis: usize,
        place: LoopDimMap<'ir>,
        [lower, upper, step]: [Value<'ir>; 3],
    ) -> Result<Value<'ir>> {
        ensure!(self.owners[axis].replace(op).is_none(), "two loops are mapped to `{}`", place.processor());
        let (edit, context) = (self.at.editor(), self.at.context());
        let (Some(lower), Some(step)) = (self.on_host(lower), self.on_host(step)) else {
            bail!("the start or the step of an inner loop is computed inside the nest");
        };
        let (host, exact) = (edit.before(self.launch), self.on_host(upper));
        let Some(limit) =
            exact.or_else(|| Some(ConstantOp::integer(host, Index, largest(upper, 8)?).result()))
        else {
            bail!("the end of an inner loop is computed inside the nest, and has no known limit");
        };
        let (d0, [s0, s1]) = (AffineExpr::dim(context, 0), [0, 1].map(|it| AffineExpr::symbol(context, it)));
        let apply = |at, outer: AffineMap<'ir>, inner, operands: [Value<'ir>; 3]| -> Result<Value<'ir>> {
            let map = outer.compose(AffineMap::new(context, 1, 2, [inner])?)?;
            Ok(ApplyOp::build(at).map(map).map_operands(operands).finish().result())
        };
        edit.set_operand(
            self.launch,
            axis,
            apply(host, place.bound(), (d0 - s0).ceil_div(s1), [limit, lower, step])?,
        );
        let Some(id) = self.launch.body().arguments().get(axis) else { bail!("a launch has six ids") };
        let index = apply(self.at, place.map(), d0 * s0 + s1, [id, step, lower])?;
        if exact.is_none() {
            let test = arith::CmpIOp::build(self.at).predicate(CmpIPredicate::Slt);
            let is_inside = test.lhs(index).rhs(self.copies.value(upper)).finish();
            let guard = scf::IfOp::build(self.at).condition(is_inside.result()).then_region(
                Types::default(),
                |at, _| {
                    self.at = edit.before(scf::YieldOp::build(at).finish());
                },
            );
            self.steps.push(Step::Leave(*guard.finish()));
        }
        Ok(index)
    }

    /// What stands for `value` before the launch.
    fn on_host(&self, value: Value<'ir>) -> Option<Value<'ir>> {
        let owner = value.parent_block()?.parent_op()?;
        if owner != *self.nest && !self.nest.region().contains(owner) {
            return Some(value);
        }
        let host = self.at.editor().before(self.launch);
        host.clone_op(value.defined_by::<ConstantOp>()?, &mut Mapping::new()).all_results().first()
    }

    fn reduce(&mut self, op: scf::ReduceOp<'ir>, parent: ParallelOp<'ir>) -> Result<()> {
        let (Some(own), Some(body), Some(initial), Some(result)) = (
            op.operands().first(),
            op.reductions().first(),
            parent.init_vals().first(),
            parent.results().first(),
        ) else {
            return Ok(());
        };
        ensure!(own.ty().is::<gpu::Number>(), "`gpu.all_reduce` cannot combine values of `{}`", own.ty());
        ensure!(body.values_from_above().is_empty(), "a reduction uses values from outside its region");
        ensure!(self.reducer.replace(parent).is_none(), "two loops have results");
        let all = gpu::AllReduceOp::build(self.at).value(self.copies.value(own));
        let all = all.body([own.ty(); 2], |at, block| {
            let combined = run(at, body, block.arguments());
            gpu::YieldOp::build(at).values(combined).finish();
        });
        let mut total = vec![all.finish().result()];
        if !is_neutral(initial, body) {
            total = run(self.at, body, [self.copies.value(initial), total[0]]);
        }
        self.copies.extend(zip([result], total));
        Ok(())
    }
}

/// Copies the ops of a reduction to `at`, and gives what it returns.
fn run<'ir>(
    at: InsertPoint<'ir>,
    body: Region<'ir>,
    arguments: impl IntoIterator<Item = Value<'ir>>,
) -> Vec<Value<'ir>> {
    let mut copies = Mapping::from_iter(zip(body.arguments(), arguments));
    for op in body.ops() {
        if op.is::<scf::ReduceReturnOp>() {
            return op.all_operands().iter().map(|value| copies.value(value)).collect();
        }
        at.clone_op(op, &mut copies);
    }
    Vec::new()
}

fn is_neutral<'ir>(initial: Value<'ir>, reduction: Region<'ir>) -> bool {
    let [op, exit] = Vec::from_iter(reduction.ops().take(3))[..] else { return false };
    let combines = op.all_results() == exit.all_operands()
        && reduction.arguments().iter().all(|argument| op.all_operands().contains(argument));
    combines
        && match op.op_name() {
            "arith.addi" | "arith.ori" | "arith.xori" | "arith.maxui" => constant::is(initial, 0),
            "arith.muli" => constant::is(initial, 1),
            "arith.addf" => constant::is(initial, 0.0) || constant::is(initial, -0.0),
            "arith.mulf" => constant::is(initial, 1.0),
            _ => false,
        }
}

/// A number that `value` never exceeds, found within `depth` ops of it.
fn largest(value: Value<'_>, depth: u32) -> Option<i64> {
    if let Some(number) = value.constant::<IntegerAttr>() {
        return number.to_i64();
    }
    let (op, depth) = (value.defining_op()?, depth.checked_sub(1)?);
    let mut limits = op.all_operands().iter().map(|operand| largest(operand, depth));
    if let Some(min) = op.cast::<affine::MinOp>() {
        min.map().results().iter().filter_map(AffineExpr::as_constant).min()
    } else if op.is::<arith::MinSIOp>() {
        limits.flatten().min()
    } else if op.is::<arith::MulIOp>() {
        limits.try_fold(1, |product: i64, limit| product.checked_mul(limit.filter(|&limit| limit >= 0)?))
    } else {
        None
    }
}

/// The buffers on which `op` may have effects of these kinds, with `None` for any.
fn accesses(op: Operation<'_>, kinds: Effects) -> HashSet<Option<Value<'_>>> {
    let Some(effects) = op.effects_by_value() else { return HashSet::from([None]) };
    effects
        .into_iter()
        .filter(|it| it.kind & kinds != Effects::None)
        .map(|it| it.on.map(underlying))
        .collect()
}

/// The buffer of which `view` shows a part.
fn underlying(view: Value<'_>) -> Value<'_> {
    let source = |view: &Value<'_>| {
        view.defining_op().is_some_and(|op| op.dialect_name() == "memref" && op.is_effect_free())
    };
    let sources =
        successors(Some(view), |view| view.defining_op().filter(|_| source(view))?.all_operands().first());
    sources.last().unwrap_or(view)
}

fn are_disjoint<'ir>(a: Option<Value<'ir>>, b: Option<Value<'ir>>) -> bool {
    let is_fresh = |buffer: Value<'ir>| {
        buffer
            .defining_op()
            .and_then(|op| op.effects_on(buffer))
            .is_some_and(|kinds| kinds.contains(Effects::Allocate))
    };
    let is_parameter = |buffer: Value<'ir>| {
        let block = buffer.parent_block().filter(|block| buffer.is_argument() && block.is_entry());
        block.and_then(Block::parent_op).is_some_and(|op| op.is::<dyn FunctionLike>())
    };
    let (Some(a), Some(b)) = (a, b) else { return false };
    a != b && (is_fresh(a) && (is_fresh(b) || is_parameter(b)) || is_parameter(a) && is_fresh(b))
}
