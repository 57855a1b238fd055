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
