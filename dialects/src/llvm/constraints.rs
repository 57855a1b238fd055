//! Which types LLVM IR has, as constraints for this dialect and those built on it.

use dialect_runtime::prelude::*;

use super::{
    ArrayType, FunctionType, LabelType, MetadataType, PPCFP128Type, PointerType, StructType, TargetExtType,
    TokenType, VoidType, X86AMXType,
};

/// A type that LLVM IR has. What is nested in it is not looked at.
#[constraint(expected = "an LLVM-compatible type")]
pub fn LlvmType(ty: Type<'_>) -> bool {
    ty.is::<AnyOf<(SignlessInteger, PointerType, AnyFloat, AnyAggregate, Special)>>()
        || ty.cast::<VectorType>().is_some_and(|vector| vector.rank() == 1)
}

type Special<'c> = AnyOf<(
    FunctionType<'c>,
    VoidType<'c>,
    TokenType<'c>,
    LabelType<'c>,
    MetadataType<'c>,
    TargetExtType<'c>,
    X86AMXType<'c>,
)>;

/// Whether LLVM IR has `ty` and every type nested in it.
pub fn is_compatible(ty: Type<'_>) -> bool {
    ty.is::<Compatible>()
}

// As a constraint, its verdicts are remembered.
#[constraint(expected = "a type made only of LLVM-compatible ones")]
fn Compatible(ty: Type<'_>) -> bool {
    ty.walk().filter_map(Attribute::cast::<AnyType>).all(Type::is::<LlvmType>)
}

/// A float that LLVM IR has.
#[constraint(expected = "an LLVM float")]
pub fn AnyFloat(ty: Type<'_>) -> bool {
    ty.is::<AnyOf<(F32, F64, F16, BF16, F80, F128, PPCFP128Type)>>()
}

/// A vector that LLVM IR has: one dimension of integers, floats or pointers.
#[constraint(expected = "an LLVM vector")]
pub fn AnyVector(vector: VectorType<'_>) -> bool {
    vector.rank() == 1 && vector.element_type().is::<AnyOf<(SignlessInteger, AnyFloat, PointerType)>>()
}

/// An [`AnyVector`] whose elements meet `E`.
pub type LlvmVectorOf<E> = AllOf<(VectorOf<E>, AnyVector)>;

/// A type that meets `E`, or an [`AnyVector`] of one.
pub type LlvmScalarOrVectorOf<E> = AnyOf<(E, LlvmVectorOf<E>)>;

/// A struct or an array.
pub type AnyAggregate = AnyOf<(StructType<'static>, ArrayType<'static>)>;

/// The pointer into address space `SPACE`. It is exact, so formats and builders infer it.
#[constraint]
pub fn PointerIn<const SPACE: u32>(context: &Context) -> PointerType<'_> {
    PointerType::new(context, SPACE)
}

/// An LLVM type that a value can have.
#[constraint(expected = "an LLVM-compatible type other than void or a function")]
pub fn Primitive(ty: Type<'_>) -> bool {
    ty.is::<LlvmType>() && !ty.is::<AnyOf<(VoidType, FunctionType)>>()
}

/// Marks another dialect's type as one that `llvm.load`, `llvm.store` and globals accept.
#[interface(ty)]
pub trait PointerElement {}

/// A type that can be loaded and stored.
#[constraint(expected = "an LLVM type that has a size")]
pub fn Loadable(ty: Type<'_>) -> bool {
    let is_sized = ty.is::<Primitive>()
        && !ty.cast::<StructType>().is_some_and(StructType::is_opaque)
        && ty.cast::<TargetExtType>().is_none_or(TargetExtType::fits_in_memory);
    is_sized || ty.is::<dyn PointerElement>()
}

/// The length of a vector of one dimension, and whether it is scalable.
pub(super) fn vector_length(ty: Type<'_>) -> Option<(i64, bool)> {
    let vector = ty.cast::<VectorType>()?;
    Some((vector.element_count()?, vector.is_scalable()))
}

pub(super) fn is_scalable(ty: Type<'_>) -> bool {
    ty.cast::<VectorType>().is_some_and(VectorType::is_scalable)
}
