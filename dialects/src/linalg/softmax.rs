//! An op that takes several passes over its input, and so is no single nest of loops.

use dialect_runtime::prelude::*;

use crate::common::DestinationStyle;

/// Turns the numbers along one `dimension` into positive weights that sum to 1, in proportion to their
/// exponentials.
///
/// ```mlir
/// %p = linalg.softmax dimension(1) ins(%scores : tensor<4x8xf32>) outs(%empty : tensor<4x8xf32>) -> tensor<4x8xf32>
/// ```
#[op(
    format = [
        "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input : type($input) `)`",
        "`outs` `(` $output : type($output) `)` (-> type($result)^)?",
    ],
    interfaces(DestinationStyle, MemoryEffects),
    verify
)]
#[same_element_type(input, output)]
pub struct SoftmaxOp {
    input: Operand<ShapedType>,
    output: Operand<ShapedType>,
    dimension: i64,
    result: Vec<Res<RankedTensorType>>,
}

impl SoftmaxOp<'_> {
    fn verify(self) -> Result<()> {
        let (input, output, dimension) = (self.input().ty(), self.output().ty(), self.dimension());
        let rank = |ty: Type<'_>| ty.cast::<ShapedType>().and_then(ShapedType::rank).unwrap_or(0);
        ensure!(
            rank(input) == rank(output) && input.has_compatible_shape(output),
            "expected an output of the shape of `{input}`, found `{output}`"
        );
        ensure!(
            (0..rank(input) as i64).contains(&dimension),
            "expected a dimension of `{input}`, found {dimension}"
        );
        Ok(())
    }
}

impl<'ir> DestinationStyle<'ir> for SoftmaxOp<'ir> {
    fn destinations(&self) -> Values<'ir> {
        self.all_operands().slice(1..)
    }
}

impl MemoryEffects for SoftmaxOp<'_> {
    fn own_effects(&self) -> Effects {
        match [self.input(), self.output()].map(|value| value.ty().is::<BaseMemRefType>()) {
            [_, true] => Effects::Read | Effects::Write,
            [true, false] => Effects::Read,
            [false, false] => Effects::None,
        }
    }
}
