//! Reads and writes locations.

use super::lexer::TokenKind;
use crate::builtin::{LocationAttr, LocationKind};
use crate::context::Kind;
use crate::{Attribute, Parser, Printer, Result};

impl<'c> Parser<'c> {
    /// Reads what stands inside `loc(..)`.
    pub(crate) fn location(&mut self) -> Result<Attribute<'c>> {
        Ok(self.inner_location()?.0)
    }

    fn inner_location(&mut self) -> Result<LocationAttr<'c>> {
        self.nested(|parser| match parser.next_kind() {
            TokenKind::Hash => {
                let mark = parser.mark();
                let found = parser.extended_attribute(None)?;
                let refuse = || parser.error_at(mark, format!("expected a location, found `{found}`"));
                found.cast::<LocationAttr<'_>>().ok_or_else(refuse)
            }
            TokenKind::String => parser.file_or_name(),
            _ if parser.eat("unknown") => Ok(LocationAttr::unknown(parser.context)),
            _ if parser.eat("callsite") => parser.call_site(),
            _ if parser.eat("fused") => parser.fused(),
            _ => Err(parser.expected("a location: a string, `callsite`, `fused`, `unknown` or an alias")),
        })
    }

    fn file_or_name(&mut self) -> Result<LocationAttr<'c>> {
        let name = self.take_text();
        if self.eat("(") {
            let inner = self.inner_location()?;
            self.expect(")")?;
            return Ok(LocationAttr::name(self.context, name, Some(inner)));
        }
        if !self.eat(":") {
            return Ok(LocationAttr::name(self.context, name, None));
        }
        let line = self.unsigned("a line number")?;
        if !self.eat(":") {
            return Ok(LocationAttr::file(self.context, name, line, 0));
        }
        let start = (line, self.unsigned("a column number")?);
        let mut end = start;
        if self.eat("to") {
            if self.token.kind == TokenKind::Integer {
                end.0 = self.integer()?;
            }
            self.expect(":")?;
            end.1 = self.unsigned("a column number")?;
        }
        Ok(LocationAttr::range(self.context, name, start, end))
    }

    fn call_site(&mut self) -> Result<LocationAttr<'c>> {
        self.expect("(")?;
        let callee = self.inner_location()?;
        if !self.eat("at") {
            return Err(self.expected("`at` and the caller's location"));
        }
        let caller = self.inner_location()?;
        self.expect(")")?;
        Ok(LocationAttr::call_site(self.context, callee, caller))
    }

    fn fused(&mut self) -> Result<LocationAttr<'c>> {
        let mut metadata = None;
        if self.eat("<") {
            metadata = Some(self.attribute()?);
            self.expect(">")?;
        }
        Ok(LocationAttr::fused(self.context, self.list("[", "]", Self::inner_location)?, metadata))
    }
}

impl<'c> Printer<'c> {
    /// Writes `loc(..)` around a location or its alias.
    pub(crate) fn location(&mut self, location: impl Into<Attribute<'c>>) {
        self.bytes(b"loc(");
        self.inner_location(LocationAttr(location.into()));
        self.bytes(b")");
    }

    /// Writes a block argument's location. As in MLIR, only its parts are written as aliases.
    pub(crate) fn argument_location(&mut self, location: impl Into<Attribute<'c>>) {
        let location = location.into();
        if !self.collects(location) {
            self.location_attr(LocationAttr(location));
        }
    }

    /// Writes `loc(..)` around the location itself.
    pub(super) fn location_attr(&mut self, location: LocationAttr<'c>) {
        self.bytes(b"loc(");
        self.location_body(location);
        self.bytes(b")");
    }

    fn inner_location(&mut self, location: LocationAttr<'c>) {
        if !self.alias(location.0) {
            self.nested(|printer| printer.location_body(location));
        }
    }

    fn location_body(&mut self, location: LocationAttr<'c>) {
        match location.kind() {
            LocationKind::Unknown => self.bytes(b"unknown"),
            LocationKind::File { name, start, end } => {
                self.string(name);
                self.after_colon(start.0);
                self.after_colon(start.1);
                if end != start {
                    self.bytes(b" to ");
                    if end.0 != start.0 {
                        self.number(end.0);
                    }
                    self.after_colon(end.1);
                }
            }
            LocationKind::Name { name, inner } => {
                self.string(name);
                if inner.0.kind() != Kind::UnknownLoc {
                    self.bytes(b"(");
                    self.inner_location(inner);
                    self.bytes(b")");
                }
            }
            LocationKind::CallSite { callee, caller } => {
                self.bytes(b"callsite(");
                self.inner_location(callee);
                self.bytes(b" at ");
                self.inner_location(caller);
                self.bytes(b")");
            }
            LocationKind::Fused { parts, metadata } => {
                self.bytes(b"fused");
                if let Some(metadata) = metadata {
                    self.bytes(b"<");
                    self.attribute(metadata);
                    self.bytes(b">");
                }
                self.bytes(b"[");
                self.separated(parts, Self::inner_location);
                self.bytes(b"]");
            }
        }
    }

    fn after_colon(&mut self, number: u32) {
        self.bytes(b":");
        self.number(number);
    }
}
