//! The rules that reshapes of memrefs and of tensors share.

use std::iter::zip;
use std::ops::Range;

use dialect_runtime::prelude::*;

use super::extent::{Extent, product};

/// For each dimension of `collapsed`, the dimensions of `expanded` that hold the same elements.
pub(crate) fn groups(
    reassociation: List<'_, List<'_, i64>>,
    collapsed: &[i64],
    expanded: &[i64],
) -> Result<Vec<Range<usize>>> {
    let (rank, found) = (collapsed.len(), reassociation.len());
    ensure!(
        rank <= expanded.len(),
        "expected at least {rank} expanded dimension(s), found {}",
        expanded.len()
    );
    ensure!(found == rank, "expected {rank} group(s) of dimensions, found {found}");
    if rank == 0 {
        return Ok(Vec::new());
    }
    ensure!(
        reassociation.iter().flatten().eq(0..expanded.len() as i64),
        "expected the groups to list each of the {} dimension(s) once, in order",
        expanded.len()
    );
    let mut end = 0;
    let checked = zip(reassociation, collapsed).map(|(members, &size)| {
        let group = end..end + members.len();
        end = group.end;
        let sizes = &expanded[group.clone()];
        let total = if sizes.contains(&DYNAMIC) { DYNAMIC } else { sizes.iter().copied().fold(1, product) };
        ensure!(
            size == total,
            "expected the size {} for the group [{members}], found {}",
            Extent(total),
            Extent(size)
        );
        Ok(group)
    });
    checked.collect()
}

/// Checks that `shape`, which holds the sizes of a result, is known to have `rank` of them.
pub(crate) fn verify_shape_operand(shape: Value<'_>, rank: usize) -> Result<()> {
    let ty = shape.ty();
    let length = ty.cast::<ShapedType>().and_then(ShapedType::shape);
    ensure!(length == Some(&[rank as i64]), "expected a shape of {rank} size(s), found `{ty}`");
    Ok(())
}
