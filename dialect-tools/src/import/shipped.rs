//! Finds types, attributes and constraints in the shipped dialects.
//!
//! It reads them from a table, so that an import does not depend on which dialects the importer was built with.
//! The test `shipped::the_table_is_current` writes that table.

use std::sync::LazyLock;

use lazy_regex::regex;
use serde_json::Value;

use super::constraint::{Case, Defined, Parameter};
use super::records::Record;
use super::tokens::Tokens;
use super::{enums, names};

/// The C++ tests of `$_self` that a shipped dialect has a constraint for: dialect, function and constraint.
const TESTS: [(&str, &str, &str); 5] = [
    ("llvm", "LLVM::isCompatibleOuterType", "LlvmType"),
    ("llvm", "LLVM::isCompatibleFloatingPointType", "AnyFloat"),
    ("llvm", "LLVM::isCompatibleVectorType", "AnyVector"),
    ("llvm", "LLVM::isLoadableType", "Loadable"),
    ("gpu", "isa<gpu::TargetAttrInterface>", "AnyTarget"),
];

/// A row for each dialect, and one for each of its attributes and types.
static TABLE: LazyLock<Vec<Value>> =
    LazyLock::new(|| include_str!("shipped.jsonl").lines().flat_map(serde_json::from_str).collect());

fn text<'v>(row: &'v Value, key: &str) -> &'v str {
    row[key].as_str().unwrap_or_default()
}

/// The types, or else the attributes, of a shipped dialect.
fn members(dialect: &str, are_types: bool) -> impl Iterator<Item = &'static Value> {
    TABLE.iter().filter(move |row| row["dialect"] == dialect && row["is_type"] == are_types)
}

pub(super) fn dialects() -> impl Iterator<Item = &'static str> {
    TABLE.iter().filter(|row| row["name"].is_null()).map(|row| text(row, "dialect"))
}

/// The shipped item for `record`.
pub(super) fn by_record(record: Record<'_>) -> Option<Defined> {
    let mut members = members(record.dialect(), record.is("TypeDef"));
    let mut defined = members.find(|row| row["mnemonic"] == record.text("mnemonic")).map(describe)?;
    // A default names a case by its C++ symbol, which a shipped enum need not keep.
    for case in record.record("enum").map(enums::cases).unwrap_or_default() {
        let same = defined.cases.iter_mut().find(|shipped| shipped.value == case.value);
        same.into_iter().for_each(|shipped| shipped.symbol.clone_from(&case.symbol));
    }
    Some(defined)
}

/// The shipped item for a C++ class such as `LLVM::LLVMPointerType`, of which the input has no record.
pub(super) fn by_class(dialect: &str, class: &str) -> Option<Defined> {
    let stem = |name: &str| {
        let name = names::without_prefix(name, dialect);
        regex!(r"(Type|Attr)$|[._]").replace_all(name, "").to_lowercase()
    };
    let by = |key| members(dialect, class.ends_with("Type")).find(|row| stem(text(row, key)) == stem(class));
    by("name").or_else(|| by("mnemonic")).map(describe)
}

/// The shipped constraint that tests what the C++ `function` does.
pub(super) fn by_test(function: &str) -> Option<Defined> {
    let (dialect, _, name) = TESTS.into_iter().find(|(_, test, _)| *test == function)?;
    let is_type = !function.contains("Attr");
    let tokens = if is_type { Tokens::new("<type>", "") } else { Tokens::new("<attribute>", ":") };
    Some(Defined { tokens, is_type, ..named(dialect, name) })
}

fn named(dialect: &str, name: &str) -> Defined {
    let path = format!("{}::{name}", names::module_name(dialect));
    Defined { path, foreign: Some(dialect.to_owned()), ..Defined::default() }
}

fn describe(row: &Value) -> Defined {
    let defined = Defined {
        is_type: row["is_type"] == true,
        has_body: !text(row, "format").is_empty(),
        ..named(text(row, "dialect"), text(row, "name"))
    };
    let Some(cases) = row["cases"].as_array() else {
        let parameters = row["parameters"].as_array().map(|all| all.iter().map(parameter).collect());
        return Defined { tokens: tokens(row), parameters, is_view: true, ..defined };
    };
    let cases: Vec<_> = cases.iter().map(case).collect();
    let keyword = Tokens::of_cases(&cases, text(row, "separator"));
    let tokens =
        enums::checked_format(text(row, "format"), &keyword).map_or(Tokens::unknown(), |it| it.tokens);
    Defined { tokens, keyword: Some(keyword), cases, ..defined }
}

/// From `[variant, spelling, value]`.
fn case(row: &Value) -> Case {
    let [variant, spelling] = [0, 1].map(|at| row[at].as_str().unwrap_or_default().to_owned());
    Case { symbol: spelling.clone(), spelling, variant, value: row[2].as_u64().unwrap_or_default() }
}

/// From `[accessor, kind]`.
fn parameter(row: &Value) -> Parameter {
    Parameter {
        accessor: names::identifier(row[0].as_str().unwrap_or_default()),
        is_type: row[1] == "type" || row[1] == "types",
        is_number: row[1] == "number",
        is_list: row[1] == "types",
    }
}

/// What a format starts and ends with. Only one between two literals is known exactly.
fn tokens(row: &Value) -> Tokens {
    let trailing = if row["has_self_type"] == true { ":" } else { "" };
    match text(row, "opening") {
        _ if text(row, "format").is_empty() => Tokens { optional: true, ..Tokens::new("# !", trailing) },
        "" => Tokens::unknown(),
        literal => Tokens::new(&format!("# ! {literal}"), trailing),
    }
}
