//! The IR: ops, values, blocks and regions in arenas, read through `Copy` views.

mod arena;
mod block;
mod compact;
mod create;
mod dominance;
mod draft;
mod facts;
mod ids;
pub(crate) mod journal;
mod lanes;
pub(crate) mod lines;
mod location;
mod op_set;
mod operation;
mod order;
mod records;
pub(crate) mod resources;
mod store;
mod symbol_uses;
mod symbols;
mod value;
mod walk;

use std::sync::atomic::Ordering::Relaxed;

pub use block::{Block, Region};
pub(crate) use create::{Name, Parts, dictionary};
pub use dominance::Dominance;
pub(crate) use dominance::{Subtree, immediate_dominators, subtrees};
pub(crate) use draft::{Draft, Ids, NamedIds, related_type, underivable};
pub(crate) use ids::{BlockId, InWord, OpId, RegionId};
pub(crate) use lanes::{Access, Crew, Reach, as_member, lock, member};
pub use location::Location;
pub(crate) use location::{Place, raw_attribute, raw_offset};
pub(crate) use op_set::OpSet;
pub use operation::Operation;
pub(crate) use records::Image;
pub(crate) use store::{ARGUMENT, Store, state};
pub use symbols::Visibility;
pub(crate) use symbols::verify_symbol;
pub use value::{Use, Value};
pub use walk::Walk;

use crate::{Context, Diagnostic, Result};

/// Declares a view of one record in a store. It is two words, so that it travels in registers.
///
/// One that is read often holds the record itself, which knows its number.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<'ir> {
            pub(crate) store: &'ir Store,
            pub(crate) id: u32,
        }

        impl<'ir> $name<'ir> {
            #[inline(always)]
            pub(crate) fn new(store: &'ir Store, id: u32) -> Self {
                Self { store, id }
            }

            #[inline(always)]
            fn key(self) -> (*const Store, u32) {
                (self.store, self.id)
            }
        }

        handle!(@common $name, u32);
    };
    ($(#[$doc:meta])* $name:ident, $record:ident = $find:ident($id:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<'ir> {
            pub(crate) store: &'ir Store,
            pub(crate) words: $record<'ir>,
        }

        impl<'ir> $name<'ir> {
            #[inline(always)]
            pub(crate) fn new(store: &'ir Store, id: $id) -> Self {
                Self { store, words: store.$find(id) }
            }

            #[inline(always)]
            pub(crate) fn id(self) -> $id {
                self.words.id().get()
            }

            #[inline(always)]
            fn key(self) -> (*const Store, u32) {
                (self.store, self.id().0)
            }
        }

        handle!(@common $name, $id);
    };
    (@common $name:ident, $id:ty) => {
        #[allow(dead_code)]
        impl<'ir> $name<'ir> {
            #[inline(always)]
            pub(crate) fn optional(store: &'ir Store, id: $id) -> Option<Self> {
                if $crate::ir::InWord::into_raw(id) == $crate::context::NONE { None } else { Some(Self::new(store, id)) }
            }
        }

        impl PartialEq for $name<'_> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.key() == other.key()
            }
        }

        impl Eq for $name<'_> {}

        /// By its number, which is the same in every run.
        impl std::hash::Hash for $name<'_> {
            #[inline]
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.key().1.hash(state);
            }
        }
    };
}

use handle;

/// A module of ops, and everything in it. `Display` writes it as MLIR text.
pub struct Ir {
    pub(crate) store: Box<Store>,
    pub(crate) root: OpId,
}

impl Ir {
    /// An empty `builtin.module`.
    pub fn new(context: &Context) -> Self {
        let store = Box::new(Store::new(context, Default::default()));
        let root = crate::builtin::new_module(&store, 0).id();
        Self { store, root }
    }

    /// The context of its types and attributes.
    pub fn context(&self) -> &Context {
        &self.store.context
    }

    /// Adds to its context those of `dialects` that it lacks.
    pub(crate) fn load(&mut self, mut dialects: Vec<&'static crate::Dialect>) {
        dialects.retain(|dialect| self.context().dialect(dialect.name()).is_none());
        if dialects.is_empty() {
            return;
        }
        // Ops are renumbered by a walk, so none may be left that it misses.
        self.compact();
        let wider = self.context().with_dialects(dialects);
        for op in self.walk() {
            let number = op.info().and_then(|info| wider.registry().op_defined_by(info.def));
            number.into_iter().for_each(|number| op.words.name().set(number));
        }
        self.store.context = wider;
        self.store.verified.store(false, Relaxed);
    }

    /// The `builtin.module` that holds everything else.
    pub fn root(&self) -> Operation<'_> {
        Operation::new(&self.store, self.root)
    }

    /// Every op, the root first.
    pub fn walk(&self) -> Walk<'_> {
        self.root().walk()
    }

    /// The bytes that the file gave for `dense_resource<key>`.
    pub fn resource(&self, key: impl AsRef<[u8]>) -> Option<&[u8]> {
        self.store.resources.data(key.as_ref())
    }

    /// Checks every rule of every op.
    ///
    /// # Errors
    /// The first broken rule in each op that is isolated from above.
    pub fn verify(&self) -> Result<()> {
        self.root().verify_op()?;
        self.store.verified.store(true, Relaxed);
        Ok(())
    }

    /// The warnings that reading, passes and printing have given since the last call.
    pub fn take_warnings(&self) -> Vec<Diagnostic> {
        std::mem::take(&mut lock(&self.store.home.warnings))
    }
}
