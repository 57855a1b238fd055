//! What a custom directive can read.

use super::{Located, OpParser, WrittenLocation};
use crate::builtin::DictionaryAttr;
use crate::context::NONE;
use crate::ir::{Ids, Name, OpId, Parts, raw_offset};
use crate::text::lexer::TokenKind;
use crate::text::parser;
use crate::{Block, InsertPoint, IntoType, Mark, Region, Result, Type, bail};

/// An operand as it is written, such as `%x#1`. It becomes a value once its type is known.
#[derive(Clone, Copy, Debug)]
pub struct OperandName<'c> {
    pub(super) name: &'c [u8],
    pub(super) number: u32,
    pub(super) mark: Mark,
}

impl<'c> OperandName<'c> {
    /// The name without `%` and without a result number: the `x` of `%x#1`.
    pub fn name(self) -> &'c str {
        without_sigil(self.name)
    }
}

/// The lexer lets only ASCII into a value's name.
fn without_sigil(name: &[u8]) -> &str {
    name.strip_prefix(b"%").and_then(|name| str::from_utf8(name).ok()).unwrap_or_default()
}

impl PartialEq for OperandName<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.number) == (other.name, other.number)
    }
}

/// The name that an op's syntax gives to an argument of one of its regions. See [`OpParser::bind`].
#[derive(Clone, Copy, Debug)]
pub struct Argument<'c> {
    pub(super) name: &'c [u8],
    pub(super) mark: Mark,
    pub(super) location: Option<WrittenLocation<'c>>,
}

impl<'c> Argument<'c> {
    /// The name without `%`.
    pub fn name(self) -> &'c str {
        without_sigil(self.name)
    }
}

/// Each method that returns a `Result` fails, with a located error, if the text is not what it reads.
#[allow(clippy::missing_errors_doc)]
impl<'c> OpParser<'c> {
    /// Reads `%x` or `%x#1`.
    #[inline(always)]
    pub fn operand(&mut self) -> Result<OperandName<'c>> {
        let (mark, name) = self.value_name()?;
        let number = if self.peek_result_number() { self.result_number()? } else { 0 };
        Ok(OperandName { name, number, mark })
    }

    /// Reads any number of operands, separated by commas.
    pub fn operands(&mut self) -> Result<Vec<OperandName<'c>>> {
        if self.token.kind == TokenKind::Value { self.separated(Self::operand) } else { Ok(Vec::new()) }
    }

    /// Reads `%x`, and a location if one follows.
    pub fn argument(&mut self) -> Result<Argument<'c>> {
        let (mark, name) = self.value_name()?;
        Ok(Argument { name, mark, location: self.written_location()? })
    }

    /// Reads `%x: type`, and a location if one follows.
    pub fn typed_argument(&mut self) -> Result<(Argument<'c>, Type<'c>)> {
        self.argument_then(|_| Ok(())).map(|(argument, ty, ())| (argument, ty))
    }

    /// Reads `%x: type`, and a dictionary and a location if they follow.
    pub fn argument_with_attributes(&mut self) -> Result<(Argument<'c>, Type<'c>, DictionaryAttr<'c>)> {
        self.argument_then(|parser| parser.optional_dictionary())
    }

    /// Makes `argument` the next argument of the next region that this op reads.
    pub fn bind(&mut self, argument: Argument<'c>, ty: impl IntoType<'c>) {
        let ty = ty.into_type(self.context).id();
        self.frame.bound.push((argument, ty));
    }

    /// Reads `{ .. }`, with the arguments that have been bound.
    /// It adds the one block and the implicit terminator, if the op has those traits.
    pub fn region(&mut self) -> Result<Region<'c>> {
        let region = self.region_as_written()?;
        let (info, name) = (self.draft().info, self.frame.name);
        self.store
            .complete_region(info, region.id(), raw_offset(name.0))
            .map_err(|error| self.locate(error, name))?;
        Ok(region)
    }

    /// As [`region`](Self::region), but adds neither a block nor a terminator.
    pub fn region_as_written(&mut self) -> Result<Region<'c>> {
        let mut bound = std::mem::take(&mut self.frame.bound);
        let region = self.region_with(&bound);
        bound.clear();
        self.frame.bound = bound;
        region
    }

    /// A region with no block, for one that the text leaves out.
    pub fn empty_region(&mut self) -> Region<'c> {
        self.frame.bound.clear();
        Region::new(self.store, self.store.add_region())
    }

    /// Reads `loc(..)` if it is next, and drops it.
    pub(crate) fn skip_location(&mut self) -> Result<()> {
        self.written_location().map(drop)
    }

    /// The end of a block that this op has read, for building ops that its text implies.
    /// They get the location of the op's name.
    #[track_caller]
    pub fn at_end(&self, block: Block<'c>) -> InsertPoint<'c> {
        InsertPoint::while_parsing(self.store, block, raw_offset(self.op_mark().0))
    }

    /// Reads one op in the generic form. It gives a region that holds that op, and then this op's
    /// [`ImplicitTerminator`](crate::ImplicitTerminator), which takes all its results.
    pub fn wrapped_op(&mut self) -> Result<Region<'c>> {
        let Some(terminator) = self.draft().info.terminator else {
            bail!("only an op with an implicit terminator can wrap another")
        };
        if self.token.kind != TokenKind::String {
            return Err(self.expected("an op in the generic form"));
        }
        let (store, location) = (self.store, raw_offset(self.mark().0));
        let (terminator, region) = (store.try_listed_op(terminator)?, store.add_region());
        let block = store.append_block(region);
        // The op is in a region of its own, so it cannot branch to the blocks around it.
        let op = self.in_region(|inner| parser::nested(inner, |parser| parser, Self::generic_op))?;
        store.link_op(op.id(), block, OpId::NONE);

        let results: Ids = op.all_results().iter().map(|result| result.id).collect();
        let slots = Ids::from_elem(NONE, terminator.slots.len());
        let parts = Parts {
            location,
            operands: &results,
            regions: &[],
            successors: &[],
            slots: &slots,
            attributes: NONE,
        };
        let end = store.create_op(Name::Registered(terminator.number), &parts);
        store.give_results(end.id(), &[]);
        end.refresh_shape(true);
        store.link_op(end.id(), block, OpId::NONE);
        if let Some(written) = self.written_location()? {
            [op, end].into_iter().for_each(|each| self.set_location(Located::Op(each.id()), written));
        }
        Ok(Region::new(store, region))
    }

    /// Reads `^block`.
    pub fn successor(&mut self) -> Result<Block<'c>> {
        if self.token.kind != TokenKind::Block {
            return Err(self.expected("a block's name"));
        }
        let block = self.block_named(self.mark(), self.spelling());
        self.advance();
        Ok(block)
    }

    /// Reads `attributes { .. }` if that keyword is next.
    pub fn dictionary_with_keyword(&mut self) -> Result<DictionaryAttr<'c>> {
        if self.eat("attributes") { self.dictionary() } else { Ok(DictionaryAttr::empty(self.context)) }
    }

    /// Reads one or more items, separated by commas.
    pub fn separated<T>(&mut self, item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        parser::separated(self, |parser| parser, item)
    }

    /// Reads `open`, any number of items separated by commas, and `close`.
    pub fn list<T>(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        parser::list(self, |parser| parser, open, close, item)
    }

    /// The place of the op's name, for an error about the op as a whole.
    pub fn op_mark(&self) -> Mark {
        self.frame.name
    }

    /// How many results the text names before the op's `=`.
    pub fn named_result_count(&self) -> usize {
        self.frame.named_results
    }

    /// The name that the text gives to the op's result at `index`, without `%`. Both results of `%x:2` have `x`.
    pub fn result_name(&self, index: usize) -> Option<&'c str> {
        // The names of this op are the last on the stack.
        let mut later = self.frame.named_results.checked_sub(index)?.checked_sub(1)?;
        for &(_, name, count) in self.result_names.iter().rev() {
            match later.checked_sub(count as usize) {
                Some(rest) => later = rest,
                None => return Some(without_sigil(name)),
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn value_name(&mut self) -> Result<(Mark, &'c [u8])> {
        if self.token.kind != TokenKind::Value {
            return Err(self.expected("a value such as `%0`"));
        }
        let name = (self.mark(), self.spelling());
        self.advance();
        Ok(name)
    }

    /// Unlike `#1`, `#name` is an attribute that the format puts next.
    #[inline]
    fn peek_result_number(&self) -> bool {
        self.token.kind == TokenKind::Hash && self.spelling().get(1).is_some_and(u8::is_ascii_digit)
    }

    fn result_number(&mut self) -> Result<u32> {
        let number = str::from_utf8(&self.spelling()[1..]).ok().and_then(|digits| digits.parse().ok());
        let number = number.ok_or_else(|| self.unexpected("a result number such as `#1`"))?;
        self.advance();
        Ok(number)
    }

    fn argument_then<T>(
        &mut self,
        more: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(Argument<'c>, Type<'c>, T)> {
        let (mark, name) = self.value_name()?;
        self.expect(":")?;
        let (ty, more) = (self.ty()?, more(self)?);
        Ok((Argument { name, mark, location: self.written_location()? }, ty, more))
    }
}
