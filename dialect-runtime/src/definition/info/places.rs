//! Where an op keeps each of its fields.

use std::ops::Range;
use std::sync::atomic::AtomicU32;

use dialect_model::table::{Arity, Role};

use crate::context::{Id, NONE};
use crate::definition::{FieldDef, Syntax};

/// An attribute that the runtime asks many ops for by name, so that its slot is found in advance.
#[derive(Clone, Copy)]
pub(crate) enum Usual {
    SymbolName,
    Visibility,
    FunctionType,
    ArgumentAttributes,
    ResultAttributes,
}

impl Usual {
    pub(super) const NAMES: [&str; 5] =
        ["sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"];

    #[inline]
    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

pub(crate) struct Place {
    pub(crate) role: Role,
    pub(crate) arity: Arity,
    /// An attribute's slot; else the field's position among those of its role.
    pub(crate) index: u16,
    /// How many fields of variable length come before it in its role.
    pub(crate) variable_before: u16,
    pub(crate) is_variable: bool,
    /// The slot of a nested operand's group sizes.
    pub(crate) groups: u16,
    /// Whether it is one item, at `index` of the op's list.
    pub(crate) is_fixed: bool,
    /// Whether a relation derives its type.
    pub(crate) is_derived: bool,
    /// Whether the field's types are written in full.
    pub(crate) has_plain_type: bool,
    /// An attribute's default, or the one type that a value can have.
    pub(crate) given: Id,
}

impl Place {
    pub(super) fn new(def: &FieldDef) -> Self {
        let (role, arity) = (def.role, def.arity);
        let is_variable = arity != Arity::One && (role, arity) != (Role::Region, Arity::Optional);
        Self {
            role,
            arity,
            index: 0,
            variable_before: 0,
            is_variable,
            groups: 0,
            is_fixed: false,
            is_derived: false,
            has_plain_type: matches!(def.constraint.syntax, Syntax::Type),
            given: NONE,
        }
    }
}

pub(crate) struct Slot {
    pub(crate) name: &'static str,
    pub(crate) name_id: Id,
    /// `None` for a list of sizes.
    pub(crate) field: Option<u16>,
    /// The format says it, so no dictionary does.
    pub(crate) in_format: bool,
    pub(crate) is_property: bool,
    pub(crate) is_required: bool,
    /// Whether its name needs no quotes.
    pub(crate) is_word: bool,
}

/// How the fields of one role share an op's list.
#[derive(Default)]
pub(crate) struct Layout {
    pub(crate) fields: Vec<u16>,
    pub(crate) variable: u16,
    /// The slot of the segment sizes. Without one, the fields of variable length are equally long.
    pub(crate) segments: Option<u16>,
    /// Lengths of the list that fit the fields, whatever else the op holds.
    pub(crate) sure_counts: Range<u32>,
}

/// Ids that have met a field's constraint, each at the place that its low bits name.
#[derive(Default)]
pub(crate) struct Passed([AtomicU32; 32]);

impl Passed {
    #[inline]
    pub(crate) fn entry(&self, id: Id) -> &AtomicU32 {
        &self.0[id as usize % self.0.len()]
    }
}
