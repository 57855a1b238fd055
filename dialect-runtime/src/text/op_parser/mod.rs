//! Reads ops, and so whole files.

mod directive;
mod format;
mod generic;
mod regions;
mod scope;

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

pub use directive::{Argument, OperandName};
use scope::{BlockScope, ValueScope};

use super::lexer::TokenKind;
use super::source::LineMap;
use crate::builtin::{ModuleOp, new_module};
use crate::context::{Id, NONE};
use crate::ir::{Draft, Store, raw_attribute, raw_offset};
use crate::op::OpInfo;
use crate::{Block, Context, Error, Ir, Mark, Operation, Parser, Result, Source, limits};

/// Reads the custom form of an op. A custom directive gets one. It derefs to [`Parser`].
pub struct OpParser<'c> {
    tokens: Parser<'c>,
    pub(crate) store: &'c Store,
    values: ValueScope,
    /// One for each region being read.
    blocks: Vec<BlockScope<'c>>,
    /// The first `open_frames` are those of the ops being read. The rest wait to be used again.
    frames: Vec<Frame<'c>>,
    open_frames: usize,
    /// The ops that have been met, by the names that they were written with.
    known_ops: foldhash::HashMap<&'c [u8], &'c OpInfo>,
    /// An empty list whose memory is used again.
    spare_entries: crate::ir::NamedIds,
    /// Locations that name an alias from further down the file.
    late_locations: Vec<(Located, Mark, &'c [u8])>,
}

/// A registered op that is being read in its custom form.
struct Frame<'c> {
    draft: Draft<'c>,
    /// The draft's operands are indices here.
    operands: Vec<OperandName<'c>>,
    /// The arguments of the next region.
    bound: Vec<(Argument<'c>, Id)>,
    name: Mark,
    named_results: usize,
}

#[derive(Clone, Copy)]
enum Located {
    Op(u32),
    Argument(u32),
}

/// What `loc(..)` after an op or argument gave.
#[derive(Clone, Copy, Debug)]
enum WrittenLocation<'c> {
    Known(Id),
    Late(Mark, &'c [u8]),
}

pub(crate) fn read_file(context: &Context, source: Source<'_>) -> Result<Ir> {
    if source.text.len() >= limits::FILE_SIZE {
        return Err(Error::new(format!(
            "{} is too large: the limit is {} bytes",
            source.name,
            limits::FILE_SIZE
        )));
    }
    let mut store = Box::new(Store::new(context, LineMap::new(source)));
    let mut parser = OpParser {
        tokens: Parser::new(&store.context, source, &store.lines),
        store: &store,
        values: ValueScope::default(),
        blocks: vec![BlockScope::default()],
        frames: Vec::new(),
        open_frames: 0,
        known_ops: Default::default(),
        spare_entries: Vec::new(),
        late_locations: Vec::new(),
    };
    let root = parser.file(source.name).map_err(|error| parser.locate(error, parser.mark()))?.id;
    store.report(std::mem::take(&mut parser.tokens.warnings));
    let resources = std::mem::take(&mut parser.tokens.file.resources);
    drop(parser);
    store.resources = resources;
    Ok(Ir { store, root })
}

impl<'c> OpParser<'c> {
    fn file(&mut self, name: &str) -> Result<Operation<'c>> {
        if self.text.starts_with(b"ML\xefR") {
            return Err(Error::new(
                "this is MLIR bytecode, not text; `mlir-opt FILE -o OUT` turns it into text",
            ));
        }
        let location = crate::builtin::LocationAttr::file(self.context, name, 0, 0);
        let module = new_module(self.store, raw_attribute(location.id));
        let body = module.body();
        loop {
            match self.token.kind {
                TokenKind::End => break,
                TokenKind::Hash | TokenKind::Bang => self.alias_definition()?,
                _ if self.peek("{-#") => self.file_metadata()?,
                _ => self.operation(body)?,
            }
        }
        self.check_all_values_defined()?;
        for (target, mark, alias) in std::mem::take(&mut self.late_locations) {
            let Some(location) = self.location_alias(alias).filter(|found| found.kind().is_location()) else {
                let alias = String::from_utf8_lossy(alias);
                return Err(self.error_at(mark, format!("no location is defined as `#{alias}`")));
            };
            self.set_location(target, WrittenLocation::Known(location.id));
        }
        self.close_block_scope()?;

        match body
            .first_op()
            .filter(|only| only.next_op().is_none() && only.has_definition(<ModuleOp as crate::Op>::DEF))
        {
            Some(only) => {
                self.store.unlink_op(only.id);
                Ok(only)
            }
            None => Ok(module.into()),
        }
    }

    /// Reads an op, with the names of its results, onto the end of `block`.
    fn operation(&mut self, block: Block<'c>) -> Result<()> {
        let start = self.mark();
        let mut names = SmallVec::<[(Mark, &'c [u8], u32); 2]>::new();
        if self.token.kind == TokenKind::Value {
            loop {
                let (mark, name) = self.value_name()?;
                names.push((mark, name, if self.eat(":") { self.result_count()? } else { 1 }));
                if !self.eat(",") {
                    break;
                }
            }
            self.expect("=")?;
        }
        let named = names.iter().map(|name| name.2 as usize).sum();
        let op = match self.token.kind {
            TokenKind::Word => self.custom_op(named)?,
            TokenKind::String => self.generic_op()?,
            _ => return Err(self.expected("the name of an op")),
        };
        self.store.link_op(op.id, block.id, NONE);
        if let Some(location) = self.written_location()? {
            self.set_location(Located::Op(op.id), location);
        }

        let results = op.all_results();
        if !names.is_empty() && named != results.len() {
            let message =
                format!("`{}` has {} result(s), but {named} are named", op.op_name(), results.len());
            return Err(self.error_at(start, message));
        }
        let mut first = results.start;
        for (mark, name, count) in names {
            self.define(mark, name, first, count)?;
            first += count;
        }
        Ok(())
    }

    fn result_count(&mut self) -> Result<u32> {
        if self.token.kind != TokenKind::Integer {
            return Err(self.expected("a number of results"));
        }
        match (self.mark(), self.integer()?) {
            (mark, 0) => Err(self.error_at(mark, "a name must stand for at least one result")),
            (_, count) => Ok(count),
        }
    }

    fn custom_op(&mut self, named_results: usize) -> Result<Operation<'c>> {
        let name = self.mark();
        let info = self.custom_name()?;
        let Some(format) = info.def.format else {
            return Err(self
                .error_at(name, format!("`{0}` has only the generic form: write `\"{0}\"(..)`", info.name)));
        };
        self.advance();
        match self.frames.get_mut(self.open_frames) {
            Some(frame) => {
                frame.draft.restart(info);
                frame.operands.clear();
                frame.bound.clear();
                frame.name = name;
                frame.named_results = named_results;
            }
            None => self.frames.push(Frame {
                draft: Draft::new(info),
                operands: Vec::new(),
                bound: Vec::new(),
                name,
                named_results,
            }),
        }
        self.open_frames += 1;
        self.elements(info, format, &[]).map_err(|error| self.locate(error, self.mark()))?;
        let op = self.finish_custom_op(info, raw_offset(name.0));
        self.open_frames -= 1;
        op.map_err(|error| error.or_at(format_args!("`{}` ", info.name), || Some(self.position(name))))
    }

    #[inline]
    fn op_named(&mut self, name: &[u8]) -> Option<&'c OpInfo> {
        if let Some(&known) = self.known_ops.get(name).filter(|known| known.name.len() == name.len()) {
            return Some(known);
        }
        let info = self.context.op_named(name)?;
        self.known_ops.insert(info.name.as_bytes(), info);
        Some(info)
    }

    fn custom_name(&mut self) -> Result<&'c OpInfo> {
        let (context, name) = (self.context, self.spelling());
        let default = self.frames[..self.open_frames]
            .last()
            .map_or("builtin", |frame| frame.draft.info.default_dialect);
        if let Some(&info) = self.known_ops.get(name)
            && (info.name.len() == name.len() || info.dialect.name() == default)
        {
            return Ok(info);
        }
        let (dialect, short) = match memchr::memchr(b'.', name) {
            Some(dot) => (&name[..dot], &name[dot + 1..]),
            None => (default.as_bytes(), name),
        };
        match context.registry().op_named(dialect, short) {
            Some(number) => Ok(*self.known_ops.entry(name).insert_entry(context.op_info(number)).get()),
            None => Err(self.error_at(self.mark(), generic::unknown_op(context, dialect, short, true))),
        }
    }

    #[inline]
    fn written_location(&mut self) -> Result<Option<WrittenLocation<'c>>> {
        if !self.eat("loc") {
            return Ok(None);
        }
        self.expect("(")?;
        let location = match self.spelling() {
            [b'#', alias @ ..] if !alias.contains(&b'.') && self.location_alias(alias).is_none() => {
                let mark = self.mark();
                self.advance();
                WrittenLocation::Late(mark, alias)
            }
            _ => WrittenLocation::Known(self.location()?.id),
        };
        self.expect(")")?;
        Ok(Some(location))
    }

    fn set_location(&mut self, target: Located, location: WrittenLocation<'c>) {
        match (location, target) {
            (WrittenLocation::Known(id), Located::Op(op)) => {
                self.store.op(op).location().set(raw_attribute(id))
            }
            (WrittenLocation::Known(id), Located::Argument(value)) => {
                self.store.value(value).location().set(raw_attribute(id));
            }
            (WrittenLocation::Late(mark, alias), _) => self.late_locations.push((target, mark, alias)),
        }
    }

    #[inline]
    fn frame(&mut self) -> &mut Frame<'c> {
        &mut self.frames[self.open_frames - 1]
    }

    #[inline]
    pub(crate) fn draft(&mut self) -> &mut Draft<'c> {
        &mut self.frame().draft
    }
}

impl<'c> Deref for OpParser<'c> {
    type Target = Parser<'c>;

    #[inline]
    fn deref(&self) -> &Parser<'c> {
        &self.tokens
    }
}

impl DerefMut for OpParser<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.tokens
    }
}
