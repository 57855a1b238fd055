//! Which ops can run although the program would not have run them.

use crate::prelude::*;

/// Whether an op can run early: it ends, and its behaviour is defined, whatever has been checked before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speculatable {
    /// It cannot.
    No,
    /// It can.
    Yes,
    /// It can if each op inside it can.
    IfContentsAre,
}

impl From<bool> for Speculatable {
    fn from(can: bool) -> Self {
        if can { Self::Yes } else { Self::No }
    }
}

/// An op that says for itself whether it can run early, as a division does from its divisor.
#[interface]
pub trait Speculation {
    /// Whether this op can.
    fn speculatable(&self) -> Speculatable;
}

/// The dialect interface that answers for the ops that do not implement [`Speculation`].
///
/// [`Pure`] alone promises nothing, since a division is pure. Most dialects say
/// `interfaces: [DialectSpeculation = PureOps]`, and give their few exceptions the op interface.
pub trait DialectSpeculation: Sync {
    /// Whether `op`, which is of this dialect, can run early.
    fn speculatable(&self, op: Operation<'_>) -> Speculatable;
}

/// The [`DialectSpeculation`] by which each [`Pure`] op can run early, if the ops inside it can.
#[derive(Clone, Copy, Debug)]
pub struct PureOps;

impl DialectSpeculation for PureOps {
    fn speculatable(&self, op: Operation<'_>) -> Speculatable {
        if op.has_trait::<Pure>() { Speculatable::IfContentsAre } else { Speculatable::No }
    }
}

fn declared(op: Operation<'_>) -> Speculatable {
    if op.is::<UnrealizedConversionCastOp<'_>>() {
        return Speculatable::Yes;
    }
    let of_dialect =
        || Some(op.readable_info()?.dialect.interface::<dyn DialectSpeculation>()?.speculatable(op));
    op.cast::<dyn Speculation>().map(|op| op.speculatable()).or_else(of_dialect).unwrap_or(Speculatable::No)
}

impl Operation<'_> {
    /// Whether it is known to be safe to run where the program would not have run it.
    ///
    /// That says nothing of memory: an op that is to be hoisted must also be [effect-free](Self::is_effect_free).
    #[track_caller]
    pub fn is_speculatable(self) -> bool {
        self.record();
        let mut walk = self.walk();
        while let Some(op) = walk.next() {
            match declared(op) {
                Speculatable::Yes => walk.skip_regions(),
                // A branch inside may loop for ever.
                Speculatable::IfContentsAre if op.all_successors().is_empty() => {}
                _ => return false,
            }
        }
        true
    }
}
