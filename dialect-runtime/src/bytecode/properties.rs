//! An op's properties, laid out from its fields as ODS lays them out.
//!
//! First come its attributes by name, then its native properties in order, and last the sizes of its segments.

use super::fields::Form;
use super::reader::Reader;
use super::wire::{Buffer, Cursor};
use super::writer::Writer;
use super::{Encodings, since};
use crate::builtin::{DenseArray, DenseArrayAttr, DictionaryAttr};
use crate::context::{Id, NONE};
use crate::definition::info::Layout;
use crate::definition::{Arity, Detail, FieldDef, Role};
use crate::op::{OpInfo, native};
use crate::parameters::flag;
use crate::{Operation, Result, bail, ensure};

#[derive(Clone, Copy)]
enum Part<'i> {
    Attribute,
    OptionalAttribute,
    Native(&'i FieldDef),
    /// The sizes of so many segments.
    Segments(usize),
}

/// Each slot, and how it is stored.
fn parts(info: &OpInfo, version: u64) -> impl Iterator<Item = (usize, Part<'_>)> {
    let packed = |layout: &Layout| {
        let slot = layout.segments.filter(|_| version >= since::PACKED_SEGMENTS)?;
        Some((usize::from(slot), Part::Segments(layout.fields.len())))
    };
    let segments = [packed(&info.operands), packed(&info.results)];
    let demanded = info.dialect.interface::<dyn Encodings>().map_or(&[][..], Encodings::required_attributes);
    let attributes = info.slots.iter().enumerate().filter_map(move |(index, slot)| {
        let field = slot.field.map(|field| &info.def.fields[usize::from(field)]);
        let has_default = field.is_some_and(|field| matches!(field.detail, Detail::Default(_)));
        let is_required = slot.is_required && !has_default || demanded.contains(&(info.def.name, slot.name));
        let part = if is_required { Part::Attribute } else { Part::OptionalAttribute };
        let comes_later = slot.is_property || segments.iter().flatten().any(|it| it.0 == index);
        (!comes_later).then_some((index, part))
    });
    let fields = info.def.fields.iter().zip(&info.places).filter(|(field, _)| field.role == Role::Property);
    let natives = fields.map(|(field, place)| (usize::from(place.index), Part::Native(field)));
    attributes.chain(natives).chain(segments.into_iter().flatten())
}

/// Whether a byte says if the native property is there.
fn has_presence(field: &FieldDef) -> bool {
    field.arity == Arity::Flag || matches!((field.arity, field.detail), (Arity::Optional, Detail::None))
}

impl<'c> Reader<'c> {
    pub(super) fn properties(
        &mut self,
        info: &OpInfo,
        input: &mut Cursor<'c>,
        slots: &mut [Id],
    ) -> Result<()> {
        let context = self.context;
        for (slot, part) in parts(info, self.version) {
            let value = match part {
                Part::Attribute => Some(self.attribute(input)?),
                Part::OptionalAttribute => self.optional_attribute(input)?,
                Part::Native(field) if has_presence(field) && input.byte()? == 0 => None,
                Part::Native(field) if field.arity == Arity::Flag => flag(context, true),
                Part::Native(field) => Some(self.field(Form::of(context, field.constraint), input)?),
                Part::Segments(count) => Some(DenseArrayAttr::new(context, &segment_sizes(count, input)?).0),
            };
            slots[slot] = value.map_or(NONE, |value| value.id);
        }
        Ok(())
    }

    /// Reads the dictionary that a writer which did not know the op has kept.
    pub(super) fn kept_properties(
        &mut self,
        info: &OpInfo,
        input: &mut Cursor<'c>,
        slots: &mut [Id],
    ) -> Result<()> {
        for (name, value) in self.attribute_of::<DictionaryAttr>(input)?.iter() {
            let Some(slot) = info.slot_of(name.id) else { bail!("`{}` has no property {name}", info.name) };
            slots[usize::from(slot)] = native::stored(info, slot, value);
        }
        Ok(())
    }
}

/// The sizes are listed, or else each that is not zero has its place in its low bits.
fn segment_sizes(count: usize, input: &mut Cursor<'_>) -> Result<Vec<i32>> {
    let (mut sizes, (written, has_places)) = (vec![0; count], input.flagged()?);
    let place_bits = if has_places && written > 0 { input.number()? } else { 0 };
    ensure!(place_bits <= 8, "expected at most 8 bits for the place of a segment, found {place_bits}");
    for next in 0..written {
        let number = input.number()?;
        let place = if has_places { number & ((1 << place_bits) - 1) } else { next };
        match (sizes.get_mut(place as usize), i32::try_from(number >> place_bits)) {
            (Some(stored), Ok(size)) => *stored = size,
            _ => bail!("this is not the size of one of {count} segments"),
        }
    }
    Ok(sizes)
}

impl<'c> Writer<'c> {
    /// Writes the properties of an op that has been verified, and tells whether it has any.
    pub(super) fn properties(&mut self, op: Operation<'c>, out: &mut Buffer) -> Result<bool> {
        let Some(info) = op.info() else {
            return op.slot(0).map_or(Ok(false), |kept| self.attribute(kept, out).map(|()| true));
        };
        for (slot, part) in parts(info, super::VERSION) {
            match (part, op.slot(slot as u16)) {
                (Part::OptionalAttribute, value) => self.optional_attribute(value, out)?,
                (Part::Native(field), value) => {
                    if has_presence(field) {
                        out.byte(value.is_some());
                    }
                    let default = || {
                        op.context()
                            .optional_attribute(info.places[usize::from(info.slots[slot].field?)].given)
                    };
                    if let Some(value) = value.or_else(default).filter(|_| field.arity != Arity::Flag) {
                        self.field(Form::of(self.context, field.constraint), value, out)?;
                    }
                }
                (Part::Attribute, Some(value)) => self.attribute(value, out)?,
                (Part::Segments(_), Some(value)) => {
                    let sizes = value.cast::<DenseArray<i32>>().unwrap_or_default();
                    out.flagged(sizes.len() as u64, false);
                    sizes.iter().for_each(|size| out.number(size.cast_unsigned()));
                }
                (_, None) => bail!("cannot be written without `{}`", info.slots[slot].name),
            }
        }
        Ok(!info.slots.is_empty())
    }
}
