//! A borrowed sequence of views.

use std::fmt;
use std::iter::FusedIterator;
use std::marker::PhantomData;
use std::ops::{Bound, Range, RangeBounds};

use crate::constraint::view::View;
use crate::context::Id;
use crate::ir::{OpId, Store};
use crate::{Attribute, Context, Type, Value};

/// A sequence of values, types, attributes, blocks or regions. It is `Copy`, and reads like a slice.
pub struct List<'a, T> {
    pub(crate) source: Source<'a>,
    pub(crate) start: u32,
    pub(crate) end: u32,
    item: PhantomData<fn() -> T>,
}

/// Operands, results or block arguments.
pub type Values<'ir> = List<'ir, Value<'ir>>;
/// A list of types.
pub type Types<'c> = List<'c, Type<'c>>;

/// Where a list's items are kept.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Empty,
    Children(&'a Context, Id),
    /// Uses: operands or successors.
    Operands(&'a Store),
    Results(&'a Store),
    /// Ids in the pool: block arguments or regions.
    Pool(&'a Store),
    /// The groups of an op's nested operand field.
    Groups(&'a Store, OpId, u16),
}

impl<'a> Source<'a> {
    /// A value, block or region.
    #[inline(always)]
    pub(crate) fn id(self, index: u32) -> (&'a Store, u32) {
        match self {
            Self::Operands(store) => (store, store.use_at(index).target().get()),
            Self::Results(store) => (store, index),
            Self::Pool(store) => (store, store.pooled(index).get()),
            Self::Empty | Self::Children(..) | Self::Groups(..) => unreachable!("this list holds no IR"),
        }
    }

    /// A child, or the type of a value.
    #[inline(always)]
    pub(crate) fn attribute(self, index: u32) -> Attribute<'a> {
        match self {
            Self::Children(context, parent) => context.attribute(parent).child(index as usize),
            _ => Value::at(self, index).ty().0,
        }
    }
}

/// What a list can hold.
pub trait Item<'a>: Copy {
    #[doc(hidden)]
    fn at(source: Source<'a>, index: u32) -> Self;
}

impl<'a, T: View<'a>> Item<'a> for T {
    #[inline(always)]
    fn at(source: Source<'a>, index: u32) -> Self {
        T::item(source, index)
    }
}

impl<'a, T: View<'a>> View<'a> for List<'a, T> {
    fn read(array: Attribute<'a>) -> Self {
        Self::children(array)
    }

    fn item(source: Source<'a>, index: u32) -> Self {
        match source {
            Source::Groups(..) => Values::at(source, index).read_as(),
            _ => Self::read(source.attribute(index)),
        }
    }
}

impl<'a, T> List<'a, T> {
    #[inline]
    pub(crate) fn new(source: Source<'a>, range: Range<u32>) -> Self {
        Self { source, start: range.start, end: range.end, item: PhantomData }
    }

    #[inline]
    pub(crate) fn children(parent: Attribute<'a>) -> Self {
        Self::new(Source::Children(parent.context, parent.id), 0..parent.node().children().len() as u32)
    }

    #[inline]
    pub(crate) fn read_as<U>(self) -> List<'a, U> {
        List::new(self.source, self.start..self.end)
    }

    /// How many items there are.
    #[inline]
    pub fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    /// Whether there is no item.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// The items in `range`, as far as the list has them.
    #[inline]
    #[must_use]
    pub fn slice(self, range: impl RangeBounds<usize>) -> Self {
        let end = match range.end_bound() {
            Bound::Included(last) => last.saturating_add(1).min(self.len()),
            Bound::Excluded(&end) => end.min(self.len()),
            Bound::Unbounded => self.len(),
        };
        let start = match range.start_bound() {
            Bound::Included(&start) => start.min(end),
            Bound::Excluded(before) => before.saturating_add(1).min(end),
            Bound::Unbounded => 0,
        };
        Self::new(self.source, self.start + start as u32..self.start + end as u32)
    }
}

impl<'a, T: Item<'a>> List<'a, T> {
    /// The item at `index`.
    #[inline]
    pub fn get(self, index: usize) -> Option<T> {
        (index < self.len()).then(|| T::at(self.source, self.start + index as u32))
    }

    /// The first item.
    #[inline]
    pub fn first(self) -> Option<T> {
        self.get(0)
    }

    /// The last item.
    pub fn last(self) -> Option<T> {
        self.iter().next_back()
    }

    /// The items, if there are exactly `N`: `let Some([lhs, rhs]) = list.exactly() else { .. }`.
    pub fn exactly<const N: usize>(self) -> Option<[T; N]> {
        (self.len() == N).then(|| std::array::from_fn(|index| T::at(self.source, self.start + index as u32)))
    }

    /// The items in order.
    #[inline]
    pub fn iter(self) -> Iter<'a, T> {
        Iter(self)
    }

    /// The items as a vector.
    pub fn to_vec(self) -> Vec<T> {
        self.iter().collect()
    }

    /// Whether `item` is among them.
    pub fn contains(self, item: T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|other| other == item)
    }
}

impl<'ir> Values<'ir> {
    /// The type of each value.
    #[inline]
    pub fn types(self) -> Types<'ir> {
        self.read_as()
    }
}

impl<'ir> List<'ir, Values<'ir>> {
    /// The types of each group.
    pub fn types(self) -> List<'ir, Types<'ir>> {
        self.read_as()
    }
}

impl<T> Clone for List<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<'_, T> {}

impl<T> Default for List<'_, T> {
    fn default() -> Self {
        Self::new(Source::Empty, 0..0)
    }
}

impl<'a, T: Item<'a> + PartialEq> PartialEq for List<'a, T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && (0..self.len()).all(|index| self.get(index) == other.get(index))
    }
}

impl<'a, T: Item<'a> + Eq> Eq for List<'a, T> {}

impl<'a, T: Item<'a> + PartialEq, const N: usize> PartialEq<[T; N]> for List<'a, T> {
    fn eq(&self, other: &[T; N]) -> bool {
        self.iter().eq(*other)
    }
}

impl<'a, T: Item<'a> + fmt::Debug> fmt::Debug for List<'a, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(*self).finish()
    }
}

/// The items, separated by commas.
impl<'a, T: Item<'a> + fmt::Display> fmt::Display for List<'a, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { ", " };
        self.iter().enumerate().try_for_each(|(index, item)| write!(f, "{}{item}", comma(index)))
    }
}

impl<'a, T: Item<'a>> IntoIterator for List<'a, T> {
    type Item = T;
    type IntoIter = Iter<'a, T>;

    #[inline]
    fn into_iter(self) -> Iter<'a, T> {
        Iter(self)
    }
}

/// The iterator of a [`List`].
#[derive(Clone)]
pub struct Iter<'a, T>(List<'a, T>);

impl<'a, T: Item<'a>> Iterator for Iter<'a, T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        if self.0.start == self.0.end {
            return None;
        }
        self.0.start += 1;
        Some(T::at(self.0.source, self.0.start - 1))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }

    fn nth(&mut self, skipped: usize) -> Option<T> {
        self.0 = self.0.slice(skipped..);
        self.next()
    }
}

impl<'a, T: Item<'a>> DoubleEndedIterator for Iter<'a, T> {
    fn next_back(&mut self) -> Option<T> {
        let item = self.0.get(self.0.len().checked_sub(1)?);
        self.0.end -= 1;
        item
    }
}

impl<'a, T: Item<'a>> ExactSizeIterator for Iter<'a, T> {}

impl<'a, T: Item<'a>> FusedIterator for Iter<'a, T> {}
