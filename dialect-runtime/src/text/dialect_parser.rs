//! Reads what starts with `#` or `!`: an alias, or a dialect's attribute or type.
//!
//! The latter has two forms, `#dialect.mnemonic<..>` and `#dialect<mnemonic ..>`.

use std::borrow::Cow;
use std::mem;

use smallvec::SmallVec;

use super::lexer::{self, TokenKind};
use crate::builtin::{NoneType, StringAttr};
use crate::context::{Kind, NONE};
use crate::definition::{AttrDef, Element};
use crate::{Attribute, Mark, Parser, Result, Type, limits};

/// Why the brackets of a body do not close. Each holds the offset to report.
pub(super) enum Unclosed {
    Bracket(u32, u8),
    String(u32),
    TooDeep(u32),
}

/// The offset after the `>` that closes a body. `at` lies just inside it, and `open` is where it opened.
pub(super) fn body_end(text: &[u8], open: u32, at: usize) -> Result<usize, Unclosed> {
    bracket_end(text, b'>', open, at)
}

fn bracket_end(text: &[u8], closer: u8, open: u32, mut at: usize) -> Result<usize, Unclosed> {
    let (mut closers, mut reported) = (SmallVec::<[u8; 32]>::from_slice(&[closer]), open);
    while let Some(&closer) = closers.last() {
        match *text.get(at..).unwrap_or_default() {
            [b'-', b'>', ..] => at += 1,
            [b'<', ..] => closers.push(b'>'),
            [b'(', ..] => closers.push(b')'),
            [b'[', ..] => closers.push(b']'),
            [b'{', ..] => closers.push(b'}'),
            [byte, ..] if byte == closer => drop(closers.pop()),
            [] | [b'>' | b')' | b']' | b'}' | 0, ..] => return Err(Unclosed::Bracket(reported, closer)),
            [b'"', ..] => {
                let string = lexer::token_at(text, at as u32);
                if string.kind != TokenKind::String {
                    return Err(Unclosed::String(string.start));
                }
                (at, reported) = (string.end as usize - 1, string.start);
            }
            _ => {}
        }
        if closers.len() > limits::NESTING as usize {
            return Err(Unclosed::TooDeep(at as u32));
        }
        at += 1;
    }
    Ok(at)
}

/// Whether `format` can go on after the `>` that closes a `<` at its start. A directive at its end is trusted not to.
pub(super) fn may_close_early(format: &[Element]) -> bool {
    fn has_closing(element: &Element) -> bool {
        match element {
            Element::Group(group) => group.then.iter().chain(group.otherwise).any(has_closing),
            _ => matches!(element, Element::Literal(">")),
        }
    }
    let Some((last, earlier)) = format.split_last() else { return false };
    earlier.iter().any(has_closing)
        || match last {
            Element::Literal(">") | Element::Custom(_) => false,
            Element::Group(group) if earlier.is_empty() => {
                may_close_early(group.then) || may_close_early(group.otherwise)
            }
            _ => true,
        }
}

/// `body` without the carriage returns that end its lines. No string spans lines, so none is changed.
pub(super) fn with_plain_line_ends(body: &[u8]) -> Cow<'_, [u8]> {
    if !body.contains(&b'\r') {
        return body.into();
    }
    let mut plain = Vec::with_capacity(body.len());
    for &byte in body {
        while byte == b'\n' && plain.pop_if(|last| *last == b'\r').is_some() {}
        plain.push(byte);
    }
    plain.into()
}

/// The first token of a dialect's attribute or type.
#[derive(Clone, Copy)]
struct Head<'c> {
    mark: Mark,
    is_type: bool,
    dialect: &'c [u8],
    /// Whether the mnemonic follows a dot, and not `<`.
    is_dotted: bool,
    /// Where the mnemonic starts.
    body: u32,
    /// Where the token ends.
    end: u32,
    /// Whether `<` stands right there.
    has_brackets: bool,
}

impl Head<'_> {
    fn sort(self) -> &'static str {
        if self.is_type { "type" } else { "attribute" }
    }
}

impl<'c> Parser<'c> {
    /// Reads a type that starts with `!`.
    pub(crate) fn extended_type(&mut self) -> Result<Type<'c>> {
        match self.head() {
            Some(head) => self.nested(|parser| parser.dialect_member(head, |_, _| Ok(None))),
            None => self.alias_use(),
        }
        .map(Type)
    }

    /// Reads an attribute that starts with `#`. `ty` is its type, if that is known.
    pub(super) fn extended_attribute(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let mark = self.mark();
        let attribute = match self.head() {
            Some(head) => self.nested(|parser| {
                parser.dialect_member(head, |parser, def| {
                    let colon = parser.mark();
                    let Some(written) = parser.type_after_colon()? else { return Ok(ty) };
                    if let Some(def) = def.filter(|def| def.self_type.is_none()) {
                        parser.warn(
                            colon,
                            format!("`{}` has no type, so `{written}` is dropped", def.full_name()),
                        );
                    }
                    Ok(Some(written))
                })
            })?,
            None => self.alias_use()?,
        };
        match (ty, attribute.ty()) {
            (Some(expected), Some(found)) if expected != found => {
                let message =
                    format!("expected an attribute of type `{expected}`, found one of type `{found}`");
                Err(self.error_at(mark, message))
            }
            _ => Ok(attribute),
        }
    }

    /// As `extended_attribute`, but a colon after an attribute that has no type is left to the format.
    pub(super) fn extended_field(&mut self) -> Result<Attribute<'c>> {
        self.remembering(Self::unknown_extended_field)
    }

    fn unknown_extended_field(&mut self) -> Result<Attribute<'c>> {
        let Some(head) = self.head() else { return self.alias_use() };
        self.nested(|parser| {
            parser.dialect_member(head, |parser, def| match def {
                Some(AttrDef { self_type: None, .. }) => Ok(None),
                _ => parser.type_after_colon(),
            })
        })
    }

    fn type_after_colon(&mut self) -> Result<Option<Type<'c>>> {
        self.eat(":").then(|| self.ty()).transpose()
    }

    /// Reads a type of `dialect` by its mnemonic and body, without `!dialect.`; or else any type in full.
    ///
    /// # Errors
    /// If no type is next, or it is malformed.
    pub fn unprefixed_type(&mut self, dialect: &str) -> Result<Type<'c>> {
        let Some(def) = self.context.registry().member(dialect.as_bytes(), true, self.spelling()) else {
            return self.ty();
        };
        self.advance();
        self.stripped(def).map(Type)
    }

    /// Runs `read`, which reads the body of the recursive type `ty`. Meanwhile [`Self::is_defining`] holds for it.
    ///
    /// # Errors
    /// The one that `read` returns.
    pub fn while_defining<T>(
        &mut self,
        ty: impl Into<Type<'c>>,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.file.defining.push(ty.into());
        let result = read(self);
        self.file.defining.pop();
        result
    }

    /// Whether the parser is inside the body of `ty`, where its name alone refers to it.
    pub fn is_defining(&self, ty: impl Into<Type<'c>>) -> bool {
        self.file.defining.contains(&ty.into())
    }

    /// `None` if the next token is an alias.
    fn head(&self) -> Option<Head<'c>> {
        let (name, token) = (self.spelling().get(1..)?, self.token);
        let has_brackets = self.text.get(token.end as usize) == Some(&b'<');
        let dot = name.iter().position(|&byte| byte == b'.');
        let dialect = &name[..dot.or(has_brackets.then_some(name.len()))?];
        Some(Head {
            mark: self.mark(),
            is_type: token.kind == TokenKind::Bang,
            dialect,
            is_dotted: dot.is_some(),
            body: token.start + dialect.len() as u32 + 2,
            end: token.end,
            has_brackets,
        })
    }

    /// `self_type` reads what follows the body, given the definition if the dialect is loaded.
    fn dialect_member(
        &mut self,
        head: Head<'c>,
        self_type: impl FnOnce(&mut Self, Option<&'static AttrDef>) -> Result<Option<Type<'c>>>,
    ) -> Result<Attribute<'c>> {
        if self.is_opaque(head) {
            let body = self.opaque_body(head)?;
            let ty = self_type(self, None)?;
            return self.opaque(head, body, ty);
        }
        let is_inner = mem::replace(&mut self.file.in_dialect_body, true);
        let read = self.definition(head).and_then(|def| {
            let mark = if head.has_brackets { self.mark() } else { head.mark };
            Ok((def, mark, self.delimited_parameters(head, def)?))
        });
        self.file.in_dialect_body = is_inner;
        // An unclosed bracket explains whatever went wrong after it. One scan, at the outermost level, finds it.
        let (def, mark, parameters) = read.map_err(|error| {
            let is_scanned = head.has_brackets && !is_inner;
            is_scanned.then(|| self.skip_body(head, head.end + 1).err()).flatten().unwrap_or(error)
        })?;
        let ty = self_type(self, Some(def))?;
        self.assemble(def, parameters, ty, mark)
    }

    /// Whether the dialect is not loaded, or keeps as text what it does not define.
    fn is_opaque(&self, head: Head<'c>) -> bool {
        let registry = self.context.registry();
        let Some(dialect) = registry.dialect(head.dialect) else { return head.dialect != b"builtin" };
        dialect.def().allow_unknown_types
            && registry.any_member(head.dialect, head.is_type, self.mnemonic(head)).is_none()
    }

    fn mnemonic(&self, head: Head<'c>) -> &'c [u8] {
        if head.is_dotted {
            return &self.text[head.body as usize..head.end as usize];
        }
        let token = lexer::token_at(self.text, head.body);
        &self.text[token.start as usize..token.end as usize]
    }

    /// Reads the mnemonic.
    fn definition(&mut self, head: Head<'c>) -> Result<&'static AttrDef> {
        let mnemonic = self.mnemonic(head);
        if !head.is_dotted {
            self.resume_at(head.body);
        }
        let Some(def) = self.context.registry().any_member(head.dialect, head.is_type, mnemonic) else {
            let [dialect, mnemonic] = [head.dialect, mnemonic].map(String::from_utf8_lossy);
            let message = format!("the dialect `{dialect}` has no {} called `{mnemonic}`", head.sort());
            return Err(self.error_at(self.mark(), message));
        };
        self.advance();
        Ok(def)
    }

    /// Reads from after the mnemonic to the end of the body.
    fn delimited_parameters(
        &mut self,
        head: Head<'c>,
        def: &'static AttrDef,
    ) -> Result<super::body_parser::Slots<'c>> {
        if !head.has_brackets {
            return self.parameters_before(head.end as usize, def).map_err(|_| {
                let (name, format) = (def.full_name(), def.format_text);
                self.error_at(
                    head.mark,
                    format!("expected `<` right after `{name}`, whose format is {format:?}"),
                )
            });
        }
        self.file.enclosed_body = (!head.is_dotted).then_some(self.previous_end);
        let may_overrun = head.is_dotted && may_close_early(def.format);
        let end = may_overrun.then(|| body_end(self.text, head.end, head.end as usize + 1).ok()).flatten();
        let parameters = match end {
            Some(end) => self.parameters_before(end, def),
            None => self.parameters(def),
        }?;
        let is_complete = if head.is_dotted { self.previous_end > head.end } else { self.eat(">") };
        if !is_complete {
            // MLIR reads this too, and drops the rest in silence.
            let mark = self.mark();
            self.skip_body(head, self.previous_end.max(head.end + 1))?;
            self.warn(mark, format!("`{}` ends before this, so the rest is dropped", def.full_name()));
        }
        Ok(parameters)
    }

    /// What follows `end` is not part of the body, so the format sees the end of the text there.
    fn parameters_before(
        &mut self,
        end: usize,
        def: &'static AttrDef,
    ) -> Result<super::body_parser::Slots<'c>> {
        let text = self.text;
        self.text = &text[..end];
        self.resume_at(self.previous_end);
        let parameters = self.parameters(def);
        self.text = text;
        self.resume_at(self.previous_end);
        parameters
    }

    /// Goes on after the `>` that closes the body in which `from` lies.
    fn skip_body(&mut self, head: Head<'c>, from: u32) -> Result<()> {
        self.skip_to(b'>', head.sort(), Mark(head.end), from).map(drop)
    }

    /// Goes on after the `closer` of the bracket at `open`, inside which `from` lies. Returns the new offset.
    pub(super) fn skip_to(&mut self, closer: u8, sort: &str, open: Mark, from: u32) -> Result<u32> {
        let end =
            bracket_end(self.text, closer, open.0, from as usize).map_err(|unclosed| match unclosed {
                Unclosed::Bracket(at, closer) => {
                    let message =
                        format!("the brackets in this {sort} do not pair: expected `{}`", closer as char);
                    self.error_at(Mark(at), message)
                }
                Unclosed::String(at) => {
                    self.resume_at(at);
                    self.unexpected("a string")
                }
                Unclosed::TooDeep(at) => self.too_deep(Mark(at)),
            })?;
        self.resume_at(end as u32);
        Ok(end as u32)
    }

    fn opaque_body(&mut self, head: Head<'c>) -> Result<&'c [u8]> {
        if head.has_brackets {
            self.skip_body(head, head.end + 1)?;
        } else {
            self.advance();
        }
        Ok(&self.text[head.body as usize..self.previous_end as usize - usize::from(!head.is_dotted)])
    }

    fn opaque(&mut self, head: Head<'c>, body: &[u8], ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let shown = || String::from_utf8_lossy(head.dialect);
        if !lexer::is_word(head.dialect) {
            return Err(self.error_at(head.mark, format!("`{}` cannot be the name of a dialect", shown())));
        }
        if !self.context.allows_unregistered() && self.context.registry().dialect(head.dialect).is_none() {
            let message = format!(
                "this {} is of the dialect `{}`, which is not loaded; load it, or allow unregistered dialects",
                head.sort(),
                shown()
            );
            return Err(self.error_at(head.mark, message));
        }
        let dialect = StringAttr::new(self.context, head.dialect).id;
        let mut body = with_plain_line_ends(body);
        if self.context.registry().dialect(head.dialect).is_some() {
            body = self.settled_text(head.mark, &body)?.into();
        } else {
            self.warn_of_lost_aliases(head.mark, &body);
        }
        Ok(if head.is_type {
            self.context.intern_kept(Kind::OpaqueType, &[dialect], &body)
        } else {
            let ty = ty.map(Type::id).filter(|&id| id != NoneType::ID).unwrap_or(NONE);
            self.context.intern_kept(Kind::OpaqueAttr, &[dialect, ty], &body)
        })
    }
}
