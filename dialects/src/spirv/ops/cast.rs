//! Conversions between numbers, and between pointers.

use dialect_runtime::prelude::*;

use crate::spirv::ModuleOp;
use crate::spirv::*;

macro_rules! conversions {
    ($from:ty => $to:ty $(, $verify:path)?: $(#[$doc:meta])+ $name:ident $($ops:tt)*) => {
        family! {
            {
                #[op(
                    traits(),
                    format = "$operand attr-dict : type($operand) `to` type($result)"
                    $(, verify = $verify)?
                )]
                #[same_shape]
                struct { operand: Operand<$from>, result: Res<$to> }
            }
            $(#[$doc])+ $name $($ops)*
        }
    };
}

conversions! {
    Elements<AnyFloat> => Elements<Integer>:
    /// Rounds a float towards zero, to a signed integer.
    ConvertFToSOp = "ConvertFToS": Pure;
    /// Rounds a float towards zero, to an unsigned integer.
    ConvertFToUOp = "ConvertFToU": Pure;
}

conversions! {
    Elements<Integer> => Elements<AnyFloat>:
    /// Turns a signed integer into a float.
    ConvertSToFOp = "ConvertSToF": Pure, SignedOp;
    /// Turns an unsigned integer into a float.
    ConvertUToFOp = "ConvertUToF": Pure, UnsignedOp;
}

conversions! {
    Elements<AnyFloat> => Elements<AnyFloat>, changes_width:
    /// Changes the width of a float.
    FConvertOp = "FConvert": Pure, UsableInSpecConstantOp;
}

conversions! {
    Elements<Integer> => Elements<Integer>, changes_width:
    /// Truncates an integer, or extends its sign.
    SConvertOp = "SConvert": Pure, SignedOp, UsableInSpecConstantOp;
    /// Truncates an integer, or extends it with zeros.
    UConvertOp = "UConvert": Pure, UnsignedOp, UsableInSpecConstantOp;
}

conversions! {
    Lanes<F32> => Lanes<I16>:
    /// Rounds a float to a bfloat16, and gives its bits.
    INTELConvertFToBF16Op = "INTEL.ConvertFToBF16";
}

conversions! {
    Lanes<I16> => Lanes<F32>:
    /// Turns the bits of a bfloat16 into a float.
    INTELConvertBF16ToFOp = "INTEL.ConvertBF16ToF";
}

conversions! {
    Lanes<F32> => Lanes<F32>:
    /// Rounds a float to the precision of a tensor float.
    INTELRoundFToTF32Op = "INTEL.RoundFToTF32";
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

macro_rules! pointer_casts {
    ($from:ty => $to:ty: $($ops:tt)*) => {
        family! {
            {
                #[op(
                    traits(Pure),
                    format = "$pointer attr-dict : type($pointer) `to` type($result)",
                    verify = keeps_pointee
                )]
                struct { pointer: Operand<$from>, result: Res<$to> }
            }
            $($ops)*
        }
    };
}

pointer_casts! {
    SpecificPointer => GenericPointer:
    /// Forgets a pointer's storage class.
    PtrCastToGenericOp = "PtrCastToGeneric";
}

pointer_casts! {
    GenericPointer => SpecificPointer:
    /// Gives a generic pointer the storage class that it is known to have.
    GenericCastToPtrOp = "GenericCastToPtr";
    /// Gives a generic pointer a storage class, or gives null if it has another.
    GenericCastToPtrExplicitOp = "GenericCastToPtrExplicit";
}

fn keeps_pointee(cast: Operation<'_>) -> Result<()> {
    let [from, to] = ends(cast)?.map(type_of::<PointerType>);
    expect_type("what the result points to", from?.pointee_type(), to?.pointee_type())
}
