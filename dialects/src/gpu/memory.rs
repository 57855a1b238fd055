//! Buffers on a device.

use dialect_runtime::prelude::*;

use super::asynchrony::async_ops;
use super::{Async, AsyncOp};
use crate::common::allocation;

/// The memory space of a memref: who can reach its elements.
#[enum_attr(
    dialect = "gpu",
    mnemonic = "address_space",
    format = "< $value >",
    attr_class = "GPU_AddressSpaceAttr",
    int_class = "GPU_AddressSpaceEnum"
)]
pub enum AddressSpace {
    /// Every thread.
    #[symbol = "Global"]
    Global = 1,
    /// The threads of one block.
    #[symbol = "Workgroup"]
    Workgroup,
    /// One thread.
    #[symbol = "Private"]
    Private,
}

impl AddressSpace {
    /// The space of a memref type, if it is one of these.
    pub fn of(memref: Type<'_>) -> Option<Self> {
        memref.cast::<BaseMemRefType>()?.memory_space()?.cast::<Self>()
    }
}

/// Allocates a buffer on the device.
///
/// ```mlir
/// %buffer, %done = gpu.alloc async [%ready] (%length) : memref<?xf32>
/// ```
#[op(
    format = [
        "$ordering (` ` `host_shared` $host_shared^)? ` ` `(` $dynamic_sizes `)`",
        "(`` `[` $symbol_operands^ `]`)? attr-dict : type($memref)",
    ],
    traits(Allocates),
    interfaces(AsyncOp),
    rename_all = "camelCase",
    verify
)]
pub struct AllocOp {
    memref: Res<MemRefType>,
    ordering: Clause<Async>,
    dynamic_sizes: Vec<Operand<Index>>,
    symbol_operands: Vec<Operand<Index>>,
    /// The host can reach the buffer too.
    host_shared: Flag,
}

impl AllocOp<'_> {
    fn verify(self) -> Result<()> {
        allocation::verify_sizes(self.memref(), self.dynamic_sizes())?;
        allocation::verify_symbols(self.memref(), self.symbol_operands())
    }
}

/// Frees a buffer that [`AllocOp`] made.
///
/// ```mlir
/// %freed = gpu.dealloc async [%done] %buffer : memref<?xf32>
/// ```
#[op(format = "$ordering $memref attr-dict : type($memref)", traits(Frees), interfaces(AsyncOp))]
pub struct DeallocOp {
    ordering: Clause<Async>,
    memref: Operand<MemRefType>,
}

/// Copies one buffer to another. Either may be the host's.
///
/// ```mlir
/// %copied = gpu.memcpy async [%ready] %to, %from : memref<?xf32>, memref<?xf32>
/// ```
#[op(
    format = "$ordering $dst , $src : type($dst) , type($src) attr-dict",
    traits(Reads, Writes),
    interfaces(AsyncOp)
)]
#[same_element_type(dst, src)]
#[same_shape(dst, src)]
pub struct MemcpyOp {
    ordering: Clause<Async>,
    dst: Operand<MemRefType>,
    src: Operand<MemRefType>,
}

/// Fills a buffer with one value.
///
/// ```mlir
/// %filled = gpu.memset async [%ready] %buffer, %zero : memref<?xf32>, f32
/// ```
#[op(
    format = "$ordering $dst , $value : type($dst) , type($value) attr-dict",
    traits(Writes),
    interfaces(AsyncOp)
)]
#[same_element_type(dst, value)]
pub struct MemsetOp {
    ordering: Clause<Async>,
    dst: Operand<MemRefType>,
    value: Operand,
}

async_ops!(AllocOp, DeallocOp, MemcpyOp, MemsetOp);

/// Lets the device reach a buffer of the host.
///
/// ```mlir
/// gpu.host_register %buffer : memref<*xf32>
/// ```
#[op(format = "$value attr-dict : type($value)")]
pub struct HostRegisterOp {
    value: Operand<UnrankedMemRefType>,
}

/// Undoes a [`HostRegisterOp`].
///
/// ```mlir
/// gpu.host_unregister %buffer : memref<*xf32>
/// ```
#[op(format = "$value attr-dict : type($value)")]
pub struct HostUnregisterOp {
    value: Operand<UnrankedMemRefType>,
}

/// The bytes of workgroup memory whose number the launch chose.
///
/// ```mlir
/// gpu.module @device {
///   gpu.func @entry() kernel {
///     %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
///     gpu.return
///   }
/// }
/// ```
#[op(format = "attr-dict : type($result_memref)", traits(Pure), rename_all = "camelCase", verify)]
pub struct DynamicSharedMemoryOp {
    result_memref: Res<AllOf<(MemRefOf<I8>, Rank<1>)>>,
}

impl DynamicSharedMemoryOp<'_> {
    fn verify(self) -> Result<()> {
        ensure!(
            self.ancestors().any(Operation::has_trait::<SymbolTable>),
            "must stand inside a symbol table"
        );
        let ty = self.result_memref().ty();
        ensure!(
            AddressSpace::of(ty) == Some(AddressSpace::Workgroup) && !ty.is::<StaticShape>(),
            "expected `memref<?xi8, #gpu.address_space<workgroup>>`, found `{ty}`"
        );
        Ok(())
    }
}
