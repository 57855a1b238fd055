//! Places for new ops.

use super::{Change, Editor};
use crate::builtin::LocationAttr;
use crate::definition::{Arity, Detail};
use crate::ir::{BlockId, Draft, Ids, OpId, RegionId, Store};
use crate::{Block, Context, Location, Operation, Region, Result, Type, Value};

/// A place where builders put ops, and the location that they give them.
///
/// Ops built at one place stand in the order in which they were built.
#[derive(Clone, Copy)]
pub struct InsertPoint<'ir> {
    pub(super) editor: Editor<'ir>,
    block: BlockId,
    /// The op that new ones go before, or `NONE` for the end of the block.
    pub(super) next: OpId,
    pub(super) location: u32,
}

impl<'ir> Editor<'ir> {
    /// The place before `op`, with its location.
    #[track_caller]
    pub fn before(self, op: impl Into<Operation<'ir>>) -> InsertPoint<'ir> {
        let op = op.into();
        let next = self.store.own_op(op);
        let Some(block) = op.parent_block() else { panic!("`{}` is in no block", op.op_name()) };
        InsertPoint { editor: self, block: block.id(), next, location: op.loc().raw }
    }

    /// The place after `op`, with its location.
    #[track_caller]
    pub fn after(self, op: impl Into<Operation<'ir>>) -> InsertPoint<'ir> {
        let op = op.into();
        let place = self.before(op);
        InsertPoint { next: op.record().next().get(), ..place }
    }

    /// The start of `block`, with the location of the op that holds it.
    #[track_caller]
    pub fn at_start(self, block: Block<'ir>) -> InsertPoint<'ir> {
        let place = self.at_end(block);
        InsertPoint { next: block.record().first_op().get(), ..place }
    }

    /// The first place at which `value` can be used, with its location.
    #[track_caller]
    pub fn after_value(self, value: Value<'ir>) -> InsertPoint<'ir> {
        let record = self.store.value(self.store.own_value(value));
        let place = match value.defining_op() {
            Some(op) => self.after(op),
            None => self.at_start(Block::new(self.store, record.block().get())),
        };
        place.with_loc(value.loc())
    }

    /// The location that `attribute` describes.
    #[track_caller]
    pub fn location(self, attribute: LocationAttr<'ir>) -> Location<'ir> {
        Location { store: self.store, raw: crate::ir::raw_attribute(self.context().id_of(attribute)) }
    }

    /// The end of `block`, with the location of the op that holds it.
    #[track_caller]
    pub fn at_end(self, block: Block<'ir>) -> InsertPoint<'ir> {
        let location = block.parent_op().map_or(0, |op| op.loc().raw);
        InsertPoint { editor: self, block: self.store.own_block(block), next: OpId::NONE, location }
    }
}

impl<'ir> InsertPoint<'ir> {
    /// The end of `block`. No scope is needed, as nothing but the parser can reach the IR yet.
    #[track_caller]
    pub(crate) fn while_parsing(store: &'ir Store, block: Block<'ir>, location: u32) -> Self {
        let editor = Editor { store, one_thread: std::marker::PhantomData };
        Self { editor, block: store.own_block(block), next: OpId::NONE, location }
    }

    /// The editor that it came from.
    pub fn editor(self) -> Editor<'ir> {
        self.editor
    }

    /// The context of the IR.
    #[inline]
    pub fn context(self) -> &'ir Context {
        self.editor.context()
    }

    /// The block that it is in. A place before an op follows that op, and cannot be used once it is erased.
    #[track_caller]
    pub fn block(self) -> Block<'ir> {
        let store = self.store();
        let id = match Operation::optional(store, self.next) {
            Some(next) => next.record().block().get(),
            None => self.block,
        };
        Block::new(store, store.own_block(Block::new(store, id)))
    }

    /// The location that it gives to new ops.
    pub fn loc(self) -> Location<'ir> {
        Location { store: self.store(), raw: self.location }
    }

    /// The same place, giving new ops another location.
    #[must_use]
    #[track_caller]
    pub fn with_loc(self, location: Location<'ir>) -> Self {
        Self { location: self.store().own_location(location), ..self }
    }

    /// Moves `op` here.
    ///
    /// # Panics
    /// If this place is inside `op`, or `op` is the root.
    #[track_caller]
    pub fn move_op(self, op: impl Into<Operation<'ir>>) {
        let (op, store, block) = (op.into(), self.store(), self.block());
        self.editor.own_inner_op(op);
        let is_inside = !op.all_regions().is_empty() && block.holders().any(|holder| holder == op);
        assert!(!is_inside, "{op:?} cannot be moved into itself");
        if op.id() != self.next {
            self.editor.touch_place(op);
            store.unlink_op(op.id());
            self.link(op, block, Change::Moved);
        }
    }

    /// Puts an op that is in no block here.
    #[inline]
    pub(super) fn link(self, op: Operation<'ir>, block: Block<'ir>, change: Change) {
        self.store().link_op(op.id(), block.id(), self.next);
        self.editor.touch_place(op);
        self.editor.note(op.id(), change);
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
        let region = store.add_region();
        let block = store.append_block(region);
        for ty in arguments {
            store.add_argument(block, store.context.id_of(ty), self.location);
        }
        (Region::new(store, region), Self { block, next: OpId::NONE, ..self })
    }

    /// Makes the op of a builder's draft, and puts it here.
    #[track_caller]
    pub(crate) fn place(self, draft: &mut Draft<'ir>) -> Operation<'ir> {
        // An operand or a successor may have been erased since it was given.
        let mut operands = Ids::new();
        for &field in &draft.info.operands.fields {
            draft.type_operands(self.store(), field, &mut operands);
        }
        for &block in draft.info.successors.fields.iter().flat_map(|&field| draft.items(field)) {
            Block::new(self.store(), BlockId(block)).record();
        }
        let block = self.block();
        match self.create(draft, &operands) {
            Ok(op) => {
                self.link(op, block, Change::Made);
                op
            }
            Err(error) => panic!("`{}` {}", draft.info.name, error.message()),
        }
    }

    fn create(self, draft: &mut Draft<'ir>, operands: &[u32]) -> Result<Operation<'ir>> {
        let (store, info) = (self.store(), draft.info);
        for &field in &info.regions.fields {
            let def = &info.def.fields[usize::from(field)];
            let needs_block = def.arity == Arity::One && matches!(def.detail, Detail::Blocks(1.., _));
            if needs_block && draft.items(field).is_empty() {
                draft.add_region(field, self.detached_region(&mut std::iter::empty()).0);
            }
        }
        for &region in info.regions.fields.iter().flat_map(|&field| draft.items(field)) {
            store.complete_region(info, RegionId(region), self.location)?;
        }
        draft.settle_attributes();
        draft.infer_types(&store.context)?;
        draft.create(store, self.location, operands)
    }
}

impl<'ir> Block<'ir> {
    /// The ops around it, nearest first.
    pub(crate) fn holders(self) -> impl Iterator<Item = Operation<'ir>> {
        std::iter::successors(self.parent_op(), |op| op.parent_op())
    }
}

impl Store {
    #[track_caller]
    pub(super) fn own_location(&self, location: Location<'_>) -> u32 {
        assert!(std::ptr::eq(self, location.store), "this location belongs to another `Ir`");
        location.raw
    }
}
