//! Bounds on input, so that a hostile file is refused quickly.

/// Levels of regions, types, attributes, locations and affine expressions inside each other.
pub(crate) const NESTING: u32 = 4_000;
/// Digits in a decimal literal. Converting one takes more than linear time.
pub(crate) const LITERAL_DIGITS: usize = 20_000;
/// Bytes that aliases may add to a file when they are written out, on top of `EXPANSION_FACTOR` times its size.
pub(crate) const EXPANSION: u64 = 64 << 20;
pub(crate) const EXPANSION_FACTOR: u64 = 100;
/// Bytes in a file: a location is an offset of 31 bits.
pub(crate) const FILE_SIZE: usize = i32::MAX as usize;

/// Runs one level of a recursion, on a new piece of stack if little is left.
#[inline]
pub(crate) fn recurse<R>(level: impl FnOnce() -> R) -> R {
    stacker::maybe_grow(192 << 10, 2 << 20, level)
}
