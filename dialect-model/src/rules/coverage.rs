//! Everything that an instance holds must be somewhere in the format.

use crate::mistake::Complaint;
use crate::report::Report;
use crate::resolve::{Bindings, Part};
use crate::table::Role;
use crate::{Condition, Definition, Kind, Place, Site, Waiver};

pub(crate) fn check(definition: &Definition, bindings: &Bindings, end: &Site, report: &mut Report<'_>) {
    let is_op = definition.kind == Kind::Op;
    if is_op && bindings.lacks(Part::AttrDict) {
        let what = "the format has no `attr-dict`, so the op's other attributes would be lost";
        report.at(
            end,
            Complaint::new(what, "add `attr-dict`; its usual place is before the `:` and the types"),
        );
    }
    let mut reported_clauses = Vec::new();
    for (index, field) in definition.numbered().filter(|(index, _)| bindings.lacks(Part::Value(*index))) {
        let mut what = format!("{} is not in the format", definition.describe(index));
        let mut help = format!("add `${}`", definition.path(index));
        let mut waiver = None;
        match field.role {
            _ if field.self_type => continue,
            _ if !is_op => {}
            Role::Operand | Role::Region | Role::Successor => {}
            Role::Property if bindings.lacks(Part::PropDict) => {
                what += ", so its value would be lost";
                help += " or `prop-dict`";
                waiver = Some(Waiver::Lossy);
            }
            _ => continue,
        }
        if let Some(clause) = definition.clauses.iter().find(|clause| clause.fields.contains(&index.into())) {
            if reported_clauses.contains(&clause) {
                continue;
            }
            if waiver.is_none() {
                reported_clauses.push(clause);
            }
            if clause.format.is_some() {
                help += &format!(", or `${}` for the whole clause", clause.name);
            }
        }
        let complaint = Complaint { waiver, ..Complaint::new(what, help) };
        report.first_of(Place::Field(index.into()), vec![(Condition::Known(true), complaint)]);
    }
}
