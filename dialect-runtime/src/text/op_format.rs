//! What the op parser and the op printer both ask of a format.

use dialect_model::starts::{self, Tokens};
use dialect_model::table::{Arity, Element, Role, Subject};

use crate::__private::{ALL_OPERANDS, ALL_RESULTS};
use crate::op::OpInfo;

#[inline]
pub(super) fn subject_field(subject: Subject) -> u16 {
    match subject {
        Subject::Field(field) => field,
        Subject::Operands => ALL_OPERANDS,
        Subject::Results => ALL_RESULTS,
    }
}

/// The tokens by which the parser knows that `elements` come next.
#[inline]
pub(super) fn first_tokens(info: &OpInfo, elements: &[Element]) -> Tokens {
    elements.iter().find_map(|&element| element_tokens(info, element)).unwrap_or_default()
}

/// The tokens that `element` can start with, or `None` if it takes no text.
#[inline]
pub(super) fn element_tokens(info: &OpInfo, element: Element) -> Option<Tokens> {
    let field = |field: u16| &info.def.fields[usize::from(field)];
    Some(match element {
        Element::Space | Element::Newline | Element::SetFlag(_) | Element::Struct(_) | Element::Oilist(_) => {
            return None;
        }
        Element::Literal(token) => token,
        Element::Field(index) => match (field(index).role, field(index).arity) {
            (_, Arity::Nested) => "(",
            (Role::Operand | Role::Result, _) => "%",
            (Role::Region, _) => "{",
            (Role::Successor, _) => "^",
            (Role::Attribute | Role::Property, _) => starts::first(field(index).starts(false)),
        },
        Element::Qualified(index) => starts::first(field(index).starts(true)),
        Element::Types(Subject::Field(index)) if field(index).arity == Arity::One => {
            starts::first(field(index).constraint.starts)
        }
        Element::Types(Subject::Field(index)) if field(index).arity == Arity::Nested => "(",
        Element::Types(_) | Element::QualifiedTypes(_) => "<type>",
        Element::FunctionalType(..) => "(",
        Element::Operands => "%",
        Element::Regions | Element::AttrDict => "{",
        Element::Successors => "^",
        Element::AttrDictWithKeyword => "attributes",
        Element::PropDict => "<",
        Element::Custom(index) => starts::first(info.def.customs[usize::from(index)].starts),
        Element::Group(group) => first_tokens(info, group.then),
    })
}

/// Whether the op's text could end where its parser would still take a keyword, such as the next op's name.
pub(crate) fn may_swallow_a_name(info: &OpInfo) -> bool {
    let has_word = |tokens: Tokens| starts::overlap(tokens, "<keyword>");
    let is_required = |element: &Element| match *element {
        Element::Literal(_) | Element::FunctionalType(..) => true,
        Element::Field(index)
        | Element::Types(Subject::Field(index))
        | Element::QualifiedTypes(Subject::Field(index)) => {
            info.def.fields[usize::from(index)].arity == Arity::One
        }
        _ => false,
    };
    let mut pending: Vec<_> =
        info.def.format.unwrap_or_default().iter().rev().take_while(|each| !is_required(each)).collect();
    while let Some(&element) = pending.pop() {
        match element {
            Element::Group(group) => pending.extend(group.then.iter().chain(group.otherwise)),
            Element::Oilist(clauses) => pending.extend(clauses.iter().flat_map(|clause| clause.elements)),
            Element::Custom(index)
                if has_word(starts::trailing(info.def.customs[usize::from(index)].starts)) =>
            {
                return true;
            }
            _ if element_tokens(info, element).is_some_and(has_word) => return true,
            _ => {}
        }
    }
    false
}
