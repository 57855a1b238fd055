//! Text that is kept as it is written: the body of an opaque type or attribute, or the string of a `Verbatim`.
//!
//! The symbols that it names are the node's children from `FIRST_REFERENCE` on, so every walk finds them.

use std::ops::Range;

use super::{StringAttr, SymbolRef};
use crate::context::{Id, Kind, NONE};
use crate::lexer::{self, Token, TokenKind};
use crate::{Attribute, Context};

const FIRST_REFERENCE: usize = 2;

/// Each token of `text`. What is no token is passed over.
pub(crate) fn tokens(text: &[u8]) -> impl Iterator<Item = Token> + Clone {
    let after = |token: &Token| Some(lexer::token_at(text, token.end.max(token.start + 1)));
    std::iter::successors(Some(lexer::token_at(text, 0)), after)
        .take_while(|token| token.kind != TokenKind::End)
}

/// Each `@a::@b` in `text`, and where it stands.
fn references<'c>(context: &'c Context, text: &[u8]) -> Vec<(Range<usize>, SymbolRef<'c>)> {
    let mut paths: Vec<(Range<usize>, Vec<StringAttr<'c>>)> = Vec::new();
    for token in tokens(text).filter(|token| token.kind == TokenKind::Symbol) {
        let (start, end) = (token.start as usize, token.end as usize);
        let name = match &text[start + 1..end] {
            [b'"', quoted @ .., _] => StringAttr::new(context, lexer::unescape(quoted)),
            bare => StringAttr::new(context, bare),
        };
        match paths.last_mut() {
            Some((place, path)) if text[place.end..start].trim_ascii() == b"::" => {
                place.end = end;
                path.push(name);
            }
            _ => paths.push((start..end, vec![name])),
        }
    }
    let reference = |path: &[StringAttr<'c>]| SymbolRef::nested(context, path[0], path[1..].iter().copied());
    paths.into_iter().map(|(place, path)| (place, reference(&path))).collect()
}

impl Context {
    /// The node that keeps `text`. `head` has at most two children.
    pub(crate) fn intern_kept(&self, kind: Kind, head: &[Id], text: &[u8]) -> Attribute<'_> {
        let found = if text.contains(&b'@') { references(self, text) } else { Vec::new() };
        if found.is_empty() {
            return self.intern(kind, head, text);
        }
        let head = head.iter().copied().chain(std::iter::repeat(NONE)).take(FIRST_REFERENCE);
        let children: Vec<_> = head.chain(found.iter().map(|(_, reference)| reference.id)).collect();
        self.intern(kind, &children, text)
    }
}

impl<'c> Attribute<'c> {
    /// Whether the child at `index` is a symbol that its kept text names.
    pub(crate) fn is_kept_reference(self, index: usize) -> bool {
        index >= FIRST_REFERENCE && matches!(self.kind(), Kind::OpaqueType | Kind::OpaqueAttr | Kind::String)
    }

    /// Its bytes, with any symbols in them spelled as those among `children`.
    pub(crate) fn bytes_with(self, children: &[Id]) -> std::borrow::Cow<'c, [u8]> {
        let text = self.node().bytes();
        if !self.is_kept_reference(children.len().saturating_sub(1)) {
            return text.into();
        }
        let (mut changed, mut copied) = (Vec::new(), 0);
        for ((place, old), &new) in
            references(self.context, text).into_iter().zip(&children[FIRST_REFERENCE..])
        {
            if old.id != new {
                changed.extend_from_slice(&text[copied..place.start]);
                changed.extend_from_slice(self.context.attribute(new).to_string().as_bytes());
                copied = place.end;
            }
        }
        changed.extend_from_slice(&text[copied..]);
        changed.into()
    }
}
