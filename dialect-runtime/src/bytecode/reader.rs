//! Reads a file's header and tables.

use super::attributes::Entry;
use super::wire::{Cursor, entry};
use super::{MAGIC, PRODUCER, Spelling, VERSION, op_reader, section, since};
use crate::builtin::StringAttr;
use crate::context::Id;
use crate::ir::lines::LineMap;
use crate::ir::resources::Resources;
use crate::ir::{Name, OpId, Place, Store};
use crate::{Context, Ir, Position, Result, bail, ensure, limits};

pub(super) struct Reader<'c> {
    pub(super) context: &'c Context,
    pub(super) spelling: Spelling,
    pub(super) version: u64,
    pub(super) is_ours: bool,
    strings: Vec<&'c [u8]>,
    pub(super) dialects: Vec<&'c [u8]>,
    pub(super) op_names: Vec<OpName<'c>>,
    /// The attributes, and the types.
    pub(super) entries: [Vec<Entry>; 2],
    pub(super) file: Cursor<'c>,
    pub(super) places: Vec<Place>,
    /// The index and the id of the name of the last place's file.
    pub(super) last_file: Option<(u64, Id)>,
    pub(super) properties: Vec<Cursor<'c>>,
    pub(super) resource_keys: Vec<&'c [u8]>,
    /// How many more bytes may be made of parts that the file shares.
    allowance: u64,
    depth: u32,
}

#[derive(Clone, Copy)]
pub(super) struct OpName<'c> {
    pub(super) dialect: &'c [u8],
    name: &'c [u8],
    /// Whether the writer knew the op, and so laid its properties out by its fields.
    pub(super) was_registered: bool,
    /// What it is here, once an op has had it.
    found: Option<Name>,
}

/// Reads the IR in `file`, without verifying it.
pub(crate) fn read(context: &Context, name: &str, file: &[u8], spelling: Spelling) -> Result<Ir> {
    let mut store = Box::new(Store::new(context, LineMap::binary(name, file.len())));
    let read = Cursor::new(file).locating(|input| contents(&store, input, spelling));
    let (root, resources, places) = read.map_err(|mut error| {
        error.diagnostics_mut()[0].position = Some(Position::new(name, 0, 0));
        error
    })?;
    (store.resources, store.places) = (resources, places);
    Ok(Ir { store, root })
}

fn contents<'c>(
    store: &'c Store,
    input: &mut Cursor<'c>,
    spelling: Spelling,
) -> Result<(OpId, Resources, Vec<Place>)> {
    let allowance = limits::expansion(input.rest().len() as u64);
    input.take(MAGIC.len() as u64)?;
    let version = input.number()?;
    let producer = input.rest().split(|&byte| byte == 0).next().unwrap_or_default();
    input.take(producer.len() as u64 + 1)?;
    ensure!(
        version <= VERSION,
        "{} wrote version {version} of the format, and the newest that can be read is {VERSION}",
        producer.escape_ascii()
    );

    let mut sections = [None; section::COUNT];
    while !input.is_empty() {
        let (kind, content) = input.section()?;
        let Some(place @ None) = sections.get_mut(usize::from(kind)) else {
            bail!("the section of kind {kind} that ends here is unknown, or comes twice")
        };
        *place = Some(content);
    }
    let required = |kind: u8| match sections[usize::from(kind)] {
        Some(content) => Ok(content),
        None => bail!("the file has no section of kind {kind}; is it cut short?"),
    };
    let mut reader = Reader {
        context: &store.context,
        spelling,
        version,
        is_ours: producer.starts_with(PRODUCER.as_bytes()),
        strings: required(section::STRINGS)?.whole(strings)?,
        dialects: Vec::new(),
        op_names: Vec::new(),
        entries: Default::default(),
        file: *input,
        places: Vec::new(),
        last_file: None,
        properties: Vec::new(),
        resource_keys: Vec::new(),
        allowance,
        depth: 0,
    };
    required(section::DIALECTS)?.whole(|input| reader.dialects_and_ops(input))?;
    let data = required(section::ATTRIBUTES)?;
    required(section::ATTRIBUTE_SIZES)?.whole(|sizes| reader.attribute_tables(sizes, data))?;
    if version >= since::PROPERTIES {
        let part = |input: &mut Cursor<'c>| input.number().and_then(|length| input.part(length));
        reader.properties = required(section::PROPERTIES)?.whole(|input| input.list(part))?;
    }
    let mut resources = Resources::default();
    if [section::RESOURCES, section::RESOURCE_SIZES].iter().any(|&kind| sections[usize::from(kind)].is_some())
    {
        let data = required(section::RESOURCES)?;
        required(section::RESOURCE_SIZES)?.whole(|sizes| reader.resources(sizes, data, &mut resources))?;
    }
    let (root, places) = required(section::OPS)?.whole(|input| op_reader::root(store, reader, input))?;
    Ok((root, resources, places))
}

/// The lengths come first, from the last string to the first. Each string ends in a zero.
fn strings<'c>(input: &mut Cursor<'c>) -> Result<Vec<&'c [u8]>> {
    let lengths = input.list(Cursor::number)?;
    let string = |length| input.take(length).map(|bytes| &bytes[..bytes.len().saturating_sub(1)]);
    lengths.into_iter().rev().map(string).collect()
}

impl<'c> Reader<'c> {
    fn dialects_and_ops(&mut self, input: &mut Cursor<'c>) -> Result<()> {
        self.dialects = input.list(|input| {
            let (name, has_version) = self.flagged_since(since::DIALECT_VERSIONS, input)?;
            if has_version {
                input.section_of(section::DIALECT_VERSION)?;
            }
            self.string_at(name)
        })?;
        if self.version >= since::OPTIONAL_LOCATIONS {
            input.number()?;
        }
        while !input.is_empty() {
            let dialect = self.dialect(input)?;
            for _ in 0..input.count()? {
                let (name, was_registered) = self.flagged_since(since::PROPERTIES, input)?;
                let name = self.string_at(name)?;
                self.op_names.push(OpName { dialect, name, was_registered, found: None });
            }
        }
        Ok(())
    }

    /// A number that has had a flag beside it since `version`.
    pub(super) fn flagged_since(&self, version: u64, input: &mut Cursor<'c>) -> Result<(u64, bool)> {
        if self.version >= version { input.flagged() } else { Ok((input.number()?, false)) }
    }

    pub(super) fn dialect(&self, input: &mut Cursor<'c>) -> Result<&'c [u8]> {
        entry(&self.dialects, input.number()?, "dialect").copied()
    }

    fn string_at(&mut self, index: u64) -> Result<&'c [u8]> {
        let string = *entry(&self.strings, index, "string")?;
        self.spend(string.len() as u64).map(|()| string)
    }

    pub(super) fn string(&mut self, input: &mut Cursor<'c>) -> Result<&'c [u8]> {
        self.string_at(input.number()?)
    }

    #[inline]
    pub(super) fn op_name(&mut self, index: u64) -> Result<Name> {
        entry(&self.op_names, index, "op name")?.found.map_or_else(|| self.find_op(index as usize), Ok)
    }

    #[cold]
    fn find_op(&mut self, index: usize) -> Result<Name> {
        let written = self.op_names[index];
        let OpName { dialect, name, .. } = written;
        let full = if name.is_empty() { dialect.to_vec() } else { [dialect, name].join(&b'.') };
        self.spend(full.len() as u64)?;
        ensure!(!full.is_empty() && !full.contains(&0), "an op's name must not be empty or hold a null byte");
        let (shown, dialect) = (full.escape_ascii(), dialect.escape_ascii());
        let found = match self.context.op_named(&full) {
            Some(info) => Name::Registered(info.number),
            None if self.context.keeps_unknown_op(&full) => {
                Name::Unregistered(StringAttr::new(self.context, &full).id)
            }
            None if self.context.registry().dialect(written.dialect).is_some() => {
                bail!("the `{dialect}` dialect has no op `{shown}`")
            }
            None => bail!(
                "`{shown}` is of the dialect `{dialect}`, which is not loaded; load it, or allow unregistered dialects"
            ),
        };
        self.op_names[index].found = Some(found);
        Ok(found)
    }

    /// Counts bytes that are made of a part which the file may name any number of times.
    pub(super) fn spend(&mut self, bytes: u64) -> Result<()> {
        let Some(left) = self.allowance.checked_sub(bytes) else {
            bail!("the file stands for too much data: the limit is {}", limits::expansion_in_words())
        };
        self.allowance = left;
        Ok(())
    }

    /// Goes one level of nesting down. Each call that succeeds is followed by one of `leave`.
    pub(super) fn enter(&mut self) -> Result<()> {
        self.depth += 1;
        check_depth(self.depth)
    }

    pub(super) fn leave(&mut self) {
        self.depth -= 1;
    }
}

pub(super) fn check_depth(depth: u32) -> Result<()> {
    ensure!(depth <= limits::NESTING, "this is nested too deeply: the limit is {} levels", limits::NESTING);
    Ok(())
}
