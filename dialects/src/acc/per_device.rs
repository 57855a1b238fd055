//! Clauses that can be given once for each device type.
//!
//! Such a clause is stored as parallel lists: its operands, the sizes of their groups if it has groups, the
//! device type of each operand or group, and the device types for which only the bare keyword was written.
//! In text, an entry is followed by `[#acc.device_type<..>]` unless its device type is `none`.

use dialect_runtime::prelude::*;
use dialect_runtime::strum::IntoEnumIterator;

use super::DeviceType;

/// A list of device types, as an op holds it.
pub(super) type Devices<'c> = Option<List<'c, DeviceType>>;

/// A list of device types, as a directive reads it.
pub(super) type ParsedDevices = Option<Vec<DeviceType>>;

/// Something that holds for one device type.
pub(super) type Entry<T> = (T, DeviceType);

pub(super) type TypedOperand<'c> = (OperandName<'c>, Type<'c>);

pub(super) fn names(devices: Devices<'_>, device: DeviceType) -> bool {
    devices.unwrap_or_default().contains(device)
}

/// The device types whose clauses must not conflict. MLIR 22 leaves out `radeon`, so files may rely on that.
pub(super) fn checked_devices() -> impl Iterator<Item = DeviceType> {
    DeviceType::iter().filter(|&device| device != DeviceType::Radeon)
}

/// Pairs each item with its device type.
pub(super) fn entries<T>(
    clause: &str,
    items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
    devices: Devices<'_>,
) -> Result<Vec<Entry<T>>> {
    let (items, devices) = (items.into_iter(), devices.unwrap_or_default());
    let (expected, found) = (items.len(), devices.len());
    ensure!(expected == found, "expected {expected} device type(s) for `{clause}`, found {found}");
    Ok(items.zip(devices).collect())
}

/// Cuts `values` into groups of the given sizes, and pairs each with its device type.
pub(super) fn groups<'c>(
    clause: &str,
    values: Values<'c>,
    sizes: Option<&[i32]>,
    devices: Devices<'c>,
) -> Result<Vec<Entry<Values<'c>>>> {
    let sizes = sizes.unwrap_or_default();
    let mut rest = values;
    let cut = |&size: &i32| {
        let size = usize::try_from(size).ok().filter(|&size| size <= rest.len())?;
        let group = rest.slice(..size);
        rest = rest.slice(size..);
        Some(group)
    };
    match sizes.iter().map(cut).collect::<Option<Vec<_>>>() {
        Some(_) if values.is_empty() && devices.is_none() => Ok(Vec::new()),
        Some(groups) if rest.is_empty() => entries(clause, groups, devices),
        _ => bail!(
            "expected group sizes that add up to the {} `{clause}` operand(s), found {sizes:?}",
            values.len()
        ),
    }
}

/// Checks that each of `values` has a device type.
pub(super) fn verify_operands<'c>(clause: &str, values: Values<'c>, devices: Devices<'c>) -> Result<()> {
    if values.is_empty() { Ok(()) } else { entries(clause, values, devices).map(drop) }
}

/// Checks that `clause` is given at most once for each device type.
pub(super) fn verify_once(clause: &str, devices: impl IntoIterator<Item = DeviceType>) -> Result<()> {
    let mut seen = Vec::new();
    for device in devices {
        ensure!(!seen.contains(&device), "expected {clause} once for device type `{device}`, found it twice");
        seen.push(device);
    }
    Ok(())
}

pub(super) fn parse_typed_operand<'c>(p: &mut OpParser<'c>) -> Result<TypedOperand<'c>> {
    let operand = p.operand()?;
    p.expect(":")?;
    Ok((operand, p.ty()?))
}

pub(super) fn print_typed_operand<'c>(p: &mut OpPrinter<'c>, value: Value<'c>) {
    p.value(value);
    p.text(" : ");
    p.ty(value.ty());
}

/// Reads an attribute, in its full form, that meets `C`.
pub(super) fn parse_attribute<'c, C: Constraint>(
    p: &mut OpParser<'c>,
    expected: &str,
) -> Result<C::View<'c>> {
    let (mark, found) = (p.mark(), p.attribute()?);
    found.cast::<C>().ok_or_else(|| p.error_at(mark, format!("expected {expected}, found `{found}`")))
}

fn parse_device(p: &mut OpParser<'_>) -> Result<DeviceType> {
    parse_attribute::<DeviceType>(p, "a device type such as `#acc.device_type<host>`")
}

fn print_devices(p: &mut OpPrinter<'_>, devices: impl IntoIterator<Item = DeviceType>) {
    p.text("[");
    p.separated(devices, |p, device| {
        let device = IntoAttr::<DeviceType>::into_attr(device, p.context());
        p.attribute(device);
    });
    p.text("]");
}

/// Reads one or more entries.
pub(super) fn parse_entries<'c, T>(
    p: &mut OpParser<'c>,
    mut item: impl FnMut(&mut OpParser<'c>) -> Result<T>,
) -> Result<(Vec<T>, Vec<DeviceType>)> {
    let entries = p.separated(|p| {
        let item = item(p)?;
        if !p.eat("[") {
            return Ok((item, DeviceType::None));
        }
        let device = parse_device(p)?;
        p.expect("]").map(|()| (item, device))
    })?;
    Ok(entries.into_iter().unzip())
}

/// Writes one or more entries. Lists that do not fit together have no syntax.
pub(super) fn print_entries<'c, T>(
    p: &mut OpPrinter<'c>,
    entries: Result<Vec<Entry<T>>>,
    mut item: impl FnMut(&mut OpPrinter<'c>, T),
) {
    let Some(entries) = entries.ok().filter(|entries| !entries.is_empty()) else { return p.fall_back() };
    p.separated(entries, |p, (each, device)| {
        item(p, each);
        if device != DeviceType::None {
            p.text(" ");
            print_devices(p, [device]);
        }
    });
}

/// Reads what follows the keyword of a clause whose arguments are optional:
/// nothing, `([bare, ..])`, `(entry, ..)` or `([bare, ..], entry, ..)`.
pub(super) fn parse_arguments<'c, T>(
    p: &mut OpParser<'c>,
    entries: impl FnOnce(&mut OpParser<'c>) -> Result<T>,
) -> Result<(ParsedDevices, Option<T>)> {
    if !p.eat("(") {
        return Ok((Some(vec![DeviceType::None]), None));
    }
    let bare = if p.eat("[") { Some(p.separated(parse_device)?) } else { None };
    if bare.is_some() {
        p.expect("]")?;
    }
    let entries = if bare.is_none() || p.eat(",") { Some(entries(p)?) } else { None };
    p.expect(")").map(|()| (bare, entries))
}

/// Writes what [`parse_arguments`] reads.
pub(super) fn print_arguments<'c, T>(
    p: &mut OpPrinter<'c>,
    bare: Devices<'c>,
    entries: Result<Vec<Entry<T>>>,
    item: impl FnMut(&mut OpPrinter<'c>, T),
) {
    let bare = bare.unwrap_or_default();
    let has_entries = !entries.as_ref().is_ok_and(Vec::is_empty);
    if !has_entries && bare == [DeviceType::None] {
        return;
    }
    p.text("(");
    if !bare.is_empty() {
        print_devices(p, bare);
        p.text(if has_entries { ", " } else { "" });
    }
    if has_entries || bare.is_empty() {
        print_entries(p, entries, item);
    }
    p.text(")");
}

/// Whether some device type other than `none` has the bare keyword. Few clauses of MLIR 22 read that back.
pub(super) fn is_bare_for_a_device(bare: Devices<'_>) -> bool {
    bare.unwrap_or_default().iter().any(|device| device != DeviceType::None)
}

/// Operands in braces, as they are read.
#[derive(Default)]
pub(super) struct ParsedGroups<'c> {
    pub(super) operands: Vec<OperandName<'c>>,
    pub(super) types: Vec<Type<'c>>,
    pub(super) sizes: Option<Vec<i32>>,
    pub(super) devices: ParsedDevices,
}

/// Reads entries of the form `{%a : i32, %b : i32}`.
/// `label` reads what stands before an operand, and is told whether that is the first of its group.
pub(super) fn parse_groups<'c>(
    p: &mut OpParser<'c>,
    mut label: impl FnMut(&mut OpParser<'c>, bool) -> Result<()>,
) -> Result<ParsedGroups<'c>> {
    let (groups, devices) = parse_entries(p, |p| {
        p.expect("{")?;
        let mut is_first = true;
        let group =
            p.separated(|p| label(p, std::mem::take(&mut is_first)).and_then(|()| parse_typed_operand(p)))?;
        p.expect("}").map(|()| group)
    })?;
    let sizes = groups.iter().map(|group| i32::try_from(group.len()).unwrap_or(i32::MAX)).collect();
    let (operands, types) = groups.into_iter().flatten().unzip();
    Ok(ParsedGroups { operands, types, sizes: Some(sizes), devices: Some(devices) })
}

/// Writes one of the groups that [`parse_groups`] reads.
pub(super) fn print_group<'c>(
    p: &mut OpPrinter<'c>,
    group: Values<'c>,
    mut label: impl FnMut(&mut OpPrinter<'c>, bool),
) {
    if group.is_empty() {
        p.fall_back();
    }
    p.text("{");
    p.separated(group.iter().enumerate(), |p, (index, value)| {
        label(p, index == 0);
        print_typed_operand(p, value);
    });
    p.text("}");
}
