//! The named ops that have no attributes, and a fixed nest of loops.

use dialect_runtime::families::family;
use dialect_runtime::interfaces::ValueEffects;
use dialect_runtime::prelude::*;

use super::definition::{Definition, Loops, derive_from, implied_body, results_for, settings};
use super::formulas::Formula::{MultiplyAdd, QuantizedMultiplyAdd, Random};
use super::structured::writes_to;
use super::syntax::ins_outs;
use super::{Contraction, IteratorType, Structured, YieldOp};
use crate::common::DestinationStyle;

family! {
    /// Its loops, and the indices of its operands, are `{LOOPS}`.
    ///
    /// ```mlir
    /// linalg.{name} ins({INPUTS}) outs(%result : {OUTPUT})
    /// ```
    #[op(
        format = [
            "custom<settings>(\"Self::DEFINITION\", attr-dict)",
            "custom<ins_outs>($inputs, type($inputs), $outputs, type($outputs))",
            "custom<implied_body>(\"Self::DEFINITION\", ref(attr-dict), ref(type($inputs)),",
            "ref(type($outputs)), type($result_tensors), $region)",
        ],
        traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
        interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects)
    )]
    pub struct Nest<LOOPS, FORMULA, INPUTS, OUTPUT> {
        inputs: Vec<Operand>,
        outputs: Vec<Operand<ShapedType>>,
        result_tensors: Vec<Res<RankedTensorType>>,
        region: Region,
    }

    derive_from!(Nest, Definition::new(Loops::Fixed(LOOPS), FORMULA));

    impl<'ir> Nest<'ir> {
        /// Builds one, and its body.
        ///
        /// # Errors
        /// If it does not take so many inputs, or cannot compute with their elements.
        pub fn create(at: InsertPoint<'ir>, inputs: &[Value<'ir>], output: Value<'ir>) -> Result<Self> {
            let op = Self::build(at).inputs(inputs.to_vec()).outputs([output]);
            let op = op.result_tensors(results_for(output)).finish();
            Self::DEFINITION.complete(at, *op).map(|()| op)
        }
    }

    /// Adds the dot product of two vectors to a scalar in memory.
    DotOp<
        "k: k, k -> ()", MultiplyAdd, "%a, %b : memref<8xf32>, memref<8xf32>", "memref<f32>"
    >, traits(Contraction);
    /// Adds the product of a matrix and a column vector to a vector.
    MatvecOp<
        "mk: m k, k -> m", MultiplyAdd, "%a, %b : memref<4x8xf32>, memref<8xf32>", "memref<4xf32>"
    >, traits(Contraction);
    /// Adds the product of a row vector and a matrix to a vector.
    VecmatOp<
        "nk: k, k n -> n", MultiplyAdd, "%a, %b : memref<8xf32>, memref<8x2xf32>", "memref<2xf32>"
    >, traits(Contraction);
    /// Multiplies each matrix of a batch by a column vector of its own.
    BatchMatvecOp<
        "bmk: b m k, b k -> b m", MultiplyAdd, "%a, %b : memref<3x4x8xf32>, memref<3x8xf32>",
        "memref<3x4xf32>"
    >, traits(Contraction);
    /// Multiplies each row vector of a batch by a matrix of its own.
    BatchVecmatOp<
        "bnk: b k, b k n -> b n", MultiplyAdd, "%a, %b : memref<3x8xf32>, memref<3x8x2xf32>",
        "memref<3x2xf32>"
    >, traits(Contraction);
    /// Multiplies two matrices that are stored in tiles, of which the second is transposed.
    Mmt4DOp<
        "mnkxyz: m k x z, n k y z -> m n x y", MultiplyAdd,
        "%a, %b : memref<4x8x4x1xf32>, memref<2x8x4x1xf32>", "memref<4x2x4x4xf32>"
    > = "mmt4d", traits(Contraction);
    /// Multiplies each pair in a batch of tiled matrices, of which the second is transposed.
    BatchMmt4DOp<
        "bmnkxyz: b m k x z, b n k y z -> b m n x y", MultiplyAdd,
        "%a, %b : memref<3x4x8x4x1xf32>, memref<3x2x8x4x1xf32>", "memref<3x4x2x4x4xf32>"
    > = "batch_mmt4d", traits(Contraction);
    /// Multiplies two matrices. It first subtracts a zero point from each input.
    QuantizedMatmulOp<
        "mnk: m k, k n, (), () -> m n", QuantizedMultiplyAdd,
        "%a, %b, %a0, %b0 : memref<4x8xi8>, memref<8x2xi8>, i32, i32", "memref<4x2xi32>"
    >;
    /// Multiplies each pair in a batch of matrices. It first subtracts a zero point from each input.
    QuantizedBatchMatmulOp<
        "bmnk: b m k, b k n, (), () -> b m n", QuantizedMultiplyAdd,
        "%a, %b, %a0, %b0 : memref<3x4x8xi8>, memref<3x8x2xi8>, i32, i32", "memref<3x4x2xi32>"
    >;
    /// Slides a filter along a line that has no channels.
    Conv1DOp<
        "wq: w+q, q -> w", MultiplyAdd, "%input, %filter : memref<6xf32>, memref<3xf32>", "memref<4xf32>"
    > = "conv_1d";
    /// Slides a filter over an image that has no channels.
    Conv2DOp<
        "hwpq: h+p w+q, p q -> h w", MultiplyAdd, "%input, %filter : memref<6x6xf32>, memref<3x3xf32>",
        "memref<4x4xf32>"
    > = "conv_2d";
    /// Slides a filter through a volume that has no channels.
    Conv3DOp<
        "dhwopq: d+o h+p w+q, o p q -> d h w", MultiplyAdd,
        "%input, %filter : memref<6x6x6xf32>, memref<3x3x3xf32>", "memref<4x4x4xf32>"
    > = "conv_3d";
    /// Fills a matrix with pseudo-random numbers between two bounds, which a seed decides.
    FillRng2DOp<
        "ij: (), (), () -> i j", Random, "%least, %most, %seed : f64, f64, i32", "memref<4x8xf32>"
    > = "fill_rng_2d";
}
