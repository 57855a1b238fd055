//! A mistake in a format, and its message.

use std::fmt;
use std::ops::Range;

use crate::Waiver;

/// Some bytes of a format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The clause whose format is meant, or `None` for the definition's own.
    pub clause: Option<usize>,
    /// The bytes.
    pub range: Range<usize>,
}

/// Where a mistake was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a format.
    Format(Site),
    /// At a field, which the format leaves out.
    Field(usize),
}

/// One mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Where it was made.
    pub place: Place,
    /// What is wrong, the format with a caret under the token, and how to mend it.
    pub message: String,
    /// The waiver that would let it pass.
    pub waiver: Option<Waiver>,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Mistake {}

/// What is wrong and how to mend it.
#[derive(Clone, Debug)]
pub(crate) struct Complaint {
    pub(crate) what: String,
    pub(crate) help: String,
    pub(crate) waiver: Option<Waiver>,
    /// The other element of a conflict, which is underlined too.
    pub(crate) other: Option<Site>,
}

impl Complaint {
    pub(crate) fn new(what: impl Into<String>, help: impl Into<String>) -> Self {
        Self { what: what.into(), help: help.into(), waiver: None, other: None }
    }

    pub(crate) fn waived_by(self, waiver: Waiver) -> Self {
        Self { waiver: Some(waiver), ..self }
    }
}

/// The candidate that `word` is most likely a misspelling of.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |text: &str| text.to_lowercase().replace(['_', '-'], "");
    let word = plain(word);
    let limit = (word.len() / 3).max(1);
    candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&word, &plain(candidate)), candidate))
        .filter(|&(distance, _)| distance <= limit && distance < word.len())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}
