//! The custom directives that several clauses share.

use dialect_runtime::prelude::*;

use super::per_device::*;

type Operands<'c> = Vec<OperandName<'c>>;

/// The arguments of a clause that may be a bare keyword.
pub(super) const OPTIONAL_ARGUMENTS: Starts = Starts::with("(").optional();

/// `%a : i32, %b : i32 [device]`
pub(super) mod device_operands {
    use super::*;

    pub(crate) const STARTS: Starts = Starts::with("%").then_maybe(", [");

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Operands<'c>, Vec<Type<'c>>, ParsedDevices)> {
        let (operands, devices) = parse_entries(p, parse_typed_operand)?;
        let (operands, types) = operands.into_iter().unzip();
        Ok((operands, types, Some(devices)))
    }

    pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, values: Values<'c>, _: Types<'c>, devices: Devices<'c>) {
        print_entries(p, entries("", values, devices), print_typed_operand);
    }
}

/// Nothing, or [`device_operands`] in parentheses, after the device types that have none.
pub(super) mod optional_device_operands {
    use super::*;

    pub(crate) const STARTS: Starts = OPTIONAL_ARGUMENTS;

    pub(crate) fn parse<'c>(
        p: &mut OpParser<'c>,
    ) -> Result<(Operands<'c>, Vec<Type<'c>>, ParsedDevices, ParsedDevices)> {
        let (bare, entries) = parse_arguments(p, device_operands::parse)?;
        let (operands, types, devices) = entries.unwrap_or_default();
        Ok((operands, types, devices, bare))
    }

    pub(crate) fn print<'c>(
        p: &mut OpPrinter<'c>,
        values: Values<'c>,
        _: Types<'c>,
        devices: Devices<'c>,
        bare: Devices<'c>,
    ) {
        // MLIR 22 drops the bare list when operands follow it, and refuses it when none do.
        if is_bare_for_a_device(bare) || !values.is_empty() && !bare.unwrap_or_default().is_empty() {
            p.fall_back();
        }
        print_arguments(p, bare, entries("", values, devices), print_typed_operand);
    }
}

/// `{%a : i32, %b : i32}, {%c : i32} [device]`
pub(super) mod device_groups {
    use super::*;

    pub(crate) const STARTS: Starts = Starts::with("{").then_maybe(", [");

    type Parsed<'c> = (Operands<'c>, Vec<Type<'c>>, Option<Vec<i32>>, ParsedDevices);

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let groups = parse_groups(p, |_, _| Ok(()))?;
        Ok((groups.operands, groups.types, groups.sizes, groups.devices))
    }

    pub(crate) fn print<'c>(
        p: &mut OpPrinter<'c>,
        values: Values<'c>,
        _: Types<'c>,
        sizes: Option<&[i32]>,
        devices: Devices<'c>,
    ) {
        print_entries(p, groups("", values, sizes, devices), |p, group| print_group(p, group, |_, _| {}));
    }
}

/// The arguments of `wait`: nothing, or groups that may start with `devnum:`.
pub(super) mod wait_groups {
    use super::*;

    pub(crate) const STARTS: Starts = OPTIONAL_ARGUMENTS;

    type Parsed<'c> =
        (Operands<'c>, Vec<Type<'c>>, Option<Vec<i32>>, ParsedDevices, Option<Vec<bool>>, ParsedDevices);

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let mut has_devnum = Vec::new();
        let devnum = |p: &mut OpParser<'c>, is_first: bool| {
            let is_devnum = is_first && p.eat("devnum");
            has_devnum.extend(is_first.then_some(is_devnum));
            if is_devnum { p.expect(":") } else { Ok(()) }
        };
        let (bare, groups) = parse_arguments(p, |p| parse_groups(p, devnum))?;
        let has_devnum = groups.is_some().then_some(has_devnum);
        let groups = groups.unwrap_or_default();
        Ok((
            groups.operands,
            groups.types,
            groups.sizes,
            groups.devices,
            has_devnum,
            bare.or(Some(Vec::new())),
        ))
    }

    pub(crate) fn print<'c>(
        p: &mut OpPrinter<'c>,
        values: Values<'c>,
        _: Types<'c>,
        sizes: Option<&[i32]>,
        devices: Devices<'c>,
        has_devnum: Option<List<'c, bool>>,
        bare: Devices<'c>,
    ) {
        let mut has_devnum = has_devnum.unwrap_or_default().iter();
        // MLIR 22 reads a bare list only if operands follow it.
        if has_devnum.len() != devices.unwrap_or_default().len()
            || values.is_empty() && is_bare_for_a_device(bare)
        {
            p.fall_back();
        }
        print_arguments(p, bare, groups("", values, sizes, devices), |p, group| {
            let label = if has_devnum.next() == Some(true) { "devnum: " } else { "" };
            print_group(p, group, |p, is_first| p.text(if is_first { label } else { "" }));
        });
    }
}

/// `(%a : i32)`, or else nothing, which sets a flag.
pub(super) mod operand_or_flag {
    use super::*;

    pub(crate) const STARTS: Starts = OPTIONAL_ARGUMENTS;

    pub(crate) fn parse<'c>(
        p: &mut OpParser<'c>,
    ) -> Result<(Option<OperandName<'c>>, Option<Type<'c>>, bool)> {
        if !p.eat("(") {
            return Ok((None, None, true));
        }
        let (operand, ty) = parse_typed_operand(p)?;
        p.expect(")").map(|()| (Some(operand), Some(ty), false))
    }

    pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, value: Option<Value<'c>>, _: Option<Type<'c>>, _: bool) {
        if let Some(value) = value {
            p.text("(");
            print_typed_operand(p, value);
            p.text(")");
        }
    }
}

/// `(%a, %b : i32, i32)`, or else nothing, which sets a flag.
pub(super) mod operands_or_flag {
    use super::*;

    pub(crate) const STARTS: Starts = OPTIONAL_ARGUMENTS;

    pub(crate) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Operands<'c>, Vec<Type<'c>>, bool)> {
        let is_bare = !p.peek("(");
        let (operands, types) = if is_bare { Default::default() } else { parse_operand_list(p)? };
        Ok((operands, types, is_bare))
    }

    pub(crate) fn print<'c>(p: &mut OpPrinter<'c>, values: Values<'c>, _: Types<'c>, _: bool) {
        if !values.is_empty() {
            print_operand_list(p, values);
        }
    }
}

/// Reads `(%a, %b : i32, i32)`.
pub(super) fn parse_operand_list<'c>(p: &mut OpParser<'c>) -> Result<(Operands<'c>, Vec<Type<'c>>)> {
    p.expect("(")?;
    let operands = p.separated(OpParser::operand)?;
    p.expect(":")?;
    let types = p.separated(|p| p.ty())?;
    p.expect(")").map(|()| (operands, types))
}

pub(super) fn print_operand_list<'c>(p: &mut OpPrinter<'c>, values: Values<'c>) {
    p.text("(");
    p.values(values);
    p.text(" : ");
    p.types(values.types());
    p.text(")");
}
