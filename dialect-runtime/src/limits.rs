//! Bounds on input, so that a hostile file is refused quickly.

/// Levels of regions, types, attributes, locations and affine expressions inside each other.
pub(crate) const NESTING: u32 = 4_000;
/// Digits in a decimal literal. Converting one takes more than linear time.
pub(crate) const LITERAL_DIGITS: usize = 20_000;
/// Bytes that aliases may add to a file when they are written out, on top of `EXPANSION_FACTOR` times its size.
const EXPANSION: u64 = 64 << 20;
const EXPANSION_FACTOR: u64 = 100;
/// Ids of each kind in an `Ir`. There are twice as many, so that the edit that goes past this can end.
pub(crate) const IDS: usize = 1 << 30;
/// Bytes in a file: a location is an offset of 31 bits.
pub(crate) const FILE_SIZE: usize = i32::MAX as usize;

/// The most bytes that a file of this size may grow to.
pub(crate) fn expansion(file_size: u64) -> u64 {
    EXPANSION.saturating_add(EXPANSION_FACTOR.saturating_mul(file_size))
}

/// `expansion`, to follow "the limit is".
pub(crate) fn expansion_in_words() -> String {
    format!("{} MiB and {EXPANSION_FACTOR} times the file's size", EXPANSION >> 20)
}

/// Runs one level of a recursion, on a new piece of stack if little is left.
#[inline]
pub(crate) fn recurse<R>(level: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(192 << 10, 2 << 20, level)
}
