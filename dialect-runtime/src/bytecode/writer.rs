//! Numbers what the ops name as it is met, and puts the tables together.

use foldhash::HashMap;

use super::attributes::Table;
use super::wire::Buffer;
use super::{MAGIC, PRODUCER, Spelling, VERSION, op_writer, section};
use crate::{Context, Ir, Operation, Result, limits};

pub(super) struct Writer<'c> {
    pub(super) context: &'c Context,
    pub(super) spelling: Spelling,
    strings: Numbering<&'c [u8]>,
    pub(super) dialects: Numbering<&'c [u8]>,
    op_names: Runs,
    /// By whether the op is registered, and its number or name.
    known_ops: HashMap<u64, u32>,
    /// The attributes, and the types.
    pub(super) tables: [Table; 2],
    pub(super) properties: Numbering<Vec<u8>>,
    pub(super) resource_keys: Numbering<&'c [u8]>,
    /// How many more bytes the texts of types and attributes may take.
    pub(super) allowance: u64,
}

/// Gives each different item the next number.
pub(super) struct Numbering<T> {
    pub(super) items: Vec<T>,
    numbers: HashMap<T, u32>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { items: Vec::new(), numbers: HashMap::default() }
    }
}

impl<T: Clone + Eq + std::hash::Hash> Numbering<T> {
    pub(super) fn of(&mut self, item: &T) -> u32 {
        self.numbers.get(item).copied().unwrap_or_else(|| {
            let number = self.items.len() as u32;
            self.items.push(item.clone());
            self.numbers.insert(item.clone(), number);
            number
        })
    }
}

/// A table that has a dialect, and a number with a flag, for each entry. Neighbours share their dialect's mention.
#[derive(Default)]
pub(super) struct Runs {
    pub(super) count: usize,
    entries: Buffer,
    /// The dialect of each run, how many entries it has, and where they end.
    runs: Vec<(u32, usize, usize)>,
}

impl Runs {
    pub(super) fn last_dialect(&self) -> Option<u32> {
        self.runs.last().map(|run| run.0)
    }

    pub(super) fn add(&mut self, dialect: u32, number: u64, flag: bool) -> u32 {
        self.entries.flagged(number, flag);
        let earlier = self.runs.pop_if(|run| run.0 == dialect).map_or(0, |run| run.1);
        self.runs.push((dialect, earlier + 1, self.entries.0.len()));
        self.count += 1;
        self.count as u32 - 1
    }

    fn write(&self, out: &mut Buffer) {
        let mut start = 0;
        for &(dialect, count, end) in &self.runs {
            out.number(dialect);
            out.count(count);
            out.bytes(&self.entries.0[std::mem::replace(&mut start, end)..end]);
        }
    }
}

/// The bytecode of IR that has been verified.
pub(crate) fn write(ir: &Ir, spelling: Spelling) -> Result<Vec<u8>> {
    let allowance = match ir.store.lines.file_size() {
        0 => limits::FILE_SIZE as u64,
        size => limits::expansion(size),
    };
    let mut writer = Writer {
        context: ir.context(),
        spelling,
        strings: Numbering::default(),
        dialects: Numbering::default(),
        op_names: Runs::default(),
        known_ops: HashMap::default(),
        tables: Default::default(),
        properties: Numbering::default(),
        resource_keys: Numbering::default(),
        allowance,
    };
    let mut file = Buffer::default();
    file.bytes(MAGIC);
    file.number(VERSION);
    file.bytes(format!("{PRODUCER} {}\0", env!("CARGO_PKG_VERSION")).as_bytes());
    let length = file.open_section(section::OPS);
    op_writer::root(&mut writer, ir.root(), &mut file)?;
    file.close_section(length);
    writer.resources(&ir.store.resources, &mut file).map_err(|error| ir.root().locate(error))?;
    writer.write_tables(&mut file);
    Ok(file.0)
}

impl<'c> Writer<'c> {
    pub(super) fn string(&mut self, string: &'c [u8], out: &mut Buffer) {
        out.number(self.strings.of(&string));
    }

    pub(super) fn dialect(&mut self, name: &'c [u8]) -> u32 {
        self.dialects.of(&name)
    }

    #[inline]
    pub(super) fn op_name(&mut self, op: Operation<'c>) -> u32 {
        let key = u64::from(op.is_registered()) << 32 | u64::from(op.words.name().get());
        self.known_ops.get(&key).copied().unwrap_or_else(|| {
            let full =
                op.info().map_or_else(|| op.unregistered_name().as_bytes(), |info| info.name.as_bytes());
            // A reader adds no dot before an empty name.
            let dot = memchr::memchr(b'.', full).filter(|dot| dot + 1 < full.len());
            let (dialect, name) = dot.map_or((full, &[][..]), |dot| (&full[..dot], &full[dot + 1..]));
            let (dialect, name) = (self.dialect(dialect), self.strings.of(&name));
            let number = self.op_names.add(dialect, name.into(), op.is_registered());
            self.known_ops.insert(key, number);
            number
        })
    }

    fn write_tables(mut self, file: &mut Buffer) {
        let mut add = |kind, write: &mut dyn FnMut(&mut Buffer)| {
            let length = file.open_section(kind);
            write(file);
            file.close_section(length);
        };
        add(section::DIALECTS, &mut |out| {
            out.count(self.dialects.items.len());
            self.dialects.items.iter().for_each(|name| out.flagged(self.strings.of(name), false));
            out.count(self.op_names.count);
            self.op_names.write(out);
        });
        add(section::ATTRIBUTE_SIZES, &mut |out| {
            self.tables.iter().for_each(|table| out.count(table.sizes.count));
            self.tables.iter().for_each(|table| table.sizes.write(out));
        });
        add(section::ATTRIBUTES, &mut |out| self.tables.iter().for_each(|table| out.bytes(&table.data.0)));
        add(section::PROPERTIES, &mut |out| {
            out.count(self.properties.items.len());
            self.properties.items.iter().for_each(|each| out.blob(each));
        });
        add(section::STRINGS, &mut |out| {
            out.count(self.strings.items.len());
            self.strings.items.iter().rev().for_each(|string| out.count(string.len() + 1));
            for string in &self.strings.items {
                out.bytes(string);
                out.byte(0);
            }
        });
    }
}
