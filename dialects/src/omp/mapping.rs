//! Moving data between the host and a device.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;
use foldhash::HashMap;

use super::bindings::verify_mapped;
use super::rules::declaration;
use super::types::IntLike;
use super::*;

/// Describes the mapped part of one dimension of an array.
///
/// ```mlir
/// %section = omp.map.bounds lower_bound(%first : index) upper_bound(%last : index)
/// ```
#[op(
    name = "map.bounds",
    format = [
        "oilist(`lower_bound` `(` $lower_bound : type($lower_bound) `)`",
        "| `upper_bound` `(` $upper_bound : type($upper_bound) `)`",
        "| `extent` `(` $extent : type($extent) `)`",
        "| `stride` `(` $stride : type($stride) `)`",
        "| `start_idx` `(` $start_idx : type($start_idx) `)`) attr-dict",
    ],
    traits(Pure),
    verify
)]
pub struct MapBoundsOp {
    lower_bound: Option<Operand<IntLike>>,
    upper_bound: Option<Operand<IntLike>>,
    extent: Option<Operand<IntLike>>,
    stride: Option<Operand<IntLike>>,
    #[default(false)]
    stride_in_bytes: bool,
    start_idx: Option<Operand<IntLike>>,
    result: Res<MapBoundsType>,
}

impl MapBoundsOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            self.extent().or(self.upper_bound()).is_some(),
            "expected `extent` or `upper_bound`, found neither"
        );
        Ok(())
    }
}

/// Describes how one variable is mapped.
///
/// ```mlir
/// %map = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
/// ```
#[op(
    name = "map.info",
    format = [
        "`var_ptr` `(` $var_ptr : type($var_ptr) , $var_type `)`",
        "`map_clauses` `(` custom<syntax::map_flags>($map_type) `)` `capture` `(` $map_capture_type `)`",
        "oilist(`var_ptr_ptr` `(` $var_ptr_ptr : type($var_ptr_ptr) `)` | `mapper` `(` $mapper_id `)`",
        "| `members` `(` $members : custom<syntax::member_paths>($members_index) : type($members) `)`",
        "| `bounds` `(` $bounds `)`) -> type($omp_ptr) attr-dict",
    ],
    verify
)]
pub struct MapInfoOp {
    var_ptr: Operand<dyn PointerLike>,
    var_type: AnyType,
    map_type: MapFlags,
    map_capture_type: Keyword<VariableCaptureKind>,
    var_ptr_ptr: Option<Operand<dyn PointerLike>>,
    members: Vec<Operand<dyn PointerLike>>,
    members_index: Option<Vec<ArrayOf<i64>>>,
    bounds: Vec<Operand<MapBoundsType>>,
    mapper_id: Option<FlatSymbolRef>,
    name: Option<String>,
    #[default(false)]
    partial_map: bool,
    omp_ptr: Res<dyn PointerLike>,
}

impl MapInfoOp<'_> {
    fn verify(self) -> Result<()> {
        if let Some(mapper) = self.mapper_id() {
            declaration::<DeclareMapperOp>(*self, mapper, "omp.declare_mapper")?;
        }
        verify_mapped("members", self.members())
    }
}

impl<'ir> MapClause<'ir> {
    fn entries(self) -> impl Iterator<Item = MapInfoOp<'ir>> {
        self.map_vars().iter().filter_map(Value::defined_by::<MapInfoOp>)
    }

    /// Checks that every entry is an `omp.map.info`, and has none of the flags `refused`.
    pub(super) fn check(self, refused: MapFlags) -> Result<()> {
        verify_mapped("map_entries", self.map_vars())?;
        match self.entries().map(|entry| entry.map_type() & refused).find(|found| !found.is_empty()) {
            Some(found) => bail!("expected map entries without `{refused}`, found one with `{found}`"),
            None => Ok(()),
        }
    }
}

/// Names a way to map every variable of a type.
///
/// ```mlir
/// omp.declare_mapper @whole : i64 {
/// ^bb0(%p: !llvm.ptr):
///   %map = omp.map.info var_ptr(%p : !llvm.ptr, i64) map_clauses(to) capture(ByRef) -> !llvm.ptr
///   omp.declare_mapper.info map_entries(%map : !llvm.ptr)
/// }
/// ```
#[op(
    format = "$sym_name : $ty $body attr-dict",
    traits(IsolatedFromAbove, SingleBlock, Symbol),
    verify_regions
)]
pub struct DeclareMapperOp {
    sym_name: SymbolName,
    #[name = "type"]
    ty: AnyType,
    body: Region,
}

impl DeclareMapperOp<'_> {
    fn verify_regions(self) -> Result<()> {
        let last = self.body().entry().and_then(Block::last_op);
        let is_info = last.is_some_and(Operation::is::<DeclareMapperInfoOp>);
        ensure!(is_info, "expected its region to end with `omp.declare_mapper.info`");
        Ok(())
    }
}

/// Ends an `omp.declare_mapper` with the entries that it stands for.
///
/// ```mlir
/// omp.declare_mapper @whole : i64 {
/// ^bb0(%p: !llvm.ptr):
///   %map = omp.map.info var_ptr(%p : !llvm.ptr, i64) map_clauses(to) capture(ByRef) -> !llvm.ptr
///   omp.declare_mapper.info map_entries(%map : !llvm.ptr)
/// }
/// ```
#[op(
    name = "declare_mapper.info",
    format = "oilist($map) attr-dict",
    traits(Parent<DeclareMapperOp>, Terminator),
    verify
)]
pub struct DeclareMapperInfoOp {
    map: Clause<MapClause>,
}

impl DeclareMapperInfoOp<'_> {
    fn verify(self) -> Result<()> {
        let has_argument = self.map().map_vars().iter().any(Value::is_argument);
        ensure!(!has_argument, "expected map entries that are results of ops, found a block argument");
        Ok(())
    }
}

/// Keeps variables mapped to a device while its region runs on the host.
///
/// ```mlir
/// %map = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
/// omp.target_data map_entries(%map : !llvm.ptr) {
///   omp.terminator
/// }
/// ```
#[op(
    format = "oilist($device | $condition | $map) $use_device_addr $use_device_ptr $region attr-dict",
    traits(ClauseArguments),
    verify
)]
pub struct TargetDataOp {
    device: Clause<DeviceClause>,
    condition: Clause<IfClause>,
    map: Clause<MapClause>,
    use_device_addr: Clause<UseDeviceAddrClause>,
    use_device_ptr: Clause<UseDevicePtrClause>,
    region: Region,
}

impl TargetDataOp<'_> {
    fn verify(self) -> Result<()> {
        let has_data = !self.map().map_vars().is_empty() || bindings::Binder::count(*self) > 0;
        ensure!(has_data, "expected `map_entries`, `use_device_addr` or `use_device_ptr`, found none");
        self.map().check(MapFlags::Delete)
    }
}

family! {
    /// ```mlir
    /// %map = omp.map.info var_ptr(%a : !llvm.ptr, i32) map_clauses({EXAMPLE}) capture(ByRef) -> !llvm.ptr
    /// omp.{name} map_entries(%map : !llvm.ptr)
    /// ```
    #[op(format = "oilist($depend | $device | $condition | $map | $nowait) attr-dict", verify)]
    pub struct DataMotion<EXAMPLE, REFUSED> {
        depend: Clause<DependClause>,
        device: Clause<DeviceClause>,
        condition: Clause<IfClause>,
        map: Clause<MapClause>,
        nowait: Clause<NowaitClause>,
    }

    impl DataMotion<'_> {
        fn verify(self) -> Result<()> {
            self.depend().check()?;
            if self.is::<TargetUpdateOp>() {
                verify_directions(self.map())?;
            }
            self.map().check(REFUSED)
        }
    }

    /// Maps variables to a device, until an `omp.target_exit_data`.
    TargetEnterDataOp<"to", { MapFlags::From | MapFlags::Delete }>;
    /// Unmaps variables from a device.
    TargetExitDataOp<"from", { MapFlags::To }>;
    /// Copies mapped variables to a device or back.
    TargetUpdateOp<"to", { MapFlags::Delete | MapFlags::Always | MapFlags::Close | MapFlags::Implicit }>;
}

/// Checks that each variable is copied one way.
fn verify_directions(map: MapClause<'_>) -> Result<()> {
    let both = MapFlags::To | MapFlags::From;
    let mut directions: HashMap<Value<'_>, MapFlags> = HashMap::default();
    for entry in map.entries() {
        ensure!(
            entry.map_type().intersects(both),
            "expected `to` or `from` in each map entry, found neither"
        );
        let all = directions.entry(entry.var_ptr()).or_default();
        *all |= entry.map_type();
        ensure!(!all.contains(both), "expected a variable to be mapped `to` or `from`, found both");
    }
    Ok(())
}

/// Allocates memory on a device for a value of a type, and gives its address as an integer.
///
/// ```mlir
/// %memory = omp.target_allocmem %device : i32, f32, %count
/// ```
// It does not claim `Allocates`, since MLIR keeps it even when the address is unused.
#[op(
    name = "target_allocmem",
    format = [
        "$device : type($device) , $in_type (`` `(` $typeparams^ : type($typeparams) `)`)?",
        "`` custom<shape>($shape, type($shape)) attr-dict",
    ]
)]
pub struct TargetAllocMemOp {
    device: Operand<IntegerType>,
    in_type: AnyType,
    uniq_name: Option<String>,
    bindc_name: Option<String>,
    typeparams: Vec<Operand<IntLike>>,
    shape: Vec<Operand<IntLike>>,
    result: Res<I64>,
}

/// `, %rows, %columns`. The text has no types, so it can only say sizes of type `index`.
mod shape {
    use super::*;

    pub const STARTS: Starts = Starts::with(",").optional().then_maybe(",");

    pub fn parse<'c>(parser: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<Type<'c>>)> {
        let sizes = if parser.eat(",") { parser.operands()? } else { Vec::new() };
        let types = vec![Index.into_type(parser.context()); sizes.len()];
        Ok((sizes, types))
    }

    pub fn print<'c>(printer: &mut OpPrinter<'c>, sizes: Values<'c>, types: Types<'c>) {
        if !types.iter().all(|ty| ty.is::<Index>()) {
            printer.fall_back();
        }
        for size in sizes {
            printer.text(", ");
            printer.value(size);
        }
    }
}

/// Frees memory that `omp.target_allocmem` gave.
///
/// ```mlir
/// omp.target_freemem %device, %memory : i32, i64
/// ```
#[op(
    name = "target_freemem",
    format = "$device , $heapref attr-dict : type($device) , qualified(type($heapref))",
    traits(Frees)
)]
pub struct TargetFreeMemOp {
    device: Operand<IntegerType>,
    heapref: Operand<I64>,
}
