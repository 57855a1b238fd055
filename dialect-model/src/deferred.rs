//! Checks that depend on types which a macro cannot see.

use crate::Mistake;
use crate::starts::Starts;

/// A mistake that was made if `fault` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deferred {
    /// The question.
    pub fault: Condition,
    /// What to report.
    pub mistake: Mistake,
}

/// A question about a definition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    /// The op is a terminator.
    Terminator,
}

/// Something that declares its [`Starts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The constraint of a field; for a repeated field, of one item.
    Field(usize),
    /// A custom directive, by its index in [`Checked::directives`](crate::Checked::directives).
    Directive(usize),
}

/// The answers to deferred questions, for callers that have them at run time.
pub trait Facts {
    /// How a field or directive starts.
    fn starts(&self, source: Source) -> Starts;
    /// Whether the field's constraint admits exactly one type or attribute.
    fn is_exact(&self, field: usize) -> bool;
    /// Whether the op is a terminator.
    fn is_terminator(&self) -> bool;
}

impl Condition {
    /// Answers the question.
    pub fn holds(&self, facts: &dyn Facts) -> bool {
        facts.is_terminator()
    }
}
