//! Finds the builder that makes an attribute from a Python value.

use std::ptr;

use dialect_runtime::__private::{ConstraintDef, Rule, Syntax};

use crate::generate::definition::Definition;
use crate::generate::python::holder;

/// The builtin constraints whose key is not their Rust name.
const RENAMED: [(&str, &str); 8] = [
    ("AffineMap", "AffineMapAttr"),
    ("FlatSymbolRef", "FlatSymbolRefAttr"),
    ("String", "StrAttr"),
    ("StringAttr", "StrAttr"),
    ("SymbolName", "SymbolNameAttr"),
    ("SymbolRef", "SymbolRefAttr"),
    ("TypedAttr", "TypedAttrInterface"),
    ("bool", "BoolAttr"),
];

/// The key in `AttrBuilder`. It is the constraint's Rust name where the bindings bring no builder.
pub(super) fn key(definition: &Definition, constraint: &ConstraintDef) -> String {
    if let Some(&(_, key)) = RENAMED.iter().find(|(name, _)| *name == constraint.name) {
        return key.to_owned();
    }
    match (constraint.rule, constraint.syntax) {
        _ if constraint.is_type => "TypeAttr".to_owned(),
        (Rule::Enum(def), _) => def.int_class.unwrap_or(def.attr_class).to_owned(),
        (Rule::Defined(attr), _) => {
            let attr = attr();
            let mut enums = definition.enums.iter().copied().filter(|def| def.int_class.is_some());
            let held = || enums.find(|def| holder(definition, def).is_some_and(|found| ptr::eq(found, attr)));
            attr.enumeration.or_else(held).map_or(attr.rust_name, |def| def.attr_class).to_owned()
        }
        (Rule::Refined(base, _) | Rule::AllOf(&[base, ..]), _) => key(definition, base),
        (Rule::Elements(container, item), _) if container.name == "ArrayAttr" => array(definition, item),
        (_, Syntax::Untyped(ty) | Syntax::Unsigned(ty)) => match definition.text(ty).as_str() {
            "index" => "IndexAttr".to_owned(),
            ty => format!("{}Attr", ty.to_uppercase()),
        },
        (_, Syntax::DenseArray(element)) => match definition.text(element).as_str() {
            "i1" => "DenseBoolArrayAttr".to_owned(),
            element => format!("Dense{}ArrayAttr", element.to_uppercase()),
        },
        _ => constraint.name.to_owned(),
    }
}

fn array(definition: &Definition, item: &ConstraintDef) -> String {
    match key(definition, item).trim_end_matches("Attr") {
        "Dictionary" => "DictArrayAttr".to_owned(),
        "I64Array" => "IndexListArrayAttr".to_owned(),
        item @ ("AffineMap" | "Bool" | "F32" | "F64" | "FlatSymbolRef" | "I32" | "I64" | "Str"
        | "SymbolRef" | "Type") => format!("{item}ArrayAttr"),
        _ => "ArrayAttr".to_owned(),
    }
}
