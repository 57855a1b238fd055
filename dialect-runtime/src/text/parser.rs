//! The token-level parser, on which types, attributes, ops and custom directives are read.

use std::borrow::Cow;
use std::fmt::Display;

use dialect_model::starts;

use super::attribute_parser::FileState;
use super::lexer::{self, Token, TokenKind};
use crate::ir::lines::LineMap;
use crate::{Context, Diagnostic, Error, Position, Result, Severity, Source, limits};

/// Reads MLIR text. A custom directive of an attribute or type gets one.
///
/// A token is named by its spelling: `p.expect("(")`, `p.eat("to")`.
pub struct Parser<'c> {
    pub(crate) context: &'c Context,
    pub(crate) text: &'c [u8],
    pub(crate) lines: &'c LineMap,
    pub(crate) token: Token,
    /// Where the token before the current one ends.
    pub(crate) previous_end: u32,
    pub(super) depth: u32,
    pub(crate) file: FileState<'c>,
    pub(crate) warnings: Vec<Diagnostic>,
}

/// A place in the text being read, kept for a later error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(pub(crate) u32);

impl<'c> Parser<'c> {
    /// The text is at most `limits::FILE_SIZE` long.
    pub(crate) fn new(context: &'c Context, source: Source<'c>, lines: &'c LineMap) -> Self {
        Self {
            context,
            text: source.text,
            lines,
            token: lexer::token_at(source.text, 0),
            previous_end: 0,
            depth: 0,
            file: FileState::default(),
            warnings: Vec::new(),
        }
    }

    /// The context in which types and attributes are made.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// The place of the next token.
    #[inline]
    pub fn mark(&self) -> Mark {
        Mark(self.token.start)
    }

    /// Whether the next token is this keyword or punctuation.
    #[inline(always)]
    pub fn peek(&self, token: &str) -> bool {
        // Tokens are short, so a call of `memcmp` would cost more than the comparison.
        token.as_bytes().first() == Some(&self.token.lead)
            && (self.token.end - self.token.start) as usize == token.len()
            && (token.len() == 1 || starts::same_bytes(self.spelling(), token.as_bytes()))
    }

    /// Whether the next token is one of `tokens`, which are written as in [`Starts::with`](crate::Starts::with).
    #[inline]
    pub fn peek_any(&self, tokens: &'static str) -> bool {
        starts::contains(tokens, self.spelling())
    }

    /// Reads this keyword or punctuation if it is next.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.peek(token);
        if found {
            self.advance();
        }
        found
    }

    /// Reads this keyword or punctuation.
    ///
    /// # Errors
    /// If another token is next.
    #[inline]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.missing(token)) }
    }

    /// As `expect`, for a token of one byte.
    #[inline(always)]
    pub(super) fn expect_mark(&mut self, mark: u8) -> Result<()> {
        if self.token.lead != mark || self.token.end != self.token.start + 1 {
            return Err(self.missing(char::from(mark).encode_utf8(&mut [0; 2])));
        }
        self.advance();
        Ok(())
    }

    /// The next token if it is a bare identifier. It is not read.
    pub fn peek_keyword(&self) -> Option<&'c str> {
        (self.token.kind == TokenKind::Word).then(|| str::from_utf8(self.spelling()).ok())?
    }

    /// Reads a bare identifier.
    ///
    /// # Errors
    /// If another token is next.
    pub fn keyword(&mut self) -> Result<&'c str> {
        let word = self.peek_keyword().ok_or_else(|| self.unexpected("a keyword"))?;
        self.advance();
        Ok(word)
    }

    /// Reads one or more items, separated by commas.
    ///
    /// # Errors
    /// The first that `item` returns.
    pub fn separated<T>(&mut self, item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        separated(self, |parser| parser, item)
    }

    /// Reads `open`, any number of items separated by commas, and `close`.
    ///
    /// # Errors
    /// If a bracket is missing, or the first that `item` returns.
    pub fn list<T>(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        list(self, |parser| parser, open, close, item)
    }

    /// An error at `mark`. One from [`bail!`](crate::bail) is put at the next token.
    #[cold]
    pub fn error_at(&self, mark: Mark, message: impl Into<String>) -> Error {
        Diagnostic::new(Severity::Error, Some(self.position(mark)), message).into()
    }

    /// The error "expected `what`, found ..". If the next token is on a later line, it points after the last one read.
    #[cold]
    pub fn expected(&self, what: impl Display) -> Error {
        let gap = &self.text[self.previous_end as usize..self.token.start as usize];
        let at_line_end = self.previous_end > 0 && gap.contains(&b'\n');
        self.wrong_token(if at_line_end { Mark(self.previous_end) } else { self.mark() }, &what)
    }

    /// The error "expected `what`, found ..", at the next token.
    #[cold]
    pub(crate) fn unexpected(&self, what: impl Display) -> Error {
        self.wrong_token(self.mark(), &what)
    }

    #[cold]
    fn missing(&self, token: &str) -> Error {
        let what = format_args!("`{token}`");
        if lexer::is_word(token.as_bytes()) { self.unexpected(what) } else { self.expected(what) }
    }

    fn wrong_token(&self, mark: Mark, what: &dyn Display) -> Error {
        let spelling = self.spelling();
        let found = String::from_utf8_lossy(&spelling[..spelling.len().min(60)]);
        match self.token.kind {
            TokenKind::Invalid(flaw) => self.error_at(self.mark(), flaw.message()),
            TokenKind::End => self.error_at(mark, format!("expected {what}, found the end of the input")),
            _ => self.error_at(mark, format!("expected {what}, found `{found}`")),
        }
    }

    /// Puts an error that has no place at `mark`.
    #[cold]
    pub(crate) fn locate(&self, error: Error, mark: Mark) -> Error {
        error.or_at(format_args!(""), || Some(self.position(mark)))
    }

    pub(crate) fn warn(&mut self, mark: Mark, message: String) {
        self.warnings.push(Diagnostic::new(Severity::Warning, Some(self.position(mark)), message));
    }

    pub(crate) fn position(&self, mark: Mark) -> Position {
        self.lines.position(mark.0)
    }

    #[inline]
    pub(crate) fn next_kind(&self) -> TokenKind {
        self.token.kind
    }

    #[inline]
    pub(crate) fn spelling(&self) -> &'c [u8] {
        &self.text[self.token.start as usize..self.token.end as usize]
    }

    #[inline(never)]
    pub(crate) fn advance(&mut self) {
        self.previous_end = self.token.end;
        match lexer::common_token_at(self.text, self.token.end) {
            Some(token) => self.token = token,
            None => self.advance_to_any(),
        }
    }

    /// It stands apart, so that `advance` needs no stack frame.
    #[inline(never)]
    fn advance_to_any(&mut self) {
        self.token = lexer::token_at(self.text, self.token.end);
    }

    /// Goes on from `offset`, which may lie inside a token, as the `x` of `4xf32` does.
    pub(crate) fn resume_at(&mut self, offset: u32) {
        self.token.end = offset;
        self.advance();
    }

    /// Reads a string token, or the name in a symbol token, with its escapes undone.
    pub(crate) fn take_text(&mut self) -> Cow<'c, [u8]> {
        let text = match self.spelling() {
            [b'@', b'"', body @ .., _] | [b'"', body @ .., _] => lexer::unescape(body),
            [b'@', name @ ..] | name => name.into(),
        };
        self.advance();
        text
    }

    /// Runs `read` one level of nesting deeper.
    #[inline]
    pub(crate) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        nested(self, |parser| parser, read)
    }

    #[cold]
    pub(crate) fn too_deep(&self, mark: Mark) -> Error {
        self.error_at(mark, format!("this is nested too deeply: the limit is {} levels", limits::NESTING))
    }
}

/// Reaches the token-level parser inside `P`, so that the op parser shares the combinators below.
type Tokens<'c, P> = for<'a> fn(&'a mut P) -> &'a mut Parser<'c>;

#[inline]
pub(crate) fn separated<P, T>(
    parser: &mut P,
    tokens: Tokens<'_, P>,
    mut item: impl FnMut(&mut P) -> Result<T>,
) -> Result<Vec<T>> {
    let mut items = Vec::new();
    loop {
        items.push(item(parser)?);
        if !tokens(parser).eat(",") {
            return Ok(items);
        }
    }
}

#[inline]
pub(crate) fn list<P, T>(
    parser: &mut P,
    tokens: Tokens<'_, P>,
    open: &str,
    close: &str,
    item: impl FnMut(&mut P) -> Result<T>,
) -> Result<Vec<T>> {
    tokens(parser).expect(open)?;
    if tokens(parser).eat(close) {
        return Ok(Vec::new());
    }
    let items = separated(parser, tokens, item)?;
    tokens(parser).expect(close)?;
    Ok(items)
}

#[inline]
pub(crate) fn nested<P, T>(
    parser: &mut P,
    tokens: Tokens<'_, P>,
    read: impl FnOnce(&mut P) -> Result<T>,
) -> Result<T> {
    let inner = tokens(parser);
    if inner.depth == limits::NESTING {
        return Err(inner.too_deep(inner.mark()));
    }
    inner.depth += 1;
    let result = if inner.depth.is_multiple_of(4) { limits::recurse(|| read(parser)) } else { read(parser) };
    tokens(parser).depth -= 1;
    result
}
