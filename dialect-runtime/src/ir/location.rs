//! Where ops and arguments come from.

use std::fmt;

use super::Store;
use crate::builtin::{LocationAttr, StringAttr};
use crate::context::Id;
use crate::{Attribute, Position};

/// Where an op or a block's argument comes from.
///
/// A place in the file that was read is just an offset, which takes no memory and dies with the `Ir`.
#[derive(Clone, Copy)]
pub struct Location<'ir> {
    pub(crate) store: &'ir Store,
    /// 0 if unknown; else an offset plus 1, or `ATTRIBUTE` and an id. For bytecode, the offset is in `Store::places`.
    pub(crate) raw: u32,
}

/// A place that a bytecode file names. Most ops have one of their own, which would be slow to make an attribute of.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) file: Id,
    pub(crate) line: u32,
    pub(crate) column: u32,
}

const ATTRIBUTE: u32 = 1 << 31;

pub(crate) fn raw_offset(offset: u32) -> u32 {
    offset + 1
}

pub(crate) fn raw_attribute(id: Id) -> u32 {
    id | ATTRIBUTE
}

impl<'ir> Location<'ir> {
    /// The file, line and column that a message about it shows.
    pub fn position(self) -> Option<Position> {
        if let Some((file, line, column)) = self.listed_place() {
            return Some(Position::new(file.as_str(), line, column));
        }
        match self.stored_attribute() {
            Some(attribute) => attribute.position(),
            None => Some(self.store.lines.position(self.raw.checked_sub(1)?)),
        }
    }

    /// The location as `loc(..)` says it.
    pub fn to_attribute(self) -> LocationAttr<'ir> {
        let context = &self.store.context;
        if let Some((file, line, column)) = self.listed_place() {
            return LocationAttr::file(context, file, line, column);
        }
        self.stored_attribute().unwrap_or_else(|| match self.raw.checked_sub(1) {
            Some(offset) => {
                let (line, column) = self.store.lines.line_and_column(offset);
                LocationAttr::file(context, self.store.lines.file(), line, column)
            }
            None => LocationAttr::unknown(context),
        })
    }

    /// Its file, line and column, if a bytecode file has given them.
    #[inline]
    pub(crate) fn listed_place(self) -> Option<(StringAttr<'ir>, u32, u32)> {
        let place = self.store.places.get(self.raw.wrapping_sub(1) as usize)?;
        Some((StringAttr(self.store.context.attribute(place.file)), place.line, place.column))
    }

    pub(crate) fn stored_attribute(self) -> Option<LocationAttr<'ir>> {
        (self.raw & ATTRIBUTE != 0).then(|| LocationAttr(self.store.context.attribute(self.raw & !ATTRIBUTE)))
    }
}

impl From<Location<'_>> for Option<Position> {
    fn from(location: Location<'_>) -> Self {
        location.position()
    }
}

impl<'ir> From<Location<'ir>> for LocationAttr<'ir> {
    fn from(location: Location<'ir>) -> Self {
        location.to_attribute()
    }
}

/// `FILE:LINE:COLUMN` where there is one, and else `loc(..)`.
impl fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position() {
            Some(position) => position.fmt(f),
            None => Attribute::from(self.to_attribute()).fmt(f),
        }
    }
}

impl fmt::Debug for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
