//! Remembers what a piece of text was read as. Files spell the same few types and attributes over and over.

use foldhash::HashMap;

use super::lexer::TokenKind;
use crate::context::Id;
use crate::{Attribute, Parser, Result};

/// Longer text seldom repeats, and looking for its end would cost more than it saves.
const LONGEST: usize = 160;
/// When so many are remembered, all are forgotten.
const MOST: usize = 1 << 14;

#[derive(Default)]
pub(super) struct Memo<'c> {
    known: HashMap<&'c [u8], Id>,
    /// Set while a piece is read. Its parts are not remembered, so no text is scanned twice.
    is_busy: bool,
}

static BRACKETS: [i8; 256] = {
    let mut steps = [0; 256];
    (steps[b'<' as usize], steps[b'>' as usize]) = (1, -1);
    steps
};

/// The offset after the `>` that seems to close the `<` at `open`. A wrong guess only means that nothing is remembered.
#[inline]
fn likely_end(text: &[u8], open: usize) -> Option<usize> {
    let rest = text.get(open..).filter(|rest| rest.first() == Some(&b'<'))?;
    let (mut depth, mut previous) = (0, 0);
    for (at, &byte) in rest.iter().take(LONGEST).enumerate() {
        let step = BRACKETS[usize::from(byte)];
        if step != 0 && (previous, byte) != (b'-', b'>') {
            depth += i32::from(step);
            if depth == 0 {
                return Some(open + at + 1);
            }
        }
        previous = byte;
    }
    None
}

impl<'c> Parser<'c> {
    /// Reads `name<..>` or `!name` with `read`, unless the same text has been read before.
    #[inline]
    pub(super) fn remembering(
        &mut self,
        read: fn(&mut Self) -> Result<Attribute<'c>>,
    ) -> Result<Attribute<'c>> {
        let (start, name_end) = (self.token.start as usize, self.token.end as usize);
        if self.file.memo.is_busy
            || !self.file.defining.is_empty()
            || self.depth > crate::limits::NESTING - LONGEST as u32
        {
            return read(self);
        }
        let is_bare = || self.token.kind == TokenKind::Bang && self.text.get(name_end) != Some(&b'<');
        let Some(end) = likely_end(self.text, name_end).or_else(|| is_bare().then_some(name_end)) else {
            return read(self);
        };
        let text = &self.text[start..end];
        if let Some(&id) = self.file.memo.known.get(text) {
            let (token, previous_end) = (self.token, self.previous_end);
            self.resume_at(end as u32);
            // An attribute goes on at a colon.
            if self.context.attribute(id).kind().is_type() || !self.peek(":") {
                return Ok(self.context.attribute(id));
            }
            (self.token, self.previous_end) = (token, previous_end);
        }
        self.read_and_remember(text, end, read)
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
        self.file.memo.is_busy = true;
        let found = read(self);
        self.file.memo.is_busy = false;
        if let Ok(found) = found
            && self.previous_end as usize == end
            && traces(self) == before
        {
            if self.file.memo.known.len() == MOST {
                self.file.memo.known.clear();
            }
            self.file.memo.known.insert(text, found.id);
        }
        found
    }
}
