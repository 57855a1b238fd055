//! Writes a dialect as IRDL, and warns of all that IRDL cannot say.

mod constraint;
mod op;

use std::collections::HashSet;
use std::fmt::Display;

use dialect_runtime::__private::{Arity, AttrDef, Element, FieldDef, Syntax};
use dialect_runtime::Context;
use dialect_runtime::builtin::StringAttr;
use heck::ToSnakeCase;
use lazy_regex::{regex_is_match, regex_replace_all};

use super::definition::{self, Definition};
use super::names::Scope;
use constraint::{Constraint, Translation};

const BAD_NAME: &str = "IRDL takes only names of lowercase letters, digits and single underscores";

struct Writer<'a> {
    definition: &'a Definition,
    /// The types and attributes that the file declares.
    declared: Vec<&'static AttrDef>,
}

pub(super) fn dialect(definition: &Definition, warnings: &mut Vec<String>) -> String {
    let dialect = definition.dialect;
    let mut lines = vec!["// Written by dialect-gen. Change the dialect, and not this file.".to_owned()];
    if !is_name(dialect.name) {
        warnings.push(format!("{}: left out: {BAD_NAME}", dialect.name));
        return lines.concat() + "\n";
    }
    if dialect.allow_unknown_ops {
        warnings.push(format!("{}: ops that it does not list are refused", dialect.name));
    }
    if dialect.verify_attribute.is_some() {
        warnings.push(format!("{}: its discardable attributes are not checked", dialect.name));
    }

    let mut symbols = HashSet::new();
    let mut admit = |full_name: String, name: &'static str, is_enum: bool| {
        let reason = match () {
            () if is_enum => "IRDL has no enum attributes",
            () if !is_name(name) => BAD_NAME,
            () if !symbols.insert(name) => "in IRDL, types, attributes and ops cannot share a name",
            () => return true,
        };
        warnings.push(format!("{full_name}: left out: {reason}"));
        false
    };
    let mut declared = [dialect.types, dialect.attrs].concat();
    declared.retain(|def| admit(def.full_name(), def.mnemonic, def.enumeration.is_some()));
    let mut ops = dialect.ops.to_vec();
    ops.retain(|op| admit(definition.op_name(op), op.name, false));

    let writer = Writer { definition, declared };
    lines.push(format!("irdl.dialect @{} {{", symbol(dialect.name)));
    for def in &writer.declared {
        let mut body = Body::new(&writer, def.full_name(), warnings);
        body.parameters(def);
        lines.push(body.finish(if def.is_type() { "type" } else { "attribute" }, def.mnemonic));
    }
    for op in ops {
        let mut body = Body::new(&writer, definition.op_name(op), warnings);
        body.op(op);
        lines.push(body.finish("operation", op.name));
    }
    lines.join("\n") + "\n}\n"
}

/// The inside of one type, attribute or op.
struct Body<'a> {
    writer: &'a Writer<'a>,
    owner: String,
    lines: Vec<String>,
    labels: Scope,
    warnings: &'a mut Vec<String>,
}

impl<'a> Body<'a> {
    fn new(writer: &'a Writer<'a>, owner: String, warnings: &'a mut Vec<String>) -> Self {
        Self { writer, owner, lines: Vec::new(), labels: Scope::default(), warnings }
    }

    fn warn(&mut self, message: impl Display) {
        self.warnings.push(format!("{}: {message}", self.owner));
    }

    fn parameters(&mut self, def: &AttrDef) {
        let mut entries = Vec::new();
        for field in def.fields {
            let constraint = self.translate(field);
            entries.push(format!("{}: {}", self.label(field), self.variable(&constraint)));
        }
        self.list("parameters(", &entries, ")");
        if !has_plain_format(def) {
            self.warn("its format is lost: MLIR reads its parameters as attributes, in the form `<a, b>`");
        }
        if def.verify.is_some() {
            self.warn("its verifier is not run");
        }
    }

    fn translate(&mut self, field: &FieldDef) -> Constraint {
        let mut translation = Translation { writer: self.writer, is_loose: false };
        let constraint = translation.of(field.constraint);
        // IRDL cannot ask an attribute to be a type.
        let takes_attributes =
            constraint == Constraint::Any && field.constraint.is_type && !definition::is_value(field);
        if translation.is_loose || takes_attributes {
            let how = if constraint == Constraint::Any { "not" } else { "only in part" };
            self.warn(format_args!("`{}` is {how} checked to be {}", field.name, field.constraint));
        }
        constraint
    }

    /// A new variable. IRDL binds each to one type or attribute, so only fields that must agree share one.
    fn variable(&mut self, constraint: &Constraint) -> String {
        let mut list = |parts: &[Constraint]| {
            parts.iter().map(|part| self.variable(part)).collect::<Vec<_>>().join(", ")
        };
        let op = match constraint {
            Constraint::Any => "any".to_owned(),
            Constraint::Is(text) => format!("is {text}"),
            Constraint::Base(name) => format!("base {name}"),
            Constraint::AnyOf(parts) => format!("any_of({})", list(parts)),
            Constraint::AllOf(parts) => format!("all_of({})", list(parts)),
        };
        self.define(&op)
    }

    fn define(&mut self, op: &str) -> String {
        let name = format!("%{}", self.lines.len());
        self.lines.push(format!("{name} = irdl.{op}"));
        name
    }

    /// The field's name as IRDL takes it. Only messages show it.
    fn label(&mut self, field: &FieldDef) -> String {
        let name = regex_replace_all!("[^A-Za-z0-9]", field.name, "_").to_snake_case();
        self.labels.claim(if regex_is_match!("^[a-z]", &name) { &name } else { "field" })
    }

    fn list(&mut self, open: &str, entries: &[String], close: &str) {
        if !entries.is_empty() {
            self.lines.push(format!("irdl.{open}{}{close}", entries.join(", ")));
        }
    }

    fn finish(self, kind: &str, name: &str) -> String {
        let lines: Vec<_> = self.lines.iter().map(|line| format!("    {line}\n")).collect();
        format!("  irdl.{kind} @{} {{\n{}  }}", symbol(name), lines.concat())
    }
}

/// Whether it is written as MLIR writes every type and attribute that IRDL defines.
fn has_plain_format(def: &AttrDef) -> bool {
    let mut elements = def.format.iter().filter(|&&element| element != Element::Space);
    let mut opener = "<";
    for (index, field) in (0..=u16::MAX).zip(def.fields) {
        let is_attribute = matches!(
            field.constraint.syntax,
            Syntax::Attribute | Syntax::Type | Syntax::Untyped(_) | Syntax::Unsigned(_)
        );
        let is_plain = elements.next() == Some(&Element::Literal(opener))
            && elements.next().is_some_and(|&element| {
                element == Element::Qualified(index) || is_attribute && element == Element::Field(index)
            });
        if !is_plain || field.arity != Arity::One {
            return false;
        }
        opener = ",";
    }
    elements.eq((!def.fields.is_empty()).then_some(&Element::Literal(">")))
}

fn is_name(name: &str) -> bool {
    regex_is_match!("^([a-z0-9]_?)+$", name)
}

/// What follows the `@` of a symbol that [`is_name`].
fn symbol(name: &str) -> String {
    if regex_is_match!("^[0-9]", name) { string(name) } else { name.to_owned() }
}

fn string(text: &str) -> String {
    StringAttr::new(&Context::new([]), text).to_string()
}
