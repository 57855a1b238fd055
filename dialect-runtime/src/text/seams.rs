//! Keeps two pieces of a format apart where, with no space between, they would be read as one token.

use super::lexer::{TokenKind, is_open, token_at};
use crate::Printer;

impl Printer<'_> {
    /// Writes a literal of a format, after a space if it would else become part of the token before it.
    #[inline]
    pub(super) fn literal(&mut self, token: &str) {
        let would_merge = match token.as_bytes() {
            b">" => self.out.last() == Some(&b'-'),
            b"..." => !self.last_name().1.is_empty(),
            b"<" if self.state.mnemonic_end == Some(self.out.len()) => false,
            b"<" => matches!(self.last_name(), (Some(b'!' | b'#'), [b'_' | b'A'..=b'Z' | b'a'..=b'z', ..])),
            [b'-', ..] => matches!(self.last_name(), (Some(b'!' | b'#' | b'%' | b'^'), [_, ..])),
            b":" => self.out.last() == Some(&b':') && self.second_colon_extends_a_reference(),
            _ => false,
        };
        if would_merge {
            self.out.push(b' ');
        }
        self.bytes(token.as_bytes());
    }

    /// The name or number that the output ends with, and the byte before it.
    fn last_name(&self) -> (Option<u8>, &[u8]) {
        let before =
            self.out.iter().rposition(|byte| !byte.is_ascii_alphanumeric() && !b"_$.".contains(byte));
        (before.map(|at| self.out[at]), &self.out[before.map_or(0, |at| at + 1)..])
    }

    #[cold]
    fn second_colon_extends_a_reference(&self) -> bool {
        let before = self.out[..self.out.len() - 1].trim_ascii_end();
        // A quote inside a string is written as an escape.
        let sigil = match before {
            [quoted @ .., b'"'] => {
                quoted.iter().rposition(|&byte| byte == b'"').and_then(|at| at.checked_sub(1))
            }
            _ => before.iter().rposition(|&byte| !is_open(byte)),
        };
        self.state.last_symbol_is_reference && sigil.is_some_and(|at| before[at] == b'@')
    }

    /// Where the next piece starts, if it could become part of the token before it.
    #[inline]
    pub(super) fn seam(&self, is_after_directive: bool) -> Option<usize> {
        // Only a list of dimensions, which a directive reads, can end inside a token: `4x8xf32`.
        if is_after_directive && self.out.last() == Some(&b'x') {
            return None;
        }
        let end = self.out.len();
        (self.out.last().copied().is_some_and(is_open) && self.state.mnemonic_end != Some(end)).then_some(end)
    }

    /// Puts a space at `seam` if what was written there has become part of the token before it.
    #[inline]
    pub(super) fn keep_apart(&mut self, seam: Option<usize>) {
        if let Some(seam) = seam
            && self.out.get(seam).is_some_and(|&next| is_open(next) || matches!(next, b'<' | b'#'))
            && has_joined(&self.out, seam)
        {
            self.out.insert(seam, b' ');
        }
    }
}

#[cold]
fn has_joined(text: &[u8], seam: usize) -> bool {
    let start = match text[..seam].iter().rposition(|&byte| !is_open(byte) && byte != b'+') {
        Some(at) if b"%^#!@{".contains(&text[at]) => at,
        before => before.map_or(0, |at| at + 1),
    };
    let (text, seam) = (&text[start..], (seam - start) as u32);
    let mut token = token_at(text, 0);
    while token.end < seam {
        token = token_at(text, token.end);
    }
    // The name of a dialect's attribute or type takes a bracket that touches it.
    token.end > seam || text[seam as usize] == b'<' && matches!(token.kind, TokenKind::Hash | TokenKind::Bang)
}
