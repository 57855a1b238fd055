//! What a context remembers about a few of its nodes.

use std::sync::{Mutex, PoisonError, RwLock};

use foldhash::HashMap;

use super::{Context, Id};

#[derive(Default)]
pub(super) struct Memos {
    /// For each long list of sizes, the sum of those before each.
    starts: RwLock<HashMap<Id, Box<[usize]>>>,
    /// For the tokens of each kept text, the spelling that was read first.
    spellings: Mutex<HashMap<Vec<u8>, Vec<u8>>>,
}

impl Context {
    /// The sum of the first `count` of `sizes`, which the node `id` holds. All calls for one node take linear time.
    pub(crate) fn sum_of_first(&self, count: usize, id: Id, sizes: &[i32]) -> usize {
        let known = &self.shared.memos.starts;
        if let Some(starts) = known.read().unwrap_or_else(PoisonError::into_inner).get(&id) {
            return starts[count];
        }
        let sums = sizes.iter().scan(0, |sum, &size| {
            *sum += size.max(0) as usize;
            Some(*sum)
        });
        let starts = std::iter::once(0).chain(sums).collect();
        known.write().unwrap_or_else(PoisonError::into_inner).entry(id).or_insert(starts)[count]
    }

    /// The first spelling that was given for `tokens`, which may be this one.
    pub(crate) fn first_spelling(&self, tokens: Vec<u8>, spelling: Vec<u8>) -> Vec<u8> {
        let mut known = self.shared.memos.spellings.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(tokens).or_insert(spelling).clone()
    }
}
