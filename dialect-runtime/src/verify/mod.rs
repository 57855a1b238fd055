//! The verifier. It meets faults in the order that `mlir-opt` does, so both report the same one first.

mod fields;
mod part;
mod structure;

use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;
use smallvec::SmallVec;

pub(crate) use self::part::{is_sound_alone, verify_changed};
use crate::builtin::DictionaryAttr;
use crate::definition::Extra;
use crate::op::{OpInfo, flag};
use crate::{Attribute, Error, Operation, Result, limits};

/// Fewer ops than this are verified sooner than threads can start.
pub(crate) const OPS_WORTH_THREADS: usize = 4_096;

/// Where a discardable attribute stands. A dialect's `verify_attribute` hook is told this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttrSite<'ir> {
    /// On an op.
    Op(Operation<'ir>),
    /// On the argument of a function that has this index.
    Argument(Operation<'ir>, usize),
    /// On the result of a function that has this index.
    Result(Operation<'ir>, usize),
}

impl<'ir> AttrSite<'ir> {
    /// The op, or the function.
    pub fn op(self) -> Operation<'ir> {
        let (Self::Op(op) | Self::Argument(op, _) | Self::Result(op, _)) = self;
        op
    }

    /// Has each of `attributes` checked by the dialect that its name starts with.
    ///
    /// # Errors
    /// The first that a dialect finds.
    pub fn verify(self, attributes: DictionaryAttr<'ir>) -> Result<()> {
        attributes.iter().try_for_each(|(name, value)| self.verify_one(name.as_str(), value))
    }

    fn verify_one(self, name: &str, value: Attribute<'ir>) -> Result<()> {
        let dialect = name.split_once('.').and_then(|(prefix, _)| value.context.dialect(prefix));
        dialect
            .and_then(|dialect| dialect.def().verify_attribute)
            .map_or(Ok(()), |check| check(self, name, value))
    }
}

impl Operation<'_> {
    /// Checks every rule of this op and of those inside it.
    ///
    /// # Errors
    /// The first broken rule in each op that is isolated from above.
    #[track_caller]
    pub fn verify_op(self) -> Result<()> {
        self.store.while_verifying(|| verify_unit(self).map(drop))
    }
}

/// Which of the checks that need a walk of their own have anything to check.
#[derive(Clone, Copy, Default)]
struct Pending {
    /// An operand is not defined earlier in its own block, nor in one of `around`.
    dominance: bool,
    around: structure::Around,
    /// An op has a `verify_symbols` hook.
    symbol_uses: bool,
}

/// Verifies an op that can be checked apart from its neighbours, and tells whether it uses symbols from outside.
#[inline]
fn verify_unit(op: Operation<'_>) -> Result<bool> {
    let mut pending = Pending::default();
    verify_tree(op, &mut pending)?;
    if pending.dominance {
        structure::verify_dominance(op)?;
    }
    Ok(pending.symbol_uses)
}

fn verify_tree(op: Operation<'_>, pending: &mut Pending) -> Result<()> {
    let Some(info) = op.info() else {
        verify_discardable(op)
            .and_then(|()| structure::verify_unregistered(op))
            .map_err(|error| op.locate(error))?;
        // Nothing is known of it, so it may be anything.
        return verify_inside(op, flag::NO_TERMINATOR, pending);
    };
    verify_before_regions(op, info).map_err(|error| op.locate(error))?;
    if info.has(flag::SYMBOL_TABLE) {
        let outside = std::mem::take(&mut pending.symbol_uses);
        verify_inside(op, info.flags, pending)?;
        let uses_symbols = std::mem::replace(&mut pending.symbol_uses, outside);
        structure::verify_symbol_table(op, uses_symbols).map_err(|error| op.locate(error))?;
    } else {
        verify_inside(op, info.flags, pending)?;
    }
    pending.symbol_uses |= !info.hooks.symbols.is_empty();
    verify_after_regions(op, info).map_err(|error| op.locate(error))
}

#[inline(always)]
fn verify_discardable(op: Operation<'_>) -> Result<()> {
    op.dictionary().map_or(Ok(()), |all| all.verify().and_then(|()| AttrSite::Op(op).verify(all)))
}

#[inline(always)]
fn verify_before_regions(op: Operation<'_>, info: &OpInfo) -> Result<()> {
    verify_discardable(op)?;
    fields::verify(op, info)?;
    for extra in &info.hooks.before_regions {
        match *extra {
            Extra::Verify(check) => check(op)?,
            Extra::VerifyClause(check, base) => check(op, base)?,
            _ => {}
        }
    }
    Ok(())
}

/// `flags` are those of `op`'s traits.
#[inline(always)]
fn verify_inside(op: Operation<'_>, flags: u32, pending: &mut Pending) -> Result<()> {
    if op.all_regions().is_empty() { Ok(()) } else { limits::recurse(|| verify_regions(op, flags, pending)) }
}

#[inline(never)]
fn verify_regions(op: Operation<'_>, flags: u32, pending: &mut Pending) -> Result<()> {
    structure::verify_entries(op, flags).map_err(|error| op.locate(error))?;
    let mut units = SmallVec::<[_; 4]>::new();
    for region in op.all_regions() {
        let needs_terminator = flags & flag::NO_TERMINATOR == 0 || !region.has_one_block();
        for block in region.blocks() {
            structure::verify_block_start(block, needs_terminator).map_err(|error| op.locate(error))?;
            block.put_in_order();
            for inner in block.ops() {
                if inner.has_successors() && inner.next_op().is_some() {
                    return Err(inner.error("has successors, so nothing can follow it in its block"));
                }
                pending.dominance =
                    pending.dominance || !structure::uses_only_earlier_values(inner, &pending.around);
                if inner.is_isolated() {
                    units.push(inner);
                } else if inner.all_regions().is_empty() {
                    verify_tree(inner, pending)?;
                } else {
                    let outside = pending.around;
                    pending.around = outside.and(inner);
                    verify_tree(inner, pending)?;
                    pending.around = outside;
                }
            }
            structure::verify_block_end(block, needs_terminator)?;
        }
    }
    match units[..] {
        [] => Ok(()),
        [only] => verify_unit(only).map(|uses_symbols| pending.symbol_uses |= uses_symbols),
        _ => verify_units(&units, pending),
    }
}

#[inline(never)]
fn verify_units(units: &[Operation<'_>], pending: &mut Pending) -> Result<()> {
    let mut failure = None::<Error>;
    let mut note = |verdict: Result<bool>| match (verdict, &mut failure) {
        (Ok(uses_symbols), _) => pending.symbol_uses |= uses_symbols,
        (Err(mut more), Some(all)) => all.diagnostics_mut().append(more.diagnostics_mut()),
        (Err(first), None) => failure = Some(first),
    };
    if units.first().is_some_and(|unit| unit.store.is_worth_threads()) {
        units.par_iter().map(|&unit| verify_unit(unit)).collect::<Vec<_>>().into_iter().for_each(note);
    } else {
        units.iter().for_each(|&unit| note(verify_unit(unit)));
    }
    failure.map_or(Ok(()), Err)
}

#[inline(always)]
fn verify_after_regions(op: Operation<'_>, info: &OpInfo) -> Result<()> {
    info.hooks.after_regions.iter().try_for_each(|check| check(op))?;
    info.hooks.infer.map_or(Ok(()), |infer| fields::verify_inferred(op, &infer(op)?))
}

impl Operation<'_> {
    /// Whether it has regions that see nothing outside them.
    #[inline]
    pub(crate) fn is_isolated(self) -> bool {
        !self.all_regions().is_empty() && self.has(flag::ISOLATED)
    }
}

impl crate::ir::Store {
    fn while_verifying(&self, verify: impl FnOnce() -> Result<()>) -> Result<()> {
        let lane = self.lane();
        lane.facts.forget();
        lane.verifying.fetch_add(1, Relaxed);
        let verdict = verify();
        lane.verifying.fetch_sub(1, Relaxed);
        verdict
    }

    pub(crate) fn is_worth_threads(&self) -> bool {
        self.context.uses_threads()
            && self.ops.bound() > OPS_WORTH_THREADS
            && crate::ir::member().is_none()
            && crate::threads::count() > 1
    }
}
