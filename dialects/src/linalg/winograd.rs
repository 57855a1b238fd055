//! The three changes of basis of Winograd's convolution, between which it is a batch of matrix products.
//!
//! A direction in which the filter has the size 1 is left as it is.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::WinogradConv2DFmr;
use super::structured::{shape, verify_sizes};
use crate::common::DestinationStyle;

family! {
    /// ```mlir
    /// %r = linalg.{name} fmr(F_4_3) ins(%x : {INPUT}) outs(%empty : {OUTPUT}) -> {OUTPUT}
    /// ```
    #[op(
        format = [
            "attr-dict `fmr` `(` $fmr `)` `ins` `(`",
            SOURCE,
            "`)` `outs` `(` $output : type($output) `)` -> type($result)",
        ],
        interfaces(DestinationStyle),
        verify
    )]
    #[same_element_type(FIELD, output)]
    pub struct Transform<FIELD, SOURCE, FROM, TO, SIZES, INPUT, OUTPUT> {
        FIELD: Operand<AllOf<(RankedTensorType, Rank<FROM>)>>,
        output: Operand<AllOf<(RankedTensorType, Rank<TO>)>>,
        fmr: WinogradConv2DFmr,
        result: Res<AllOf<(RankedTensorType, Rank<TO>)>>,
    }

    impl Transform<'_> {
        fn verify(self) -> Result<()> {
            let (Ok(from), Ok(to)) = (shape(self.FIELD()).try_into(), shape(self.output()).try_into()) else {
                bail!("expected tensors of rank {} and {}", FROM, TO);
            };
            verify_sizes(self.output(), &SIZES(self.fmr().sizes(), from, to)?)
        }
    }

    impl<'ir> DestinationStyle<'ir> for Transform<'ir> {
        fn destinations(&self) -> Values<'ir> {
            self.all_operands().slice(1..)
        }
    }

    /// Turns filters that are laid out as `f h w c` into a tile for each channel and filter.
    WinogradFilterTransformOp<
        filter, "$filter : type($filter)", 4, 4, filter_tiles, "tensor<8x3x3x2xf32>", "tensor<6x6x2x8xf32>"
    >;
    /// Cuts images that are laid out as `n h w c` into tiles that overlap, and transforms each.
    WinogradInputTransformOp<
        input, "$input : type($input)", 4, 6, input_tiles, "tensor<1x10x10x2xf32>", "tensor<6x6x2x2x1x2xf32>"
    >;
    /// Transforms the tiles of the product back, and joins them into images that are laid out as `n h w f`.
    WinogradOutputTransformOp<
        value, "$value : type($value)", 6, 4, joined_tiles, "tensor<6x6x2x2x1x8xf32>", "tensor<1x8x8x8xf32>"
    >;
}

fn filter_tiles(
    (m, r): (i64, i64),
    [filters, height, width, channels]: [i64; 4],
    _: [i64; 4],
) -> Result<[i64; 4]> {
    ensure!(
        [(r, r), (r, 1), (1, r)].contains(&(height, width)),
        "expected filters of {r} by {r}, {r} by 1 or 1 by {r} elements"
    );
    let tile = |size| if size == r { m + r - 1 } else { 1 };
    Ok([tile(height), tile(width), channels, filters])
}

fn input_tiles(
    (m, r): (i64, i64),
    [images, height, width, channels]: [i64; 4],
    output: [i64; 6],
) -> Result<[i64; 6]> {
    let cut = |size, tile| match (size, tile) {
        (DYNAMIC, _) => (m + r - 1, DYNAMIC),
        (_, 1) => (1, size),
        _ => (m + r - 1, (size - (r - 1)) / m),
    };
    let ((tile_height, rows), (tile_width, columns)) = (cut(height, output[0]), cut(width, output[1]));
    Ok([tile_height, tile_width, rows, columns, images, channels])
}

fn joined_tiles((m, r): (i64, i64), tiles: [i64; 6], _: [i64; 4]) -> Result<[i64; 4]> {
    let [tile_height, tile_width, rows, columns, images, filters] = tiles;
    let join = |tile, count: i64| match (tile, count) {
        (DYNAMIC, _) | (_, DYNAMIC) => Ok(DYNAMIC),
        (1, _) => Ok(count),
        _ if tile == m + r - 1 => Ok(count.saturating_mul(m)),
        _ => bail!("expected tiles of {} elements a side, or of 1, found {tile}", m + r - 1),
    };
    Ok([images, join(tile_height, rows)?, join(tile_width, columns)?, filters])
}
