//! Finds the value that a name spells, and says what the names are.

use std::fmt::Write;

use crate::definition::EnumDef;
use crate::{Error, Result};

/// An error names at most this many cases.
const CASES_SHOWN: usize = 40;

impl EnumDef {
    /// The value that `text` spells, or the part of it that is no case.
    pub(crate) fn value_spelled<'a>(&self, text: &'a [u8]) -> Result<u64, &'a [u8]> {
        let value_of = |part| self.case_spelled(part).map(|case| case.value).ok_or(part);
        if self.flags.is_none() {
            return value_of(text);
        }
        match self.separator().trim_ascii().as_bytes() {
            [_] if text.is_empty() => Ok(0),
            [separator] => text
                .split(|byte| byte == separator)
                .try_fold(0, |set, part| Ok(set | value_of(part.trim_ascii())?)),
            _ => value_of(text),
        }
    }

    /// What `FromStr` does.
    pub fn read_str<E>(&self, text: &str, from_value: fn(u64) -> Option<E>) -> Result<E> {
        let wrong_case = |wrong| Error::new(self.wrong_case(wrong));
        from_value(self.value_spelled(text.as_bytes()).map_err(wrong_case)?)
            .ok_or_else(|| wrong_case(text.as_bytes()))
    }

    /// Says what a case is, to follow "expected".
    #[cold]
    pub(crate) fn choices(&self) -> String {
        let shown: Vec<_> =
            self.cases.iter().take(CASES_SHOWN).map(|case| format!("`{}`", case.spelling)).collect();
        let kind = if self.flags.is_some() { "flag" } else { "case" };
        let mut text = format!("a {kind} of `{}` ({}", self.rust_name, shown.join(", "));
        if self.cases.len() > shown.len() {
            // Writing to a string cannot fail.
            let _ = write!(text, " and {} more", self.cases.len() - shown.len());
        }
        text + ")"
    }

    #[cold]
    pub(crate) fn wrong_case(&self, wrong: &[u8]) -> String {
        let found = String::from_utf8_lossy(wrong.get(..200).unwrap_or(wrong));
        let meant = dialect_model::closest(&found, self.cases.iter().map(|case| case.spelling));
        let hint = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
        format!("expected {}, found `{}`{hint}", self.choices(), found.escape_debug())
    }
}
