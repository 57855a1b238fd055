//! Computing an index with a map.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::inputs::{is_dim, is_symbol, verify_count};
use super::simplify::fold_extreme;
use super::syntax::{loose_operands, map_operands};

/// The one result of a map at some dimensions and symbols.
///
/// ```mlir
/// %address = affine.apply affine_map<(d0, d1)[s0] -> (d0 * s0 + d1)>(%row, %column)[%width]
/// ```
#[op(format = "$map `` custom<map_operands>(ref($map), $map_operands) attr-dict", traits(Pure), verify, fold)]
pub struct ApplyOp {
    map: AffineMap,
    /// The dimensions, then the symbols.
    #[name = "mapOperands"]
    map_operands: Vec<Operand<Index>>,
    result: Res<Index>,
}

impl ApplyOp<'_> {
    fn verify(self) -> Result<()> {
        let (map, operands) = (self.map(), self.map_operands());
        verify_count(map, operands)?;
        ensure!(map.results().len() == 1, "expected a map with one result, found `{map}`");
        let Some(block) = self.parent_block() else { return Ok(()) };
        // It may compute with any value, but must not pass off a loop's counter as fixed.
        let mut symbols = operands.slice(map.dim_count()..).iter();
        if let Some(position) = symbols.position(|value| !is_symbol(value, block) && is_dim(value, block)) {
            bail!(
                "expected a value that no affine loop changes for the symbol `s{position}`, found a dimension"
            );
        }
        Ok(())
    }
}

family! {
    /// ```mlir
    /// %size = affine.{name} affine_map<(d0)[s0] -> (32, s0 - d0)>(%start)[%length]
    /// ```
    #[op(format = "$map `` custom<loose_operands>(ref($map), $operands) attr-dict", traits(Pure), verify, fold)]
    pub struct Extreme<PICK> {
        map: AffineMap,
        /// The dimensions, then the symbols.
        operands: Vec<Operand<Index>>,
        result: Res<Index>,
    }

    impl<'ir> Extreme<'ir> {
        fn fold(self) -> Option<Folded<'ir>> {
            fold_extreme(self.map(), self.operands(), PICK)
        }

        fn verify(self) -> Result<()> {
            verify_count(self.map(), self.operands())?;
            ensure!(!self.map().results().is_empty(), "expected a map with at least one result");
            Ok(())
        }
    }

    /// The least result of a map at some dimensions and symbols.
    MinOp<i64::min>;
    /// The greatest result of a map at some dimensions and symbols.
    MaxOp<i64::max>;
}
