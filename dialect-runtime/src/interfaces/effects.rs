//! What ops do to memory.
//!
//! An op says so with [`Pure`], with any of [`Reads`], [`Writes`], [`Allocates`] and [`Frees`], or through
//! [`MemoryEffects`] or [`ValueEffects`](super::ValueEffects). [`RecursiveEffects`] adds the effects of the ops inside it. An op that says nothing
//! may do anything.

use crate::definition::TraitDef;
use crate::op::flag;
use crate::prelude::*;

/// A set of things that an op can do to memory.
#[bit_enum_attr(int = i8)]
pub enum Effects {
    /// The empty set.
    None = 0,
    /// It reads memory.
    Read = 1,
    /// It changes memory, or anything else that outlasts it.
    Write = 2,
    /// It allocates the memory that one of its results stands for.
    Allocate = 4,
    /// It frees memory.
    Free = 8,
}

/// An op whose effects depend on its attributes or operands. They add to those of its traits.
#[interface]
pub trait MemoryEffects {
    /// The effects of this op, without those of the ops inside it.
    fn own_effects(&self) -> Effects;
}

macro_rules! effect_traits {
    ($($(#[$doc:meta])* $name:ident = $effect:ident, $flag:ident;)*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug)]
            pub enum $name {}

            impl OpTrait for $name {
                const DEF: &'static TraitDef = &crate::op::plain::<Self>(flag::$flag);
            }
        )*

        /// The effects that the op's traits claim, if there are any.
        fn fixed_effects(op: Operation<'_>) -> Option<Effects> {
            let info = op.info()?;
            let claimed = Effects::None $(| if info.has(flag::$flag) { Effects::$effect } else { Effects::None })*;
            (claimed != Effects::None).then_some(claimed)
        }
    };
}

effect_traits! {
    /// The op reads memory. It has no effect but those that it claims.
    Reads = Read, READS;
    /// The op writes memory. It has no effect but those that it claims.
    Writes = Write, WRITES;
    /// The op allocates the memory that a result stands for. It has no effect but those that it claims.
    Allocates = Allocate, ALLOCATES;
    /// The op frees memory. It has no effect but those that it claims.
    Frees = Free, FREES;
}

/// The effects of `op` alone, if it says what they are.
pub(super) fn declared_effects(op: Operation<'_>) -> Option<Effects> {
    if op.has_trait::<Pure>() {
        return Some(Effects::None);
    }
    let computed = op.cast::<dyn MemoryEffects>().map(|op| op.own_effects());
    let named = op.cast::<dyn super::ValueEffects<'_>>().map(|op| super::ValueEffects::effect_kinds(&op));
    match (fixed_effects(op), computed, named) {
        (None, None, None) => op.has_trait::<RecursiveEffects>().then_some(Effects::None),
        (fixed, ..) => {
            Some([fixed, computed, named].iter().fold(Effects::None, |all, more| all | more.unwrap_or(all)))
        }
    }
}

impl Operation<'_> {
    /// What running it can do to memory, or `None` if that is unknown.
    #[track_caller]
    pub fn effects(self) -> Option<Effects> {
        if self.all_regions().is_empty() {
            return declared_effects(self);
        }
        self.with_counted_contents().try_fold(Effects::None, |all, op| Some(all | declared_effects(op)?))
    }

    /// Itself, and the ops inside it whose effects count as its own.
    #[track_caller]
    pub(super) fn with_counted_contents(self) -> impl Iterator<Item = Self> {
        self.record();
        let (mut first, mut inner) = (Some(self), Vec::new());
        std::iter::from_fn(move || {
            let op: Self = first.take().or_else(|| inner.pop())?;
            if !op.all_regions().is_empty() && op.has_trait::<RecursiveEffects>() {
                inner.extend(op.all_regions().iter().flat_map(Region::ops));
            }
            Some(op)
        })
    }

    /// Whether it is known to do nothing to memory.
    #[track_caller]
    pub fn is_effect_free(self) -> bool {
        self.effects() == Some(Effects::None)
    }

    /// Whether it can be erased once nothing uses its results.
    ///
    /// That holds for an op that only reads and allocates, unless it is a terminator or a symbol.
    #[track_caller]
    pub fn is_dead_if_unused(self) -> bool {
        !self.might_have(flag::TERMINATOR)
            && (self.has(flag::PURE) || !self.has(flag::WRITES | flag::FREES))
            && self.effects().is_some_and(|effects| !effects.intersects(Effects::Write | Effects::Free))
            && !self.is_symbol()
    }
}
