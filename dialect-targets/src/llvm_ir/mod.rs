//! LLVM 22's IR, as text.
//!
//! [`translate`] writes a module. An op says how it is written through [`ToLlvmIr`], which [`intrinsics!`]
//! implements for an op that is one call of an intrinsic. A dialect translates its attributes on other ops through
//! [`AttributesToLlvmIr`].

mod attributes;
mod body;
mod call;
mod constants;
mod data_layout;
mod declare;
#[cfg(any(feature = "nvvm", feature = "rocdl"))]
mod device;
mod dispatch;
mod function;
mod llvm;
mod metadata;
mod module;
#[cfg(feature = "nvvm")]
mod nvvm;
#[cfg(feature = "omp")]
mod openmp;
#[cfg(feature = "rocdl")]
mod rocdl;
mod text;
mod types;
pub mod vcix;
mod writer;

use dialect_runtime::prelude::*;

pub use call::{Arguments, Call, Overload};
pub use metadata::Metadata;
pub use writer::{LlvmValue, Writer};

#[doc(inline)]
pub use crate::__llvm_intrinsics as intrinsics;

/// What [`intrinsics!`] names.
#[doc(hidden)]
pub mod __private {
    pub use dialect_runtime::Result;
}

/// An op that can be written as LLVM IR.
#[interface]
pub trait ToLlvmIr<'ir> {
    /// Writes the op's instructions, and [binds](Writer::bind) each of its results.
    ///
    /// # Errors
    /// If this op has no form in LLVM IR. An error with no place is put at the op.
    fn to_llvm_ir(&self, out: &mut Writer<'ir>) -> Result<()>;
}

/// A dialect whose discardable attributes, such as `nvvm.kernel`, mean something in LLVM IR.
///
/// The dialect lists it in its `interfaces`. The attributes of a dialect that does not are left out.
pub trait AttributesToLlvmIr: Sync {
    /// Is called for each attribute whose name starts with the dialect's, just before the op that has it is written.
    /// [`Writer::add_attribute`], [`Writer::set_calling_convention`] and [`Writer::attach`] then apply to `site`.
    ///
    /// # Errors
    /// If the attribute has no meaning there. An error with no place is put at the op.
    fn to_llvm_ir<'ir>(
        &self,
        site: AttrSite<'ir>,
        name: &str,
        value: Attribute<'ir>,
        out: &mut Writer<'ir>,
    ) -> Result<()>;
}

/// The LLVM IR of `ir`, which must be verified. Modules that are nested in it are left out.
///
/// # Errors
/// At the first op that has no form in LLVM IR.
pub fn translate(ir: &Ir) -> Result<String> {
    translate_module(ir, ir.root())
}

/// The LLVM IR of one module in `ir`, such as a `gpu.module`.
///
/// # Errors
/// At the first op that has no form in LLVM IR.
pub fn translate_module<'ir>(ir: &'ir Ir, module: impl Into<Operation<'ir>>) -> Result<String> {
    let module: Operation<'ir> = module.into();
    module::write(Writer::new(ir, module, &bumpalo::Bump::new()))
}

/// Runs one level of a recursion, on a new piece of stack if little is left.
fn recurse<R>(level: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(256 << 10, 2 << 20, level)
}
