//! The data of `dense_resource`s, and the entries for other tools.
//!
//! One section has the key, the size and the kind of each, in groups. Another has their data.

use std::sync::Arc;

use super::reader::Reader;
use super::section;
use super::wire::{Buffer, Cursor};
use super::writer::Writer;
use crate::ir::resources::{ALIGNMENT_BYTES, Entry, Resources};
use crate::{Result, bail, ensure, lexer};

const BLOB: u8 = 0;
const BOOL: u8 = 1;
const STRING: u8 = 2;
/// Each blob is padded to its alignment.
const MOST_ALIGNMENT: usize = 1 << 21;

impl<'c> Reader<'c> {
    pub(super) fn resources(
        &mut self,
        sizes: &mut Cursor<'c>,
        mut data: Cursor<'c>,
        all: &mut Resources,
    ) -> Result<()> {
        for _ in 0..sizes.count()? {
            let name = self.string(sizes)?;
            ensure!(lexer::is_word(name), "`{}` cannot name a group of resources", name.escape_ascii());
            let entries = sizes.list(|sizes| self.resource(sizes, &mut data))?;
            let entries = entries.into_iter().filter_map(|(key, entry)| Some((key.to_vec(), entry?)));
            all.group(&String::from_utf8_lossy(name)).entries.extend(entries);
        }
        while !sizes.is_empty() {
            let dialect = self.dialect(sizes)?;
            let shown = dialect.escape_ascii();
            ensure!(
                dialect == b"builtin",
                "found resources for the dialect `{shown}`, but only `builtin` has any here"
            );
            for (key, entry) in sizes.list(|sizes| self.resource(sizes, &mut data))? {
                self.resource_keys.push(key);
                match entry {
                    Some(Entry::Blob(blob)) => drop(all.blobs.insert(key.to_vec(), blob)),
                    Some(_) => bail!("expected a blob for the resource `{}`", key.escape_ascii()),
                    None => {}
                }
            }
        }
        Ok(())
    }

    /// A resource that is only declared has no entry.
    fn resource(
        &mut self,
        sizes: &mut Cursor<'c>,
        data: &mut Cursor<'c>,
    ) -> Result<(&'c [u8], Option<Entry>)> {
        let (key, content, kind) = (self.string(sizes)?, data.part(sizes.number()?)?, sizes.byte()?);
        if content.is_empty() {
            return Ok((key, None));
        }
        let entry = content.whole(|input| match kind {
            BLOB => {
                let (alignment, length) = (input.number()?, input.number()?);
                // As in the text, no data has no alignment.
                let alignment = if length == 0 && input.is_empty() {
                    0
                } else {
                    input.align(alignment).map(|()| alignment)?
                };
                let Ok(alignment) = u32::try_from(alignment * u64::from(length > 0)) else {
                    bail!("the alignment {alignment} is too large")
                };
                Ok(Entry::Blob(Arc::new([&alignment.to_le_bytes(), input.take(length)?].concat())))
            }
            BOOL => Ok(Entry::Bool(input.byte()? != 0)),
            STRING => Ok(Entry::String(self.string(input)?.to_vec())),
            _ => bail!("no resource is of kind {kind}"),
        })?;
        Ok((key, Some(entry)))
    }
}

#[derive(Default)]
struct Sections {
    sizes: Buffer,
    data: Buffer,
    alignment: usize,
}

impl<'c> Writer<'c> {
    /// Writes the external resources, and those that have been named so far.
    pub(super) fn resources(&mut self, all: &'c Resources, file: &mut Buffer) -> Result<()> {
        let mut out = Sections::default();
        out.sizes.count(all.external.len());
        for group in &all.external {
            self.string(group.name.as_bytes(), &mut out.sizes);
            out.sizes.count(group.entries.len());
            for (key, entry) in &group.entries {
                self.resource(key, &mut out, |writer, out| match entry {
                    Entry::Blob(blob) => write_blob(blob, out),
                    Entry::Bool(value) => {
                        out.data.byte(*value);
                        Ok(BOOL)
                    }
                    Entry::String(text) => {
                        writer.string(text, &mut out.data);
                        Ok(STRING)
                    }
                })?;
            }
        }
        let keys = std::mem::take(&mut self.resource_keys.items);
        if !keys.is_empty() {
            out.sizes.number(self.dialect(b"builtin"));
            out.sizes.count(keys.len());
        }
        for key in keys {
            self.resource(key, &mut out, |_, out| {
                all.blob(key).map_or(Ok(BLOB), |blob| write_blob(blob, out))
            })?;
        }
        file.section(section::RESOURCE_SIZES, &out.sizes, 1);
        file.section(section::RESOURCES, &out.data, out.alignment);
        Ok(())
    }

    /// `write` writes its data, and gives its kind.
    fn resource(
        &mut self,
        key: &'c [u8],
        out: &mut Sections,
        write: impl FnOnce(&mut Self, &mut Sections) -> Result<u8>,
    ) -> Result<()> {
        let start = out.data.0.len();
        let kind = write(self, out)?;
        self.string(key, &mut out.sizes);
        out.sizes.count(out.data.0.len() - start);
        out.sizes.byte(kind);
        Ok(())
    }
}

fn write_blob(blob: &[u8], out: &mut Sections) -> Result<u8> {
    let (alignment, bytes) =
        blob.split_first_chunk::<ALIGNMENT_BYTES>().unwrap_or((&[0; ALIGNMENT_BYTES], &[]));
    let alignment = u32::from_le_bytes(*alignment).max(1) as usize;
    ensure!(
        alignment <= MOST_ALIGNMENT,
        "has a resource with the alignment {alignment}, and the limit in bytecode is {MOST_ALIGNMENT}"
    );
    out.alignment = out.alignment.max(alignment);
    out.data.count(alignment);
    out.data.count(bytes.len());
    out.data.align(alignment);
    out.data.bytes(bytes);
    Ok(BLOB)
}
