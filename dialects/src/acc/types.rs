//! The dialect's own types, and the interfaces by which other dialects' types become variables.

use dialect_runtime::prelude::*;

use crate::llvm;

/// The extent of an array section in one dimension.
#[ty(dialect = "acc", mnemonic = "data_bounds_ty")]
pub struct DataBoundsType;

/// Ties an `acc.declare_exit` to its `acc.declare_enter`.
#[ty(dialect = "acc")]
pub struct DeclareTokenType;

/// A type whose values are the addresses of variables.
#[interface(ty)]
pub trait PointerLike<'c> {
    /// The type that it points to. An opaque pointer has none.
    fn pointee(&self) -> Option<Type<'c>>;
}

impl<'c> PointerLike<'c> for BaseMemRefType<'c> {
    fn pointee(&self) -> Option<Type<'c>> {
        Some(self.element_type())
    }
}

impl<'c> PointerLike<'c> for llvm::PointerType<'c> {
    fn pointee(&self) -> Option<Type<'c>> {
        None
    }
}

/// A type of a dialect that is not loaded may be one, as Flang's `!fir.ref` is.
impl<'c> PointerLike<'c> for OpaqueType<'c> {
    fn pointee(&self) -> Option<Type<'c>> {
        None
    }
}

/// A type whose values describe a variable fully, so that it can be made private without a recipe.
#[interface(ty)]
pub trait Mappable {}

impl Mappable for OpaqueType<'_> {}

/// What a data clause can name.
pub type Variable = AnyOf<(Dyn<'static, dyn PointerLike<'static>>, dyn Mappable)>;

/// What sizes, bounds and queue numbers are given as.
pub type IntOrIndex = AnyOf<(IntegerType<'static>, Index)>;

/// The type that `address` points to, if it is a pointer that says so.
pub(super) fn pointee(address: Type<'_>) -> Option<Type<'_>> {
    address.cast::<dyn PointerLike>()?.pointee()
}
