//! The loop that wrappers share out, and the ops that order its iterations.

use dialect_runtime::prelude::*;

use super::syntax::{Operands, colon_type, integers, print_colon_type};
use super::types::{IntLike, NonNegative, Positive};
use super::wrappers::outer_wrapper;
use super::{DoacrossKind, ReductionClause, ReductionModifier, SimdOp, WsloopOp};

/// Rectangular loops, one inside the other. The region takes a counter for each.
///
/// ```mlir
/// omp.wsloop {
///   omp.loop_nest (%i, %j) : i32 = (%zero, %zero) to (%rows, %columns) step (%one, %one) collapse(2) {
///     omp.yield
///   }
/// }
/// ```
#[op(
    format = [
        "custom<ranges>($loop_lower_bounds, $loop_upper_bounds, $loop_inclusive, $loop_steps, type(operands))",
        "custom<collapse>($collapse_num_loops) custom<tiles>($tile_sizes) $region attr-dict",
    ],
    traits(SameVariadicOperandSize, RecursiveEffects),
    verify
)]
pub struct LoopNestOp {
    #[default(1)]
    collapse_num_loops: Option<Positive>,
    loop_lower_bounds: Vec<Operand<IntLike>>,
    loop_upper_bounds: Vec<Operand<IntLike>>,
    loop_steps: Vec<Operand<IntLike>>,
    loop_inclusive: Flag,
    tile_sizes: Option<DenseArray<i64>>,
    region: Region,
}

impl LoopNestOp<'_> {
    fn verify(self) -> Result<()> {
        let (lower, loops) = (self.loop_lower_bounds().types(), self.loop_lower_bounds().len());
        ensure!(loops > 0, "expected at least one loop, found none");
        let lists = [
            ("upper bounds", self.loop_upper_bounds()),
            ("steps", self.loop_steps()),
            ("region arguments", self.region().arguments()),
        ];
        for (what, found) in lists.map(|(what, values)| (what, values.types())) {
            ensure!(
                found == lower,
                "expected {what} of the lower bounds' types `({lower})`, found `({found})`"
            );
        }
        let collapsed = self.collapse_num_loops();
        let fits = usize::try_from(collapsed).is_ok_and(|collapsed| collapsed <= loops);
        ensure!(fits, "expected to collapse at most {loops} loops, found {collapsed}");
        let tiles = self.tile_sizes().map_or(0, <[_]>::len);
        ensure!(tiles <= loops, "expected at most {loops} tile sizes, found {tiles}");
        ensure!(outer_wrapper(*self).is_some(), "expected to stand directly in a loop wrapper");
        Ok(())
    }
}

/// `(%i) : i32 = (%from) to (%to) inclusive step (%step)`
mod ranges {
    use super::*;

    pub const STARTS: Starts = Starts::with("(");

    type Parsed<'c> = (Operands<'c>, Operands<'c>, bool, Operands<'c>, Vec<Type<'c>>);

    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let counters = parser.list("(", ")", OpParser::argument)?;
        let (loops, ty) = (counters.len(), colon_type(parser)?);
        counters.into_iter().for_each(|counter| parser.bind(counter, ty));
        let values_after = |parser: &mut OpParser<'c>, word| {
            parser.expect(word)?;
            let (mark, values) = (parser.mark(), parser.list("(", ")", OpParser::operand)?);
            match values.len() {
                found if found == loops => Ok(values),
                found => {
                    Err(parser.error_at(mark, format!("expected {loops} values, one a loop, found {found}")))
                }
            }
        };
        let (lower, upper) = (values_after(parser, "=")?, values_after(parser, "to")?);
        Ok((lower, upper, parser.eat("inclusive"), values_after(parser, "step")?, vec![ty; 3 * loops]))
    }

    pub fn print<'c>(
        printer: &mut OpPrinter<'c>,
        lower: Values<'c>,
        upper: Values<'c>,
        is_inclusive: bool,
        steps: Values<'c>,
        types: Types<'c>,
    ) {
        let Some(first) = lower.first().filter(|first| types.iter().all(|ty| ty == first.ty())) else {
            return printer.fall_back();
        };
        let counters = printer.op().all_regions().iter().flat_map(Region::arguments);
        printer.text(" (");
        printer.separated(counters, OpPrinter::argument);
        printer.text(")");
        print_colon_type(printer, first);
        for (word, values) in
            [("=", lower), ("to", upper), (if is_inclusive { "inclusive step" } else { "step" }, steps)]
        {
            write!(printer, " {word} (");
            printer.values(values);
            printer.text(")");
        }
    }
}

/// `collapse(2)`. A count below 2 collapses nothing, and is not stored.
mod collapse {
    use super::*;

    pub const STARTS: Starts = Starts::with("collapse").optional();

    pub fn parse(parser: &mut OpParser<'_>) -> Result<Option<i64>> {
        if !parser.eat("collapse") {
            return Ok(None);
        }
        parser.expect("(")?;
        let count = parser.integer()?;
        parser.expect(")")?;
        Ok((count > 1).then_some(count))
    }

    pub fn print(printer: &mut OpPrinter<'_>, count: i64) {
        if count > 1 {
            write!(printer, " collapse({count})");
        } else if count != 1 {
            printer.fall_back();
        }
    }
}

/// `tiles(4, 8)`
mod tiles {
    use super::*;

    pub const STARTS: Starts = Starts::with("tiles").optional();

    pub fn parse(parser: &mut OpParser<'_>) -> Result<Option<Vec<i64>>> {
        parser.eat("tiles").then(|| integers(parser, "(", ")")).transpose()
    }

    pub fn print(printer: &mut OpPrinter<'_>, sizes: Option<&[i64]>) {
        match sizes {
            None => {}
            Some([]) => printer.fall_back(),
            Some(sizes) => {
                printer.text(" tiles(");
                printer.separated(sizes, |printer, size| write!(printer, "{size}"));
                printer.text(")");
            }
        }
    }
}

/// Signals that an iteration has come this far, or waits until others have.
///
/// ```mlir
/// omp.wsloop ordered(1) {
///   omp.loop_nest (%i) : i64 = (%first) to (%end) step (%one) {
///     omp.ordered depend_type(dependsource) depend_vec(%i : i64) {doacross_num_loops = 1}
///     omp.yield
///   }
/// }
/// ```
#[op(
    format = [
        "(`depend_type` `` $doacross_depend_type^)?",
        "(`depend_vec` `(` $doacross_depend_vars^ : type($doacross_depend_vars) `)`)? attr-dict",
    ],
    verify
)]
pub struct OrderedOp {
    doacross_depend_type: Option<DoacrossKind>,
    doacross_num_loops: Option<NonNegative>,
    doacross_depend_vars: Vec<Operand>,
}

impl OrderedOp<'_> {
    fn verify(self) -> Result<()> {
        let Some(nest) = self.enclosing::<LoopNestOp>() else {
            bail!("expected an `omp.loop_nest` around it")
        };
        ensure!(
            ordered_loops(nest)? != Some(0),
            "expected a number of loops in the loop's `ordered`, found 0"
        );
        let Some(loops) = self.enclosing::<WsloopOp>().and_then(|wsloop| wsloop.ordered().ordered()) else {
            bail!("expected an `omp.wsloop` with `ordered` around it");
        };
        let is_same = self.doacross_num_loops() == Some(loops);
        ensure!(is_same, "expected `doacross_num_loops` to be {loops}, as in the loop's `ordered`");
        Ok(())
    }
}

/// Runs its region in the order of the loop's iterations.
///
/// ```mlir
/// omp.wsloop ordered(0) {
///   omp.loop_nest (%i) : i32 = (%first) to (%end) step (%one) {
///     omp.ordered.region {
///       omp.terminator
///     }
///     omp.yield
///   }
/// }
/// ```
#[op(name = "ordered.region", format = "oilist(`par_level_simd` $par_level_simd) $region attr-dict", verify)]
pub struct OrderedRegionOp {
    par_level_simd: Flag,
    region: Region,
}

impl OrderedRegionOp<'_> {
    fn verify(self) -> Result<()> {
        let loops = self.enclosing::<LoopNestOp>().map(ordered_loops).transpose()?.flatten().unwrap_or(0);
        ensure!(loops == 0, "expected the loop around it to have `ordered(0)`, found `ordered({loops})`");
        Ok(())
    }
}

/// The number in the `ordered` clause of the wrapper of `nest`. An `omp.simd` needs none.
fn ordered_loops(nest: LoopNestOp<'_>) -> Result<Option<i64>> {
    let wrapper = nest.parent_op();
    let loops = wrapper.and_then(|wrapper| wrapper.cast::<WsloopOp>()?.ordered().ordered());
    let is_ordered = loops.is_some() || wrapper.is_some_and(Operation::is::<SimdOp>);
    ensure!(is_ordered, "expected the loop around it to be an `omp.simd`, or an `omp.wsloop` with `ordered`");
    Ok(loops)
}

/// Divides a loop's body into the part that feeds a running reduction and the part that reads it.
///
/// ```mlir
/// omp.declare_reduction @last : i32 init {
/// ^bb0(%original: i32):
///   omp.yield(%original : i32)
/// } combiner {
/// ^bb0(%a: i32, %b: i32):
///   omp.yield(%b : i32)
/// }
/// omp.simd reduction(mod: inscan, @last %total -> %running : !llvm.ptr) {
///   omp.loop_nest (%i) : i32 = (%first) to (%end) step (%one) {
///     omp.scan inclusive(%running : !llvm.ptr)
///     omp.yield
///   }
/// }
/// ```
#[op(
    format = [
        "oilist(`inclusive` `(` $inclusive_vars : type($inclusive_vars) `)`",
        "| `exclusive` `(` $exclusive_vars : type($exclusive_vars) `)`) attr-dict",
    ],
    traits(Writes),
    verify
)]
pub struct ScanOp {
    inclusive_vars: Vec<Operand>,
    exclusive_vars: Vec<Operand>,
}

impl ScanOp<'_> {
    fn verify(self) -> Result<()> {
        let has_one = self.inclusive_vars().is_empty() != self.exclusive_vars().is_empty();
        ensure!(has_one, "expected exactly one of `inclusive` and `exclusive`");
        let reductions: [Option<ReductionClause<'_>>; 2] = [
            self.enclosing::<WsloopOp>().map(WsloopOp::reduction),
            self.enclosing::<SimdOp>().map(SimdOp::reduction),
        ];
        let scans =
            reductions.into_iter().flatten().any(|it| it.reduction_mod() == Some(ReductionModifier::Inscan));
        ensure!(scans, "expected an `omp.wsloop` or `omp.simd` with an `inscan` reduction around it");
        Ok(())
    }
}
