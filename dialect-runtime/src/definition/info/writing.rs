//! An op's format, laid out flat for writing. Literals and spaces are joined, and fields are found in advance.

use dialect_model::starts;
use dialect_model::table::{Arity, Element, Role, Subject};

use super::tokens::element_tokens;
use super::{OpInfo, Place};
use crate::context::NONE;
use crate::definition::OpCustom;
use crate::lexer::{could_merge, is_open};

pub(crate) struct Step {
    /// Whether a space comes first.
    pub(crate) is_spaced: bool,
    /// Where writing goes on if its test fails.
    pub(crate) otherwise: u32,
    pub(crate) action: Action,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    /// So many of these bytes.
    Text(u8, [u8; TEXT]),
    /// The operand at this place among all.
    Operand(u16),
    OperandType(u16),
    ResultType(u16),
    /// The region at this place among all.
    Region(u16),
    /// The operands of an op that has one field for them.
    AllOperands,
    /// `attr-dict`, which mostly has nothing to write.
    Dictionary(&'static Element),
    Custom(&'static OpCustom),
    /// Tests whether the op has operands.
    IfOperands,
    /// Tests whether this slot is set.
    IfSlot(u16),
    /// Tests whether any anchor is present, or whether none is.
    If {
        anchors: &'static &'static [Subject],
        is_inverted: bool,
    },
    /// A test that fails.
    Leap,
    Nothing,
    /// An element that could become part of the token before it.
    Joined(&'static Element),
    Other(&'static Element),
}

const TEXT: usize = 8;

pub(crate) fn steps(info: &OpInfo) -> Box<[Step]> {
    let mut plan = Plan { info, steps: Vec::new(), is_spaced: false, last_landing: 0, tail: Tail::Name };
    plan.add_all(info.syntax.format.unwrap_or_default());
    plan.steps.into()
}

struct Plan<'a> {
    info: &'a OpInfo,
    steps: Vec<Step>,
    /// Whether a space waits for the next step.
    is_spaced: bool,
    /// Steps from here on are always reached from the one before.
    last_landing: usize,
    tail: Tail,
}

/// The most that the text so far can end in, on any path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tail {
    /// What nothing can join.
    Closed,
    /// A name, a number or `-`.
    Name,
    /// That, or a colon.
    NameOrColon,
}

impl Plan<'_> {
    fn add_all(&mut self, elements: &'static [Element]) {
        elements.iter().for_each(|element| self.add(element));
    }

    /// Whether `element` could join the text before it. It also notes how the text then ends.
    fn could_join(&mut self, element: Element) -> bool {
        let before = self.tail;
        let is_attribute = |field: u16| {
            matches!(self.info.places[usize::from(field)].role, Role::Attribute | Role::Property)
        };
        self.tail = match element {
            Element::Group(_) | Element::Oilist(_) => return false,
            Element::SetFlag(_) | Element::AttrDict | Element::AttrDictWithKeyword | Element::PropDict => {
                return false;
            }
            Element::Space | Element::Newline => Tail::Closed,
            Element::Custom(_) => before.max(Tail::Name),
            Element::Literal(":") => Tail::NameOrColon,
            Element::Literal(token) if !token.bytes().all(is_open) => Tail::Closed,
            Element::Literal(_) => Tail::Name,
            Element::Field(field) if !is_attribute(field) => before.max(Tail::Name),
            _ => Tail::NameOrColon,
        };
        match element {
            Element::Literal(":") => before == Tail::NameOrColon,
            Element::Literal(token) => before != Tail::Closed && token.bytes().all(is_open),
            _ => {
                let first = element_tokens(self.info, element).unwrap_or_default();
                before != Tail::Closed && starts::overlap(first, "<keyword> <number> < # ...")
            }
        }
    }

    fn add(&mut self, element: &'static Element) {
        if self.could_join(*element) {
            self.push(Action::Joined(element));
            return;
        }
        let (info, tail) = (self.info, self.tail);
        let place = |field: u16| &info.places[usize::from(field)];
        let action = match *element {
            Element::SetFlag(_) | Element::Struct(_) => return,
            Element::Space => {
                self.is_spaced = self.is_spaced || !self.extend_text(" ");
                return;
            }
            Element::Group(group) => {
                let test = self.add_test(&group.anchors, group.inverted);
                self.add_all(group.then);
                let leap = (!group.otherwise.is_empty()).then(|| self.push(Action::Leap));
                self.land_here(test);
                let after_then = std::mem::replace(&mut self.tail, tail);
                self.add_all(group.otherwise);
                self.tail = self.tail.max(after_then);
                return leap.into_iter().for_each(|leap| self.land_here(leap));
            }
            Element::Oilist(clauses) => {
                for clause in clauses {
                    let test = self.add_test(&clause.anchors, false);
                    let before = self.tail;
                    self.add_all(clause.elements);
                    self.tail = self.tail.max(before);
                    self.land_here(test);
                }
                return;
            }
            Element::Literal(token) if token.len() <= TEXT && (self.is_spaced || !could_merge(token)) => {
                if self.is_spaced || !self.extend_text(token) {
                    self.push(Action::Text(0, [0; TEXT]));
                    self.extend_text(token);
                }
                return;
            }
            Element::Field(field) if place(field).is_fixed && place(field).role == Role::Operand => {
                Action::Operand(place(field).index)
            }
            Element::Types(Subject::Field(field)) if place(field).is_fixed && place(field).has_plain_type => {
                match place(field).role {
                    Role::Operand => Action::OperandType(place(field).index),
                    Role::Result => Action::ResultType(place(field).index),
                    _ => Action::Other(element),
                }
            }
            Element::Field(field)
                if place(field).role == Role::Region
                    && place(field).arity == Arity::One
                    && place(field).is_fixed =>
            {
                Action::Region(place(field).index)
            }
            Element::Field(field) if self.is_all_operands(field) => Action::AllOperands,
            Element::Operands => Action::AllOperands,
            Element::AttrDict | Element::AttrDictWithKeyword => Action::Dictionary(element),
            Element::Custom(index) => Action::Custom(&info.def.customs[usize::from(index)]),
            _ => Action::Other(element),
        };
        self.push(action);
    }

    /// Adds `more` to the step before, if that is text with room for it. A space is not doubled.
    fn extend_text(&mut self, more: &str) -> bool {
        let Some(Step { action: Action::Text(length, text), .. }) =
            self.steps[self.last_landing..].last_mut()
        else {
            return false;
        };
        let (written, room) = text.split_at_mut(usize::from(*length));
        if more == " " && written.ends_with(b" ") {
            return true;
        }
        let Some(room) = room.get_mut(..more.len()) else { return false };
        room.copy_from_slice(more.as_bytes());
        *length += more.len() as u8;
        true
    }

    fn add_test(&mut self, anchors: &'static &'static [Subject], is_inverted: bool) -> usize {
        let is_set_if_stored = |place: &Place| {
            place.role == Role::Attribute && (place.arity == Arity::Optional || place.given == NONE)
        };
        let place = |field: u16| &self.info.places[usize::from(field)];
        self.push(match (*anchors, is_inverted) {
            (&[Subject::Field(field)], false) if is_set_if_stored(place(field)) => {
                Action::IfSlot(place(field).index)
            }
            (&[Subject::Field(field)], false) if self.is_all_operands(field) => Action::IfOperands,
            _ => Action::If { anchors, is_inverted },
        })
    }

    fn is_all_operands(&self, field: u16) -> bool {
        self.info.operands.fields == [field] && self.info.places[usize::from(field)].arity != Arity::Nested
    }

    fn push(&mut self, action: Action) -> usize {
        self.steps.push(Step { is_spaced: std::mem::take(&mut self.is_spaced), otherwise: 0, action });
        self.steps.len() - 1
    }

    /// Makes the step at `from` go on with the next one to be added.
    fn land_here(&mut self, from: usize) {
        if self.is_spaced {
            self.push(Action::Nothing);
        }
        self.last_landing = self.steps.len();
        self.steps[from].otherwise = self.steps.len() as u32;
    }
}
