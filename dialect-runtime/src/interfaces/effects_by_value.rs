//! Which memory an op's effects fall on.

use super::effects::declared_effects;
use crate::prelude::*;

/// Something that an op does to the memory that one value stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect<'ir> {
    /// What it does.
    pub kind: Effects,
    /// The operand or result, or `None` if it may be any memory.
    pub on: Option<Value<'ir>>,
}

/// An op that says which of its operands and results its effects fall on. [`value_effects!`](super::value_effects)
/// implements it.
///
/// A kind of effect that it names for some value falls on no other memory. A kind that only its traits or
/// [`MemoryEffects`] claim may fall anywhere.
#[interface]
pub trait ValueEffects<'ir> {
    /// Each kind of effect, with the value that it falls on.
    fn value_effects(&self) -> Vec<(Effects, Value<'ir>)>;

    /// Those kinds together. An op can say them without making the list.
    fn effect_kinds(&self) -> Effects {
        kinds(&self.value_effects())
    }
}

fn kinds(effects: &[(Effects, Value<'_>)]) -> Effects {
    effects.iter().fold(Effects::None, |all, &(kind, _)| all | kind)
}

/// Implements [`ValueEffects`] for ops, from the fields that each [effect](Effects) falls on.
///
/// ```
/// use dialect_runtime::interfaces::{ValueEffects, value_effects};
/// use dialect_runtime::prelude::*;
///
/// #[op(interfaces(ValueEffects))]
/// pub struct CopyOp { source: Operand<MemRefType>, targets: Vec<Operand<MemRefType>> }
///
/// value_effects! {
///     CopyOp: Read(source), Write(targets);
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __value_effects {
    ($($op:ident: $($kind:ident($field:ident)),+;)*) => {$(
        impl<'ir> $crate::interfaces::ValueEffects<'ir> for $op<'ir> {
            fn value_effects(&self) -> ::std::vec::Vec<($crate::interfaces::Effects, $crate::Value<'ir>)> {
                let mut all = ::std::vec::Vec::new();
                $(for value in $crate::IntoValues::into_values((*self).$field()) {
                    all.push(($crate::interfaces::Effects::$kind, value));
                })+
                all
            }

            fn effect_kinds(&self) -> $crate::interfaces::Effects {
                let mut all = $crate::interfaces::Effects::None;
                $(if ::core::iter::Iterator::next(&mut $crate::IntoValues::into_values((*self).$field())).is_some() {
                    all |= $crate::interfaces::Effects::$kind;
                })+
                all
            }
        }
    )*};
}

impl<'ir> Operation<'ir> {
    /// What running it can do to which memory, or `None` if that is unknown. It covers what [`effects`](Self::effects)
    /// does, so a value may be one from inside the op.
    #[track_caller]
    pub fn effects_by_value(self) -> Option<Vec<Effect<'ir>>> {
        let mut all = Vec::new();
        for op in self.with_counted_contents() {
            let mut unnamed = declared_effects(op)?;
            for (kind, value) in
                op.cast::<dyn ValueEffects<'_>>().iter().flat_map(ValueEffects::value_effects)
            {
                unnamed &= !kind;
                all.push(Effect { kind, on: Some(value) });
            }
            all.extend((unnamed != Effects::None).then_some(Effect { kind: unnamed, on: None }));
        }
        Some(all)
    }

    /// What it can do through `value` or to any memory, or `None` if that is unknown.
    ///
    /// Another value may stand for the same memory. Effects on that are not counted.
    #[track_caller]
    pub fn effects_on(self, value: Value<'ir>) -> Option<Effects> {
        let effects =
            self.effects_by_value()?.into_iter().filter(|effect| effect.on.is_none_or(|on| on == value));
        Some(effects.fold(Effects::None, |all, effect| all | effect.kind))
    }
}
