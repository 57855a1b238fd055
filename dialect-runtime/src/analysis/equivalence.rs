//! Tells whether two ops compute the same.

use crate::{Commutative, Mapping, Operation, Region, Value};

impl<'ir> Operation<'ir> {
    /// Whether `other` is this op but for locations: it has the same name, operands, attributes and result types,
    /// and its regions hold equivalent ops. The operands of a [`Commutative`] op may be in any order.
    #[track_caller]
    pub fn is_equivalent(self, other: Self) -> bool {
        if self.all_regions().is_empty() && self.all_operands() == other.all_operands() {
            return self.looks_like(other) && self.all_successors() == other.all_successors();
        }
        // Pair up all that the two define first, since a use may come before its definition.
        let (mut mapping, mut pairs, mut next) = (Mapping::new(), vec![(self, other)], 0);
        while let Some(&(ours, theirs)) = pairs.get(next) {
            next += 1;
            if !ours.looks_like(theirs) {
                return false;
            }
            if next > 1 {
                mapping.extend(ours.all_results().iter().zip(theirs.all_results()));
            }
            let mut regions = ours.all_regions().iter().zip(theirs.all_regions());
            if !regions.all(|(ours, theirs)| pair_up(ours, theirs, &mut mapping, &mut pairs)) {
                return false;
            }
        }
        pairs.into_iter().all(|(ours, theirs)| {
            let mut operands: [Vec<_>; 2] = [
                ours.all_operands().iter().map(|value| mapping.value(value)).collect(),
                theirs.all_operands().to_vec(),
            ];
            if ours.has_trait::<Commutative>() {
                operands.iter_mut().for_each(|list| list.sort_by_key(|value: &Value<'_>| value.id));
            }
            let successors = ours.all_successors().iter().map(|block| mapping.block(block));
            operands[0] == operands[1] && successors.eq(theirs.all_successors())
        })
    }

    fn looks_like(self, other: Self) -> bool {
        self.op_name() == other.op_name()
            && self.slot_count() == other.slot_count()
            && (0..self.slot_count()).all(|slot| self.slot(slot) == other.slot(slot))
            && self.dictionary() == other.dictionary()
            && self.all_results().types() == other.all_results().types()
            && self.all_regions().len() == other.all_regions().len()
    }
}

fn pair_up<'ir>(
    ours: Region<'ir>,
    theirs: Region<'ir>,
    mapping: &mut Mapping<'ir>,
    pairs: &mut Vec<(Operation<'ir>, Operation<'ir>)>,
) -> bool {
    ours.blocks().count() == theirs.blocks().count()
        && ours.blocks().zip(theirs.blocks()).all(|(ours, theirs)| {
            mapping.insert_block(ours, theirs);
            mapping.extend(ours.arguments().iter().zip(theirs.arguments()));
            pairs.extend(ours.ops().zip(theirs.ops()));
            ours.arguments().types() == theirs.arguments().types()
                && ours.ops().count() == theirs.ops().count()
        })
}
