//! What the runtime works out from an op's table, once for each context that uses the op.

use dialect_model::starts;
use dialect_model::table::{Arity, Element, Role};

use super::hooks::Hooks;
use super::verdicts::Passed;
use super::{Layout, Place, Slot, Usual, flag};
use crate::__private::{ALL_OPERANDS, Detail, Extra, InterfaceImpl, OpDef, Target, TraitDef};
use crate::builtin::StringAttr;
use crate::context::{Id, NONE};
use crate::text::lexer::is_word;
use crate::text::{op_parser, op_printer};
use crate::{Context, Dialect};

pub(crate) struct OpInfo {
    /// Its number among the ops of the context.
    pub(crate) number: u32,
    pub(crate) def: &'static OpDef,
    pub(crate) dialect: &'static Dialect,
    pub(crate) dialect_name: &'static str,
    pub(crate) reading: Box<[op_parser::steps::Step]>,
    pub(crate) writing: Box<[op_printer::steps::Step]>,
    /// That of `def`, which is thus not read for most ops.
    pub(crate) format: Option<&'static [Element]>,
    /// With the dialect's prefix.
    pub(crate) name: String,
    pub(crate) flags: u32,
    /// Where each field is kept.
    pub(crate) places: Vec<Place>,
    /// The inherent attributes, sorted by name.
    pub(crate) slots: Vec<Slot>,
    pub(crate) operands: Layout,
    pub(crate) results: Layout,
    /// The fields of the operands, then those of the results.
    pub(crate) value_fields: Vec<u16>,
    pub(crate) regions: Layout,
    pub(crate) successors: Layout,
    /// Tuples are flattened.
    pub(crate) traits: Vec<&'static TraitDef>,
    pub(crate) hooks: Hooks,
    /// One for each field.
    pub(super) passed: Vec<Passed>,
    /// The id of each name that a slot goes by, and that slot.
    slot_names: Vec<(Id, u16)>,
    pub(super) required_slots: u16,
    /// The slots that are never empty, and their defaults.
    pub(crate) defaults: Vec<(u16, Id)>,
    /// The slots that `attr-dict` may have to write.
    pub(crate) dictionary_slots: Vec<u16>,
    /// Whether the printer has to look out for text that would be misread.
    pub(crate) has_openings: bool,
    /// Whether it stores the sizes of segments or groups.
    pub(crate) has_sizes: bool,
    /// Whether its name would be misread without the dialect's prefix.
    pub(crate) needs_prefix: bool,
    /// Whether its full name is an identifier. Only the generic form can hold any other.
    pub(crate) has_plain_name: bool,
    /// Its own, then the attached ones.
    pub(crate) interfaces: Vec<InterfaceImpl>,
    pub(crate) terminator: Option<&'static OpDef>,
    pub(crate) default_dialect: &'static str,
    /// By `Usual`.
    pub(crate) usual_slots: [Option<u16>; Usual::NAMES.len()],
    pub(crate) has_prop_dict: bool,
    /// Whether the printer checks each instance: its format has a waiver, or the checker could not see the fault.
    pub(crate) is_waived: bool,
    /// Whether it suggests names for values or blocks.
    pub(crate) gives_names: bool,
}

const OPERAND_SEGMENTS: &str = "operandSegmentSizes";
const RESULT_SEGMENTS: &str = "resultSegmentSizes";
/// MLIR still reads these spellings.
const OLD_OPERAND_SEGMENTS: &str = "operand_segment_sizes";
const OLD_RESULT_SEGMENTS: &str = "result_segment_sizes";

impl OpInfo {
    pub(crate) fn new(
        context: &Context,
        number: u32,
        dialect: &'static Dialect,
        def: &'static OpDef,
    ) -> Self {
        let mut traits = Vec::new();
        flatten(def.traits, &mut traits);
        let mut info = Self {
            number,
            def,
            dialect,
            dialect_name: dialect.name(),
            format: def.format,
            reading: Box::default(),
            writing: Box::default(),
            name: format!("{}.{}", dialect.name(), def.name),
            flags: traits.iter().fold(0, |flags, each| flags | each.flags),
            places: def.fields.iter().map(Place::new).collect(),
            slots: Vec::new(),
            operands: Layout::default(),
            results: Layout::default(),
            value_fields: Vec::new(),
            regions: Layout::default(),
            successors: Layout::default(),
            hooks: Hooks::default(),
            passed: def.fields.iter().map(|_| Passed::default()).collect(),
            slot_names: Vec::new(),
            required_slots: 0,
            defaults: Vec::new(),
            dictionary_slots: Vec::new(),
            has_openings: false,
            has_sizes: false,
            needs_prefix: def.name.contains('.') || def.name == "loc" || !is_word(def.name.as_bytes()),
            has_plain_name: true,
            interfaces: Vec::new(),
            terminator: traits.iter().find_map(|each| each.terminator).map(|terminator| terminator()),
            traits,
            default_dialect: "",
            usual_slots: Default::default(),
            has_prop_dict: false,
            is_waived: false,
            gives_names: def.fields.iter().any(|field| matches!(field.detail, Detail::NamesResult)),
        };
        for extra in def.extras {
            match *extra {
                Extra::Interface(interface) => info.interfaces.push(interface),
                Extra::DefaultDialect(name) => info.default_dialect = name,
                Extra::Waived => info.is_waived = true,
                Extra::Names(_) => info.gives_names = true,
                _ => {}
            }
        }
        let attached = context.registry().attachments().iter();
        let attached = attached.filter(|each| matches!(each.target, Target::Op(op) if std::ptr::eq(op, def)));
        info.interfaces.extend(attached.map(|each| each.interface));
        info.place_lists();
        info.value_fields = [&info.operands.fields[..], &info.results.fields].concat();
        info.place_attributes(context);
        info.note_format(def.format.unwrap_or_default());
        info.hooks = Hooks::new(&info.traits, &info.interfaces, def);
        info.prepare_fields(context);
        info.prepare_slots(context);
        info.note_misreadings(context);
        (info.reading, info.writing) = (op_parser::steps::steps(&info), op_printer::steps::steps(&info));
        info
    }

    /// Notes what the format checker cannot know: how this op and those that may follow it are named.
    fn note_misreadings(&mut self, context: &Context) {
        let at_end = crate::text::op_format::tokens_at_end(self);
        let mut full_names =
            at_end.iter().flat_map(|tokens| tokens.split(' ')).filter_map(|word| word.split_once('.'));
        let is_op = |(dialect, name): (&str, &str)| {
            context.registry().op_named(dialect.as_bytes(), name.as_bytes()).is_some()
        };
        self.has_plain_name = is_word(self.name.as_bytes());
        self.is_waived |= !self.has_plain_name || full_names.any(is_op);
        self.has_openings =
            self.is_waived || at_end.iter().any(|tokens| starts::overlap(tokens, "<keyword>"));
    }

    fn prepare_fields(&mut self, context: &Context) {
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
        for (place, def) in self.places.iter_mut().zip(self.def.fields) {
            let build = match (def.role, def.detail) {
                (Role::Operand | Role::Result, _) => def.constraint.build,
                (_, Detail::Default(default)) => Some(default),
                _ => None,
            };
            place.given = build.map_or(NONE, |build| build(context).id);
        }
        for relation in &self.hooks.relations {
            if let Extra::Derived { target, .. } = *relation {
                self.places[usize::from(target)].is_derived = true;
            }
        }
    }

    fn prepare_slots(&mut self, context: &Context) {
        for (index, slot) in (0..).zip(&self.slots) {
            self.slot_names.push((slot.name_id, index));
            self.required_slots += u16::from(slot.is_required);
            self.has_sizes |= slot.field.is_none();
            let default = slot.field.map_or(NONE, |field| self.places[usize::from(field)].given);
            self.defaults.extend((slot.is_required && default != NONE).then_some((index, default)));
            self.dictionary_slots
                .extend((!slot.in_format && !slot.is_property && !self.has_prop_dict).then_some(index));
        }
        for (old_name, slot) in
            [(OLD_OPERAND_SEGMENTS, self.operands.segments), (OLD_RESULT_SEGMENTS, self.results.segments)]
        {
            self.slot_names.extend(slot.map(|slot| (StringAttr::new(context, old_name).id, slot)));
        }
    }

    /// As `slot_named`, for a name that is interned.
    #[inline]
    pub(crate) fn slot_of(&self, name: Id) -> Option<u16> {
        self.slot_names.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
    }

    #[inline]
    pub(crate) fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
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

    fn place_lists(&mut self) {
        for (field, def) in (0..).zip(self.def.fields) {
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

    fn place_attributes(&mut self, context: &Context) {
        let slot = |name: &'static str, field: Option<u16>, is_property| {
            let name_id = StringAttr::new(context, name).id;
            let is_required =
                field.is_none_or(|field| self.def.fields[usize::from(field)].arity == Arity::One);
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
        for (field, def) in (0..).zip(self.def.fields) {
            match (def.role, def.detail) {
                (Role::Attribute | Role::Property, _) => {
                    self.slots.push(slot(def.name, Some(field), def.role == Role::Property));
                }
                (_, Detail::Segments(name)) => self.slots.push(slot(name, None, false)),
                _ => {}
            }
        }
        if self.has(flag::OPERAND_SEGMENTS)
            || self.operands.variable > 1 && !self.has(flag::SAME_OPERAND_SIZE)
        {
            self.slots.push(slot(OPERAND_SEGMENTS, None, false));
        }
        if self.has(flag::RESULT_SEGMENTS) || self.results.variable > 1 && !self.has(flag::SAME_RESULT_SIZE) {
            self.slots.push(slot(RESULT_SEGMENTS, None, false));
        }
        self.slots.sort_by_key(|slot| slot.name);

        self.operands.segments = self.slot_named(OPERAND_SEGMENTS.as_bytes());
        self.results.segments = self.slot_named(RESULT_SEGMENTS.as_bytes());
        self.usual_slots = Usual::NAMES.map(|name| self.slot_named(name.as_bytes()));
        for (field, def) in self.def.fields.iter().enumerate() {
            let slot = |name: &str| self.slot_named(name.as_bytes()).unwrap_or_default();
            match (def.role, def.detail) {
                (Role::Attribute | Role::Property, _) => self.places[field].index = slot(def.name),
                (_, Detail::Segments(name)) => self.places[field].groups = slot(name),
                _ => {}
            }
        }
    }

    /// Marks the slots that `elements` say.
    fn note_format(&mut self, elements: &[Element]) {
        use dialect_model::table::Subject::Results;
        for element in elements {
            match *element {
                Element::Field(field) | Element::Qualified(field) | Element::SetFlag(field) => {
                    self.note_field(field)
                }
                Element::Custom(index) => {
                    let custom = &self.def.customs[usize::from(index)];
                    custom.binds.iter().for_each(|field| self.note_field(field.saturating_add(custom.base)));
                }
                Element::Group(group) => {
                    [group.then, group.otherwise].iter().for_each(|each| self.note_format(each))
                }
                Element::Oilist(clauses) => {
                    clauses.iter().for_each(|clause| self.note_format(clause.elements))
                }
                Element::PropDict => self.has_prop_dict = true,
                Element::Operands => self.note_field(ALL_OPERANDS),
                Element::Types(Results)
                | Element::QualifiedTypes(Results)
                | Element::FunctionalType(_, Results) => {
                    self.show_sizes(self.results.segments);
                }
                _ => {}
            }
        }
    }

    fn note_field(&mut self, field: u16) {
        if field == ALL_OPERANDS {
            self.show_sizes(self.operands.segments);
            for (index, def) in self.def.fields.iter().enumerate() {
                self.show_sizes((def.arity == Arity::Nested).then(|| self.places[index].groups));
            }
        }
        self.slots.iter_mut().filter(|slot| slot.field == Some(field)).for_each(|slot| slot.in_format = true);
    }

    /// One flat list does not say where its fields end, so the dictionary has to.
    fn show_sizes(&mut self, slot: Option<u16>) {
        if let Some(slot) = slot {
            self.slots[usize::from(slot)].in_format = false;
        }
    }
}

fn flatten(traits: &[&'static TraitDef], flat: &mut Vec<&'static TraitDef>) {
    for each in traits {
        flatten(each.members, flat);
        flat.push(each);
    }
}

impl Context {
    #[inline]
    pub(crate) fn op_info(&self, number: u32) -> &OpInfo {
        self.registry().op_info(number, |dialect, def| OpInfo::new(self, number, dialect, def))
    }

    /// The op of this full name, if a loaded dialect has it.
    pub(crate) fn op_named(&self, name: &[u8]) -> Option<&OpInfo> {
        let dot = name.iter().position(|&byte| byte == b'.')?;
        Some(self.op_info(self.registry().op_named(&name[..dot], &name[dot + 1..])?))
    }

    /// The full name of an op, or its short one if no loaded dialect lists it.
    pub(crate) fn op_name(&self, def: &'static OpDef) -> &str {
        self.registry().op_defined_by(def).map_or(def.name, |number| &self.op_info(number).name)
    }
}
