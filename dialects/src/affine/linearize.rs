//! Between the indices of an element and its position in row-major order.

use dialect_runtime::mixed::MixedList;
use dialect_runtime::mixed::index_list::in_parentheses;
use dialect_runtime::prelude::*;

/// Splits a position into an index for each size of a basis.
///
/// The outermost size plays no part in the arithmetic, so it may be left out: there is then one result more.
///
/// ```mlir
/// %row, %column = affine.delinearize_index %position into (%rows, 16) : index, index
/// ```
#[op(
    format = "$linear_index `into` custom<in_parentheses>($dynamic_basis, $static_basis) attr-dict : type($multi_index)",
    traits(Pure),
    allow(ambiguous),
    verify,
    fold
)]
pub struct DelinearizeIndexOp {
    linear_index: Operand<Index>,
    #[mixed(static_basis)]
    dynamic_basis: Vec<Operand<Index>>,
    static_basis: DenseArray<i64>,
    multi_index: Vec<Res<Index>>,
}

impl DelinearizeIndexOp<'_> {
    fn verify(self) -> Result<()> {
        verify_basis(MixedList::new(self.dynamic_basis(), self.static_basis()), self.multi_index())?;
        for &size in self.static_basis() {
            ensure!(size > 0 || size == DYNAMIC, "expected only positive sizes in the basis, found {size}");
        }
        Ok(())
    }
}

/// Joins indices into one position, by the sizes of a basis. The outermost size may be left out.
///
/// ```mlir
/// %position = affine.linearize_index disjoint [%row, %column] by (%rows, 16) : index
/// ```
#[op(
    format = [
        "(`disjoint` $disjoint^)? ` ` `[` $multi_index `]` `by` custom<in_parentheses>($dynamic_basis, $static_basis)",
        "attr-dict : type($linear_index)",
    ],
    traits(Pure),
    verify, fold
)]
pub struct LinearizeIndexOp {
    multi_index: Vec<Operand<Index>>,
    #[mixed(static_basis)]
    dynamic_basis: Vec<Operand<Index>>,
    static_basis: DenseArray<i64>,
    /// Promises that each index is below its size and not negative.
    #[prop]
    disjoint: Flag,
    linear_index: Res<Index>,
}

impl LinearizeIndexOp<'_> {
    fn verify(self) -> Result<()> {
        verify_basis(MixedList::new(self.dynamic_basis(), self.static_basis()), self.multi_index())
    }
}

fn verify_basis(basis: MixedList<'_>, indices: Values<'_>) -> Result<()> {
    let (sizes, found) = (basis.len(), indices.len());
    ensure!(
        found == sizes || found == sizes + 1,
        "expected {sizes} or {} indices for a basis of {sizes} size(s), found {found}",
        sizes + 1
    );
    basis.verify("sizes", sizes)
}
