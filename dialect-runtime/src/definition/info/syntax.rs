//! What the parser and the printer of an op's custom form need.

use dialect_model::starts;

use super::{OpInfo, reading, tokens, writing};
use crate::Context;
use crate::definition::{ALL_OPERANDS, Arity, Detail, Element, Extra, OpDef};
use crate::lexer::is_word;

#[derive(Default)]
pub(crate) struct OpSyntax {
    /// That of the op's table, which is thus not read for most ops.
    pub(crate) format: Option<&'static [Element]>,
    pub(crate) reading: Box<[reading::Step]>,
    pub(crate) writing: Box<[writing::Step]>,
    /// The slots that `attr-dict` may have to write.
    pub(crate) dictionary_slots: Vec<u16>,
    has_prop_dict: bool,
    pub(crate) default_dialect: &'static str,
    /// Whether its name would be misread without the dialect's prefix.
    pub(crate) needs_prefix: bool,
    /// Whether its full name is an identifier. Only the generic form can hold any other.
    pub(crate) has_plain_name: bool,
    /// Whether the printer has to look out for text that would be misread.
    pub(crate) has_openings: bool,
    /// Whether the printer checks each instance: its format has a waiver, or the checker could not see the fault.
    pub(crate) is_waived: bool,
    /// Whether it suggests names for values or blocks.
    pub(crate) gives_names: bool,
}

impl OpSyntax {
    /// What the table alone tells. `lay_out_syntax` adds the rest.
    pub(super) fn new(def: &OpDef) -> Self {
        let mut syntax = Self {
            format: def.format,
            needs_prefix: def.name.contains('.') || def.name == "loc" || !is_word(def.name.as_bytes()),
            gives_names: def.fields.iter().any(|field| matches!(field.detail, Detail::NamesResult)),
            ..Self::default()
        };
        for extra in def.extras {
            match *extra {
                Extra::DefaultDialect(name) => syntax.default_dialect = name,
                Extra::Waived => syntax.is_waived = true,
                Extra::Names(_) => syntax.gives_names = true,
                _ => {}
            }
        }
        syntax
    }
}

impl OpInfo {
    pub(super) fn lay_out_syntax(&mut self, context: &Context) {
        self.note_format(self.def.format.unwrap_or_default());
        if !self.syntax.has_prop_dict {
            let unsaid =
                (0..).zip(&self.shape.slots).filter(|(_, slot)| !slot.in_format && !slot.is_property);
            self.syntax.dictionary_slots = unsaid.map(|(index, _)| index).collect();
        }
        self.note_misreadings(context);
        (self.syntax.reading, self.syntax.writing) = (reading::steps(self), writing::steps(self));
    }

    /// Notes what the format checker cannot know: how this op and those that may follow it are named.
    fn note_misreadings(&mut self, context: &Context) {
        let at_end = tokens::tokens_at_end(self);
        let mut full_names =
            at_end.iter().flat_map(|tokens| tokens.split(' ')).filter_map(|word| word.split_once('.'));
        let is_op = |(dialect, name): (&str, &str)| {
            context.registry().op_named(dialect.as_bytes(), name.as_bytes()).is_some()
        };
        self.syntax.has_plain_name = is_word(self.name.as_bytes());
        self.syntax.is_waived |= !self.syntax.has_plain_name || full_names.any(is_op);
        self.syntax.has_openings =
            self.syntax.is_waived || at_end.iter().any(|tokens| starts::overlap(tokens, "<keyword>"));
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
                Element::PropDict => self.syntax.has_prop_dict = true,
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
        self.shape
            .slots
            .iter_mut()
            .filter(|slot| slot.field == Some(field))
            .for_each(|slot| slot.in_format = true);
    }

    /// One flat list does not say where its fields end, so the dictionary has to.
    fn show_sizes(&mut self, slot: Option<u16>) {
        if let Some(slot) = slot {
            self.shape.slots[usize::from(slot)].in_format = false;
        }
    }
}
