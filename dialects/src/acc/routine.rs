//! The `routine` directive.

use dialect_runtime::prelude::*;

use super::DeviceType;
use super::directives::OPTIONAL_ARGUMENTS;
use super::per_device::*;

/// Has a function compiled for the device, at a level of parallelism for each device type.
///
/// ```mlir
/// func.func private @smooth()
/// acc.routine @smooth_on_device func(@smooth) vector
/// ```
#[op(
    format = [
        "$sym_name `func` `(` $func_name `)` oilist(",
        "`bind` `(` custom<bindings>($bind_symbols, $bind_symbol_device_types, $bind_strings,",
        "$bind_string_device_types) `)`",
        "| `gang` `` custom<gang_dims>($gang, $gang_dims, $gang_dim_device_types)",
        "| `worker` custom<bare_devices>($worker) | `vector` custom<bare_devices>($vector)",
        "| `seq` custom<bare_devices>($seq) | `nohost` $nohost | `implicit` $implicit) attr-dict-with-keyword",
    ],
    traits(IsolatedFromAbove),
    verify
)]
pub struct RoutineOp {
    sym_name: SymbolName,
    func_name: SymbolRef,
    #[name = "bindIdName"]
    bind_symbols: Option<Vec<SymbolRef>>,
    #[name = "bindStrName"]
    bind_strings: Option<Vec<StringAttr>>,
    #[name = "bindIdNameDeviceType"]
    bind_symbol_device_types: Option<Vec<DeviceType>>,
    #[name = "bindStrNameDeviceType"]
    bind_string_device_types: Option<Vec<DeviceType>>,
    worker: Option<Vec<DeviceType>>,
    vector: Option<Vec<DeviceType>>,
    seq: Option<Vec<DeviceType>>,
    nohost: Flag,
    implicit: Flag,
    gang: Option<Vec<DeviceType>>,
    #[name = "gangDim"]
    gang_dims: Option<Vec<i64>>,
    #[name = "gangDimDeviceType"]
    gang_dim_device_types: Option<Vec<DeviceType>>,
}

impl RoutineOp<'_> {
    fn level_count(self, device: DeviceType) -> usize {
        let has_gang = names(self.gang(), device) || names(self.gang_dim_device_types(), device);
        let others = [self.worker(), self.vector(), self.seq()];
        usize::from(has_gang) + others.into_iter().filter(|&level| names(level, device)).count()
    }

    fn verify(self) -> Result<()> {
        // A level that is given for no device type in particular holds for each of them.
        let common = self.level_count(DeviceType::None);
        for device in checked_devices() {
            let count = common + if device == DeviceType::None { 0 } else { self.level_count(device) };
            ensure!(
                count <= 1,
                "expected one of `gang`, `worker`, `vector` and `seq` for device type `{device}`, found {count}"
            );
        }
        Ok(())
    }
}

/// `@symbol, "string" [device]`
mod bindings {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("@ <string> #").then_maybe(", [");

    type Parsed<'c> = (Option<Vec<SymbolRef<'c>>>, ParsedDevices, Option<Vec<StringAttr<'c>>>, ParsedDevices);

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let (names, devices) = parse_entries(p, |p| {
            parse_attribute::<AnyOf<(SymbolRef, StringAttr)>>(p, "a symbol or a string")
        })?;
        let entries = || names.iter().zip(devices.iter().copied());
        let (symbols, symbol_devices) =
            entries().filter_map(|(name, device)| Some((name.cast::<SymbolRef>()?, device))).unzip();
        let (strings, string_devices) =
            entries().filter_map(|(name, device)| Some((name.cast::<StringAttr>()?, device))).unzip();
        Ok((Some(symbols), Some(symbol_devices), Some(strings), Some(string_devices)))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        symbols: Option<List<'c, SymbolRef<'c>>>,
        symbol_devices: Devices<'c>,
        strings: Option<List<'c, StringAttr<'c>>>,
        string_devices: Devices<'c>,
    ) {
        let symbols =
            entries("bind", symbols.unwrap_or_default().iter().map(Attribute::from), symbol_devices);
        let strings =
            entries("bind", strings.unwrap_or_default().iter().map(Attribute::from), string_devices);
        print_entries(p, symbols.and_then(|symbols| Ok([symbols, strings?].concat())), |p, name| {
            p.attribute(name)
        });
    }
}

/// The arguments of `gang`: nothing, or entries of the form `dim: 1 : i64`.
mod gang_dims {
    use super::*;

    pub(super) const STARTS: Starts = OPTIONAL_ARGUMENTS;

    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<(ParsedDevices, Option<Vec<i64>>, ParsedDevices)> {
        let (bare, entries) = parse_arguments(p, |p| {
            parse_entries(p, |p| {
                p.expect("dim")?;
                p.expect(":")?;
                parse_attribute::<i64>(p, "an `i64`")
            })
        })?;
        let (dims, devices) = entries.unzip();
        Ok((bare.or(Some(Vec::new())), dims, devices))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        bare: Devices<'c>,
        dims: Option<List<'c, i64>>,
        devices: Devices<'c>,
    ) {
        let dims = dims.unwrap_or_default();
        // MLIR 22 reads a bare list only if dimensions follow it.
        if dims.is_empty() && is_bare_for_a_device(bare) {
            p.fall_back();
        }
        print_arguments(p, bare, entries("gang", dims, devices), |p, dim| write!(p, "dim: {dim} : i64"));
    }
}

/// Nothing, or `([device, ..])`.
mod bare_devices {
    use super::*;

    pub(super) const STARTS: Starts = OPTIONAL_ARGUMENTS;

    pub(super) fn parse(p: &mut OpParser<'_>) -> Result<ParsedDevices> {
        let no_entries =
            |p: &mut OpParser<'_>| Err::<(), _>(p.expected("only a list of device types in `[..]`"));
        parse_arguments(p, no_entries).map(|(bare, _)| bare)
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, bare: Devices<'c>) {
        print_arguments(p, bare, Ok(Vec::new()), |_, ()| {});
    }
}
