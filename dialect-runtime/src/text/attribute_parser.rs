//! Reads attributes.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use super::alias_parser::DefinedAliases;
use super::lexer::{self, TokenKind};
use crate::builtin::{DictionaryAttr, DistinctAttr, StringAttr, UnitAttr};
use crate::context::{Id, Kind};
use crate::ir::resources::Resources;
use crate::{AnyAttr, Attribute, Context, IntoAttr, Parser, Result, Source, Type, ensure, limits};

/// Up to this many names in a dictionary are compared one by one; more go into a set.
const FEW_NAMES: usize = 16;

/// What the parser remembers across a file.
#[derive(Default)]
pub(crate) struct FileState<'c> {
    pub(crate) resources: Resources,
    /// The bytes that integers of more than 128 bits take.
    pub(super) wide_integer_bytes: u64,
    pub(super) aliases: DefinedAliases,
    /// The recursive types whose bodies are being read.
    pub(super) defining: Vec<Type<'c>>,
    /// Whether a dialect's type or attribute is being read.
    pub(super) in_dialect_body: bool,
    /// Where the mnemonic ends, if the body that is being read is of the form `#dialect<mnemonic ..>`.
    pub(super) enclosed_body: Option<u32>,
    pub(super) memo: super::memo::Memo,
    pub(super) last_inputs: Option<super::affine_parser::Inputs<'c>>,
    /// Whether text is being read ahead of its turn, so that what depends on the order must be left alone.
    pub(super) is_ahead: bool,
    pub(super) distinct: HashMap<u64, DistinctAttr<'c>>,
}

impl<'c> Attribute<'c> {
    /// Reads an attribute that is the whole of `text`.
    ///
    /// # Errors
    /// If the text is anything else, or breaks a rule of the attribute's definition.
    pub fn parse(context: &'c Context, text: &str) -> Result<Self> {
        parse_whole(context, text.as_bytes(), |parser| Ok(parser.attribute()?.id))
            .map(|id| context.attribute(id))
    }
}

impl<'c> Type<'c> {
    /// Reads a type that is the whole of `text`.
    ///
    /// # Errors
    /// If the text is anything else, or breaks a rule of the type's definition.
    pub fn parse(context: &'c Context, text: &str) -> Result<Self> {
        parse_whole(context, text.as_bytes(), |parser| Ok(parser.ty()?.id()))
            .map(|id| Self(context.attribute(id)))
    }
}

pub(super) fn parse_whole<T>(
    context: &Context,
    text: &[u8],
    read: impl FnOnce(&mut Parser<'_>) -> Result<T>,
) -> Result<T> {
    ensure!(
        text.len() <= limits::FILE_SIZE,
        "the text is too long: the limit is {} bytes",
        limits::FILE_SIZE
    );
    let source = Source::new("<text>", text);
    let lines = source.lines();
    let mut parser = Parser::new(context, source, &lines);
    let whole = read(&mut parser).and_then(|value| match parser.token.kind {
        TokenKind::End => Ok(value),
        _ => Err(parser.unexpected("the end of the text")),
    });
    whole.map_err(|error| source.annotated(error))
}

impl<'c> Parser<'c> {
    /// Reads any attribute in full.
    ///
    /// # Errors
    /// If none is next, or it is malformed.
    #[inline]
    pub fn attribute(&mut self) -> Result<Attribute<'c>> {
        self.attribute_with(None)
    }

    /// Reads an attribute whose type is known, and so is not written after it.
    ///
    /// # Errors
    /// If none is next, or it is malformed.
    pub fn attribute_of(&mut self, ty: Type<'c>) -> Result<Attribute<'c>> {
        self.attribute_with(Some(ty))
    }

    fn attribute_with(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let context = self.context;
        match (self.token.kind, self.spelling()) {
            (TokenKind::Integer | TokenKind::Float, _) | (_, b"-") => self.number_attr(ty),
            (TokenKind::String, _) => {
                let text = self.take_text();
                Ok(match self.given_or_written(ty)? {
                    Some(ty) => StringAttr::typed(context, text, ty).0,
                    None => StringAttr::new(context, text).0,
                })
            }
            (TokenKind::Symbol, _) => self.symbol_ref(false),
            (TokenKind::Hash, _) if ty.is_none() => {
                self.remembering(|parser| parser.extended_attribute(None))
            }
            (TokenKind::Hash, _) => self.extended_attribute(ty),
            (_, b"[") => self.nested(Self::array),
            (_, b"{") => Ok(self.dictionary()?.0),
            (_, word @ (b"true" | b"false")) => {
                self.advance();
                Ok(IntoAttr::<AnyAttr>::into_attr(word == b"true", context))
            }
            (_, b"unit") => {
                self.advance();
                Ok(UnitAttr::new(context).0)
            }
            (_, b"loc") => {
                self.advance();
                self.expect("(")?;
                let location = self.location()?;
                self.expect(")")?;
                Ok(location)
            }
            (_, b"array") => self.remembering(Self::dense_array_attr),
            (_, b"dense") => self.nested(|parser| parser.dense_elements_attr(ty)),
            (_, b"dense_resource") => self.nested(|parser| parser.dense_resource_attr(ty)),
            (_, b"sparse") => self.nested(|parser| parser.sparse_attr(ty)),
            (_, b"affine_map") => self.remembering(|parser| parser.affine_map_attr().map(Into::into)),
            (_, b"affine_set") => self.integer_set_attr().map(Into::into),
            (_, b"strided") => self.strided_layout().map(Into::into),
            (_, b"distinct") => self.nested(Self::distinct),
            (_, token) if dialect_model::starts::starts_type(token) => Ok(self.ty()?.0),
            _ => Err(self.expected("an attribute")),
        }
    }

    /// `given`, or else the type after a colon if one is next.
    fn given_or_written(&mut self, given: Option<Type<'c>>) -> Result<Option<Type<'c>>> {
        if given.is_none() && self.eat(":") { self.ty().map(Some) } else { Ok(given) }
    }

    /// Reads a quoted string.
    ///
    /// # Errors
    /// If another token is next.
    pub fn string(&mut self) -> Result<StringAttr<'c>> {
        self.text_of(TokenKind::String, "a quoted string")
    }

    /// Reads `@name` or `@"name"`.
    ///
    /// # Errors
    /// If another token is next.
    pub fn symbol_name(&mut self) -> Result<StringAttr<'c>> {
        self.text_of(TokenKind::Symbol, "a symbol's name, such as `@main`")
    }

    fn text_of(&mut self, kind: TokenKind, what: &str) -> Result<StringAttr<'c>> {
        if self.token.kind != kind {
            return Err(self.unexpected(what));
        }
        Ok(StringAttr::new(self.context, self.take_text()))
    }

    /// In a format, colons that stand apart are its literals.
    pub(super) fn symbol_ref(&mut self, is_in_format: bool) -> Result<Attribute<'c>> {
        let mut path = SmallVec::<[Id; 4]>::new();
        loop {
            path.push(self.symbol_name()?.id);
            if !self.peek_path_separator(is_in_format) {
                return Ok(self.context.intern(Kind::SymbolRef, &path, &[]));
            }
            self.advance();
            self.advance();
        }
    }

    /// Colons that stand apart may be literals of a format, so they count only before another name.
    fn peek_path_separator(&self, is_in_format: bool) -> bool {
        self.peek(":") && self.second_is(b":") && {
            let second = lexer::token_at(self.text, self.token.end);
            let third = lexer::token_at(self.text, second.end);
            second.start == self.token.end
                || !is_in_format && self.text.get(third.start as usize) == Some(&b'@')
        }
    }

    /// Whether the token after the next is spelled so.
    pub(super) fn second_is(&self, spelling: &[u8]) -> bool {
        let second = lexer::token_at(self.text, self.token.end);
        self.text[second.start as usize..second.end as usize] == *spelling
    }

    fn array(&mut self) -> Result<Attribute<'c>> {
        let mut items = SmallVec::<[Id; 16]>::new();
        self.list("[", "]", |parser| parser.attribute().map(|item| items.push(item.id)))?;
        Ok(self.context.intern(Kind::Array, &items, &[]))
    }

    /// Reads `{name = value, flag}`.
    ///
    /// # Errors
    /// If no dictionary is next, or it has a name twice.
    pub fn dictionary(&mut self) -> Result<DictionaryAttr<'c>> {
        let mut entries = Vec::new();
        self.nested(|parser| parser.named_attributes(&mut entries))?;
        Ok(DictionaryAttr::from_ids(self.context, &mut entries))
    }

    /// Reads a dictionary if a brace is next, and else gives the empty one.
    ///
    /// # Errors
    /// If the dictionary is malformed.
    pub fn optional_dictionary(&mut self) -> Result<DictionaryAttr<'c>> {
        if self.peek("{") { self.dictionary() } else { Ok(DictionaryAttr::empty(self.context)) }
    }

    /// Reads a dictionary, and adds its names and values to `entries` in the order written.
    pub(crate) fn named_attributes(&mut self, entries: &mut Vec<(Id, Id)>) -> Result<()> {
        let (first, mut later_names) = (entries.len(), None::<HashSet<Id>>);
        let entry = |parser: &mut Self| {
            let mark = parser.mark();
            let name = parser.entry_name()?;
            let own = &entries[first..];
            if own.iter().take(FEW_NAMES).any(|&(other, _)| other == name.id)
                || (own.len() >= FEW_NAMES && !later_names.get_or_insert_default().insert(name.id))
            {
                return Err(parser.error_at(mark, format!("this dictionary already has the name {name}")));
            }
            let value = if parser.eat("=") { parser.attribute()? } else { UnitAttr::new(parser.context).0 };
            entries.push((name.id, value.id));
            Ok(())
        };
        self.list("{", "}", entry).map(drop)
    }

    fn entry_name(&mut self) -> Result<StringAttr<'c>> {
        match self.token.kind {
            TokenKind::String if self.peek("\"\"") => Err(self.unexpected("a name that is not empty")),
            TokenKind::String | TokenKind::Word => Ok(StringAttr::new(self.context, self.take_text())),
            _ => Err(self.expected("an attribute's name")),
        }
    }

    fn distinct(&mut self) -> Result<Attribute<'c>> {
        let mark = self.mark();
        self.advance();
        self.expect("[")?;
        let number = self.unsigned("the number of a distinct attribute")?;
        self.expect("]")?;
        self.expect("<")?;
        let value = if self.peek(">") { UnitAttr::new(self.context).0 } else { self.attribute()? };
        self.expect(">")?;
        let earlier = match self.file.distinct.entry(number) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => *entry.insert(DistinctAttr::new(self.context, value)),
        };
        if earlier.value() != value {
            let message = format!("`distinct[{number}]` held `{}` before, not `{value}`", earlier.value());
            return Err(self.error_at(mark, message));
        }
        Ok(earlier.0)
    }

    /// Reads an integer that has no sign.
    pub(super) fn unsigned<T: TryFrom<i128>>(&mut self, what: &str) -> Result<T> {
        if self.token.kind == TokenKind::Integer { self.integer() } else { Err(self.expected(what)) }
    }
}
