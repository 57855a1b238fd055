//! The rules for an op's definition, one function each. Those for its format are in `dialect-model`.

use dialect_model::Kind;
use dialect_model::table::{Arity, Role};
use quote::ToTokens;
use syn::{Path, Type};

use super::layout::{Layout, Slot};
use super::read::Op;
use super::relation::Relation;
use crate::fields::{self, Field, MOST_FIELDS, Syntax};
use crate::shared::Errors;
use crate::shared::attributes::ungrouped_type;

/// Attributes that the runtime keeps for itself.
const SEGMENT_SIZES: [&str; 2] = ["operandSegmentSizes", "resultSegmentSizes"];

/// The runtime's interfaces of ops.
const INTERFACES: [&str; 6] =
    ["Branch", "Call", "FunctionLike", "MemoryEffects", "RegionBranch", "RegionExit"];

/// The runtime's traits that take no parameter.
const TRAITS: [&str; 23] = [
    "AffineScope",
    "AutomaticAllocationScope",
    "Commutative",
    "ConstantLike",
    "Elementwise",
    "GraphRegions",
    "IsolatedFromAbove",
    "LoopLike",
    "NoRegionArguments",
    "NoTerminator",
    "OperandSegments",
    "OptionalSymbol",
    "Pure",
    "RecursiveEffects",
    "ResultSegments",
    "ReturnLike",
    "SameVariadicOperandSize",
    "SameVariadicResultSize",
    "SingleBlock",
    "Symbol",
    "SymbolTable",
    "Terminator",
    "YieldsResults",
];

/// Whether `path` is the bare name of one of the runtime's traits.
pub(super) fn is_runtime_trait(path: &Path) -> bool {
    path.get_ident().is_some_and(|name| TRAITS.contains(&name.to_string().as_str()))
}

/// The rules that hold for a clause as well.
pub(super) fn layout(layout: &Layout, errors: &mut Errors) {
    attribute_names_differ(layout, errors);
    only_last_is_variadic(layout, Role::Region, "region", errors);
    only_last_is_variadic(layout, Role::Successor, "successor", errors);
    if let Some(extra) = layout.slots.get(MOST_FIELDS) {
        errors.at(extra.span, format!("an op has at most {MOST_FIELDS} fields\nhelp: group them in a `Vec`"));
    }
}

pub(super) fn op(op: &mut Op, errors: &mut Errors) {
    name_is_plain(op, errors);
    traits_are_no_interfaces(&mut op.traits, errors);
    layout(&op.layout, errors);
    traits_differ(&op.traits, errors);
    one_way_to_size(&op.traits, "SameVariadicOperandSize", "OperandSegments", errors);
    one_way_to_size(&op.traits, "SameVariadicResultSize", "ResultSegments", errors);
    derived_once(op, errors);
    infers_something(op, errors);
    compares_with_inferred(op, errors);
    defaults_one_list(op, errors);
    op.syntax = format(op, errors);
    op.is_sound = errors.is_empty();
}

fn format(op: &Op, errors: &mut Errors) -> Option<Syntax> {
    let text = op.format.as_ref().filter(|_| op.layout.is_whole)?;
    let mut definition = op.layout.to_model(Kind::Op);
    definition.same_types = op.same_types();
    definition.derived_types = op.derived_types();
    definition.infers_results = op.infers;
    definition.waivers.clone_from(&op.waivers);
    if !op.knows_relations {
        // The relation in error may be the one that gives a type, so take every type as following from any other.
        definition.same_types.push(op.layout.indices(Field::is_value));
    }
    op.with_spans(text, |spans| Syntax::check(&definition, spans, &op.item.ident, errors))
}

fn name_is_plain(op: &Op, errors: &mut Errors) {
    let Some(given) = &op.given_name else { return };
    let name = given.value();
    let stray = name.chars().find(|&c| !c.is_ascii_alphanumeric() && !"_$.".contains(c));
    if name.is_empty() || stray.is_some() {
        let found = stray.map_or("be empty".to_owned(), |stray| format!("hold `{stray}`"));
        errors
            .on(given, format!("an op's name cannot {found}\nhelp: write letters, digits, `_`, `$` and `.`"));
    }
}

/// ODS has one list for traits and interfaces, and rustc's advice on an interface here is to add `dyn`.
fn traits_are_no_interfaces(traits: &mut Vec<Type>, errors: &mut Errors) {
    traits.retain(|ty| {
        let Type::Path(named) = ungrouped_type(ty) else { return true };
        let Some(name) = INTERFACES.iter().find(|name| named.path.is_ident(name)) else { return true };
        let help = format!("move it to `interfaces({name})`. For a trait of this name, write `self::{name}`");
        errors.on(ty, format!("`{name}` is an interface, not a trait\nhelp: {help}"));
        false
    });
}

fn attribute_names_differ(layout: &Layout, errors: &mut Errors) {
    let mut seen: Vec<(String, &Slot)> = Vec::new();
    for slot in &layout.slots {
        let field = &slot.field;
        let own = (field.is_attribute() || slot.origin.is_none()).then(|| field.mlir_name());
        for name in own.into_iter().chain(field.segments_name()) {
            let clause = |slot: &Slot| slot.origin.map(|(clause, _)| clause);
            match seen.iter().find(|(earlier, _)| *earlier == name) {
                // The clause has reported it.
                Some((_, earlier)) if slot.origin.is_some() && clause(earlier) == clause(slot) => {}
                Some((_, earlier)) => {
                    errors.at(slot.span, Field::name_clash(&earlier.path, &slot.path, &name))
                }
                None if slot.origin.is_none() && SEGMENT_SIZES.contains(&name.as_str()) => {
                    errors.at(
                        slot.span,
                        format!("`{name}` is kept up to date by the runtime\nhelp: remove this field"),
                    );
                }
                None => seen.push((name, slot)),
            }
        }
    }
}

fn only_last_is_variadic(layout: &Layout, role: Role, noun: &str, errors: &mut Errors) {
    let slots = layout.indices(|field| field.shape.role == role);
    let Some((_, earlier)) = slots.split_last() else { return };
    let mut earlier = earlier.iter().map(|&index| &layout.slots[index]);
    if let Some(slot) = earlier.find(|slot| slot.field.shape.arity == Arity::Variadic) {
        let help = format!("declare `{}` after the other {noun}s", slot.path);
        errors.at(slot.span, format!("only the last {noun} field can be a `Vec`\nhelp: {help}"));
    }
}

fn traits_differ(traits: &[Type], errors: &mut Errors) {
    let spellings: Vec<String> = traits.iter().map(|ty| ty.to_token_stream().to_string()).collect();
    for (index, ty) in traits.iter().enumerate() {
        if spellings[..index].contains(&spellings[index]) {
            errors.on(ty, "this trait is in the list already\nhelp: remove it");
        }
    }
}

fn one_way_to_size(traits: &[Type], equal: &str, stored: &str, errors: &mut Errors) {
    let find = |name: &str| traits.iter().find(|ty| fields::last_name(ty).is_some_and(|last| last == name));
    if let (Some(_), Some(second)) = (find(equal), find(stored)) {
        errors.on(
            second,
            format!("`{stored}` stores the sizes that `{equal}` computes\nhelp: keep one of them"),
        );
    }
}

fn derived_once(op: &Op, errors: &mut Errors) {
    let mut seen = Vec::new();
    for relation in &op.relations {
        let Relation::Derived { target, source, function } = relation else { continue };
        if seen.contains(&(target, source)) {
            let (target, source) = (&op.layout.slots[*target].path, &op.layout.slots[*source].path);
            errors.on(
                function,
                format!("`{target}` is derived from `{source}` already\nhelp: keep one of the two"),
            );
        }
        seen.push((target, source));
    }
}

fn infers_something(op: &Op, errors: &mut Errors) {
    let has_results = !op.layout.indices(Field::is_result).is_empty();
    if let Some(hook) = op.hook("infer").filter(|_| op.layout.is_whole && !has_results) {
        errors.on(hook, "the op has no result to infer\nhelp: add a `Res<..>` field, or remove `infer`");
    }
}

fn compares_with_inferred(op: &Op, errors: &mut Errors) {
    if let Some(hook) = op.hook("compatible_results").filter(|_| !op.infers) {
        let help = "add `infer`, or relate the fields with `#[compatible_types(..)]`";
        errors.on(hook, format!("the op infers no types to compare its results with\nhelp: {help}"));
    }
}

fn defaults_one_list(op: &Op, errors: &mut Errors) {
    let Some(hook) = op.hook("default_results").filter(|_| op.layout.is_whole) else { return };
    let results = op.layout.indices(Field::is_result);
    let is_list = matches!(results[..], [only] if op.layout.slots[only].field.shape.arity != Arity::One);
    if op.hook("infer").is_some() {
        errors.on(hook, "`infer` gives the builder the result types already\nhelp: keep one of the two");
    } else if !is_list {
        let help = "compute other results with `infer`";
        errors.on(
            hook,
            format!("expected an op whose only result field is a `Vec` or an `Option`\nhelp: {help}"),
        );
    }
}
