//! Writes a dialect's definition as JSON. `docs/generators.md` gives the schema.

use dialect_runtime::__private::{
    Arity, Aspect, AttrDef, ConstraintDef, Detail, EnumDef, EnumStorage, Extra, FieldDef, OpDef, Role, Rule,
    Target,
};
use serde_json::{Value, json};

use super::definition::{self, Definition, Relation};
use super::syntax::Syntax;

/// Goes up when a key is removed or changes its meaning.
const SCHEMA: u32 = 1;

pub(super) fn document(definition: &Definition) -> String {
    let dialect = definition.dialect;
    let attributes = |defs: &[&AttrDef]| defs.iter().map(|def| attribute(definition, def)).collect::<Value>();
    let attachments = dialect.attachments.iter().map(|attachment| {
        let (op, members) = match attachment.target {
            Target::Op(op) => (Some(op.rust_name), None),
            Target::Members(members) => (None, Some(constraint(definition, members))),
        };
        json!({"interface": attachment.interface.name, "op": op, "members": members})
    });
    let document = json!({
        "schema": SCHEMA,
        "name": dialect.name,
        "doc": dialect.doc,
        "depends": dialect.depends.iter().map(|dialect| dialect().name()).collect::<Value>(),
        "allow_unknown_ops": dialect.allow_unknown_ops,
        "allow_unknown_types": dialect.allow_unknown_types,
        "ops": dialect.ops.iter().map(|def| op(definition, def)).collect::<Value>(),
        "types": attributes(dialect.types),
        "attrs": attributes(dialect.attrs),
        "params": attributes(&definition.params),
        "enums": definition.enums.iter().map(|def| enumeration(def)).collect::<Value>(),
        "attachments": attachments.collect::<Value>(),
        "hooks": present([("constant", dialect.constant.is_some()), ("verify_attribute", dialect.verify_attribute.is_some())]),
    });
    format!("{document:#}\n")
}

fn present<const N: usize>(hooks: [(&str, bool); N]) -> Value {
    hooks.into_iter().filter_map(|(name, is_present)| is_present.then_some(name)).collect()
}

fn op(definition: &Definition, op: &OpDef) -> Value {
    let fields = op
        .fields
        .iter()
        .enumerate()
        .map(|(index, def)| field(definition, def, definition::field_doc(op, index)));
    let relations = definition::relations(op).map(|relation| match relation {
        Relation::Same(Aspect::Compatible, fields) => json!({"kind": "compatible_types", "fields": fields}),
        Relation::Same(aspect, fields) => {
            json!({"kind": format!("same_{}", definition::aspect_name(aspect).replace(' ', "_")), "fields": fields})
        }
        Relation::Derived { target, source } => json!({"kind": "derived_type", "fields": [target, source]}),
    });
    let mut hooks: Vec<_> = op.extras.iter().filter_map(hook).collect();
    hooks.sort_unstable();
    hooks.dedup();
    let default_dialect = op
        .extras
        .iter()
        .find_map(|extra| if let Extra::DefaultDialect(name) = extra { Some(name) } else { None });
    json!({
        "name": definition.op_name(op),
        "rust_name": op.rust_name,
        "doc": op.doc,
        "fields": fields.collect::<Value>(),
        "format": op.format.map(|_| op.format_text),
        "syntax": op.format.map(|format| Syntax { fields: op.fields, customs: op.customs }.tree(format)),
        "traits": definition::traits(op).into_iter().map(definition::trait_name).collect::<Value>(),
        "interfaces": definition::interfaces(op).collect::<Value>(),
        "relations": relations.collect::<Value>(),
        "default_dialect": default_dialect,
        "hooks": hooks,
    })
}

fn hook(extra: &Extra) -> Option<&'static str> {
    Some(match extra {
        Extra::Verify(_) | Extra::VerifyClause(..) => "verify",
        Extra::VerifyRegions(_) => "verify_regions",
        Extra::VerifySymbols(_) => "verify_symbols",
        Extra::Infer(_) => "infer",
        Extra::CompatibleResults(_) => "compatible_results",
        Extra::DefaultResults(_) => "default_results",
        Extra::Names(_) => "names",
        Extra::Fold(_) => "fold",
        Extra::Canonicalize(..) => "canonicalize",
        _ => return None,
    })
}

fn attribute(definition: &Definition, def: &AttrDef) -> Value {
    json!({
        "name": def.full_name(),
        "rust_name": def.rust_name,
        "doc": def.doc,
        "fields": def.fields.iter().map(|def| field(definition, def, "")).collect::<Value>(),
        "format": def.format_text,
        "syntax": Syntax { fields: def.fields, customs: &[] }.tree(def.format),
        "enum": def.enumeration.map(|def| def.rust_name),
        "self_type": def.self_type,
        "mutable": def.mutable,
        "interfaces": def.interfaces.iter().map(|interface| interface.name).collect::<Value>(),
        "hooks": present([("alias", def.alias.is_some()), ("verify", def.verify.is_some())]),
    })
}

fn field(definition: &Definition, field: &FieldDef, doc: &str) -> Value {
    let is_constrained = !matches!(field.role, Role::Region | Role::Successor) && field.arity != Arity::Flag;
    let (segments, blocks) = match field.detail {
        Detail::Segments(name) => (Some(name), None),
        Detail::Blocks(least, most) => {
            (None, Some(json!({"min": least, "max": (most < u32::MAX).then_some(most)})))
        }
        _ => (None, None),
    };
    json!({
        "name": field.name,
        "doc": doc,
        "role": format!("{:?}", field.role).to_lowercase(),
        "arity": format!("{:?}", field.arity).to_lowercase(),
        "constraint": is_constrained.then(|| constraint(definition, field.constraint)),
        "default": definition.default(field),
        "segments": segments,
        "blocks": blocks,
    })
}

fn constraint(definition: &Definition, def: &ConstraintDef) -> Value {
    let of =
        |parts: &[&ConstraintDef]| parts.iter().map(|part| constraint(definition, part)).collect::<Value>();
    let (kind, key, detail) = match (def.rule, def.build) {
        (Rule::Defined(def), _) => ("defined", "definition", json!(def().full_name())),
        (_, Some(build)) => ("exact", "value", json!(definition.text(build))),
        (Rule::Any, _) => ("any", "of", of(&[])),
        (Rule::Common(_) | Rule::Exact | Rule::Kind(_), _) => ("builtin", "of", of(&[])),
        (Rule::Interface(_), _) => ("interface", "of", of(&[])),
        (Rule::Enum(def), _) => ("enum", "enum", json!(def.rust_name)),
        (Rule::AtLeast(bound), _) => ("at_least", "bound", json!(bound)),
        (Rule::AtMost(bound), _) => ("at_most", "bound", json!(bound)),
        (Rule::Refined(base, _), _) => ("refined", "of", of(&[base])),
        (Rule::Not(other), _) => ("not", "of", of(&[other])),
        (Rule::AnyOf(parts), _) => ("any_of", "of", of(parts)),
        (Rule::AllOf(parts), _) => ("all_of", "of", of(parts)),
        (Rule::Elements(container, element), _) => ("elements", "of", of(&[container, element])),
    };
    json!({"kind": kind, "name": def.name, "summary": def.to_string(), "is_type": def.is_type, key: detail})
}

fn enumeration(def: &EnumDef) -> Value {
    let attr = match def.storage {
        EnumStorage::Int(_) => None,
        EnumStorage::Attr(attr) => Some(attr().full_name()),
    };
    let cases = def.cases.iter().zip(def.variants.split(' ')).map(|(case, variant)| {
        json!({"spelling": case.spelling, "symbol": case.symbol, "rust_name": variant, "value": case.value})
    });
    let flags = def.flags.map(
        |flags| json!({"separator": flags.separator, "groups_first": flags.groups_first, "quoted": flags.quoted}),
    );
    json!({
        "rust_name": def.rust_name,
        "class": def.class,
        "attr_class": def.attr_class,
        "int_class": def.int_class,
        "doc": def.doc,
        "width": def.int_width,
        "attr": attr,
        "flags": flags,
        "cases": cases.collect::<Value>(),
    })
}
