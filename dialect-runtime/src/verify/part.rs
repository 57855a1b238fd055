//! Verifies IR again of which only some isolated ops have changed.

use foldhash::HashSet;

use super::{Pending, structure, verify_after_regions, verify_before_regions, verify_unit, verify_units};
use crate::op::flag;
use crate::{Operation, Result};

/// Whether an isolated op passes all checks, and has no reference that would need a look at its neighbours.
pub(crate) fn is_sound_alone(unit: Operation<'_>) -> bool {
    let mut uses_symbols = true;
    let verdict = unit.store.while_verifying(|| verify_unit(unit).map(|uses| uses_symbols = uses));
    verdict.is_ok() && !uses_symbols
}

/// Verifies `units`, and the rules of the ops around them, but not their neighbours.
/// The first `sound` of them have been found sound alone.
///
/// If the attributes of one have changed, references to it may no longer fit, so all references are checked.
pub(crate) fn verify_changed(units: &[Operation<'_>], sound: usize, has_new_attributes: bool) -> Result<()> {
    let Some(first) = units.first() else { return Ok(()) };
    first.store.while_verifying(|| {
        let mut pending = Pending::default();
        let unchecked = &units[if has_new_attributes { 0 } else { sound }..];
        verify_units(unchecked, &mut pending)?;
        if pending.symbol_uses && !has_new_attributes {
            unchecked.iter().try_for_each(|unit| structure::verify_symbol_uses(unit.walk()))?;
        }
        let (mut seen, mut level) = (HashSet::default(), units.to_vec());
        while !level.is_empty() {
            level =
                level.into_iter().filter_map(Operation::parent_op).filter(|&op| seen.insert(op)).collect();
            level.iter().try_for_each(|&op| {
                verify_holder(op, has_new_attributes).map_err(|error| op.locate(error))
            })?;
        }
        Ok(())
    })
}

fn verify_holder(op: Operation<'_>, has_new_attributes: bool) -> Result<()> {
    let Some(info) = op.info() else { return Ok(()) };
    verify_before_regions(op, info)?;
    if has_new_attributes && info.has(flag::SYMBOL_TABLE) {
        structure::verify_symbol_table(op, true)?;
    }
    verify_after_regions(op, info)
}
