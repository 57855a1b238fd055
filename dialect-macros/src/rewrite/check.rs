//! Finds the mistakes that rustc would not: a field or a name given twice, and a rule that never applies.

use std::collections::{HashMap, HashSet};

use proc_macro2::Ident;
use quote::ToTokens;
use syn::{Error, Result};

use super::expand::name_of;
use super::pattern::{Field, Item, OpPattern, Pattern};
use super::read::Rule;
use crate::shared::Errors;

/// Reports each rule's first mistake, and drops the rule.
pub(super) fn rules(rules: &mut Vec<Rule>, errors: &mut Errors) {
    let mut names = HashSet::new();
    rules.retain(|rule| errors.take(alone(rule, &mut names)).is_some());
    for (index, rule) in rules.iter().enumerate() {
        let is_tried_first = |(place, other): &(usize, &Rule)| {
            other.priority > rule.priority || other.priority == rule.priority && *place < index
        };
        let mut earlier = rules.iter().enumerate().filter(is_tried_first);
        if let Some((_, other)) = earlier.find(|(_, other)| hides(other, rule)) {
            let mend = if other.priority > rule.priority { "raise its priority" } else { "put it first" };
            let message = format!(
                "this rule never applies: `{}` is tried before it, and matches all that it does\n\
                 help: {mend}, or remove it",
                name_of(other)
            );
            errors.on(&rule.root.path, message);
        }
    }
}

fn alone(rule: &Rule, rule_names: &mut HashSet<Ident>) -> Result<()> {
    if let Some(name) = rule.name.as_ref().filter(|&name| !rule_names.insert(name.clone())) {
        return Err(Error::new(name.span(), format!("two rules are called `{name}`\nhelp: rename one")));
    }
    let mut patterns = Vec::new();
    rule.root
        .fields
        .iter()
        .flat_map(Field::parts)
        .for_each(|(_, inner)| inner.walk(&mut |it| patterns.push(it)));
    let ops =
        patterns.iter().filter_map(|pattern| if let Pattern::Op(op) = pattern { Some(op) } else { None });
    std::iter::once(&rule.root).chain(ops).try_for_each(fields_differ)?;

    let mut roles = HashMap::new();
    roles.extend(rule.binding.as_ref().map(|name| (name, "an op")));
    for pattern in patterns {
        let (name, role) = match pattern {
            Pattern::Name(name, Some(inner)) if matches!(**inner, Pattern::Op(_)) => (name, "an op"),
            Pattern::Name(name, _) => (name, "a field"),
            Pattern::Constant(name, _) => (name, "a constant's number"),
            _ => continue,
        };
        let first = *roles.entry(name).or_insert(role);
        if first != role {
            let help = "use another name, and compare them in a guard";
            return Err(Error::new(
                name.span(),
                format!("`{name}` is {first} before, and {role} here\nhelp: {help}"),
            ));
        }
    }
    Ok(())
}

fn fields_differ(op: &OpPattern) -> Result<()> {
    let mut seen = HashSet::new();
    match op.fields.iter().flat_map(Field::parts).find(|(accessor, _)| !seen.insert(text(accessor))) {
        Some((accessor, _)) => {
            let help = "to both name it and match it, write `name @ pattern`";
            Err(Error::new_spanned(accessor, format!("`{}` is matched twice\nhelp: {help}", text(accessor))))
        }
        None => Ok(()),
    }
}

fn text(tokens: impl ToTokens) -> String {
    tokens.into_token_stream().to_string()
}

/// Whether `first` applies wherever `second` does. Where that is not certain, the answer is no.
fn hides(first: &Rule, second: &Rule) -> bool {
    first.guard.is_none() && first.conditions.is_empty() && Cover::default().op(&first.root, &second.root)
}

/// Tells whether a general pattern matches all that a special one does.
#[derive(Clone, Default)]
struct Cover<'a> {
    /// For each name in the general pattern, the name that the special one has in its first place.
    names: HashMap<&'a Ident, Option<&'a Ident>>,
}

impl<'a> Cover<'a> {
    fn op(&mut self, general: &'a OpPattern, special: &'a OpPattern) -> bool {
        let is_alike = text(&general.path) == text(&special.path)
            && (general.result.is_none() || general.result == special.result);
        is_alike && general.fields.iter().all(|field| self.field(field, special))
    }

    fn field(&mut self, general: &'a Field, special: &'a OpPattern) -> bool {
        // The pattern that `special` has for a field, and the `either` that it stands in.
        let find = |accessor| {
            let mut all = special.fields.iter().flat_map(|field| {
                let either = matches!(field, Field::Either(..)).then_some(std::ptr::from_ref(field));
                field.parts().into_iter().map(move |(name, pattern)| (name, pattern, either))
            });
            let found = all.find(|(name, ..)| text(name) == text(accessor));
            found.map_or((&Pattern::Any, None), |(_, pattern, either)| (pattern, either))
        };
        match general {
            Field::One(accessor, pattern) => match find(accessor) {
                (special, None) => self.pattern(pattern, special),
                _ => self.pattern(pattern, &Pattern::Any),
            },
            Field::Either(accessors, patterns) => {
                let [(a, in_a), (b, in_b)] = accessors.each_ref().map(find);
                let order = |[a, b]: [&'a Pattern; 2]| {
                    let mut trial = self.clone();
                    (trial.pattern(&patterns[0], a) && trial.pattern(&patterns[1], b)).then_some(trial)
                };
                let found = [[a, b], [b, a]].into_iter().find_map(order).filter(|_| in_a == in_b);
                found.map(|trial| *self = trial).is_some()
            }
        }
    }

    /// A name that the general pattern repeats must meet a name that the special one repeats.
    fn name(&mut self, general: &'a Ident, special: Option<&'a Ident>) -> bool {
        self.names.insert(general, special).is_none_or(|before| before.is_some() && before == special)
    }

    fn pattern(&mut self, general: &'a Pattern, special: &'a Pattern) -> bool {
        use Pattern::{Any, Constant, List, Name, Number, Op, Plain, Typed, Variant};
        match (general, special) {
            (Any, _) => true,
            (Name(name, inner), _) => {
                let own = if let Name(own, _) = special { Some(own) } else { None };
                self.name(name, own) && inner.as_ref().is_none_or(|inner| self.pattern(inner, special))
            }
            (Typed(inner, ty), Typed(own, own_ty)) => text(ty) == text(own_ty) && self.pattern(inner, own),
            (_, Name(_, Some(own)) | Typed(own, _)) => self.pattern(general, own),
            (Op(op), Op(own)) => self.op(op, own),
            (Constant(name, ty), Constant(own, own_ty)) => {
                text(ty) == text(own_ty) && self.name(name, Some(own))
            }
            (Constant(name, None), Number(number)) => !text(number).contains('.') && self.name(name, None),
            (Number(number), Number(own)) => text(number) == text(own),
            (Plain(cases), Plain(own)) => {
                own.iter().all(|own| cases.iter().any(|case| text(case) == text(own)))
            }
            (Variant(path, parts), Variant(own_path, own)) => {
                text(path) == text(own_path)
                    && parts.iter().zip(own).all(|(part, own)| self.pattern(part, own))
            }
            (List(_, items), List(_, own)) if items.len() == own.len() => {
                items.iter().zip(own).all(|pair| match pair {
                    (Item::One(item), Item::One(own)) => self.pattern(item, own),
                    (Item::Rest(None), _) => true,
                    _ => false,
                })
            }
            _ => false,
        }
    }
}
