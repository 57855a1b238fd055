//! Finds the attributes and types that a `dialect!` does not list, but that the fields of its members name.
//!
//! The generic form writes them in full, so they have to be found by name.

use foldhash::{HashMap, HashSet};

use crate::Dialect;
use crate::definition::{AttrDef, ConstraintDef, EnumDef, EnumStorage, Rule, Sort, Syntax};

/// By dialect, whether it is a type, and mnemonic.
pub(super) type Mentioned = HashMap<(&'static [u8], bool, &'static [u8]), &'static AttrDef>;

/// Every attribute and type that the members of `dialects` name, however deep inside a constraint.
pub(super) fn mentioned(dialects: impl Iterator<Item = &'static Dialect>) -> Mentioned {
    let mut pending: Vec<&'static ConstraintDef> = Vec::new();
    for def in dialects.map(Dialect::def) {
        let of_ops = def.ops.iter().flat_map(|op| op.fields);
        let of_others = def.attrs.iter().chain(def.types).flat_map(|member| member.fields);
        pending.extend(of_ops.chain(of_others).map(|field| field.constraint));
    }
    let (mut found, mut seen) = (Mentioned::default(), HashSet::default());
    while let Some(constraint) = pending.pop() {
        match constraint.rule {
            Rule::Refined(inner, _) | Rule::Not(inner) => pending.push(inner),
            Rule::AnyOf(all) | Rule::AllOf(all) => pending.extend(all),
            Rule::Elements(container, element) => pending.extend([container, element]),
            _ => {}
        }
        for def in named_by(constraint).filter(|&def| seen.insert(std::ptr::from_ref(def))) {
            pending.extend(def.fields.iter().map(|field| field.constraint));
            if def.sort != Sort::Param {
                found.insert((def.dialect.as_bytes(), def.is_type(), def.mnemonic.as_bytes()), def);
            }
        }
    }
    found
}

fn named_by(constraint: &ConstraintDef) -> impl Iterator<Item = &'static AttrDef> {
    let by_rule = match constraint.rule {
        Rule::Defined(def) => Some(def),
        _ => None,
    };
    let by_syntax = match constraint.syntax {
        Syntax::Stripped(def) | Syntax::Enum(&EnumDef { storage: EnumStorage::Attr(def), .. }) => Some(def),
        _ => None,
    };
    by_rule.into_iter().chain(by_syntax).map(|def| def())
}
