//! Conversions between numbers, and between pointers.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::spirv::ModuleOp;
use crate::spirv::*;

family! {
    /// ```mlir
    /// %y = spirv.{name} %x : {EXAMPLE}
    /// ```
    #[op(format = "$operand attr-dict : type($operand) `to` type($result)", interfaces(Instruction))]
    #[same_shape]
    pub struct NumberCast<FROM, TO, EXAMPLE> {
        operand: Operand<FROM>,
        result: Res<TO>,
    }

    /// Rounds a float towards zero, to a signed integer.
    ConvertFToSOp<Elements<AnyFloat>, Elements<Integer>, "f32 to i32"> = "ConvertFToS", traits(Pure);
    /// Rounds a float towards zero, to an unsigned integer.
    ConvertFToUOp<Elements<AnyFloat>, Elements<Integer>, "f32 to i32"> = "ConvertFToU", traits(Pure);
    /// Turns a signed integer into a float.
    ConvertSToFOp<Elements<Integer>, Elements<AnyFloat>, "i32 to f32"> = "ConvertSToF", traits(Pure,
        SignedOp);
    /// Turns an unsigned integer into a float.
    ConvertUToFOp<Elements<Integer>, Elements<AnyFloat>, "i32 to f32"> = "ConvertUToF", traits(Pure,
        UnsignedOp);
    /// Changes the width of a float.
    FConvertOp<Elements<AnyFloat>, Elements<AnyFloat>, "f32 to f64"> = "FConvert", traits(Pure,
        UsableInSpecConstantOp), verify = changes_width;
    /// Truncates an integer, or extends its sign.
    SConvertOp<Elements<Integer>, Elements<Integer>, "i16 to i32"> = "SConvert", traits(Pure, SignedOp,
        UsableInSpecConstantOp), verify = changes_width;
    /// Truncates an integer, or extends it with zeros.
    UConvertOp<Elements<Integer>, Elements<Integer>, "i16 to i32"> = "UConvert", traits(Pure,
        UnsignedOp, UsableInSpecConstantOp), verify = changes_width;
    /// Rounds a float to a bfloat16, and gives its bits.
    INTELConvertFToBF16Op<Lanes<F32>, Lanes<I16>, "f32 to i16"> = "INTEL.ConvertFToBF16";
    /// Turns the bits of a bfloat16 into a float.
    INTELConvertBF16ToFOp<Lanes<I16>, Lanes<F32>, "i16 to f32"> = "INTEL.ConvertBF16ToF";
    /// Rounds a float to the precision of a tensor float.
    INTELRoundFToTF32Op<Lanes<F32>, Lanes<F32>, "f32 to f32"> = "INTEL.RoundFToTF32";
}

/// The types that a cast goes from and to.
fn ends(cast: Operation<'_>) -> Result<[Value<'_>; 2]> {
    let ends = cast.all_operands().first().zip(cast.all_results().first());
    ends.map(Into::into).ok_or_else(|| Error::new("expected an operand and a result"))
}

fn changes_width(cast: Operation<'_>) -> Result<()> {
    let [from, to] = ends(cast)?.map(Value::ty);
    ensure!(
        from.is::<VectorType>() == to.is::<VectorType>(),
        "expected two vectors or two cooperative matrices, found `{from}` and `{to}`"
    );
    let width = |ty: Type<'_>| ty.element_or_self().bit_width();
    ensure!(width(from) != width(to), "expected elements of different widths, found `{from}` and `{to}`");
    Ok(())
}

type Bits = AnyOf<(Scalar, Vector, Pointer)>;

/// Reads the same bits as another type.
///
/// ```mlir
/// %bits = spirv.Bitcast %x : f32 to i32
/// ```
#[op(
    name = "Bitcast",
    format = "$operand attr-dict : type($operand) `to` type($result)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct BitcastOp {
    operand: Operand<Bits>,
    result: Res<Bits>,
}

impl BitcastOp<'_> {
    fn verify(self) -> Result<()> {
        let (from, to) = (self.operand().ty(), self.result().ty());
        ensure!(from != to, "expected two different types, found `{from}` twice");
        ensure!(
            from.is::<Pointer>() == to.is::<Pointer>(),
            "expected two pointers or none, found `{from}` and `{to}`"
        );
        ensure!(total_bits(from) == total_bits(to), "expected types of one size, found `{from}` and `{to}`");
        Ok(())
    }
}

type Address = AllOf<(Integer, SignlessInteger)>;

/// The address in a physical pointer.
///
/// ```mlir
/// %address = spirv.ConvertPtrToU %p : !spirv.ptr<f32, Generic> to i64
/// ```
#[op(
    name = "ConvertPtrToU",
    format = "$pointer attr-dict : type($pointer) `to` type($result)",
    interfaces(Instruction),
    verify
)]
pub struct ConvertPtrToUOp {
    pointer: Operand<Pointer>,
    result: Res<Address>,
}

impl ConvertPtrToUOp<'_> {
    fn verify(self) -> Result<()> {
        verify_physical(*self, self.pointer())
    }
}

/// The physical pointer to an address.
///
/// ```mlir
/// %p = spirv.ConvertUToPtr %address : i64 to !spirv.ptr<f32, Generic>
/// ```
#[op(
    name = "ConvertUToPtr",
    format = "$operand attr-dict : type($operand) `to` type($result)",
    traits(UnsignedOp),
    interfaces(Instruction),
    verify
)]
pub struct ConvertUToPtrOp {
    operand: Operand<Address>,
    result: Res<Pointer>,
}

impl ConvertUToPtrOp<'_> {
    fn verify(self) -> Result<()> {
        verify_physical(*self, self.result())
    }
}

fn verify_physical(op: Operation<'_>, pointer: Value<'_>) -> Result<()> {
    let Some(model) = op.enclosing::<ModuleOp>().map(ModuleOp::addressing_model) else { return Ok(()) };
    let pointer = type_of::<PointerType>(pointer)?;
    let is_physical = match model {
        AddressingModel::Logical => false,
        AddressingModel::PhysicalStorageBuffer64 => {
            pointer.storage_class() == StorageClass::PhysicalStorageBuffer
        }
        AddressingModel::Physical32 | AddressingModel::Physical64 => true,
    };
    ensure!(is_physical, "expected a physical pointer, found `{pointer}` in a `{model}` module");
    Ok(())
}

family! {
    /// ```mlir
    /// %q = spirv.{name} %p : !spirv.ptr<f32, {BEFORE}> to !spirv.ptr<f32, {AFTER}>
    /// ```
    #[op(
        format = "$pointer attr-dict : type($pointer) `to` type($result)",
        traits(Pure),
        interfaces(Instruction),
        verify = keeps_pointee
    )]
    pub struct PointerCast<FROM, TO, BEFORE, AFTER> {
        pointer: Operand<FROM>,
        result: Res<TO>,
    }

    /// Forgets a pointer's storage class.
    PtrCastToGenericOp<SpecificPointer, GenericPointer, "Function", "Generic"> = "PtrCastToGeneric";
    /// Gives a generic pointer the storage class that it is known to have.
    GenericCastToPtrOp<GenericPointer, SpecificPointer, "Generic", "Function"> = "GenericCastToPtr";
    /// Gives a generic pointer a storage class, or gives null if it has another.
    GenericCastToPtrExplicitOp<GenericPointer, SpecificPointer, "Generic", "Function"> =
        "GenericCastToPtrExplicit";
}

fn keeps_pointee(cast: Operation<'_>) -> Result<()> {
    let [from, to] = ends(cast)?.map(type_of::<PointerType>);
    expect_type("what the result points to", from?.pointee_type(), to?.pointee_type())
}
