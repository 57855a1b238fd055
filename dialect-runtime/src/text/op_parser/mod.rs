//! Reads ops, and so whole files.

mod ahead;
mod directive;
mod format;
mod generic;
mod implied;
mod regions;
mod scope;

use std::ops::{Deref, DerefMut};

pub use directive::{Argument, OperandName};
use scope::{BlockScope, ValueScope};

use super::lexer::TokenKind;
use super::spellings::Spellings;
use crate::builtin::{ModuleOp, new_module};
use crate::context::Id;
use crate::ir::{Draft, OpId, Store, raw_attribute, raw_offset};
use crate::op::OpInfo;
use crate::{Block, Context, Ir, Mark, Operation, Parser, Result, Source};

/// Reads the custom form of an op. A custom directive gets one. It derefs to [`Parser`].
pub struct OpParser<'c> {
    tokens: Parser<'c>,
    pub(crate) store: &'c Store,
    values: ValueScope,
    blocks: BlockScope<'c>,
    frame: Box<Frame<'c>>,
    /// Frames that wait to be used again. They are boxed to change hands quickly.
    #[allow(clippy::vec_box)]
    spare_frames: Vec<Box<Frame<'c>>>,
    /// The innermost op that is being read in its custom form.
    enclosing: &'c OpInfo,
    /// The names before the `=` of each op being read, and how many results each stands for.
    result_names: Vec<(Mark, &'c [u8], u32)>,
    /// The ops that have been met, by the names that they were written with.
    known_ops: Spellings<&'c OpInfo>,
    /// The same for quoted names. An unregistered op has the id of its name.
    generic_names: Spellings<Result<&'c OpInfo, Id>>,
    /// An empty list whose memory is used again.
    spare_entries: crate::ir::NamedIds,
    /// Locations that name an alias from further down the file.
    late_locations: Vec<LateLocation>,
    /// No op before this offset is worth reading ahead from.
    surveyed: u32,
}

/// What gets the location, and the start and the end of the alias.
type LateLocation = (Located, Mark, u32);

/// An op that is being read. One in the generic form uses only the lists, for their memory.
struct Frame<'c> {
    draft: Draft<'c>,
    /// The draft's operands are indices here.
    operands: Vec<OperandName<'c>>,
    /// The values of the operands.
    values: Vec<u32>,
    /// The steps at which its clauses started.
    clauses: Vec<usize>,
    /// The arguments of the next region.
    bound: Vec<(Argument<'c>, Id)>,
    name: Mark,
    named_results: usize,
}

impl<'c> Frame<'c> {
    fn new(info: &'c OpInfo) -> Box<Self> {
        let draft = Draft::new(info);
        Box::new(Self {
            draft,
            operands: Vec::new(),
            values: Vec::new(),
            clauses: Vec::new(),
            bound: Vec::new(),
            name: Mark(0),
            named_results: 0,
        })
    }
}

#[derive(Clone, Copy)]
enum Located {
    Op(OpId),
    Argument(u32),
}

/// What `loc(..)` after an op or argument gave.
#[derive(Clone, Copy, Debug)]
enum WrittenLocation<'c> {
    Known(Id),
    Late(Mark, &'c [u8]),
}

pub(crate) fn read_file(context: &Context, source: Source<'_>) -> Result<Ir> {
    let mut store = Box::new(Store::new(context, source.lines()));
    let module = store.listed_op(<ModuleOp as crate::Op>::DEF);
    let mut parser = OpParser::new(Parser::new(&store.context, source, &store.lines), &store, module);
    parser.values = ValueScope::with_room(2 * store.lines.likely_op_count());
    parser.allow_threads();
    let root = parser.file(source.name).map_err(|error| parser.locate(error, parser.mark()))?.id();
    store.report(std::mem::take(&mut parser.tokens.warnings));
    let resources = std::mem::take(&mut parser.tokens.file.resources);
    drop(parser);
    store.resources = resources;
    Ok(Ir { store, root })
}

impl<'c> OpParser<'c> {
    fn new(tokens: Parser<'c>, store: &'c Store, enclosing: &'c OpInfo) -> Self {
        Self {
            tokens,
            store,
            values: ValueScope::with_room(0),
            blocks: BlockScope::default(),
            frame: Frame::new(enclosing),
            spare_frames: Vec::new(),
            enclosing,
            result_names: Vec::new(),
            known_ops: Default::default(),
            generic_names: Default::default(),
            spare_entries: Vec::new(),
            late_locations: Vec::new(),
            surveyed: u32::MAX,
        }
    }

    fn file(&mut self, name: &str) -> Result<Operation<'c>> {
        let location = crate::builtin::LocationAttr::file(self.context, name, 0, 0);
        let module = new_module(self.store, raw_attribute(location.id));
        let body = module.body();
        loop {
            match self.token.kind {
                TokenKind::End => break,
                TokenKind::Hash | TokenKind::Bang => self.alias_definition()?,
                _ if self.peek("{-#") => self.file_metadata()?,
                _ => self.next_ops(body)?,
            }
        }
        self.check_all_values_defined()?;
        for (target, mark, end) in std::mem::take(&mut self.late_locations) {
            let alias = &self.text[mark.0 as usize..end as usize];
            let Some(location) = self.location_alias(alias).filter(|found| found.kind().is_location()) else {
                let alias = String::from_utf8_lossy(alias);
                return Err(self.error_at(mark, format!("no location is defined as `{alias}`")));
            };
            self.set_location(target, WrittenLocation::Known(location.id));
        }
        self.check_all_blocks_defined()?;

        match body
            .first_op()
            .filter(|only| only.next_op().is_none() && only.has_definition(<ModuleOp as crate::Op>::DEF))
        {
            Some(only) => {
                self.store.unlink_op(only.id());
                Ok(only)
            }
            None => Ok(module.into()),
        }
    }

    /// Reads an op onto the end of `block`.
    #[inline]
    fn operation(&mut self, block: Block<'c>) -> Result<()> {
        self.unplaced_operation().map(|op| self.store.link_op(op, block.id(), OpId::NONE))
    }

    /// Reads an op, with the names of its results.
    fn unplaced_operation(&mut self) -> Result<OpId> {
        let (start, first_name, mut named) = (self.mark(), self.result_names.len(), 0);
        if self.token.kind == TokenKind::Value {
            loop {
                let (mark, name) = self.value_name()?;
                let count = if self.eat(":") { self.result_count()? } else { 1 };
                self.result_names.push((mark, name, count));
                named += count as usize;
                if !self.eat(",") {
                    break;
                }
            }
            self.expect("=")?;
        }
        let names = first_name..self.result_names.len();
        let op = match self.token.kind {
            TokenKind::Word => self.custom_op(named)?,
            TokenKind::String => self.generic_op()?,
            _ => return Err(self.expected("the name of an op")),
        };
        if op.id().0.is_multiple_of(1024) {
            self.store.check_ids_left()?;
        }
        if let Some(location) = self.written_location()? {
            self.set_location(Located::Op(op.id()), location);
        }

        if named == 0 {
            return Ok(op.id());
        }
        let results = op.all_results();
        if named != results.len() {
            let message =
                format!("`{}` has {} result(s), but {named} are named", op.op_name(), results.len());
            return Err(self.error_at(start, message));
        }
        let mut first = results.start;
        for index in names {
            let (mark, name, count) = self.result_names[index];
            self.define(mark, name, first, count)?;
            first += count;
        }
        self.result_names.truncate(first_name);
        Ok(op.id())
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
        if info.syntax.format.is_none() {
            return Err(self
                .error_at(name, format!("`{0}` has only the generic form: write `\"{0}\"(..)`", info.name)));
        }
        self.advance();
        let frame = &mut *self.frame;
        frame.draft.restart(info);
        frame.operands.clear();
        frame.clauses.clear();
        frame.bound.clear();
        (frame.name, frame.named_results) = (name, named_results);

        let outer = std::mem::replace(&mut self.enclosing, info);
        let read = self.formatted(info);
        self.enclosing = outer;
        read.map_err(|error| self.locate(error, self.mark()))?;
        let op = self.finish_custom_op(info, raw_offset(name.0));
        op.map_err(|error| error.or_at(format_args!("`{}` ", info.name), || Some(self.position(name))))
    }

    fn custom_name(&mut self) -> Result<&'c OpInfo> {
        let (context, name) = (self.context, self.spelling());
        let default = self.enclosing.syntax.default_dialect;
        if let Some(info) = self.known_ops.get(name)
            && (info.name.len() == name.len() || info.dialect_name == default)
        {
            return Ok(info);
        }
        let (dialect, short) = match memchr::memchr(b'.', name) {
            Some(dot) => (&name[..dot], &name[dot + 1..]),
            None => (default.as_bytes(), name),
        };
        match context.registry().op_named(dialect, short) {
            Some(number) => {
                self.known_ops.insert(name, context.op_info(number));
                Ok(context.op_info(number))
            }
            None => Err(self.error_at(self.mark(), generic::unknown_op(context, dialect, short, true))),
        }
    }

    #[inline(always)]
    fn written_location(&mut self) -> Result<Option<WrittenLocation<'c>>> {
        if self.eat("loc") { self.location_in_parentheses().map(Some) } else { Ok(None) }
    }

    #[inline(never)]
    fn location_in_parentheses(&mut self) -> Result<WrittenLocation<'c>> {
        self.expect("(")?;
        let location = match self.spelling() {
            alias @ [b'#', ..] if !alias.contains(&b'.') && self.location_alias(alias).is_none() => {
                let mark = self.mark();
                self.advance();
                WrittenLocation::Late(mark, alias)
            }
            _ => WrittenLocation::Known(self.location()?.id),
        };
        self.expect(")")?;
        Ok(location)
    }

    fn set_location(&mut self, target: Located, location: WrittenLocation<'c>) {
        match (location, target) {
            (WrittenLocation::Known(id), Located::Op(op)) => {
                self.store.op(op).location().set(raw_attribute(id))
            }
            (WrittenLocation::Known(id), Located::Argument(value)) => {
                self.store.value(value).location().set(raw_attribute(id));
            }
            (WrittenLocation::Late(mark, alias), _) => {
                self.late_locations.push((target, mark, mark.0 + alias.len() as u32))
            }
        }
    }

    #[inline]
    pub(crate) fn draft(&mut self) -> &mut Draft<'c> {
        &mut self.frame.draft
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
