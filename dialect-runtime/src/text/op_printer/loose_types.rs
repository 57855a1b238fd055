//! Notices a type that the format leaves out, and that the parser would infer as another, compatible one.

use dialect_model::table::{Element, Role, Subject};

use crate::Operation;
use crate::definition::{Aspect, Extra};
use crate::op::OpInfo;

/// Whether the parser would give `op` the types that it has.
#[inline(never)]
pub(super) fn read_back(op: Operation<'_>, info: &OpInfo) -> bool {
    let mut types = op.operand_type_ids().chain(op.result_type_ids());
    let first = types.next();
    let has_one_type = types.all(|ty| Some(ty) == first);
    if has_one_type && info.hooks.allows_one_type && info.hooks.compatible_results.is_none() {
        return true;
    }
    let is_value = |&field: &u16| matches!(role(info, field), Role::Operand | Role::Result);
    let relations_hold = info.hooks.relations.iter().all(|relation| match *relation {
        Extra::Same(Aspect::Compatible, fields) => {
            has_one_type && fields.iter().all(is_value)
                || spread_reads_back(op, info, info.related_fields(fields))
        }
        _ => true,
    });
    relations_hold && inferred_read_back(op, info)
}

/// The parser gives the first type that it has read to the fields that have none.
fn spread_reads_back(op: Operation<'_>, info: &OpInfo, fields: &[u16]) -> bool {
    let types = |written: bool| {
        let chosen = fields.iter().filter(move |&&field| is_written(info, field) == written);
        chosen.flat_map(|&field| info.related_types(op, field))
    };
    let given = types(true).chain(types(false)).next();
    types(false).all(|ty| Some(ty) == given)
}

fn inferred_read_back(op: Operation<'_>, info: &OpInfo) -> bool {
    let Some(infer) = info.hooks.infer.filter(|_| info.hooks.compatible_results.is_some()) else {
        return true;
    };
    info.results.fields.iter().all(|&field| is_written(info, field))
        || infer(op).is_ok_and(|inferred| op.all_results().types().iter().eq(inferred))
}

fn role(info: &OpInfo, field: u16) -> Role {
    info.places[usize::from(field)].role
}

/// Whether the op's own form holds the types of `field`.
fn is_written(info: &OpInfo, field: u16) -> bool {
    let all = match role(info, field) {
        Role::Operand => Subject::Operands,
        Role::Result => Subject::Results,
        _ => return true,
    };
    info.def.extras.iter().any(|extra| matches!(*extra, Extra::DirectiveTypes(written) if written == field))
        || writes_types(info.def.format.unwrap_or_default(), &[Subject::Field(field), all])
}

fn writes_types(elements: &[Element], subjects: &[Subject]) -> bool {
    elements.iter().any(|element| match element {
        Element::Types(subject) | Element::QualifiedTypes(subject) => subjects.contains(subject),
        Element::FunctionalType(inputs, results) => subjects.contains(inputs) || subjects.contains(results),
        Element::Group(group) => {
            writes_types(group.then, subjects) || writes_types(group.otherwise, subjects)
        }
        Element::Oilist(clauses) => clauses.iter().any(|clause| writes_types(clause.elements, subjects)),
        _ => false,
    })
}
