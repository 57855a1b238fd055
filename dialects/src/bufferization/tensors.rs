//! Saying where a tensor is stored.

use dialect_runtime::prelude::*;

use crate::common::DestinationStyle;

/// Makes a tensor that gets a buffer of its own. Its elements are undefined unless they are copied.
///
/// ```mlir
/// %fresh = bufferization.alloc_tensor(%rows) : tensor<?x8xf32>
/// %second = bufferization.alloc_tensor() copy(%fresh) : tensor<?x8xf32>
/// ```
#[op(
    format = [
        "`(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` = `` $size_hint^)?",
        "attr-dict : type($result)",
    ],
    verify
)]
#[same_type(result, copy)]
pub struct AllocTensorOp {
    /// One for each dynamic dimension, unless `copy` gives them.
    dynamic_sizes: Vec<Operand<Index>>,
    copy: Option<Operand<TensorType>>,
    /// How many elements of a sparse tensor are likely to be stored.
    size_hint: Option<Operand<Index>>,
    memory_space: Option<AnyAttr>,
    result: Res<TensorType>,
}

impl AllocTensorOp<'_> {
    fn verify(self) -> Result<()> {
        let (ty, found) = (self.result().ty(), self.dynamic_sizes().len());
        if self.copy().is_some() {
            ensure!(found == 0, "takes its sizes from `copy`, so expected no others, found {found}");
            return Ok(());
        }
        let expected =
            shape(self.result()).unwrap_or_default().iter().filter(|&&size| size == DYNAMIC).count();
        ensure!(found == expected, "expected {expected} dynamic size(s) for `{ty}`, found {found}");
        Ok(())
    }
}

fn shape(value: Value<'_>) -> Option<&[i64]> {
    value.ty().cast::<ShapedType>()?.shape()
}

/// Frees the storage of a tensor.
///
/// ```mlir
/// bufferization.dealloc_tensor %tensor : tensor<?x8xf32>
/// ```
#[op(format = "$tensor attr-dict : type($tensor)")]
pub struct DeallocTensorOp {
    tensor: Operand<TensorType>,
}

/// Makes sure that a tensor ends up in a given buffer, or in the buffer of a given tensor.
///
/// ```mlir
/// %stored = bufferization.materialize_in_destination %sum in %out : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
/// bufferization.materialize_in_destination %sum in writable %buffer : (tensor<4xf32>, memref<4xf32>) -> ()
/// ```
#[op(
    format = [
        "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict",
        "`:` functional-type(operands, results)",
    ],
    interfaces(DestinationStyle, MemoryEffects),
    verify
)]
#[same_element_type(source, dest)]
#[same_shape(source, dest)]
pub struct MaterializeInDestinationOp {
    source: Operand<TensorType>,
    dest: Operand<AnyOf<(TensorType, BaseMemRefType)>>,
    /// Promises that no other op makes a tensor from `dest`, which is a buffer, or from an alias of it.
    restrict: Flag,
    /// Set just if `dest` is a buffer.
    writable: Flag,
    /// What `dest` has become, if it is a tensor.
    result: Option<Res<TensorType>>,
}

impl MaterializeInDestinationOp<'_> {
    fn verify(self) -> Result<()> {
        let (source, dest) = (self.source().ty(), self.dest().ty());
        if dest.is::<TensorType>() {
            ensure!(
                !self.restrict() && !self.writable(),
                "expected `restrict` and `writable` only before a buffer, found `{dest}`"
            );
        } else {
            ensure!(self.writable(), "expected `writable` before a buffer");
        }
        ensure!(
            shape(self.source()).is_some() == shape(self.dest()).is_some(),
            "expected both `{source}` and `{dest}` to have a rank, or neither"
        );
        Ok(())
    }
}

impl<'ir> DestinationStyle<'ir> for MaterializeInDestinationOp<'ir> {
    fn destinations(&self) -> Values<'ir> {
        self.all_operands().slice(1..)
    }
}

impl MemoryEffects for MaterializeInDestinationOp<'_> {
    fn own_effects(&self) -> Effects {
        if self.dest().ty().is::<BaseMemRefType>() { Effects::Write } else { Effects::None }
    }
}
