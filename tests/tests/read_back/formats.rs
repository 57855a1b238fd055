//! Makes formats. They hold every field, and take no care to be unambiguous.

use dialect_runtime::__private::{Arity, Role};
use fastrand::Rng;

use crate::shapes::Field;
use crate::{one_in, pick};

/// Some keywords are also enum cases, or start types and attributes, or name ops, or could go on a number.
const LITERALS: [&str; 30] = [
    "`to`",
    "`low`",
    "`at`",
    "`in`",
    "`by`",
    "`x`",
    "`index`",
    "`unit`",
    "`attributes`",
    "`module`",
    "`next`",
    "`v.next`",
    "`g.op`",
    "`f32.rn`",
    "`xa`",
    "`e5`",
    ": :",
    ": `` :",
    ",",
    ",",
    ":",
    ":",
    "->",
    "=",
    "`-`",
    "`*`",
    "`|`",
    "`?`",
    "`+`",
    "`...`",
];
const SPACING: [&str; 3] = ["``", "` `", "`\\n`"];
const BRACKETS: [(&str, &str); 4] = [("`(`", "`)`"), ("[", "]"), ("<", ">"), ("`{`", "`}`")];

fn literal(rng: &mut Rng) -> &'static str {
    if one_in(rng, 10) { pick(rng, &SPACING) } else { pick(rng, &LITERALS) }
}

/// `text`, perhaps after a literal or in brackets.
fn decorated(rng: &mut Rng, text: &str) -> String {
    let (open, close) = pick(rng, &BRACKETS);
    match rng.u8(..9) {
        0 | 1 => format!("{} {text}", literal(rng)),
        2 => format!("{open} {text} {close}"),
        3 => format!("{} {open} {text} {close}", literal(rng)),
        4 => format!("{text} {}", literal(rng)),
        5 if one_in(rng, 3) => format!("{open} {} `` {text} {close}", literal(rng)),
        _ => text.to_owned(),
    }
}

/// An optional group around `anchored`.
fn group(rng: &mut Rng, anchored: &str) -> String {
    let mut inside = decorated(rng, anchored);
    // Groups that start alike are told apart by their later literals.
    if one_in(rng, 4) {
        inside = format!("{} {} {inside}", pick(rng, &[",", ",", "`at`"]), literal(rng));
    }
    match rng.u8(..6) {
        0 => format!("({inside}):({})?", literal(rng)),
        1 => format!("({}):({inside})?", literal(rng)),
        _ => format!("({inside})?"),
    }
}

fn sometimes_qualified(rng: &mut Rng, text: String) -> String {
    if one_in(rng, 5) { format!("qualified({text})") } else { text }
}

fn joined(rng: &mut Rng, mut pieces: Vec<String>) -> String {
    rng.shuffle(&mut pieces);
    let is_tight = one_in(rng, 4);
    let pieces =
        pieces.iter().map(|piece| decorated(rng, piece) + if is_tight && rng.bool() { " ``" } else { "" });
    pieces.collect::<Vec<_>>().join(" ")
}

pub fn of_attribute(rng: &mut Rng, fields: &[Field]) -> String {
    let (mut pieces, mut pairs) = (Vec::new(), Vec::new());
    let has_pairs = one_in(rng, 3);
    for field in fields {
        let variable = sometimes_qualified(rng, format!("${}", field.name));
        if has_pairs && !one_in(rng, 4) {
            pairs.push(variable);
        } else if field.can_be_absent() && rng.bool() {
            pieces.push(group(rng, &format!("{variable}^")));
        } else {
            pieces.push(variable);
        }
    }
    pieces.extend((!pairs.is_empty()).then(|| format!("struct({})", pairs.join(", "))));
    let body = if one_in(rng, 10) { "params".to_owned() } else { joined(rng, pieces) };
    if rng.bool() { format!("< {body} >") } else { body }
}

pub fn of_op(rng: &mut Rng, fields: &[Field]) -> String {
    let mut pieces = vec![pick(rng, &["attr-dict", "attr-dict-with-keyword"]).to_owned()];
    let mut at_once = |role, directive: &str| {
        let is_used = fields.iter().any(|field| field.role == role) && one_in(rng, 6);
        pieces.extend(is_used.then(|| directive.to_owned()));
        is_used.then_some(role)
    };
    let listed = [
        at_once(Role::Operand, "operands"),
        at_once(Role::Region, "regions"),
        at_once(Role::Successor, "successors"),
        at_once(Role::Property, "prop-dict"),
    ];
    let mut typed = [at_once(Role::Operand, "type(operands)"), at_once(Role::Result, "type(results)")];
    if typed == [None, None] && one_in(rng, 8) {
        pieces.push("functional-type(operands, results)".to_owned());
        typed = [Some(Role::Operand), Some(Role::Result)];
    }
    let mut clauses = Vec::new();
    for field in fields {
        let mut parts = Vec::new();
        let is_in_dictionary = field.role == Role::Attribute && one_in(rng, 6);
        if field.role != Role::Result && !listed.contains(&Some(field.role)) && !is_in_dictionary {
            parts.push(value(rng, field));
        }
        if field.is_value() && !typed.contains(&Some(field.role)) && !one_in(rng, 4) {
            let types = sometimes_qualified(rng, format!("type(${})", field.name));
            if one_in(rng, 3) { &mut pieces } else { &mut parts }.push(types);
        }
        let Some((first, rest)) = parts.split_first() else { continue };
        let rest: String = rest.iter().map(|part| format!(" {} {part}", literal(rng))).collect();
        let is_optional = field.can_be_absent() && field.role != Role::Successor;
        match rng.u8(..5) {
            0 if is_optional => {
                let inside = decorated(rng, &format!("{first}{rest}"));
                clauses.push(format!("{} {inside}", literal(rng)));
            }
            1..=3 if is_optional => {
                let stowaway = if one_in(rng, 8) && pieces.len() > 1 { pieces.pop() } else { None };
                pieces.push(group(rng, &format!("{first}^{rest} {}", stowaway.unwrap_or_default())));
            }
            _ => pieces.push(format!("{first}{rest}")),
        }
    }
    clauses.extend(one_in(rng, 12).then(|| format!("{} {}", literal(rng), literal(rng))));
    pieces.extend((!clauses.is_empty()).then(|| format!("oilist({})", clauses.join(" | "))));
    joined(rng, pieces)
}

fn value(rng: &mut Rng, field: &Field) -> String {
    let variable = format!("${}", field.name);
    let fits_directive = field.class.name == "i64" && field.arity == Arity::Optional && !field.has_default;
    match field.is_attribute() {
        true if fits_directive && rng.bool() => format!("custom<Times>({variable})"),
        true => sometimes_qualified(rng, variable),
        false => variable,
    }
}
