//! Lets a custom directive make what an op's text implies but does not spell out.

use super::{OpParser, OperandName};
use crate::builtin::StringAttr;
use crate::{Block, IntoAttr, IntoTypes, Region};

impl<'c> OpParser<'c> {
    /// A region of one empty block, with arguments of these types. [`at_end`](Self::at_end) builds ops in it.
    ///
    /// Each argument has the location of the operand at its place in `stand_for`, or else an unknown one.
    #[track_caller]
    pub fn implied_region(
        &mut self,
        arguments: impl IntoTypes<'c>,
        stand_for: &[OperandName<'c>],
    ) -> (Region<'c>, Block<'c>) {
        let region = self.empty_region();
        let block = self.store.append_block(region.id());
        for (index, ty) in arguments.into_types(self.context).into_iter().enumerate() {
            let location = stand_for.get(index).map_or(0, |operand| self.raw_location_of(operand));
            self.store.add_argument(block, self.context.id_of(ty), location);
        }
        (region, Block::new(self.store, block))
    }

    /// Gives the op an attribute as if it stood in `attr-dict`, in place of one of that name there.
    #[track_caller]
    pub fn imply_attribute(&mut self, name: impl AsRef<[u8]>, value: impl IntoAttr<'c>) {
        let context = self.context;
        let (name, value) = (StringAttr::new(context, name).id, context.id_of(value.into_attr(context)));
        let attributes = &mut self.draft().attributes;
        attributes.retain(|entry| entry.0 != name);
        attributes.push((name, value));
    }
}
