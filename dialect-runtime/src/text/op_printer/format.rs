//! Writes an op by interpreting its format.

use dialect_model::starts;
use dialect_model::table::{Arity, Element, Role, Subject};

use super::directive::{has_default, is_left_to_dictionary};
use super::{AttrDict, OpPrinter};
use crate::__private::{FieldDef, value_groups, values};
use crate::op::OpInfo;
use crate::text::op_format::{element_tokens, first_tokens, subject_field};
use crate::{List, Operation, Region, Values};

/// Whether a field holds anything but its default.
pub(super) fn is_present(op: Operation<'_>, info: &OpInfo, subject: Subject) -> bool {
    let Subject::Field(field) = subject else { return !values(op, subject_field(subject)).is_empty() };
    let place = &info.places[usize::from(field)];
    match (place.role, place.arity) {
        (Role::Attribute | Role::Property, _) => {
            op.field_attribute(info, field).is_some() && !has_default(op, info, field)
        }
        (Role::Region, Arity::One | Arity::Optional) => {
            op.field_items(info, field).iter().any(|each: Region<'_>| !each.is_empty())
        }
        (_, Arity::Nested) => !op.group_sizes(info, field).is_empty(),
        _ => !op.field_items::<()>(info, field).is_empty(),
    }
}

impl<'c> OpPrinter<'c> {
    pub(super) fn elements(&mut self, op: Operation<'c>, info: &'c OpInfo, elements: &[Element]) {
        let notes_openings = self.current.notes_openings;
        for element in elements {
            let start = if notes_openings { self.position() } else { 0 };
            match *element {
                Element::Literal(token) => {
                    self.literal(token);
                    continue;
                }
                Element::Space => {
                    self.space();
                    continue;
                }
                Element::Newline => self.newline(),
                Element::SetFlag(_) | Element::Struct(_) => {}
                Element::Field(field) => self.field_element(op, info, field),
                Element::Qualified(field) => {
                    op.field_attribute(info, field).into_iter().for_each(|each| self.attribute(each))
                }
                Element::Types(subject) => self.types_of(op, info, subject, false),
                Element::QualifiedTypes(subject) => self.types_of(op, info, subject, true),
                Element::FunctionalType(inputs, results) => {
                    let [inputs, results] =
                        [inputs, results].map(|each| values(op, subject_field(each)).types());
                    self.function_type(inputs, results);
                }
                Element::Operands => self.values(op.all_operands()),
                Element::Regions => self.separated(op.all_regions(), Self::region),
                Element::Successors => self.separated(op.all_successors(), Self::successor),
                Element::AttrDict if info.dictionary_slots.is_empty() && op.dictionary().is_none() => {}
                Element::AttrDict => self.attr_dict(&AttrDict::of(op, info)),
                Element::AttrDictWithKeyword => self.attr_dict_with_keyword(&AttrDict::of(op, info)),
                Element::PropDict => self.properties(op, info, |slot| {
                    op.slot(slot).is_some() && is_left_to_dictionary(op, info, slot)
                }),
                Element::Custom(index) => {
                    let custom = &info.def.customs[usize::from(index)];
                    (custom.print)(self, op, custom.base);
                }
                Element::Group(group) => {
                    let takes_first =
                        group.anchors.iter().any(|&each| is_present(op, info, each)) != group.inverted;
                    if !takes_first && notes_openings {
                        self.note_opening(first_tokens(info, group.then));
                        // Where an attribute may stand in full, MLIR's parser takes any attribute.
                        if let [Element::Space, Element::Qualified(_), ..] | [Element::Qualified(_), ..] =
                            group.then
                        {
                            self.note_opening("<attribute>");
                        }
                    }
                    self.elements(op, info, if takes_first { group.then } else { group.otherwise });
                    if info.is_waived {
                        self.check_nothing_skipped(
                            op,
                            info,
                            if takes_first { group.otherwise } else { group.then },
                        );
                    }
                    continue;
                }
                Element::Oilist(clauses) => {
                    let is_shown =
                        |anchors: &[Subject]| anchors.iter().any(|&each| is_present(op, info, each));
                    for (at, clause) in
                        clauses.iter().enumerate().filter(|(_, clause)| is_shown(clause.anchors))
                    {
                        // The parser takes the first clause that starts with the next token.
                        for earlier in clauses[..at].iter().take_while(|_| info.is_waived) {
                            self.note_opening(first_tokens(info, earlier.elements));
                        }
                        self.elements(op, info, clause.elements);
                    }
                    for clause in clauses.iter().filter(|_| notes_openings) {
                        self.note_opening(first_tokens(info, clause.elements));
                    }
                }
            }
            if !notes_openings {
                continue;
            }
            if self.position() == start {
                self.note_opening(element_tokens(info, *element).unwrap_or_default());
            } else {
                self.note_opening(trailing_tokens(info, *element));
            }
        }
    }

    #[inline]
    fn field_element(&mut self, op: Operation<'c>, info: &OpInfo, field: u16) {
        let (def, place) = (&info.def.fields[usize::from(field)], &info.places[usize::from(field)]);
        match (place.role, place.arity) {
            (Role::Attribute | Role::Property, _) => match (op.field_attribute(info, field), def.detail) {
                (Some(value), _) => self.field(def.constraint, value),
                (None, crate::__private::Detail::Default(default)) => {
                    self.field(def.constraint, default(op.context()))
                }
                (None, _) => {}
            },
            (_, Arity::Nested) => self.groups(value_groups(op, field), Self::values),
            (Role::Operand | Role::Result, _) => match op.fixed_value(info, field) {
                Some(value) => self.value(value),
                None => self.values(op.field_items(info, field)),
            },
            (Role::Region, Arity::Optional) if !is_present(op, info, Subject::Field(field)) => {}
            (Role::Region, _) => self.separated(op.field_items(info, field), Self::region),
            (Role::Successor, _) => self.separated(op.field_items(info, field), Self::successor),
        }
    }

    fn groups(&mut self, groups: List<'c, Values<'c>>, inside: impl Fn(&mut Self, Values<'c>)) {
        self.separated(groups, |printer, group| {
            printer.bytes(b"(");
            inside(printer, group);
            printer.bytes(b")");
        });
    }

    #[inline]
    fn types_of(&mut self, op: Operation<'c>, info: &OpInfo, subject: Subject, is_qualified: bool) {
        let field = subject_field(subject);
        let has_field = usize::from(field) < info.places.len();
        if let Some(value) = (has_field && !is_qualified).then(|| op.fixed_value(info, field)).flatten() {
            return match info.places[usize::from(field)].has_plain_type {
                true => self.ty(value.ty()),
                false => self.field(info.def.fields[usize::from(field)].constraint, value.ty().0),
            };
        }
        let types = if has_field { op.field_items(info, field) } else { values(op, field).types() };
        match (info.def.fields.get(usize::from(field)), types.first()) {
            (Some(def), Some(ty)) if def.arity == Arity::One && !is_qualified && !could_run_on(def) => {
                self.field(def.constraint, ty.0)
            }
            (Some(def), _) if def.arity == Arity::Nested => {
                self.groups(value_groups(op, field), |printer, group| printer.types(group.types()));
            }
            _ => self.types(types),
        }
    }
}

/// The tokens that the parser would go on to read after `element`, which has written something.
#[inline]
fn trailing_tokens(info: &OpInfo, element: Element) -> starts::Tokens {
    let field = |field: u16| &info.def.fields[usize::from(field)];
    let after_list =
        |index| if matches!(field(index).arity, Arity::Variadic | Arity::Nested) { "," } else { "" };
    match element {
        Element::Custom(index) => starts::trailing(info.def.customs[usize::from(index)].starts),
        // No op starts with the punctuation below, so it matters only inside a format that is known to be faulty.
        _ if !info.is_waived => "",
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

/// Whether the short form of a type could take an operand, a block, a region or the next op for more of itself.
/// The format checker does not ask that, so such a type is written in full.
#[inline]
fn could_run_on(def: &FieldDef) -> bool {
    starts::overlap(starts::trailing(def.constraint.starts), "% ^ { } <string> dialect.op loc")
}
