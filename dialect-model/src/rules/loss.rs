//! A field must be printed whenever it is present, and only then.

use crate::Waiver;
use crate::mistake::Complaint;
use crate::report::Report;
use crate::table::{Arity, Subject};
use crate::tree::{Guards, Item, Node, Scope, inside};

pub(crate) fn check(scope: Scope<'_>, nodes: &[Node], report: &mut Report<'_>) {
    // The fields that one group loses are one mistake.
    for (node, complaint) in nodes.iter().filter_map(|node| first_fault(scope, node, &[])) {
        report.at(&node.site, complaint.waived_by(Waiver::Lossy));
    }
}

fn first_fault<'n>(scope: Scope<'_>, node: &'n Node, guards: &Guards) -> Option<(&'n Node, Complaint)> {
    let in_branch = |branch: &'n [Node], anchors: &[Subject]| {
        branch.iter().find_map(|node| first_fault(scope, node, &inside(guards, anchors)))
    };
    match &node.item {
        Item::Group(group) => {
            group.branches().into_iter().find_map(|(branch, anchors)| in_branch(branch, anchors))
        }
        Item::Oilist(clauses) => clauses.iter().find_map(|clause| in_branch(clause, &scope.printed(clause))),
        _ => Some((node, lost(scope, node, guards).or_else(|| unguarded(scope, node, guards))?)),
    }
}

fn lost(scope: Scope<'_>, node: &Node, guards: &Guards) -> Option<Complaint> {
    let is_type = matches!(node.item, Item::Types { .. } | Item::FunctionalType(..));
    let is_kept = |field: u16, anchors: &Vec<Subject>| {
        anchors.contains(&Subject::Field(field)) || is_type && is_derived_from(scope, field, anchors)
    };
    let printed = scope.printed(std::slice::from_ref(node));
    let mut fields = printed.into_iter().flat_map(|subject| scope.definition.members(subject));
    let field = fields.find(|&field| !guards.iter().all(|anchors| is_kept(field, anchors)))?;
    let name = scope.definition.describe(field);
    let what =
        format!("{name} is lost when this branch is not printed, because it is not the group's anchor");
    Some(Complaint::new(what, "give it an optional group of its own, or move it out of this one"))
}

/// Whether `field` has as many items as one of `anchors`, since its types are computed from that one's.
fn is_derived_from(scope: Scope<'_>, field: u16, anchors: &[Subject]) -> bool {
    let is_anchor =
        |index: usize| u16::try_from(index).is_ok_and(|index| anchors.contains(&Subject::Field(index)));
    let field = usize::from(field);
    let mut rules = scope.definition.derived_types.iter();
    rules.any(|rule| {
        rule.target == field && is_anchor(rule.source) || rule.source == field && is_anchor(rule.target)
    })
}

fn unguarded(scope: Scope<'_>, node: &Node, guards: &Guards) -> Option<Complaint> {
    let Item::Field { field: index, .. } = node.item else { return None };
    let field = scope.field(index);
    let is_optional = field.is_attribute() && matches!(field.arity, Arity::Optional | Arity::Flag);
    if !scope.definition.has_op_format() || !is_optional || scope.is_guarded(node, guards) {
        return None;
    }
    let what =
        format!("{} may be absent, but the format prints it regardless", scope.definition.describe(index));
    let (keyword, path) = (&field.name, scope.definition.path(index));
    Some(Complaint::new(what, format!("make it the anchor of an optional group: (`{keyword}` ${path}^)?")))
}
