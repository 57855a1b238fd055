//! Asks of a format all that the macros and the compiler will ask of it.

use std::collections::BTreeSet;

use dialect_model::starts::overlap;
use dialect_model::{Checked, Condition, Definition, Directive, Kind, Mistake, Source, TokenSet, Waiver};
use dialect_runtime::Verbatim;
use dialect_runtime::mixed::index_list;

use super::field::Field;
use super::item::Item;
use super::summary::Gap;
use super::tokens::Tokens;

/// What the macros will know of a definition when they check its format.
#[derive(Clone)]
pub(super) struct Checker<'a> {
    pub definition: Definition,
    pub fields: &'a [Field],
    pub is_terminator: bool,
}

/// A format that compiles.
pub(super) struct Accepted {
    pub text: String,
    /// The option `allow(..)`, if it needs one.
    pub waivers: Option<String>,
    pub tokens: Tokens,
    /// Whether an empty literal had to go.
    is_respaced: bool,
}

impl Accepted {
    pub fn apply(&self, item: &mut Item) {
        if !self.text.is_empty() {
            item.set_format(&self.text);
        }
        item.options.extend(self.waivers.clone());
        if self.is_respaced {
            item.gap(Gap::Code, "a `` of the format that would join two words");
        }
    }
}

impl<'a> Checker<'a> {
    /// For an attribute or a type.
    pub fn of_parameters(fields: &'a [Field]) -> Self {
        let definition = Definition { kind: Kind::AttrOrType, ..Definition::default() };
        Self { definition, fields, is_terminator: false }
    }

    /// `format`, or else that with the fewest spaces put back which makes it work; or why it cannot.
    pub fn accept(&self, format: &str) -> Result<Accepted, String> {
        self.clone().check(format).or_else(|why| {
            let glue = lazy_regex::regex!("`[^`]*` ?");
            let places: Vec<_> =
                glue.find_iter(format).filter(|found| found.as_str().trim() == "``").collect();
            let without_one =
                places.iter().map(|found| [&format[..found.start()], &format[found.end()..]].concat());
            let without_any = (places.len() > 1).then(|| format.replace("`` ", ""));
            let accepted =
                without_one.chain(without_any).find_map(|text| self.clone().check(text.trim()).ok());
            accepted.map(|accepted| Accepted { is_respaced: true, ..accepted }).ok_or(why)
        })
    }

    fn check(mut self, format: &str) -> Result<Accepted, String> {
        self.definition.fields = self.fields.iter().map(|field| field.model.clone()).collect();
        let Checked { outline, directives, .. } = loop {
            let mistake = match self.attempt(format) {
                Ok(checked) => break checked,
                Err(mistake) => mistake.ok_or("it is malformed")?,
            };
            match mistake.waiver.filter(|waiver| !self.definition.waivers.contains(waiver)) {
                Some(waiver) => self.definition.waivers.push(waiver),
                None => return Err(mistake.message.lines().next().unwrap_or_default().to_owned()),
            }
        };
        let waivers = [(Waiver::Ambiguous, "ambiguous"), (Waiver::Lossy, "lossy")];
        let needed = waivers.iter().filter(|(waiver, _)| self.definition.waivers.contains(waiver));
        let needed: Vec<_> = needed.map(|(_, name)| *name).collect();

        let facts = Facts { checker: &self, directives: &directives };
        let sets = outline.first.iter().chain(&outline.trailing);
        let tokens = Tokens {
            first: facts.union(&outline.first),
            trailing: facts.union(&outline.trailing),
            optional: facts.holds(&outline.empty),
            sources: sets.flat_map(|(_, set)| facts.sources(set)).collect(),
        };
        let waivers = (!needed.is_empty()).then(|| format!("allow({})", needed.join(", ")));
        Ok(Accepted { text: format.to_owned(), waivers, tokens, is_respaced: false })
    }

    /// `format` as checked with the waivers so far, or its first mistake.
    fn attempt(&self, format: &str) -> Result<Checked, Option<Box<Mistake>>> {
        let checked = dialect_model::check(&self.definition, format)
            .map_err(|mistakes| mistakes.into_iter().next().map(Box::new))?;
        let facts = Facts { checker: self, directives: &checked.directives };
        let mut cases = checked.deferred.iter().flat_map(|deferred| &deferred.cases);
        match cases.find(|(fault, _)| facts.holds(fault)) {
            Some((_, mistake)) => Err(Some(Box::new(mistake.clone()))),
            None => Ok(checked),
        }
    }
}

/// Answers the questions that the macros leave to the compiler. The model's own `Facts` need static strings.
struct Facts<'a> {
    checker: &'a Checker<'a>,
    directives: &'a [Directive],
}

impl Facts<'_> {
    fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Known(answer) => *answer,
            Condition::Terminator => self.checker.is_terminator,
            Condition::Exact(field) => {
                self.checker.fields.get(*field).is_some_and(|field| field.constraint.is_exact())
            }
            Condition::Empty(source) => self.tokens(*source).optional,
            Condition::Overlap(a, b) => overlap(&self.words(a), &self.words(b)),
            Condition::Not(inner) => !self.holds(inner),
            Condition::And(a, b) => self.holds(a) && self.holds(b),
            Condition::Any(all) => all.iter().any(|condition| self.holds(condition)),
        }
    }

    fn union(&self, sets: &[(Condition, TokenSet)]) -> String {
        let present = sets.iter().filter(|(condition, _)| self.holds(condition));
        let words = present.map(|(_, set)| self.words(set)).collect::<Vec<_>>().join(" ");
        Vec::from_iter(words.split_whitespace().collect::<BTreeSet<_>>()).join(" ")
    }

    fn words(&self, set: &TokenSet) -> String {
        match set {
            TokenSet::Known(words) => words.clone(),
            TokenSet::First(source) => self.tokens(*source).first,
            TokenSet::Trailing(source) => self.tokens(*source).trailing,
        }
    }

    fn sources(&self, set: &TokenSet) -> BTreeSet<String> {
        match set {
            TokenSet::Known(_) => BTreeSet::new(),
            TokenSet::First(source) | TokenSet::Trailing(source) => self.tokens(*source).sources,
        }
    }

    fn tokens(&self, source: Source) -> Tokens {
        let of = |field: usize, is_qualified| {
            self.checker.fields.get(field).map(|field| Tokens::of(&field.constraint, is_qualified))
        };
        let tokens = match source {
            Source::Field(field) => of(field, false),
            Source::Qualified(field) => of(field, true),
            Source::Directive(index) => {
                self.directives.get(index).map(|directive| match directive.path.as_str() {
                    "Verbatim" => Verbatim::STARTS.into(),
                    "index_list::in_parentheses" => index_list::in_parentheses::STARTS.into(),
                    _ => index_list::STARTS.into(),
                })
            }
        };
        tokens.unwrap_or_else(Tokens::unknown)
    }
}
