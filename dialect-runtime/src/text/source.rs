//! Text to be read.

use std::cell::OnceCell;

use crate::ir::lines::LineMap;
use crate::lexer::BYTECODE_MAGIC;
use crate::{Diagnostic, Error, Position};

/// The most bytes of a line that a message shows on each side of the caret.
const EXCERPT_REACH: usize = 120;

/// MLIR text or bytecode, and the name that messages give it.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a [u8],
    pub(crate) first_line: u32,
}

impl<'a> Source<'a> {
    /// The text of the file `name`. It need not be UTF-8, since MLIR's strings hold any bytes.
    pub fn new(name: &'a str, text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let text = text.as_ref();
        Self { name, text: text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text), first_line: 1 }
    }

    /// Says that the text is a piece of its file, which starts at this line.
    #[must_use]
    pub fn starting_at_line(self, line: u32) -> Self {
        Self { first_line: line, ..self }
    }

    /// Adds the source line and a caret to each diagnostic that points into this text.
    ///
    /// A call scans the text, so give it all diagnostics at once.
    pub fn annotate(&self, diagnostics: &mut [Diagnostic]) {
        self.annotate_with(&OnceCell::new(), diagnostics);
    }

    pub(crate) fn lines(&self) -> LineMap {
        LineMap::new(self.name, self.text, self.first_line)
    }

    fn annotate_with(&self, lines: &OnceCell<LineMap>, diagnostics: &mut [Diagnostic]) {
        for diagnostic in diagnostics {
            if let (Some(position), None) = (&diagnostic.position, &diagnostic.excerpt) {
                diagnostic.excerpt = self.excerpt(lines.get_or_init(|| self.lines()), position);
            }
            self.annotate_with(lines, &mut diagnostic.notes);
        }
    }

    pub(crate) fn annotated(&self, mut error: Error) -> Error {
        self.annotate(error.diagnostics_mut());
        error
    }

    fn excerpt(&self, lines: &LineMap, position: &Position) -> Option<String> {
        // Bytecode has no lines. The places that it names are in another file, which may have had the same name.
        if position.file() != self.name || self.text.starts_with(BYTECODE_MAGIC) {
            return None;
        }
        let index = position.line.checked_sub(self.first_line)? as usize;
        let start = index.checked_sub(1).map_or(Some(&0), |before| lines.starts.get(before))?;
        let end = lines.starts.get(index).map_or(self.text.len(), |&next| next as usize);
        let line = self.text.get(*start as usize..end)?;
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let (before, after) = line.split_at((position.column.saturating_sub(1) as usize).min(line.len()));
        let shown =
            |bytes| String::from_utf8_lossy(bytes).replace(|c: char| c.is_control() && c != '\t', "?");
        let before = shown(&before[before.len().saturating_sub(EXCERPT_REACH)..]);
        let after = shown(after[..after.len().min(EXCERPT_REACH)].trim_ascii_end());
        let margin: String = before.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
        Some(format!("{before}{after}\n{margin}^"))
    }
}
