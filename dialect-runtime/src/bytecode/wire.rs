//! Bytes, numbers of variable length, and sections.

use std::ops::Range;

use crate::{Error, Result, ensure};

const PADDING: u8 = 0xcb;
/// Set in a section's first byte if an alignment follows its length.
const ALIGNED: u8 = 0x80;

/// A part of the file, and how far it has been read.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    /// From the start of the file to the end of the part.
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(file: &'a [u8]) -> Self {
        Self { bytes: file, at: 0 }
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    /// Where it starts and ends in the file.
    pub(super) fn bounds(&self) -> [u32; 2] {
        [self.at as u32, self.bytes.len() as u32]
    }

    /// The part of it that has these bounds.
    pub(super) fn within(&self, [start, end]: [u32; 2]) -> Self {
        Self { bytes: &self.bytes[..end as usize], at: start as usize }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.at == self.bytes.len()
    }

    /// Runs `read`, and puts an error that has no place where reading stopped.
    #[inline]
    pub(super) fn locating<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        read(&mut self)
            .map_err(|error| error.or_at(format_args!("at byte {} of the bytecode: ", self.at), || None))
    }

    /// As `locating`, for a `read` that must take all that is left.
    #[inline]
    pub(super) fn whole<T>(self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.locating(|input| {
            let value = read(input)?;
            ensure!(input.is_empty(), "expected this part to end, found {} more byte(s)", input.rest().len());
            Ok(value)
        })
    }

    #[cold]
    fn too_short(&self, wanted: u64) -> Error {
        let left = self.rest().len();
        Error::new(format!("expected {wanted} more byte(s), found {left}; is the file cut short?"))
    }

    #[inline]
    pub(super) fn byte(&mut self) -> Result<u8> {
        let byte = *self.bytes.get(self.at).ok_or_else(|| self.too_short(1))?;
        self.at += 1;
        Ok(byte)
    }

    #[inline]
    pub(super) fn take(&mut self, length: u64) -> Result<&'a [u8]> {
        let bytes = usize::try_from(length).ok().and_then(|length| self.rest().get(..length));
        bytes.inspect(|bytes| self.at += bytes.len()).ok_or_else(|| self.too_short(length))
    }

    pub(super) fn part(&mut self, length: u64) -> Result<Self> {
        let at = self.at;
        self.take(length).map(|_| Self { bytes: &self.bytes[..self.at], at })
    }

    /// The zeros at the low end of the first byte say how many bytes follow.
    #[inline]
    pub(super) fn number(&mut self) -> Result<u64> {
        let first = self.byte()?;
        if first & 1 == 1 {
            return Ok(u64::from(first >> 1));
        }
        let more = first.trailing_zeros();
        if let (1..8, Some(&word)) = (more, self.bytes[self.at - 1..].first_chunk()) {
            self.at += more as usize;
            return Ok(u64::from_le_bytes(word) << (56 - 8 * more) >> (57 - 7 * more));
        }
        let high = self.take(more.into())?.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    /// The sign is the lowest bit.
    pub(super) fn signed(&mut self) -> Result<i64> {
        self.flagged().map(|(size, is_negative)| size.cast_signed() ^ -i64::from(is_negative))
    }

    #[inline]
    pub(super) fn flagged(&mut self) -> Result<(u64, bool)> {
        self.number().map(|number| (number >> 1, number & 1 == 1))
    }

    /// `count`, if so many items of at least one byte can follow.
    #[inline]
    pub(super) fn fitting(&self, count: u64) -> Result<usize> {
        usize::try_from(count)
            .ok()
            .filter(|&count| count <= self.rest().len())
            .ok_or_else(|| self.too_short(count))
    }

    #[inline]
    pub(super) fn count(&mut self) -> Result<usize> {
        self.number().and_then(|count| self.fitting(count))
    }

    pub(super) fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.count()?).map(|_| item(self)).collect()
    }

    pub(super) fn blob(&mut self) -> Result<&'a [u8]> {
        self.number().and_then(|length| self.take(length))
    }

    pub(super) fn align(&mut self, alignment: u64) -> Result<()> {
        ensure!(alignment.is_power_of_two(), "expected a power of two as an alignment, found {alignment}");
        let padding = self.take((self.at as u64).wrapping_neg() & (alignment - 1))?;
        ensure!(padding.iter().all(|&byte| byte == PADDING), "expected padding before this");
        Ok(())
    }

    pub(super) fn section(&mut self) -> Result<(u8, Self)> {
        let (first, length) = (self.byte()?, self.number()?);
        if first & ALIGNED != 0 {
            self.number().and_then(|alignment| self.align(alignment))?;
        }
        Ok((first & !ALIGNED, self.part(length)?))
    }

    pub(super) fn section_of(&mut self, wanted: u8) -> Result<Self> {
        let (kind, section) = self.section()?;
        ensure!(kind == wanted, "expected a section of kind {wanted}, found one of kind {kind}");
        Ok(section)
    }
}

/// Item `index` of a table of `what`.
#[inline]
pub(super) fn entry<'t, T>(table: &'t [T], index: u64, what: &str) -> Result<&'t T> {
    match usize::try_from(index).ok().and_then(|index| table.get(index)) {
        Some(item) => Ok(item),
        None => Err(no_entry(what, index, table.len())),
    }
}

#[cold]
fn no_entry(what: &str, index: u64, count: usize) -> Error {
    Error::new(format!("there is no {what} {index}, only {count} of them"))
}

/// What [`Cursor`] reads.
#[derive(Default)]
pub(super) struct Buffer(pub(super) Vec<u8>);

impl Buffer {
    #[inline]
    pub(super) fn byte(&mut self, byte: impl Into<u8>) {
        self.0.push(byte.into());
    }

    #[inline]
    pub(super) fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    #[inline]
    pub(super) fn number(&mut self, number: impl Into<u64>) {
        let number = number.into();
        if number < 0x80 {
            return self.byte((number as u8) << 1 | 1);
        }
        match (u64::BITS - number.leading_zeros()).div_ceil(7) as usize {
            length @ ..=8 => {
                // A copy of fixed size needs no call.
                self.bytes(&with_length(number, length));
                self.0.truncate(self.0.len() - 8 + length);
            }
            _ => {
                self.byte(0);
                self.bytes(&number.to_le_bytes());
            }
        }
    }

    #[inline]
    pub(super) fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    pub(super) fn signed(&mut self, number: i64) {
        self.number((number << 1 ^ number >> 63).cast_unsigned());
    }

    #[inline]
    pub(super) fn flagged(&mut self, number: impl Into<u64>, flag: bool) {
        self.number(number.into() << 1 | u64::from(flag));
    }

    pub(super) fn blob(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.bytes(bytes);
    }

    pub(super) fn align(&mut self, alignment: usize) {
        self.0.resize(self.0.len().next_multiple_of(alignment), PADDING);
    }

    pub(super) fn section(&mut self, kind: u8, content: &Self, alignment: usize) {
        self.byte(if alignment > 1 { kind | ALIGNED } else { kind });
        self.count(content.0.len());
        if alignment > 1 {
            self.count(alignment);
            self.align(alignment);
        }
        self.bytes(&content.0);
    }

    /// Starts a section in place. Its length gets a fixed width, so that what follows is never moved.
    pub(super) fn open_section(&mut self, kind: u8) -> Range<usize> {
        self.byte(kind);
        let start = self.0.len();
        self.bytes(&[0; 5]);
        start..self.0.len()
    }

    pub(super) fn close_section(&mut self, length: Range<usize>) {
        let bytes = with_length((self.0.len() - length.end) as u64, length.len());
        self.0[length.clone()].copy_from_slice(&bytes[..length.len()]);
    }
}

fn with_length(number: u64, length: usize) -> [u8; 8] {
    ((number << 1 | 1) << (length - 1)).to_le_bytes()
}
