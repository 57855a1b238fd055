//! Reads the definitions and uses of aliases, and bounds how much text they stand for.

use super::lexer::TokenKind;
use super::name_stack::{Key, NameStack};
use crate::context::{Id, Kind};
use crate::{Attribute, Mark, Parser, Result, limits};

/// Lengths of text, in bytes.
#[derive(Clone, Copy, Default)]
struct Size {
    /// With every alias written out, as in a message or under local scope.
    whole: u64,
    /// As a file is printed, where locations, maps and the like get aliases again.
    printed: u64,
}

#[derive(Clone, Copy)]
struct Alias {
    value: Id,
    size: Size,
    defined_at: Mark,
}

#[derive(Default)]
pub(super) struct DefinedAliases {
    /// By their names, with `#` or `!`.
    by_name: NameStack<Alias>,
    /// What the uses in the latest definition, or since it, stand for.
    recent: Size,
    /// What all uses add to the printed file.
    added: u64,
    pub(super) use_count: u64,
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

        self.file.aliases.recent = Size::default();
        let start = self.token.start;
        let value = if is_type { self.ty()?.0 } else { self.attribute()? };
        let (own, inner) = (u64::from(self.previous_end.saturating_sub(start)), self.file.aliases.recent);
        let printed = match value.alias_name() {
            // The parts of a fused location are copied when it is fused again.
            Some(_) if value.kind() == Kind::FusedLoc => size_of_val(value.node().children()) as u64,
            Some(_) => 0,
            None => own.saturating_add(inner.printed),
        };
        let size = Size { whole: own.saturating_add(inner.whole), printed };
        self.file.aliases.by_name.push(key, Alias { value: value.id, size, defined_at: mark });
        Ok(())
    }

    fn alias_named(&self, name: &[u8]) -> (Key, Option<Alias>) {
        let by_name = &self.file.aliases.by_name;
        let key = by_name.key(name, name.len());
        let found = by_name.find(key, |alias| self.text[alias.defined_at.0 as usize..].starts_with(name));
        (key, found.map(|found| *found.1))
    }

    /// What the alias `#name` stands for, if it is defined so far.
    pub(crate) fn location_alias(&self, name: &[u8]) -> Option<Attribute<'c>> {
        self.alias_named(name).1.map(|alias| self.context.attribute(alias.value))
    }

    /// Reads `#name` or `!name`.
    pub(super) fn alias_use(&mut self) -> Result<Attribute<'c>> {
        let (mark, spelling) = (self.mark(), self.spelling());
        let shown = || String::from_utf8_lossy(spelling);
        let Some(Alias { value, size, .. }) = self.alias_named(spelling).1 else {
            return Err(self.error_at(mark, format!("the alias `{}` is not defined above this use", shown())));
        };
        let (value, aliases) = (self.context.attribute(value), &mut self.file.aliases);
        aliases.use_count += 1;
        aliases.recent.whole = aliases.recent.whole.saturating_add(size.whole);
        aliases.recent.printed = aliases.recent.printed.saturating_add(size.printed);
        aliases.added = aliases.added.saturating_add(size.printed);

        let limit = limits::EXPANSION + limits::EXPANSION_FACTOR * self.text.len() as u64;
        if aliases.added.max(size.whole) > limit {
            let message = format!(
                "with `{}`, aliases stand for too much text: the limit is {} MiB and {} times the file's size",
                shown(),
                limits::EXPANSION >> 20,
                limits::EXPANSION_FACTOR
            );
            return Err(self.error_at(mark, message));
        }
        if self.depth.saturating_add(value.node().depth) > limits::NESTING {
            return Err(self.too_deep(mark));
        }
        self.advance();
        Ok(value)
    }
}
