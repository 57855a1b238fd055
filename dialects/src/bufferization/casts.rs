//! A buffer seen as a tensor, and the other way round.

use dialect_runtime::interfaces::{ValueEffects, value_effects};
use dialect_runtime::prelude::*;

/// A type whose values are stored in buffers. The builtin tensors have it.
#[interface(ty)]
pub trait TensorLike<'c> {
    /// Checks that a buffer of type `buffer` can hold such a value. By default both need the same sizes.
    ///
    /// # Errors
    /// If it cannot.
    fn verify_buffer(&self, buffer: Type<'c>) -> Result<()> {
        let tensor: Type<'c> = **self;
        let sizes = |ty: Type<'c>| ty.cast::<ShapedType>().and_then(ShapedType::shape).unwrap_or_default();
        ensure!(sizes(tensor) == sizes(buffer), "expected `{buffer}` to have the sizes of `{tensor}`");
        Ok(())
    }
}

/// A type whose values refer to memory that holds a [`TensorLike`]. The builtin memrefs have it.
#[interface(ty)]
pub trait BufferLike {}

impl<'c> TensorLike<'c> for RankedTensorType<'c> {}
impl<'c> TensorLike<'c> for UnrankedTensorType<'c> {}
impl BufferLike for MemRefType<'_> {}
impl BufferLike for UnrankedMemRefType<'_> {}

fn verify_pair<'ir>(tensor: Value<'ir>, buffer: Value<'ir>) -> Result<()> {
    tensor.ty().cast::<dyn TensorLike>().map_or(Ok(()), |tensor| tensor.verify_buffer(buffer.ty()))
}

/// Gives the tensor that a buffer holds.
///
/// ```mlir
/// %tensor = bufferization.to_tensor %buffer restrict writable : memref<4x?xf32> to tensor<4x?xf32>
/// ```
#[op(
    format = [
        "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict",
        "`:` type($buffer) `to` type($result)",
    ],
    traits(Reads),
    interfaces(ValueEffects),
    verify
)]
#[same_shape]
#[same_element_type]
pub struct ToTensorOp {
    buffer: Operand<dyn BufferLike>,
    /// Promises that no other tensor comes from this buffer or from an alias of it.
    restrict: Flag,
    /// Lets the users of the tensor write their results into the buffer.
    writable: Flag,
    result: Res<dyn TensorLike>,
}

value_effects! { ToTensorOp: Read(buffer); }

impl ToTensorOp<'_> {
    fn verify(self) -> Result<()> {
        verify_pair(self.result(), self.buffer())
    }
}

/// Gives the buffer in which a tensor will be stored.
///
/// ```mlir
/// %buffer = bufferization.to_buffer %tensor read_only : tensor<4x?xf32> to memref<4x?xf32>
/// ```
#[op(
    format = "$tensor (`read_only` $read_only^)? attr-dict : type($tensor) `to` type($buffer)",
    traits(Pure),
    verify
)]
#[same_shape]
#[same_element_type]
pub struct ToBufferOp {
    tensor: Operand<dyn TensorLike>,
    /// Promises that nothing writes to the buffer.
    read_only: Flag,
    buffer: Res<dyn BufferLike>,
}

impl ToBufferOp<'_> {
    fn verify(self) -> Result<()> {
        verify_pair(self.tensor(), self.buffer())
    }
}
