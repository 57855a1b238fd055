//! Finds types, attributes and constraints in the shipped dialects.

use dialect_runtime::__private::{Arity, AttrDef, Element, dialect_def};
use heck::ToSnakeCase;
use lazy_regex::regex;

use super::constraint::{Case, Defined, Parameter};
use super::format::Tokens;
use super::names;
use super::records::Record;

/// The C++ tests of `$_self` that a shipped dialect has a constraint for: dialect, function and constraint.
const TESTS: [(&str, &str, &str); 5] = [
    ("llvm", "LLVM::isCompatibleOuterType", "LlvmType"),
    ("llvm", "LLVM::isCompatibleFloatingPointType", "AnyFloat"),
    ("llvm", "LLVM::isCompatibleVectorType", "AnyVector"),
    ("llvm", "LLVM::isLoadableType", "Loadable"),
    ("gpu", "isa<gpu::TargetAttrInterface>", "AnyTarget"),
];

/// The types, or else the attributes, of a shipped dialect.
fn members(dialect: &str, are_types: bool) -> &'static [&'static AttrDef] {
    let found = dialects::all().find(|shipped| shipped.name() == dialect).map(dialect_def);
    found.map_or(&[], |def| if are_types { def.types } else { def.attrs })
}

pub(super) fn has_dialect(dialect: &str) -> bool {
    dialects::all().any(|shipped| shipped.name() == dialect)
}

/// The shipped item for `record`.
pub(super) fn by_record(record: Record<'_>) -> Option<Defined> {
    let mut members = members(record.dialect(), record.is("TypeDef")).iter();
    members.find(|def| def.mnemonic == record.text("mnemonic")).map(|def| describe(def))
}

/// The shipped item for a C++ class such as `LLVM::LLVMPointerType`, of which the input has no record.
pub(super) fn by_class(dialect: &str, class: &str) -> Option<Defined> {
    let stem = |name: &str| {
        let name = names::without_prefix(name, dialect);
        regex!(r"(Type|Attr)$|[._]").replace_all(name, "").to_lowercase()
    };
    let members = members(dialect, class.ends_with("Type"));
    let by_name = members.iter().find(|def| stem(def.rust_name) == stem(class));
    by_name.or_else(|| members.iter().find(|def| stem(def.mnemonic) == stem(class))).map(|def| describe(def))
}

/// The shipped constraint that tests what the C++ `function` does.
pub(super) fn by_test(function: &str) -> Option<Defined> {
    let (dialect, _, name) =
        TESTS.into_iter().find(|(dialect, test, _)| *test == function && has_dialect(dialect))?;
    let tokens =
        if function.contains("Attr") { Tokens::new("<attribute>", ":") } else { Tokens::new("<type>", "") };
    Some(Defined { tokens, ..named(dialect, name) })
}

fn named(dialect: &str, name: &str) -> Defined {
    let path = format!("{}::{name}", names::module_name(dialect));
    Defined { path, foreign: Some(dialect.to_owned()), ..Defined::default() }
}

fn describe(def: &AttrDef) -> Defined {
    let defined = Defined { has_body: !def.format.is_empty(), ..named(def.dialect, def.rust_name) };
    let Some(enumeration) = def.enumeration else {
        let parameters = def.fields.iter().map(|field| Parameter {
            accessor: names::identifier(&field.name.to_snake_case()),
            is_type: field.constraint.name == "AnyType",
            is_number: field.arity == Arity::One
                && names::is_listed("i32 u32 i64 u64", field.constraint.name),
            is_list: field.arity != Arity::One,
        });
        let parameters = def.mutable.is_none().then(|| parameters.collect());
        return Defined { tokens: tokens(def.format), parameters, is_view: true, ..defined };
    };
    let cases = enumeration.cases.iter().zip(enumeration.variants.split(' ')).map(|(case, variant)| Case {
        symbol: case.symbol.to_owned(),
        spelling: case.spelling.to_owned(),
        variant: variant.to_owned(),
        value: case.value,
    });
    let cases: Vec<_> = cases.collect();
    let separator = enumeration.flags.map_or("", |flags| flags.separator.trim());
    Defined { tokens: Tokens::of_enum(def.format_text, &cases, separator), cases, ..defined }
}

/// What a format starts and ends with. It errs towards more tokens.
fn tokens(format: &[Element]) -> Tokens {
    let mut visible = format.iter().filter(|element| !matches!(element, Element::Space));
    let (first, last) = (visible.next(), visible.next_back());
    match (first, last) {
        (Some(Element::Literal(first)), Some(Element::Literal(_))) => {
            Tokens::new(&format!("# ! {first}"), "")
        }
        (None, _) => Tokens { optional: true, ..Tokens::new("# !", "") },
        _ => Tokens { optional: true, ..Tokens::new("< ( <attribute> <keyword>", ", : <") },
    }
}
