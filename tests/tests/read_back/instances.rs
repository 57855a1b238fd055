//! Writes an op with given fields in the generic form, among other ops.

use dialect_runtime::__private::{Arity, Role};
use fastrand::Rng;

use crate::shapes::Field;
use crate::values::NEIGHBOURS;
use crate::{one_in, pick};

const REGIONS: [&str; 3] =
    ["{}", r#"{ "u.end"() : () -> () }"#, r#"{ ^entry(%inner: i1): "u.end"() : () -> () }"#];
const STRANGERS: [&str; 3] = [r#"%next = "u.next"() : () -> i1"#, r#""u.next"() : () -> ()"#, "module {}"];
/// The last two have a default dialect.
const HOSTS: [&str; 3] = ["u.host", "v.in_own", "v.in_generated"];

/// The parts of one op.
#[derive(Default)]
struct Parts {
    name: &'static str,
    operands: Vec<&'static str>,
    results: Vec<&'static str>,
    regions: Vec<&'static str>,
    successors: Vec<&'static str>,
    properties: Vec<String>,
}

/// `same_type` holds the indices of the fields that have one type.
pub fn generate(
    rng: &mut Rng,
    name: &'static str,
    fields: &[Field],
    same_type: &[usize],
    is_terminator: bool,
) -> String {
    let mut parts = Parts { name, ..Parts::default() };
    let (mut operand_sizes, mut result_sizes) = (Vec::new(), Vec::new());
    let shared_type = same_type.first().map(|&first| pick(rng, fields[first].class.members));
    for (index, field) in fields.iter().enumerate() {
        let count = parts.count(rng, field);
        let only_type = shared_type.filter(|_| same_type.contains(&index));
        let members = (0..count).map(|_| only_type.unwrap_or_else(|| pick(rng, field.class.members)));
        match field.role {
            Role::Operand => {
                parts.operands.extend(members);
                operand_sizes.push((field.arity, count));
            }
            Role::Result => {
                parts.results.extend(members);
                result_sizes.push((field.arity, count));
            }
            Role::Region => parts.regions.extend((0..count).map(|_| pick(rng, &REGIONS))),
            Role::Successor => parts.successors.extend((0..count).map(|_| "^exit")),
            _ if field.arity == Arity::Flag => {
                parts.properties.extend((count > 0).then(|| format!("{:?}", field.key)))
            }
            _ => {
                // An optional attribute that holds its default is printed as an absent one, which means the same.
                let is_implied = |text: &&str| {
                    field.has_default && field.arity == Arity::Optional && *text == field.class.members[0]
                };
                let stored = members.filter(|text| !is_implied(text));
                parts.properties.extend(stored.map(|text| format!("{:?} = {text}", field.key)));
            }
        }
    }
    for (name, sizes) in [("operandSegmentSizes", operand_sizes), ("resultSegmentSizes", result_sizes)] {
        if sizes.iter().filter(|(arity, _)| *arity != Arity::One).count() > 1 {
            parts.sizes(name, sizes.iter().map(|(_, count)| *count));
        }
    }
    parts.in_block(rng, is_terminator)
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

impl Parts {
    fn count(&mut self, rng: &mut Rng, field: &Field) -> usize {
        match field.arity {
            Arity::One => 1,
            Arity::Optional if field.role == Role::Region => 1,
            Arity::Optional | Arity::Flag => rng.usize(..2),
            Arity::Variadic => rng.usize(..3),
            Arity::Nested => {
                let groups: Vec<_> = (0..rng.usize(..3)).map(|_| rng.usize(..3)).collect();
                self.sizes(&format!("{}_segments", field.name), groups.iter().copied());
                groups.iter().sum()
            }
        }
    }

    fn sizes(&mut self, name: &str, sizes: impl Iterator<Item = usize>) {
        let sizes = list(sizes.map(|size| size.to_string()));
        self.properties
            .push(format!("{name} = array<i32{}{sizes}>", if sizes.is_empty() { "" } else { ": " }));
    }

    fn op(&self, rng: &mut Rng, result: &str) -> String {
        let around = |open: &str, items: String, close: &str| {
            if items.is_empty() { items } else { format!("{open}{items}{close}") }
        };
        let results = if self.results.is_empty() {
            String::new()
        } else {
            format!("%{result}:{} = ", self.results.len())
        };
        format!(
            "{results}{:?}({}){}{}{}{} : ({}) -> ({})",
            format!("g.{}", self.name),
            list((0..self.operands.len()).map(|index| format!("%in{index}"))),
            around("[", self.successors.join(", "), "]"),
            around(" <{", self.properties.join(", "), "}>"),
            around(" (", self.regions.join(", "), ")"),
            pick(rng, &["", "", " {extra = 1}"]),
            self.operands.join(", "),
            self.results.join(", "),
        )
    }

    fn in_block(&self, rng: &mut Rng, is_terminator: bool) -> String {
        let arguments = list(self.operands.iter().enumerate().map(|(index, ty)| format!("%in{index}: {ty}")));
        let mut lines = vec![format!("^start({arguments}):"), self.op(rng, "first")];
        if !is_terminator {
            lines.extend(one_in(rng, 4).then(|| self.op(rng, "second")));
            let neighbours = if rng.bool() { NEIGHBOURS } else { &STRANGERS };
            lines.extend([pick(rng, neighbours), r#""u.end"() : () -> ()"#].map(str::to_owned));
        }
        if !self.successors.is_empty() || rng.bool() {
            lines.push(r#"^exit: "u.end"() : () -> ()"#.to_owned());
        }
        format!("{:?}() ({{\n{}\n}}) : () -> ()", pick(rng, &HOSTS), lines.join("\n"))
    }
}
