//! A field of an op, attribute or type.

use dialect_model::table::{Arity, Role};
use lazy_regex::regex;

use super::constraint::{Case, Constraint};
use super::names::{self, Names};
use super::{cpp, item};

pub(super) struct Field {
    /// The name in TableGen.
    pub original: String,
    /// The Rust name, without `r#`.
    pub name: String,
    pub model: dialect_model::Field,
    pub constraint: Constraint,
    /// What is written around the constraint, from the outside in: `Vec`, `Operand`.
    pub wrappers: Vec<&'static str>,
    /// Its Rust attributes, without `#[` and `]`.
    pub options: Vec<String>,
    pub prints_qualified: bool,
}

impl Field {
    pub fn new(names: &mut Names, original: &str, role: Role, arity: Arity, constraint: Constraint) -> Self {
        let (unnamed, wrapper) = match role {
            Role::Operand => ("operand", Some("Operand")),
            Role::Result => ("result", Some("Res")),
            Role::Region => ("body", Some("Region")),
            Role::Successor => ("successor", Some("Successor")),
            _ => ("value", None),
        };
        let arity = if constraint.is("Flag") { Arity::Flag } else { arity };
        let around: &[_] = match arity {
            Arity::One | Arity::Flag => &[],
            Arity::Optional => &["Option"],
            Arity::Variadic => &["Vec"],
            Arity::Nested => &["Vec", "Vec"],
        };
        let name = names.claim_field(original, unnamed);
        Self {
            original: original.to_owned(),
            model: dialect_model::Field::new(&name, role, arity),
            name,
            constraint,
            wrappers: around.iter().copied().chain(wrapper).collect(),
            options: Vec::new(),
            prints_qualified: false,
        }
    }

    pub fn is_attribute(&self) -> bool {
        matches!(self.model.role, Role::Attribute | Role::Property)
    }

    pub fn identifier(&self) -> String {
        names::identifier(&self.name)
    }

    /// Keeps the TableGen name as the name in MLIR text.
    pub fn keep_name(&mut self) {
        if self.original != self.name {
            self.options.push(format!("name = {:?}", self.original));
        }
    }

    /// Takes a default that [`default_value`] gave.
    pub fn set_default(&mut self, value: &str) {
        self.model.has_default = true;
        self.options.push(if value.is_empty() { "default".into() } else { format!("default({value})") });
    }

    pub fn rust_type(&self) -> String {
        let mut wrappers = self.wrappers.iter().rev();
        let bare = if self.constraint.is_any() && !self.is_attribute() && self.model.role != Role::Result {
            wrappers.next().map(ToString::to_string)
        } else {
            None
        };
        wrappers.fold(bare.unwrap_or(self.constraint.to_string()), |inner, outer| format!("{outer}<{inner}>"))
    }

    pub fn write(&self, out: &mut String) {
        for option in &self.options {
            item::line(out, 1, &format!("#[{option}]"));
        }
        item::line(out, 1, &format!("{}: {},", self.identifier(), self.rust_type()));
    }
}

/// The Rust expression for the C++ default `code`. It is empty for a bare `#[default]`.
pub(super) fn default_value(constraint: &Constraint, code: &str) -> Option<String> {
    let code = cpp::tidy(code);
    let wrapper = regex!(
        r"^(?:static_cast<\w+>\(|(?:Integer|Bool)Attr::get\(.*, |\$_builder\.get(?:I\d+Integer|Index|Bool)Attr\()([\w-]+)\)$"
    );
    let code = wrapper.replace(&code, "$1").into_owned();
    // `{}`, `T()` and `T{}` all give C++'s zero value.
    let is_zero = regex!(r"^[\w:<> ]*(\(\)|\{ ?\})$").is_match(&code);
    match constraint.leader() {
        Constraint::Apply("Keyword" | "EnumProp", inner) => default_value(inner, &code),
        Constraint::Defined(defined) => {
            let wrapped = regex!(r"^[\w:]+::get\(.*, ([\w:| ]+)\)$").captures(&code);
            let case = |name: &str| {
                let is_meant =
                    |case: &&Case| case.symbol == cpp::unqualified(name) || is_zero && case.value == 0;
                defined.cases.iter().find(is_meant).map(|case| format!("{}::{}", defined.path, case.variant))
            };
            let names = wrapped.as_ref().map_or(code.as_str(), |found| &found[1]).split('|');
            Some(names.map(case).collect::<Option<Vec<_>>>()?.join(" | "))
        }
        Constraint::Apply("ArrayOf" | "DenseArray", _) if is_zero => Some(String::new()),
        Constraint::Apply("ArrayOf" | "DenseArray", element) => {
            let items = regex!(r"^(?:\$_builder\.\w+\()?\{(.*)\}\)?$").captures(&code)?;
            // An item must be a plain value: neither a bare default nor a closure.
            let item =
                |item| default_value(element, item).filter(|value| regex!(r#"^[\w"-]"#).is_match(value));
            let items = cpp::split(&items[1], ",").into_iter().map(item);
            Some(format!("[{}]", items.collect::<Option<Vec<_>>>()?.join(", ")))
        }
        Constraint::Apply("IntAttr", _) => default_value(&Constraint::builtin("i64"), &code),
        Constraint::Builtin(name) => match (name.as_str(), code.as_str()) {
            ("bool", "true" | "1") => Some("true".into()),
            ("bool", _) => (is_zero || code == "false" || code == "0").then(|| "false".into()),
            ("ArrayAttr", _) if is_zero => Some("|context| ArrayAttr::new(context, [0_i64; 0])".into()),
            ("DictionaryAttr", _) if is_zero => Some("|context| DictionaryAttr::empty(context)".into()),
            ("String", _) if is_zero => Some("\"\"".into()),
            ("String", _) => regex!(r#"^"[^"\\\p{C}]*"$"#).is_match(&code).then_some(code),
            ("f32" | "f64", _) => {
                let number: f64 = if is_zero { 0.0 } else { code.trim_end_matches('f').parse().ok()? };
                let fits = if name == "f32" { (number as f32).is_finite() } else { number.is_finite() };
                fits.then(|| format!("{number:?}"))
            }
            _ => integer_default(name, if is_zero { "0" } else { &code }),
        },
        _ => None,
    }
}

/// A literal that fits the integer type `ty`, wrapped as C++ would.
fn integer_default(ty: &str, code: &str) -> Option<String> {
    let digits = code.trim_end_matches(['u', 'U', 'l', 'L']);
    let number =
        digits.strip_prefix("0x").map_or(digits.parse(), |hex| i128::from_str_radix(hex, 16)).ok()?;
    Some(match ty {
        "i8" => (number as i8).to_string(),
        "i16" => (number as i16).to_string(),
        "i32" => (number as i32).to_string(),
        "i64" | "IndexAttr" => (number as i64).to_string(),
        "u8" => (number as u8).to_string(),
        "u16" => (number as u16).to_string(),
        "u32" => (number as u32).to_string(),
        "u64" => (number as u64).to_string(),
        _ => return None,
    })
}
