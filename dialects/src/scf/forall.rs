//! The loop nest whose iterations are threads, which write parts of shared tensors.

use dialect_runtime::interfaces::verify_flow;
use dialect_runtime::mixed::index_list::in_parentheses;
use dialect_runtime::prelude::*;

use crate::common::region_syntax::{Assignments, arrow_list, body_arguments, parse_indices, print_indices};
use crate::common::{DeviceMapping, DeviceMask};

/// Runs its body in a thread of its own for each point of a grid.
///
/// ```mlir
/// scf.forall (%i, %j) in (%rows, 8) {
///   memref.store %x, %matrix[%i, %j] : memref<?x8xf32>
/// }
/// ```
#[op(
    format = [
        "` ` custom<grid>($dynamic_lower_bound, $static_lower_bound, $dynamic_upper_bound, $static_upper_bound,",
        "$dynamic_step, $static_step) ``",
        "custom<shared_outs>($outputs, type($outputs), type($results), $region) attr-dict",
    ],
    traits(LoopLike, AutomaticAllocationScope, RecursiveEffects, ImplicitTerminator<InParallelOp>),
    interfaces(RegionBranch),
    verify,
    default_results
)]
pub struct ForallOp {
    #[name = "dynamicLowerBound"]
    #[mixed(static_lower_bound)]
    dynamic_lower_bound: Vec<Operand<Index>>,
    #[name = "dynamicUpperBound"]
    #[mixed(static_upper_bound)]
    dynamic_upper_bound: Vec<Operand<Index>>,
    #[name = "dynamicStep"]
    #[mixed(static_step)]
    dynamic_step: Vec<Operand<Index>>,
    #[name = "staticLowerBound"]
    static_lower_bound: DenseArray<i64>,
    #[name = "staticUpperBound"]
    static_upper_bound: DenseArray<i64>,
    #[name = "staticStep"]
    static_step: DenseArray<i64>,
    outputs: Vec<Operand<RankedTensorType>>,
    mapping: Option<Vec<AnyOf<(Dyn<dyn DeviceMapping>, Dyn<dyn DeviceMask>)>>>,
    results: Vec<Res>,
    /// Its arguments are the indices, then the shared tensors.
    region: Region<SingleBlock>,
}

impl<'ir> ForallOp<'ir> {
    /// The number of its loops.
    pub fn rank(self) -> usize {
        self.static_lower_bound().len()
    }

    /// The arguments of its body that stand for the outputs.
    pub fn shared_outs(self) -> Values<'ir> {
        self.region().arguments().slice(self.rank()..)
    }

    fn verify(self) -> Result<()> {
        let (rank, outputs) = (self.rank(), self.outputs().types());
        verify_flow(self.results().types(), "its results", outputs, "its outputs")?;
        let indices = self.region().arguments().types().slice(..rank);
        ensure!(
            indices.len() == rank && indices.iter().all(|ty| ty.is::<Index>()),
            "expected its body to start with {rank} argument(s) of type `index`, found `({indices})`"
        );
        verify_flow(self.shared_outs().types(), "its body's arguments", outputs, "its outputs")?;

        if let Some(mapping) = self.mapping().filter(|mapping| !mapping.is_empty()) {
            let loops = mapping.iter().filter(|item| item.is::<dyn DeviceMapping>()).count();
            // One of a dialect that is not loaded may be the mask.
            let may_hide_mask = loops == rank + 1 && mapping.iter().any(|item| item.is::<OpaqueAttr>());
            ensure!(
                loops == rank || may_hide_mask,
                "expected a mapping for {rank} loop(s), found one for {loops}"
            );
            let masks = mapping.iter().filter(|item| item.is::<dyn DeviceMask>()).count();
            ensure!(masks <= 1, "expected at most one mask in its mapping, found {masks}");
        }
        self.mixed_dynamic_lower_bound().verify("lower bounds", rank)?;
        self.mixed_dynamic_upper_bound().verify("upper bounds", rank)?;
        self.mixed_dynamic_step().verify("steps", rank)
    }

    fn default_results(self) -> Types<'ir> {
        self.outputs().types()
    }
}

/// Its results are put together by `scf.forall.in_parallel`, so no value goes straight from one point to another.
impl<'ir> RegionBranch<'ir> for ForallOp<'ir> {
    fn flows_to(&self, from: FlowPoint<'ir>) -> Vec<FlowPoint<'ir>> {
        match from {
            FlowPoint::Outside => vec![FlowPoint::Inside(self.region()), from],
            FlowPoint::Inside(_) => vec![FlowPoint::Outside],
        }
    }

    fn flow_inputs(&self, _: FlowPoint<'ir>) -> Values<'ir> {
        Values::default()
    }
}

/// `(%i, %j) = (0, %a) to (8, %b) step (2, 1)`, or `(%i, %j) in (8, %b)` for loops from 0 in steps of 1.
mod grid {
    use super::*;

    type Names<'c> = Vec<OperandName<'c>>;
    type Parsed<'c> = (Names<'c>, Vec<i64>, Names<'c>, Vec<i64>, Names<'c>, Vec<i64>);

    pub(super) const STARTS: Starts = Starts::with("(");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let rank = parse_indices(p)?;
        let is_short = p.peek("in");
        let mut after = |token| p.expect(token).and_then(|()| in_parentheses::parse(p));
        let (lower, upper, step) = if is_short {
            ((Vec::new(), vec![0; rank]), after("in")?, (Vec::new(), vec![1; rank]))
        } else {
            (after("=")?, after("to")?, after("step")?)
        };
        Ok((lower.0, lower.1, upper.0, upper.1, step.0, step.1))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        dynamic_lower: Values<'c>,
        lower: &[i64],
        dynamic_upper: Values<'c>,
        upper: &[i64],
        dynamic_step: Values<'c>,
        step: &[i64],
    ) {
        print_indices(p, body_arguments(p).slice(..lower.len()));
        let mut after = |word, values, numbers| {
            p.text(word);
            in_parentheses::print(p, values, numbers);
        };
        if lower.iter().all(|&bound| bound == 0) && step.iter().all(|&step| step == 1) {
            after(" in ", dynamic_upper, upper);
        } else {
            after(" = ", dynamic_lower, lower);
            after(" to ", dynamic_upper, upper);
            after(" step ", dynamic_step, step);
        }
    }
}

/// `shared_outs(%out = %t) -> (tensor<8xf32>)` if there are outputs, then the region. It writes the space before it.
mod shared_outs {
    use super::*;

    type Parsed<'c> = (Vec<OperandName<'c>>, Vec<Type<'c>>, Vec<Type<'c>>, Region<'c>);

    pub(super) const STARTS: Starts = Starts::with("shared_outs {");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let (mut outputs, mut types) = (Vec::new(), Vec::new());
        let mark = p.mark();
        if p.eat("shared_outs") {
            let shared = Assignments::parse(p)?;
            types = arrow_list::parse(p)?;
            outputs = shared.bind(p, &types, mark)?;
        }
        Ok((outputs, types.clone(), types, p.region()?))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        outputs: Values<'c>,
        _: Types<'c>,
        results: Types<'c>,
        region: Region<'c>,
    ) {
        let shared = p.op().cast::<ForallOp>().map(ForallOp::shared_outs).unwrap_or_default();
        Assignments::print(p, " shared_outs", shared, outputs);
        arrow_list::print(p, results);
        p.text(" ");
        if results.is_empty() { p.region(region) } else { p.region_with_terminator(region) }
    }
}

/// An op that can stand in an `scf.forall.in_parallel`, where it writes a thread's part of the outputs.
#[interface]
pub trait ParallelCombining<'ir> {
    /// The shared tensors that it writes to.
    fn destinations(&self) -> Values<'ir>;
}

/// Ends the body of an `scf.forall`, and holds the ops that write to its outputs.
///
/// ```mlir
/// scf.forall (%i) in (8) {
///   scf.forall.in_parallel {
///   }
/// }
/// ```
#[op(
    name = "forall.in_parallel",
    format = "$region attr-dict",
    traits(Pure, Terminator, Parent<ForallOp>, NoTerminator, SingleBlock, GraphRegions),
    verify
)]
pub struct InParallelOp {
    region: Region<SingleBlock>,
}

impl InParallelOp<'_> {
    fn verify(self) -> Result<()> {
        let shared = self.enclosing::<ForallOp>().map(ForallOp::shared_outs).unwrap_or_default();
        for op in self.region().ops() {
            let Some(destinations) = destinations(op) else {
                bail!("expected only ops that write to the loop's outputs, found `{}`", op.op_name());
            };
            if !destinations.iter().all(|destination| shared.contains(destination)) {
                return Err(op.error("must write to one of the loop's `shared_outs`"));
            }
        }
        Ok(())
    }
}

pub(super) fn destinations(op: Operation<'_>) -> Option<Values<'_>> {
    match op.cast::<dyn ParallelCombining>() {
        Some(combining) => Some(combining.destinations()),
        // Nearly every such loop uses this op, whose dialect may not be loaded.
        None => (op.op_name() == "tensor.parallel_insert_slice").then(|| op.all_operands().slice(1..2)),
    }
}
