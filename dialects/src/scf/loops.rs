//! Loops whose iterations run in order, and can hand values to the next.

use dialect_runtime::prelude::*;

use super::YieldOp;
use crate::common::SignlessOrIndex;
use crate::common::region_syntax::{Assignments, arrow_list, body_arguments};

/// Counts from a lower bound up to an upper one, which it leaves out.
///
/// ```mlir
/// %total = scf.for %i = %first to %end step %one iter_args(%sum = %zero) -> (f32) {
///   %x = memref.load %buffer[%i] : memref<?xf32>
///   %next = arith.addf %sum, %x : f32
///   scf.yield %next : f32
/// }
/// ```
#[op(
    format = [
        "(`unsigned` $unsigned_cmp^)?",
        "custom<for_header>($lower_bound, $upper_bound, $step, type($step), $init_args, type($init_args), type($results))",
        "$region attr-dict",
    ],
    traits(LoopLike, AutomaticAllocationScope, ImplicitTerminator<YieldOp>, RecursiveEffects),
    interfaces(RegionBranch),
    verify,
    verify_regions,
    default_results
)]
#[same_type(lower_bound, upper_bound, step)]
pub struct ForOp {
    #[name = "lowerBound"]
    lower_bound: Operand<SignlessOrIndex>,
    #[name = "upperBound"]
    upper_bound: Operand<SignlessOrIndex>,
    step: Operand<SignlessOrIndex>,
    #[name = "initArgs"]
    init_args: Vec<Operand>,
    #[name = "unsignedCmp"]
    unsigned_cmp: Flag,
    results: Vec<Res>,
    /// Its arguments are the counter, then the carried values.
    region: Region<SingleBlock>,
}

impl<'ir> ForOp<'ir> {
    fn verify(self) -> Result<()> {
        let (expected, found) = (self.init_args().len(), self.results().len());
        ensure!(
            expected == found,
            "expected {expected} result(s), one for each carried value, found {found}"
        );
        Ok(())
    }

    fn verify_regions(self) -> Result<()> {
        let (expected, found) = (self.step().ty(), self.region().arguments().types().slice(..1));
        ensure!(
            found.first() == Some(expected),
            "expected a counter of type `{expected}`, found `({found})`"
        );
        Ok(())
    }

    fn default_results(self) -> Types<'ir> {
        self.init_args().types()
    }
}

impl<'ir> RegionBranch<'ir> for ForOp<'ir> {
    fn flows_to(&self, _: FlowPoint<'ir>) -> Vec<FlowPoint<'ir>> {
        vec![FlowPoint::Inside(self.region()), FlowPoint::Outside]
    }

    fn entry_operands(&self) -> Values<'ir> {
        self.init_args()
    }

    fn flow_inputs(&self, point: FlowPoint<'ir>) -> Values<'ir> {
        if point == FlowPoint::Outside { self.results() } else { self.region().arguments().slice(1..) }
    }
}

/// `%i = %a to %b step %c iter_args(%sum = %zero) -> (f32) : i32`.
mod for_header {
    use super::*;

    type Name<'c> = OperandName<'c>;
    type Parsed<'c> = (Name<'c>, Name<'c>, Name<'c>, Type<'c>, Vec<Name<'c>>, Vec<Type<'c>>, Vec<Type<'c>>);

    pub(super) const STARTS: Starts = Starts::with("%").then_maybe("iter_args :");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let counter = p.argument()?;
        let mut after = |token| p.expect(token).and_then(|()| p.operand());
        let (lower, upper, step) = (after("=")?, after("to")?, after("step")?);
        let (carried, types) = Assignments::parse_iter_args(p)?;
        let counter_type = if p.eat(":") { p.ty()? } else { Index.into_type(p.context()) };
        p.bind(counter, counter_type);
        let inits = carried.bind(p, &types, p.op_mark())?;
        Ok((lower, upper, step, counter_type, inits, types.clone(), types))
    }

    #[allow(clippy::too_many_arguments, reason = "one for each argument of the directive")]
    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        lower: Value<'c>,
        upper: Value<'c>,
        step: Value<'c>,
        counter_type: Type<'c>,
        inits: Values<'c>,
        _: Types<'c>,
        results: Types<'c>,
    ) {
        let arguments = body_arguments(p);
        let Some(counter) = arguments.first() else { return p.fall_back() };
        p.argument(counter);
        for (word, value) in [(" = ", lower), (" to ", upper), (" step ", step)] {
            p.text(word);
            p.value(value);
        }
        Assignments::print(p, " iter_args", arguments.slice(1..), inits);
        arrow_list::print(p, results);
        if !counter_type.is::<Index>() {
            p.text(" : ");
            p.ty(counter_type);
        }
    }
}

/// Runs `before`, and then `after` and itself again for as long as `before` says so.
///
/// ```mlir
/// %last = scf.while (%n = %first) : (i32) -> i32 {
///   %more = arith.cmpi slt, %n, %limit : i32
///   scf.condition(%more) %n : i32
/// } do {
/// ^bb0(%n: i32):
///   %next = arith.addi %n, %n : i32
///   scf.yield %next : i32
/// }
/// ```
#[op(
    format = "`` custom<while_header>($inits, type($inits), type($results)) $before `do` $after attr-dict-with-keyword",
    traits(LoopLike, RecursiveEffects, SingleBlock),
    interfaces(RegionBranch),
    verify,
    default_results
)]
pub struct WhileOp {
    inits: Vec<Operand>,
    results: Vec<Res>,
    before: Region<SingleBlock>,
    after: Region<SingleBlock>,
}

impl<'ir> WhileOp<'ir> {
    fn verify(self) -> Result<()> {
        let last = |region| Region::entry(region).and_then(Block::last_op);
        let (before, after) = (last(self.before()), last(self.after()));
        ensure!(
            before.is_some_and(Operation::is::<ConditionOp>),
            "must end its first region with `scf.condition`"
        );
        ensure!(after.is_some_and(Operation::is::<YieldOp>), "must end its second region with `scf.yield`");
        Ok(())
    }

    fn default_results(self) -> Types<'ir> {
        let last = self.before().entry().and_then(Block::last_op);
        last.and_then(Operation::cast::<ConditionOp>).map(|exit| exit.args().types()).unwrap_or_default()
    }
}

impl<'ir> RegionBranch<'ir> for WhileOp<'ir> {
    fn flows_to(&self, from: FlowPoint<'ir>) -> Vec<FlowPoint<'ir>> {
        let before = FlowPoint::Inside(self.before());
        if from == before { vec![FlowPoint::Outside, FlowPoint::Inside(self.after())] } else { vec![before] }
    }

    fn entry_operands(&self) -> Values<'ir> {
        self.inits()
    }
}

/// `(%x = %first) : (i32) -> f32`. It writes the space before it.
mod while_header {
    use super::*;

    type Parsed<'c> = (Vec<OperandName<'c>>, Vec<Type<'c>>, Vec<Type<'c>>);

    pub(super) const STARTS: Starts = Starts::with("( :");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let carried = if p.peek("(") { Assignments::parse(p)? } else { Assignments::default() };
        p.expect(":")?;
        let (mark, ty) = (p.mark(), p.function_type()?);
        let inputs = ty.inputs().to_vec();
        Ok((carried.bind(p, &inputs, mark)?, inputs, ty.results().to_vec()))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, inits: Values<'c>, inputs: Types<'c>, results: Types<'c>) {
        Assignments::print(p, " ", body_arguments(p), inits);
        p.text(" : ");
        p.function_type(inputs, results);
    }
}

/// Ends the first region of an `scf.while`. Its values go to the second if a condition holds, and else out.
///
/// ```mlir
/// %last = scf.while (%n = %first) : (i32) -> i32 {
///   %more = arith.cmpi slt, %n, %limit : i32
///   scf.condition(%more) %n : i32
/// } do {
/// ^bb0(%n: i32):
///   %next = arith.addi %n, %n : i32
///   scf.yield %next : i32
/// }
/// ```
#[op(
    format = "`(` $condition `)` attr-dict ($args^ : type($args))?",
    traits(Parent<WhileOp>, Pure, Terminator),
    interfaces(RegionExit)
)]
pub struct ConditionOp {
    condition: Operand<I1>,
    args: Vec<Operand>,
}

impl<'ir> RegionExit<'ir> for ConditionOp<'ir> {
    fn exit_operands(&self) -> Values<'ir> {
        self.args()
    }
}
