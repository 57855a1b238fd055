//! What several dialects say alike about speculation and about branches on constants.

use dialect_runtime::interfaces::{DialectSpeculation, PureOps, Speculatable, Way};
use dialect_runtime::prelude::*;

/// As [`PureOps`], but a division runs early only with a constant divisor by which it cannot fail.
pub(crate) struct GuardedDivisions {
    pub(crate) is_unsigned: fn(Operation<'_>) -> bool,
    pub(crate) is_signed: fn(Operation<'_>) -> bool,
}

impl DialectSpeculation for GuardedDivisions {
    fn speculatable(&self, op: Operation<'_>) -> Speculatable {
        let is_signed = (self.is_signed)(op);
        if !is_signed && !(self.is_unsigned)(op) {
            return PureOps.speculatable(op);
        }
        let is_safe = |divisor: Attribute<'_>| {
            divisor.cast::<IntegerAttr>().is_some_and(|divisor| {
                // A target may keep only the low half of an `index`.
                let width = if divisor.ty().is::<Index>() { 32 } else { divisor.width() };
                let ones = match divisor.words() {
                    [word] => (word & (u64::MAX >> (u64::BITS - width.max(1)))).count_ones(),
                    words => words.iter().map(|word| word.count_ones()).sum(),
                };
                // The least number divided by -1 overflows.
                ones != 0 && !(is_signed && ones == width)
            })
        };
        let divisor = op.all_operands().get(1).and_then(Value::constant::<AnyAttr>);
        let is_safe = divisor.is_some_and(|divisor| match divisor.cast::<DenseElementsAttr>() {
            Some(each) => each.splat_value().map_or_else(|| each.iter().all(is_safe), is_safe),
            None => is_safe(divisor),
        });
        is_safe.into()
    }
}

/// Whether `condition` holds, if it is a constant.
pub(crate) fn truth(condition: Value<'_>) -> Option<bool> {
    Some(!condition.constant::<IntegerAttr>()?.is_zero())
}

/// Makes `ops` use what `new` builds in place of `old`, which may have far more uses, and tells whether any did.
pub(crate) fn replace_among<'ir>(
    edit: Editor<'ir>,
    ops: impl Iterator<Item = Operation<'ir>>,
    old: Value<'ir>,
    new: impl Fn() -> Value<'ir>,
) -> bool {
    let mut built = None;
    for op in ops {
        for index in (0..op.all_operands().len()).filter(|&index| op.all_operands().get(index) == Some(old)) {
            edit.set_operand(op, index, *built.get_or_insert_with(&new));
        }
    }
    built.is_some()
}

/// For a branch whose first successor is taken if `condition` holds, and else its second.
pub(crate) fn way_by_condition(condition: Value<'_>) -> Option<Way<'_>> {
    Some(Way::Successor(usize::from(!truth(condition)?)))
}

/// For a switch whose successors are the default one, and then one for each case.
pub(crate) fn way_by_cases<'ir>(flag: Value<'ir>, cases: Option<DenseElementsAttr<'ir>>) -> Option<Way<'ir>> {
    let flag = flag.constant::<IntegerAttr>()?;
    let is_taken =
        |case: Attribute<'_>| case.cast::<IntegerAttr>().is_some_and(|case| case.words() == flag.words());
    Some(Way::Successor(cases.and_then(|cases| cases.iter().position(is_taken)).map_or(0, |case| case + 1)))
}
