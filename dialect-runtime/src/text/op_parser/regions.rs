//! Reads regions and their blocks.

use super::{Argument, Frame, Located, OpParser};
use crate::context::Id;
use crate::ir::raw_offset;
use crate::text::lexer::TokenKind;
use crate::text::parser::nested;
use crate::{Block, Region, Result};

impl<'c> OpParser<'c> {
    /// Reads `{ .. }`. The first block has `arguments`, if there are any.
    pub(super) fn region_with(&mut self, arguments: &[(Argument<'c>, Id)]) -> Result<Region<'c>> {
        let region = Region::new(self.store, self.store.add_region());
        nested(
            self,
            |parser| parser,
            |parser| {
                parser.expect("{")?;
                if !(arguments.is_empty() && parser.peek("}")) {
                    parser.in_region(|parser| parser.blocks_of(region, arguments))?;
                }
                parser.expect("}")
            },
        )?;
        Ok(region)
    }

    /// Runs `read`, which reads the ops of a region. The frame in hand waits meanwhile, so they get another.
    #[inline(always)]
    pub(super) fn in_region<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let inner = self.spare_frames.pop().unwrap_or_else(|| Frame::new(self.enclosing));
        let outer = std::mem::replace(&mut self.frame, inner);
        let read = self.with_own_blocks(read);
        self.spare_frames.push(std::mem::replace(&mut self.frame, outer));
        read
    }

    fn blocks_of(&mut self, region: Region<'c>, arguments: &[(Argument<'c>, Id)]) -> Result<()> {
        let height = self.values.definitions.height();
        if self.token.kind != TokenKind::Block {
            let entry = Block::new(self.store, self.store.append_block(region.id()));
            for &(argument, ty) in arguments {
                if self.is_used_early(argument.name) {
                    let name = String::from_utf8_lossy(argument.name);
                    return Err(
                        self.error_at(argument.mark, format!("`{name}` is already used outside this region"))
                    );
                }
                self.add_argument(entry, argument, ty)?;
            }
            self.ops_of(entry)?;
        } else if !arguments.is_empty() {
            return Err(
                self.error_at(self.mark(), "the op has named this block's arguments, so it takes no label")
            );
        }
        while self.token.kind == TokenKind::Block {
            let block = self.define_block(self.mark(), self.spelling(), region.id())?;
            self.advance();
            if self.peek("(") {
                self.list("(", ")", |parser| {
                    let (argument, ty) = parser.typed_argument()?;
                    parser.add_argument(block, argument, ty.id())
                })?;
            }
            self.expect(":")?;
            self.ops_of(block)?;
        }
        self.values.definitions.pop_to(height);
        Ok(())
    }

    fn ops_of(&mut self, block: Block<'c>) -> Result<()> {
        while self.token.kind != TokenKind::Block && !self.peek("}") {
            self.next_ops(block)?;
        }
        Ok(())
    }

    fn add_argument(&mut self, block: Block<'c>, argument: Argument<'c>, ty: Id) -> Result<()> {
        let value = self.store.add_argument(block.id(), ty, raw_offset(argument.mark.0));
        if let Some(location) = argument.location {
            self.set_location(Located::Argument(value), location);
        }
        self.define(argument.mark, argument.name, value, 1)
    }
}
