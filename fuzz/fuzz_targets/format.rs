//! Any format is lowered, or refused with messages that point into it.
//!
//! The first line of an input is the definition, the second its format, and the rest are its clauses' formats.

#![no_main]

use dialect_model::starts::Starts;
use dialect_model::table::{Arity, Role};
use dialect_model::{Clause, Definition, DerivedType, Facts, Field, Kind, Mistake, Place, Source, Waiver};

/// Reads words such as `%x* =result? flag!`, and options that start with `@`.
fn definition<'a>(words: &str, mut clause_formats: impl Iterator<Item = &'a str>) -> Definition {
    let mut all = Definition::default();
    let mut clause_start = 0;
    for word in words.split(' ') {
        let count = all.fields.len();
        match word {
            "@attr" => all.kind = Kind::AttrOrType,
            "@param" => all.kind = Kind::Param,
            "@clause" => all.kind = Kind::Clause,
            "@infer" => all.infers_results = true,
            "@ambiguous" => all.waivers.push(Waiver::Ambiguous),
            "@lossy" => all.waivers.push(Waiver::Lossy),
            "@same" if count > 1 => all.same_types.push(vec![count - 2, count - 1]),
            "@derived" if count > 1 => all.derived_types.push(DerivedType { target: count - 1, source: 0 }),
            "@(" => clause_start = count,
            "@)" => all.clauses.push(Clause {
                name: format!("c{}", all.clauses.len()),
                fields: std::mem::replace(&mut clause_start, count)..count,
                format: clause_formats.next().map(str::to_owned),
            }),
            _ => all.fields.extend(field(word)),
        }
    }
    all
}

fn field(word: &str) -> Option<Field> {
    let name = word.trim_matches(|c: char| !c.is_alphanumeric());
    let (prefix, suffix) = word.split_once(name).filter(|_| !name.is_empty())?;
    let role = match prefix {
        "%" => Role::Operand,
        "=" => Role::Result,
        "{" => Role::Region,
        "^" => Role::Successor,
        "." => Role::Property,
        _ => Role::Attribute,
    };
    let arity = match suffix {
        "?" => Arity::Optional,
        "*" => Arity::Variadic,
        "**" => Arity::Nested,
        "!" => Arity::Flag,
        _ => Arity::One,
    };
    Some(Field { has_default: suffix == "~", self_type: suffix == ":", ..Field::new(name, role, arity) })
}

/// One answer for all fields.
struct Alike(Starts, bool);

impl Facts for Alike {
    fn starts(&self, _: Source) -> Starts {
        self.0
    }

    fn is_exact(&self, _: usize) -> bool {
        self.1
    }

    fn is_terminator(&self) -> bool {
        self.1
    }
}

fn check_place(mistake: &Mistake, definition: &Definition, format: &str) {
    assert!(!mistake.message.is_empty());
    match &mistake.place {
        Place::Field(field) => assert!(*field < definition.fields.len()),
        Place::Format(site) => {
            let clause_format = |clause: usize| definition.clauses[clause].format.as_deref().unwrap();
            assert!(site.clause.map_or(format, clause_format).get(site.range.clone()).is_some());
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.split('\n');
    let (words, format) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let definition = definition(words, lines);
    let check = |mistake| check_place(mistake, &definition, format);
    match &dialect_model::check(&definition, format) {
        Ok(checked) => {
            let loose = Starts::with("<attribute>").then_maybe(": ,").optional();
            for facts in [Alike(Starts::with("<number>"), true), Alike(loose, false)] {
                checked.deferred.iter().filter_map(|deferred| deferred.verdict(&facts)).for_each(check);
            }
        }
        Err(mistakes) => {
            assert!(!mistakes.is_empty());
            mistakes.iter().for_each(check);
        }
    }
});
