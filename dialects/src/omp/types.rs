//! Types, attributes and the constraints of operands.

use dialect_runtime::prelude::*;

use super::{DeclareTargetCapture, DeviceType};
use crate::llvm::PointerType;

/// An integer of any signedness, or `index`.
pub(super) type IntLike = AnyOf<(IntegerType<'static>, Index)>;
pub(super) type Positive = AllOf<(i64, AtLeast<1>)>;
pub(super) type NonNegative = AllOf<(i64, AtLeast<0>)>;

/// The type of a variable's address. Memrefs and `!llvm.ptr` are such types.
#[interface(ty)]
pub trait PointerLike<'c> {
    /// The type of the variable, unless the pointer is opaque.
    fn pointee(&self) -> Option<Type<'c>>;
}

impl<'c> PointerLike<'c> for MemRefType<'c> {
    fn pointee(&self) -> Option<Type<'c>> {
        Some(self.element_type())
    }
}

impl<'c> PointerLike<'c> for PointerType<'c> {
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

/// The type that `address` points to, if its own type tells.
pub(super) fn pointee(address: Value<'_>) -> Option<Type<'_>> {
    address.ty().cast::<dyn PointerLike>()?.pointee()
}

/// The bounds of one dimension of a mapped array.
#[ty(dialect = "omp", mnemonic = "map_bounds_ty")]
pub struct MapBoundsType;

/// A handle by which a transformation refers to a loop.
#[ty(dialect = "omp", mnemonic = "cli")]
pub struct CanonicalLoopInfoType;

/// What an atomic update may assume about its memory and its floats.
#[attr(dialect = "omp", format = "< struct(params) >")]
pub struct AtomicControlAttr {
    #[default]
    ignore_denormal_mode: bool,
    #[default]
    fine_grained_memory: bool,
    #[default]
    remote_memory: bool,
}

/// Makes a function or a global available on devices. It is the value of `omp.declare_target`.
#[attr(dialect = "omp", mnemonic = "declaretarget", format = "< struct(params) >")]
pub struct DeclareTargetAttr {
    device_type: Option<DeviceType>,
    capture_clause: Option<DeclareTargetCapture>,
    automap: Option<bool>,
}

/// The settings of the device runtime. It is the value of a module's `omp.flags`.
#[attr(dialect = "omp", format = "< struct(params) >")]
pub struct FlagsAttr {
    #[default]
    debug_kind: u32,
    #[default]
    assume_teams_oversubscription: bool,
    #[default]
    assume_threads_oversubscription: bool,
    #[default]
    assume_no_thread_state: bool,
    #[default]
    assume_no_nested_parallelism: bool,
    #[default]
    no_gpu_lib: bool,
    #[default(50)]
    openmp_device_version: u32,
}

/// The version of OpenMP that a module is written for, such as 52 for 5.2.
#[attr(dialect = "omp", format = "< struct(params) >")]
pub struct VersionAttr {
    version: u32,
}
