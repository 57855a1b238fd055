//! The parser must be able to find the type of every operand and result.

use crate::mistake::Complaint;
use crate::report::Report;
use crate::resolve::{Bindings, Part};
use crate::table::{Arity, Role};
use crate::{Condition, Definition, Place};

pub(crate) fn check(definition: &Definition, bindings: &Bindings, report: &mut Report<'_>) {
    let field = |index: u16| &definition.fields[usize::from(index)];
    let is_given = |index: u16| field(index).is_attribute() || !bindings.lacks(Part::Type(index));
    // An operand that is missing altogether has been reported.
    let is_wanted = |index: u16| match field(index).role {
        Role::Operand => !bindings.lacks(Part::Value(index)),
        Role::Result => !definition.infers_results,
        _ => false,
    };
    // An exact type does not say how many results there are.
    let can_be_exact = |index: u16| match field(index).role {
        Role::Result => field(index).arity == Arity::One,
        role => role == Role::Operand,
    };
    let unknown: Vec<(u16, Vec<u16>)> = definition
        .numbered()
        .filter(|&(index, _)| is_wanted(index) && !is_given(index))
        .map(|(index, _)| (index, sources(definition, index)))
        .filter(|(_, sources)| !sources.iter().copied().any(is_given))
        .collect();
    for (index, own_sources) in &unknown {
        // Mending a source mends this field too, so of fields that depend on each other only the first is reported.
        let speaks_for_it = |(other, its_sources): &(u16, Vec<u16>)| {
            own_sources.contains(other) && (other < index || !its_sources.contains(index))
        };
        if unknown.iter().any(speaks_for_it) {
            continue;
        }
        let exact = own_sources.iter().filter(|source| can_be_exact(**source));
        let fault = Condition::any(exact.map(|source| Condition::Exact((*source).into()))).negated();
        let what = format!("the parser cannot tell the type of {}", definition.describe(*index));
        let mut help = format!("add `type(${})` to the format", definition.path(*index));
        if can_be_exact(*index) {
            help += ", give the field an exact type such as `I32`";
        }
        if field(*index).role == Role::Result {
            help += ", compute it with `infer`";
        }
        help += if can_be_exact(*index) {
            ", or tie it to a field that is always there with `#[same_type(..)]` or `#[derived_type(..)]`"
        } else {
            ", or derive it from a known type with `#[derived_type(..)]`"
        };
        report.first_of(Place::Field((*index).into()), vec![(fault, Complaint::new(what, help))]);
    }
}

/// `target`, and every field that its type can be worked out from.
fn sources(definition: &Definition, target: u16) -> Vec<u16> {
    let arity = |index: usize| definition.fields.get(index).map(|field| field.arity);
    let mut found = vec![target];
    let mut next = 0;
    while let Some(current) = found.get(next).copied().map(usize::from) {
        next += 1;
        // A field that may be empty has no type to give, and a type does not say how many results there are.
        let is_counted =
            definition.fields[current].role != Role::Result || arity(current) == Some(Arity::One);
        let is_reliable = |source: &usize| is_counted && arity(*source) == Some(Arity::One);
        let same = definition.same_types.iter().filter(|group| group.contains(&current)).flatten().copied();
        let derived =
            definition.derived_types.iter().filter(|rule| rule.target == current).map(|rule| rule.source);
        for source in same.filter(is_reliable).chain(derived).filter(|source| arity(*source).is_some()) {
            found.extend(u16::try_from(source).ok().filter(|source| !found.contains(source)));
        }
    }
    found
}
