//! Errors, warnings and their notes.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A longer line of a message loses its middle, so that a huge attribute does not bury the rest.
const LONGEST_LINE: usize = 4_000;

/// The result of anything here that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// How grave a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The work failed.
    Error,
    /// The work went on, but the user should look.
    Warning,
    /// Information that stands alone.
    Remark,
    /// Information about another diagnostic.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
            Self::Note => "note",
        })
    }
}

/// A place in a file.
#[derive(Clone)]
pub struct Position {
    pub(crate) file: Arc<str>,
    pub(crate) line: u32,
    pub(crate) column: u32,
    /// The calls through which it was reached, the nearest first. They are no part of its identity.
    pub(crate) callers: Option<Arc<[Position]>>,
}

impl Position {
    /// The place at `line` and `column`, both counted from 1.
    pub fn new(file: &str, line: u32, column: u32) -> Self {
        Self { file: file.into(), line, column, callers: None }
    }

    /// The file's name.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The byte in the line, counted from 1.
    pub fn column(&self) -> u32 {
        self.column
    }

    /// If it comes from a call-site location, the places of the calls that lead to it, the nearest first.
    pub fn callers(&self) -> &[Self] {
        self.callers.as_deref().unwrap_or_default()
    }

    fn key(&self) -> (&str, u32, u32) {
        (&self.file, self.line, self.column)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, line, column) = self.key();
        f.debug_struct("Position").field("file", &file).field("line", &line).field("column", &column).finish()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// A message about a place, with notes about other places.
///
/// It displays as `FILE:LINE:COLUMN: error: message`, then the source line and a caret where those are known,
/// and a note for each of the place's [callers](Position::callers).
#[derive(Clone, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) message: String,
    pub(crate) position: Option<Position>,
    /// Set once a place was given, even an unknown one, so that no caller puts its own there.
    pub(crate) located: bool,
    /// The source line, and the caret under it.
    pub(crate) excerpt: Option<String>,
    pub(crate) notes: Vec<Diagnostic>,
}

impl Diagnostic {
    /// A diagnostic about `position`.
    pub fn new(severity: Severity, position: Option<Position>, message: impl Into<String>) -> Self {
        let located = position.is_some();
        Self {
            severity,
            message: shortened(message.into()),
            position,
            located,
            excerpt: None,
            notes: Vec::new(),
        }
    }

    /// How grave it is.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What it says, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where it points.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// Its notes.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }
}

fn shortened(message: String) -> String {
    if message.len() <= LONGEST_LINE {
        return message;
    }
    let short = |line: &str| {
        if line.len() <= LONGEST_LINE {
            return line.to_owned();
        }
        let (head, tail) = (LONGEST_LINE / 2, line.len() - LONGEST_LINE / 4);
        format!("{} ... {}", &line[..line.floor_char_boundary(head)], &line[line.ceil_char_boundary(tail)..])
    };
    message.split_inclusive('\n').map(short).collect()
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = &self.position {
            write!(f, "{position}: ")?;
        }
        write!(f, "{}: {}", self.severity, self.message)?;
        if let Some(excerpt) = &self.excerpt {
            write!(f, "\n{excerpt}")?;
        }
        if let Some(position) = self.position.as_ref().filter(|_| self.severity != Severity::Note) {
            position
                .callers()
                .iter()
                .try_for_each(|call| write!(f, "\n{call}: note: it is reached through this call"))?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why reading, verifying or rewriting failed. Both `Display` and `Debug` give the located messages.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Failure>);

/// Boxed, so that a `Result` stays small.
#[derive(Clone, PartialEq, Eq)]
struct Failure {
    /// Never empty.
    diagnostics: Vec<Diagnostic>,
    subject: Subject,
}

/// The id of the op that the first error was put at. It is no part of an error's identity.
#[derive(Clone, Default)]
struct Subject(Option<u32>);

impl PartialEq for Subject {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Subject {}

impl Error {
    /// An error with no place yet. In a verifier it is put at the op, and in a parser at the current token.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Diagnostic::new(Severity::Error, None, message).into()
    }

    /// Adds a note about another place, such as an op's location.
    #[must_use]
    pub fn note(mut self, place: impl Into<Option<Position>>, message: impl Into<String>) -> Self {
        self.0.diagnostics[0].notes.push(Diagnostic::new(Severity::Note, place.into(), message));
        self
    }

    /// What the first error says, without the place.
    pub fn message(&self) -> &str {
        self.0.diagnostics[0].message()
    }

    /// Where the first error points.
    pub fn position(&self) -> Option<&Position> {
        self.0.diagnostics[0].position()
    }

    /// Every error, in order. There are several when independent ops are each wrong.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0.diagnostics
    }

    pub(crate) fn subject(&self) -> Option<u32> {
        self.0.subject.0
    }

    /// Notes the op that an error with no place is about to be put at.
    pub(crate) fn or_about(mut self, op: u32) -> Self {
        if !self.0.diagnostics[0].located {
            self.0.subject.0 = Some(op);
        }
        self
    }

    pub(crate) fn diagnostics_mut(&mut self) -> &mut Vec<Diagnostic> {
        &mut self.0.diagnostics
    }

    /// Puts an error that has no place at the one that `place` gives, with `prefix` before its message.
    #[cold]
    pub(crate) fn or_at(
        mut self,
        prefix: fmt::Arguments<'_>,
        place: impl FnOnce() -> Option<Position>,
    ) -> Self {
        let first = &mut self.0.diagnostics[0];
        if !first.located {
            first.located = true;
            first.position = place();
            first.message = format!("{prefix}{}", first.message);
        }
        self
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Box::new(Failure { diagnostics: vec![diagnostic], subject: Subject::default() }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut all = self.diagnostics().iter().enumerate();
        all.try_for_each(|(index, one)| write!(f, "{}{one}", if index == 0 { "" } else { "\n" }))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] with a formatted message. A verifier's is put at the op, a parser's at the current token.
#[macro_export]
macro_rules! bail {
    ($($message:tt)+) => {
        return ::core::result::Result::Err($crate::Error::new(::std::format!($($message)+)))
    };
}

/// Does as [`bail!`] unless a condition holds: `ensure!(rank == 2, "needs rank 2, but has {rank}")`.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if $condition {
        } else {
            $crate::bail!($($message)+);
        }
    };
}
