//! Where the lines of the file that was read start.

use std::sync::Arc;

use crate::Position;
use crate::lexer::scan;

/// Turns a file's offsets into positions, after its text is gone.
#[derive(Clone, Default)]
pub(crate) struct LineMap {
    file: Arc<str>,
    first_line: u32,
    size: u64,
    likely_op_count: usize,
    /// The offset after each line break.
    pub(crate) starts: Vec<u32>,
}

impl LineMap {
    pub(crate) fn new(file: &str, text: &[u8], first_line: u32) -> Self {
        let starts = scan::line_starts(text);
        let length = starts.last().map_or(0, |&length| length as usize);
        let likely_op_count = (length / 24).min(starts.len().saturating_mul(4));
        Self { file: file.into(), first_line, size: text.len() as u64, likely_op_count, starts }
    }

    /// For a file that has no lines.
    pub(crate) fn binary(file: &str, size: usize) -> Self {
        Self { file: file.into(), size: size as u64, likely_op_count: size / 12, ..Self::default() }
    }

    /// The bytes in the file. IR that was not read has none.
    pub(crate) fn file_size(&self) -> u64 {
        self.size
    }

    /// About the most ops that the file is likely to have, going by its lines and by its length.
    /// It is bounded, since room that is made for them counts against a limit on address space.
    pub(crate) fn likely_op_count(&self) -> usize {
        self.likely_op_count.min(3 << 19)
    }

    pub(crate) fn file(&self) -> &str {
        &self.file
    }

    pub(crate) fn line_and_column(&self, offset: u32) -> (u32, u32) {
        let breaks = self.starts.partition_point(|&start| start <= offset);
        let start = breaks.checked_sub(1).map_or(0, |line| self.starts[line]);
        (self.first_line.saturating_add(breaks as u32), offset - start + 1)
    }

    pub(crate) fn position(&self, offset: u32) -> Position {
        let (line, column) = self.line_and_column(offset);
        Position { file: self.file.clone(), line, column, callers: None }
    }
}
