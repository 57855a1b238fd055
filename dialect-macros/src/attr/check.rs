//! The rules for an attribute, a type or a parameter struct, one function each.

use dialect_model::Kind;
use dialect_model::table::Arity;

use super::options::Alias;
use super::read::Definition;
use crate::fields::{Field, Item, Owner, Syntax};
use crate::op::refuse_relations;
use crate::shared::{Errors, names};

pub(super) fn definition(definition: &mut Definition, errors: &mut Errors) {
    let item = &definition.item;
    at_most_one(item, "self_type", |field| field.self_type, errors);
    at_most_one(item, "mutable", |field| field.mutable, errors);
    mutable_is_plain(item, errors);
    keys_differ(item, errors);
    if definition.owner != Owner::Param {
        refuse_relations(&mut definition.item.attributes, errors);
        names_are_free(definition, errors);
    }
    if let Some(Alias::Fixed(name)) = &definition.alias {
        names::check_alias(name, errors);
    }
    definition.syntax = format(definition, errors);
}

fn format(definition: &Definition, errors: &mut Errors) -> Option<Syntax> {
    let item = &definition.item;
    let text = definition.format.as_ref().filter(|_| item.is_whole)?;
    let model = dialect_model::Definition {
        kind: if definition.owner == Owner::Param { Kind::Param } else { Kind::AttrOrType },
        fields: item.fields.iter().map(Field::to_model).collect(),
        waivers: definition.waivers.clone(),
        ..Default::default()
    };
    definition.with_spans(text, |spans| Syntax::check(&model, spans, &item.ident, errors))
}

fn names_are_free(definition: &mut Definition, errors: &mut Errors) {
    let hooks: Vec<_> = definition.functions().cloned().collect();
    definition.item.hide_clashes(&["new"], &hooks, |field| field.mutable, errors);
}

fn at_most_one(item: &Item, attribute: &str, has: fn(&Field) -> bool, errors: &mut Errors) {
    for extra in item.fields.iter().filter(|field| has(field)).skip(1) {
        errors.on(
            &extra.ident,
            format!("only one field can be `#[{attribute}]`\nhelp: remove it from this one"),
        );
    }
}

fn mutable_is_plain(item: &Item, errors: &mut Errors) {
    let is_more = |field: &&Field| field.default.is_some() || field.self_type;
    for field in item
        .fields
        .iter()
        .filter(|field| field.mutable && field.shape.arity == Arity::Optional)
        .filter(is_more)
    {
        let message =
            "a mutable parameter has no default and is no self type\nhelp: leave `#[mutable]` alone on it";
        errors.on(&field.ident, message);
    }
}

fn keys_differ(item: &Item, errors: &mut Errors) {
    for (index, field) in item.fields.iter().enumerate() {
        let name = field.mlir_name();
        if let Some(first) = item.fields[..index].iter().find(|earlier| earlier.mlir_name() == name) {
            errors.on(&field.ident, Field::name_clash(&first.name(), &field.name(), &name));
        }
    }
}
