//! Cuts a file into the pieces that `--split-input-file` treats as files.

use std::ops::Range;

pub(super) const MARKER: &str = "// -----";

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub text: &'a [u8],
    pub first_line: u32,
}

/// The range and the first line of each text between the lines that start with `marker`.
/// Without a marker, and in bytecode, all is one piece.
pub(super) fn pieces(text: &[u8], marker: Option<&str>) -> Vec<(Range<usize>, u32)> {
    let mut pieces = Vec::new();
    let (mut start, mut first_line) = (0, 1);
    if let Some(marker) = marker
        .filter(|marker| !marker.is_empty() && !text.starts_with(dialect_runtime::__private::BYTECODE_MAGIC))
    {
        let mut offset = 0;
        for (number, line) in (1..).zip(text.split_inclusive(|&byte| byte == b'\n')) {
            if line.trim_ascii_start().starts_with(marker.as_bytes()) {
                pieces.push((start..offset, first_line));
                (start, first_line) = (offset + line.len(), number + 1);
            }
            offset += line.len();
        }
    }
    pieces.push((start..text.len(), first_line));
    pieces
}
