//! The order of each value's uses.
//!
//! Unless the file says otherwise, a later op's use comes first. An order lists, for each use from the last one in the
//! file to the first, its place among the value's uses.

use std::cmp::Reverse;

use super::wire::{Buffer, Cursor, entry};
use crate::context::NONE;
use crate::ir::Store;
use crate::{Result, Use, Value, Values, ensure};

/// The order of one of an op's results or a block's arguments. It can be applied once all uses have been read.
pub(super) struct Order<'c> {
    index: usize,
    numbers: Vec<u64>,
    /// Whether the numbers come in pairs, a place and the rank of its use. Other uses stay.
    is_pairs: bool,
    written_at: Cursor<'c>,
}

/// Reads the orders of some of `value_count` values.
pub(super) fn read<'c>(value_count: usize, input: &mut Cursor<'c>) -> Result<Vec<Order<'c>>> {
    let order = |input: &mut Cursor<'c>| {
        let (written_at, index) = (*input, if value_count > 1 { input.number()? } else { 0 });
        ensure!(index < value_count as u64, "there is no value {index}, only {value_count} of them");
        let (count, is_pairs) = input.flagged()?;
        let numbers = (0..input.fitting(count)?).map(|_| input.number()).collect::<Result<_>>()?;
        Ok(Order { index: index as usize, numbers, is_pairs, written_at })
    };
    if value_count > 1 { input.list(order) } else { order(input).map(|only| vec![only]) }
}

/// The reader makes uses in the order of the file, so their ids tell that order.
fn latest_first(value: Value<'_>) -> Vec<u32> {
    let mut uses: Vec<_> = value.uses().map(|each| each.id).collect();
    uses.sort_unstable_by_key(|&id| Reverse(id));
    uses
}

#[inline]
fn is_in_usual_order(value: Value<'_>, ranks: &[u32]) -> bool {
    let (mut id, mut later) = (value.record().first_use().get(), (u32::MAX, u32::MAX));
    while id != NONE {
        let each = value.store.use_at(id);
        match (ranks[each.owner().get().0 as usize], id) {
            (0, _) => {}
            rank if rank > later => return false,
            rank => later = rank,
        }
        id = each.next().get();
    }
    true
}

fn relink(store: &Store, value: u32, uses: &[u32]) {
    uses.iter().rev().for_each(|&id| store.set_operand(id, value));
}

/// Gives the usual order to a value that was used before it was defined.
pub(super) fn restore(value: Value<'_>) {
    relink(value.store, value.id, &latest_first(value));
}

impl<'c> Order<'c> {
    /// The value that it is for, and itself.
    pub(super) fn among(self, values: Values<'c>) -> Option<(Value<'c>, Self)> {
        Some((values.get(self.index)?, self))
    }

    pub(super) fn apply(self, value: Value<'c>) -> Result<()> {
        let uses = latest_first(value);
        self.written_at.locating(|_| {
            let mut places = self.numbers;
            if self.is_pairs {
                let pairs = std::mem::replace(&mut places, (0..uses.len() as u64).collect());
                for &[place, rank] in pairs.as_chunks().0 {
                    entry(&places, rank, "use")?;
                    places[rank as usize] = place;
                }
            }
            let mut placed: Vec<_> = places.iter().copied().zip(uses.iter().copied()).collect();
            placed.sort_unstable();
            ensure!(
                places.len() == uses.len() && placed.iter().map(|it| it.0).eq(0..uses.len() as u64),
                "this is no order of a value's {} uses",
                uses.len()
            );
            relink(value.store, value.id, &Vec::from_iter(placed.iter().map(|it| it.1)));
            Ok(())
        })
    }
}

/// Writes the orders that differ from the usual one, and tells whether there are any.
/// `ranks` has the place of each op in the file, by its id.
pub(super) fn write(values: Values<'_>, ranks: &[u32], out: &mut Buffer) -> bool {
    let rank = |each: Use<'_>| Reverse((ranks[each.store.use_at(each.id).owner().get().0 as usize], each.id));
    let uses = |value| Value::uses(value).filter(move |&each| rank(each).0.0 != 0).map(rank);
    if values.iter().all(|value| is_in_usual_order(value, ranks)) {
        return false;
    }
    let unusual = values.iter().enumerate().filter(|&(_, value)| !is_in_usual_order(value, ranks));
    let (unusual, has_several) = (Vec::from_iter(unusual), values.len() > 1);
    if has_several {
        out.count(unusual.len());
    }
    for (index, value) in unusual {
        let mut places: Vec<_> = uses(value).zip(0_u32..).collect();
        places.sort_unstable();
        if has_several {
            out.count(index);
        }
        out.flagged(places.len() as u64, false);
        places.into_iter().for_each(|(_, place)| out.number(place));
    }
    true
}
