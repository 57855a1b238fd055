//! Giving a tensor another type.

use dialect_runtime::prelude::*;

/// Forgets or asserts a tensor's rank, or some of its sizes.
///
/// ```mlir
/// %any = tensor.cast %tile : tensor<4x8xf32> to tensor<?x8xf32>
/// ```
#[op(format = "$source attr-dict : type($source) `to` type($dest)", traits(Pure), fold)]
#[same_element_type(source, dest)]
#[same_shape(source, dest)]
pub struct CastOp {
    source: Operand<TensorType>,
    #[name = "cast"]
    dest: Res<TensorType>,
}

/// Takes the bits of each element for a number of another type that is as wide.
///
/// ```mlir
/// %bits = tensor.bitcast %weights : tensor<16xf32> to tensor<16xui32>
/// ```
#[op(format = "$source attr-dict : type($source) `to` type($dest)", traits(Pure), verify, fold)]
#[same_shape(source, dest)]
pub struct BitcastOp {
    source: Operand<TensorOf<AnyOf<(IntegerType, FloatType)>>>,
    dest: Res<TensorOf<AnyOf<(IntegerType, FloatType)>>>,
}

impl BitcastOp<'_> {
    fn verify(self) -> Result<()> {
        let [from, to] = [self.source(), self.dest()].map(|value| value.ty().element_or_self());
        ensure!(from.bit_width() == to.bit_width(), "expected elements as wide as `{from}`, found `{to}`");
        Ok(())
    }
}
