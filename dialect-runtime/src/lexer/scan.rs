//! Finds where a run of like bytes ends. It judges 16 bytes at a time, since the length of a name cannot be predicted.

use wide::u8x16;

/// The offset of the first byte from `at` on that `stops` marks. It must mark zeros, which stand for the end of the text.
#[inline(always)]
fn find(text: &[u8], mut at: usize, stops: impl Fn(u8x16) -> u8x16) -> usize {
    loop {
        let marks = stops(chunk(text, at)).to_bitmask();
        if marks != 0 {
            return at + marks.trailing_zeros() as usize;
        }
        at += 16;
    }
}

#[inline(always)]
fn chunk(text: &[u8], at: usize) -> u8x16 {
    match text.get(at..).and_then(<[u8]>::first_chunk) {
        Some(&whole) => u8x16::new(whole),
        None => bytemuck::cast(last_chunk(text, at)),
    }
}

/// A number comes back in registers, so the callers keep their chunks out of memory.
#[cold]
fn last_chunk(text: &[u8], at: usize) -> u128 {
    let (mut padded, rest) = ([0; 16], text.get(at..).unwrap_or_default());
    padded[..rest.len()].copy_from_slice(rest);
    u128::from_ne_bytes(padded)
}

#[inline(always)]
fn is(bytes: u8x16, wanted: u8) -> u8x16 {
    bytes.simd_eq(u8x16::splat(wanted))
}

#[inline(always)]
fn is_within(bytes: u8x16, low: u8, high: u8) -> u8x16 {
    let above = bytes - u8x16::splat(low);
    above.min(u8x16::splat(high - low)).simd_eq(above)
}

#[inline(always)]
fn is_alphanumeric(bytes: u8x16, last_letter: u8) -> u8x16 {
    is_within(bytes | u8x16::splat(0x20), b'a', last_letter) | is_within(bytes, b'0', b'9')
}

#[inline(always)]
pub(crate) fn spaces_end(text: &[u8], at: usize) -> usize {
    find(text, at, |bytes| !is(bytes, b' '))
}

#[inline(always)]
pub(crate) fn digits_end(text: &[u8], at: usize) -> usize {
    find(text, at, |bytes| !is_within(bytes, b'0', b'9'))
}

pub(crate) fn hex_digits_end(text: &[u8], at: usize) -> usize {
    find(text, at, |bytes| !is_alphanumeric(bytes, b'f'))
}

/// A bare identifier goes on with letters, digits and `$._`.
#[inline(always)]
fn ends_word(bytes: u8x16) -> u8x16 {
    !(is_alphanumeric(bytes, b'z') | is(bytes, b'_') | is(bytes, b'$') | is(bytes, b'.'))
}

/// The name after a sigil can hold `-` too, unless it is a number.
#[inline(always)]
fn ends_name(bytes: u8x16, first: Option<&u8>) -> u8x16 {
    match first {
        Some(b'0'..=b'9') => !is_within(bytes, b'0', b'9'),
        _ => {
            !(is_alphanumeric(bytes, b'z') | is(bytes, b'_') | is(bytes, b'$') | is_within(bytes, b'-', b'.'))
        }
    }
}

#[inline(always)]
pub(crate) fn word_end(text: &[u8], at: usize) -> usize {
    find(text, at, ends_word)
}

#[inline(always)]
pub(crate) fn name_end(text: &[u8], at: usize) -> usize {
    find(text, at, |bytes| ends_name(bytes, text.get(at)))
}

/// As `find`, if the stop is among the next 16 bytes.
#[inline(always)]
fn find_near(text: &[u8], at: usize, stops: impl Fn(u8x16) -> u8x16) -> Option<usize> {
    let marks = stops(u8x16::new(*text.get(at..)?.first_chunk()?)).to_bitmask();
    (marks != 0).then(|| at + marks.trailing_zeros() as usize)
}

/// It passes none of 16 spaces or more.
#[inline(always)]
pub(crate) fn spaces_end_near(text: &[u8], at: usize) -> usize {
    find_near(text, at, |bytes| !is(bytes, b' ')).unwrap_or(at)
}

#[inline(always)]
pub(crate) fn word_end_near(text: &[u8], at: usize) -> Option<usize> {
    find_near(text, at, ends_word).or_else(|| find_near(text, at + 16, ends_word))
}

#[inline(always)]
pub(crate) fn name_end_near(text: &[u8], at: usize) -> Option<usize> {
    find_near(text, at, |bytes| ends_name(bytes, text.get(at)))
}

#[inline(always)]
pub(crate) fn digits_end_near(text: &[u8], at: usize) -> Option<usize> {
    find_near(text, at, |bytes| !is_within(bytes, b'0', b'9'))
}

/// The offset of the comma after such as `-12`, if `text` starts with that.
#[inline(always)]
pub(crate) fn comma_after_integer(text: [u8; 16]) -> Option<usize> {
    // The comma is found first, so that the next integer can be looked at while this one is checked.
    let bytes = u8x16::new(text);
    let (comma, sign) = (is(bytes, b',').to_bitmask().trailing_zeros(), u32::from(text[0] == b'-'));
    let number = is_within(bytes, b'0', b'9').to_bitmask() | sign;
    (comma > sign && comma <= number.trailing_ones()).then_some(comma as usize)
}

/// The next byte that a string cannot show as it is, or the end.
#[inline(always)]
pub(crate) fn printable_end(text: &[u8], at: usize) -> usize {
    find(text, at, |bytes| !is_within(bytes, b' ', b'~') | is(bytes, b'"') | is(bytes, b'\\'))
}

/// The next quote, backslash, line break or zero.
#[inline(always)]
pub(crate) fn plain_text_end(text: &[u8], at: usize) -> usize {
    find(text, at, |bytes| is(bytes, b'"') | is(bytes, b'\\') | is(bytes, b'\n') | is(bytes, 0))
}

/// The offset after the `>` that seems to close the `<` at `open`, if it is within `reach`. Strings are not heeded.
#[inline]
pub(crate) fn likely_bracket_end(text: &[u8], open: usize, reach: usize) -> Option<usize> {
    let mut depth = 0;
    for at in (open..open + reach).step_by(16) {
        let bytes = chunk(text, at);
        let opening = is(bytes, b'<').to_bitmask();
        let mut brackets = opening | is(bytes, b'>').to_bitmask();
        while brackets != 0 {
            let place = brackets.trailing_zeros();
            brackets &= brackets - 1;
            if opening >> place & 1 == 1 {
                depth += 1;
            } else if text[at + place as usize - 1] != b'-' {
                depth -= 1;
                if depth == 0 {
                    return Some(at + place as usize + 1);
                }
            }
        }
    }
    None
}

/// Where the line ends, if that is within `reach`.
#[inline]
pub(crate) fn line_end_within(text: &[u8], from: usize, reach: usize) -> Option<usize> {
    (from..from + reach).step_by(16).find_map(|at| {
        let bytes = chunk(text, at);
        let ends = (is(bytes, b'\n') | is(bytes, b'\r')).to_bitmask();
        (ends != 0).then(|| at + ends.trailing_zeros() as usize)
    })
}

/// The offset after each line break.
pub(crate) fn line_starts(text: &[u8]) -> Vec<u32> {
    let mut starts = Vec::with_capacity(text.len() / 24);
    for at in (0..text.len()).step_by(64) {
        let part =
            |index: usize| u64::from(is(chunk(text, at + 16 * index), b'\n').to_bitmask()) << (16 * index);
        let mut breaks = part(0) | part(1) | part(2) | part(3);
        while breaks != 0 {
            starts.push(at as u32 + breaks.trailing_zeros() + 1);
            breaks &= breaks - 1;
        }
    }
    starts
}
