//! The binary form of the builtin attributes and locations. Affine maps, sets and strides have none.

use super::attributes::expect;
use super::reader::Reader;
use super::wire::{Buffer, Cursor, entry};
use super::writer::Writer;
use crate::builtin::elements::{ElementLayout, count_of, static_type};
use crate::builtin::scalar::{Scalar, ScalarBytes};
use crate::builtin::{
    DenseArrayAttr, DenseElementsAttr, DenseResourceAttr, DenseStringsAttr, DictionaryAttr, DistinctAttr,
    ElementsAttr, FlatSymbolRef, LocationAttr, LocationKind, ShapedType, SparseElementsAttr, StringAttr,
    SymbolRef, UnitAttr,
};
use crate::context::{Id, Kind, NONE};
use crate::ir::Place;
use crate::{Attribute, Result, Type, bail, ensure};

const ARRAY: u64 = 0;
const DICTIONARY: u64 = 1;
const STRING: u64 = 2;
const TYPED_STRING: u64 = 3;
const FLAT_SYMBOL: u64 = 4;
const NESTED_SYMBOL: u64 = 5;
const TYPE: u64 = 6;
const UNIT: u64 = 7;
const INTEGER: u64 = 8;
const FLOAT: u64 = 9;
const CALL_SITE: u64 = 10;
const FILE_PLACE: u64 = 11;
const FUSED: u64 = 12;
const FUSED_WITH_METADATA: u64 = 13;
const NAME: u64 = 14;
const UNKNOWN: u64 = 15;
const RESOURCE: u64 = 16;
const DENSE_ARRAY: u64 = 17;
const DENSE_NUMBERS: u64 = 18;
const DENSE_STRINGS: u64 = 19;
const SPARSE: u64 = 20;
const DISTINCT: u64 = 21;
const FILE_RANGE: u64 = 22;

impl<'c> Reader<'c> {
    pub(super) fn builtin_attribute(&mut self, input: &mut Cursor<'c>) -> Result<Attribute<'c>> {
        let (context, code) = (self.context, input.number()?);
        Ok(match code {
            ARRAY => context.intern(Kind::Array, &input.list(|input| Ok(self.attribute(input)?.id))?, &[]),
            DICTIONARY => {
                let mut entries = input.list(|input| Ok((self.name(input)?, self.attribute(input)?.id)))?;
                let (count, dictionary) = (entries.len(), DictionaryAttr::from_ids(context, &mut entries));
                ensure!(dictionary.len() == count, "this dictionary has a name twice");
                dictionary.0
            }
            STRING => StringAttr::new(context, self.string(input)?).0,
            TYPED_STRING => StringAttr::typed(context, self.string(input)?, self.ty(input)?).0,
            FLAT_SYMBOL | NESTED_SYMBOL => {
                let mut path = vec![self.name(input)?];
                if code == NESTED_SYMBOL {
                    path.extend(
                        input.list(|input| Ok(self.attribute_of::<FlatSymbolRef>(input)?.root().id))?,
                    );
                }
                context.intern(Kind::SymbolRef, &path, &[])
            }
            TYPE => self.ty(input)?.0,
            UNIT => UnitAttr::new(context).0,
            INTEGER | FLOAT => {
                let ty = self.ty(input)?;
                match Scalar::of(ty) {
                    Some(scalar) if matches!(scalar, Scalar::Float(_)) == (code == FLOAT) => {
                        self.number_of(ty, scalar, input)?
                    }
                    _ => bail!("this number cannot have the type `{ty}`"),
                }
            }
            DISTINCT => DistinctAttr::new(context, self.attribute(input)?).0,
            CALL_SITE..=UNKNOWN | FILE_RANGE => self.builtin_location(code, input)?.0,
            RESOURCE..=SPARSE => self.elements(code, input)?,
            _ => bail!("no builtin attribute has the code {code}"),
        })
    }

    /// A string without a type.
    fn name(&mut self, input: &mut Cursor<'c>) -> Result<Id> {
        let name = self.attribute_of::<StringAttr>(input)?;
        ensure!(!name.0.is_typed_string(), "expected a name, found `{name}`");
        Ok(name.id)
    }

    /// The bits of a number: one byte, one word, or those words that are not all zeros at the top.
    fn number_of(&mut self, ty: Type<'c>, scalar: Scalar, input: &mut Cursor<'c>) -> Result<Attribute<'c>> {
        let mut bytes = ScalarBytes::new();
        self.spend(scalar.size() as u64)?;
        match scalar.width() {
            ..=8 => scalar.push_bytes(&[input.byte()?], &mut bytes),
            9..=64 => scalar.push_bytes(&input.signed()?.to_le_bytes(), &mut bytes),
            _ => scalar.push_bytes(bytemuck::cast_slice(&input.list(Cursor::signed)?), &mut bytes),
        }
        Ok(scalar.attribute(ty, &bytes))
    }

    /// Reads an attribute for which [`is_file_place`] holds.
    pub(super) fn file_place(&mut self, input: &mut Cursor<'c>) -> Result<Place> {
        input.number()?;
        // Most places are in the file of the one before.
        let mut ahead = *input;
        let index = ahead.number()?;
        let file = match self.last_file {
            Some((last, file)) if last == index => {
                *input = ahead;
                file
            }
            _ => self.name(input)?,
        };
        self.last_file = Some((index, file));
        Ok(Place { file, line: small(input)?, column: small(input)? })
    }

    fn builtin_location(&mut self, code: u64, input: &mut Cursor<'c>) -> Result<LocationAttr<'c>> {
        let context = self.context;
        Ok(LocationAttr(match code {
            CALL_SITE => LocationAttr::call_site(context, self.location(input)?, self.location(input)?).0,
            NAME => context.intern(Kind::NameLoc, &[self.name(input)?, self.location(input)?.id], &[]),
            FUSED | FUSED_WITH_METADATA => {
                let mut children = input.list(|input| Ok(self.location(input)?.id))?;
                let metadata = (code == FUSED_WITH_METADATA).then(|| self.attribute(input)).transpose()?;
                if children.is_empty() {
                    return Ok(LocationAttr::fused(context, [], metadata));
                }
                children.insert(0, metadata.map_or(NONE, |metadata| metadata.id));
                context.intern(Kind::FusedLoc, &children, &[])
            }
            FILE_PLACE | FILE_RANGE => {
                let file = self.name(input)?;
                let count = if code == FILE_PLACE { 2 } else { input.count()? };
                let written =
                    (0..count).map(|_| small(input)).collect::<Result<smallvec::SmallVec<[u32; 4]>>>()?;
                let numbers = match written[..] {
                    [] => [0; 4],
                    [line] => [line, 0, line, 0],
                    [line, column] => [line, column, line, column],
                    [line, column, end_column] => [line, column, line, end_column],
                    [line, column, end_line, end_column] => [line, column, end_line, end_column],
                    _ => bail!("expected at most four numbers in a location, found {count}"),
                };
                context.intern(Kind::FileLoc, &[file], bytemuck::cast_slice(&numbers))
            }
            _ => LocationAttr::unknown(context).0,
        }))
    }

    fn elements(&mut self, code: u64, input: &mut Cursor<'c>) -> Result<Attribute<'c>> {
        let (context, ty) = (self.context, self.ty(input)?);
        Ok(match code {
            RESOURCE => {
                let key = *entry(&self.resource_keys, input.number()?, "resource")?;
                self.spend(key.len() as u64)?;
                DenseResourceAttr::new(context, expect::<ShapedType>(ty.0)?, key).0
            }
            DENSE_ARRAY => {
                let (scalar, count, data) = (DenseArrayAttr::scalar_for(ty)?, input.number()?, input.blob()?);
                ensure!(
                    count.checked_mul(scalar.size() as u64) == Some(data.len() as u64)
                        && (!scalar.is_bit() || data.iter().all(|&byte| byte <= 1)),
                    "these {} bytes are not {count} numbers of type `{ty}`",
                    data.len()
                );
                context.intern(Kind::DenseArray, &[ty.id()], data)
            }
            DENSE_NUMBERS => {
                let (ty, shape) = static_type(ty)?;
                self.spend(shape.len() as u64)?;
                let Some(layout) = ElementLayout::of(ty.element_type()) else {
                    bail!("expected a type whose elements are numbers, found `{ty}`")
                };
                DenseElementsAttr::from_packed(ty, layout, count_of(shape), input.blob()?.into())?.0
            }
            DENSE_STRINGS => {
                let all = count_of(static_type(ty)?.1) as u64;
                let count = if input.number()? == 0 { input.fitting(all)? } else { 1 };
                let strings = (0..count).map(|_| self.string(input)).collect::<Result<Vec<_>>>()?;
                DenseStringsAttr::new(context, ty, strings)?.0
            }
            _ => {
                let indices = self.attribute_of::<DenseElementsAttr>(input)?;
                self.spend(indices.node().bytes().len() as u64)?;
                SparseElementsAttr::new(context, ty, indices, self.attribute_of::<ElementsAttr>(input)?)?.0
            }
        })
    }
}

impl<'c> Writer<'c> {
    /// Writes the binary form of `value`, and tells whether it has one.
    pub(super) fn builtin_attribute(&mut self, value: Attribute<'c>, out: &mut Buffer) -> Result<bool> {
        let (node, ty) = (value.node(), || Type(value.child(0)));
        let mut with_parts = |code: u64, count: Option<usize>| {
            out.number(code);
            count.into_iter().for_each(|count| out.count(count));
            value.parts().try_for_each(|part| self.attribute(part, out))
        };
        match node.kind {
            Kind::Unit => with_parts(UNIT, None)?,
            Kind::Distinct => with_parts(DISTINCT, None)?,
            Kind::Array => with_parts(ARRAY, Some(node.children().len()))?,
            Kind::Dictionary => with_parts(DICTIONARY, Some(node.children().len() / 2))?,
            Kind::SymbolRef if SymbolRef(value).is_flat() => with_parts(FLAT_SYMBOL, None)?,
            Kind::UnknownLoc => with_parts(UNKNOWN, None)?,
            Kind::NameLoc => with_parts(NAME, None)?,
            Kind::CallSiteLoc => with_parts(CALL_SITE, None)?,
            Kind::FileLoc | Kind::FusedLoc => self.builtin_location(LocationAttr(value), out)?,
            Kind::SymbolRef => {
                let inner = SymbolRef(value).path().slice(1..);
                out.number(NESTED_SYMBOL);
                self.attribute(SymbolRef(value).root(), out)?;
                out.count(inner.len());
                inner.iter().try_for_each(|name| self.attribute(SymbolRef::new(value.context, name), out))?;
            }
            Kind::String => {
                let ty = value.optional_child(0).and_then(Attribute::as_type);
                out.number(if ty.is_some() { TYPED_STRING } else { STRING });
                self.string(node.bytes(), out);
                ty.into_iter().try_for_each(|ty| self.ty(ty, out))?;
            }
            Kind::Integer | Kind::Float => {
                out.number(if node.kind == Kind::Float { FLOAT } else { INTEGER });
                self.ty(ty(), out)?;
                write_bits(Scalar::of(ty()).map_or(0, Scalar::width), node.words(), out);
            }
            Kind::DenseArray
            | Kind::DenseElements
            | Kind::DenseStrings
            | Kind::DenseResource
            | Kind::SparseElements => {
                self.elements(value, out)?;
            }
            kind if kind.is_type() => {
                out.number(TYPE);
                self.ty(Type(value), out)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn builtin_location(&mut self, location: LocationAttr<'c>, out: &mut Buffer) -> Result<()> {
        match location.kind() {
            LocationKind::File { name, start, end } if start == end => {
                write_file_place(self.attribute_index(name.0)?, start, out);
            }
            LocationKind::File { name, start, end } => {
                out.number(FILE_RANGE);
                self.attribute(name, out)?;
                [4, start.0, start.1, end.0, end.1].into_iter().for_each(|number| out.number(number));
            }
            LocationKind::Fused { parts, metadata } => {
                out.number(if metadata.is_some() { FUSED_WITH_METADATA } else { FUSED });
                out.count(parts.len());
                parts
                    .iter()
                    .map(|part| part.0)
                    .chain(metadata)
                    .try_for_each(|part| self.attribute(part, out))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn elements(&mut self, value: Attribute<'c>, out: &mut Buffer) -> Result<()> {
        let mut start = |code: u64| {
            out.number(code);
            self.ty(Type(value.child(0)), out)
        };
        match value.kind() {
            Kind::DenseArray => {
                start(DENSE_ARRAY)?;
                out.count(DenseArrayAttr(value).len());
                out.blob(value.node().bytes());
            }
            Kind::DenseElements => {
                start(DENSE_NUMBERS)?;
                out.blob(&DenseElementsAttr(value).packed());
            }
            Kind::DenseStrings => {
                start(DENSE_STRINGS)?;
                let strings = DenseStringsAttr(value).strings();
                out.number(strings.len() == 1);
                strings.iter().for_each(|string| self.string(string.as_bytes(), out));
            }
            Kind::DenseResource => {
                start(RESOURCE)?;
                out.number(self.resource_keys.of(&value.node().bytes()));
            }
            _ => {
                start(SPARSE)?;
                value.parts().skip(1).try_for_each(|part| self.attribute(part, out))?;
            }
        }
        Ok(())
    }
}

#[inline]
fn small(input: &mut Cursor<'_>) -> Result<u32> {
    match u32::try_from(input.number()?) {
        Ok(number) => Ok(number),
        Err(_) => bail!("expected a line or a column of 32 bits"),
    }
}

/// Whether a builtin attribute with this data is one place in a file.
pub(super) fn is_file_place(mut data: Cursor<'_>) -> bool {
    data.number().is_ok_and(|code| code == FILE_PLACE)
}

/// `file` is the index of its name.
pub(super) fn write_file_place(file: u32, (line, column): (u32, u32), out: &mut Buffer) {
    out.number(FILE_PLACE);
    [file, line, column].into_iter().for_each(|number| out.number(number));
}

fn write_bits(width: u32, words: &[u64], out: &mut Buffer) {
    match width {
        ..=8 => out.byte(words[0] as u8),
        9..=64 => out.signed(words[0].cast_signed()),
        _ => {
            let active = &words[..=words.iter().rposition(|&word| word != 0).unwrap_or(0)];
            out.count(active.len());
            active.iter().for_each(|word| out.signed(word.cast_signed()));
        }
    }
}
