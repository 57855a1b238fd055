//! Places for new ops.

use super::Editor;
use crate::context::NONE;
use crate::ir::{Draft, Ids, Store};
use crate::{Block, Context, Operation, Region, Result, Type};

/// A place where builders put ops, and the location that they give them.
///
/// Ops built at one place stand in the order in which they were built.
#[derive(Clone, Copy)]
pub struct InsertPoint<'ir> {
    editor: Editor<'ir>,
    block: u32,
    /// The op that new ones go before, or `NONE` for the end of the block.
    next: u32,
    location: u32,
}

impl<'ir> Editor<'ir> {
    /// The place before `op`, with its location.
    #[track_caller]
    pub fn before(self, op: impl Into<Operation<'ir>>) -> InsertPoint<'ir> {
        let op = op.into();
        let next = self.store.own_op(op);
        let Some(block) = op.parent_block() else { panic!("`{}` is in no block", op.op_name()) };
        InsertPoint { editor: self, block: block.id, next, location: op.loc().raw }
    }

    /// The end of `block`, with the location of the op that holds it.
    #[track_caller]
    pub fn at_end(self, block: Block<'ir>) -> InsertPoint<'ir> {
        let location = block.parent_op().map_or(0, |op| op.loc().raw);
        InsertPoint { editor: self, block: self.store.own_block(block), next: NONE, location }
    }
}

impl<'ir> InsertPoint<'ir> {
    /// The editor that it came from.
    pub fn editor(self) -> Editor<'ir> {
        self.editor
    }

    /// The context of the IR.
    #[inline]
    pub fn context(self) -> &'ir Context {
        self.editor.context()
    }

    /// The block that it is in.
    #[track_caller]
    pub fn block(self) -> Block<'ir> {
        let store = self.store();
        let block = Operation::optional(store, self.next).and_then(Operation::parent_block);
        block.unwrap_or(Block::new(store, self.block))
    }

    #[inline]
    pub(crate) fn store(self) -> &'ir Store {
        self.editor.store
    }

    /// A new region of one block, which no op holds yet, and the end of that block.
    #[track_caller]
    pub(crate) fn detached_region(
        self,
        arguments: &mut dyn Iterator<Item = Type<'ir>>,
    ) -> (Region<'ir>, Self) {
        let store = self.store();
        let region = store.regions.add(1);
        let block = store.append_block(region);
        for ty in arguments {
            store.add_argument(block, store.context.id_of(ty), self.location);
        }
        (Region::new(store, region), Self { block, next: NONE, ..self })
    }

    /// Makes the op of a builder's draft, and puts it here.
    #[track_caller]
    pub(crate) fn place(self, draft: &mut Draft<'ir>) -> Operation<'ir> {
        let block = self.store().own_block(self.block());
        match self.create(draft) {
            Ok(op) => {
                self.store().link_op(op.id, block, self.next);
                op
            }
            Err(error) => panic!("`{}` {}", draft.info.name, error.message()),
        }
    }

    fn create(self, draft: &mut Draft<'ir>) -> Result<Operation<'ir>> {
        let (store, info) = (self.store(), draft.info);
        let mut operands = Ids::new();
        for &field in &info.operands.fields {
            let first = operands.len();
            operands.extend_from_slice(draft.items(field));
            draft.set_types(field, operands[first..].iter().map(|&value| store.value(value).ty().get()));
        }
        for &region in info.regions.fields.iter().flat_map(|&field| draft.items(field)) {
            store.complete_region(info, region, self.location)?;
        }
        draft.settle_attributes(&store.context);
        draft.infer_types(&store.context)?;
        draft.create(store, self.location, &operands)
    }
}
