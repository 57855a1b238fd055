//! The clauses that say how a loop's iterations are shared out.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;
use dialect_runtime::strum::IntoEnumIterator;

use super::directives::{OPTIONAL_ARGUMENTS, device_groups, optional_device_operands};
use super::per_device::*;
use super::{DeviceType, GangArgType, IntOrIndex};

/// Shares the iterations among gangs, with a group of settings for each device type but those in `gang_only`.
#[clause(
    format = [
        "`gang` `` custom<gang_groups>($gang_operands, type($gang_operands), $gang_arg_types, $gang_segments,",
        "$gang_device_types, $gang_only)",
    ],
    verify
)]
pub struct GangClause {
    #[name = "gangOperands"]
    gang_operands: Vec<Operand<IntOrIndex>>,
    #[name = "gangOperandsArgType"]
    gang_arg_types: Option<Vec<GangArgType>>,
    #[name = "gangOperandsSegments"]
    gang_segments: Option<DenseArray<i32>>,
    #[name = "gangOperandsDeviceType"]
    gang_device_types: Option<Vec<DeviceType>>,
    #[name = "gang"]
    gang_only: Option<Vec<DeviceType>>,
}

impl<'ir> GangClause<'ir> {
    fn groups(self) -> Result<Vec<Entry<Values<'ir>>>> {
        groups("gang", self.gang_operands(), self.gang_segments(), self.gang_device_types())
    }

    pub(super) fn applies_to(self, device: DeviceType) -> bool {
        let has_settings = |(group, each): &Entry<Values<'_>>| *each == device && !group.is_empty();
        names(self.gang_only(), device) || self.groups().is_ok_and(|groups| groups.iter().any(has_settings))
    }

    fn verify(self) -> Result<()> {
        let (expected, found) = (self.gang_operands().len(), self.gang_arg_types().unwrap_or_default().len());
        ensure!(
            expected == 0 || expected == found,
            "expected {expected} gang argument type(s), found {found}"
        );
        verify_once("a bare `gang`", self.gang_only().unwrap_or_default())?;
        self.groups().map(drop)
    }
}

family! {
    #[clause(format = FORMAT, verify)]
    pub struct SizedLevel<KEYWORD, OPERANDS, OPERANDS_NAME, DEVICES, DEVICES_NAME, BARE, FORMAT> {
        #[name = OPERANDS_NAME]
        OPERANDS: Vec<Operand<IntOrIndex>>,
        #[name = DEVICES_NAME]
        DEVICES: Option<Vec<DeviceType>>,
        #[name = KEYWORD]
        BARE: Option<Vec<DeviceType>>,
    }

    impl SizedLevel<'_> {
        pub(super) fn applies_to(self, device: DeviceType) -> bool {
            names(self.BARE(), device) || names(self.DEVICES(), device)
        }

        fn verify(self) -> Result<()> {
            verify_once(concat!("a bare `", KEYWORD, "`"), self.BARE().unwrap_or_default())?;
            verify_once(concat!("a size for `", KEYWORD, "`"), self.DEVICES().unwrap_or_default())?;
            verify_operands(KEYWORD, self.OPERANDS(), self.DEVICES())
        }
    }

    /// Shares the iterations among the workers of a gang, whose number it may give for each device type.
    WorkerClause<
        "worker",
        worker_operands, "workerNumOperands",
        worker_device_types, "workerNumOperandsDeviceType",
        worker_only,
        "`worker` `` custom<optional_device_operands>(
            $worker_operands, type($worker_operands), $worker_device_types, $worker_only)",
    >;
    /// Shares the iterations among vector lanes, whose number it may give for each device type.
    VectorClause<
        "vector",
        vector_operands, "vectorOperands",
        vector_device_types, "vectorOperandsDeviceType",
        vector_only,
        "`vector` `` custom<optional_device_operands>(
            $vector_operands, type($vector_operands), $vector_device_types, $vector_only)",
    >;
}

/// Cuts a nest of loops into tiles, with a group of sizes for each device type.
#[clause(
    format = [
        "`tile` `(` custom<device_groups>($tile_operands, type($tile_operands), $tile_segments,",
        "$tile_device_types) `)`",
    ],
    verify
)]
pub struct TileClause {
    #[name = "tileOperands"]
    tile_operands: Vec<Operand<IntOrIndex>>,
    #[name = "tileOperandsSegments"]
    tile_segments: Option<DenseArray<i32>>,
    #[name = "tileOperandsDeviceType"]
    tile_device_types: Option<Vec<DeviceType>>,
}

impl TileClause<'_> {
    fn verify(self) -> Result<()> {
        groups("tile", self.tile_operands(), self.tile_segments(), self.tile_device_types()).map(drop)
    }
}

/// The arguments of `gang`: nothing, or groups such as `{num=%a : i32, static=%b : i32}`.
mod gang_groups {
    use super::*;

    pub(super) const STARTS: Starts = OPTIONAL_ARGUMENTS;

    type Parsed<'c> = (
        Vec<OperandName<'c>>,
        Vec<Type<'c>>,
        Option<Vec<GangArgType>>,
        Option<Vec<i32>>,
        ParsedDevices,
        ParsedDevices,
    );

    fn keyword(kind: GangArgType) -> &'static str {
        match kind {
            GangArgType::Num => "num",
            GangArgType::Dim => "dim",
            GangArgType::Static => "static",
        }
    }

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Parsed<'c>> {
        let (has_arguments, mut kinds) = (p.peek("("), Vec::new());
        let label = |p: &mut OpParser<'c>, _| {
            let kind = GangArgType::iter().find(|&kind| p.eat(keyword(kind)));
            kinds.push(kind.ok_or_else(|| p.expected("`num`, `dim` or `static`"))?);
            p.expect("=")
        };
        let (bare, groups) = parse_arguments(p, |p| parse_groups(p, label))?;
        let ParsedGroups { operands, types, sizes, devices } = groups.unwrap_or_default();
        if !has_arguments {
            return Ok((operands, types, None, None, None, bare));
        }
        // With parentheses, MLIR stores every list, even an empty one.
        let [devices, bare] = [devices, bare].map(|list| list.or(Some(Vec::new())));
        Ok((operands, types, Some(kinds), sizes.or(Some(Vec::new())), devices, bare))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        values: Values<'c>,
        _: Types<'c>,
        kinds: Option<List<'c, GangArgType>>,
        sizes: Option<&[i32]>,
        devices: Devices<'c>,
        bare: Devices<'c>,
    ) {
        let mut kinds = kinds.unwrap_or_default().iter();
        // MLIR 22 cannot read a second group.
        if kinds.len() != values.len() || devices.unwrap_or_default().len() > 1 {
            p.fall_back();
        }
        print_arguments(p, bare, groups("gang", values, sizes, devices), |p, group| {
            print_group(p, group, |p, _| write!(p, "{}=", kinds.next().map_or("", keyword)));
        });
    }
}
