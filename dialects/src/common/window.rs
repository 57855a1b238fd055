//! A rectangular part of a memref or a tensor.

use std::iter::zip;

use dialect_runtime::mixed::{Mixed, index_list};
use dialect_runtime::prelude::*;

use super::extent::{product, sum};

/// Offsets, sizes and strides. Each entry that is [`DYNAMIC`] in a static list takes the next operand.
#[clause(format = [
    "custom<index_list>($offsets, $static_offsets)",
    "custom<index_list>($sizes, $static_sizes)",
    "custom<index_list>($strides, $static_strides)",
])]
pub struct Window {
    #[mixed(static_offsets)]
    offsets: Vec<Operand<Index>>,
    #[mixed(static_sizes)]
    sizes: Vec<Operand<Index>>,
    #[mixed(static_strides)]
    strides: Vec<Operand<Index>>,
    static_offsets: DenseArray<i64>,
    static_sizes: DenseArray<i64>,
    static_strides: DenseArray<i64>,
}

impl Window<'_> {
    pub(crate) fn verify_lengths(self, offsets: usize, rank: usize) -> Result<()> {
        self.mixed_offsets().verify("offsets", offsets)?;
        self.mixed_sizes().verify("sizes", rank)?;
        self.mixed_strides().verify("strides", rank)?;
        for &number in self.static_offsets().iter().chain(self.static_sizes()) {
            ensure!(number >= 0 || number == DYNAMIC, "expected no negative offset or size, found {number}");
        }
        Ok(())
    }

    /// Checks that what is known of the window lies inside `shape`.
    pub(crate) fn verify_bounds(self, shape: &[i64]) -> Result<()> {
        verify_bounds([self.static_offsets(), self.static_sizes(), self.static_strides()], shape)
    }
}

pub(crate) fn verify_bounds([offsets, sizes, strides]: [&[i64]; 3], shape: &[i64]) -> Result<()> {
    let steps = zip(sizes, strides);
    for (dimension, ((&bound, &first), (&size, &stride))) in zip(zip(shape, offsets), steps).enumerate() {
        let is_known = size != DYNAMIC && stride != DYNAMIC;
        let last = if is_known { sum(first, product(size - 1, stride)) } else { DYNAMIC };
        let reached = first.max(last);
        ensure!(
            bound == DYNAMIC || reached < bound,
            "expected indices below {bound} in dimension {dimension}, found {reached}"
        );
    }
    Ok(())
}

/// Whether `reduced` is `full` less some of its ones.
pub(crate) fn lacks_only_ones(reduced: &[i64], full: &[i64]) -> bool {
    let mut reduced = reduced.iter().peekable();
    full.iter().all(|size| reduced.next_if_eq(&size).is_some() || *size == 1) && reduced.next().is_none()
}

/// The three lists that a builder is given, if each has `rank` entries.
pub(crate) fn lists<'ir>(
    rank: usize,
    offsets: impl IntoIterator<Item: Into<Mixed<'ir>>>,
    sizes: impl IntoIterator<Item: Into<Mixed<'ir>>>,
    strides: impl IntoIterator<Item: Into<Mixed<'ir>>>,
) -> Result<[Vec<Mixed<'ir>>; 3]> {
    fn list<'ir>(entries: impl IntoIterator<Item: Into<Mixed<'ir>>>) -> Vec<Mixed<'ir>> {
        entries.into_iter().map(Into::into).collect()
    }
    let lists = [list(offsets), list(sizes), list(strides)];
    ensure!(lists.iter().all(|list| list.len() == rank), "expected {rank} offset(s), size(s) and stride(s)");
    Ok(lists)
}
