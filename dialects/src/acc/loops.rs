//! The loop construct.

use dialect_runtime::prelude::*;
use dialect_runtime::strum::IntoEnumIterator;

use super::clauses::verify_private_copies;
use super::directives::{parse_operand_list, print_operand_list};
use super::per_device::{entries, verify_once};
use super::*;

/// A nest of loops whose iterations are shared out on the device.
///
/// With bounds it is the nest itself. Without, it wraps the loops of another dialect, or arbitrary control flow
/// if it is `unstructured`.
///
/// ```mlir
/// acc.loop gang vector control(%i : index) = (%first : index) to (%end : index) step (%one : index) {
///   acc.yield
/// } attributes {independent = [#acc.device_type<none>]}
/// ```
#[op(
    format = [
        "(`combined` `(` custom<construct>($combined)^ `)`)?",
        "oilist($gang | $worker | $vector | $private | $firstprivate | $tile",
        "| `reduction` `(` $reduction_operands : type($reduction_operands) `)`",
        "| `cache` `(` $cache_operands : type($cache_operands) `)`)",
        "custom<control>($body, $lowerbound, type($lowerbound), $upperbound, type($upperbound), $step, type($step))",
        "(`(` type($results)^ `)`)? attr-dict-with-keyword",
    ],
    traits(LoopLike, AutomaticAllocationScope, Writes, RecursiveEffects),
    interfaces(RegionBranch),
    verify = Self::verify_bounds,
    verify = Self::verify_modes,
    verify
)]
pub struct LoopOp {
    lowerbound: Vec<Operand<IntOrIndex>>,
    upperbound: Vec<Operand<IntOrIndex>>,
    step: Vec<Operand<IntOrIndex>>,
    #[name = "inclusiveUpperbound"]
    inclusive_upperbound: Option<DenseArray<bool>>,
    /// How many loops are merged into one, for each of `collapse_device_types`.
    collapse: Option<Vec<i64>>,
    #[name = "collapseDeviceType"]
    collapse_device_types: Option<Vec<DeviceType>>,
    gang: Clause<GangClause>,
    worker: Clause<WorkerClause>,
    vector: Clause<VectorClause>,
    /// The device types on which the iterations run in order.
    seq: Option<Vec<DeviceType>>,
    /// The device types on which the iterations may run in parallel.
    independent: Option<Vec<DeviceType>>,
    /// The device types for which the compiler decides.
    #[name = "auto_"]
    auto: Option<Vec<DeviceType>>,
    tile: Clause<TileClause>,
    #[name = "cacheOperands"]
    cache_operands: Vec<Operand<Variable>>,
    private: Clause<PrivateClause>,
    firstprivate: Clause<FirstprivateClause>,
    #[name = "reductionOperands"]
    reduction_operands: Vec<Operand>,
    combined: Option<CombinedConstruct>,
    unstructured: Flag,
    results: Vec<Res>,
    body: Region,
}

impl LoopOp<'_> {
    fn verify_bounds(self) -> Result<()> {
        let (lower, upper, steps) = (self.lowerbound().len(), self.upperbound().len(), self.step().len());
        ensure!(
            lower == upper && upper == steps,
            "expected as many lower bounds as upper bounds and steps, found {lower}, {upper} and {steps}"
        );
        let flags = self.inclusive_upperbound().map_or(upper, <[_]>::len);
        ensure!(
            upper == 0 || flags == upper,
            "expected {upper} `inclusiveUpperbound` flag(s), found {flags}"
        );
        let devices = self.collapse_device_types();
        if let Some(counts) = self.collapse() {
            ensure!(devices.is_some(), "expected a `collapseDeviceType` along with `collapse`, found none");
            entries("collapse", counts, devices)?;
        }
        verify_once("`collapse`", devices.unwrap_or_default())
    }

    fn verify_modes(self) -> Result<()> {
        const MODE: &str = "one of `auto`, `independent` and `seq`";
        let modes = || [self.auto(), self.independent(), self.seq()].into_iter().flatten().flatten();
        verify_once(MODE, modes())?;
        ensure!(modes().any(|device| device == DeviceType::None), "expected {MODE} for device type `none`");
        for device in self.seq().unwrap_or_default() {
            let is_shared = self.gang().applies_to(device)
                || self.worker().applies_to(device)
                || self.vector().applies_to(device);
            ensure!(
                !is_shared,
                "expected no `gang`, `worker` or `vector` for `{device}`, where the loop is `seq`"
            );
        }
        Ok(())
    }

    fn verify(self) -> Result<()> {
        verify_private_copies(self.private(), self.firstprivate(), self.reduction_operands())?;
        ensure!(!self.body().is_empty(), "expected a body, found an empty region");
        let has_bounds = !self.lowerbound().is_empty();
        if self.unstructured() {
            ensure!(!has_bounds, "expected an `unstructured` loop to have no bounds, found some");
            return Ok(());
        }
        if has_bounds { Ok(()) } else { self.verify_wrapped_nest() }
    }

    /// Checks that the body holds a nest as deep as any `collapse` asks, with no other loop among its levels.
    fn verify_wrapped_nest(self) -> Result<()> {
        let counts = self.collapse().unwrap_or_default().iter().map(i64::cast_unsigned);
        let has_default =
            per_device::names(self.collapse_device_types(), DeviceType::None) && counts.len() > 0;
        let depth = counts.chain((!has_default).then_some(1)).max().unwrap_or(1);
        let is_loop = |op: &Operation<'_>| op.has_trait::<LoopLike>();
        let (mut loops, mut outer) = (self.body().walk().filter(is_loop), *self);
        for found in 0..depth {
            let Some(inner) = loops.next() else {
                bail!("expected {depth} nested loop(s) in the body, found {found}")
            };
            ensure!(
                inner.ancestors().find(is_loop) == Some(outer),
                "expected {depth} nested loops in the body, found two side by side"
            );
            outer = inner;
        }
        Ok(())
    }
}

impl<'ir> RegionBranch<'ir> for LoopOp<'ir> {
    fn flows_to(&self, from: FlowPoint<'ir>) -> Vec<FlowPoint<'ir>> {
        let body = FlowPoint::Inside(self.body());
        match from {
            _ if !self.unstructured() => vec![body, FlowPoint::Outside],
            // The body does its own looping.
            FlowPoint::Outside => vec![body],
            FlowPoint::Inside(_) => vec![FlowPoint::Outside],
        }
    }

    fn flow_inputs(&self, point: FlowPoint<'ir>) -> Values<'ir> {
        if point == FlowPoint::Outside { self.results() } else { Values::default() }
    }
}

/// `kernels`, `parallel` or `serial`.
mod construct {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("kernels parallel serial");

    fn keyword(construct: CombinedConstruct) -> &'static str {
        construct.as_str().trim_end_matches("_loop")
    }

    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<Option<CombinedConstruct>> {
        let found = CombinedConstruct::iter().find(|&construct| p.eat(keyword(construct)));
        found.map(Some).ok_or_else(|| p.expected("`kernels`, `parallel` or `serial`"))
    }

    pub(super) fn print(p: &mut OpPrinter<'_>, construct: Option<CombinedConstruct>) {
        p.text(construct.map_or("", keyword));
    }
}

/// The body, after `control(%i : i32) = (%a : i32) to (%b : i32) step (%c : i32)` if there are bounds.
mod control {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("control {");

    /// What stands before the lower bounds, the upper bounds and the steps.
    const LEADS: [&str; 3] = ["=", "to", "step"];

    type Operands<'c> = Vec<OperandName<'c>>;
    type Parsed<'c> =
        (Region<'c>, Operands<'c>, Vec<Type<'c>>, Operands<'c>, Vec<Type<'c>>, Operands<'c>, Vec<Type<'c>>);

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let mut lists: [_; 3] = Default::default();
        if p.eat("control") {
            let variables = p.list("(", ")", OpParser::typed_argument)?;
            for (lead, list) in LEADS.into_iter().zip(&mut lists) {
                p.expect(lead)?;
                let (mark, (operands, types)) = (p.mark(), parse_operand_list(p)?);
                let (expected, found) = (variables.len(), operands.len());
                if expected != found {
                    return Err(p.error_at(
                        mark,
                        format!("expected {expected} value(s) after `{lead}`, found {found}"),
                    ));
                }
                *list = (operands, types);
            }
            variables.into_iter().for_each(|(variable, ty)| p.bind(variable, ty));
        }
        let [(lower, lower_types), (upper, upper_types), (steps, step_types)] = lists;
        Ok((p.region()?, lower, lower_types, upper, upper_types, steps, step_types))
    }

    #[expect(clippy::too_many_arguments, reason = "the format decides the arguments")]
    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        body: Region<'c>,
        lower: Values<'c>,
        _: Types<'c>,
        upper: Values<'c>,
        _: Types<'c>,
        steps: Values<'c>,
        _: Types<'c>,
    ) {
        if !lower.is_empty() {
            if body.arguments().len() != lower.len() {
                return p.fall_back();
            }
            p.text("control(");
            p.separated(body.arguments(), |p, variable| {
                p.argument(variable);
                p.text(" : ");
                p.ty(variable.ty());
            });
            p.text(")");
            for (lead, list) in LEADS.into_iter().zip([lower, upper, steps]) {
                write!(p, " {lead} ");
                print_operand_list(p, list);
            }
            p.text(" ");
        }
        p.region(body);
    }
}
