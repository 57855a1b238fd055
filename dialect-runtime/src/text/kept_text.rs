//! Reads text that is kept as it is written.
//!
//! That of a loaded dialect is compared by its tokens, and has its aliases resolved. That of any other is kept byte
//! for byte, as `mlir-opt` keeps it.

use super::dialect_parser::body_end;
use super::length::Lengths;
use super::lexer::TokenKind;
use crate::builtin::kept_tokens;
use crate::{Attribute, Mark, Parser, Printer, Result, ensure};

/// The use of an alias in kept text.
struct AliasUse<'t, 'c> {
    start: usize,
    name: &'t [u8],
    value: Attribute<'c>,
}

impl<'c> Parser<'c> {
    /// `text`, which stands at `mark`, with its aliases resolved, and spaced as its tokens were when first read.
    pub(super) fn settled_text(&mut self, mark: Mark, text: &[u8]) -> Result<Vec<u8>> {
        ensure!(!self.file.is_ahead, "this text has to be read in its turn");
        let (mut resolved, mut copied) = (Vec::new(), 0);
        for AliasUse { start, name, value } in self.aliases_in(text) {
            resolved.extend_from_slice(&text[copied..start]);
            resolved.extend(self.spelled_out(mark, name, value)?);
            copied = start + name.len();
        }
        resolved.extend_from_slice(&text[copied..]);
        Ok(self.context.first_spelling(without_spacing(&resolved), resolved))
    }

    /// Warns, once for each, of the aliases in `text` that the output will use and not define.
    pub(super) fn warn_of_lost_aliases(&mut self, mark: Mark, text: &[u8]) {
        for AliasUse { name, .. } in self.aliases_in(text) {
            if self.file.aliases.lost.insert(name.to_vec()) {
                let name = String::from_utf8_lossy(name);
                let message = format!(
                    "`{name}` stands in the text of a dialect that is not loaded, so the output will not define it; \
                     write its value in its place"
                );
                self.warn(mark, message);
            }
        }
    }

    fn aliases_in<'t>(&self, text: &'t [u8]) -> Vec<AliasUse<'t, 'c>> {
        if memchr::memchr2(b'#', b'!', text).is_none() {
            return Vec::new();
        }
        let names = kept_tokens(text).filter(|token| matches!(token.kind, TokenKind::Hash | TokenKind::Bang));
        let bare = names.filter(|token| text.get(token.end as usize) != Some(&b'<'));
        bare.filter_map(|token| {
            let (start, name) = (token.start as usize, &text[token.start as usize..token.end as usize]);
            Some(AliasUse { start, name, value: self.location_alias(name)? })
        })
        .collect()
    }

    fn spelled_out(&mut self, mark: Mark, name: &[u8], value: Attribute<'c>) -> Result<Vec<u8>> {
        let mut printer = Printer::new(self.context);
        printer.state.is_measured = true;
        self.file.aliases.use_count += 1;
        self.note_copy(mark, name, Lengths::new(&printer).of(value))?;
        printer.attribute(value);

        let closed = [&printer.out[..], b">"].concat();
        let why = if value.holds_file_wide_part() {
            "it holds a distinct attribute or a resource"
        } else if !body_end(&closed, 0, 0).is_ok_and(|end| end == closed.len()) {
            "the brackets of its value do not pair"
        } else {
            return Ok(printer.out);
        };
        let name = String::from_utf8_lossy(name);
        Err(self
            .error_at(mark, format!("`{name}` cannot stand in text that is kept as it is written: {why}")))
    }
}

/// The tokens of `text`, a line for each. What looks like a comment may be none to the dialect, and counts too.
fn without_spacing(text: &[u8]) -> Vec<u8> {
    // A space at the start parts the text from the mnemonic.
    let mut key = vec![u8::from(text.starts_with(b" "))];
    let mut start = 0;
    let ends = kept_tokens(text).map(|token| (token.end as usize).min(text.len()));
    for end in ends.chain([text.len()]) {
        key.extend_from_slice(text.get(start..end).unwrap_or_default().trim_ascii());
        key.extend((key.last() != Some(&b'\n')).then_some(b'\n'));
        start = start.max(end);
    }
    key
}
