//! What verifiers and printers have found out about ops, kept for as long as the IR cannot change.

use std::any::{Any, TypeId};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, PoisonError, RwLock};

use foldhash::HashMap;

use super::OpId;
use crate::Operation;

type Fact = Arc<dyn Any + Send + Sync>;

#[derive(Default)]
pub(crate) struct Facts(RwLock<HashMap<(OpId, TypeId), Fact>>);

impl Facts {
    pub(crate) fn forget(&self) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = HashMap::default();
    }
}

impl Operation<'_> {
    /// Keeps `fact` for [`recall`](Self::recall), so that the verifiers or printers of many ops can share one search.
    ///
    /// An op has one fact of each type. Facts last through one verification, and after a successful
    /// [`Ir::verify`](crate::Ir::verify) until the next edit. At any other time nothing is kept.
    pub fn remember<T: Any + Send + Sync>(self, fact: T) -> Arc<T> {
        let fact = Arc::new(fact);
        if self.is_frozen() {
            let mut facts = self.store.lane().facts.0.write().unwrap_or_else(PoisonError::into_inner);
            facts.insert((self.id(), TypeId::of::<T>()), fact.clone());
        }
        fact
    }

    /// The fact of this type that [`remember`](Self::remember) was given, if it is still kept.
    pub fn recall<T: Any + Send + Sync>(self) -> Option<Arc<T>> {
        let facts = self.store.lane().facts.0.read().unwrap_or_else(PoisonError::into_inner);
        facts.get(&(self.id(), TypeId::of::<T>())).filter(|_| self.is_frozen())?.clone().downcast().ok()
    }

    fn is_frozen(self) -> bool {
        self.store.verified.load(Relaxed) || self.store.lane().verifying.load(Relaxed) > 0
    }
}
