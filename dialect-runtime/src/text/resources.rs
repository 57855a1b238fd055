//! The metadata of a file, between `{-#` and `#-}`: the data of `dense_resource`s, and entries for other tools.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use super::lexer::TokenKind;
use crate::ir::resources::{ALIGNMENT_BYTES, Blob, Entry, Group, Resources};
use crate::{OpPrinter, Parser, Result};

impl<'c> Parser<'c> {
    /// Reads `{-# .. #-}` into the file's resources.
    pub(crate) fn file_metadata(&mut self) -> Result<()> {
        let sections = self.list("{-#", "#-}", |parser| {
            let mark = parser.mark();
            let section = parser.metadata_name("`dialect_resources` or `external_resources`")?;
            parser.expect(":")?;
            let group = match section {
                "dialect_resources" => Self::dialect_resources,
                "external_resources" => Self::external_resources,
                _ => {
                    let message =
                        format!("expected `dialect_resources` or `external_resources`, found `{section}`");
                    return Err(parser.error_at(mark, message));
                }
            };
            parser.list("{", "}", group).map(drop)
        });
        sections.map(drop)
    }

    /// Reads the name of a resource: a bare identifier or a string.
    pub(super) fn resource_key(&mut self) -> Result<Cow<'c, [u8]>> {
        match self.token.kind {
            TokenKind::Word | TokenKind::String => Ok(self.take_text()),
            _ => Err(self.unexpected("the key of a resource")),
        }
    }

    fn metadata_name(&mut self, what: &str) -> Result<&'c str> {
        match self.token.kind {
            TokenKind::Word => self.keyword(),
            TokenKind::End => Err(self.expected(what)),
            _ => Err(self.unexpected(what)),
        }
    }

    fn dialect_resources(&mut self) -> Result<()> {
        let mark = self.mark();
        let name = self.metadata_name("the name of a dialect")?;
        self.expect(":")?;
        if name != "builtin" {
            let message = match self.context.dialect(name) {
                Some(_) => format!("expected `builtin`, the one dialect that has resources, found `{name}`"),
                None => format!("found resources for `{name}`, which is not a loaded dialect"),
            };
            return Err(self.error_at(mark, message));
        }
        let entries = self.list("{", "}", |parser| {
            let mark = parser.mark();
            let key = parser.resource_key()?;
            parser.expect(":")?;
            let blob = parser.blob()?;
            if parser.file.resources.blobs.insert(key.to_vec(), blob.clone()).is_some_and(|old| old != blob) {
                let key = String::from_utf8_lossy(&key);
                parser.warn(
                    mark,
                    format!("the resource `{key}` is given again, and its earlier data is dropped"),
                );
            }
            Ok(())
        });
        entries.map(drop)
    }

    fn external_resources(&mut self) -> Result<()> {
        let name = self.metadata_name("the name of a group of resources")?;
        self.expect(":")?;
        let entries = self.list("{", "}", |parser| {
            let key = parser.resource_key()?.into_owned();
            parser.expect(":")?;
            let entry = match parser.spelling() {
                _ if parser.eat("true") => Entry::Bool(true),
                _ if parser.eat("false") => Entry::Bool(false),
                [b'"', b'0', b'x', ..] => Entry::Blob(parser.blob()?),
                _ if parser.token.kind == TokenKind::String => Entry::String(parser.take_text().into_owned()),
                _ => return Err(parser.unexpected("a string, `true` or `false`")),
            };
            Ok((key, entry))
        })?;
        self.file.resources.group(name).entries.extend(entries);
        Ok(())
    }

    fn blob(&mut self) -> Result<Blob> {
        let mut bytes = self.hex_bytes(self.token)?;
        let Some(&alignment) = bytes.first_chunk::<ALIGNMENT_BYTES>() else {
            return Err(self.unexpected("a blob that starts with four bytes of alignment"));
        };
        let alignment = u32::from_le_bytes(alignment);
        if alignment.count_ones() > 1 {
            let message =
                format!("expected a power of two as the alignment that starts a blob, found {alignment}");
            return Err(self.error_at(self.mark(), message));
        }
        // As in MLIR, no data has no alignment.
        if bytes.len() == ALIGNMENT_BYTES {
            bytes.fill(0);
        }
        self.advance();
        Ok(Arc::new(bytes))
    }
}

impl OpPrinter<'_> {
    /// Writes the resources that were used and the external ones, after an empty line. If there are none, nothing.
    pub(crate) fn file_metadata(&mut self, resources: &Resources) {
        let mut unwritten: HashMap<&[u8], &Blob> =
            resources.blobs.iter().map(|(key, blob)| (&key[..], blob)).collect();
        unwritten.extend(resources.imported.iter().map(|(_, (key, blob))| (&key[..], blob)));
        let used = self.state.used_resources.iter().map(|&id| self.context.node(id).bytes());
        let entries =
            used.filter_map(|key| Some((key.to_vec(), Entry::Blob(unwritten.remove(key)?.clone()))));
        let builtin = [Group { name: "builtin".to_owned(), entries: entries.collect() }];

        let sections = [("dialect_resources", &builtin[..]), ("external_resources", &resources.external)];
        let has_entries = |group: &&Group| !group.entries.is_empty();
        let sections = sections.iter().filter(|(_, groups)| groups.iter().any(|group| has_entries(&group)));
        if sections.clone().next().is_none() {
            return;
        }
        self.bytes(b"\n{-#");
        self.metadata_lines(0, sections, |printer, (section, groups)| {
            write!(printer, "{section}: {{");
            printer.metadata_lines(2, groups.iter().filter(has_entries), |printer, group| {
                write!(printer, "{}: {{", group.name);
                printer.metadata_lines(4, &group.entries, |printer, (key, entry)| {
                    printer.metadata_entry(key, entry)
                });
                printer.out.push(b'}');
            });
            printer.out.push(b'}');
        });
        self.bytes(b"#-}\n");
    }

    fn metadata_entry(&mut self, key: &[u8], entry: &Entry) {
        self.keyword_or_string(key);
        self.bytes(b": ");
        match entry {
            Entry::Bool(value) => write!(self, "{value}"),
            Entry::String(text) => self.string(text),
            Entry::Blob(blob) => self.flushed_hex_string(blob),
        }
    }

    /// Writes an item a line, a step further in than `indent`, and starts the line of the closing bracket.
    fn metadata_lines<T>(
        &mut self,
        indent: usize,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T),
    ) {
        for (index, each) in items.into_iter().enumerate() {
            write!(self, "{}\n{:indent$}  ", if index == 0 { "" } else { "," }, "");
            item(self, each);
        }
        write!(self, "\n{:indent$}", "");
    }
}
