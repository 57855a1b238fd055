//! A format that passed the checker, in lowered form.

use crate::table::{self, Element, Subject};
use crate::{Deferred, Outline, Site};

/// A format that is sound, provided that none of its deferred faults holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checked {
    /// The lowered format.
    pub steps: Vec<Step>,
    /// The custom directives, in the order that [`Element::Custom`] counts them.
    pub directives: Vec<Directive>,
    /// The checks that need facts about types.
    pub deferred: Vec<Deferred>,
    /// How the text of an attribute, a type or a parameter starts and ends.
    pub outline: Outline,
}

/// An [`Element`] that owns its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// An element that borrows nothing.
    Plain(Element),
    /// [`Element::Literal`].
    Literal(String),
    /// [`Element::Group`].
    Group {
        /// [`table::Group::anchors`].
        anchors: Vec<Subject>,
        /// [`table::Group::inverted`].
        inverted: bool,
        /// [`table::Group::lookahead`].
        lookahead: u8,
        /// The first branch.
        then: Vec<Step>,
        /// The else branch.
        otherwise: Vec<Step>,
    },
    /// [`Element::Oilist`]: the anchors, lookahead and steps of each clause.
    Oilist(Vec<(Vec<Subject>, u8, Vec<Step>)>),
    /// [`Element::Struct`]: the field and steps of each pair.
    Struct(Vec<(u16, Vec<Step>)>),
}

/// One use of `custom<path>(..)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directive {
    /// The text between the angle brackets.
    pub path: String,
    /// The arguments. Fields are numbered as in the whole definition, also when a clause names them.
    pub arguments: Vec<Argument>,
    /// Where the path is written. `site.clause` is the clause that the directive came from.
    pub site: Site,
    /// How many directives come before it in the format that it is written in.
    pub index: usize,
}

/// An argument of a custom directive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    /// What is passed.
    pub target: Target,
    /// It is inside `ref(..)`: read earlier, and handed to `parse`.
    pub is_ref: bool,
}

/// What an argument of a custom directive names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// `$field`.
    Field(usize),
    /// `type(..)`.
    Types(Subject),
    /// `operands`.
    Operands,
    /// `attr-dict`.
    AttrDict,
    /// `prop-dict`.
    PropDict,
    /// A quoted Rust expression, which both `parse` and `print` receive. It counts as a `ref`.
    Expression(String),
}

impl Checked {
    /// The table that a macro would emit, for tests. Its memory is never freed.
    pub fn leak(&self) -> &'static [Element] {
        leak(&self.steps)
    }
}

fn leak(steps: &[Step]) -> &'static [Element] {
    steps.iter().map(leak_step).collect::<Vec<_>>().leak()
}

fn leak_step(step: &Step) -> Element {
    match step {
        Step::Plain(element) => *element,
        Step::Literal(text) => Element::Literal(text.clone().leak()),
        Step::Group { anchors, inverted, lookahead, then, otherwise } => {
            Element::Group(Box::leak(Box::new(table::Group {
                anchors: anchors.clone().leak(),
                inverted: *inverted,
                lookahead: *lookahead,
                then: leak(then),
                otherwise: leak(otherwise),
            })))
        }
        Step::Oilist(clauses) => {
            let clauses = clauses.iter().map(|(anchors, lookahead, steps)| table::Clause {
                lookahead: *lookahead,
                anchors: anchors.clone().leak(),
                elements: leak(steps),
            });
            Element::Oilist(clauses.collect::<Vec<_>>().leak())
        }
        Step::Struct(entries) => {
            let entries =
                entries.iter().map(|(field, steps)| table::Entry { field: *field, value: leak(steps) });
            Element::Struct(entries.collect::<Vec<_>>().leak())
        }
    }
}
