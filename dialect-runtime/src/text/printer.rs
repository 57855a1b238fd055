//! The text-level printer, on which types, attributes, ops and custom directives are written.

use std::fmt;
use std::io::Write;

use super::attribute_printer::PrintState;
use super::{lexer, scan};
use crate::{Context, limits};

/// Writes MLIR text. A custom directive of an attribute or type gets one.
///
/// `write!(p, ..)` works on it, and cannot fail.
pub struct Printer<'c> {
    pub(crate) context: &'c Context,
    pub(crate) out: Vec<u8>,
    /// The spaces that start each line.
    pub(crate) indent: usize,
    pub(super) depth: u32,
    pub(crate) state: PrintState,
}

impl<'c> Printer<'c> {
    /// A printer that uses no aliases.
    pub(crate) fn new(context: &'c Context) -> Self {
        Self { context, out: Vec::new(), indent: 0, depth: 0, state: PrintState::default() }
    }

    /// The context of what is printed.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Writes `text` as it is, but for a single leading space that would follow another.
    #[inline]
    pub fn text(&mut self, text: &str) {
        match text.as_bytes() {
            [b' ', rest @ ..] if self.out.last() == Some(&b' ') && !rest.starts_with(b" ") => {
                self.bytes(rest)
            }
            all => self.bytes(all),
        }
    }

    /// Writes formatted text. This is what `write!` calls.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        let start = self.out.len();
        // Writing to a vector fails only if a `Display` does, and then there is nothing more to write.
        let _ = self.out.write_fmt(arguments);
        if start > 0 && self.out.get(start - 1..=start) == Some(b"  ") {
            self.out.remove(start);
        }
    }

    /// Starts a new line at the current indentation.
    #[inline]
    pub fn newline(&mut self) {
        self.trim_end();
        self.out.push(b'\n');
        match self.indent {
            indent @ ..=16 => self.padded([b' '; 16], indent),
            indent => self.out.resize(self.out.len() + indent, b' '),
        }
    }

    /// Writes each item, with commas between.
    pub fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut item: impl FnMut(&mut Self, T)) {
        for (index, each) in items.into_iter().enumerate() {
            if index > 0 {
                self.bytes(b", ");
            }
            item(self, each);
        }
    }

    /// Writes a quoted string, with escapes where they are needed.
    pub fn string(&mut self, text: impl AsRef<[u8]>) {
        self.quoted(text.as_ref());
    }

    /// Writes `@name`, quoted if it has to be.
    pub fn symbol_name(&mut self, name: impl AsRef<[u8]>) {
        self.state.last_symbol_is_reference = false;
        self.out.push(b'@');
        self.keyword_or_string(name);
    }

    /// Writes `text` bare if it is an identifier, and else quoted.
    pub fn keyword_or_string(&mut self, text: impl AsRef<[u8]>) {
        let text = text.as_ref();
        if lexer::is_word(text) { self.bytes(text) } else { self.quoted(text) }
    }

    fn quoted(&mut self, text: &[u8]) {
        self.out.push(b'"');
        let mut start = 0;
        loop {
            let end = scan::printable_end(text, start);
            self.bytes(&text[start..end]);
            let digit = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble)];
            match text.get(end) {
                None => break,
                Some(b'\\') => self.bytes(br"\\"),
                Some(&byte) => self.bytes(&[b'\\', digit(byte >> 4), digit(byte & 15)]),
            }
            start = end + 1;
        }
        self.out.push(b'"');
    }

    #[inline]
    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.out.extend_from_slice(bytes);
    }

    /// Writes the first `length` of `bytes`. A copy of fixed size needs no call.
    #[inline(always)]
    pub(crate) fn padded<const N: usize>(&mut self, bytes: [u8; N], length: usize) {
        let end = self.out.len() + length;
        self.out.extend_from_slice(&bytes);
        self.out.truncate(end);
    }

    #[inline]
    pub(crate) fn number(&mut self, number: impl itoa::Integer) {
        self.bytes(itoa::Buffer::new().format(number).as_bytes());
    }

    /// As `number`. Most values have a number of one digit, for which a call of `memcpy` would be slow.
    #[inline]
    pub(crate) fn short_number(&mut self, number: u32) {
        if number < 10 { self.out.push(b'0' + number as u8) } else { self.number(number) }
    }

    #[inline]
    pub(crate) fn space(&mut self) {
        if self.out.last() != Some(&b' ') {
            self.out.push(b' ');
        }
    }

    #[inline]
    pub(crate) fn trim_end(&mut self) {
        while self.out.pop_if(|byte| *byte == b' ').is_some() {}
    }

    /// Runs `write` one level of nesting deeper.
    #[inline]
    pub(crate) fn nested(&mut self, write: impl FnOnce(&mut Self)) {
        self.depth += 1;
        if self.depth.is_multiple_of(4) {
            limits::recurse(|| write(self))
        } else {
            write(self)
        }
        self.depth -= 1;
    }
}
