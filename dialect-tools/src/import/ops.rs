//! Ops: their fields and formats.

use dialect_model::Definition;
use dialect_model::table::{Arity, Role};
use heck::{ToLowerCamelCase, ToSnakeCase};

use super::constraint::Constraint::{self, Unknown};
use super::cpp;
use super::definitions::has_syntax_gap;
use super::field::{Field, default_value};
use super::format::{self, Checker};
use super::item::Item;
use super::module::Module;
use super::names::Names;
use super::records::Record;
use super::summary::Gap;

/// An op while it is translated.
pub(super) struct Op<'r> {
    pub record: Record<'r>,
    pub item: Item,
    pub definition: Definition,
    pub traits: Vec<String>,
    names: Names,
}

/// The flags of an op that promise C++.
const HOOKS: [(&str, Gap); 5] = [
    ("hasVerifier", Gap::Verifier),
    ("hasRegionVerifier", Gap::Verifier),
    ("hasFolder", Gap::Folder),
    ("hasCanonicalizer", Gap::Folder),
    ("hasCanonicalizeMethod", Gap::Folder),
];

impl<'r> Module<'r> {
    pub fn op_item(&mut self, record: Record<'r>, name: &str) -> Item {
        let item = self.item(record, name, "op", "struct");
        let mut op = Op {
            record,
            item,
            definition: Definition::default(),
            traits: Vec::new(),
            names: Names::of_fields(),
        };
        if name.strip_suffix("Op").unwrap_or(name).to_snake_case() != record.text("opName") {
            op.item.option("name", record.text("opName"));
        }
        self.op_fields(&mut op);
        op.rename_fields();
        for (flag, gap) in HOOKS.into_iter().filter(|(flag, _)| record.flag(flag)) {
            op.item.gap(gap, flag);
        }
        let later_options = self.op_traits(&mut op);
        op.set_format();
        if !op.traits.is_empty() {
            op.item.options.push(format!("traits({})", op.traits.join(", ")));
        }
        op.item.options.extend(later_options);
        op.item
    }

    fn op_fields(&mut self, op: &mut Op<'r>) {
        let record = op.record;
        let variables = |dag| {
            record.dag(dag).into_iter().filter_map(|argument| {
                let record = argument.record?;
                Some((
                    argument.name,
                    if record.is("OpVariable") { record.record("constraint")? } else { record },
                ))
            })
        };
        // The macros keep the sizes of nested operands themselves.
        let segments: Vec<_> =
            variables("arguments").map(|(_, record)| record.text("segmentAttrName")).collect();
        for (name, argument) in variables("arguments") {
            let field = if argument.is("TypeConstraint") {
                self.value(op, name, argument, Role::Operand)
            } else if argument.is("Property") {
                self.property(op, name, argument)
            } else if segments.contains(&name) {
                continue;
            } else {
                self.attribute(op, name, argument)
            };
            op.item.fields.push(field);
        }
        let has_several_results = variables("results").count() > 1;
        for (name, result) in variables("results") {
            let mut field = self.value(op, name, result, Role::Result);
            if has_several_results {
                field.keep_name();
            }
            op.item.fields.push(field);
        }
        for (dag, role, variadic) in [
            ("regions", Role::Region, "VariadicRegion"),
            ("successors", Role::Successor, "VariadicSuccessor"),
        ] {
            for (name, record) in variables(dag) {
                let arity = if record.is(variadic) { Arity::Variadic } else { Arity::One };
                let constraint = block_constraint(record, name, &mut op.item);
                op.item.fields.push(Field::new(&mut op.names, name, role, arity, constraint));
            }
        }
    }

    fn value(&mut self, op: &mut Op<'r>, name: &str, record: Record<'r>, role: Role) -> Field {
        let arity = match record {
            _ if record.is("VariadicOfVariadic") => Arity::Nested,
            _ if record.is("Variadic") => Arity::Variadic,
            _ if record.is("Optional") => Arity::Optional,
            _ => Arity::One,
        };
        let base = record.record("baseType").filter(|_| arity != Arity::One).unwrap_or(record);
        let mut field = Field::new(&mut op.names, name, role, arity, self.constraint(base));
        let segments = record.text("segmentAttrName");
        if arity == Arity::Nested && segments != format!("{}_segments", field.name) {
            field.options.push(format!("segments = {segments:?}"));
        }
        if record.number("minSize") > 0 {
            op.item.gap(Gap::Predicate, format!("`{name}` has at least {} values", record.number("minSize")));
        }
        field.prints_qualified =
            arity == Arity::One && has_body(&field.constraint) && cpp::tidy(base.text("cppType")) == "Type";
        field
    }

    fn attribute(&mut self, op: &mut Op<'r>, name: &str, record: Record<'r>) -> Field {
        let constraint = match self.constraint(record) {
            unit if unit.is("UnitAttr") => Constraint::builtin("Flag"),
            other => other,
        };
        let code = if constraint.is("Flag") { "" } else { record.text("defaultValue") };
        let mut field = op.stored(name, Role::Attribute, constraint, code, record.flag("isOptional"));
        field.prints_qualified =
            has_body(&field.constraint) && cpp::tidy(record.text("storageType")) == "Attribute";
        field
    }

    fn property(&mut self, op: &mut Op<'r>, name: &str, record: Record<'r>) -> Field {
        let is_optional = record.is("OptionalProp");
        let constraint = self.property_constraint(record, 0).unwrap_or_else(|| {
            op.item.gap(
                Gap::Syntax,
                format!("property `{name}` of type `{}`", cpp::tidy(record.text("storageType"))),
            );
            Constraint::builtin("AnyAttr")
        });
        let code = if is_optional || constraint.is("Flag") { "" } else { record.text("defaultValue") };
        let mut field = op.stored(name, Role::Property, constraint, code, is_optional);
        field.options.insert(0, "prop".into());
        field
    }

    fn property_constraint(&mut self, record: Record<'r>, depth: usize) -> Option<Constraint> {
        if let Some(info) = record.record("enum") {
            return record.record("attr").and_then(|attr| self.defined(attr)).or_else(|| self.defined(info));
        }
        let own = match cpp::tidy(record.text("storageType")).as_str() {
            "bool" if record.text("printer").contains("unit_absent") => {
                return Some(Constraint::builtin("Flag"));
            }
            "bool" => Constraint::builtin("bool"),
            "int32_t" => Constraint::builtin("i32"),
            "int64_t" => Constraint::builtin("i64"),
            "std::string" => Constraint::builtin("String"),
            "std::optional<int32_t>" => Constraint::builtin("i32"),
            "std::optional<int64_t>" => Constraint::builtin("i64"),
            "std::optional<std::string>" => Constraint::builtin("String"),
            class => {
                let base = record.record("baseProperty").filter(|_| depth < 8);
                return base
                    .and_then(|base| self.property_constraint(base, depth + 1))
                    .or_else(|| self.enum_class(class));
            }
        };
        let test = record
            .record("predicate")
            .filter(|predicate| predicate.has("predExpr") || !predicate.list("children").is_empty());
        let test = test.map(|_| Unknown(record.text("summary").to_owned()));
        Some(self.with_placeholders(
            Constraint::all_of([own].into_iter().chain(test).collect()),
            &Constraint::builtin("AnyAttr"),
        ))
    }
}

/// Whether a format would write a member without its dialect's prefix.
fn has_body(constraint: &Constraint) -> bool {
    matches!(constraint.leader(), Constraint::Defined(defined) if defined.has_body)
}

fn block_constraint(record: Record<'_>, name: &str, item: &mut Item) -> Constraint {
    let code = cpp::tidy(record.record("predicate").map_or("", |predicate| predicate.text("predExpr")));
    Constraint::builtin(match code.as_str() {
        "hasNItems($_self, 1)" => "SingleBlock",
        "hasNItemsOrLess($_self, 1)" => "AtMostOneBlock",
        "hasNItemsOrMore($_self, 1)" => "NonEmpty",
        _ => {
            if code != "true" && record.record("predicate").is_some() {
                item.gap(Gap::Predicate, format!("`{name}` is a {}", record.text("summary")));
            }
            "AnyType"
        }
    })
}

impl Op<'_> {
    /// An attribute or property, whose default is the C++ expression `code` unless that is empty.
    fn stored(
        &mut self,
        name: &str,
        role: Role,
        constraint: Constraint,
        code: &str,
        is_optional: bool,
    ) -> Field {
        let default = default_value(&constraint, code).filter(|_| !code.is_empty());
        let lacks_default = default.is_none() && !code.is_empty();
        if lacks_default {
            self.item.gap(Gap::Default, format!("{name} = {}", cpp::excerpt(code)));
        }
        let arity = if is_optional || lacks_default { Arity::Optional } else { Arity::One };
        let mut field = Field::new(&mut self.names, name, role, arity, constraint);
        field.keep_name();
        if let Some(value) = default {
            field.set_default(&value);
        }
        field
    }

    /// Replaces several `#[name]`s with one `rename_all`, if that changes no other name.
    fn rename_fields(&mut self) {
        let is_renaming = |option: &String| option.starts_with("name = ") && option != "name = \"\"";
        let fields = &mut self.item.fields;
        let fits =
            |field: &Field| field.original.is_empty() || field.original == field.name.to_lower_camel_case();
        if fields.iter().all(fits) && fields.iter().flat_map(|field| &field.options).any(is_renaming) {
            fields.iter_mut().for_each(|field| field.options.retain(|option| !is_renaming(option)));
            self.item.option("rename_all", "camelCase");
        }
    }

    fn set_format(&mut self) {
        let original = self.record.text("assemblyFormat");
        if original.is_empty() {
            if self.record.flag("hasCustomAssemblyFormat") {
                self.item.gap(Gap::Syntax, "hasCustomAssemblyFormat");
            }
            return;
        }
        for directive in format::directives(original) {
            self.item.gap(Gap::Syntax, format!("custom<{directive}>"));
        }
        let text = format::rewrite(original, &self.item.fields);
        if !has_syntax_gap(&self.item) {
            let is_terminator = self.traits.iter().any(|name| name == "Terminator" || name == "ReturnLike");
            let check = |text: String| {
                let checker =
                    Checker { definition: self.definition.clone(), fields: &self.item.fields, is_terminator };
                checker.check(&text).map(|(waivers, _)| (text, waivers))
            };
            // ODS glues an enum to the word before it, since the enum brings a space of its own.
            match check(text.clone()).or_else(|why| check(text.replace("`` $", "$")).map_err(|_| why)) {
                Ok((text, waivers)) => {
                    self.item.set_format(&text);
                    return self.item.options.extend(waivers);
                }
                Err(why) => self.item.gap(Gap::Syntax, why),
            }
        }
        self.item.remarks.push(format!("format = {text:?}"));
    }
}
