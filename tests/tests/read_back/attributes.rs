//! One generated attribute or type: alone, and then as a field of generated ops.

use std::cell::Cell;

use dialect_model::{Condition, Definition, Facts, Kind, Outline, TokenSet, starts};
use dialect_runtime::__private::{self, Arity, AttrDef, ConstraintDef, DialectDef, Role, Rule, Sort, Syntax};
use dialect_runtime::prelude::*;
use fastrand::Rng;

use crate::shapes::{Compiler, Field};
use crate::values::{Class, VALUES};
use crate::{Trial, Verdict, formats, leak, one_in, ops, pick};

const INSTANCES: usize = 8;
const HOSTS: usize = 2;

thread_local! {
    /// A constraint finds its definition through a function that captures nothing.
    static CURRENT: Cell<&'static AttrDef> = const { Cell::new(&AttrDef::EMPTY) };
}

pub fn trial(rng: &mut Rng) -> Trial {
    let count = rng.usize(1..=3);
    let fields: Vec<_> =
        (0..count).map(|index| Field::generate(rng, index, Role::Attribute, false)).collect();
    let format = formats::of_attribute(rng, &fields);
    let definition = Definition {
        kind: Kind::AttrOrType,
        fields: fields.iter().map(Field::model).collect(),
        ..Definition::default()
    };
    let compiler = Compiler { fields: &fields, is_terminator: false };
    let Some(checked) = compiler.accept(&definition, &format) else { return Ok(Verdict::Refused) };

    let def = leak(AttrDef {
        sort: pick(rng, &[Sort::Attribute, Sort::Type]),
        dialect: "h",
        mnemonic: "it",
        fields: fields.iter().map(Field::row).collect::<Vec<_>>().leak(),
        format: checked.leak(),
        ..AttrDef::EMPTY
    });
    CURRENT.set(def);
    let (listed, plain) = (leak([def]), ops::empty("h"));
    let dialect = if def.is_type() {
        DialectDef { types: listed, ..plain }
    } else {
        DialectDef { attrs: listed, ..plain }
    };
    let dialect = leak(__private::dialect(dialect));
    let context = Context::new([&VALUES, dialect]);
    let explain = |fault: String| format!("{format}\n{fields:?}\n{fault}");

    let members = (0..INSTANCES).map(|_| read_back(rng, &context, def, &fields));
    let members = members.collect::<Result<Vec<_>, _>>().map_err(explain)?;
    let members: Vec<_> = members.into_iter().flatten().collect();
    if members.is_empty() {
        return Ok(Verdict::Refused);
    }
    // An op that has a field of it finds it even where its dialect does not list it.
    let dialect = if one_in(rng, 4) { leak(__private::dialect(ops::empty("h"))) } else { dialect };
    let class = class(def, starts_of(&checked.outline, def, &compiler), members);
    for _ in 0..HOSTS {
        ops::trial(rng, Some((class, dialect))).map_err(explain)?;
    }
    Ok(Verdict::ReadBack)
}

/// The text of a new instance, if it reads back. There is none for one that does not verify.
fn read_back(
    rng: &mut Rng,
    context: &Context,
    def: &'static AttrDef,
    fields: &[Field],
) -> Result<Option<&'static str>, String> {
    let parameters: Vec<_> = fields.iter().map(|field| parameter(rng, context, field)).collect();
    let original = __private::make(context, def, &parameters);
    let text = original.to_string();
    if let Err(error) = original.verify() {
        let is_right = text.contains("typed") && error.message().contains("a string with a type");
        return if is_right { Ok(None) } else { Err(format!("{text} is invalid: {error}")) };
    }
    match Attribute::parse(context, &text) {
        Ok(copy) if copy == original => Ok(Some(text.leak())),
        Ok(copy) => Err(format!("{text} of {parameters:?} is read as another, {copy}")),
        Err(error) => Err(format!("{text} is not read: {error}")),
    }
}

fn parameter<'c>(rng: &mut Rng, context: &'c Context, field: &Field) -> Option<Attribute<'c>> {
    let (is_given, length) = (rng.bool(), rng.usize(..3));
    let mut member = || Attribute::parse(context, pick(rng, field.class.members)).unwrap();
    match field.arity {
        Arity::Flag => __private::flag(context, is_given),
        Arity::Optional => is_given.then(member),
        Arity::Variadic => Some(ArrayAttr::new(context, (0..length).map(|_| member())).into()),
        _ => Some(member()),
    }
}

/// What the macros work out at compile time.
fn starts_of(outline: &Outline, def: &AttrDef, facts: &dyn Facts) -> Starts {
    let union = |sets: &[(Condition, TokenSet)], also: &str| -> &'static str {
        let words = sets.iter().filter(|(when, _)| when.holds(facts)).map(|(_, set)| match set {
            TokenSet::Known(words) => words.as_str(),
            TokenSet::First(source) => starts::first(facts.starts(*source)),
            TokenSet::Trailing(source) => starts::trailing(facts.starts(*source)),
        });
        words.chain([also]).collect::<Vec<_>>().join(" ").leak()
    };
    let sigil = if def.is_type() { "!" } else { "#" };
    let starts = Starts::with(union(&outline.first, sigil)).then_maybe(union(&outline.trailing, ""));
    if outline.empty.holds(facts) { starts.optional() } else { starts }
}

fn class(def: &AttrDef, starts: Starts, members: Vec<&'static str>) -> Class {
    let one = leak(ConstraintDef {
        rule: Rule::Defined(|| CURRENT.get()),
        name: "It",
        expected: "",
        syntax: Syntax::Stripped(|| CURRENT.get()),
        starts,
        build: None,
        is_type: def.is_type(),
    });
    Class {
        name: "It",
        one,
        array: one,
        members: members.leak(),
        default: __private::empty_array,
        default_array: __private::empty_array,
    }
}
