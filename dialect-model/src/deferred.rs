//! Checks that depend on types which a macro cannot see.

use crate::Mistake;
use crate::starts::{self, Starts};

/// Faults of one element. The first that holds is the mistake to report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deferred {
    /// Each fault, with its message.
    pub cases: Vec<(Condition, Mistake)>,
}

/// A question about a definition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    /// The answer needs no facts.
    Known(bool),
    /// The op is a terminator.
    Terminator,
    /// The field's constraint admits exactly one type.
    Exact(usize),
    /// The syntax can be empty.
    Empty(Source),
    /// Some token is in both sets.
    Overlap(TokenSet, TokenSet),
    /// The opposite.
    Not(Box<Condition>),
    /// Both hold.
    And(Box<Condition>, Box<Condition>),
    /// At least one holds.
    Any(Vec<Condition>),
}

/// Something that declares its [`Starts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The constraint of a field; for a repeated field, of one item.
    Field(usize),
    /// The same, in its full form.
    Qualified(usize),
    /// A custom directive, by its index in [`Checked::directives`](crate::Checked::directives).
    Directive(usize),
}

/// A set of tokens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TokenSet {
    /// These, in the words of [`Starts::with`].
    Known(String),
    /// Those that the source starts with.
    First(Source),
    /// Those that the source would go on to read at its end.
    Trailing(Source),
}

/// The [`Starts`] of a whole format. A set counts when its condition holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// What it can start with.
    pub first: Vec<(Condition, TokenSet)>,
    /// What it would go on to read at its end.
    pub trailing: Vec<(Condition, TokenSet)>,
    /// Whether it can be empty.
    pub empty: Condition,
}

impl Default for Outline {
    fn default() -> Self {
        Self { first: Vec::new(), trailing: Vec::new(), empty: Condition::Known(true) }
    }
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

impl Deferred {
    /// The mistake, if one was made.
    pub fn verdict(&self, facts: &dyn Facts) -> Option<&Mistake> {
        self.cases.iter().find(|(fault, _)| fault.holds(facts)).map(|(_, mistake)| mistake)
    }
}

impl Source {
    pub(crate) fn of_field(field: u16, is_qualified: bool) -> Self {
        if is_qualified { Self::Qualified(field.into()) } else { Self::Field(field.into()) }
    }
}

impl TokenSet {
    pub(crate) fn known(words: &str) -> Self {
        Self::Known(words.to_owned())
    }

    fn words(&self, facts: &dyn Facts) -> &str {
        match self {
            Self::Known(words) => words,
            Self::First(source) => starts::first(facts.starts(*source)),
            Self::Trailing(source) => starts::trailing(facts.starts(*source)),
        }
    }
}

// The constructors fold what is known, so that only real questions reach the compiler.
impl Condition {
    /// Answers the question.
    pub fn holds(&self, facts: &dyn Facts) -> bool {
        match self {
            Self::Known(answer) => *answer,
            Self::Terminator => facts.is_terminator(),
            Self::Exact(field) => facts.is_exact(*field),
            Self::Empty(source) => starts::is_optional(facts.starts(*source)),
            Self::Overlap(a, b) => starts::overlap(a.words(facts), b.words(facts)),
            Self::Not(inner) => !inner.holds(facts),
            Self::And(a, b) => a.holds(facts) && b.holds(facts),
            Self::Any(all) => all.iter().any(|condition| condition.holds(facts)),
        }
    }

    pub(crate) fn overlap(a: &TokenSet, b: &TokenSet) -> Self {
        match (a, b) {
            (TokenSet::Known(a), TokenSet::Known(b)) => Self::Known(starts::overlap(a, b)),
            _ => Self::Overlap(a.clone(), b.clone()),
        }
    }

    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Known(answer) => Self::Known(!answer),
            other => Self::Not(Box::new(other)),
        }
    }

    pub(crate) fn and(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Known(false), _) | (_, Self::Known(false)) => Self::Known(false),
            (Self::Known(true), only) | (only, Self::Known(true)) => only.clone(),
            _ => Self::And(Box::new(self.clone()), Box::new(other.clone())),
        }
    }

    pub(crate) fn any(conditions: impl IntoIterator<Item = Self>) -> Self {
        let mut open = Vec::new();
        for condition in conditions {
            let parts = match condition {
                Self::Known(true) => return condition,
                Self::Known(false) => continue,
                Self::Any(parts) => parts,
                other => vec![other],
            };
            for part in parts {
                if !open.contains(&part) {
                    open.push(part);
                }
            }
        }
        if open.len() > 1 { Self::Any(open) } else { open.pop().unwrap_or(Self::Known(false)) }
    }
}
