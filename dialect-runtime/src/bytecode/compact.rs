//! The binary form that a dialect can give its attributes.

use super::Encodings;
use super::fields::{Form, case};
use super::reader::Reader;
use super::wire::{Buffer, Cursor, entry};
use super::writer::Writer;
use crate::builtin::IntegerAttr;
use crate::definition::{Arity, FieldDef};
use crate::parameters::{empty_array, make};
use crate::{Attribute, Context, Dialect, Result, bail};

/// An attribute that bytecode stores as its parameters, and not as text. That is how `llvm` stores debug info.
///
/// The parameters follow in the order of their fields. Integers and enums are numbers, with 0 for an absent enum,
/// and required strings are entries of the table of strings. A list has a byte that says whether it has items.
/// Anything else is an attribute.
#[derive(Clone, Copy, Debug)]
pub struct CompactAttribute {
    mnemonic: &'static str,
    left_out: &'static [&'static str],
}

impl CompactAttribute {
    /// The attribute of this mnemonic.
    pub const fn new(mnemonic: &'static str) -> Self {
        Self { mnemonic, left_out: &[] }
    }

    /// Says that the form lacks these optional parameters. An attribute that has one of them is stored as text.
    #[must_use]
    pub const fn without(self, parameters: &'static [&'static str]) -> Self {
        Self { left_out: parameters, ..self }
    }
}

fn listed(dialect: Option<&Dialect>) -> &'static [CompactAttribute] {
    dialect.and_then(Dialect::interface::<dyn Encodings>).map_or(&[], Encodings::compact_attributes)
}

/// How a parameter that may be absent or empty says so.
enum Presence {
    Always,
    /// A flag beside the index of an attribute.
    FlaggedAttribute,
    /// A flag beside the number.
    FlaggedNumber,
    NotZero,
    /// A byte before the items.
    HasItems,
}

fn layout<'c>(context: &'c Context, field: &FieldDef) -> (Presence, Form<'c>) {
    let form = match Form::of(context, field.constraint) {
        Form::List(item) if matches!(Form::of(context, item), Form::Attribute) => Form::FlaggedAttributes,
        form => form,
    };
    let presence = match (field.arity, form) {
        (Arity::Variadic, _) => Presence::HasItems,
        (Arity::One, _) => Presence::Always,
        (_, Form::Enum(_)) => Presence::NotZero,
        (_, Form::Integer(_, scalar)) if !scalar.is_bit() => Presence::FlaggedNumber,
        _ => Presence::FlaggedAttribute,
    };
    (presence, form)
}

impl<'c> Reader<'c> {
    pub(super) fn compact_attribute(
        &mut self,
        dialect: &[u8],
        is_type: bool,
        input: &mut Cursor<'c>,
    ) -> Result<Attribute<'c>> {
        let (registry, shown) = (self.context.registry(), dialect.escape_ascii());
        let all = listed(registry.dialect(dialect));
        if is_type || all.is_empty() {
            let what = if is_type { "type" } else { "attribute" };
            let state =
                if registry.dialect(dialect).is_some() { "does not describe it" } else { "is not loaded" };
            bail!("this {what} is in a binary form of the dialect `{shown}`, which {state}");
        }
        let compact = entry(all, input.number()?, "binary form of an attribute")?;
        let Some(def) = registry.any_member(dialect, false, compact.mnemonic.as_bytes()) else {
            bail!("the dialect `{shown}` has no attribute called `{}`", compact.mnemonic)
        };
        let parameters = def.fields.iter().map(|field| match compact.left_out.contains(&field.name) {
            true => Ok(None),
            false => self.parameter(field, input),
        });
        let parameters = parameters.collect::<Result<Vec<_>>>()?;
        let made = make(self.context, def, &parameters);
        made.verify().map(|()| made)
    }

    fn parameter(&mut self, field: &FieldDef, input: &mut Cursor<'c>) -> Result<Option<Attribute<'c>>> {
        let context = self.context;
        Ok(match layout(context, field) {
            (Presence::FlaggedAttribute, _) => self.optional_attribute(input)?,
            (Presence::FlaggedNumber, Form::Integer(ty, _)) => {
                let (number, is_present) = input.flagged()?;
                is_present.then(|| IntegerAttr::from_words(context, ty, &[number]).0)
            }
            (Presence::NotZero, Form::Enum(def)) => match input.number()? {
                0 => None,
                value => Some(case(context, def, value)?),
            },
            (Presence::HasItems, _) if input.byte()? == 0 => Some(empty_array(context)),
            (_, form) => Some(self.field(form, input)?),
        })
    }
}

impl<'c> Writer<'c> {
    /// Writes the binary form of a dialect's attribute, and tells whether it has one.
    pub(super) fn compact_attribute(&mut self, value: Attribute<'c>, out: &mut Buffer) -> Result<bool> {
        let Some(def) = value.node().def else { return Ok(false) };
        let mut all = listed(self.context.dialect(def.dialect)).iter().enumerate();
        let Some((code, compact)) = all.find(|(_, compact)| compact.mnemonic == def.mnemonic) else {
            return Ok(false);
        };
        let parameters =
            def.fields.iter().enumerate().map(|(index, field)| (field, value.optional_child(index)));
        let is_left_out = |field: &FieldDef| compact.left_out.contains(&field.name);
        let has_no_room =
            |(field, given): (&FieldDef, Option<Attribute<'c>>)| given.is_some() && is_left_out(field);
        if def.enumeration.is_some() || def.mutable.is_some() || parameters.clone().any(has_no_room) {
            return Ok(false);
        }
        out.count(code);
        for (field, given) in parameters.filter(|(field, _)| !is_left_out(field)) {
            let bits = || given.map_or(0, |given| given.node().words()[0]);
            match (layout(self.context, field), given) {
                ((Presence::FlaggedAttribute, _), _) => self.optional_attribute(given, out)?,
                ((Presence::FlaggedNumber, _), _) => out.flagged(bits(), given.is_some()),
                ((Presence::NotZero, _), _) => out.number(bits()),
                ((Presence::HasItems, form), Some(list)) if !list.node().children().is_empty() => {
                    out.byte(true);
                    self.field(form, list, out)?;
                }
                ((Presence::HasItems, _), _) | (_, None) => out.byte(false),
                ((Presence::Always, form), Some(given)) => self.field(form, given, out)?,
            }
        }
        Ok(true)
    }
}
