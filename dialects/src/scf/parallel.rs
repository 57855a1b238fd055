//! The loop nest whose iterations run in any order, and its reductions.

use dialect_runtime::prelude::*;

use crate::common::region_syntax::{arrow_types, body_arguments, parse_indices, print_indices};

/// Runs its body for each point of a grid, in any order, and reduces what the body gives.
///
/// ```mlir
/// %total = scf.parallel (%i) = (%first) to (%end) step (%one) init (%zero) -> f32 {
///   %x = memref.load %buffer[%i] : memref<?xf32>
///   scf.reduce(%x : f32) {
///   ^bb0(%a: f32, %b: f32):
///     %sum = arith.addf %a, %b : f32
///     scf.reduce.return %sum : f32
///   }
/// }
/// ```
#[op(
    format = [
        "` ` custom<grid>($lower_bound, $upper_bound, $step) (`init` ` ` `(` $init_vals^ `)`)? ``",
        "custom<body>(type($init_vals), type($results), $region) attr-dict",
    ],
    traits(LoopLike, AutomaticAllocationScope, RecursiveEffects, ImplicitTerminator<ReduceOp>),
    interfaces(RegionBranch),
    verify,
    default_results
)]
pub struct ParallelOp {
    #[name = "lowerBound"]
    lower_bound: Vec<Operand<Index>>,
    #[name = "upperBound"]
    upper_bound: Vec<Operand<Index>>,
    step: Vec<Operand<Index>>,
    #[name = "initVals"]
    init_vals: Vec<Operand>,
    results: Vec<Res>,
    region: Region<SingleBlock>,
}

impl<'ir> ParallelOp<'ir> {
    fn verify(self) -> Result<()> {
        ensure!(!self.step().is_empty(), "needs at least one dimension");
        let mut steps = self.step().iter().filter_map(|step| step.constant::<IndexAttr>());
        if let Some(step) = steps.find(|&step| step <= 0) {
            bail!("expected positive steps, found {step}");
        }
        let (rank, arguments) = (self.step().len(), self.region().arguments().types());
        ensure!(
            arguments.len() == rank && arguments.iter().all(|ty| ty.is::<Index>()),
            "expected {rank} argument(s) of type `index` in its body, found `({arguments})`"
        );

        let last = self.region().entry().and_then(Block::last_op);
        let Some(reduce) = last.and_then(Operation::cast::<ReduceOp>) else {
            bail!("must end its body with `scf.reduce`");
        };
        let results = self.results().types();
        for (what, count) in
            [("reduction(s)", reduce.reductions().len()), ("initial value(s)", self.init_vals().len())]
        {
            ensure!(
                count == results.len(),
                "expected {} {what}, one for each result, found {count}",
                results.len()
            );
        }
        // `scf.reduce` reports a wrong number of operands itself.
        match reduce.operands().types() {
            reduced if reduced.len() == results.len() && reduced != results => {
                Err(reduce
                    .error(format!("expected `({results})` for the loop's results, found `({reduced})`")))
            }
            _ => Ok(()),
        }
    }

    fn default_results(self) -> Types<'ir> {
        self.init_vals().types()
    }
}

/// Its results come from the reductions, so no value goes straight from one point to another.
impl<'ir> RegionBranch<'ir> for ParallelOp<'ir> {
    fn flows_to(&self, _: FlowPoint<'ir>) -> Vec<FlowPoint<'ir>> {
        vec![FlowPoint::Inside(self.region()), FlowPoint::Outside]
    }

    fn flow_inputs(&self, _: FlowPoint<'ir>) -> Values<'ir> {
        Values::default()
    }
}

/// `(%i, %j) = (%a, %b) to (%c, %d) step (%e, %f)`.
mod grid {
    use super::*;

    type Bounds<'c> = Vec<OperandName<'c>>;

    pub(super) const STARTS: Starts = Starts::with("(");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Bounds<'c>, Bounds<'c>, Bounds<'c>)> {
        let rank = parse_indices(p)?;
        let mut after = |token| {
            p.expect(token)?;
            let (mark, values) = (p.mark(), p.list("(", ")", OpParser::operand)?);
            match values.len() {
                found if found == rank => Ok(values),
                found => Err(
                    p.error_at(mark, format!("expected {rank} value(s), one for each index, found {found}"))
                ),
            }
        };
        Ok((after("=")?, after("to")?, after("step")?))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, lower: Values<'c>, upper: Values<'c>, step: Values<'c>) {
        let indices = body_arguments(p);
        print_indices(p, indices);
        for (word, values) in [("=", lower), ("to", upper), ("step", step)] {
            if values.len() != indices.len() {
                p.fall_back();
            }
            write!(p, " {word} (");
            p.values(values);
            p.text(")");
        }
    }
}

/// The types that the results and initial values share, then the region. It writes the space before it.
mod body {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("-> {");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Vec<Type<'c>>, Vec<Type<'c>>, Region<'c>)> {
        let types = arrow_types::parse(p)?;
        Ok((types.clone(), types, p.region()?))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, inits: Types<'c>, results: Types<'c>, region: Region<'c>) {
        if inits != results {
            p.fall_back();
        }
        arrow_types::print(p, results);
        p.text(" ");
        p.region_with_terminator(region);
    }
}

/// Ends the body of an `scf.parallel`. Each operand has a region that combines it with those of other iterations.
///
/// ```mlir
/// %total = scf.parallel (%i) = (%first) to (%end) step (%one) init (%zero) -> f32 {
///   %x = memref.load %buffer[%i] : memref<?xf32>
///   scf.reduce(%x : f32) {
///   ^bb0(%a: f32, %b: f32):
///     %sum = arith.addf %a, %b : f32
///     scf.reduce.return %sum : f32
///   }
/// }
/// ```
#[op(
    format = "(`(` $operands^ : type($operands) `)`)? $reductions attr-dict",
    traits(Terminator, Parent<ParallelOp>, RecursiveEffects),
    interfaces(RegionExit),
    verify_regions,
    allow(ambiguous)
)]
pub struct ReduceOp {
    operands: Vec<Operand>,
    reductions: Vec<Region<SingleBlock>>,
}

impl ReduceOp<'_> {
    fn verify_regions(self) -> Result<()> {
        let (expected, found) = (self.operands().len(), self.reductions().len());
        ensure!(expected == found, "expected {expected} region(s), one for each operand, found {found}");
        for (index, (region, ty)) in self.reductions().iter().zip(self.operands().types()).enumerate() {
            let arguments = region.arguments().types();
            ensure!(
                arguments.exactly() == Some([ty, ty]),
                "expected the arguments `({ty}, {ty})` in region {index}, found `({arguments})`"
            );
            let last = region.entry().and_then(Block::last_op);
            ensure!(
                last.is_some_and(Operation::is::<ReduceReturnOp>),
                "must end region {index} with `scf.reduce.return`"
            );
        }
        Ok(())
    }
}

impl<'ir> RegionExit<'ir> for ReduceOp<'ir> {
    fn exit_operands(&self) -> Values<'ir> {
        Values::default()
    }
}

/// Ends a region of an `scf.reduce` with the combined value.
///
/// ```mlir
/// %total = scf.parallel (%i) = (%first) to (%end) step (%one) init (%zero) -> f32 {
///   %x = memref.load %buffer[%i] : memref<?xf32>
///   scf.reduce(%x : f32) {
///   ^bb0(%a: f32, %b: f32):
///     %sum = arith.addf %a, %b : f32
///     scf.reduce.return %sum : f32
///   }
/// }
/// ```
#[op(
    name = "reduce.return",
    format = "$result attr-dict : type($result)",
    traits(Parent<ReduceOp>, Pure, Terminator),
    verify
)]
pub struct ReduceReturnOp {
    result: Operand,
}

impl ReduceReturnOp<'_> {
    fn verify(self) -> Result<()> {
        let found = self.result().ty();
        if let Some(expected) = self.parent_block().and_then(|block| block.arguments().types().first()) {
            ensure!(expected == found, "expected the reduced type `{expected}`, found `{found}`");
        }
        Ok(())
    }
}
