//! The rules that the cases of an enum must keep.

use std::collections::HashMap;

use dialect_model::table::{Arity, Role};
use dialect_model::{Checked, Definition, Field, Kind};

use super::cases::Case;
use super::{Enum, Storage};
use crate::format;
use crate::shared::Errors;

/// The inherent constant that a case would hide.
const RESERVED: &str = "ALL";

/// Reports every broken rule, and drops the cases that a stub could not declare.
pub(super) fn check(model: &mut Enum, errors: &mut Errors) {
    let is_empty = model.cases.is_empty();
    distinct_names(&mut model.cases, errors);
    distinct_spellings(&model.cases, errors);
    distinct_values(&model.cases, errors);
    if let Storage::Int(width) = model.storage {
        values_fit(&model.cases, width, errors);
    }
    if let Some(flags) = &model.flags {
        groups_are_declared(&model.cases, errors);
        spellings_split(&model.cases, flags.separator.trim(), errors);
    }
    if model.flags.is_some() {
        fits_a_struct(model, errors);
    }
    if is_empty {
        errors.on(&model.ident, format!("`{}` has no case, so nothing could be read; add one", model.ident));
    }
    if let Some(case) = model.cases.get(usize::from(u16::MAX)) {
        errors.on(&case.ident, format!("an enum has at most {} cases; split it", u16::MAX));
    }
    if !errors.is_empty() {
        // The stub only has to compile, which it does with values that differ.
        model.cases.iter_mut().zip(0..).for_each(|(case, value)| case.value = Some(value));
    }
    model.checked_format = format(model, errors).unwrap_or_default();
}

fn format(model: &Enum, errors: &mut Errors) -> Option<Checked> {
    let Storage::Dialect { format: text, .. } = &model.storage else { return None };
    let value = Field::new("value", Role::Attribute, Arity::One);
    let definition = Definition { kind: Kind::AttrOrType, fields: vec![value], ..Definition::default() };
    let spans = format::Spans { format: text, fields: &[text.span_at(0)], clauses: &[] };
    let checked = errors.take(format::check(&definition, &spans))?;
    let Some(directive) = checked.directives.first() else { return Some(checked) };
    let mend = format!("define a struct with `#[attr]` and the field `value: Keyword<{}>`", model.ident);
    errors.at(spans.of_site(&directive.site), format!("an enum's format cannot use `custom`; {mend}"));
    None
}

/// A bit enum becomes a struct, so attributes that only an enum can have are dropped.
fn fits_a_struct(model: &mut Enum, errors: &mut Errors) {
    model.attributes.retain(|attribute| !attribute.path().is_ident("repr"));
    for case in &mut model.cases {
        for default in case.attributes.extract_if(.., |attribute| attribute.path().is_ident("default")) {
            errors.on(default, "the default of a bit enum is the empty set; remove `#[default]`");
        }
    }
}

fn distinct_names(cases: &mut Vec<Case>, errors: &mut Errors) {
    let mut seen = std::collections::HashSet::new();
    cases.retain(|Case { ident, .. }| {
        if ident == RESERVED {
            let mend = "call it `All`, with `#[name = \"ALL\"]` if that is its spelling";
            errors.on(ident, format!("`{RESERVED}` is the list of all cases; {mend}"));
            return false;
        }
        let fresh = seen.insert(syn::ext::IdentExt::unraw(ident).to_string());
        if !fresh {
            errors.on(ident, format!("the case `{ident}` is declared twice; remove or rename one"));
        }
        fresh
    });
}

fn distinct_spellings(cases: &[Case], errors: &mut Errors) {
    let mut seen = HashMap::new();
    for Case { ident, spelling, spelling_span, .. } in cases {
        if let Some(first) = seen.insert(spelling, ident) {
            let mend = "give one of them another `#[name = \"..\"]`";
            errors
                .at(*spelling_span, format!("`{first}` and `{ident}` are both spelled `{spelling}`; {mend}"));
        }
    }
}

fn distinct_values(cases: &[Case], errors: &mut Errors) {
    let mut seen = HashMap::new();
    let mut after_clash = false;
    for Case { ident, value, value_span, implicit, .. } in cases {
        let Some(value) = value else { continue };
        let first = seen.insert(value, ident);
        // One wrong value shifts all the implicit ones after it.
        if let Some(first) = first.filter(|_| !(after_clash && *implicit)) {
            let mend = "give one of them another";
            errors.at(*value_span, format!("`{first}` and `{ident}` both have the value {value}; {mend}"));
        }
        after_clash = first.is_some();
    }
}

fn values_fit(cases: &[Case], width: u32, errors: &mut Errors) {
    let bits = |case: &Case| u64::BITS - case.value.unwrap_or(0).leading_zeros();
    if let Some(case) = cases.iter().find(|case| bits(case) > width) {
        let needed = cases.iter().map(bits).max().unwrap_or(width).next_power_of_two();
        let mend = format!("make it smaller, or write `int = i{needed}`");
        errors
            .at(case.value_span, format!("the value of `{}` does not fit in `i{width}`; {mend}", case.ident));
    }
}

fn groups_are_declared(cases: &[Case], errors: &mut Errors) {
    let Some(values) = cases.iter().map(|case| case.value).collect::<Option<Vec<u64>>>() else { return };
    let mut declared = values.iter().filter(|value| value.is_power_of_two()).fold(0, |all, bit| all | bit);
    for (case, value) in cases.iter().zip(values) {
        let missing = value & !declared;
        if missing != 0 {
            let mend = "add a case for each bit, or change the value";
            let name = &case.ident;
            errors.at(
                case.value_span,
                format!("`{name}` has several bits, so it is a group, but no case has {missing:#b}; {mend}"),
            );
            declared |= missing;
        }
    }
}

/// A quoted set is split at the separator and trimmed, which must give the spellings back.
fn spellings_split(cases: &[Case], separator: &str, errors: &mut Errors) {
    for Case { spelling, spelling_span, value, .. } in cases {
        let problem = if spelling.contains(separator) {
            format!("holds the separator `{separator}`")
        } else if spelling.trim() != spelling {
            "starts or ends with a space".to_owned()
        } else if spelling.is_empty() && value.is_some_and(|value| value != 0) {
            "is empty".to_owned()
        } else {
            continue;
        };
        errors
            .at(*spelling_span, format!("this flag's name {problem}, so it would not read back; rename it"));
    }
}
