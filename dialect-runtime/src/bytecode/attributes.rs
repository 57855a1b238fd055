//! The tables of attributes and types. An entry is in its dialect's binary form, or else text.

use foldhash::HashMap;

use super::builtin_attributes::is_file_place;
use super::reader::{Reader, check_depth};
use super::wire::{Buffer, Cursor, entry};
use super::writer::{Runs, Writer};
use crate::builtin::LocationAttr;
use crate::context::{Id, Kind, NONE, may_have_alias, number_of};
use crate::ir::{raw_attribute, raw_offset};
use crate::{Attribute, Constraint, Error, Result, Type, bail, ensure, limits};

const ATTRIBUTES: usize = 0;
const TYPES: usize = 1;
/// In place of the id of an entry that is being read.
const UNFINISHED: Id = Id::MAX;

/// It is read when it is first named.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Where its data starts and ends in the file.
    bounds: [u32; 2],
    dialect: u32,
    is_binary: bool,
    id: Id,
    /// Unless it is 0, the location that it gives to ops.
    location: u32,
}

impl<'c> Reader<'c> {
    pub(super) fn attribute_tables(&mut self, sizes: &mut Cursor<'c>, mut data: Cursor<'c>) -> Result<()> {
        for (table, count) in [(ATTRIBUTES, sizes.count()?), (TYPES, sizes.count()?)] {
            self.entries[table].reserve(count);
            while self.entries[table].len() < count {
                let dialect = sizes.number()?;
                entry(&self.dialects, dialect, "dialect")?;
                let run = sizes.count()?;
                for _ in 0..run {
                    let (length, is_binary) = sizes.flagged()?;
                    let (bounds, dialect) = (data.part(length)?.bounds(), dialect as u32);
                    self.entries[table].push(Entry { bounds, dialect, is_binary, id: NONE, location: 0 });
                }
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn attribute(&mut self, input: &mut Cursor<'c>) -> Result<Attribute<'c>> {
        self.attribute_at(input.number()?)
    }

    #[inline]
    pub(super) fn attribute_at(&mut self, index: u64) -> Result<Attribute<'c>> {
        self.resolve(ATTRIBUTES, index)
    }

    pub(super) fn optional_attribute(&mut self, input: &mut Cursor<'c>) -> Result<Option<Attribute<'c>>> {
        let (index, is_present) = input.flagged()?;
        is_present.then(|| self.attribute_at(index)).transpose()
    }

    pub(super) fn attribute_of<C: Constraint>(&mut self, input: &mut Cursor<'c>) -> Result<C::View<'c>> {
        expect::<C>(self.attribute(input)?)
    }

    pub(super) fn location(&mut self, input: &mut Cursor<'c>) -> Result<LocationAttr<'c>> {
        self.attribute_of::<LocationAttr>(input)
    }

    /// Reads the location of an op or an argument, as its record holds it.
    pub(super) fn raw_location(&mut self, input: &mut Cursor<'c>) -> Result<u32> {
        let index = input.number()?;
        let found = *entry(&self.entries[ATTRIBUTES], index, "attribute")?;
        if found.location != 0 {
            return Ok(found.location);
        }
        let (data, is_builtin) =
            (self.file.within(found.bounds), self.dialects[found.dialect as usize] == b"builtin");
        let location = if found.is_binary && is_builtin && is_file_place(data) {
            let place = data.whole(|input| self.file_place(input))?;
            self.places.push(place);
            raw_offset(self.places.len() as u32 - 1)
        } else {
            raw_attribute(expect::<LocationAttr>(self.attribute_at(index)?)?.id)
        };
        self.entries[ATTRIBUTES][index as usize].location = location;
        Ok(location)
    }

    #[inline]
    pub(super) fn ty(&mut self, input: &mut Cursor<'c>) -> Result<Type<'c>> {
        self.type_at(input.number()?)
    }

    #[inline]
    pub(super) fn type_at(&mut self, index: u64) -> Result<Type<'c>> {
        self.resolve(TYPES, index).map(Type)
    }

    #[inline]
    fn resolve(&mut self, table: usize, index: u64) -> Result<Attribute<'c>> {
        let what = if table == TYPES { "type" } else { "attribute" };
        match entry(&self.entries[table], index, what)?.id {
            NONE => self.decode(table, index as usize),
            UNFINISHED => bail!("{what} {index} is a part of itself"),
            id => Ok(self.context.attribute(id)),
        }
    }

    #[inline(never)]
    fn decode(&mut self, table: usize, index: usize) -> Result<Attribute<'c>> {
        let (Entry { bounds, dialect, is_binary, .. }, is_type) =
            (self.entries[table][index], table == TYPES);
        let (data, dialect) = (self.file.within(bounds), self.dialects[dialect as usize]);
        self.entries[table][index].id = UNFINISHED;
        self.enter()?;
        let read = |input: &mut Cursor<'c>| {
            let value = match (is_binary, dialect, is_type) {
                (false, ..) => self.spelled(input, is_type)?,
                (true, b"builtin", true) => self.builtin_type(input)?.0,
                (true, b"builtin", false) => self.builtin_attribute(input)?,
                (true, ..) => self.compact_attribute(dialect, is_type, input)?,
            };
            check_depth(value.node().depth.into()).map(|()| value)
        };
        let value = limits::recurse(|| data.whole(read))?;
        self.leave();
        self.entries[table][index].id = value.id;
        Ok(value)
    }

    fn spelled(&mut self, input: &mut Cursor<'c>, is_type: bool) -> Result<Attribute<'c>> {
        let Some(text) = input.rest().strip_suffix(&[0]) else {
            bail!("expected a text that ends in a zero")
        };
        let unreadable = |error: Error| {
            Error::new(format!("`{}` cannot be read: {}", String::from_utf8_lossy(text), error.message()))
        };
        let spelled = (self.spelling.read)(self.context, text, is_type).map_err(unreadable)?;
        self.spend(spelled.memory)?;
        let mut value = self.context.attribute(spelled.id);
        if self.is_ours && !spelled.distinct.is_empty() {
            let shared = spelled.distinct.into_iter().map(|(id, index)| Ok((id, self.attribute_at(index)?)));
            let shared = shared.collect::<Result<HashMap<_, _>>>()?;
            ensure!(
                shared.values().all(|it| it.kind() == Kind::Distinct),
                "this names no distinct attribute"
            );
            value = value.replace(|part| shared.get(&part.id).copied());
        }
        input.take(input.rest().len() as u64).map(|_| value)
    }
}

pub(super) fn expect<C: Constraint>(value: Attribute<'_>) -> Result<C::View<'_>> {
    value.cast::<C>().ok_or_else(|| Error::new(format!("expected {}, found `{value}`", C::DEF)))
}

/// The attributes or the types that have been written, each after its parts.
#[derive(Default)]
pub(super) struct Table {
    pub(super) sizes: Runs,
    pub(super) data: Buffer,
    /// By the number of a node, its index plus one.
    indices: Vec<u32>,
}

impl<'c> Writer<'c> {
    #[inline]
    pub(super) fn attribute(&mut self, value: impl Into<Attribute<'c>>, out: &mut Buffer) -> Result<()> {
        self.attribute_index(value.into()).map(|index| out.number(index))
    }

    #[inline]
    pub(super) fn attribute_index(&mut self, value: Attribute<'c>) -> Result<u32> {
        self.index(ATTRIBUTES, value)
    }

    pub(super) fn optional_attribute(
        &mut self,
        value: Option<Attribute<'c>>,
        out: &mut Buffer,
    ) -> Result<()> {
        let index = value.map(|value| self.attribute_index(value)).transpose()?;
        out.flagged(index.unwrap_or(0), index.is_some());
        Ok(())
    }

    #[inline]
    pub(super) fn ty(&mut self, ty: impl Into<Type<'c>>, out: &mut Buffer) -> Result<()> {
        self.type_index(ty.into()).map(|index| out.number(index))
    }

    #[inline]
    pub(super) fn type_index(&mut self, ty: Type<'c>) -> Result<u32> {
        self.index(TYPES, ty.0)
    }

    #[inline]
    fn index(&mut self, table: usize, value: Attribute<'c>) -> Result<u32> {
        match self.tables[table].indices.get(number_of(value.id)) {
            Some(&after @ 1..) => Ok(after - 1),
            _ => limits::recurse(|| self.encode(table, value)),
        }
    }

    #[inline(never)]
    fn encode(&mut self, table: usize, value: Attribute<'c>) -> Result<u32> {
        let mut data = Buffer::default();
        let is_binary = match value.as_type() {
            Some(ty) if table == TYPES => self.builtin_type(ty, &mut data)?,
            _ if value.kind() == Kind::DialectAttr => self.compact_attribute(value, &mut data)?,
            _ => self.builtin_attribute(value, &mut data)?,
        };
        if !is_binary {
            data = self.spell(value)?;
        }
        let dialect =
            if table == ATTRIBUTES && value.kind().is_type() { "builtin" } else { value.dialect_name() };
        let index = self.add_entry(table, dialect, &data, is_binary);
        let (indices, number) = (&mut self.tables[table].indices, number_of(value.id));
        indices.resize(indices.len().max(number + 1), 0);
        indices[number] = index + 1;
        Ok(index)
    }

    /// Adds a builtin attribute that no node stands for.
    pub(super) fn add_builtin(&mut self, data: &Buffer) -> u32 {
        self.add_entry(ATTRIBUTES, "builtin", data, true)
    }

    #[inline(always)]
    fn add_entry(&mut self, table: usize, dialect: &'c str, data: &Buffer, is_binary: bool) -> u32 {
        let dialect = match self.tables[table].sizes.last_dialect() {
            Some(last) if self.dialects.items[last as usize] == dialect.as_bytes() => last,
            _ => self.dialect(dialect.as_bytes()),
        };
        self.tables[table].data.bytes(&data.0);
        self.tables[table].sizes.add(dialect, data.0.len() as u64, is_binary)
    }

    fn spell(&mut self, value: Attribute<'c>) -> Result<Buffer> {
        let mut distinct = Vec::new();
        for part in value.walk_within(|part| may_have_alias(part.id)) {
            match part.kind() {
                Kind::Distinct => distinct.push((part.id, self.attribute_index(part)? as usize)),
                Kind::DenseResource => drop(self.resource_keys.of(&part.node().bytes())),
                _ => {}
            }
        }
        let Some(mut text) = (self.spelling.write)(value, &distinct, self.allowance) else {
            bail!(
                "cannot be written, as the parts that its types and attributes share would make too much text"
            )
        };
        self.allowance = self.allowance.saturating_sub(text.len() as u64);
        text.push(0);
        Ok(Buffer(text))
    }
}
