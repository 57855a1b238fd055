//! Reads the definitions and uses of aliases. A use shares the alias's value, and expands nothing.

use std::sync::Arc;

use super::lexer::TokenKind;
use super::name_stack::{Key, NameStack};
use crate::context::{Id, Kind};
use crate::{Attribute, Mark, Parser, Result, limits};

#[derive(Clone, Copy)]
struct Alias {
    value: Id,
    defined_at: Mark,
}

#[derive(Default)]
pub(super) struct DefinedAliases {
    /// By their names, with `#` or `!`.
    by_name: Arc<NameStack<Alias>>,
    /// The bytes that have been copied out of the values of aliases.
    pub(super) copied: u64,
    pub(super) use_count: u64,
    /// The aliases that a warning has said to be lost in kept text.
    pub(super) lost: foldhash::HashSet<Vec<u8>>,
}

impl DefinedAliases {
    /// The same aliases, for another thread.
    pub(super) fn fork(&self) -> Self {
        Self { by_name: Arc::clone(&self.by_name), copied: self.copied, ..Self::default() }
    }
}

impl<'c> Parser<'c> {
    /// Reads `#name = attribute` or `!name = type`.
    pub(crate) fn alias_definition(&mut self) -> Result<()> {
        let (mark, spelling, is_type) = (self.mark(), self.spelling(), self.token.kind == TokenKind::Bang);
        let (key, earlier) = self.alias_named(spelling);
        let shown = || String::from_utf8_lossy(spelling);
        if let Some(earlier) = earlier {
            let error = self.error_at(mark, format!("the alias `{}` is already defined", shown()));
            return Err(error.note(self.position(earlier.defined_at), "its first definition is here"));
        }
        if spelling.contains(&b'.') {
            let message = format!("`{}` cannot be an alias: a name with a dot belongs to a dialect", shown());
            return Err(self.error_at(mark, message));
        }
        self.advance();
        self.expect("=")?;

        let value = if is_type { self.ty()?.0 } else { self.attribute()? };
        Arc::make_mut(&mut self.file.aliases.by_name).push(key, Alias { value: value.id, defined_at: mark });
        Ok(())
    }

    fn alias_named(&self, name: &[u8]) -> (Key, Option<Alias>) {
        let by_name = &self.file.aliases.by_name;
        let key = by_name.key(name, name.len());
        let found = by_name.find(key, |alias| self.text[alias.defined_at.0 as usize..].starts_with(name));
        (key, found.map(|found| *found.1))
    }

    /// What the alias `#name` or `!name` stands for, if it is defined so far.
    pub(crate) fn location_alias(&self, name: &[u8]) -> Option<Attribute<'c>> {
        self.alias_named(name).1.map(|alias| self.context.attribute(alias.value))
    }

    /// Reads `#name` or `!name`.
    pub(super) fn alias_use(&mut self) -> Result<Attribute<'c>> {
        let (mark, spelling) = (self.mark(), self.spelling());
        let shown = || String::from_utf8_lossy(spelling);
        let Some(Alias { value, .. }) = self.alias_named(spelling).1 else {
            return Err(self.error_at(mark, format!("the alias `{}` is not defined above this use", shown())));
        };
        let value = self.context.attribute(value);
        self.file.aliases.use_count += 1;
        // The parts of these are copied: into another fused location, an op's values, and an op's properties.
        if matches!(value.kind(), Kind::FusedLoc | Kind::FunctionType | Kind::Dictionary) {
            self.note_copy(mark, spelling, size_of_val(value.node().children()) as u64)?;
        }
        if self.depth.saturating_add(value.node().depth.into()) > limits::NESTING {
            return Err(self.too_deep(mark));
        }
        self.advance();
        Ok(value)
    }

    /// Counts `bytes` that are copied out of the value of `alias`, which is used at `mark`.
    pub(super) fn note_copy(&mut self, mark: Mark, alias: &[u8], bytes: u64) -> Result<()> {
        self.file.aliases.copied = self.file.aliases.copied.saturating_add(bytes);
        if self.file.aliases.copied <= limits::expansion(self.lines.file_size()) {
            return Ok(());
        }
        let (alias, limit) = (String::from_utf8_lossy(alias), limits::expansion_in_words());
        Err(self.error_at(
            mark,
            format!("with `{alias}`, too much is copied out of aliases: the limit is {limit}"),
        ))
    }
}
