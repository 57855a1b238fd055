//! Storing a tensor in tiles, and taking it out of them.

use std::iter::zip;

use dialect_runtime::mixed::{Mixed, MixedList, index_list};
use dialect_runtime::prelude::*;

use super::compact::positions;
use super::structured::{shape, verify_sizes};
use crate::common::DestinationStyle;

/// How a tensor is cut into tiles.
///
/// Each dimension in `inner_dims_pos` is cut into pieces of its size in `inner_tiles`. The packed tensor has
/// the dimensions of the plain one, now counted in tiles and in the order of `outer_dims_perm`, and then
/// those of a tile.
#[clause(format = [
    "(`outer_dims_perm` = $outer_dims_perm^)? `inner_dims_pos` = $inner_dims_pos",
    "`inner_tiles` = custom<index_list>($inner_tiles, $static_inner_tiles)",
])]
pub struct Tiling {
    #[default]
    outer_dims_perm: Option<DenseArray<i64>>,
    inner_dims_pos: DenseArray<i64>,
    #[mixed(static_inner_tiles)]
    inner_tiles: Vec<Operand<Index>>,
    static_inner_tiles: DenseArray<i64>,
}

/// A dimension of the plain tensor that is cut.
struct Cut {
    size: i64,
    /// The size of a tile along it, if that is a constant.
    tile: Option<i64>,
    /// The number of tiles along it, by the packed type.
    count: i64,
}

impl<'ir> Tiling<'ir> {
    /// Checks that `packed` is `plain` in these tiles.
    fn verify_cuts(self, plain: Value<'ir>, packed: Value<'ir>) -> Result<Vec<Cut>> {
        let (sizes, tiles, rank): (_, MixedList<'ir>, _) =
            (shape(plain), self.mixed_inner_tiles(), shape(plain).len());
        let Some(cut) = positions(self.inner_dims_pos(), rank) else {
            bail!("expected different dimensions of `{}` in `inner_dims_pos`", plain.ty());
        };
        let order = match self.outer_dims_perm() {
            [] => Some((0..rank).collect()),
            given => positions(given, rank).filter(|order| order.len() == rank),
        };
        let Some(order) = order else {
            bail!("expected a permutation of {rank} dimension(s) in `outer_dims_perm`")
        };
        tiles.verify("tile sizes", cut.len())?;
        let constants: Vec<_> = tiles.iter().map(constant).collect();
        ensure!(!constants.contains(&Some(0)), "expected no tile size of 0");
        let Some((outer, _)) =
            shape(packed).split_at_checked(rank).filter(|(_, inner)| *inner == tiles.numbers())
        else {
            bail!(
                "expected {rank} dimension(s) and then the tile sizes, with `?` for a value, found `{}`",
                packed.ty()
            );
        };

        let (mut counts, mut found) = (sizes.to_vec(), vec![DYNAMIC; rank]);
        for (&position, &tile) in zip(&cut, tiles.numbers()) {
            let is_known = sizes[position] != DYNAMIC && tile != DYNAMIC;
            counts[position] = if is_known {
                sizes[position].unsigned_abs().div_ceil(tile.unsigned_abs()) as i64
            } else {
                DYNAMIC
            };
        }
        let expected = order.iter().map(|&position| counts[position]).chain(tiles.numbers().iter().copied());
        verify_sizes(packed, &expected.collect::<Vec<_>>())?;
        zip(order, outer).for_each(|(position, &count)| found[position] = count);
        Ok(zip(cut, constants)
            .map(|(position, tile)| Cut { size: sizes[position], tile, count: found[position] })
            .collect())
    }
}

fn constant(tile: Mixed<'_>) -> Option<i64> {
    tile.constant().or_else(|| tile.value()?.constant::<IntegerAttr>()?.to_i64())
}

/// Copies a tensor into tiles. Where the last tile juts out, it is filled with `padding_value`.
///
/// ```mlir
/// %tiles = linalg.pack %matrix padding_value(%zero : f32) inner_dims_pos = [0, 1] inner_tiles = [8, 4]
///   into %empty : tensor<20x12xf32> -> tensor<3x3x8x4xf32>
/// ```
#[op(
    format = [
        "$source (`padding_value` `(` $padding_value^ : type($padding_value) `)`)? $tiling",
        "`into` $dest attr-dict : type($source) -> type($dest)",
    ],
    traits(Pure),
    interfaces(DestinationStyle),
    verify
)]
#[same_type(dest, result)]
pub struct PackOp {
    source: Operand<RankedTensorType>,
    dest: Operand<RankedTensorType>,
    padding_value: Option<Operand>,
    tiling: Clause<Tiling>,
    #[name = "pack"]
    result: Res<RankedTensorType>,
}

impl PackOp<'_> {
    fn verify(self) -> Result<()> {
        let cuts = self.tiling().verify_cuts(self.source(), self.dest())?;
        if let Some(found) = self.padding_value().map(Value::ty) {
            let expected = self.source().ty().element_or_self();
            ensure!(expected == found, "expected `{expected}` for the padding, found `{found}`");
            return Ok(());
        }
        for Cut { size, tile, count } in cuts {
            let divisor = tile.unwrap_or(count);
            ensure!(
                size == DYNAMIC || divisor == DYNAMIC || size.checked_rem(divisor).unwrap_or(size) == 0,
                "expected a `padding_value`, as {divisor} does not divide the size {size}"
            );
        }
        Ok(())
    }
}

impl<'ir> DestinationStyle<'ir> for PackOp<'ir> {
    fn destinations(&self) -> Values<'ir> {
        self.all_operands().slice(1..2)
    }
}

/// Copies a tensor out of its tiles, and drops their padding.
///
/// ```mlir
/// %matrix = linalg.unpack %tiles inner_dims_pos = [0, 1] inner_tiles = [8, 4]
///   into %empty : tensor<3x3x8x4xf32> -> tensor<20x12xf32>
/// ```
#[op(
    name = "unpack",
    format = "$source $tiling `into` $dest attr-dict : type($source) -> type($dest)",
    traits(Pure),
    interfaces(DestinationStyle),
    verify
)]
#[same_type(dest, result)]
pub struct UnPackOp {
    source: Operand<RankedTensorType>,
    dest: Operand<RankedTensorType>,
    tiling: Clause<Tiling>,
    #[name = "unpack"]
    result: Res<RankedTensorType>,
}

impl UnPackOp<'_> {
    fn verify(self) -> Result<()> {
        self.tiling().verify_cuts(self.dest(), self.source()).map(drop)
    }
}

impl<'ir> DestinationStyle<'ir> for UnPackOp<'ir> {
    fn destinations(&self) -> Values<'ir> {
        self.all_operands().slice(1..2)
    }
}
