//! A field must be printed whenever it is present, and only then.

use crate::Waiver;
use crate::mistake::Complaint;
use crate::report::Report;
use crate::table::{Arity, Subject};
use crate::tree::{Guards, Item, Node, Scope, inside};

pub(crate) fn check(scope: Scope<'_>, nodes: &[Node], guards: &Guards, report: &mut Report<'_>) {
    for node in nodes {
        match &node.item {
            Item::Group(group) => {
                for (branch, anchors) in group.branches() {
                    check(scope, branch, &inside(guards, anchors), report);
                }
            }
            Item::Oilist(clauses) => {
                for clause in clauses {
                    check(scope, clause, &inside(guards, &scope.printed(clause)), report);
                }
            }
            _ => {
                if let Some(complaint) =
                    lost(scope, node, guards, report).or_else(|| unguarded(scope, node, guards))
                {
                    report.at(&node.site, complaint.waived_by(Waiver::Lossy));
                }
            }
        }
    }
}

fn lost(scope: Scope<'_>, node: &Node, guards: &Guards, report: &Report<'_>) -> Option<Complaint> {
    let is_type = matches!(node.item, Item::Types { .. } | Item::FunctionalType(..));
    let is_kept = |field: u16, anchors: &Vec<Subject>| {
        anchors.contains(&Subject::Field(field)) || is_type && is_derived_from(scope, field, anchors)
    };
    let printed = scope.printed(std::slice::from_ref(node));
    let mut fields = printed.into_iter().flat_map(|subject| scope.definition.members(subject));
    let field = fields.find(|&field| !guards.iter().all(|anchors| is_kept(field, anchors)))?;
    let name = scope.definition.describe(field);
    // `$x` and `type($x)` in one group are one mistake.
    let what =
        format!("{name} is lost when this branch is not printed, because it is not the group's anchor");
    let is_new = !report.mistakes.iter().any(|mistake| mistake.message.starts_with(&what));
    is_new.then(|| Complaint::new(what, "give it an optional group of its own, or move it out of this one"))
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
