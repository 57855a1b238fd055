//! Writes a dialect's enums as a module for MLIR's Python bindings.

use std::collections::HashSet;
use std::ptr;

use dialect_runtime::__private::{Arity, AttrDef, Element, EnumDef, EnumStorage, FieldDef, Rule};
use lazy_regex::{regex_is_match, regex_replace_all};

use super::definition::{Definition, field_name};
use super::names::Scope;

const HEADER: &str = r#"# Written by dialect-gen. Change the dialect, and not this file.

import re as _re
from enum import IntEnum, IntFlag

from ..ir import register_attribute_builder
from ._ods_common import _cext as _ods_cext

_ods_ir = _ods_cext.ir


def _token(text):
    """The text as an MLIR keyword if it is one, and else as an MLIR string."""
    if _re.fullmatch(r"[A-Za-z_][A-Za-z0-9_$.]*", text):
        return text
    return '"' + _re.sub(r'["\\\x00-\x1f]', lambda found: f"\\{ord(found[0]):02X}", text) + '"'


def _tokens(text, separator):
    """The same for each flag in a list."""
    return separator.join(_token(flag.strip(" ")) for flag in text.split(separator.strip()))


def _flags(value):
    """The members of one bit that make up a set."""
    return [flag for flag in type(value) if len(flag) == 1 and flag in value]
"#;

/// What the module's own code refers to, and no class may hide.
const GLOBALS: &[&str] = &[
    "IntEnum",
    "IntFlag",
    "register_attribute_builder",
    "_re",
    "_ods_cext",
    "_ods_ir",
    "_token",
    "_tokens",
    "_flags",
    "bin",
    "int",
    "iter",
    "len",
    "ord",
    "str",
];

/// Python's keywords, and the three builtins that `mlir-tblgen` avoids too.
const RESERVED: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield \
    callable issubclass type";

pub(super) fn module(definition: &Definition, warnings: &mut Vec<String>) -> String {
    let (mut globals, mut keys) = (Scope::with(GLOBALS), HashSet::new());
    let mut parts = vec![HEADER.to_owned()];
    for def in &definition.enums {
        parts.push(class(definition, def, &claim(&mut globals, def.class, def, warnings), warnings));
    }
    for def in &definition.enums {
        for (key, attribute) in builders(definition, def, warnings) {
            if keys.insert(key) {
                let function = globals.claim(&format!("_{}", identifier(key).to_lowercase()));
                let head = format!("@register_attribute_builder({})", string(key));
                parts.push(format!("{head}\ndef {function}(x, context):\n    return {attribute}\n"));
            } else {
                warnings
                    .push(format!("{}: the builder `{key}` is left out: its key is taken", def.rust_name));
            }
        }
    }
    parts.join("\n\n")
}

fn class(definition: &Definition, def: &EnumDef, name: &str, warnings: &mut Vec<String>) -> String {
    let base = if def.flags.is_some() { "IntFlag" } else { "IntEnum" };
    let mut lines = vec![format!("class {name}({base}):")];
    if !def.doc.is_empty() {
        lines.push(format!("    {}\n", string(def.doc)));
    }
    let mut members = Scope::default();
    let cases = def.cases.iter().map(|case| (case.symbol, case.value));
    for (symbol, value) in cases.chain(definition.python.aliases(def.class).iter().copied()) {
        lines.push(format!("    {} = {value}", claim(&mut members, symbol, def, warnings)));
    }
    if def.flags.is_some() {
        // As in `mlir-tblgen`'s classes, a single flag has no parts.
        lines.push(
            "\n    def __iter__(self):\n        return iter(_flags(self) if len(self) > 1 else [])".into(),
        );
        lines.push("\n    def __len__(self):\n        return bin(self).count(\"1\")".into());
    }
    lines.push("\n    def __str__(self):\n        spellings = {".into());
    lines.extend(
        def.cases.iter().map(|case| format!("            {}: {},", case.value, string(case.spelling))),
    );
    lines.push("        }".into());
    lines.push(match def.flags {
        None => "        return spellings[self]\n".into(),
        Some(flags) => format!(
            "        if int(self) & ~{all}:\n            raise ValueError(f\"{{int(self)}} is no set of {name}\")\n        \
             return {separator}.join(spellings[flag] for flag in _flags(self)) or spellings.get(0, \"\")\n",
            all = flags.all,
            separator = string(flags.separator),
        ),
    });
    lines.join("\n")
}

/// The key of each builder, and the expression that makes its attribute from `x`.
fn builders(
    definition: &Definition,
    def: &EnumDef,
    warnings: &mut Vec<String>,
) -> Vec<(&'static str, String)> {
    // The bindings take the number as a signed one of 64 bits.
    let has_top_bit = def.cases.iter().any(|case| case.value >> 63 == 1);
    let value = if has_top_bit { "(int(x) ^ 2**63) - 2**63" } else { "int(x)" };
    let ty = format!("_ods_ir.IntegerType.get_signless({}, context=context)", def.int_width);
    let mut builders =
        vec![(def.int_class.unwrap_or(def.attr_class), format!("_ods_ir.IntegerAttr.get({ty}, {value})"))];
    if def.int_class.is_some() {
        if let Some(attr) = holder(definition, def) {
            let text = attribute_text(def, attr);
            builders.push((def.attr_class, format!("_ods_ir.Attribute.parse({text}, context=context)")));
        } else if !def.attr_class.is_empty() {
            let (name, key) = (def.rust_name, def.attr_class);
            warnings
                .push(format!("{name}: the builder `{key}` is left out: no attribute holds just this enum"));
        }
    }
    builders.retain(|(key, _)| !key.is_empty());
    builders
}

/// The dialect attribute that holds a value of the enum and nothing else.
pub(super) fn holder(definition: &Definition, def: &EnumDef) -> Option<&'static AttrDef> {
    if let EnumStorage::Attr(attr) = def.storage {
        return Some(attr());
    }
    definition.dialect.attrs.iter().copied().find(|attr| {
        let is_case = |field: &FieldDef| {
            field.arity == Arity::One
                && matches!(field.constraint.rule, Rule::Enum(held) if ptr::eq(held, def))
        };
        attr.customs.is_empty() && matches!(attr.fields, [field] if is_case(field))
    })
}

/// An expression for the MLIR text of the attribute that holds `x`.
fn attribute_text(def: &EnumDef, attr: &AttrDef) -> String {
    let (dialect, mnemonic, body) = (attr.dialect, attr.mnemonic, body(attr, attr.format));
    let template = if regex_is_match!(r"^[A-Za-z][\w.]*<.*>$", &format!("{mnemonic}{body}")) {
        format!("#{dialect}.{mnemonic}{body}")
    } else {
        let space = if body.starts_with("{}") { " " } else { "" };
        format!("#{dialect}<{mnemonic}{space}{body}>")
    };
    let value = match def.flags {
        Some(flags) if !flags.quoted => format!("_tokens(str(x), {})", string(flags.separator)),
        _ => "_token(str(x))".to_owned(),
    };
    format!("{}.format({value})", string(&template))
}

/// The format of an enum's attribute, as a template for Python's `format`.
fn body(attr: &AttrDef, format: &[Element]) -> String {
    let text = |element: &Element| match *element {
        Element::Literal(text) => text.replace('{', "{{").replace('}', "}}"),
        Element::Field(_) | Element::Qualified(_) => "{}".to_owned(),
        Element::Struct([entry]) => {
            format!("{} = {}", field_name(attr.fields, entry.field), body(attr, entry.value))
        }
        Element::Group(group) => body(attr, if group.inverted { group.otherwise } else { group.then }),
        _ => " ".to_owned(),
    };
    format.iter().map(text).collect()
}

/// A name for `wanted` in `scope`, with a warning unless it is the one that `mlir-tblgen` would give.
fn claim(scope: &mut Scope, wanted: &str, def: &EnumDef, warnings: &mut Vec<String>) -> String {
    let name = scope.claim(&identifier(wanted));
    if name != wanted && name.strip_suffix('_') != Some(wanted) {
        warnings.push(format!("{}: `{wanted}` is called `{name}` in Python", def.rust_name));
    }
    name
}

fn identifier(text: &str) -> String {
    let name = regex_replace_all!(r"[^A-Za-z0-9_]", text, "_");
    // `enum` refuses `mro`.
    if is_keyword(&name) || name == "mro" {
        format!("{name}_")
    } else if regex_is_match!(r"^([0-9]|_?$|_.*_$|(_.*)?__)", &name) {
        // Besides what is no identifier, `enum` keeps `_names_` and `__names` for itself.
        format!("v{name}")
    } else {
        name.into_owned()
    }
}

pub(super) fn is_keyword(name: &str) -> bool {
    RESERVED.split_whitespace().any(|word| word == name)
}

/// A Python string literal. Every JSON string is one.
pub(super) fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
