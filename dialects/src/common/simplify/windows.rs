//! Questions about the window of a view or a slice.

use std::iter::zip;

use dialect_runtime::mixed::{Mixed, MixedList, split};
use dialect_runtime::prelude::*;

use super::{known, with_constants};
use crate::common::window::{Window, verify_bounds};

/// The offsets, sizes and strides that a window is to get.
#[derive(Clone)]
pub(crate) struct Lists<'ir>(pub(crate) [Vec<Mixed<'ir>>; 3]);

impl Lists<'_> {
    pub(crate) fn numbers(&self) -> [Vec<i64>; 3] {
        self.0.each_ref().map(|list| split(list).1)
    }

    /// Whether all that is known of the window lies inside `shape`.
    pub(crate) fn fit(&self, shape: &[i64]) -> bool {
        let [offsets, sizes, strides] = self.numbers();
        verify_bounds([&offsets, &sizes, &strides], shape).is_ok()
    }
}

impl<'ir> Window<'ir> {
    fn mixed_lists(self) -> [MixedList<'ir>; 3] {
        [self.mixed_offsets(), self.mixed_sizes(), self.mixed_strides()]
    }

    pub(crate) fn lists(self) -> Lists<'ir> {
        Lists(self.mixed_lists().map(MixedList::to_vec))
    }

    pub(crate) fn set_lists(self, edit: Editor<'ir>, Lists([offsets, sizes, strides]): Lists<'ir>) {
        self.set_mixed_offsets(edit, offsets);
        self.set_mixed_sizes(edit, sizes);
        self.set_mixed_strides(edit, strides);
    }

    /// Its lists, with numbers for the constant operands of the first that has any.
    pub(crate) fn with_constants(self) -> Option<Lists<'ir>> {
        let accepted: [fn(i64) -> bool; 3] = [|offset| offset >= 0, |size| size >= 0, |_| true];
        let mut each = zip(self.mixed_lists(), accepted).enumerate();
        let (which, list) =
            each.find_map(|(which, (list, accepts))| Some((which, with_constants(list, accepts)?)))?;
        let mut lists = self.lists();
        lists.0[which] = list;
        Some(lists)
    }

    pub(crate) fn has_constant_operand(self) -> bool {
        self.mixed_lists().iter().flat_map(|list| list.values()).any(|value| known(value.into()).is_some())
    }

    pub(crate) fn is_same_as(self, other: Self) -> bool {
        self.mixed_lists() == other.mixed_lists()
    }

    pub(crate) fn has_zero_offsets(self) -> bool {
        self.mixed_offsets().iter().all(|offset| known(offset) == Some(0))
    }

    pub(crate) fn has_unit_strides(self) -> bool {
        self.mixed_strides().iter().all(|stride| known(stride) == Some(1))
    }

    /// Whether it is known to hold each element of `shape`, in order.
    pub(crate) fn covers(self, shape: &[i64]) -> bool {
        self.has_zero_offsets()
            && self.has_unit_strides()
            && self.mixed_sizes().iter().map(known).eq(shape.iter().map(|&size| Some(size)))
    }

    /// For each of its dimensions, whether a part of the shape `reduced` keeps it.
    pub(crate) fn kept_in(self, reduced: &[i64]) -> Vec<bool> {
        let mut reduced = reduced.iter().peekable();
        self.static_sizes().iter().map(|size| reduced.next_if_eq(&size).is_some()).collect()
    }
}

pub(crate) fn kept<T: Copy>(list: &[T], marks: &[bool]) -> Vec<T> {
    zip(list, marks).filter(|(_, is_kept)| **is_kept).map(|(&entry, _)| entry).collect()
}
