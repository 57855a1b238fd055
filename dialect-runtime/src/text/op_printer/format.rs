//! Writes an op by interpreting its format.

use dialect_model::starts;
use dialect_model::table::{Arity, Element, Role, Subject};

use super::directive::{has_default, is_left_to_dictionary};
use super::{AttrDict, OpPrinter};
use crate::definition::FieldDef;
use crate::definition::info::tokens::{element_tokens, subject_field, trailing_tokens};
use crate::definition::info::writing::Action;
use crate::op::OpInfo;
use crate::op::values::{value_groups, values};
use crate::{List, Operation, Region, Value, Values};

/// Whether a field holds anything but its default.
#[inline]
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
        (Role::Operand, _) if info.operands.segments.is_some() => {
            !op.all_operands().is_empty()
                && op.segment_sizes(&info.operands).get(usize::from(place.index)) != Some(&0)
        }
        _ => !op.field_items::<()>(info, field).is_empty(),
    }
}

#[inline(never)]
fn any_is_present(op: Operation<'_>, info: &OpInfo, anchors: &[Subject]) -> bool {
    anchors.iter().any(|&each| is_present(op, info, each))
}

impl<'c> OpPrinter<'c> {
    #[inline]
    pub(super) fn formatted(&mut self, op: Operation<'c>, info: &'c OpInfo) {
        let (store, mut at) = (op.store, 0);
        let operand = |index| store.use_at(op.words.operands().get() + u32::from(index)).target().get();
        while let Some(step) = info.syntax.writing.get(at) {
            at += 1;
            if step.is_spaced {
                self.space();
            }
            match step.action {
                Action::Text(length, text) => self.padded(text, length.into()),
                Action::Operand(index) => self.value(Value::new(store, operand(index))),
                Action::OperandType(index) => self.ty(Value::new(store, operand(index)).ty()),
                Action::ResultType(index) => {
                    // While results are being inferred, there are none.
                    if let Some(result) = op.all_results().get(index.into()) {
                        self.ty(result.ty());
                    }
                }
                Action::Region(index) => {
                    op.all_regions().get(index.into()).into_iter().for_each(|it| self.region(it))
                }
                Action::AllOperands => self.values(op.all_operands()),
                Action::Custom(custom) => self.directive(op, info, custom),
                Action::IfOperands if !op.all_operands().is_empty() => {}
                Action::Dictionary(_) if AttrDict::is_surely_empty(op, info) => {}
                Action::Dictionary(element) | Action::Other(element) => self.element(op, info, element),
                Action::Joined(element) => self.joined(op, info, element),
                Action::IfSlot(slot) if op.slot(slot).is_some() => {}
                Action::If { anchors, is_inverted } if any_is_present(op, info, anchors) != is_inverted => {}
                Action::IfOperands | Action::IfSlot(_) | Action::If { .. } | Action::Leap => {
                    at = step.otherwise as usize
                }
                Action::Nothing => {}
            }
        }
    }

    /// Writes the same as `formatted`, and notes where the parser would read on.
    pub(super) fn with_openings(&mut self, op: Operation<'c>, info: &'c OpInfo, elements: &[Element]) {
        for element in elements {
            let start = self.position();
            match *element {
                Element::Literal(_) => {
                    self.joined(op, info, element);
                    continue;
                }
                Element::Space => {
                    self.space();
                    continue;
                }
                Element::Group(group) => {
                    let takes_first = any_is_present(op, info, group.anchors) != group.inverted;
                    if !takes_first {
                        self.note_skipped(info, group.then, group.lookahead);
                        // Where an attribute may stand in full, MLIR's parser takes any attribute.
                        if let [Element::Space, Element::Qualified(_), ..] | [Element::Qualified(_), ..] =
                            group.then
                        {
                            self.note_opening("<attribute>");
                        }
                    }
                    self.with_openings(op, info, if takes_first { group.then } else { group.otherwise });
                    if info.syntax.is_waived {
                        self.check_nothing_skipped(
                            op,
                            info,
                            if takes_first { group.otherwise } else { group.then },
                        );
                    }
                    continue;
                }
                Element::Oilist(clauses) => {
                    for (at, clause) in clauses
                        .iter()
                        .enumerate()
                        .filter(|(_, clause)| any_is_present(op, info, clause.anchors))
                    {
                        // The parser takes the first clause that starts with the next token.
                        for earlier in clauses[..at].iter().take_while(|_| info.syntax.is_waived) {
                            self.note_skipped(info, earlier.elements, earlier.lookahead);
                        }
                        self.with_openings(op, info, clause.elements);
                    }
                    for clause in clauses {
                        self.note_skipped(info, clause.elements, clause.lookahead);
                    }
                }
                _ => self.joined(op, info, element),
            }
            if self.position() == start {
                self.note_opening(element_tokens(info, *element).unwrap_or_default());
            } else {
                self.note_opening(trailing_tokens(info, *element));
            }
        }
    }

    /// As `element`, with a space first if it would else become part of the token before it.
    #[inline(never)]
    fn joined(&mut self, op: Operation<'c>, info: &'c OpInfo, element: &Element) {
        let (seam, flushed) = (self.seam(self.position() == self.current.directive_end), self.flushed);
        self.element(op, info, element);
        if self.flushed == flushed {
            self.keep_apart(seam);
        }
    }

    /// Writes an element that holds no others.
    #[inline(never)]
    fn element(&mut self, op: Operation<'c>, info: &'c OpInfo, element: &Element) {
        match *element {
            Element::Literal(token) => self.literal(token),
            Element::Newline => self.newline(),
            Element::Field(field) => self.field_element(op, info, field),
            Element::Qualified(field) => {
                op.field_attribute(info, field).into_iter().for_each(|each| self.attribute(each))
            }
            Element::Types(subject) => self.types_of(op, info, subject, false),
            Element::QualifiedTypes(subject) => self.types_of(op, info, subject, true),
            Element::FunctionalType(inputs, results) => {
                let [inputs, results] = [inputs, results].map(|each| values(op, subject_field(each)).types());
                self.function_type(inputs, results);
            }
            Element::Operands => self.values(op.all_operands()),
            Element::Regions => self.separated(op.all_regions(), Self::region),
            Element::Successors => self.separated(op.all_successors(), Self::successor),
            Element::AttrDict => self.attr_dict(&AttrDict::of(op, info)),
            Element::AttrDictWithKeyword => self.attr_dict_with_keyword(&AttrDict::of(op, info)),
            Element::PropDict => self.properties(op, info, |slot| {
                op.slot(slot).is_some() && is_left_to_dictionary(op, info, slot)
            }),
            Element::Custom(index) => {
                let custom = &info.def.customs[usize::from(index)];
                self.directive(op, info, custom);
            }
            _ => {}
        }
    }

    #[inline]
    fn field_element(&mut self, op: Operation<'c>, info: &OpInfo, field: u16) {
        let (def, place) = (&info.def.fields[usize::from(field)], &info.places[usize::from(field)]);
        match (place.role, place.arity) {
            (Role::Attribute | Role::Property, _) => match (op.field_attribute(info, field), def.detail) {
                (Some(value), _) if def.constraint.loses_type_of(value) => self.fall_back_for(def.name),
                (Some(value), _) => self.field(def.constraint, value),
                (None, crate::definition::Detail::Default(default)) => {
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
        let is_short = has_field && !is_qualified && !could_run_on(&info.def.fields[usize::from(field)]);
        if let Some(value) = is_short.then(|| op.fixed_value(info, field)).flatten() {
            return self.field(info.def.fields[usize::from(field)].constraint, value.ty().0);
        }
        let types = if has_field { op.field_items(info, field) } else { values(op, field).types() };
        match (info.def.fields.get(usize::from(field)), types.first()) {
            (Some(def), Some(ty)) if def.arity == Arity::One && is_short => self.field(def.constraint, ty.0),
            (Some(def), _) if def.arity == Arity::Nested => {
                self.groups(value_groups(op, field), |printer, group| printer.types(group.types()));
            }
            _ => self.types(types),
        }
    }
}

/// Whether the short form of a type could take an operand, a block, a region or the next op for more of itself.
/// The format checker does not ask that, so such a type is written in full.
#[inline]
fn could_run_on(def: &FieldDef) -> bool {
    starts::overlap(starts::trailing(def.constraint.starts), "% ^ { } <string> dialect.op loc")
}
