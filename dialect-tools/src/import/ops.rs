//! Ops: their fields and formats.

use std::collections::BTreeMap;

use dialect_model::Definition;
use dialect_model::table::{Arity, Role};
use heck::{ToLowerCamelCase, ToSnakeCase};
use lazy_regex::regex_captures;

use super::checker::Checker;
use super::constraint::Constraint;
use super::cpp;
use super::definitions::has_syntax_gap;
use super::field::{Field, default_value};
use super::format;
use super::item::Item;
use super::module::Module;
use super::names::{Names, is_listed};
use super::properties::Property;
use super::records::{Argument, Record};
use super::summary::Gap;

/// An op while it is translated.
pub(super) struct Op<'r> {
    pub record: Record<'r>,
    pub item: Item,
    pub definition: Definition,
    pub traits: Vec<String>,
    names: Names,
    /// The attributes that hold the sizes of nested operands.
    segments: Vec<&'r str>,
}

/// The flags of an op that promise C++.
const HOOKS: [(&str, Gap); 5] = [
    ("hasVerifier", Gap::Verifier),
    ("hasRegionVerifier", Gap::Verifier),
    ("hasFolder", Gap::Folder),
    ("hasCanonicalizer", Gap::Folder),
    ("hasCanonicalizeMethod", Gap::Folder),
];

/// The attributes that the runtime keeps for itself.
const SEGMENT_SIZES: [&str; 2] = ["operandSegmentSizes", "resultSegmentSizes"];

/// MLIR's interfaces that are closed here, each with the constraints that admit only its builtin members.
const CLOSED: [(&str, &str); 4] = [
    ("ShapedType", "ShapedType ShapedOf StaticShape Rank"),
    ("FloatType", "FloatType"),
    ("ElementsAttr", "ElementsAttr"),
    ("TypedAttr", "TypedAttr"),
];

/// The attribute or type `record`, under each of the [`CLOSED`] interfaces that it has in MLIR only.
pub(super) fn outside_of(record: Record<'_>) -> Vec<&'static str> {
    let is_self_type =
        |argument: &Argument<'_>| argument.record.is_some_and(|it| it.is("AttributeSelfTypeParameter"));
    let is_typed = record.dag("parameters").iter().any(is_self_type);
    let entries = super::traits::flatten(record);
    let implements = |name: &str| entries.iter().any(|entry| entry.text("cppInterfaceName") == name);
    let missed =
        CLOSED.into_iter().filter(|(name, _)| implements(name) && !(is_typed && *name == "TypedAttr"));
    missed.map(|(_, constraints)| constraints).collect()
}

impl<'r> Module<'r> {
    pub fn op_item(&mut self, record: Record<'r>, name: &str) -> Item {
        let item = self.item(record, name, "op", "struct");
        let mut op = Op {
            record,
            item,
            definition: Definition::default(),
            traits: Vec::new(),
            names: Names::of_fields(),
            segments: Vec::new(),
        };
        if name.strip_suffix("Op").unwrap_or(name).to_snake_case() != record.text("opName") {
            op.item.option("name", record.text("opName"));
        }
        self.op_fields(&mut op);
        op.rename_fields();
        self.mark_refusals(&mut op.item, record.has("assemblyFormat"));
        for (flag, gap) in HOOKS.into_iter().filter(|(flag, _)| record.flag(flag)) {
            op.item.gap(gap, flag);
        }
        let later_options = self.op_traits(&mut op);
        op.set_format();
        if self.importer.keeps_intrinsics {
            op.set_intrinsic();
        }
        if !op.traits.is_empty() {
            op.item.options.push(format!("traits({})", op.traits.join(", ")));
        }
        op.item.options.extend(later_options);
        op.item
    }

    /// Marks the fields that refuse something which MLIR accepts.
    fn mark_refusals(&self, item: &mut Item, has_format: bool) {
        let mut refusals = Vec::new();
        for Field { name, constraint, .. } in &item.fields {
            for class in constraint.classes() {
                let class = match class {
                    Constraint::Defined(defined)
                        if defined.is_lacking && (has_format || !defined.is_view) =>
                    {
                        refusals.push(format!("`{name}` takes only part of `{}`", defined.path));
                        continue;
                    }
                    Constraint::Builtin(class) => class.as_str(),
                    Constraint::Apply(class, _) | Constraint::Number(class, _) => class,
                    _ => continue,
                };
                let refused = self.outsiders.iter().filter(|(classes, _)| is_listed(classes, class));
                refusals.extend(refused.map(|(_, own)| format!("`{name}` also takes `{own}`")));
            }
        }
        refusals.into_iter().for_each(|what| item.gap(Gap::Predicate, what));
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
        let segments: Vec<_> = variables("arguments")
            .map(|(_, record)| record.text("segmentAttrName"))
            .filter(|name| !name.is_empty())
            .collect();
        for name in &segments {
            op.names.claim(name, name);
        }
        // Attributes choose first, so that no other field has the name of one in MLIR.
        let mut arguments: Vec<_> = variables("arguments").enumerate().collect();
        arguments.sort_by_key(|(_, (_, argument))| argument.is("TypeConstraint"));
        let mut fields = BTreeMap::new();
        for (position, (name, argument)) in arguments {
            let field = if argument.is("TypeConstraint") {
                self.value(op, name, argument, Role::Operand)
            } else if segments.contains(&name) || SEGMENT_SIZES.contains(&name) {
                continue;
            } else if argument.is("Property") {
                self.property_field(op, name, argument)
            } else {
                self.attribute(op, name, argument)
            };
            fields.insert(position, field);
        }
        op.item.fields.extend(fields.into_values());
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
            _ if record.is("VariadicOfVariadic") && role == Role::Operand => Arity::Nested,
            _ if record.is("Variadic") => Arity::Variadic,
            _ if record.is("Optional") => Arity::Optional,
            _ => Arity::One,
        };
        let base = record.record("baseType").filter(|_| arity != Arity::One).unwrap_or(record);
        let constraint = match self.constraint(base) {
            own if own.is_on_types() => own,
            own => Constraint::AllOf(vec![Constraint::builtin("AnyType"), own]),
        };
        let mut field = Field::new(&mut op.names, name, role, arity, constraint);
        let segments = record.text("segmentAttrName");
        if arity == Arity::Nested && op.segments.contains(&segments) {
            op.item.gap(Gap::Trait, format!("`{name}` shares the sizes in `{segments}`"));
        } else if arity == Arity::Nested && segments != format!("{}_segments", field.name) {
            field.options.push(format!("segments = {segments:?}"));
        }
        op.segments.push(segments);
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

    fn property_field(&mut self, op: &mut Op<'r>, name: &str, record: Record<'r>) -> Field {
        let Property { constraint, is_optional, word } = self.property(record).unwrap_or_else(|| {
            let storage = cpp::tidy(record.text("storageType"));
            op.item.gap(Gap::Syntax, format!("property `{name}` of type `{storage}`"));
            // An attribute holds whatever the generic form has for it.
            Property { constraint: Constraint::builtin("AnyAttr"), is_optional: false, word: None }
        });
        let mut code = record.text("defaultValue");
        if is_optional || constraint.is("Flag") {
            if !matches!(code, "" | "false" | "std::nullopt") {
                op.item.gap(Gap::Default, format!("{name} = {}", cpp::excerpt(code)));
            }
            code = "";
        }
        let mut field = op.stored(name, Role::Property, constraint, code, is_optional);
        field.options.insert(0, word.map_or("prop".into(), |word| format!("prop(named = {word:?})")));
        field.model.named = word.map(str::to_owned);
        field
    }
}

/// Whether a format would write a member without its dialect's prefix.
fn has_body(constraint: &Constraint) -> bool {
    matches!(constraint.leader(), Constraint::Defined(defined) if defined.has_body)
}

fn block_constraint(record: Record<'_>, name: &str, item: &mut Item) -> Constraint {
    let code = cpp::tidy(record.record("predicate").map_or("", |predicate| predicate.text("predExpr")));
    let limit = regex_captures!(r"^hasNItems(|OrLess|OrMore)\(\$_self, (\d{1,9})\)$", &code);
    Constraint::Builtin(match limit.map(|(_, bound, count)| (bound, count)) {
        Some(("", "1")) => "SingleBlock".into(),
        Some(("OrLess", "1")) => "AtMostOneBlock".into(),
        Some(("OrMore", "1")) => "NonEmpty".into(),
        Some(("", count)) => format!("BlockCount<{count}>"),
        Some(("OrLess", count)) => format!("BlockCount<0, {count}>"),
        Some((_, count)) => format!("BlockCount<{count}, {}>", u32::MAX),
        None => {
            if code != "true" && record.record("predicate").is_some() {
                item.gap(Gap::Predicate, format!("`{name}` is a {}", record.text("summary")));
            }
            "AnyType".into()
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
        let fits = |field: &Field| match field.original.as_str() {
            "" => field.name.bytes().all(|byte| byte.is_ascii_lowercase()),
            original => original == field.name.to_lower_camel_case(),
        };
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
        let original = format::with_index_lists(original, &mut self.item.fields);
        for directive in format::directives(&original).into_iter().filter(|name| !format::is_index_list(name))
        {
            self.item.gap(Gap::Syntax, format!("custom<{directive}>"));
        }
        let text = format::rewrite(&original, &self.item.fields);
        if !has_syntax_gap(&self.item) {
            let is_terminator = self.traits.iter().any(|name| name == "Terminator" || name == "ReturnLike");
            let checker =
                Checker { definition: self.definition.clone(), fields: &self.item.fields, is_terminator };
            match checker.accept(&text) {
                Ok(accepted) => return accepted.apply(&mut self.item),
                Err(why) => self.item.gap(Gap::Syntax, why),
            }
        }
        self.item.remarks.push(format!("format = {text:?}"));
    }
}
