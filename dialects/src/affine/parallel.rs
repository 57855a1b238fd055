//! The loop nest whose iterations can run in any order.

use std::iter::zip;

use dialect_runtime::interfaces::Loop;
use dialect_runtime::prelude::*;

use super::YieldOp;
use super::inputs::verify_roles;
use super::loops::Side;
use super::syntax::{Inputs, Names, print_exprs};
use crate::arith::AtomicRMWKind;
use crate::common::region_syntax::{arrow_list, body_arguments, parse_indices, print_indices};

/// For each loop of a [`ParallelOp`], how many results of a map make up its bound.
#[constraint(expected = "dense elements of type `i32`")]
pub fn BoundGroups(sizes: DenseElementsAttr<'_>) -> bool {
    sizes.ty().element_type().is::<I32>()
}

/// Runs its body for each point of a grid, in any order, and combines what the iterations yield.
///
/// ```mlir
/// %total = affine.parallel (%i, %j) = (0, 0) to (min(symbol(%n), 64), 8) step (1, 2) reduce ("addf") -> (f32) {
///   %x = affine.load %matrix[%i, %j] : memref<?x8xf32>
///   affine.yield %x : f32
/// }
/// ```
#[op(
    format = [
        "` ` custom<grid>($lower_bounds_map, $lower_bounds_groups, $upper_bounds_map, $upper_bounds_groups,",
        "$map_operands, $steps) `` custom<reduce>($reductions, type($results)) $region attr-dict",
    ],
    traits(LoopLike, AutomaticAllocationScope, ImplicitTerminator<YieldOp>, RecursiveEffects),
    interfaces(Loop),
    rename_all = "camelCase",
    verify
)]
pub struct ParallelOp {
    /// How each result is combined.
    reductions: Vec<AtomicRMWKind>,
    lower_bounds_map: AffineMap,
    lower_bounds_groups: BoundGroups,
    upper_bounds_map: AffineMap,
    upper_bounds_groups: BoundGroups,
    steps: Vec<i64>,
    /// The operands of the map of the lower bounds, then those of the other.
    map_operands: Vec<Operand<Index>>,
    results: Vec<Res>,
    /// Its arguments are the counters.
    region: Region<SingleBlock>,
}

/// The lower or the upper bounds of all loops of a [`ParallelOp`].
#[derive(Clone, Copy, Debug)]
pub struct ParallelBounds<'ir> {
    map: AffineMap<'ir>,
    groups: DenseElementsAttr<'ir>,
    operands: Values<'ir>,
}

impl<'ir> ParallelBounds<'ir> {
    /// The dimensions and then the symbols, which all [`maps`](Self::maps) share.
    pub fn operands(self) -> Values<'ir> {
        self.operands
    }

    /// The map of each loop. Its greatest result is a lower bound, and its least an upper one.
    pub fn maps(self) -> impl Iterator<Item = AffineMap<'ir>> {
        self.groups().map(move |group| self.map.with_results(group))
    }

    fn sizes(self) -> impl Iterator<Item = i64> {
        self.groups.iter().filter_map(|size| size.cast::<IntegerAttr>()?.to_i64())
    }

    fn groups(self) -> impl Iterator<Item = List<'ir, AffineExpr<'ir>>> {
        self.sizes().scan(self.map.results(), |rest, size| {
            let size = usize::try_from(size).unwrap_or(0);
            Some(std::mem::replace(rest, rest.slice(size..)).slice(..size))
        })
    }

    fn verify(self, op: Operation<'ir>, Side { name, .. }: Side, loops: usize) -> Result<()> {
        let found = self.groups.len();
        ensure!(found == loops, "expected {loops} {name} bound(s), one for each counter, found {found}");
        ensure!(self.sizes().all(|size| size > 0), "expected at least one expression in each {name} bound");
        let (expected, found) = (self.sizes().sum::<i64>(), self.map.results().len());
        ensure!(
            expected == found as i64,
            "expected {expected} result(s) in the map of its {name} bounds, found {found}"
        );
        verify_roles(op, self.operands, self.map.dim_count())
    }
}

impl<'ir> ParallelOp<'ir> {
    /// Where each loop starts.
    pub fn lower_bounds(self) -> ParallelBounds<'ir> {
        let (map, groups) = (self.lower_bounds_map(), self.lower_bounds_groups());
        ParallelBounds { map, groups, operands: self.map_operands().slice(..map.input_count()) }
    }

    /// Where each loop ends.
    pub fn upper_bounds(self) -> ParallelBounds<'ir> {
        let operands = self.map_operands().slice(self.lower_bounds_map().input_count()..);
        ParallelBounds { map: self.upper_bounds_map(), groups: self.upper_bounds_groups(), operands }
    }

    fn verify(self) -> Result<()> {
        let (loops, steps) = (self.region().arguments().len(), self.steps().len());
        ensure!(steps == loops, "expected {loops} step(s), one for each counter, found {steps}");
        self.lower_bounds().verify(*self, Side::LOWER, loops)?;
        self.upper_bounds().verify(*self, Side::UPPER, loops)?;
        let (expected, found) = (self.results().len(), self.reductions().len());
        ensure!(expected == found, "expected {expected} reduction(s), one for each result, found {found}");
        for (kind, ty) in zip(self.reductions(), self.results().types()) {
            ensure!(can_reduce(kind, ty), "cannot reduce `{ty}` with `{kind}`");
        }
        Ok(())
    }
}

fn can_reduce(kind: AtomicRMWKind, ty: Type<'_>) -> bool {
    use AtomicRMWKind as Kind;
    match kind {
        Kind::Assign => true,
        Kind::Addf | Kind::Mulf | Kind::Maximumf | Kind::Minimumf => ty.is::<FloatType>(),
        Kind::Addi | Kind::Muli | Kind::Andi | Kind::Ori => ty.is::<IntegerType>(),
        Kind::Maxs | Kind::Mins => ty.is::<SignedInteger>(),
        Kind::Maxu | Kind::Minu => ty.is::<UnsignedInteger>(),
        Kind::Maxnumf | Kind::Minnumf | Kind::Xori => false,
    }
}

/// `(%i, %j) = (0, max(%a, 4)) to (8, symbol(%n)) step (2, 1)`. Steps that are all 1 are left out.
mod grid {
    use super::*;

    type Groups<'c> = DenseElementsAttr<'c>;
    type Parsed<'c> = (AffineMap<'c>, Groups<'c>, AffineMap<'c>, Groups<'c>, Names<'c>, Vec<i64>);

    pub(super) const STARTS: Starts = Starts::with("(").then_maybe("step");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let loops = parse_indices(p)?;
        p.expect("=")?;
        let (lower, lower_groups, lower_operands) = parse_bounds(p, Side::LOWER)?;
        p.expect("to")?;
        let (upper, upper_groups, upper_operands) = parse_bounds(p, Side::UPPER)?;
        let steps = if p.eat("step") { p.list("(", ")", parse_step)? } else { vec![1; loops] };
        Ok((lower, lower_groups, upper, upper_groups, [lower_operands, upper_operands].concat(), steps))
    }

    /// Each bound decides for itself whether a value is a dimension or a symbol.
    fn parse_bounds<'c>(p: &mut OpParser<'c>, side: Side) -> Result<(AffineMap<'c>, Groups<'c>, Names<'c>)> {
        let (context, mut all) = (p.context(), Inputs::default());
        let groups = p.list("(", ")", |p| {
            let mut own = Inputs::default();
            let mut group =
                if p.eat(side.keyword) { p.list("(", ")", |p| own.parse(p))? } else { vec![own.parse(p)?] };
            all.absorb(context, own, &mut group);
            Ok(group)
        })?;
        let sizes: Vec<_> = groups.iter().map(|group| group.len() as i32).collect();
        let ty = RankedTensorType::new(context, &[sizes.len() as i64], I32)?;
        let (map, operands) = all.finish(context, groups.concat())?;
        Ok((map, DenseElementsAttr::from_slice(context, ty, &sizes)?, operands))
    }

    fn parse_step(p: &mut OpParser<'_>) -> Result<i64> {
        let (mark, step) = (p.mark(), Inputs::default().parse(p)?);
        step.as_constant().ok_or_else(|| p.error_at(mark, "expected a step that is a number"))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        _: AffineMap<'c>,
        _: Groups<'c>,
        _: AffineMap<'c>,
        _: Groups<'c>,
        _: Values<'c>,
        steps: List<'c, i64>,
    ) {
        let counters = body_arguments(p);
        let has_indices = counters.types().iter().all(Type::is::<Index>);
        let Some(op) = p.op().cast::<ParallelOp>().filter(|_| has_indices) else { return p.fall_back() };
        print_indices(p, counters);
        p.text(" = ");
        print_bounds(p, op.lower_bounds(), Side::LOWER);
        p.text(" to ");
        print_bounds(p, op.upper_bounds(), Side::UPPER);
        if steps.iter().any(|step| step != 1) {
            write!(p, " step ({steps})");
        }
    }

    fn print_bounds<'c>(p: &mut OpPrinter<'c>, bounds: ParallelBounds<'c>, side: Side) {
        p.text("(");
        p.separated(bounds.groups(), |p, group| {
            if group.len() == 1 {
                return print_exprs(p, group, bounds.map, bounds.operands);
            }
            write!(p, "{}(", side.keyword);
            print_exprs(p, group, bounds.map, bounds.operands);
            p.text(")");
        });
        p.text(")");
    }
}

/// `reduce ("addf", "muli") -> (f32, i32)`, or nothing. It writes the space before it.
mod reduce {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("reduce ->").optional().then_maybe("->");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Vec<AtomicRMWKind>, Vec<Type<'c>>)> {
        let mut kinds = Vec::new();
        if p.eat("reduce") {
            p.expect("(")?;
            kinds = p.separated(parse_kind)?;
            p.expect(")")?;
        }
        Ok((kinds, arrow_list::parse(p)?))
    }

    fn parse_kind(p: &mut OpParser<'_>) -> Result<AtomicRMWKind> {
        let (mark, name) = (p.mark(), p.string()?);
        let kind = name.as_str().parse().ok();
        kind.ok_or_else(|| p.error_at(mark, format!("expected a reduction such as \"addf\", found {name}")))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, kinds: List<'c, AtomicRMWKind>, results: Types<'c>) {
        if !kinds.is_empty() {
            p.text(" reduce (");
            p.separated(kinds, |p, kind| write!(p, "\"{kind}\""));
            p.text(")");
        }
        arrow_list::print(p, results);
    }
}
