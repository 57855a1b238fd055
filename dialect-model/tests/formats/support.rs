//! A short notation for definitions and lowered formats.

use dialect_model::starts::Starts;
use dialect_model::table::{Arity, Element, Role};
use dialect_model::{Definition, Facts, Field, Kind, Mistake, Source, check};

/// Fields such as `%x* =result? flag!`.
///
/// Prefixes: `%` operand, `=` result, `{` region, `^` successor, `.` property, none for an attribute.
/// Suffixes: `?` optional, `*` variadic, `**` nested, `!` flag, `~` with a default, `:` self type.
pub fn op(fields: &str) -> Definition {
    Definition { fields: fields.split_whitespace().map(field).collect(), ..Definition::default() }
}

pub fn attr(fields: &str) -> Definition {
    Definition { kind: Kind::AttrOrType, ..op(fields) }
}

fn field(text: &str) -> Field {
    let name = text.trim_matches(|c: char| !c.is_alphanumeric());
    let (prefix, suffix) = text.split_once(name).unwrap();
    let role = match prefix {
        "%" => Role::Operand,
        "=" => Role::Result,
        "{" => Role::Region,
        "^" => Role::Successor,
        "." => Role::Property,
        _ => Role::Attribute,
    };
    let arity = match suffix {
        "?" => Arity::Optional,
        "*" => Arity::Variadic,
        "**" => Arity::Nested,
        "!" => Arity::Flag,
        _ => Arity::One,
    };
    Field { has_default: suffix == "~", self_type: suffix == ":", ..Field::new(name, role, arity) }
}

/// Every attribute and directive starts alike, and every type starts as types do.
pub struct Types {
    pub starts: Starts,
    pub exact: bool,
    pub terminator: bool,
}

pub const NUMBERS: Types = Types { starts: Starts::with("<number>"), exact: true, terminator: false };

struct Answers<'a>(&'a Types, &'a Definition);

impl Facts for Answers<'_> {
    fn starts(&self, source: Source) -> Starts {
        match source {
            Source::Field(field) if matches!(self.1.fields[field].role, Role::Operand | Role::Result) => {
                Starts::with("<type>")
            }
            _ => self.0.starts,
        }
    }

    fn is_exact(&self, _: usize) -> bool {
        self.0.exact
    }

    fn is_terminator(&self) -> bool {
        self.0.terminator
    }
}

impl Types {
    pub fn starting(starts: Starts) -> Self {
        Self { starts, ..NUMBERS }
    }

    pub fn mistakes(&self, definition: &Definition, format: &str) -> Vec<Mistake> {
        let facts = Answers(self, definition);
        match check(definition, format) {
            Ok(checked) => checked.deferred.iter().filter_map(|it| it.verdict(&facts).cloned()).collect(),
            Err(mistakes) => mistakes,
        }
    }

    #[track_caller]
    pub fn accepts(&self, definition: &Definition, format: &str) {
        assert_eq!(self.mistakes(definition, format), [], "{format}");
    }

    /// There is exactly one mistake, and its message holds `words`.
    #[track_caller]
    pub fn refuses(&self, definition: &Definition, format: &str, words: &str) {
        let mistakes = self.mistakes(definition, format);
        assert!(matches!(&mistakes[..], [only] if only.message.contains(words)), "{format}: {mistakes:#?}");
    }
}

/// The lowered format, with `_` for a space and fields by number.
#[track_caller]
pub fn lowered(definition: &Definition, format: &str) -> String {
    show(check(definition, format).unwrap().leak())
}

fn show(elements: &[Element]) -> String {
    let show_one = |element: &Element| match *element {
        Element::Literal(text) => text.to_owned(),
        Element::Space => "_".to_owned(),
        Element::Field(field) => format!("${field}"),
        Element::Group(group) => {
            let not = if group.inverted { "!" } else { "" };
            format!("«{not}{:?} {}|{}»", group.anchors, show(group.then), show(group.otherwise))
        }
        Element::Oilist(clauses) => {
            clauses.iter().map(|it| format!("‹{:?} {}›", it.anchors, show(it.elements))).collect()
        }
        Element::Struct(entries) => {
            entries.iter().map(|it| format!("‹{}={}›", it.field, show(it.value))).collect()
        }
        other => format!("{other:?}"),
    };
    elements.iter().map(show_one).collect::<String>().replace("Field", "")
}
