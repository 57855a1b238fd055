//! Which ops a conversion may leave as they are.

use std::sync::Arc;

use super::op_index::{Class, KindMap, OpIndex, OpKind};
use crate::prelude::*;

pub(super) type Test<'a> = dyn Fn(Operation<'_>, &TypeConverter<'_>) -> bool + Send + Sync + 'a;

#[derive(Clone)]
pub(super) enum Verdict<'a> {
    IllegalDialect(&'static Dialect),
    LegalIf(Arc<Test<'a>>),
    /// Illegal, since there is a pattern for it. One that may skip gives way to more of the earlier rules.
    HasPattern {
        may_skip: bool,
    },
    Retyped,
}

#[derive(Clone)]
struct Rule<'a> {
    class: Class,
    verdict: Verdict<'a>,
    /// The first rule that it overrides. A rule from a merged conversion overrides only rules of that one.
    reach: usize,
}

impl Rule<'_> {
    fn is_about(&self, op: Operation<'_>) -> bool {
        match self.verdict {
            Verdict::IllegalDialect(dialect) => op.dialect_name() == dialect.name(),
            _ => (self.class.contains)(op),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Rules<'a> {
    list: Vec<Rule<'a>>,
    index: OpIndex,
}

impl<'a> Rules<'a> {
    pub(super) fn add(&mut self, class: Class, verdict: Verdict<'a>) {
        self.push(Rule { class, verdict, reach: 0 });
    }

    pub(super) fn merge(&mut self, other: Self) {
        let first = self.list.len();
        other.list.into_iter().for_each(|rule| self.push(Rule { reach: first + rule.reach, ..rule }));
    }

    fn push(&mut self, rule: Rule<'a>) {
        self.index.add(&rule.class, self.list.len());
        self.list.push(rule);
    }
}

/// Applies the rules, and remembers which may be about each kind of op.
pub(super) struct Judge<'a> {
    rules: &'a Rules<'a>,
    types: &'a TypeConverter<'a>,
    is_partial: bool,
    known: KindMap<Vec<usize>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(rules: &'a Rules<'a>, types: &'a TypeConverter<'a>, is_partial: bool) -> Self {
        Self { rules, types, is_partial, known: KindMap::default() }
    }

    /// The places of the rules that may be about ops of the kind of `op`.
    #[inline]
    fn places(&mut self, op: Operation<'_>) -> &[usize] {
        let rules = self.rules;
        self.known.of(op, || {
            let mut places = rules.index.places(OpKind::of(op));
            // Casts join the steps of a lowering, so only a rule that names them is about them.
            if op.has_definition(UnrealizedConversionCastOp::DEF) {
                places.retain(|&place| rules.list[place].class.names_its_ops());
            }
            if op.is_registered() {
                places.retain(|&place| {
                    let rule = &rules.list[place];
                    !matches!(rule.verdict, Verdict::IllegalDialect(_)) || rule.is_about(op)
                });
            }
            places
        })
    }

    /// Whether `op` is legal whatever becomes of it, so that nobody need watch it.
    pub(super) fn has_no_rules(&mut self, op: Operation<'_>) -> bool {
        self.places(op).is_empty()
    }

    /// The rules about `op` with their places, the latest first.
    fn rules_about(&mut self, op: Operation<'_>) -> impl Iterator<Item = (usize, &'a Rule<'a>)> + Clone {
        let rules = self.rules;
        self.places(op)
            .iter()
            .rev()
            .map(move |&place| (place, &rules.list[place]))
            .filter(move |(_, rule)| rule.is_about(op))
    }

    pub(super) fn is_legal(&mut self, op: Operation<'_>) -> bool {
        self.passes(op, false)
    }

    /// Whether `op` can stay, although no pattern has lowered it.
    pub(super) fn may_stay(&mut self, op: Operation<'_>) -> bool {
        self.is_partial && self.passes(op, true)
    }

    fn passes(&mut self, op: Operation<'_>, ignores_patterns: bool) -> bool {
        let (types, mut overridden) = (self.types, usize::MAX);
        let mut rules = self.rules_about(op);
        while let Some((place, rule)) = rules.next() {
            let is_legal = match &rule.verdict {
                _ if place >= overridden => continue,
                Verdict::HasPattern { .. } if ignores_patterns => continue,
                &Verdict::HasPattern { may_skip } => {
                    let mut earlier = rules.clone().take_while(|&(place, _)| place >= rule.reach);
                    match earlier.find(|(_, rule)| !matches!(rule.verdict, Verdict::HasPattern { .. })) {
                        Some((_, Rule { verdict: Verdict::LegalIf(_), class, .. }))
                            if may_skip || class.names_its_ops() =>
                        {
                            continue;
                        }
                        _ => false,
                    }
                }
                Verdict::IllegalDialect(_) => false,
                Verdict::LegalIf(test) => test(op, types),
                Verdict::Retyped => types.has_legal_types(op),
            };
            if !is_legal {
                return false;
            }
            overridden = rule.reach;
        }
        true
    }

    pub(super) fn is_retyped(&mut self, op: Operation<'_>) -> bool {
        self.rules_about(op).any(|(_, rule)| matches!(rule.verdict, Verdict::Retyped))
    }
}
