//! Remembers what a piece of text was read as. Files spell the same few types and attributes over and over.

use super::lexer::TokenKind;
use super::scan;
use super::spellings::Spellings;
use crate::builtin::FunctionType;
use crate::context::Id;
use crate::{Attribute, Parser, Result, Type, limits};

/// Longer text seldom repeats, and looking for its end would cost more than it saves.
const LONGEST: usize = 3_000;
const LONGEST_SIGNATURE: usize = 160;
/// When so many bytes are remembered, all are forgotten.
const MOST: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Memo {
    known: Spellings<Id>,
    /// Set while a piece is read. Its parts are not remembered, so no text is scanned twice.
    is_busy: bool,
}

impl<'c> Parser<'c> {
    /// Reads `name<..>` or `!name` with `read`, unless the same text has been read before.
    #[inline]
    pub(super) fn remembering(
        &mut self,
        read: fn(&mut Self) -> Result<Attribute<'c>>,
    ) -> Result<Attribute<'c>> {
        let (start, name_end) = (self.token.start as usize, self.token.end as usize);
        if !self.may_remember() {
            return read(self);
        }
        // A wrong guess at the end only means that nothing is remembered.
        let end = match self.text.get(name_end) {
            Some(b'<') => scan::likely_bracket_end(self.text, name_end, LONGEST),
            _ => (self.token.kind == TokenKind::Bang).then_some(name_end),
        };
        let Some(end) = end else { return read(self) };
        let text = &self.text[start..end];
        if let Some(id) = self.file.memo.known.get(text) {
            let previous_end = self.previous_end;
            self.resume_at(end as u32);
            // An attribute goes on at a colon.
            if !self.peek(":") || self.context.attribute(id).kind().is_type() {
                return Ok(self.context.attribute(id));
            }
            self.resume_at(start as u32);
            self.previous_end = previous_end;
        }
        self.file.memo.is_busy = true;
        let found = self.read_and_remember(text, end, read);
        self.file.memo.is_busy = false;
        found
    }

    /// Reads the function type of an op, unless the rest of its line has been read as one before.
    #[inline]
    pub(super) fn remembered_signature(&mut self) -> Result<FunctionType<'c>> {
        let start = self.token.start as usize;
        let end =
            self.may_remember().then(|| scan::line_end_within(self.text, start, LONGEST_SIGNATURE)).flatten();
        let Some(end) = end else { return self.signature_parts() };
        let text = &self.text[start..end];
        let found = match self.file.memo.known.get(text) {
            Some(id) => {
                self.resume_at(end as u32);
                self.context.attribute(id)
            }
            None => self.read_and_remember(text, end, |parser| parser.signature_parts().map(Into::into))?,
        };
        Ok(FunctionType(Type(found)))
    }

    #[inline]
    fn may_remember(&self) -> bool {
        !self.file.memo.is_busy
            && self.file.defining.is_empty()
            && self.depth <= limits::NESTING - LONGEST as u32
    }

    fn read_and_remember(
        &mut self,
        text: &'c [u8],
        end: usize,
        read: fn(&mut Self) -> Result<Attribute<'c>>,
    ) -> Result<Attribute<'c>> {
        // Each use of an alias counts toward a limit, and each warning has a place of its own.
        let traces = |parser: &Self| (parser.file.aliases.use_count, parser.warnings.len());
        let before = traces(self);
        let found = read(self);
        if let Ok(found) = found
            && self.previous_end as usize == end
            && traces(self) == before
        {
            if self.file.memo.known.size() > MOST {
                self.file.memo.known = Spellings::default();
            }
            self.file.memo.known.insert(text, found.id);
        }
        found
    }
}
