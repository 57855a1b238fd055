//! Conversions between types.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::shorthand::*;
use crate::llvm::*;

/// Drops the high bits of an integer.
///
/// ```mlir
/// %low = llvm.trunc %x : i32 to i8
/// ```
#[op(name = "trunc", format = "$arg $overflow attr-dict : type($arg) `to` type($res)", traits(Pure))]
pub struct TruncOp {
    arg: Operand<Integers>,
    overflow: Clause<Overflow>,
    res: Res<Integers>,
}

/// Widens an integer with copies of its sign.
///
/// ```mlir
/// %wide = llvm.sext %x : i8 to i32
/// ```
#[op(
    name = "sext",
    format = "$arg attr-dict : type($arg) `to` type($res)",
    traits(Pure),
    verify = verify_widening
)]
pub struct SExtOp {
    arg: Operand<Integers>,
    res: Res<Integers>,
}

/// Widens an integer with zeros.
///
/// ```mlir
/// %wide = llvm.zext %x : i8 to i32
/// ```
#[op(
    name = "zext",
    format = "(`nneg` $non_neg^)? $arg attr-dict : type($arg) `to` type($res)",
    traits(Pure),
    verify = verify_widening,
    fold
)]
pub struct ZExtOp {
    arg: Operand<Integers>,
    #[name = "nonNeg"]
    non_neg: Flag,
    res: Res<Integers>,
}

fn verify_widening(op: Operation<'_>) -> Result<()> {
    for (from, to) in op.all_operands().types().iter().zip(op.all_results().types()) {
        ensure!(
            vector_length(from) == vector_length(to),
            "expected a result with the shape of `{from}`, found `{to}`"
        );
        let width = |ty: Type<'_>| ty.element_or_self().bit_width();
        ensure!(width(to) > width(from), "expected a result that is wider than `{from}`, found `{to}`");
    }
    Ok(())
}

/// Converts a signed integer to a float.
///
/// ```mlir
/// %x = llvm.sitofp %n : i32 to f32
/// ```
#[op(name = "sitofp", format = "$arg attr-dict : type($arg) `to` type($res)", traits(Pure))]
pub struct SIToFPOp {
    arg: Operand<Integers>,
    res: Res<Floats>,
}

/// Converts an unsigned integer to a float.
///
/// ```mlir
/// %x = llvm.uitofp %n : i32 to f32
/// ```
#[op(
    name = "uitofp",
    format = "(`nneg` $non_neg^)? $arg attr-dict : type($arg) `to` type($res)",
    traits(Pure)
)]
pub struct UIToFPOp {
    arg: Operand<Integers>,
    #[name = "nonNeg"]
    non_neg: Flag,
    res: Res<Floats>,
}

family! {
    /// ```mlir
    /// %n = llvm.{name} %x : f32 to i32
    /// ```
    #[op(format = "$arg attr-dict : type($arg) `to` type($res)", traits(Pure))]
    pub struct FloatToInteger {
        arg: Operand<Floats>,
        res: Res<Integers>,
    }

    /// Converts a float to a signed integer, rounding toward zero.
    FPToSIOp = "fptosi";
    /// Converts a float to an unsigned integer, rounding toward zero.
    FPToUIOp = "fptoui";
}

family! {
    /// ```mlir
    /// %y = llvm.{name} %x : f32 to {EXAMPLE}
    /// ```
    #[op(format = "$arg attr-dict : type($arg) `to` type($res)", traits(Pure))]
    pub struct FloatToFloat<EXAMPLE> {
        arg: Operand<Floats>,
        res: Res<Floats>,
    }

    /// Converts a float to a wider one.
    FPExtOp<"f64"> = "fpext";
    /// Converts a float to a narrower one.
    FPTruncOp<"f16"> = "fptrunc";
}

/// The address in a pointer, as an integer.
///
/// ```mlir
/// %address = llvm.ptrtoint %p : !llvm.ptr to i64
/// ```
#[op(name = "ptrtoint", format = "$arg attr-dict : type($arg) `to` type($res)", traits(Pure))]
pub struct PtrToIntOp {
    arg: Operand<Pointers>,
    res: Res<Integers>,
}

/// A pointer to the address in an integer.
///
/// ```mlir
/// %p = llvm.inttoptr %address : i64 to !llvm.ptr
/// ```
#[op(
    name = "inttoptr",
    format = "$arg (`dereferenceable` `` $dereferenceable^)? attr-dict : type($arg) `to` type($res)",
    traits(Pure),
    verify = verify_dereferenceable
)]
pub struct IntToPtrOp {
    arg: Operand<Integers>,
    dereferenceable: Option<DereferenceableAttr>,
    res: Res<Pointers>,
}

/// Converts a pointer to one into another address space.
///
/// ```mlir
/// %generic = llvm.addrspacecast %shared : !llvm.ptr<3> to !llvm.ptr
/// ```
#[op(name = "addrspacecast", format = "$arg attr-dict : type($arg) `to` type($res)", traits(Pure), fold = simplify::same_type)]
pub struct AddrSpaceCastOp {
    arg: Operand<Pointers>,
    res: Res<Pointers>,
}

/// Reads the bits of a value as another type.
///
/// ```mlir
/// %bits = llvm.bitcast %x : f32 to i32
/// ```
#[op(name = "bitcast", format = "$arg attr-dict : type($arg) `to` type($res)", traits(Pure), verify, fold = simplify::same_type)]
pub struct BitcastOp {
    arg: Operand<AllOf<(LlvmType, Not<AnyAggregate>)>>,
    res: Res<AllOf<(LlvmType, Not<AnyAggregate>)>>,
}

impl BitcastOp<'_> {
    fn verify(self) -> Result<()> {
        let (from, to) = (self.arg().ty(), self.res().ty());
        match [from, to].map(|ty| ty.element_or_self().cast::<PointerType>()) {
            [None, None] => {}
            [Some(source), Some(target)] => {
                ensure!(
                    from.is::<VectorType>() == to.is::<VectorType>(),
                    "expected two pointers or two vectors of them, found `{from}` and `{to}`"
                );
                ensure!(
                    source == target,
                    "expected one address space, found `{from}` and `{to}`; use `llvm.addrspacecast`"
                );
            }
            _ => bail!("expected pointers on both sides or on neither, found `{from}` and `{to}`"),
        }
        Ok(())
    }
}
