//! The names that definitions have in C++.

use dialect_runtime::__private::AttrDef;
use heck::ToUpperCamelCase;
use lazy_regex::{regex_is_match, regex_replace_all};

const KEYWORDS: &str = "alignas alignof and asm auto bitand bitor bool break case catch char class compl concept \
    const constexpr continue decltype default delete do double else enum explicit export extern false float for \
    friend goto if inline int long mutable namespace new noexcept not nullptr operator or private protected public \
    register requires return short signed sizeof static struct switch template this throw true try typedef typeid \
    typename union unsigned using virtual void volatile while xor";

/// MLIR's dialects whose namespace or class does not follow from the name.
const IRREGULAR: [(&str, &str, &str); 12] = [
    ("acc", "acc", "OpenACC"),
    ("cf", "cf", "ControlFlow"),
    ("dlti", "", "DLTI"),
    ("builtin", "", "Builtin"),
    ("gpu", "gpu", "GPU"),
    ("llvm", "LLVM", "LLVM"),
    ("memref", "memref", "MemRef"),
    ("nvvm", "NVVM", "NVVM"),
    ("omp", "omp", "OpenMP"),
    ("rocdl", "ROCDL", "ROCDL"),
    ("scf", "scf", "SCF"),
    ("spirv", "spirv", "SPIRV"),
];

pub(super) fn is_identifier(name: &str) -> bool {
    regex_is_match!("^[A-Za-z_][A-Za-z0-9_]*$", name)
}

/// The nearest name that both C++ and TableGen take.
pub(super) fn identifier(name: &str) -> String {
    let name = regex_replace_all!("[^A-Za-z0-9_]", name, "_");
    match () {
        () if !is_identifier(&name) => format!("v{name}"),
        () if KEYWORDS.split(' ').any(|keyword| keyword == name) => format!("{name}_"),
        () => name.into_owned(),
    }
}

/// What ODS puts after `get` for a field.
pub(super) fn accessor(name: &str) -> String {
    regex_replace_all!("(?:^|_)([a-z])", name, |_, initial: &str| initial.to_uppercase()).into_owned()
}

pub(super) fn namespace(dialect: &str) -> String {
    match IRREGULAR.iter().find(|known| known.0 == dialect) {
        Some((_, "", _)) => "::mlir".to_owned(),
        Some((_, inner, _)) => format!("::mlir::{inner}"),
        None => format!("::mlir::{}", identifier(dialect)),
    }
}

/// The dialect's class less `Dialect`, with which its records start.
pub(super) fn prefix(dialect: &str) -> String {
    match IRREGULAR.iter().find(|known| known.0 == dialect) {
        _ if dialect == "ub" => "UB".to_owned(),
        Some(known) => known.2.to_owned(),
        None => identifier(&dialect.to_upper_camel_case()).replace('_', ""),
    }
}

/// The class of an attribute or type, without its namespace.
pub(super) fn class(def: &AttrDef) -> String {
    let suffix = if def.is_type() { "Type" } else { "Attr" };
    let name = def.enumeration.map_or(def.rust_name, |enumeration| enumeration.class);
    identifier(&format!("{}{suffix}", name.trim_end_matches(suffix)))
}
