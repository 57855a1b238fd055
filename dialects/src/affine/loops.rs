//! The loop whose iterations run in order.

use dialect_runtime::interfaces::{Choice, Loop};
use dialect_runtime::prelude::*;

use super::YieldOp;
use super::inputs::verify_roles;
use super::syntax::{Names, parse_operands, print_operands};
use crate::common::region_syntax::{Assignments, arrow_list, body_arguments};

/// Counts from the greatest result of one map up to the least result of another, which it leaves out.
///
/// A bound that is one number or one symbol is written without its map. Each iteration can hand values to the
/// next, and the last ones are the results.
///
/// ```mlir
/// %total = affine.for %i = 0 to min affine_map<()[s0] -> (s0, 64)>()[%n] step 2 iter_args(%sum = %zero) -> (f32) {
///   %x = affine.load %buffer[%i] : memref<?xf32>
///   %next = arith.addf %sum, %x : f32
///   affine.yield %next : f32
/// }
/// ```
#[op(
    format = [
        "custom<counter>() = custom<bound>(\"Side::LOWER\", $lower_bound_map, $lower_bound_operands)",
        "`to` custom<bound>(\"Side::UPPER\", $upper_bound_map, $upper_bound_operands) `` custom<step>($step)",
        "`` custom<iter_args>($inits, type($inits), type($results)) $region attr-dict",
    ],
    traits(LoopLike, AutomaticAllocationScope, ImplicitTerminator<YieldOp>, RecursiveEffects),
    interfaces(RegionBranch, Loop, Choice),
    rename_all = "camelCase",
    verify_regions,
    default_results, fold
)]
pub struct ForOp {
    lower_bound_operands: Vec<Operand<Index>>,
    upper_bound_operands: Vec<Operand<Index>>,
    inits: Vec<Operand>,
    lower_bound_map: AffineMap,
    upper_bound_map: AffineMap,
    step: IndexAttr,
    results: Vec<Res>,
    /// Its arguments are the counter, then the carried values.
    region: Region<SingleBlock>,
}

impl<'ir> ForOp<'ir> {
    fn verify_regions(self) -> Result<()> {
        let counter = self.region().arguments().types().slice(..1);
        ensure!(
            counter.first().is_some_and(Type::is::<Index>),
            "expected a counter of type `index`, found `({counter})`"
        );
        for (side, map, operands) in [
            (Side::LOWER, self.lower_bound_map(), self.lower_bound_operands()),
            (Side::UPPER, self.upper_bound_map(), self.upper_bound_operands()),
        ] {
            if map.input_count() > 0 {
                verify_roles(*self, operands, map.dim_count())?;
            }
            ensure!(
                !map.results().is_empty(),
                "expected at least one result in the map of its {} bound",
                side.name
            );
        }
        Ok(())
    }

    fn default_results(self) -> Types<'ir> {
        self.inits().types()
    }
}

impl<'ir> RegionBranch<'ir> for ForOp<'ir> {
    fn flows_to(&self, _: FlowPoint<'ir>) -> Vec<FlowPoint<'ir>> {
        vec![FlowPoint::Inside(self.region()), FlowPoint::Outside]
    }

    fn entry_operands(&self) -> Values<'ir> {
        self.inits()
    }

    fn flow_inputs(&self, point: FlowPoint<'ir>) -> Values<'ir> {
        if point == FlowPoint::Outside { self.results() } else { self.region().arguments().slice(1..) }
    }
}

/// One of the two bounds of a loop.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) name: &'static str,
    /// What stands before a bound that has several results.
    pub(super) keyword: &'static str,
}

impl Side {
    pub(super) const LOWER: Self = Self { name: "lower", keyword: "max" };
    pub(super) const UPPER: Self = Self { name: "upper", keyword: "min" };
}

/// `%i`, the first argument of the body.
mod counter {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("%");

    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<()> {
        p.argument().map(|counter| p.bind(counter, Index))
    }

    pub(super) fn print(p: &mut OpPrinter<'_>) {
        match body_arguments(p).first() {
            Some(counter) => p.argument(counter),
            None => p.fall_back(),
        }
    }
}

/// `8`, `%n`, `#map(%i)[%n]`, or the last after `max` or `min`.
mod bound {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("% max min <attribute>").then_maybe("[");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>, side: Side) -> Result<(AffineMap<'c>, Names<'c>)> {
        let (context, has_keyword) = (p.context(), p.eat(side.keyword));
        if p.peek_any("%") {
            return Ok((
                AffineMap::from_results(context, [AffineExpr::symbol(context, 0)]),
                vec![p.operand()?],
            ));
        }
        let (mark, attribute) = (p.mark(), p.attribute_of(Index.into_type(context))?);
        if let Some(number) = attribute.cast::<IntegerAttr>().and_then(IntegerAttr::to_i64) {
            return Ok((AffineMap::constants(context, &[number]), Vec::new()));
        }
        let Some(map) = attribute.cast::<AffineMap>() else {
            return Err(p.error_at(
                mark,
                format!("expected a number, a value or an affine map, found `{attribute}`"),
            ));
        };
        let operands = parse_operands(p, map)?;
        if map.results().len() > 1 && !has_keyword {
            let Side { name, keyword } = side;
            return Err(p.error_at(
                mark,
                format!("expected `{keyword}` before this {name} bound, which has several results"),
            ));
        }
        Ok((map, operands))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, side: Side, map: AffineMap<'c>, operands: Values<'c>) {
        let only = map.results().exactly().map(|[result]| result.kind());
        match (only, map.input_count(), operands.first()) {
            (Some(AffineExprKind::Constant(number)), 0, _) => write!(p, "{number}"),
            (Some(AffineExprKind::Symbol(_)), 1, Some(symbol)) => p.value(symbol),
            _ => {
                if only.is_none() {
                    write!(p, "{} ", side.keyword);
                }
                p.attribute(map);
                print_operands(p, map, operands);
            }
        }
    }
}

/// `step 2`, or nothing for a step of 1. It writes the space before it.
mod step {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("step").optional();

    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<i64> {
        if !p.eat("step") {
            return Ok(1);
        }
        let (mark, index) = (p.mark(), Index.into_type(p.context()));
        let step = p.attribute_of(index)?;
        let number = step.cast::<IntegerAttr>().and_then(IntegerAttr::to_i64).filter(|&number| number >= 0);
        number
            .ok_or_else(|| p.error_at(mark, format!("expected a step that is not negative, found `{step}`")))
    }

    pub(super) fn print(p: &mut OpPrinter<'_>, step: i64) {
        match step {
            ..=-1 => p.fall_back(),
            1 => {}
            _ => write!(p, " step {step}"),
        }
    }
}

/// `iter_args(%sum = %zero) -> (f32)`, or nothing. It writes the space before it.
mod iter_args {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("iter_args").optional();

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Names<'c>, Vec<Type<'c>>, Vec<Type<'c>>)> {
        let (inits, types) = Assignments::parse_iter_args(p)?;
        Ok((inits.bind(p, &types, p.op_mark())?, types.clone(), types))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, inits: Values<'c>, _: Types<'c>, results: Types<'c>) {
        Assignments::print(p, " iter_args", body_arguments(p).slice(1..), inits);
        arrow_list::print(p, results);
    }
}
