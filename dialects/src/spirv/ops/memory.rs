//! Loads, stores and copies.
//!
//! Their text splits a pointer type: the storage class stands before the operand, and the pointee at the end.

use dialect_runtime::prelude::*;

use crate::spirv::directives::{Quoted, no_attributes};
use crate::spirv::*;

/// Reads what a pointer points to.
///
/// ```mlir
/// %x = spirv.Load "StorageBuffer" %p ["Aligned", 4] : f32
/// ```
#[op(
    name = "Load",
    format = "custom<Self>($ptr, $memory_access, $alignment, attr-dict, type($ptr))",
    interfaces(Instruction),
    verify
)]
#[derived_type(value = pointee(ptr))]
pub struct LoadOp {
    ptr: Operand<Pointer>,
    memory_access: Option<MemoryAccess>,
    alignment: Option<Alignment>,
    value: Res<SpirvType>,
}

type Flags = Option<MemoryAccess>;
type Bytes = Option<i32>;

impl<'ir> LoadOp<'ir> {
    fn verify(self) -> Result<()> {
        verify_alignment(self.memory_access(), self.alignment())
    }

    const STARTS: Starts = Starts::with("<string>");

    fn parse(
        p: &mut OpParser<'ir>,
    ) -> Result<(OperandName<'ir>, Flags, Bytes, DictionaryAttr<'ir>, Type<'ir>)> {
        let (class, pointer) = parse_pointer(p)?;
        let (flags, bytes) = parse_access(p)?;
        let attributes = p.optional_dictionary()?;
        Ok((pointer, flags, bytes, attributes, pointer_to(parse_pointee(p)?, class)))
    }

    fn print(
        p: &mut OpPrinter<'ir>,
        pointer: Value<'ir>,
        flags: Flags,
        bytes: Bytes,
        attributes: AttrDict<'ir>,
        ty: Type<'ir>,
    ) {
        print_pointer(p, pointer);
        print_access(p, flags, bytes);
        p.attr_dict(&attributes);
        print_pointee(p, ty);
    }
}

/// Writes a value where a pointer points.
///
/// ```mlir
/// spirv.Store "StorageBuffer" %p, %x : f32
/// ```
#[op(
    name = "Store",
    format = [
        "custom<Self>($ptr, $value, $memory_access, $alignment, type($ptr))",
        "custom<no_attributes>(attr-dict)",
    ],
    interfaces(Instruction),
    verify
)]
#[derived_type(value = pointee(ptr))]
pub struct StoreOp {
    ptr: Operand<Pointer>,
    value: Operand<SpirvType>,
    memory_access: Option<MemoryAccess>,
    alignment: Option<Alignment>,
}

impl<'ir> StoreOp<'ir> {
    fn verify(self) -> Result<()> {
        verify_alignment(self.memory_access(), self.alignment())
    }

    const STARTS: Starts = LoadOp::STARTS;

    fn parse(p: &mut OpParser<'ir>) -> Result<(OperandName<'ir>, OperandName<'ir>, Flags, Bytes, Type<'ir>)> {
        let (class, pointer) = parse_pointer(p)?;
        p.expect(",")?;
        let (value, (flags, bytes)) = (p.operand()?, parse_access(p)?);
        Ok((pointer, value, flags, bytes, pointer_to(parse_pointee(p)?, class)))
    }

    fn print(
        p: &mut OpPrinter<'ir>,
        pointer: Value<'ir>,
        value: Value<'ir>,
        flags: Flags,
        bytes: Bytes,
        ty: Type<'ir>,
    ) {
        print_pointer(p, pointer);
        p.text(", ");
        p.value(value);
        print_access(p, flags, bytes);
        print_pointee(p, ty);
    }
}

/// Copies what one pointer points to, to where another does.
///
/// ```mlir
/// spirv.CopyMemory "Function" %to, "Workgroup" %from : f32
/// ```
#[op(
    name = "CopyMemory",
    format = [
        "custom<Self>($target, $source, $memory_access, $alignment, $source_memory_access,",
        "$source_alignment, type(operands)) attr-dict",
    ],
    interfaces(Instruction),
    verify
)]
pub struct CopyMemoryOp {
    target: Operand<Pointer>,
    source: Operand<Pointer>,
    memory_access: Option<MemoryAccess>,
    alignment: Option<Alignment>,
    source_memory_access: Option<MemoryAccess>,
    source_alignment: Option<Alignment>,
}

type ParsedCopy<'c> = (OperandName<'c>, OperandName<'c>, Flags, Bytes, Flags, Bytes, Vec<Type<'c>>);

impl<'ir> CopyMemoryOp<'ir> {
    fn verify(self) -> Result<()> {
        let [target, source] = [self.target(), self.source()].map(type_of::<PointerType>);
        expect_type("what the source points to", target?.pointee_type(), source?.pointee_type())?;
        verify_alignment(self.memory_access(), self.alignment())?;
        verify_alignment(self.source_memory_access(), self.source_alignment())
    }

    const STARTS: Starts = LoadOp::STARTS;

    fn parse(p: &mut OpParser<'ir>) -> Result<ParsedCopy<'ir>> {
        let (target_class, target) = parse_pointer(p)?;
        p.expect(",")?;
        let (source_class, source) = parse_pointer(p)?;
        let (flags, bytes) = parse_access(p)?;
        let (source_flags, source_bytes) = if p.eat(",") { parse_access(p)? } else { (None, None) };
        let ty = parse_pointee(p)?;
        let types = vec![pointer_to(ty, target_class), pointer_to(ty, source_class)];
        Ok((target, source, flags, bytes, source_flags, source_bytes, types))
    }

    #[allow(clippy::too_many_arguments, reason = "a directive takes one for each field")]
    fn print(
        p: &mut OpPrinter<'ir>,
        target: Value<'ir>,
        source: Value<'ir>,
        flags: Flags,
        bytes: Bytes,
        source_flags: Flags,
        source_bytes: Bytes,
        _: Types<'ir>,
    ) {
        p.separated([target, source], print_pointer);
        print_access(p, flags, bytes);
        p.text(",");
        print_access(p, source_flags, source_bytes);
        print_pointee(p, target.ty());
    }
}

/// Reads consecutive values, one for each invocation of a subgroup.
///
/// ```mlir
/// %mine = spirv.INTEL.SubgroupBlockRead %p : !spirv.ptr<i32, StorageBuffer> -> i32
/// ```
#[op(
    name = "INTEL.SubgroupBlockRead",
    format = "$ptr attr-dict : type($ptr) -> type($value)",
    interfaces(Instruction),
    verify
)]
pub struct INTELSubgroupBlockReadOp {
    ptr: Operand<Pointer>,
    value: Res<SpirvType>,
}

impl INTELSubgroupBlockReadOp<'_> {
    fn verify(self) -> Result<()> {
        verify_block(self.ptr(), self.value())
    }
}

/// Writes consecutive values, one for each invocation of a subgroup.
///
/// ```mlir
/// spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %p, %mine : i32
/// ```
#[op(
    name = "INTEL.SubgroupBlockWrite",
    format = "custom<Self>($ptr, $value, type($ptr), type($value)) custom<no_attributes>(attr-dict)",
    interfaces(Instruction),
    verify
)]
pub struct INTELSubgroupBlockWriteOp {
    ptr: Operand<Pointer>,
    value: Operand<SpirvType>,
}

impl<'ir> INTELSubgroupBlockWriteOp<'ir> {
    fn verify(self) -> Result<()> {
        verify_block(self.ptr(), self.value())
    }

    const STARTS: Starts = LoadOp::STARTS;

    fn parse(p: &mut OpParser<'ir>) -> Result<(OperandName<'ir>, OperandName<'ir>, Type<'ir>, Type<'ir>)> {
        let (class, pointer) = parse_pointer(p)?;
        p.expect(",")?;
        let (value, ty) = (p.operand()?, parse_pointee(p)?);
        Ok((pointer, value, pointer_to(lane_type(ty).unwrap_or(ty), class), ty))
    }

    fn print(p: &mut OpPrinter<'ir>, pointer: Value<'ir>, value: Value<'ir>, _: Type<'ir>, ty: Type<'ir>) {
        print_pointer(p, pointer);
        p.text(", ");
        p.value(value);
        p.text(" : ");
        p.ty(ty);
    }
}

fn verify_block<'ir>(pointer: Value<'ir>, value: Value<'ir>) -> Result<()> {
    let (pointer, value) = (pointer.ty(), value.ty());
    ensure!(
        pointee(pointer) == lane_type(value),
        "expected a pointer to an element of `{value}`, found `{pointer}`"
    );
    Ok(())
}

pub(super) fn verify_alignment(flags: Flags, bytes: Bytes) -> Result<()> {
    match (flags.is_some_and(|flags| flags.contains(MemoryAccess::Aligned)), bytes) {
        (true, None) => bail!("expected an alignment for an `Aligned` access"),
        (false, Some(bytes)) => bail!("expected an `Aligned` access for the alignment {bytes}"),
        _ => Ok(()),
    }
}

fn pointer_to(pointee: Type<'_>, class: StorageClass) -> Type<'_> {
    PointerType::new(pointee.context(), pointee, class).into()
}

/// `"Function" %pointer`
fn parse_pointer<'c>(p: &mut OpParser<'c>) -> Result<(StorageClass, OperandName<'c>)> {
    Ok((Quoted::parse(p)?, p.operand()?))
}

fn print_pointer<'c>(p: &mut OpPrinter<'c>, pointer: Value<'c>) {
    let Some(class) = storage_class(pointer.ty()) else { return p.fall_back() };
    write!(p, "\"{class}\" ");
    p.value(pointer);
}

/// `: f32`
fn parse_pointee<'c>(p: &mut OpParser<'c>) -> Result<Type<'c>> {
    p.expect(":")?;
    p.ty()
}

fn print_pointee<'c>(p: &mut OpPrinter<'c>, pointer: Type<'c>) {
    p.text(" : ");
    p.ty(pointee(pointer).unwrap_or(pointer));
}

/// `["Volatile"]`, `["Aligned", 4]` or nothing.
fn parse_access(p: &mut OpParser<'_>) -> Result<(Flags, Bytes)> {
    if !p.eat("[") {
        return Ok((None, None));
    }
    let flags = Quoted::<MemoryAccess>::parse(p)?;
    let is_aligned = flags.contains(MemoryAccess::Aligned);
    let bytes = is_aligned.then(|| p.expect(",").and_then(|()| p.read::<i32>())).transpose()?;
    p.expect("]").map(|()| (Some(flags), bytes))
}

fn print_access(p: &mut OpPrinter<'_>, flags: Flags, bytes: Bytes) {
    match (flags, bytes) {
        _ if verify_alignment(flags, bytes).is_err() => p.fall_back(),
        (Some(flags), Some(bytes)) => write!(p, " [\"{flags}\", {bytes}]"),
        (Some(flags), None) => write!(p, " [\"{flags}\"]"),
        (None, _) => {}
    }
}
