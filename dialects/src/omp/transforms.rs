//! Canonical loops, and the transformations that refer to them by handle.

use dialect_runtime::prelude::*;

use super::loop_names::nesting_suffix;
use super::syntax::Operands;
use super::types::IntLike;
use super::{CanonicalLoopInfoType, TerminatorOp};

/// Makes a handle, which one op gives to a loop and at most one transformation consumes.
///
/// ```mlir
/// %loop = omp.new_cli
/// omp.canonical_loop(%loop) %i : i32 in range(%count) {
///   omp.terminator
/// }
/// omp.unroll_heuristic(%loop)
/// ```
#[op(format = "attr-dict", verify, names)]
pub struct NewCliOp {
    result: Res<CanonicalLoopInfoType>,
}

impl<'ir> NewCliOp<'ir> {
    fn verify(self) -> Result<()> {
        let generators = self.result().uses().filter(|&used| generates(used)).count();
        let consumers = self.result().uses().count() - generators;
        ensure!(generators <= 1, "expected at most one op to give this handle a loop, found {generators}");
        ensure!(consumers <= 1, "expected at most one transformation of this loop, found {consumers}");
        ensure!(
            consumers <= generators,
            "expected an op that gives this handle a loop, since it is transformed"
        );
        Ok(())
    }

    fn names(self, names: &mut Names<'ir>) {
        let name = generator(self.result()).and_then(|used| {
            if let Some(canonical) = used.user().cast::<CanonicalLoopOp>() {
                return Some(format!("canonloop{}", nesting_suffix(canonical)));
            }
            let grid_loops = used.user().cast::<TileOp>()?.generatees().len() / 2;
            Some(match used.index().checked_sub(grid_loops) {
                Some(index) => format!("intratile{}", index + 1),
                None => format!("grid{}", used.index() + 1),
            })
        });
        names.value(self.result(), name.as_deref().unwrap_or("cli"));
    }
}

/// Whether this use of a handle gives it a loop.
fn generates(used: dialect_runtime::Use<'_>) -> bool {
    let user = used.user();
    user.is::<CanonicalLoopOp>()
        || user.cast::<TileOp>().is_some_and(|tile| used.index() < tile.generatees().len())
}

fn generator(handle: Value<'_>) -> Option<dialect_runtime::Use<'_>> {
    handle.uses().find(|&used| generates(used))
}

/// Counts from 0 up to a trip count, in steps of 1.
///
/// ```mlir
/// omp.canonical_loop %i : i32 in range(%count) {
///   omp.terminator
/// }
/// ```
#[op(
    format = "(`(` $cli^ `)`)? custom<counter>(type($trip_count)) `in` `range` `(` $trip_count `)` $region attr-dict",
    verify,
    names
)]
pub struct CanonicalLoopOp {
    #[name = "tripCount"]
    trip_count: Operand<IntLike>,
    cli: Option<Operand<CanonicalLoopInfoType>>,
    region: Region,
}

impl<'ir> CanonicalLoopOp<'ir> {
    fn verify(self) -> Result<()> {
        let (ty, found) = (self.trip_count().ty(), self.region().arguments().types());
        let has_counter = self.region().is_empty() || found == [ty];
        ensure!(
            has_counter,
            "expected one region argument of the trip count's type `{ty}`, found `({found})`"
        );
        Ok(())
    }

    fn names(self, names: &mut Names<'ir>) {
        if let Some(entry) = self.region().entry() {
            names.block(entry, "body_entry");
        }
        if let Some(counter) = self.region().arguments().first() {
            names.value(counter, format_args!("iv{}", nesting_suffix(self)));
        }
    }
}

/// `%iv : i32`
mod counter {
    use super::super::bindings::region_arguments;
    use super::super::syntax::print_colon_type;
    use super::*;

    pub const STARTS: Starts = Starts::with("%");

    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<Type<'c>> {
        let (counter, ty) = parser.typed_argument()?;
        parser.bind(counter, ty);
        Ok(ty)
    }

    pub fn print(printer: &mut OpPrinter<'_>, _: Type) {
        let Some(counter) = region_arguments(printer.op()).first() else { return printer.fall_back() };
        printer.text(" ");
        printer.argument(counter);
        print_colon_type(printer, counter);
    }
}

/// Unrolls a loop as far as the compiler sees fit.
///
/// ```mlir
/// %loop = omp.new_cli
/// omp.canonical_loop(%loop) %i : i32 in range(%count) {
///   omp.terminator
/// }
/// omp.unroll_heuristic(%loop)
/// ```
#[op(format = "`(` $applyee `)` custom<no_loops>() attr-dict")]
pub struct UnrollHeuristicOp {
    applyee: Operand<CanonicalLoopInfoType>,
}

/// `-> ()`, which says nothing and is never written.
mod no_loops {
    use super::*;

    pub const STARTS: Starts = Starts::with("->").optional();

    pub fn parse(parser: &mut OpParser<'_>) -> Result<()> {
        if parser.eat("->") { parser.expect("(").and_then(|()| parser.expect(")")) } else { Ok(()) }
    }

    pub fn print(_: &mut OpPrinter<'_>) {}
}

/// Cuts a nest of loops into tiles. It makes a loop over the tiles for each, and then one inside a tile for each.
///
/// ```mlir
/// %loop = omp.new_cli
/// %tiles = omp.new_cli
/// %within = omp.new_cli
/// omp.canonical_loop(%loop) %i : i32 in range(%count) {
///   omp.terminator
/// }
/// omp.tile (%tiles, %within) <- (%loop) sizes(%size : i32)
/// ```
#[op(
    format = "custom<handles>($generatees, $applyees) oilist(`sizes` `(` $sizes : type($sizes) `)`) attr-dict",
    verify
)]
pub struct TileOp {
    generatees: Vec<Operand<CanonicalLoopInfoType>>,
    applyees: Vec<Operand<CanonicalLoopInfoType>>,
    sizes: Vec<Operand<IntLike>>,
}

impl TileOp<'_> {
    fn verify(self) -> Result<()> {
        let (loops, sizes, made) = (self.applyees().len(), self.sizes().len(), self.generatees().len());
        ensure!(loops > 0, "expected at least one loop to tile, found none");
        ensure!(sizes == loops, "expected one tile size for each of {loops} loops, found {sizes}");
        ensure!(made == 0 || made == 2 * loops, "expected 0 or {} new loops, found {made}", 2 * loops);
        if loops == 1 {
            return Ok(());
        }
        let nest = self.applyees().iter().map(|handle| generator(handle)?.user().cast::<CanonicalLoopOp>());
        let Some(nest) = nest.collect::<Option<Vec<_>>>() else {
            bail!("expected each loop of a tiled nest to be an `omp.canonical_loop`");
        };
        let mut counters = Vec::new();
        for [outer, inner] in nest.array_windows() {
            let body: Vec<_> = outer.region().ops().take(3).collect();
            let is_perfect =
                matches!(body[..], [first, last] if first == **inner && last.is::<TerminatorOp>());
            ensure!(is_perfect, "expected each tiled loop to hold the next one and nothing else");
            counters.extend(outer.region().arguments());
            let is_fixed = !counters.contains(&inner.trip_count());
            ensure!(
                is_fixed,
                "expected a rectangular nest, found a trip count that is an outer loop's counter"
            );
        }
        Ok(())
    }
}

/// `(%new, ..) <- (%old, ..)`, where the first list may be left out.
mod handles {
    use super::*;

    pub const STARTS: Starts = Starts::with("( <");

    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<(Operands<'c>, Operands<'c>)> {
        let made = if parser.peek("<") { Vec::new() } else { parser.list("(", ")", OpParser::operand)? };
        parser.expect("<")?;
        parser.expect("-")?;
        Ok((made, parser.list("(", ")", OpParser::operand)?))
    }

    pub fn print<'c>(printer: &mut OpPrinter<'c>, made: Values<'c>, consumed: Values<'c>) {
        for (opening, handles) in [("(", made), (" <- (", consumed)] {
            if !handles.is_empty() {
                printer.text(opening);
                printer.values(handles);
                printer.text(")");
            }
        }
    }
}
