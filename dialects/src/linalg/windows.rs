//! The named ops that slide a window over their input: convolutions and pooling.

use dialect_runtime::families::family;
use dialect_runtime::interfaces::ValueEffects;
use dialect_runtime::prelude::*;

use super::ElementwiseKind::{Add, MaxSigned, MaxUnsigned, MinSigned, MinUnsigned};
use super::constraints::PerDirection;
use super::definition::{Definition, Loops, derive_from, implied_body, pattern_maps, results_for, settings};
use super::formulas::Formula::{MultiplyAdd, Pool, QuantizedMultiplyAdd};
use super::structured::{noted_maps, writes_to};
use super::syntax::ins_outs;
use super::{IteratorType, Structured, YieldOp};
use crate::common::DestinationStyle;

fn per_direction<'c>(context: &'c Context, factors: &[i64]) -> Result<DenseElementsAttr<'c>> {
    DenseElementsAttr::from_slice(
        context,
        RankedTensorType::new(context, &[factors.len() as i64], I64)?,
        factors,
    )
}

/// Checks that `op` has one output, and that its input moves with each loop that `pattern` gives it.
fn verify_window(op: &dyn Structured<'_>, pattern: &str) -> Result<()> {
    let outputs = op.destinations().len();
    ensure!(outputs == 1, "expected one output, found {outputs}");
    let maps = noted_maps(**op).unwrap_or_else(|| op.operand_maps());
    let usual = pattern_maps(op.context(), pattern, &|_| None);
    match maps.first().zip(usual.first()).filter(|(found, usual)| found.used_dims() != usual.used_dims()) {
        Some((found, _)) => bail!("expected a window with no stride or dilation of 0, found `{found}`"),
        None => Ok(()),
    }
}

family! {
    /// Its loops, and the indices of its operands, are `{LOOPS}`. In a sum, the first index is multiplied by
    /// its entry in `strides`, and the second by that in `dilations`. Both are 1 by default. The outcome is
    /// combined with what the output holds, in the output's type.
    ///
    /// ```mlir
    /// linalg.{name} {strides = dense<1> : tensor<{RANK}xi64>}
    ///   ins({INPUTS})
    ///   outs(%result : {OUTPUT})
    /// ```
    #[op(
        format = [
            "custom<settings>(\"Self::DEFINITION\", attr-dict)",
            "custom<ins_outs>($inputs, type($inputs), $outputs, type($outputs))",
            "custom<implied_body>(\"Self::DEFINITION\", ref(attr-dict), ref(type($inputs)),",
            "ref(type($outputs)), type($result_tensors), $region)",
        ],
        traits(RecursiveEffects, ImplicitTerminator<YieldOp>),
        interfaces(DestinationStyle, Structured, MemoryEffects, ValueEffects),
        verify
    )]
    pub struct Window<RANK, LOOPS, FORMULA, INPUTS, OUTPUT> {
        inputs: Vec<Operand>,
        outputs: Vec<Operand<ShapedType>>,
        strides: Option<PerDirection<RANK>>,
        dilations: Option<PerDirection<RANK>>,
        result_tensors: Vec<Res<RankedTensorType>>,
        region: Region,
    }

    derive_from!(Window, Definition::new(Loops::Fixed(LOOPS), FORMULA));

    impl<'ir> Window<'ir> {
        /// Builds one, and its body.
        ///
        /// # Errors
        /// If it does not take so many inputs, or cannot compute with their elements.
        pub fn create(
            at: InsertPoint<'ir>,
            inputs: &[Value<'ir>],
            output: Value<'ir>,
            strides: [i64; RANK],
            dilations: [i64; RANK],
        ) -> Result<Self> {
            let op = Self::build(at)
                .inputs(inputs.to_vec())
                .outputs([output])
                .strides(per_direction(at.context(), &strides)?)
                .dilations(per_direction(at.context(), &dilations)?)
                .result_tensors(results_for(output))
                .finish();
            Self::DEFINITION.complete(at, *op).map(|()| op)
        }

        fn verify(self) -> Result<()> {
            verify_window(&self, LOOPS)
        }
    }

    /// Convolves lines whose channels come last, with filters laid out as `wcf`.
    Conv1DNwcWcfOp<
        1, "nwfqc: n w+q c, q c f -> n w f", MultiplyAdd,
        "%input, %filter : memref<1x6x3xf32>, memref<3x3x8xf32>", "memref<1x4x8xf32>"
    > = "conv_1d_nwc_wcf";
    /// Convolves lines whose channels come first, with filters laid out as `fcw`.
    Conv1DNcwFcwOp<
        1, "nfwcq: n c w+q, f c q -> n f w", MultiplyAdd,
        "%input, %filter : memref<1x3x6xf32>, memref<8x3x3xf32>", "memref<1x8x4xf32>"
    > = "conv_1d_ncw_fcw";
    /// Convolves images whose channels come last, with filters laid out as `hwcf`.
    Conv2DNhwcHwcfOp<
        2, "nhwfpqc: n h+p w+q c, p q c f -> n h w f", MultiplyAdd,
        "%input, %filter : memref<1x6x6x3xf32>, memref<3x3x3x8xf32>", "memref<1x4x4x8xf32>"
    > = "conv_2d_nhwc_hwcf";
    /// Convolves images whose channels come last, with filters laid out as `fhwc`.
    Conv2DNhwcFhwcOp<
        2, "nhwfpqc: n h+p w+q c, f p q c -> n h w f", MultiplyAdd,
        "%input, %filter : memref<1x6x6x3xf32>, memref<8x3x3x3xf32>", "memref<1x4x4x8xf32>"
    > = "conv_2d_nhwc_fhwc";
    /// Convolves images whose channels come last, with filters laid out as `hwcf`. It first subtracts a zero
    /// point from each input.
    Conv2DNhwcHwcfQOp<
        2, "nhwfpqc: n h+p w+q c, p q c f, (), () -> n h w f", QuantizedMultiplyAdd,
        "%input, %filter, %i0, %f0 : memref<1x6x6x3xi8>, memref<3x3x3x8xi8>, i32, i32", "memref<1x4x4x8xi32>"
    > = "conv_2d_nhwc_hwcf_q";
    /// Convolves images whose channels come last, with filters laid out as `fhwc`. It first subtracts a zero
    /// point from each input.
    Conv2DNhwcFhwcQOp<
        2, "nhwfpqc: n h+p w+q c, f p q c, (), () -> n h w f", QuantizedMultiplyAdd,
        "%input, %filter, %i0, %f0 : memref<1x6x6x3xi8>, memref<8x3x3x3xi8>, i32, i32", "memref<1x4x4x8xi32>"
    > = "conv_2d_nhwc_fhwc_q";
    /// Convolves images whose channels come first, with filters laid out as `fchw`. It first subtracts a zero
    /// point from each input.
    Conv2DNchwFchwQOp<
        2, "nfhwcpq: n c h+p w+q, f c p q, (), () -> n f h w", QuantizedMultiplyAdd,
        "%input, %filter, %i0, %f0 : memref<1x3x6x6xi8>, memref<8x3x3x3xi8>, i32, i32", "memref<1x8x4x4xi32>"
    > = "conv_2d_nchw_fchw_q";
    /// Convolves images whose channels come first, with filters laid out as `fchw`.
    Conv2DNchwFchwOp<
        2, "nfhwcpq: n c h+p w+q, f c p q -> n f h w", MultiplyAdd,
        "%input, %filter : memref<1x3x6x6xf32>, memref<8x3x3x3xf32>", "memref<1x8x4x4xf32>"
    > = "conv_2d_nchw_fchw";
    /// Convolves each group of channels in images whose channels come first, with filters laid out as
    /// `fgchw`.
    Conv2DNgchwFgchwOp<
        2, "ngfhwcpq: n g c h+p w+q, f g c p q -> n g f h w", MultiplyAdd,
        "%input, %filter : memref<1x2x3x6x6xf32>, memref<8x2x3x3x3xf32>", "memref<1x2x8x4x4xf32>"
    > = "conv_2d_ngchw_fgchw";
    /// Convolves each group of channels in images whose channels come first, with filters laid out as
    /// `gfchw`.
    Conv2DNgchwGfchwOp<
        2, "ngfhwcpq: n g c h+p w+q, g f c p q -> n g f h w", MultiplyAdd,
        "%input, %filter : memref<1x2x3x6x6xf32>, memref<2x8x3x3x3xf32>", "memref<1x2x8x4x4xf32>"
    > = "conv_2d_ngchw_gfchw";
    /// Convolves each group of channels in images whose channels come last, with filters laid out as `gfhwc`.
    Conv2DNhwgcGfhwcOp<
        2, "nhwgfpqc: n h+p w+q g c, g f p q c -> n h w g f", MultiplyAdd,
        "%input, %filter : memref<1x6x6x2x3xf32>, memref<2x8x3x3x3xf32>", "memref<1x4x4x2x8xf32>"
    > = "conv_2d_nhwgc_gfhwc";
    /// Convolves each group of channels in images whose channels come last, with filters laid out as `gfhwc`.
    /// It first subtracts a zero point from each input.
    Conv2DNhwgcGfhwcQOp<
        2, "nhwgfpqc: n h+p w+q g c, g f p q c, (), () -> n h w g f", QuantizedMultiplyAdd,
        "%input, %filter, %i0, %f0 : memref<1x6x6x2x3xi8>, memref<2x8x3x3x3xi8>, i32, i32",
        "memref<1x4x4x2x8xi32>"
    > = "conv_2d_nhwgc_gfhwc_q";
    /// Convolves each group of channels in images whose channels come first, with filters laid out as
    /// `gfchw`. It first subtracts a zero point from each input.
    Conv2DNgchwGfchwQOp<
        2, "ngfhwcpq: n g c h+p w+q, g f c p q, (), () -> n g f h w", QuantizedMultiplyAdd,
        "%input, %filter, %i0, %f0 : memref<1x2x3x6x6xi8>, memref<2x8x3x3x3xi8>, i32, i32",
        "memref<1x2x8x4x4xi32>"
    > = "conv_2d_ngchw_gfchw_q";
    /// Convolves volumes whose channels come last, with filters laid out as `dhwcf`.
    Conv3DNdhwcDhwcfOp<
        3, "ndhwfopqc: n d+o h+p w+q c, o p q c f -> n d h w f", MultiplyAdd,
        "%input, %filter : memref<1x6x6x6x3xf32>, memref<3x3x3x3x8xf32>", "memref<1x4x4x4x8xf32>"
    > = "conv_3d_ndhwc_dhwcf";
    /// Convolves volumes whose channels come last, with filters laid out as `dhwcf`. It first subtracts a
    /// zero point from each input.
    Conv3DNdhwcDhwcfQOp<
        3, "ndhwfopqc: n d+o h+p w+q c, o p q c f, (), () -> n d h w f", QuantizedMultiplyAdd,
        "%input, %filter, %i0, %f0 : memref<1x6x6x6x3xi8>, memref<3x3x3x3x8xi8>, i32, i32",
        "memref<1x4x4x4x8xi32>"
    > = "conv_3d_ndhwc_dhwcf_q";
    /// Convolves volumes whose channels come first, with filters laid out as `fcdhw`.
    Conv3DNcdhwFcdhwOp<
        3, "nfdhwcopq: n c d+o h+p w+q, f c o p q -> n f d h w", MultiplyAdd,
        "%input, %filter : memref<1x3x6x6x6xf32>, memref<8x3x3x3x3xf32>", "memref<1x8x4x4x4xf32>"
    > = "conv_3d_ncdhw_fcdhw";
    /// Convolves each channel by itself, in lines whose channels come last.
    DepthwiseConv1DNwcWcOp<
        1, "nwcq: n w+q c, q c -> n w c", MultiplyAdd, "%input, %filter : memref<1x6x3xf32>, memref<3x3xf32>",
        "memref<1x4x3xf32>"
    > = "depthwise_conv_1d_nwc_wc";
    /// Convolves each channel by itself, in lines whose channels come first.
    DepthwiseConv1DNcwCwOp<
        1, "nwcq: n c w+q, c q -> n c w", MultiplyAdd, "%input, %filter : memref<1x3x6xf32>, memref<3x3xf32>",
        "memref<1x3x4xf32>"
    > = "depthwise_conv_1d_ncw_cw";
    /// Convolves each channel by itself, with several filters, in lines whose channels come last.
    DepthwiseConv1DNwcWcmOp<
        1, "nwcmq: n w+q c, q c m -> n w c m", MultiplyAdd,
        "%input, %filter : memref<1x6x3xf32>, memref<3x3x2xf32>", "memref<1x4x3x2xf32>"
    > = "depthwise_conv_1d_nwc_wcm";
    /// Convolves each channel by itself, in images whose channels come last.
    DepthwiseConv2DNhwcHwcOp<
        2, "nhwcpq: n h+p w+q c, p q c -> n h w c", MultiplyAdd,
        "%input, %filter : memref<1x6x6x3xf32>, memref<3x3x3xf32>", "memref<1x4x4x3xf32>"
    > = "depthwise_conv_2d_nhwc_hwc";
    /// Convolves each channel by itself, in images whose channels come first.
    DepthwiseConv2DNchwChwOp<
        2, "nhwcpq: n c h+p w+q, c p q -> n c h w", MultiplyAdd,
        "%input, %filter : memref<1x3x6x6xf32>, memref<3x3x3xf32>", "memref<1x3x4x4xf32>"
    > = "depthwise_conv_2d_nchw_chw";
    /// Convolves each channel by itself, in images whose channels come last. It first subtracts a zero point
    /// from each input.
    DepthwiseConv2DNhwcHwcQOp<
        2, "nhwcpq: n h+p w+q c, p q c, (), () -> n h w c", QuantizedMultiplyAdd,
        "%input, %filter, %i0, %f0 : memref<1x6x6x3xi8>, memref<3x3x3xi8>, i32, i32", "memref<1x4x4x3xi32>"
    > = "depthwise_conv_2d_nhwc_hwc_q";
    /// Convolves each channel by itself, with several filters, in images whose channels come last.
    DepthwiseConv2DNhwcHwcmOp<
        2, "nhwcmpq: n h+p w+q c, p q c m -> n h w c m", MultiplyAdd,
        "%input, %filter : memref<1x6x6x3xf32>, memref<3x3x3x2xf32>", "memref<1x4x4x3x2xf32>"
    > = "depthwise_conv_2d_nhwc_hwcm";
    /// Convolves each channel by itself, with several filters, in images whose channels come last. It first
    /// subtracts a zero point from each input.
    DepthwiseConv2DNhwcHwcmQOp<
        2, "nhwcmpq: n h+p w+q c, p q c m, (), () -> n h w c m", QuantizedMultiplyAdd,
        "%input, %filter, %i0, %f0 : memref<1x6x6x3xi8>, memref<3x3x3x2xi8>, i32, i32",
        "memref<1x4x4x3x2xi32>"
    > = "depthwise_conv_2d_nhwc_hwcm_q";
    /// Convolves each channel by itself, in volumes whose channels come last.
    DepthwiseConv3DNdhwcDhwcOp<
        3, "ndhwopqc: n d+o h+p w+q c, o p q c -> n d h w c", MultiplyAdd,
        "%input, %filter : memref<1x6x6x6x3xf32>, memref<3x3x3x3xf32>", "memref<1x4x4x4x3xf32>"
    > = "depthwise_conv_3d_ndhwc_dhwc";
    /// Convolves each channel by itself, in volumes whose channels come first.
    DepthwiseConv3DNcdhwCdhwOp<
        3, "ndhwopqc: n c d+o h+p w+q, c o p q -> n c d h w", MultiplyAdd,
        "%input, %filter : memref<1x3x6x6x6xf32>, memref<3x3x3x3xf32>", "memref<1x3x4x4x4xf32>"
    > = "depthwise_conv_3d_ncdhw_cdhw";
    /// Convolves each channel by itself, with several filters, in volumes whose channels come last.
    DepthwiseConv3DNdhwcDhwcmOp<
        3, "ndhwmopqc: n d+o h+p w+q c, o p q c m -> n d h w c m", MultiplyAdd,
        "%input, %filter : memref<1x6x6x6x3xf32>, memref<3x3x3x3x2xf32>", "memref<1x4x4x4x3x2xf32>"
    > = "depthwise_conv_3d_ndhwc_dhwcm";
    /// Sums each window of images whose channels come last.
    PoolingNhwcSumOp<
        2, "nhwcpq: n h+p w+q c, p q -> n h w c", { Pool(Add) },
        "%input, %window : memref<1x6x6x3xf32>, memref<3x3xf32>", "memref<1x4x4x3xf32>"
    >;
    /// Sums each window of images whose channels come first.
    PoolingNchwSumOp<
        2, "nchwpq: n c h+p w+q, p q -> n c h w", { Pool(Add) },
        "%input, %window : memref<1x3x6x6xf32>, memref<3x3xf32>", "memref<1x3x4x4xf32>"
    >;
    /// Takes the greatest element of each window of images whose channels come last.
    PoolingNhwcMaxOp<
        2, "nhwcpq: n h+p w+q c, p q -> n h w c", { Pool(MaxSigned) },
        "%input, %window : memref<1x6x6x3xf32>, memref<3x3xf32>", "memref<1x4x4x3xf32>"
    >;
    /// Takes the greatest unsigned integer of each window of images whose channels come last.
    PoolingNhwcMaxUnsignedOp<
        2, "nhwcpq: n h+p w+q c, p q -> n h w c", { Pool(MaxUnsigned) },
        "%input, %window : memref<1x6x6x3xi32>, memref<3x3xi32>", "memref<1x4x4x3xi32>"
    >;
    /// Takes the greatest element of each window of images whose channels come first.
    PoolingNchwMaxOp<
        2, "nchwpq: n c h+p w+q, p q -> n c h w", { Pool(MaxSigned) },
        "%input, %window : memref<1x3x6x6xf32>, memref<3x3xf32>", "memref<1x3x4x4xf32>"
    >;
    /// Takes the least element of each window of images whose channels come last.
    PoolingNhwcMinOp<
        2, "nhwcpq: n h+p w+q c, p q -> n h w c", { Pool(MinSigned) },
        "%input, %window : memref<1x6x6x3xf32>, memref<3x3xf32>", "memref<1x4x4x3xf32>"
    >;
    /// Takes the least unsigned integer of each window of images whose channels come last.
    PoolingNhwcMinUnsignedOp<
        2, "nhwcpq: n h+p w+q c, p q -> n h w c", { Pool(MinUnsigned) },
        "%input, %window : memref<1x6x6x3xi32>, memref<3x3xi32>", "memref<1x4x4x3xi32>"
    >;
    /// Sums each window of lines whose channels come last.
    PoolingNwcSumOp<
        1, "nwcq: n w+q c, q -> n w c", { Pool(Add) }, "%input, %window : memref<1x6x3xf32>, memref<3xf32>",
        "memref<1x4x3xf32>"
    >;
    /// Sums each window of lines whose channels come first.
    PoolingNcwSumOp<
        1, "ncwq: n c w+q, q -> n c w", { Pool(Add) }, "%input, %window : memref<1x3x6xf32>, memref<3xf32>",
        "memref<1x3x4xf32>"
    >;
    /// Takes the greatest element of each window of lines whose channels come last.
    PoolingNwcMaxOp<
        1, "nwcq: n w+q c, q -> n w c", { Pool(MaxSigned) },
        "%input, %window : memref<1x6x3xf32>, memref<3xf32>", "memref<1x4x3xf32>"
    >;
    /// Takes the greatest unsigned integer of each window of lines whose channels come last.
    PoolingNwcMaxUnsignedOp<
        1, "nwcq: n w+q c, q -> n w c", { Pool(MaxUnsigned) },
        "%input, %window : memref<1x6x3xi32>, memref<3xi32>", "memref<1x4x3xi32>"
    >;
    /// Takes the greatest element of each window of lines whose channels come first.
    PoolingNcwMaxOp<
        1, "ncwq: n c w+q, q -> n c w", { Pool(MaxSigned) },
        "%input, %window : memref<1x3x6xf32>, memref<3xf32>", "memref<1x3x4xf32>"
    >;
    /// Takes the least element of each window of lines whose channels come last.
    PoolingNwcMinOp<
        1, "nwcq: n w+q c, q -> n w c", { Pool(MinSigned) },
        "%input, %window : memref<1x6x3xf32>, memref<3xf32>", "memref<1x4x3xf32>"
    >;
    /// Takes the least unsigned integer of each window of lines whose channels come last.
    PoolingNwcMinUnsignedOp<
        1, "nwcq: n w+q c, q -> n w c", { Pool(MinUnsigned) },
        "%input, %window : memref<1x6x3xi32>, memref<3xi32>", "memref<1x4x3xi32>"
    >;
    /// Sums each window of volumes whose channels come last.
    PoolingNdhwcSumOp<
        3, "ndhwcopq: n d+o h+p w+q c, o p q -> n d h w c", { Pool(Add) },
        "%input, %window : memref<1x6x6x6x3xf32>, memref<3x3x3xf32>", "memref<1x4x4x4x3xf32>"
    >;
    /// Takes the greatest element of each window of volumes whose channels come last.
    PoolingNdhwcMaxOp<
        3, "ndhwcopq: n d+o h+p w+q c, o p q -> n d h w c", { Pool(MaxSigned) },
        "%input, %window : memref<1x6x6x6x3xf32>, memref<3x3x3xf32>", "memref<1x4x4x4x3xf32>"
    >;
    /// Takes the least element of each window of volumes whose channels come last.
    PoolingNdhwcMinOp<
        3, "ndhwcopq: n d+o h+p w+q c, o p q -> n d h w c", { Pool(MinSigned) },
        "%input, %window : memref<1x6x6x6x3xf32>, memref<3x3x3xf32>", "memref<1x4x4x4x3xf32>"
    >;
}
