//! Keeps the importer's table of the shipped attributes and types true.

use dialect_runtime::__private::{Arity, AttrDef, Element, FieldDef, Sort, dialect_def};
use heck::ToSnakeCase;
use serde_json::{Value, json};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/import/shipped.jsonl");

fn parameter(def: &AttrDef, field: &FieldDef) -> Value {
    let kind = match (field.constraint.name, field.arity) {
        ("AnyType", Arity::One) => "type",
        ("AnyType", Arity::Variadic) => "types",
        ("i32" | "u32" | "i64" | "u64", Arity::One) => "number",
        _ => "other",
    };
    // The tables have a field's name in MLIR. Only the format can confirm that Rust's follows from it.
    let accessor = field.name.to_snake_case();
    let is_sure = accessor == field.name || def.format_text.contains(&format!("${accessor}"));
    json!([if is_sure { accessor.as_str() } else { "" }, kind])
}

fn row(def: &AttrDef) -> Value {
    let mut row = json!({
        "dialect": def.dialect,
        "name": def.rust_name,
        "mnemonic": def.mnemonic,
        "is_type": matches!(def.sort, Sort::Type),
        "format": def.format_text,
    });
    if let Some(enumeration) = def.enumeration {
        let cases = enumeration.variants.split(' ').zip(enumeration.cases);
        row["cases"] = cases.map(|(variant, case)| json!([variant, case.spelling, case.value])).collect();
        row["separator"] = enumeration.flags.map_or("", |flags| flags.separator).into();
        return row;
    }
    let mut visible = def.format.iter().filter(|element| !matches!(element, Element::Space));
    if let (Some(Element::Literal(first)), Some(Element::Literal(_))) = (visible.next(), visible.next_back())
    {
        row["opening"] = (*first).into();
    }
    if def.self_type.is_some() {
        row["has_self_type"] = true.into();
    }
    if def.mutable.is_none() {
        row["parameters"] = def.fields.iter().map(|field| parameter(def, field)).collect();
    }
    row
}

/// With `UPDATE_TABLE=1` it rewrites the rows of the dialects whose features are on.
#[test]
fn the_table_is_current() {
    let stored = std::fs::read_to_string(TABLE).unwrap().replace('\r', "");
    let mut rows: Vec<Value> = stored.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for dialect in dialects::all() {
        rows.retain(|row| row["dialect"] != dialect.name());
        rows.push(json!({ "dialect": dialect.name() }));
        let def = dialect_def(dialect);
        rows.extend(def.types.iter().chain(def.attrs).map(|member| row(member)));
    }
    rows.sort_by_cached_key(|row| ["dialect", "name"].map(|key| row[key].as_str().map(str::to_owned)));
    let current: String = rows.iter().map(|row| format!("{row}\n")).collect();
    if std::env::var_os("UPDATE_TABLE").is_some() {
        return std::fs::write(TABLE, current).unwrap();
    }
    similar_asserts::assert_eq!(stored, current, "run this test again with UPDATE_TABLE=1");
}
