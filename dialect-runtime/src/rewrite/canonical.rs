//! Gathers the canonical patterns of an op.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use super::patterns::{Action, Candidate};
use crate::definition::Extra;
use crate::{Dialect, Operation, Patterns};

/// The dialect interface by which a dialect adds canonical patterns to any op, its own or another crate's.
///
/// A `fn() -> Patterns<'static>` implements it: `interfaces: [Canonical = my_patterns]`. The patterns count in each
/// context that has the dialect.
pub trait Canonical: Sync {
    /// The patterns. The answer is kept for the life of the program.
    fn patterns(&self) -> Patterns<'static>;
}

impl<F: Fn() -> Patterns<'static> + Sync> Canonical for F {
    fn patterns(&self) -> Patterns<'static> {
        self()
    }
}

fn attached_by(dialect: &'static Dialect) -> Option<&'static Patterns<'static>> {
    static MADE: RwLock<BTreeMap<usize, &'static Patterns<'static>>> = RwLock::new(BTreeMap::new());
    let (source, key) = (dialect.interface::<dyn Canonical>()?, std::ptr::from_ref(dialect).addr());
    let known = MADE.read().unwrap_or_else(PoisonError::into_inner).get(&key).copied();
    known.or_else(|| {
        let patterns = source.patterns();
        let mut made = MADE.write().unwrap_or_else(PoisonError::into_inner);
        Some(*made.entry(key).or_insert_with(|| Box::leak(Box::new(patterns))))
    })
}

/// Those that the definition of `op` declares, and then those that are attached.
pub(super) fn candidates(op: Operation<'_>) -> Cow<'_, [Candidate<'static>]> {
    match op.info() {
        Some(info) => info.canonical.get_or_init(|| gather(op)).into(),
        None => gather(op).into(),
    }
}

fn gather(op: Operation<'_>) -> Vec<Candidate<'static>> {
    let declared = op.info().into_iter().flat_map(|info| {
        info.def.extras.iter().filter_map(|extra| match *extra {
            Extra::Canonicalize(name, run) => Some(Candidate {
                name,
                priority: 0,
                needs: Default::default(),
                action: Action::Declared(run),
            }),
            _ => None,
        })
    });
    let attached = op.context().dialects().filter_map(attached_by);
    declared.chain(attached.flat_map(|patterns| patterns.candidates(op, false))).collect()
}
