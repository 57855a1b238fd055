//! The custom directives of clauses.

use dialect_runtime::prelude::*;
use dialect_runtime::strum::IntoEnumIterator;

use super::{DependKind, MapFlags, OrderKind, OrderModifier, ScheduleKind, ScheduleModifier};

pub(super) type Operands<'c> = Vec<OperandName<'c>>;
type TypeList<'c> = Vec<Type<'c>>;

/// Reads `%x : type`.
fn typed_operand<'c>(parser: &mut OpParser<'c>) -> Result<(OperandName<'c>, Type<'c>)> {
    Ok((parser.operand()?, colon_type(parser)?))
}

pub(super) fn colon_type<'c>(parser: &mut OpParser<'c>) -> Result<Type<'c>> {
    parser.expect(":")?;
    parser.ty()
}

fn print_typed<'c>(printer: &mut OpPrinter<'c>, value: Value<'c>) {
    printer.value(value);
    print_colon_type(printer, value);
}

pub(super) fn print_colon_type<'c>(printer: &mut OpPrinter<'c>, value: Value<'c>) {
    printer.text(" : ");
    printer.ty(value.ty());
}

/// Reads one or more entries, and gives a list for each of their parts.
pub(super) fn columns<'c, T, C: FromIterator<T>>(
    parser: &mut OpParser<'c>,
    entry: impl FnMut(&mut OpParser<'c>) -> Result<T>,
) -> Result<C> {
    Ok(parser.separated(entry)?.into_iter().collect())
}

/// Writes each variable with its partner. Only the generic form can say lists that do not pair up.
fn print_pairs<'c, T>(
    printer: &mut OpPrinter<'c>,
    variables: Values<'c>,
    partners: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    mut print: impl FnMut(&mut OpPrinter<'c>, Value<'c>, T),
) {
    let partners = partners.into_iter();
    if variables.is_empty() || variables.len() != partners.len() {
        printer.fall_back();
    }
    printer.separated(variables.iter().zip(partners), |printer, (variable, with)| {
        print(printer, variable, with)
    });
}

/// `%x : type -> 32 : i64, ..`
pub(super) mod aligned {
    use super::*;

    pub const STARTS: Starts = Starts::with("%").then_maybe(",");

    pub fn parse<'c>(
        parser: &mut OpParser<'c>,
    ) -> Result<(Operands<'c>, TypeList<'c>, Option<ArrayAttr<'c>>)> {
        let (names, types, alignments): (_, _, Vec<_>) = columns(parser, |parser| {
            let (name, ty) = typed_operand(parser)?;
            parser.expect("->")?;
            Ok((name, ty, parser.attribute()?))
        })?;
        Ok((names, types, Some(ArrayAttr::new(parser.context(), alignments))))
    }

    pub fn print<'c>(printer: &mut OpPrinter<'c>, vars: Values<'c>, _: Types, bytes: Option<List<'c, i64>>) {
        print_pairs(printer, vars, bytes.unwrap_or_default(), |printer, variable, bytes| {
            print_typed(printer, variable);
            write!(printer, " -> {bytes} : i64");
        });
    }
}

/// `%allocator : type -> %x : type, ..`
pub(super) mod allocate {
    use super::*;

    pub const STARTS: Starts = Starts::with("%").then_maybe(",");

    pub fn parse<'c>(
        parser: &mut OpParser<'c>,
    ) -> Result<(Operands<'c>, TypeList<'c>, Operands<'c>, TypeList<'c>)> {
        columns(parser, |parser| {
            let (allocator, allocator_type) = typed_operand(parser)?;
            parser.expect("->")?;
            Ok((allocator, allocator_type, parser.operand()?, colon_type(parser)?))
        })
    }

    pub fn print<'c>(
        printer: &mut OpPrinter<'c>,
        allocators: Values<'c>,
        _: Types,
        vars: Values<'c>,
        _: Types,
    ) {
        print_pairs(printer, vars, allocators, |printer, variable, allocator| {
            print_typed(printer, allocator);
            printer.text(" -> ");
            print_typed(printer, variable);
        });
    }
}

/// `%x -> @copy : type, ..`
pub(super) mod copyprivate {
    use super::*;

    pub const STARTS: Starts = Starts::with("%").then_maybe(",");

    pub fn parse<'c>(
        parser: &mut OpParser<'c>,
    ) -> Result<(Operands<'c>, TypeList<'c>, Option<Vec<SymbolRef<'c>>>)> {
        let (names, functions, types) = columns(parser, |parser| {
            let name = parser.operand()?;
            parser.expect("->")?;
            Ok((name, parser.read::<SymbolRef>()?, colon_type(parser)?))
        })?;
        Ok((names, types, Some(functions)))
    }

    pub fn print<'c>(
        printer: &mut OpPrinter<'c>,
        vars: Values<'c>,
        _: Types,
        functions: Option<List<'c, SymbolRef<'c>>>,
    ) {
        print_pairs(printer, vars, functions.unwrap_or_default(), |printer, variable, function| {
            printer.value(variable);
            write!(printer, " -> {function}");
            print_colon_type(printer, variable);
        });
    }
}

/// `taskdependin -> %x : type, ..`
pub(super) mod depend {
    use super::*;

    pub const STARTS: Starts = Starts::with("<keyword>").then_maybe(",");

    pub fn parse<'c>(
        parser: &mut OpParser<'c>,
    ) -> Result<(Option<Vec<DependKind>>, Operands<'c>, TypeList<'c>)> {
        let (kinds, names, types) = columns(parser, |parser| {
            let kind = parser.read::<Keyword<DependKind>>()?;
            parser.expect("->")?;
            Ok((kind, parser.operand()?, colon_type(parser)?))
        })?;
        Ok((Some(kinds), names, types))
    }

    pub fn print<'c>(
        printer: &mut OpPrinter<'c>,
        kinds: Option<List<'c, DependKind>>,
        vars: Values<'c>,
        _: Types,
    ) {
        print_pairs(printer, vars, kinds.unwrap_or_default(), |printer, variable, kind| {
            write!(printer, "{kind} -> ");
            print_typed(printer, variable);
        });
    }
}

/// `none`, or names such as `contended, speculative`.
pub(super) mod hint {
    use super::*;

    pub const STARTS: Starts = Starts::with("<keyword>").then_maybe(",");

    /// The name and bit of each hint, beside those of the hint that it excludes.
    pub const OPPOSITES: [[(&str, i64); 2]; 2] =
        [[("uncontended", 1), ("contended", 2)], [("nonspeculative", 4), ("speculative", 8)]];

    pub fn parse(parser: &mut OpParser<'_>) -> Result<Option<i64>> {
        if parser.eat("none") {
            return Ok(Some(0));
        }
        let bits = parser.separated(|parser| named(parser, "a hint", OPPOSITES.as_flattened()))?;
        Ok(bits.into_iter().reduce(|all, bit| all | bit))
    }

    pub fn print(printer: &mut OpPrinter<'_>, hint: i64) {
        let named = OPPOSITES.as_flattened().iter().filter(|(_, bit)| hint & bit != 0);
        if named.clone().map(|(_, bit)| bit).sum::<i64>() != hint {
            printer.fall_back();
        }
        if hint == 0 {
            printer.text("none");
        }
        printer.separated(named, |printer, (name, _)| printer.text(name));
    }
}

/// Reads one of the keywords of `table`, and gives what it stands for.
fn named<T: Copy>(parser: &mut OpParser<'_>, what: &str, table: &[(&str, T)]) -> Result<T> {
    let found = table.iter().find(|(name, _)| parser.eat(name));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = table.iter().map(|&(name, _)| name).collect();
        parser.expected(format_args!("{what} (`{}`)", names.join("`, `")))
    })
}

/// `%x = %step : type, ..`
pub(super) mod linear {
    use super::*;

    pub const STARTS: Starts = Starts::with("%").then_maybe(",");

    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<(Operands<'c>, Operands<'c>, TypeList<'c>)> {
        columns(parser, |parser| {
            let name = parser.operand()?;
            parser.expect("=")?;
            Ok((name, parser.operand()?, colon_type(parser)?))
        })
    }

    pub fn print<'c>(printer: &mut OpPrinter<'c>, vars: Values<'c>, steps: Values<'c>, _: Types) {
        print_pairs(printer, vars, steps, |printer, variable, step| {
            printer.value(variable);
            printer.text(" = ");
            printer.value(step);
            print_colon_type(printer, variable);
        });
    }
}

/// `concurrent`, or `reproducible:concurrent`.
pub(super) mod order {
    use super::*;

    pub const STARTS: Starts = Starts::with("<keyword>");

    pub fn parse(parser: &mut OpParser<'_>) -> Result<(Option<OrderModifier>, Option<OrderKind>)> {
        let modifier = OrderModifier::iter().find(|modifier| parser.eat(modifier.as_str()));
        if modifier.is_some() {
            parser.expect(":")?;
        }
        Ok((modifier, Some(parser.read::<Keyword<OrderKind>>()?)))
    }

    pub fn print(printer: &mut OpPrinter<'_>, modifier: Option<OrderModifier>, kind: Option<OrderKind>) {
        match (modifier, kind) {
            (Some(modifier), Some(kind)) => write!(printer, "{modifier}:{kind}"),
            (None, Some(kind)) => write!(printer, "{kind}"),
            (_, None) => printer.fall_back(),
        }
    }
}

/// `dynamic = %chunk : type, monotonic, simd`, of which only the first word is required.
pub(super) mod schedule {
    use super::*;

    pub const STARTS: Starts = Starts::with("<keyword>").then_maybe("= ,");

    type Parsed<'c> =
        (Option<ScheduleKind>, Option<OperandName<'c>>, Option<Type<'c>>, Option<ScheduleModifier>, bool);

    fn takes_chunk(kind: ScheduleKind) -> bool {
        matches!(kind, ScheduleKind::Static | ScheduleKind::Dynamic | ScheduleKind::Guided)
    }

    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let kind = parser.read::<Keyword<ScheduleKind>>()?;
        let has_chunk = takes_chunk(kind) && parser.eat("=");
        let (chunk, ty) = has_chunk.then(|| typed_operand(parser)).transpose()?.unzip();
        let modifier = parser.eat(",").then(|| parser.read::<Keyword<ScheduleModifier>>()).transpose()?;
        if modifier == Some(ScheduleModifier::Simd) {
            return Ok((Some(kind), chunk, ty, Some(ScheduleModifier::None), true));
        }
        let is_simd = parser.eat(",").then(|| parser.expect("simd")).transpose()?.is_some();
        Ok((Some(kind), chunk, ty, modifier, is_simd))
    }

    pub fn print<'c>(
        printer: &mut OpPrinter<'c>,
        kind: Option<ScheduleKind>,
        chunk: Option<Value<'c>>,
        _: Option<Type>,
        modifier: Option<ScheduleModifier>,
        is_simd: bool,
    ) {
        let can_be_read = |&kind: &_| {
            (chunk.is_none() || takes_chunk(kind)) && !(is_simd && modifier == Some(ScheduleModifier::Simd))
        };
        let Some(kind) = kind.filter(can_be_read) else { return printer.fall_back() };
        write!(printer, "{kind}");
        if let Some(chunk) = chunk {
            printer.text(" = ");
            print_typed(printer, chunk);
        }
        for modifier in modifier.into_iter().chain(is_simd.then_some(ScheduleModifier::Simd)) {
            write!(printer, ", {modifier}");
        }
    }
}

/// Map types and modifiers, such as `always, tofrom`.
pub(super) mod map_flags {
    use super::*;

    pub const STARTS: Starts = Starts::with("<keyword>").then_maybe(",");

    /// The spellings, in the order in which they are written.
    fn spellings() -> [(&'static str, MapFlags); 21] {
        [
            ("always", MapFlags::Always),
            ("implicit", MapFlags::Implicit),
            ("ompx_hold", MapFlags::OmpxHold),
            ("close", MapFlags::Close),
            ("present", MapFlags::Present),
            ("tofrom", MapFlags::To | MapFlags::From),
            ("from", MapFlags::From),
            ("to", MapFlags::To),
            ("delete", MapFlags::Delete),
            ("return_param", MapFlags::ReturnParam),
            ("storage", MapFlags::Storage),
            ("private", MapFlags::Private),
            ("literal", MapFlags::Literal),
            ("attach", MapFlags::Attach),
            ("attach_always", MapFlags::AttachAlways),
            ("attach_none", MapFlags::AttachNone),
            ("attach_auto", MapFlags::AttachAuto),
            ("ref_ptr", MapFlags::RefPtr),
            ("ref_ptee", MapFlags::RefPtee),
            ("ref_ptr_ptee", MapFlags::RefPtrPtee),
            ("is_device_ptr", MapFlags::IsDevicePtr),
        ]
    }

    pub fn parse(parser: &mut OpParser<'_>) -> Result<MapFlags> {
        let mut flags = MapFlags::None;
        // MLIR reads any other word, such as `exit_release_or_enter_alloc`, as no flag, and real files have those.
        for word in parser.separated(|parser| parser.keyword())? {
            flags |=
                spellings().iter().find(|&&(name, _)| name == word).map_or(MapFlags::None, |&(_, flag)| flag);
        }
        Ok(flags)
    }

    pub fn print(printer: &mut OpPrinter<'_>, flags: MapFlags) {
        if flags.is_empty() {
            return printer.text("none");
        }
        let mut left = flags;
        let names = spellings().into_iter().filter(|&(_, flag)| {
            let is_set = left.contains(flag);
            if is_set {
                left &= !flag;
            }
            is_set
        });
        printer.separated(names, |printer, (name, _)| printer.text(name));
    }
}

/// `[0], [1, 2]`: the path to each member of a mapped record.
pub(super) mod member_paths {
    use super::*;

    pub const STARTS: Starts = Starts::with("[").then_maybe(",");

    pub fn parse(parser: &mut OpParser<'_>) -> Result<Option<Vec<Vec<i64>>>> {
        parser.separated(|parser| integers(parser, "[", "]")).map(Some)
    }

    pub fn print<'c>(printer: &mut OpPrinter<'c>, paths: Option<List<'c, List<'c, i64>>>) {
        let paths = paths.unwrap_or_default();
        if paths.is_empty() || paths.iter().any(List::is_empty) {
            printer.fall_back();
        }
        printer.separated(paths, |printer, path| write!(printer, "[{path}]"));
    }
}

/// Reads one or more integers in brackets.
pub(super) fn integers(parser: &mut OpParser<'_>, open: &str, close: &str) -> Result<Vec<i64>> {
    parser.expect(open)?;
    let integers = parser.separated(|parser| parser.integer())?;
    parser.expect(close)?;
    Ok(integers)
}
