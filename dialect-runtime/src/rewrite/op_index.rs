//! Finds the patterns or rules that are about an op, without asking the others.

use foldhash::HashMap;

use crate::definition::OpDef;
use crate::{OpClass, Operation};

/// What sets the ops of one definition apart. All unregistered ops share one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct OpKind(usize);

impl OpKind {
    pub(super) fn of(op: Operation<'_>) -> Self {
        Self(op.info().map_or(0, |info| std::ptr::from_ref(info.def).addr()))
    }
}

/// The ops that a pattern or a rule is about.
#[derive(Clone)]
pub(super) struct Class {
    /// `None` for a class that any op may belong to, such as an interface.
    kinds: Option<Vec<OpKind>>,
    admits: Option<fn(&OpDef) -> bool>,
    pub(super) contains: fn(Operation<'_>) -> bool,
}

impl Class {
    pub(super) fn of<T: OpClass + ?Sized>() -> Self {
        if const { T::ONLY_OP.is_some() } {
            return Self::of_op(T::ONLY_OP);
        }
        Self { admits: T::ADMITS, ..Self::new(T::definitions(), |op| op.is::<T>()) }
    }

    /// It has no code for the op, since most classes are of this sort. Only that op is ever asked about.
    #[inline(never)]
    fn of_op(def: Option<&'static OpDef>) -> Self {
        Self::new(Some(Vec::from_iter(def)), |op| op.is_readable())
    }

    #[inline(never)]
    fn new(definitions: Option<Vec<&'static OpDef>>, contains: fn(Operation<'_>) -> bool) -> Self {
        let kind = |def: &'static OpDef| OpKind(std::ptr::from_ref(def).addr());
        Self { kinds: definitions.map(|all| all.into_iter().map(kind).collect()), admits: None, contains }
    }

    pub(super) fn where_holds(contains: fn(Operation<'_>) -> bool) -> Self {
        Self { kinds: None, admits: None, contains }
    }

    pub(super) fn names_its_ops(&self) -> bool {
        self.kinds.is_some()
    }

    /// False if no op of the kind of `op` can be a member.
    pub(super) fn admits_kind(&self, op: Operation<'_>) -> bool {
        self.admits.is_none_or(|admits| op.info().is_some_and(|info| admits(info.def)))
    }
}

/// Places in a list, by the ops that the items there are about.
#[derive(Clone, Default)]
pub(super) struct OpIndex {
    named: HashMap<OpKind, Vec<usize>>,
    general: Vec<usize>,
}

impl OpIndex {
    pub(super) fn add(&mut self, class: &Class, place: usize) {
        match &class.kinds {
            Some(kinds) => kinds.iter().for_each(|&kind| self.named.entry(kind).or_default().push(place)),
            None => self.general.push(place),
        }
    }

    /// The places of the items that may be about ops of this kind, in order.
    pub(super) fn places(&self, kind: OpKind) -> Vec<usize> {
        let mut places = [self.named.get(&kind).map_or(&[][..], Vec::as_slice), &self.general].concat();
        places.sort_unstable();
        places.dedup();
        places
    }
}

/// Something for each kind of op in one IR that has been met.
pub(super) struct KindMap<T> {
    /// The place of its item, from 1: first for unregistered ops, and then by an op's number.
    places: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for KindMap<T> {
    fn default() -> Self {
        Self { places: Vec::new(), items: Vec::new() }
    }
}

impl<T> KindMap<T> {
    #[inline]
    pub(super) fn of(&mut self, op: Operation<'_>, make: impl FnOnce() -> T) -> &T {
        let kind = if op.is_registered() { op.words.name().get() as usize + 1 } else { 0 };
        match self.places.get(kind) {
            Some(&place @ 1..) => &self.items[place as usize - 1],
            _ => self.add(kind, make),
        }
    }

    #[cold]
    fn add(&mut self, kind: usize, make: impl FnOnce() -> T) -> &T {
        self.items.reserve(16);
        self.items.push(make());
        self.places.resize(self.places.len().max(kind + 1), 0);
        self.places[kind] = self.items.len() as u32;
        &self.items[self.items.len() - 1]
    }
}
