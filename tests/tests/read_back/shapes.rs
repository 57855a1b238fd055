//! Generated fields, as the checker and as the runtime see them.

use std::fmt;

use dialect_model::{Checked, Definition, Facts, Source};
use dialect_runtime::__private::{self, Arity, Detail, FieldDef, IsClause, Role};
use dialect_runtime::prelude::*;
use fastrand::Rng;

use crate::values::{ATTRIBUTES, Class, TYPES, Times};
use crate::{one_in, pick};

const NAMES: [&str; 4] = ["a", "b", "c", "d"];
/// None is an identifier.
const ODD_KEYS: [&str; 4] = ["c-d", "größe", "2 >", ","];

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    /// Its name in MLIR.
    pub key: &'static str,
    pub role: Role,
    pub arity: Arity,
    pub class: Class,
    pub has_default: bool,
    /// For a list.
    default_has_items: bool,
    /// For a property.
    named: Option<&'static str>,
}

impl Field {
    /// The field at `index` of an op, or of an attribute or type.
    pub fn generate(rng: &mut Rng, index: usize, role: Role, is_of_op: bool) -> Self {
        use Arity::{Flag, Nested, One, Optional, Variadic};
        let arities: &[Arity] = match role {
            Role::Operand => &[One, One, Optional, Variadic, Variadic, Nested],
            Role::Result | Role::Region => &[One, One, Optional, Variadic],
            Role::Successor => &[One, Variadic],
            _ if is_of_op => &[One, One, One, Optional, Optional, Optional, Flag],
            _ => &[One, One, One, Optional, Optional, Variadic, Variadic, Flag],
        };
        let is_attribute = matches!(role, Role::Attribute | Role::Property);
        let classes = if is_attribute && !one_in(rng, 5) { ATTRIBUTES } else { TYPES };
        let arity = pick(rng, arities);
        let has_default = is_attribute && arity != Flag && one_in(rng, 4);
        let (name, class) = (NAMES[index], pick(rng, classes));
        let key = if one_in(rng, 6) { ODD_KEYS[index] } else { name };
        let default_has_items = has_default && arity == Variadic && !one_in(rng, 3);
        let named = (role == Role::Property && rng.bool()).then(|| pick(rng, &["hue", "to"]));
        Self { name, key, role, arity, class, has_default, default_has_items, named }
    }

    /// The same with another constraint, and no default.
    pub fn of_class(self, class: Class) -> Self {
        Self { class, has_default: false, default_has_items: false, ..self }
    }

    pub fn is_attribute(&self) -> bool {
        matches!(self.role, Role::Attribute | Role::Property)
    }

    pub fn is_value(&self) -> bool {
        matches!(self.role, Role::Operand | Role::Result)
    }

    pub fn can_be_absent(&self) -> bool {
        self.arity != Arity::One || self.has_default || self.role == Role::Region
    }

    pub fn row(&self) -> FieldDef {
        let is_array = self.is_attribute() && self.arity == Arity::Variadic;
        let constraint = match self.role {
            _ if is_array => self.class.array,
            _ if self.arity == Arity::Flag => AnyAttr::DEF,
            Role::Region | Role::Successor => AnyAttr::DEF,
            _ => self.class.one,
        };
        let detail = match self.arity {
            Arity::Nested => Detail::Segments(format!("{}_segments", self.name).leak()),
            _ if !self.has_default => Detail::None,
            _ if self.default_has_items => Detail::Default(self.class.default_array),
            Arity::Variadic => Detail::Default(__private::empty_array),
            _ => Detail::Default(self.class.default),
        };
        FieldDef { name: self.key, role: self.role, arity: self.arity, constraint, detail }
    }

    pub fn model(&self) -> dialect_model::Field {
        let plain = dialect_model::Field::new(self.name, self.role, self.arity);
        dialect_model::Field {
            has_default: self.has_default,
            default_has_items: self.default_has_items,
            has_quoted_key: self.key != self.name,
            named: self.named.map(str::to_owned),
            ..plain
        }
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let default = if self.has_default { " with a default" } else { "" };
        let items = if self.default_has_items { " that has items" } else { "" };
        let named = self.named.map(|keyword| format!(" named {keyword}")).unwrap_or_default();
        write!(
            f,
            "{}: {:?} {:?} {}{default}{items}{named}",
            self.name, self.arity, self.role, self.class.name
        )
    }
}

/// What the compiler knows when it runs the checks that a macro defers.
pub struct Compiler<'a> {
    pub fields: &'a [Field],
    pub is_terminator: bool,
}

impl Compiler<'_> {
    pub fn accept(&self, definition: &Definition, format: &str) -> Option<Checked> {
        let checked = dialect_model::check(definition, format).ok()?;
        checked.deferred.iter().all(|check| check.verdict(self).is_none()).then_some(checked)
    }
}

impl Facts for Compiler<'_> {
    fn starts(&self, source: Source) -> Starts {
        match source {
            Source::Field(index) | Source::Qualified(index) if self.fields[index].arity == Arity::Flag => {
                AnyAttr::DEF.starts
            }
            Source::Qualified(index) => self.fields[index].class.one.qualified_starts(),
            Source::Field(index) => self.fields[index].class.one.starts,
            Source::Directive(_) => Times::CUSTOMS[0].starts,
        }
    }

    fn is_exact(&self, field: usize) -> bool {
        self.fields[field].class.one.build.is_some()
    }

    fn is_terminator(&self) -> bool {
        self.is_terminator
    }
}
