//! An op's format, laid out flat for reading. What takes no text is left out, and what is optional has a quick test.

use dialect_model::starts::{self, Tokens};
use dialect_model::table::{Arity, Element, Role, Subject};

use super::OpInfo;
use super::tokens::{element_tokens, first_tokens};
use crate::definition::{OpCustom, Syntax};

pub(crate) struct Step {
    /// Unless the next token starts with one of these, the step is left out.
    pub(crate) leads: Leads,
    /// Where reading goes on if the step is left out, or its test fails.
    pub(crate) otherwise: u32,
    pub(crate) action: Action,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    /// A literal of one byte.
    Mark(u8),
    /// A field of one operand.
    Operand(u16),
    /// The operands, regions or successors of any other field that is no list of lists.
    Items(u16, Role, Arity),
    Custom(&'static OpCustom),
    /// The type of a field of one value, written in full.
    Type(u16),
    Attribute {
        field: u16,
        is_qualified: bool,
        may_be_missing: bool,
    },
    /// Tests whether these elements come next.
    Test(&'static &'static [Element]),
    /// Tests whether so many of their leading literals do.
    TestAhead(&'static &'static [Element], u8),
    /// As `Test`, for elements that start with an enum, whose case may be in quotes.
    TestCase(&'static &'static [Element]),
    /// Starts a clause, which must not come twice.
    Once,
    Nothing,
    Other(&'static Element),
}

/// A bit for each first byte of a token. Some bytes share one, so it can only rule a token out.
#[derive(Clone, Copy)]
pub(crate) struct Leads(u64);

impl Leads {
    const ANY: Self = Self(u64::MAX);
    const NONE: Self = Self(0);

    fn of(tokens: Tokens) -> Self {
        let bits = |word: &str| match word.as_bytes() {
            [b'<', _, ..] => Self::ANY.0,
            word => word.first().map_or(0, |lead| 1 << (lead % 64)),
        };
        Self(tokens.split(' ').map(bits).fold(0, |all, bits| all | bits))
    }

    #[inline(always)]
    pub(crate) fn may_have(self, lead: u8) -> bool {
        self.0 >> (lead % 64) & 1 == 1
    }
}

pub(crate) fn steps(info: &OpInfo) -> Box<[Step]> {
    let mut plan = Plan { info, steps: Vec::new() };
    plan.add_all(info.syntax.format.unwrap_or_default(), &[]);
    plan.steps.into()
}

struct Plan<'a> {
    info: &'a OpInfo,
    steps: Vec<Step>,
}

impl Plan<'_> {
    /// `anchors` are those of the group or clause that `elements` make up.
    fn add_all(&mut self, elements: &'static [Element], anchors: &[Subject]) {
        for (at, element) in elements.iter().enumerate() {
            self.add(element, &elements[at + 1..], anchors);
        }
    }

    fn add(&mut self, element: &'static Element, after: &[Element], anchors: &[Subject]) {
        let info = self.info;
        let own_leads = || Leads::of(element_tokens(info, *element).unwrap_or_default());
        let place = |field: u16| &info.places[usize::from(field)];
        let (leads, action) = match *element {
            Element::Space | Element::Newline | Element::Struct(_) => return,
            Element::Group(group) => {
                let test = match self.starts_with_enum(group.then)
                    && !self.may_start_with_string(group.otherwise.iter().chain(after))
                {
                    true => self.push(
                        Leads(Leads::of(first_tokens(info, group.then)).0 | Leads::of("\"").0),
                        Action::TestCase(&group.then),
                    ),
                    false => self.add_test(&group.then, group.lookahead),
                };
                self.add_all(group.then, group.anchors);
                let leap = (!group.otherwise.is_empty()).then(|| self.push(Leads::NONE, Action::Nothing));
                self.land_here(test);
                self.add_all(group.otherwise, group.anchors);
                return leap.into_iter().for_each(|leap| self.land_here(leap));
            }
            Element::Oilist(clauses) => {
                let first = self.push(Leads::NONE, Action::Nothing);
                for clause in clauses {
                    let test = self.add_test(&clause.elements, clause.lookahead);
                    self.steps[first].leads.0 |= self.steps[test].leads.0;
                    self.push(Leads::ANY, Action::Once);
                    self.add_all(clause.elements, clause.anchors);
                    let again = self.push(Leads::NONE, Action::Nothing);
                    self.steps[again].otherwise = first as u32;
                    self.land_here(test);
                }
                return self.land_here(first);
            }
            Element::Literal(token) if token.len() == 1 => (Leads::ANY, Action::Mark(token.as_bytes()[0])),
            Element::Field(field) | Element::Qualified(field) => {
                match (place(field).role, place(field).arity) {
                    (Role::Operand, Arity::One) => (Leads::ANY, Action::Operand(field)),
                    (Role::Attribute | Role::Property, arity) => {
                        let is_qualified = matches!(element, Element::Qualified(_));
                        let may_be_missing = arity != Arity::One && *anchors != [Subject::Field(field)];
                        let leads = if may_be_missing { own_leads() } else { Leads::ANY };
                        (leads, Action::Attribute { field, is_qualified, may_be_missing })
                    }
                    (_, Arity::Nested) => (Leads::ANY, Action::Other(element)),
                    (role, arity) => (Leads::ANY, Action::Items(field, role, arity)),
                }
            }
            Element::Types(Subject::Field(field))
                if place(field).arity == Arity::One && place(field).has_plain_type =>
            {
                (Leads::ANY, Action::Type(field))
            }
            Element::Custom(index) => (Leads::ANY, Action::Custom(&info.def.customs[usize::from(index)])),
            Element::AttrDict | Element::AttrDictWithKeyword | Element::PropDict => {
                (own_leads(), Action::Other(element))
            }
            _ => (Leads::ANY, Action::Other(element)),
        };
        self.push(leads, action);
    }

    fn add_test(&mut self, elements: &'static &'static [Element], lookahead: u8) -> usize {
        let action =
            if lookahead > 1 { Action::TestAhead(elements, lookahead) } else { Action::Test(elements) };
        self.push(Leads::of(first_tokens(self.info, elements)), action)
    }

    fn starts_with_enum(&self, elements: &[Element]) -> bool {
        let ([Element::Field(field), ..] | [Element::Space, Element::Field(field), ..]) = *elements else {
            return false;
        };
        matches!(self.info.def.fields[usize::from(field)].constraint.syntax, Syntax::Enum(_))
    }

    /// It is false only if a literal is sure to come first, or else a dictionary.
    fn may_start_with_string<'e>(&self, mut elements: impl Iterator<Item = &'e Element>) -> bool {
        let is_passed = |element: &Element| match element {
            Element::Group(group) => {
                group.otherwise.is_empty()
                    && !starts::overlap(first_tokens(self.info, group.then), "<string>")
            }
            _ => matches!(
                element,
                Element::Space | Element::AttrDict | Element::AttrDictWithKeyword | Element::PropDict
            ),
        };
        !matches!(elements.find(|element| !is_passed(element)), Some(Element::Literal(_)))
    }

    fn push(&mut self, leads: Leads, action: Action) -> usize {
        self.steps.push(Step { leads, otherwise: self.steps.len() as u32 + 1, action });
        self.steps.len() - 1
    }

    /// Makes the step at `from` go on with the next one to be added.
    fn land_here(&mut self, from: usize) {
        self.steps[from].otherwise = self.steps.len() as u32;
    }
}
