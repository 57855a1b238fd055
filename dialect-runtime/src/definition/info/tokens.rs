//! What the op parser and the op printer both ask of a format.

use dialect_model::starts::{self, Tokens};
use dialect_model::table::{Arity, Element, Role, Subject, leading_literals};

use super::OpInfo;
use crate::definition::{ALL_OPERANDS, ALL_RESULTS};
use crate::lexer::{TokenKind, token_at};

#[inline]
pub(crate) fn subject_field(subject: Subject) -> u16 {
    match subject {
        Subject::Field(field) => field,
        Subject::Operands => ALL_OPERANDS,
        Subject::Results => ALL_RESULTS,
    }
}

/// The tokens by which the parser knows that `elements` come next.
#[inline]
pub(crate) fn first_tokens(info: &OpInfo, elements: &[Element]) -> Tokens {
    elements.iter().find_map(|&element| element_tokens(info, element)).unwrap_or_default()
}

/// The tokens that `element` can start with, or `None` if it takes no text.
#[inline]
pub(crate) fn element_tokens(info: &OpInfo, element: Element) -> Option<Tokens> {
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

/// Whether the first `count` literals of `elements` stand in `text` from `at` on. `None` if it ends too early to tell.
pub(crate) fn starts_with_literals(
    text: &[u8],
    mut at: u32,
    elements: &[Element],
    count: u8,
) -> Option<bool> {
    for literal in leading_literals(elements, count) {
        let token = token_at(text, at);
        if token.kind == TokenKind::End {
            return None;
        } else if text[token.start as usize..token.end as usize] != *literal.as_bytes() {
            return Some(false);
        }
        at = token.end;
    }
    Some(true)
}

/// The tokens that the parser would go on to read after `element`, which has written something.
pub(crate) fn trailing_tokens(info: &OpInfo, element: Element) -> Tokens {
    let field = |field: u16| &info.def.fields[usize::from(field)];
    let after_list =
        |index| if matches!(field(index).arity, Arity::Variadic | Arity::Nested) { "," } else { "" };
    match element {
        Element::Custom(index) => starts::trailing(info.def.customs[usize::from(index)].starts),
        Element::Field(index) if matches!(field(index).role, Role::Attribute | Role::Property) => {
            starts::trailing(field(index).starts(false))
        }
        Element::Qualified(index) => starts::trailing(field(index).starts(true)),
        Element::Types(Subject::Field(index)) if field(index).arity == Arity::One => {
            starts::trailing(field(index).constraint.starts)
        }
        Element::Field(index)
        | Element::Types(Subject::Field(index))
        | Element::QualifiedTypes(Subject::Field(index)) => after_list(index),
        Element::Types(_)
        | Element::QualifiedTypes(_)
        | Element::Operands
        | Element::Regions
        | Element::Successors => ",",
        _ => "",
    }
}

/// The sets of tokens that the op's parser may still take where its text could end.
pub(crate) fn tokens_at_end(info: &OpInfo) -> Vec<Tokens> {
    let is_required = |element: &Element| match *element {
        Element::Literal(_) | Element::FunctionalType(..) => true,
        Element::Field(index)
        | Element::Qualified(index)
        | Element::Types(Subject::Field(index))
        | Element::QualifiedTypes(Subject::Field(index)) => {
            info.def.fields[usize::from(index)].arity == Arity::One
        }
        _ => false,
    };
    let format = info.def.format.unwrap_or_default();
    let last_required = format.iter().rposition(is_required);
    let mut sets = Vec::from_iter(last_required.map(|at| trailing_tokens(info, format[at])));
    let mut pending = Vec::from_iter(&format[last_required.map_or(0, |at| at + 1)..]);
    while let Some(&element) = pending.pop() {
        match element {
            Element::Group(group) => pending.extend(group.then.iter().chain(group.otherwise)),
            Element::Oilist(clauses) => pending.extend(clauses.iter().flat_map(|clause| clause.elements)),
            _ => sets
                .extend([element_tokens(info, element).unwrap_or_default(), trailing_tokens(info, element)]),
        }
    }
    sets
}
