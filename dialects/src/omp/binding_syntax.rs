//! The text of the clauses that bind region arguments: `reduction(byref @add %x -> %own : !llvm.ptr)`.

use dialect_runtime::prelude::*;

use super::ReductionModifier;
use super::bindings::{Binder, region_arguments};
use super::syntax::Operands;

type Symbols<'c> = Option<List<'c, SymbolRef<'c>>>;

/// What a clause has for each variable, besides its name and its type.
#[derive(Default)]
struct Extras<'c> {
    modifier: Option<ReductionModifier>,
    byref: Option<Vec<bool>>,
    symbols: Option<Vec<SymbolRef<'c>>>,
    map_indices: Option<Vec<i64>>,
}

/// In `private_maps`, a variable that is not mapped.
const UNMAPPED: i64 = -1;

impl Binder {
    fn is_reduction(self) -> bool {
        matches!(self, Self::InReduction | Self::Reduction | Self::TaskReduction)
    }

    fn has_symbols(self) -> bool {
        self.is_reduction() || self == Self::Private
    }
}

/// Reads the clause if it is next, and binds its arguments. With `has_maps` an entry may end with `[map_idx=0]`.
fn parse<'c>(
    parser: &mut OpParser<'c>,
    clause: Binder,
    has_maps: bool,
) -> Result<(Operands<'c>, Vec<Type<'c>>, Extras<'c>)> {
    let (mut names, mut extras) = (Vec::new(), Extras::default());
    if !parser.eat(clause.as_str()) {
        return Ok((names, Vec::new(), extras));
    }
    parser.expect("(")?;
    if clause == Binder::Reduction && parser.eat("mod") {
        parser.expect(":")?;
        extras.modifier = Some(parser.read::<Keyword<ReductionModifier>>()?);
        parser.expect(",")?;
    }
    let arguments = parser.separated(|parser| {
        if clause.is_reduction() {
            extras.byref.get_or_insert_default().push(parser.eat("byref"));
        }
        if clause.has_symbols() {
            extras.symbols.get_or_insert_default().push(parser.read::<SymbolRef>()?);
        }
        names.push(parser.operand()?);
        parser.expect("->")?;
        let argument = parser.argument()?;
        if has_maps {
            extras.map_indices.get_or_insert_default().push(map_index(parser)?);
        }
        Ok(argument)
    })?;
    parser.expect(":")?;
    let types = parser.separated(|parser| parser.ty())?;
    let (expected, found) = (names.len(), types.len());
    ensure!(
        found == expected,
        "expected one type for each of {expected} variables in `{clause}`, found {found}"
    );
    parser.expect(")")?;
    arguments.into_iter().zip(&types).for_each(|(argument, &ty)| parser.bind(argument, ty));
    Ok((names, types, extras))
}

fn map_index(parser: &mut OpParser<'_>) -> Result<i64> {
    if !parser.eat("[") {
        return Ok(UNMAPPED);
    }
    parser.expect("map_idx")?;
    parser.expect("=")?;
    let index = parser.integer()?;
    parser.expect("]")?;
    Ok(index)
}

/// Whether the text of `clause` can say all of this. No verifier ties these lists together on every op.
fn can_print<'c>(op: Operation<'c>, clause: Binder, variables: Values<'c>, extras: &Extras<'c>) -> bool {
    let lengths = [extras.byref.as_ref().map(Vec::len), extras.map_indices.as_ref().map(Vec::len)];
    let symbols = extras.symbols.as_ref().map_or(0, Vec::len);
    if variables.is_empty() {
        return symbols == 0
            && extras.modifier.is_none()
            && lengths.iter().flatten().all(|&length| length == 0);
    }
    (symbols == variables.len() || !clause.has_symbols())
        && lengths.iter().flatten().all(|&length| length == variables.len())
        && clause.arguments(op).types() == variables.types()
        && region_arguments(op).len() == Binder::count(op)
}

fn print<'c>(printer: &mut OpPrinter<'c>, clause: Binder, variables: Values<'c>, extras: &Extras<'c>) {
    let op = printer.op();
    if !can_print(op, clause, variables, extras) {
        return printer.fall_back();
    }
    if variables.is_empty() {
        return;
    }
    write!(printer, " {clause}(");
    if let Some(modifier) = extras.modifier {
        write!(printer, "mod: {modifier}, ");
    }
    let entries = variables.iter().zip(clause.arguments(op)).enumerate();
    printer.separated(entries, |printer, (index, (variable, argument))| {
        if item(extras.byref.as_deref(), index) == Some(true) {
            printer.text("byref ");
        }
        if let Some(symbol) = item(extras.symbols.as_deref(), index) {
            write!(printer, "{symbol} ");
        }
        printer.value(variable);
        printer.text(" -> ");
        printer.argument(argument);
        if let Some(map) = item(extras.map_indices.as_deref(), index).filter(|&map| map != UNMAPPED) {
            write!(printer, " [map_idx={map}]");
        }
    });
    printer.text(" : ");
    printer.types(variables.types());
    printer.text(")");
}

fn item<T: Copy>(list: Option<&[T]>, index: usize) -> Option<T> {
    list?.get(index).copied()
}

/// The directives of clauses that have only variables.
macro_rules! plain {
    ($($name:ident $keyword:literal,)*) => {$(
        pub(super) enum $name {}

        impl $name {
            pub const STARTS: Starts = Starts::with($keyword).optional();

            pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<(Operands<'c>, Vec<Type<'c>>)> {
                parse(parser, Binder::$name, false).map(|(names, types, _)| (names, types))
            }

            pub fn print<'c>(printer: &mut OpPrinter<'c>, variables: Values<'c>, _: Types) {
                print(printer, Binder::$name, variables, &Extras::default());
            }
        }
    )*};
}

plain! {
    HasDeviceAddr "has_device_addr",
    HostEval "host_eval",
    MapEntries "map_entries",
    UseDeviceAddr "use_device_addr",
    UseDevicePtr "use_device_ptr",
}

type Flags = Option<Vec<bool>>;
type ParsedSymbols<'c> = Option<Vec<SymbolRef<'c>>>;

fn reduction_extras<'c>(byref: Option<&[bool]>, symbols: Symbols<'c>) -> Extras<'c> {
    Extras { byref: byref.map(<[_]>::to_vec), symbols: symbols.map(List::to_vec), ..Extras::default() }
}

/// The directives of the reductions that have no modifier.
macro_rules! task_reductions {
    ($($name:ident $keyword:literal,)*) => {$(
        pub(super) enum $name {}

        impl $name {
            pub const STARTS: Starts = Starts::with($keyword).optional();

            pub fn parse<'c>(
                parser: &mut OpParser<'c>,
            ) -> Result<(Operands<'c>, Vec<Type<'c>>, Flags, ParsedSymbols<'c>)> {
                let (names, types, extras) = parse(parser, Binder::$name, false)?;
                Ok((names, types, extras.byref, extras.symbols))
            }

            pub fn print<'c>(
                printer: &mut OpPrinter<'c>,
                variables: Values<'c>,
                _: Types,
                byref: Option<&[bool]>,
                symbols: Symbols<'c>,
            ) {
                print(printer, Binder::$name, variables, &reduction_extras(byref, symbols));
            }
        }
    )*};
}

task_reductions! {
    InReduction "in_reduction",
    TaskReduction "task_reduction",
}

pub(super) mod reduction {
    use super::*;

    pub const STARTS: Starts = Starts::with("reduction").optional();

    type Parsed<'c> = (Option<ReductionModifier>, Operands<'c>, Vec<Type<'c>>, Flags, ParsedSymbols<'c>);

    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let (names, types, extras) = super::parse(parser, Binder::Reduction, false)?;
        Ok((extras.modifier, names, types, extras.byref, extras.symbols))
    }

    pub fn print<'c>(
        printer: &mut OpPrinter<'c>,
        modifier: Option<ReductionModifier>,
        variables: Values<'c>,
        _: Types,
        byref: Option<&[bool]>,
        symbols: Symbols<'c>,
    ) {
        let extras = Extras { modifier, ..reduction_extras(byref, symbols) };
        super::print(printer, Binder::Reduction, variables, &extras);
    }
}

pub(super) mod private {
    use super::*;

    pub const STARTS: Starts = mapped_private::STARTS;

    pub fn parse<'c>(
        parser: &mut OpParser<'c>,
    ) -> Result<(Operands<'c>, Vec<Type<'c>>, ParsedSymbols<'c>, bool)> {
        let (names, types, extras) = super::parse(parser, Binder::Private, false)?;
        let needs_barrier = barrier(parser, &names);
        Ok((names, types, extras.symbols, needs_barrier))
    }

    pub fn print<'c>(
        printer: &mut OpPrinter<'c>,
        variables: Values<'c>,
        types: Types,
        symbols: Symbols<'c>,
        needs_barrier: bool,
    ) {
        mapped_private::print(printer, variables, types, symbols, needs_barrier, None);
    }
}

/// Reads `private_barrier`, which can only follow some `variables`.
fn barrier(parser: &mut OpParser<'_>, variables: &[OperandName<'_>]) -> bool {
    !variables.is_empty() && parser.eat("private_barrier")
}

/// The `private` clause of `omp.target`, in which a variable can refer to a map entry.
pub(super) mod mapped_private {
    use super::*;

    pub const STARTS: Starts = Starts::with("private").optional().then_maybe("private_barrier");

    type Parsed<'c> = (Operands<'c>, Vec<Type<'c>>, ParsedSymbols<'c>, bool, Option<Vec<i64>>);

    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let (names, types, extras) = super::parse(parser, Binder::Private, true)?;
        let needs_barrier = barrier(parser, &names);
        Ok((names, types, extras.symbols, needs_barrier, extras.map_indices))
    }

    pub fn print<'c>(
        printer: &mut OpPrinter<'c>,
        variables: Values<'c>,
        _: Types,
        symbols: Symbols<'c>,
        needs_barrier: bool,
        maps: Option<&[i64]>,
    ) {
        let (symbols, map_indices) = (symbols.map(List::to_vec), maps.map(<[_]>::to_vec));
        super::print(
            printer,
            Binder::Private,
            variables,
            &Extras { symbols, map_indices, ..Extras::default() },
        );
        match (needs_barrier, variables.is_empty()) {
            (true, true) => printer.fall_back(),
            (true, false) => printer.text(" private_barrier"),
            (false, _) => {}
        }
    }
}
