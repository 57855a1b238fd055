//! SSA values and their uses.

use std::fmt;

use super::store::{ARGUMENT, ValueRecord};
use super::{Store, handle};
use crate::context::NONE;
use crate::list::{Item, Source};
use crate::{Block, Location, OpClass, Operation, Type, Values};

handle! {
    /// An op's result or a block's argument.
    ///
    /// Using a view of a value that has been erased panics at the caller's line.
    Value
}

handle! {
    /// One operand of one op.
    Use
}

impl<'ir> Value<'ir> {
    /// Its type.
    #[inline]
    #[track_caller]
    pub fn ty(self) -> Type<'ir> {
        Type(self.store.context.attribute(self.record().ty().get()))
    }

    /// The op whose result it is.
    #[inline]
    #[track_caller]
    pub fn defining_op(self) -> Option<Operation<'ir>> {
        (!self.is_argument()).then(|| Operation::new(self.store, self.record().owner().get()))
    }

    /// The op whose result it is, if that is a `T`.
    #[track_caller]
    pub fn defined_by<T: OpClass + ?Sized>(self) -> Option<T::View<'ir>> {
        self.defining_op()?.cast::<T>()
    }

    /// Whether it is a block's argument.
    #[inline]
    #[track_caller]
    pub fn is_argument(self) -> bool {
        self.record().index().get() & ARGUMENT != 0
    }

    /// Its position among the results of its op, or the arguments of its block.
    #[track_caller]
    pub fn index(self) -> usize {
        (self.record().index().get() & !ARGUMENT) as usize
    }

    /// The block in which it is defined.
    #[inline]
    #[track_caller]
    pub fn parent_block(self) -> Option<Block<'ir>> {
        match self.defining_op() {
            Some(op) => op.parent_block(),
            None => Some(Block::new(self.store, self.record().block().get())),
        }
    }

    /// Where it comes from.
    #[track_caller]
    pub fn loc(self) -> Location<'ir> {
        let own = Location { store: self.store, raw: self.record().location().get() };
        self.defining_op().map_or(own, Operation::loc)
    }

    /// Its uses, the latest first. The one in hand can be changed or erased without disturbing the rest.
    #[track_caller]
    pub fn uses(self) -> impl Iterator<Item = Use<'ir>> {
        Use::chain(self.store, self.record().first_use().get())
    }

    /// The op of each use.
    #[track_caller]
    pub fn users(self) -> impl Iterator<Item = Operation<'ir>> {
        self.uses().map(Use::user)
    }

    /// Whether any op uses it.
    #[track_caller]
    pub fn is_used(self) -> bool {
        self.record().first_use().get() != NONE
    }

    #[inline]
    #[track_caller]
    pub(crate) fn record(self) -> ValueRecord<'ir> {
        let record = self.store.value(self.id);
        assert!(record.ty().get() != NONE, "a value was used after it had been erased");
        record
    }
}

impl<'ir> Use<'ir> {
    /// The op that has this operand.
    pub fn user(self) -> Operation<'ir> {
        Operation::new(self.store, self.store.use_at(self.id).owner().get())
    }

    /// The operand's position in that op.
    #[track_caller]
    pub fn index(self) -> usize {
        let operands = self.user().all_operands();
        assert!(
            (operands.start..operands.end).contains(&self.id),
            "this use is no longer an operand of its op"
        );
        (self.id - operands.start) as usize
    }

    /// The value that is used.
    pub fn value(self) -> Value<'ir> {
        Value::at(Source::Operands(self.store), self.id)
    }

    /// The uses from `first` on. Each link is read before its use is handed out.
    pub(crate) fn chain(store: &'ir Store, first: u32) -> impl Iterator<Item = Self> {
        let next = move |this: &Self| Self::optional(store, store.use_at(this.id).next().get());
        std::iter::successors(Self::optional(store, first), next)
    }
}

impl<'ir> Item<'ir> for Value<'ir> {
    #[inline]
    fn at(source: Source<'ir>, index: u32) -> Self {
        let (store, id) = source.id(index);
        Self::new(store, id)
    }
}

impl<'ir> Item<'ir> for Values<'ir> {
    fn at(source: Source<'ir>, index: u32) -> Self {
        match source {
            Source::Groups(store, op, field) => Operation::new(store, op).group(field, index as usize),
            _ => Self::default(),
        }
    }
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.store.value(self.id).ty().get() == NONE {
            return f.write_str("<erased value>");
        }
        match self.defining_op() {
            Some(op) => write!(f, "result {} of {op:?}", self.index()),
            None => write!(f, "argument {} at {}", self.index(), self.loc()),
        }
    }
}

impl fmt::Debug for Use<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an operand of {:?}", self.user())
    }
}
