//! Lists whose entries are constants or values, such as the `[4, %n, 1]` of `memref.subview`.
//!
//! An op stores one in two fields. A `DenseArray<i64>` has an item for each entry, and each item that is
//! [`DYNAMIC`] stands for the next operand of a `Vec<Operand>`. The directive [`index_list`] reads and writes the
//! pair, as ODS's `custom<DynamicIndexList>` does.
//!
//! `#[mixed(static_sizes)]` on the operands `sizes` adds the accessor `mixed_sizes`, its setter and a builder method.
//!
//! ```
//! use dialect_runtime::mixed::{Mixed, index_list};
//! use dialect_runtime::prelude::*;
//!
//! #[op(format = "custom<index_list>($sizes, $static_sizes) attr-dict")]
//! pub struct TileOp {
//!     #[mixed(static_sizes)]
//!     sizes: Vec<Operand<Index>>,
//!     static_sizes: DenseArray<i64>,
//! }
//!
//! dialect! { pub static GRID = "grid" { ops: [TileOp] } }
//!
//! let context = Context::new([&GRID]);
//! let ir = Ir::parse(&context, "%n = unrealized_conversion_cast to index  grid.tile [4, %n]")?;
//! let tile = ir.walk().of::<TileOp>().next().expect("the text has a tile");
//! assert_eq!(tile.mixed_sizes().get(0), Some(Mixed::Constant(4)));
//! assert_eq!(tile.mixed_sizes().get(1).and_then(Mixed::value), tile.sizes().first());
//! # Ok::<(), Error>(())
//! ```

pub use crate::text::directives::index_list;

use std::iter::FusedIterator;

use crate::builtin::DYNAMIC;
use crate::{Result, Value, Values, ensure};

/// An entry of a [`MixedList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mixed<'ir> {
    /// A number that the op holds itself.
    Constant(i64),
    /// An operand.
    Value(Value<'ir>),
}

impl<'ir> Mixed<'ir> {
    /// The number, if the op holds it itself.
    pub fn constant(self) -> Option<i64> {
        match self {
            Self::Constant(number) => Some(number),
            Self::Value(_) => None,
        }
    }

    /// The operand, if the entry is one.
    pub fn value(self) -> Option<Value<'ir>> {
        match self {
            Self::Constant(_) => None,
            Self::Value(value) => Some(value),
        }
    }
}

impl From<i64> for Mixed<'_> {
    fn from(number: i64) -> Self {
        Self::Constant(number)
    }
}

impl<'ir> From<Value<'ir>> for Mixed<'ir> {
    fn from(value: Value<'ir>) -> Self {
        Self::Value(value)
    }
}

impl<'ir, T: Copy + Into<Mixed<'ir>>> From<&T> for Mixed<'ir> {
    fn from(entry: &T) -> Self {
        (*entry).into()
    }
}

/// The operands and the numbers that store `entries`.
pub fn split<'ir>(entries: impl IntoIterator<Item: Into<Mixed<'ir>>>) -> (Vec<Value<'ir>>, Vec<i64>) {
    let mut values = Vec::new();
    let numbers = entries.into_iter().map(Into::into).map(|entry| {
        values.extend(entry.value());
        entry.constant().unwrap_or(DYNAMIC)
    });
    let numbers = numbers.collect();
    (values, numbers)
}

/// A view of the two fields that store a list of constants and values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MixedList<'ir> {
    values: Values<'ir>,
    numbers: &'ir [i64],
}

impl<'ir> MixedList<'ir> {
    /// The list in which each of `numbers` that is [`DYNAMIC`] stands for the next of `values`.
    pub fn new(values: Values<'ir>, numbers: &'ir [i64]) -> Self {
        Self { values, numbers }
    }

    /// The entries that are values.
    pub fn values(self) -> Values<'ir> {
        self.values
    }

    /// A number for each entry, which is [`DYNAMIC`] for a value.
    pub fn numbers(self) -> &'ir [i64] {
        self.numbers
    }

    /// The number of entries.
    pub fn len(self) -> usize {
        self.numbers.len()
    }

    /// Whether there is no entry.
    pub fn is_empty(self) -> bool {
        self.numbers.is_empty()
    }

    /// The entry at `index`.
    pub fn get(self, index: usize) -> Option<Mixed<'ir>> {
        self.iter().nth(index)
    }

    /// The entries. In a list that does not [verify](Self::verify), one that lacks its value is the constant [`DYNAMIC`].
    pub fn iter(self) -> Entries<'ir> {
        Entries { values: self.values.iter(), numbers: self.numbers.iter() }
    }

    /// The entries, in a vector.
    pub fn to_vec(self) -> Vec<Mixed<'ir>> {
        self.iter().collect()
    }

    /// Checks the list. `name` is a plural such as "sizes", for the message.
    ///
    /// # Errors
    /// If it does not have `length` entries, or not exactly one value for each that is [`DYNAMIC`].
    pub fn verify(self, name: &str, length: usize) -> Result<()> {
        ensure!(self.len() == length, "expected {length} {name}, found {}", self.len());
        let (dynamic, found) = (dynamic_count(self.numbers), self.values.len());
        ensure!(found == dynamic, "expected {dynamic} operand(s) for the {name}, found {found}");
        Ok(())
    }
}

pub(crate) fn dynamic_count(numbers: &[i64]) -> usize {
    numbers.iter().filter(|&&number| number == DYNAMIC).count()
}

impl<'ir> IntoIterator for MixedList<'ir> {
    type Item = Mixed<'ir>;
    type IntoIter = Entries<'ir>;

    fn into_iter(self) -> Entries<'ir> {
        self.iter()
    }
}

/// The iterator of a [`MixedList`].
#[derive(Clone)]
pub struct Entries<'ir> {
    values: crate::Iter<'ir, Value<'ir>>,
    numbers: std::slice::Iter<'ir, i64>,
}

impl<'ir> Iterator for Entries<'ir> {
    type Item = Mixed<'ir>;

    fn next(&mut self) -> Option<Mixed<'ir>> {
        let number = *self.numbers.next()?;
        let value = if number == DYNAMIC { self.values.next() } else { None };
        Some(value.map_or(Mixed::Constant(number), Mixed::Value))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

impl ExactSizeIterator for Entries<'_> {}

impl FusedIterator for Entries<'_> {}
