//! What the checker needs to know of an op, a clause, an attribute or a type.

use std::ops::Range;

use crate::table::{Arity, Role};

/// What is being defined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// An op.
    #[default]
    Op,
    /// A clause alone. What depends on the rest of an op is checked where the clause is used.
    Clause,
    /// An attribute or a type. An enum is one with the single field `value`.
    AttrOrType,
    /// A struct that serves as a parameter. Unlike an attribute's, its text gets no leading space.
    Param,
}

/// One field. The parameters of an attribute or type have [`Role::Attribute`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The Rust name, without `r#`. A clause's field has its own name, without the clause's.
    pub name: String,
    /// What it holds.
    pub role: Role,
    /// How many it holds. A `Vec<T>` attribute of an op is one array, so [`Arity::One`].
    pub arity: Arity,
    /// It has `#[default]`.
    pub has_default: bool,
    /// It has `#[self_type]`.
    pub self_type: bool,
    /// It is a list whose default may have items, so that the empty list has to be written.
    pub default_has_items: bool,
    /// Its name in MLIR is no identifier, so `struct(..)` writes it in quotes.
    pub has_quoted_key: bool,
    /// The keyword of `#[prop(named = "..")]`. The field is then written `keyword<value>`.
    pub named: Option<String>,
}

impl Field {
    /// A field with no default that is no self type.
    pub fn new(name: impl Into<String>, role: Role, arity: Arity) -> Self {
        Self {
            name: name.into(),
            role,
            arity,
            has_default: false,
            self_type: false,
            default_has_items: false,
            has_quoted_key: false,
            named: None,
        }
    }
}

/// A clause, as an op uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// The name of the op's `Clause<X>` field.
    pub name: String,
    /// Where its fields are in [`Definition::fields`].
    pub fields: Range<usize>,
    /// Its own format, if it has one.
    pub format: Option<String>,
}

/// A field whose type is computed from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DerivedType {
    /// The field that gets the type.
    pub target: usize,
    /// The field that it is computed from.
    pub source: usize,
}

/// A family of checks that a definition can switch off with `allow(..)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiver {
    /// Some instance prints text that is read differently, or not at all.
    Ambiguous,
    /// Some instance holds data that the format does not print.
    Lossy,
}

/// A definition, less its format. Fields are named by their index in `fields`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Definition {
    /// What is being defined.
    pub kind: Kind,
    /// The fields in declaration order, with clauses spliced in.
    pub fields: Vec<Field>,
    /// The clauses.
    pub clauses: Vec<Clause>,
    /// Groups of fields that have one type.
    pub same_types: Vec<Vec<usize>>,
    /// Types computed from others.
    pub derived_types: Vec<DerivedType>,
    /// An `infer` hook gives the result types.
    pub infers_results: bool,
    /// The checks that are switched off.
    pub waivers: Vec<Waiver>,
}
