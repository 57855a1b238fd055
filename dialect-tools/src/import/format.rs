//! Rewrites a format with Rust's field names, and asks the checker whether it can work.

use std::collections::BTreeSet;

use dialect_model::starts::overlap;
use dialect_model::{Condition, Definition, Mistake, Outline, Source, TokenSet, Waiver};
use heck::ToSnakeCase;
use lazy_regex::regex;

use super::constraint::{Case, Constraint};
use super::field::Field;
use super::names::is_listed;

/// Punctuation that needs no backticks.
const BARE: &str = ", : = -> < > [ ] { } * +";

/// What some syntax starts with, and what it would go on to read at its end.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Tokens {
    pub first: String,
    pub trailing: String,
    pub optional: bool,
}

impl Tokens {
    pub fn new(first: &str, trailing: &str) -> Self {
        Self { first: first.to_owned(), trailing: trailing.to_owned(), optional: false }
    }

    /// Of an attribute or type with this format, in our spelling. It errs towards more tokens.
    fn of_format(format: &str) -> Self {
        let first = regex!(r"^(?:`` *)?(\( *)?(?:`([^`]+)`|([<\[{]))").captures(format);
        let literal =
            first.as_ref().and_then(|found| found.get(2).or(found.get(3))).map(|literal| literal.as_str());
        let is_closed = regex!(r"(`|[>\]}])(\)\?)?$").is_match(format) && literal.is_some();
        let optional = first.is_none_or(|found| found.get(1).is_some());
        let first = format!("# ! {}", literal.unwrap_or("< <attribute> <keyword>"));
        let trailing = if is_closed { "" } else { ", : <" };
        Self { optional, ..Self::new(&first, trailing) }
    }

    /// Of an enum, whose flags if any are joined by `separator`.
    pub fn of_enum(format: &str, cases: &[Case], separator: &str) -> Self {
        if !format.is_empty() && !format.starts_with("$value") {
            return Self::of_format(format);
        }
        let keywords: Vec<_> = cases.iter().map(|case| case.spelling.as_str()).collect();
        Self::new(&format!("# <string> {}", keywords.join(" ")), separator)
    }

    fn of(constraint: &Constraint) -> Self {
        match constraint.leader() {
            Constraint::Defined(defined) => defined.tokens.clone(),
            Constraint::Apply("Keyword" | "Vec", inner) => Self::of(inner),
            Constraint::Apply("ArrayOf" | "DenseArray", _) => Self::new("[", ""),
            Constraint::Apply("IntAttr", _) => Self::new("<number>", ""),
            Constraint::Builtin(name) => match name.as_str() {
                "bool" => Self::new("true false <number>", ""),
                "String" | "StringAttr" => Self::new("<string>", ""),
                "SymbolName" | "FlatSymbolRef" | "SymbolRef" => Self::new("@", ""),
                "ArrayAttr" => Self::new("[ #", ""),
                "DictionaryAttr" => Self::new("{ #", ""),
                "AffineMap" => Self::new("affine_map #", ""),
                "IntegerSet" => Self::new("affine_set #", ""),
                _ if regex!(r"^([iuf]\d+|IndexAttr)$").is_match(name) => Self::new("<number>", ""),
                _ if name.ends_with("Attr") => Self::new("<attribute>", ":"),
                _ => Self::new("<type>", ""),
            },
            Constraint::AnyOf(members) if members.iter().all(|member| Self::of(member).first == "<type>") => {
                Self::new("<type>", "")
            }
            Constraint::AnyOf(_) => Self::new("<attribute>", ":"),
            _ => Self::new("<type>", ""),
        }
    }
}

/// `format` in our spelling.
pub(super) fn rewrite(format: &str, fields: &[Field]) -> String {
    let field = |name: &str| fields.iter().find(|field| field.original == name);
    let token = regex!(r#"`[^`]*`|"(?:[^"\\]|\\.)*"|custom\s*<\s*(\w+)\s*>\s*|\$(\w+)|//.*|[\w-]+|\S"#);
    let mut text = String::new();
    for found in token.captures_iter(format).filter(|found| !found[0].starts_with("//")) {
        let word = &found[0];
        let joins_directive = word == "("
            && regex!(r"(^|[ (])(type|functional-type|qualified|ref|oilist|struct|custom<\w+>)$")
                .is_match(&text);
        if !(text.is_empty() || text.ends_with('(') || joins_directive || is_listed(") ^ ? ,", word)) {
            text.push(' ');
        }
        if let Some(directive) = found.get(1) {
            text += &format!("custom<{}>", directive.as_str().to_snake_case());
        } else if let Some(field) = found.get(2).and_then(|name| field(name.as_str())) {
            text += &format!("${}", field.name);
        } else {
            // After a group, a bare colon would start its else branch.
            let bare = word.strip_prefix('`').and_then(|word| word.strip_suffix('`'));
            text += bare
                .filter(|mark| is_listed(BARE, mark) && !(*mark == ":" && ends_in_group(&text)))
                .unwrap_or(word);
        }
    }
    // TableGen leaves out a dialect's prefix only when the constraint names the C++ class.
    for field in fields.iter().filter(|field| field.prints_qualified) {
        let element =
            if field.is_attribute() { format!("${}", field.name) } else { format!("type(${})", field.name) };
        let words = text.split(' ').map(|word| match word.strip_prefix(&element) {
            Some(rest) if !rest.starts_with(|c: char| c == '_' || c == ',' || c.is_alphanumeric()) => {
                format!("qualified({element}){rest}")
            }
            _ => word.to_owned(),
        });
        text = words.collect::<Vec<_>>().join(" ");
    }
    text
}

fn ends_in_group(text: &str) -> bool {
    text.ends_with(") ") && !regex!(r"[a-z>]\([^()]*(\([^()]*\))?\) $").is_match(text)
}

/// The names of the custom directives in a TableGen format.
pub(super) fn directives(format: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for (_, [name]) in regex!(r"custom\s*<\s*(\w+)").captures_iter(format).map(|found| found.extract()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// What the macros will know of a definition when they check its format.
pub(super) struct Checker<'a> {
    pub definition: Definition,
    pub fields: &'a [Field],
    pub is_terminator: bool,
}

impl Checker<'_> {
    /// The `allow(..)` option that `format` needs, if any, and its tokens; or why it cannot work.
    pub fn check(mut self, format: &str) -> Result<(Option<String>, Tokens), String> {
        self.definition.fields = self.fields.iter().map(|field| field.model.clone()).collect();
        let outline = loop {
            let mistake = match self.outline(format) {
                Ok(outline) => break outline,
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
        let union = |sets: &[(Condition, TokenSet)]| {
            let present = sets.iter().filter(|(condition, _)| self.holds(condition));
            let words = present.map(|(_, set)| self.words(set)).collect::<Vec<_>>().join(" ");
            Vec::from_iter(words.split_whitespace().collect::<BTreeSet<_>>()).join(" ")
        };
        let (first, trailing) = (union(&outline.first), union(&outline.trailing));
        let tokens = Tokens { first, trailing, optional: self.holds(&outline.empty) };
        Ok(((!needed.is_empty()).then(|| format!("allow({})", needed.join(", "))), tokens))
    }

    /// How `format` starts and ends, or its first mistake.
    fn outline(&self, format: &str) -> Result<Outline, Option<Box<Mistake>>> {
        let checked = dialect_model::check(&self.definition, format)
            .map_err(|mistakes| mistakes.into_iter().next().map(Box::new))?;
        let mut cases = checked.deferred.into_iter().flat_map(|deferred| deferred.cases);
        cases
            .find(|(fault, _)| self.holds(fault))
            .map_or(Ok(checked.outline), |(_, mistake)| Err(Some(Box::new(mistake))))
    }

    /// As `Condition::holds`, whose facts must be static.
    fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Known(answer) => *answer,
            Condition::Terminator => self.is_terminator,
            Condition::Exact(field) => {
                self.fields.get(*field).is_some_and(|field| field.constraint.is_exact())
            }
            Condition::Empty(source) => self.tokens(*source).optional,
            Condition::Overlap(a, b) => overlap(&self.words(a), &self.words(b)),
            Condition::Not(inner) => !self.holds(inner),
            Condition::And(a, b) => self.holds(a) && self.holds(b),
            Condition::Any(all) => all.iter().any(|condition| self.holds(condition)),
        }
    }

    fn words(&self, set: &TokenSet) -> String {
        match set {
            TokenSet::Known(words) => words.clone(),
            TokenSet::First(source) => self.tokens(*source).first,
            TokenSet::Trailing(source) => self.tokens(*source).trailing,
        }
    }

    fn tokens(&self, source: Source) -> Tokens {
        let (Source::Field(field) | Source::Qualified(field)) = source else { return Tokens::default() };
        self.fields.get(field).map(|field| Tokens::of(&field.constraint)).unwrap_or_default()
    }
}
