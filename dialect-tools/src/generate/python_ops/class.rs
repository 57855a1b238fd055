//! Writes an op's class, and the function that builds it.

use dialect_runtime::__private::{Arity, Role};

use super::signature::{Field, Parameter, Signature, Source, count_name, snake_case};
use crate::generate::definition::{trait_name, traits};
use crate::generate::names::Scope;
use crate::generate::python::string;

/// The words that MLIR's names for operands and for results are made of.
struct Side {
    role: Role,
    lower: &'static str,
    title: &'static str,
    class: &'static str,
    list_class: &'static str,
}

const SIDES: [Side; 2] = [
    Side {
        role: Role::Operand,
        lower: "operand",
        title: "Operand",
        class: "Value",
        list_class: "OpOperandList",
    },
    Side {
        role: Role::Result,
        lower: "result",
        title: "Result",
        class: "OpResult",
        list_class: "OpResultList",
    },
];

impl Side {
    /// Whether the op stores how many values each field has.
    fn has_segments(&self, signature: &Signature) -> bool {
        let has = |name: String| traits(signature.op).into_iter().any(|def| trait_name(def) == name);
        let variable = signature.with_role(self.role).filter(|field| field.varies()).count();
        has(format!("{}Segments", self.title))
            || variable > 1 && !has(format!("SameVariadic{}Size", self.title))
    }
}

pub(super) fn class(signature: &Signature) -> String {
    let Signature { definition, op, class, .. } = signature;
    let mut head = format!("@_ods_cext.register_operation(_Dialect)\nclass {class}(_ods_ir.OpView):\n");
    if !op.doc.is_empty() {
        head += &format!("{}\n", docstring(op.doc, "    "));
    }
    head += &format!("    OPERATION_NAME = {}\n", string(&definition.op_name(op)));
    for side in SIDES.iter().filter(|side| side.has_segments(signature)) {
        let sizes = signature.with_role(side.role).map(|field| by_arity(field, ["1", "0", "-1"]).to_owned());
        head += &format!("    _ODS_{}_SEGMENTS = {}\n", side.lower.to_uppercase(), list(sizes));
    }
    let (lists, single): (Vec<_>, Vec<_>) =
        signature.with_role(Role::Region).partition(|field| field.is_list());
    head += &format!(
        "    _ODS_REGIONS = ({}, {})\n",
        single.len(),
        if lists.is_empty() { "True" } else { "False" }
    );

    let mut parts = vec![head, initializer(signature)];
    for side in &SIDES {
        let items = format!("self.operation.{}s", side.lower);
        let sizes = format!("self.operation.attributes[\"{}SegmentSizes\"]", side.lower);
        let sizes = side.has_segments(signature).then_some(sizes);
        let list_class = format!("_ods_ir.{}", side.list_class);
        parts.extend(getters(signature, side.role, &items, sizes.as_deref(), side.class, &list_class));
    }
    parts.extend(signature.with_role(Role::Attribute).map(|field| attribute(signature, field)));
    let regions = if lists.is_empty() { "self.operation.regions" } else { "[*self.operation.regions]" };
    parts.extend(getters(signature, Role::Region, regions, None, "Region", "list[_ods_ir.Region]"));
    parts.join("\n")
}

fn initializer(signature: &Signature) -> String {
    let [operands, results] = SIDES.each_ref().map(|side| side.has_segments(signature));
    let attributes = signature
        .with_role(Role::Attribute)
        .map(|field| format!("                {}: {},\n", string(field.def.name), made_attribute(field)));
    let attributes: String = attributes.collect();
    let results = match &signature.inferred {
        None => items(signature, Role::Result, results),
        Some(sources) => match sources.iter().map(|&source| inferred(signature, source)).collect() {
            Some::<Vec<_>>(types) => format!("{} if results is None else results", list(types)),
            None => "results".to_owned(),
        },
    };
    let mut arguments = vec![format!("results={results}")];
    let has = |role| signature.with_role(role).next().is_some();
    if has(Role::Operand) {
        arguments.push(format!("operands={}", items(signature, Role::Operand, operands)));
    }
    if has(Role::Attribute) {
        arguments.push(format!("attributes={{\n{attributes}            }}"));
    }
    if has(Role::Successor) {
        arguments.push(format!("successors={}", items(signature, Role::Successor, false)));
    }
    if signature.with_role(Role::Region).any(Field::is_list) {
        let count = |field: &Field| if field.is_list() { count_name(field) } else { "1".to_owned() };
        let counts: Vec<_> = signature.with_role(Role::Region).map(count).collect();
        arguments.push(format!("regions={}", counts.join(" + ")));
    }
    format!(
        "    def __init__(self, {}):\n        _ods_build(\n            self, loc, ip,\n            {},\n        )\n",
        parameter_list(&signature.parameters()),
        arguments.join(",\n            "),
    )
}

/// The list of a builder's operands, result types or successors. With segments it has one item for each field.
fn items(signature: &Signature, role: Role, has_segments: bool) -> String {
    list(signature.with_role(role).map(|field| {
        let name = &field.name;
        let given = match role {
            Role::Operand if field.is_list() => format!("_ods_values({name})"),
            Role::Operand if field.varies() => format!("None if {name} is None else _ods_value({name})"),
            Role::Operand => format!("_ods_value({name})"),
            _ => name.clone(),
        };
        match (field.is_list(), has_segments) {
            (true, true) => format!("[*{given}]"),
            (true, false) => format!("*{given}"),
            (false, false) if field.varies() => format!("*_ods_present({given})"),
            (false, _) => given,
        }
    }))
}

fn made_attribute(field: &Field) -> String {
    match field.def.arity {
        Arity::Flag => format!("_ods_flag({}, _ods_context(loc))", field.name),
        _ => format!("_ods_attribute({}, {}, loc)", field.name, string(&field.key)),
    }
}

/// An expression for a result's type, if Python can work it out.
fn inferred(signature: &Signature, source: Source) -> Option<String> {
    match source {
        Source::Field(index) => signature.fields.get(index).and_then(|field| match field.def.role {
            Role::Operand => Some(format!("_ods_value({}).type", field.name)),
            _ if signature.definition.default(&field.def).is_some() => None,
            _ if field.def.constraint.is_type => {
                Some(format!("_ods_ir.TypeAttr({}).value", made_attribute(field)))
            }
            _ => Some(format!("_ods_ir.Attribute({}).type", made_attribute(field))),
        }),
        Source::Exact(build) => Some(format!(
            "_ods_ir.Type.parse({}, _ods_context(loc))",
            string(&signature.definition.text(build))
        )),
        Source::Code => None,
    }
}

/// The properties for the fields that share `items`.
fn getters(
    signature: &Signature,
    role: Role,
    items: &str,
    sizes: Option<&str>,
    class: &str,
    list_class: &str,
) -> Vec<String> {
    let arities: String = signature.with_role(role).map(|field| by_arity(field, ["1", "?", "*"])).collect();
    let leading = arities.len() - arities.trim_start_matches('1').len();
    let getter = |(index, field): (usize, &Field)| {
        let value = match sizes {
            Some(sizes) => format!("_ods_field({items}, \"{arities}\", {index}, {sizes})"),
            None if index < leading => format!("{items}[{index}]"),
            None => format!("_ods_field({items}, \"{arities}\", {index})"),
        };
        let (one, optional) = (format!("_ods_ir.{class}"), format!("_ods_ir.{class} | None"));
        getter(field, by_arity(field, [&one, &optional, list_class]), &value)
    };
    signature.with_role(role).enumerate().map(getter).collect()
}

fn getter(field: &Field, class: &str, value: &str) -> String {
    let (name, doc) = (&field.name, docstring(field.doc, "        "));
    format!("    @_ods_property\n    def {name}(self) -> {class}:\n{doc}        return {value}\n")
}

fn attribute(signature: &Signature, field: &Field) -> String {
    let (name, key) = (&field.name, string(field.def.name));
    let stored = format!("_ods_get(self, {key})");
    let (class, value, new) = match (field.def.arity, signature.definition.default(&field.def)) {
        (Arity::Flag, _) => {
            ("bool", format!("{stored} is not None"), "_ods_flag(value, self.operation.context)")
        }
        (Arity::Optional, _) => ("_ods_ir.Attribute | None", stored, "value"),
        (_, default) => {
            // Only an op of a dialect that the bindings have gets its defaults when it is built.
            let value = default.map_or(format!("self.operation.attributes[{key}]"), |text| {
                let default = format!("_ods_ir.Attribute.parse({}, self.operation.context)", string(&text));
                format!("{default} if {stored} is None else {stored}")
            });
            ("_ods_ir.Attribute", value, "value, is_required=True")
        }
    };
    let mut text = getter(field, class, &value);
    text += &format!(
        "\n    @{name}.setter\n    def {name}(self, value):\n        _ods_set(self, {key}, {new})\n"
    );
    if field.def.arity != Arity::One {
        text += &format!(
            "\n    @{name}.deleter\n    def {name}(self):\n        del self.operation.attributes[{key}]\n"
        );
    }
    text
}

pub(super) fn function(signature: &Signature) -> String {
    let Signature { class, function, .. } = signature;
    let (mut parameters, mut arguments) = (signature.parameters(), Vec::new());
    let mut scope = Scope::default();
    // From the last, so that `loc` and `ip` keep their names.
    for parameter in parameters.iter_mut().rev() {
        let name = scope.claim(&snake_case(&parameter.name));
        arguments.push(format!("{}={name}", parameter.name));
        parameter.name = name;
    }
    arguments.reverse();
    let results: Vec<_> = signature.with_role(Role::Result).collect();
    let outcome = match results.len() {
        _ if results.iter().any(|field| field.varies()) => {
            format!("_ods_ir.OpResult | _ods_ir.OpResultList | {class}")
        }
        0 => class.clone(),
        1 => "_ods_ir.OpResult".to_owned(),
        _ => "_ods_ir.OpResultList".to_owned(),
    };
    let (parameters, arguments) = (parameter_list(&parameters), arguments.join(", "));
    format!("def {function}({parameters}) -> {outcome}:\n    return _ods_outcome({class}({arguments}))\n")
}

fn parameter_list(parameters: &[Parameter]) -> String {
    let (keywords, positional): (Vec<_>, Vec<_>) =
        parameters.iter().partition(|parameter| parameter.is_keyword);
    let positional = positional.iter().map(|parameter| format!("{}, ", parameter.name));
    let keywords = keywords.iter().map(|parameter| format!(", {}=None", parameter.name));
    positional.chain(["*".to_owned()]).chain(keywords).collect()
}

fn by_arity<'t>(field: &Field, [one, optional, list]: [&'t str; 3]) -> &'t str {
    match (field.varies(), field.is_list()) {
        (false, _) => one,
        (true, false) => optional,
        (true, true) => list,
    }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

/// The lines of a docstring, or none for no text.
fn docstring(text: &str, indent: &str) -> String {
    let line = |line: &str| {
        let literal = string(line);
        let escaped = literal.get(1..literal.len() - 1).unwrap_or_default();
        if escaped.is_empty() { String::new() } else { format!("{indent}{escaped}") }
    };
    let lines = text.lines().map(line).collect::<Vec<_>>().join("\n");
    if text.is_empty() { lines } else { format!("{indent}\"\"\"{}\"\"\"\n", lines.trim_start()) }
}
