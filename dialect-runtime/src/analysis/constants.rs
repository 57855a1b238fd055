//! Finds the values that are constant on every path that can be taken.

use super::SparseAnalysis;
use crate::prelude::*;

/// The analysis behind sparse conditional constant propagation. A value's fact is its constant, if it has one.
///
/// It works on any op that folds: `Solution::new(&ConstantPropagation, root).fact(value)`.
#[derive(Clone, Copy, Debug, Default)]
pub struct ConstantPropagation;

impl<'ir> SparseAnalysis<'ir> for ConstantPropagation {
    type Fact = Option<Attribute<'ir>>;

    fn unknown(&self, value: Value<'ir>) -> Self::Fact {
        value.constant::<AnyAttr>()
    }

    fn join(&self, old: &Self::Fact, new: &Self::Fact) -> Self::Fact {
        old.filter(|_| old == new)
    }

    fn transfer(&self, op: Operation<'ir>, operands: &[Self::Fact]) -> Option<Vec<Self::Fact>> {
        if op.has_trait::<ConstantLike>() {
            return None;
        }
        let facts = op.try_fold_with(operands)?.into_parts().into_iter().map(|part| match part {
            Folded::Constant(constant) => Some(constant),
            Folded::Value(same) => op
                .all_operands()
                .iter()
                .position(|it| it == same)
                .map_or_else(|| self.unknown(same), |at| operands[at]),
            Folded::Each(_) => None,
        });
        Some(facts.collect())
    }

    fn constant(&self, _: Value<'ir>, fact: &Self::Fact) -> Option<Attribute<'ir>> {
        *fact
    }
}
