//! Where an op keeps its fields.

use std::sync::atomic::AtomicU32;

use super::{Layout, Passed, Place, Slot, Usual};
use crate::Context;
use crate::context::{Id, Kind, NONE};
use crate::definition::{Arity, Aspect, Detail, Extra, OpDef, Role, flag};
use crate::lexer::is_word;

#[derive(Default)]
pub(crate) struct Shape {
    /// One for each field.
    pub(crate) places: Vec<Place>,
    /// One for each field.
    pub(crate) passed: Vec<Passed>,
    pub(crate) operands: Layout,
    pub(crate) results: Layout,
    pub(crate) regions: Layout,
    pub(crate) successors: Layout,
    /// The fields of the operands, then those of the results.
    pub(crate) value_fields: Vec<u16>,
    /// The inherent attributes, sorted by name.
    pub(crate) slots: Vec<Slot>,
    /// The id of each name that a slot goes by, and that slot.
    slot_names: Vec<(Id, u16)>,
    /// By `Usual`.
    pub(crate) usual_slots: [Option<u16>; Usual::NAMES.len()],
    pub(crate) required_slots: u16,
    /// The slots that are never empty, and their defaults.
    pub(crate) defaults: Vec<(u16, Id)>,
    /// Whether it stores the sizes of segments or groups.
    pub(crate) has_sizes: bool,
    /// Whether each operand and result field is one value, and all that is said of them is that their types agree.
    pub(crate) has_one_type: bool,
    /// For such an op, the last type that has met all their constraints.
    pub(crate) passed_by_all: AtomicU32,
}

const OPERAND_SEGMENTS: &str = "operandSegmentSizes";
const RESULT_SEGMENTS: &str = "resultSegmentSizes";
/// MLIR still reads these spellings.
const OLD_OPERAND_SEGMENTS: &str = "operand_segment_sizes";
const OLD_RESULT_SEGMENTS: &str = "result_segment_sizes";

impl Shape {
    /// `flags` are those of the op's traits.
    pub(super) fn new(context: &Context, def: &OpDef, flags: u32) -> Self {
        let places = def.fields.iter().map(Place::new).collect();
        let passed = def.fields.iter().map(|_| Passed::default()).collect();
        let mut shape = Self { places, passed, ..Self::default() };
        shape.place_lists(def);
        shape.value_fields = [&shape.operands.fields[..], &shape.results.fields].concat();
        shape.place_attributes(context, def, flags);
        shape.prepare_fields(context, def);
        shape.prepare_slots(context);
        shape.has_one_type = shape.is_of_one_type(def);
        shape
    }

    fn prepare_fields(&mut self, context: &Context, op: &OpDef) {
        for layout in [&mut self.operands, &mut self.results, &mut self.regions, &mut self.successors] {
            let fixed = layout.fields.len() as u32 - u32::from(layout.variable);
            let mut variable = layout
                .fields
                .iter()
                .map(|&field| &self.places[usize::from(field)])
                .filter(|place| place.is_variable);
            layout.sure_counts =
                match [variable.next(), variable.next()].map(|place| place.map(|it| it.arity)) {
                    _ if layout.segments.is_some() => 0..0,
                    [None, _] => fixed..fixed + 1,
                    [Some(Arity::Optional), None] => fixed..fixed + 2,
                    [Some(Arity::Variadic), None] => fixed..u32::MAX,
                    _ => 0..0,
                };
            for &field in &layout.fields {
                let place = &mut self.places[usize::from(field)];
                place.is_fixed =
                    layout.segments.is_none() && place.variable_before == 0 && !place.is_variable;
            }
        }
        for (place, def) in self.places.iter_mut().zip(op.fields) {
            let build = match (def.role, def.detail) {
                (Role::Operand | Role::Result, _) => def.constraint.build,
                (_, Detail::Default(default)) => Some(default),
                _ => None,
            };
            place.given = build.map_or(NONE, |build| build(context).id);
        }
        for relation in op.extras {
            if let Extra::Derived { target, .. } = *relation {
                self.places[usize::from(target)].is_derived = true;
            }
        }
    }

    fn is_of_one_type(&self, op: &OpDef) -> bool {
        let values = &self.value_fields;
        let is_all = |fields: &[u16]| fields.is_empty() || fields == values;
        let joins_all = |extra: &Extra| matches!(extra, Extra::Same(Aspect::Type | Aspect::Compatible, fields) if is_all(fields));
        let is_other = |extra: &Extra| match extra {
            Extra::Same(_, fields) => !fields.iter().all(|field| values.contains(field)),
            other => matches!(other, Extra::Derived { .. }),
        };
        op.extras.iter().any(joins_all)
            && !op.extras.iter().any(is_other)
            && values.iter().all(|&field| self.places[usize::from(field)].arity == Arity::One)
    }

    fn prepare_slots(&mut self, context: &Context) {
        for (index, slot) in (0..).zip(&self.slots) {
            self.slot_names.push((slot.name_id, index));
            self.required_slots += u16::from(slot.is_required);
            self.has_sizes |= slot.field.is_none();
            let default = slot.field.map_or(NONE, |field| self.places[usize::from(field)].given);
            self.defaults.extend((slot.is_required && default != NONE).then_some((index, default)));
        }
        for (old_name, slot) in
            [(OLD_OPERAND_SEGMENTS, self.operands.segments), (OLD_RESULT_SEGMENTS, self.results.segments)]
        {
            self.slot_names
                .extend(slot.map(|slot| (context.intern(Kind::String, &[], old_name.as_bytes()).id, slot)));
        }
    }

    /// As `slot_named`, for a name that is interned.
    #[inline]
    pub(crate) fn slot_of(&self, name: Id) -> Option<u16> {
        self.slot_names.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    #[inline(always)]
    pub(crate) fn slot_named(&self, name: &[u8]) -> Option<u16> {
        let name = match name {
            _ if name == OLD_OPERAND_SEGMENTS.as_bytes() => OPERAND_SEGMENTS.as_bytes(),
            _ if name == OLD_RESULT_SEGMENTS.as_bytes() => RESULT_SEGMENTS.as_bytes(),
            other => other,
        };
        // Lengths and first letters tell most names apart without a call of `memcmp`.
        let is_it = |own: &[u8]| own.len() == name.len() && own.first() == name.first() && own == name;
        self.slots.iter().position(|slot| is_it(slot.name.as_bytes())).map(|slot| slot as u16)
    }

    fn place_lists(&mut self, op: &OpDef) {
        for (field, def) in (0..).zip(op.fields) {
            let layout = match def.role {
                Role::Operand => &mut self.operands,
                Role::Result => &mut self.results,
                Role::Region => &mut self.regions,
                Role::Successor => &mut self.successors,
                Role::Attribute | Role::Property => continue,
            };
            let place = &mut self.places[usize::from(field)];
            (place.index, place.variable_before) = (layout.fields.len() as u16, layout.variable);
            layout.fields.push(field);
            layout.variable += u16::from(place.is_variable);
        }
    }

    fn place_attributes(&mut self, context: &Context, op: &OpDef, flags: u32) {
        let has = |flag: u32| flags & flag != 0;
        let slot = |name: &'static str, field: Option<u16>, is_property| {
            let name_id = context.intern(Kind::String, &[], name.as_bytes()).id;
            let is_required = field.is_none_or(|field| op.fields[usize::from(field)].arity == Arity::One);
            Slot {
                name,
                name_id,
                field,
                in_format: field.is_none(),
                is_property,
                is_required,
                is_word: is_word(name.as_bytes()),
            }
        };
        for (field, def) in (0..).zip(op.fields) {
            match (def.role, def.detail) {
                (Role::Attribute | Role::Property, _) => {
                    self.slots.push(slot(def.name, Some(field), def.role == Role::Property));
                }
                (_, Detail::Segments(name)) => self.slots.push(slot(name, None, false)),
                _ => {}
            }
        }
        if has(flag::OPERAND_SEGMENTS) || self.operands.variable > 1 && !has(flag::SAME_OPERAND_SIZE) {
            self.slots.push(slot(OPERAND_SEGMENTS, None, false));
        }
        if has(flag::RESULT_SEGMENTS) || self.results.variable > 1 && !has(flag::SAME_RESULT_SIZE) {
            self.slots.push(slot(RESULT_SEGMENTS, None, false));
        }
        self.slots.sort_by_key(|slot| slot.name);

        self.operands.segments = self.slot_named(OPERAND_SEGMENTS.as_bytes());
        self.results.segments = self.slot_named(RESULT_SEGMENTS.as_bytes());
        self.usual_slots = Usual::NAMES.map(|name| self.slot_named(name.as_bytes()));
        for (field, def) in op.fields.iter().enumerate() {
            let slot = |name: &str| self.slot_named(name.as_bytes()).unwrap_or_default();
            match (def.role, def.detail) {
                (Role::Attribute | Role::Property, _) => self.places[field].index = slot(def.name),
                (_, Detail::Segments(name)) => self.places[field].groups = slot(name),
                _ => {}
            }
        }
    }
}
