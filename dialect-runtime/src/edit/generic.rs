//! Builds an op that is known only by name.

use super::{Change, InsertPoint, IntoValues};
use crate::builtin::StringAttr;
use crate::constraint::type_lists::IntoTypes;
use crate::context::NONE;
use crate::ir::{Ids, Name, NamedIds, Parts, dictionary};
use crate::{Block, Diagnostic, IntoAttr, Operation, Result, Severity, Value};

/// Builds any op from what its generic form says. [`InsertPoint::generic_op`] starts one.
///
/// Each method adds to what was given before. Nothing is inferred but the defaults of attributes.
#[must_use = "no op is made until `finish` is called"]
pub struct GenericBuilder<'ir> {
    at: InsertPoint<'ir>,
    name: StringAttr<'ir>,
    operands: Vec<Value<'ir>>,
    results: Ids,
    successors: Vec<Block<'ir>>,
    regions: usize,
    attributes: NamedIds,
}

impl<'ir> InsertPoint<'ir> {
    /// Starts an op of this full name here.
    pub fn generic_op(self, name: &str) -> GenericBuilder<'ir> {
        let (operands, results, successors, attributes) = Default::default();
        let name = StringAttr::new(self.context(), name);
        GenericBuilder { at: self, name, operands, results, successors, regions: 0, attributes }
    }
}

impl<'ir> GenericBuilder<'ir> {
    /// Adds operands.
    #[track_caller]
    pub fn operands(mut self, values: impl IntoValues<'ir>) -> Self {
        self.operands.extend(values.into_values());
        self
    }

    /// Adds results of these types.
    #[track_caller]
    pub fn results(mut self, types: impl IntoTypes<'ir>) -> Self {
        for ty in types.into_types(self.at.context()) {
            self.results.push(self.at.context().id_of(ty));
        }
        self
    }

    /// Adds successors.
    pub fn successors(mut self, blocks: impl IntoIterator<Item = Block<'ir>>) -> Self {
        self.successors.extend(blocks);
        self
    }

    /// Adds empty regions.
    pub fn regions(mut self, count: usize) -> Self {
        self.regions += count;
        self
    }

    /// Sets the inherent attribute of this name if the op has a field for it, and else a discardable one.
    #[track_caller]
    pub fn attribute(mut self, name: impl AsRef<[u8]>, value: impl IntoAttr<'ir>) -> Self {
        let context = self.at.context();
        self.attributes.push((StringAttr::new(context, name).id, context.id_of(value.into_attr(context))));
        self
    }

    /// Makes the op.
    ///
    /// # Errors
    /// If no loaded dialect has an op of this name, and the context does not allow unregistered ones.
    #[track_caller]
    pub fn finish(mut self) -> Result<Operation<'ir>> {
        let (store, context, block) = (self.at.store(), self.at.context(), self.at.block());
        let (name, slots) = match context.op_named(self.name.as_bytes()) {
            Some(info) => {
                let mut slots = Ids::from_elem(NONE, info.slots.len());
                self.attributes.retain(|&(name, value)| {
                    let slot = info.slot_of(name);
                    slot.map(|slot| slots[usize::from(slot)] = value).is_none()
                });
                info.settle_attributes(&mut self.attributes, &mut slots);
                (Name::Registered(info.number), slots)
            }
            None if context.allows_unregistered() => {
                (Name::Unregistered(self.name.id), Ids::from_elem(NONE, 1))
            }
            None => {
                let message = format!("no loaded dialect has the op {}", self.name);
                return Err(Diagnostic::new(Severity::Error, self.at.loc().position(), message).into());
            }
        };
        let mut successors = Ids::new();
        for block in self.successors {
            successors.push(store.own_block(block).0);
        }
        let parts = Parts {
            location: self.at.location,
            operands: &store.own_values(self.operands),
            regions: &(0..self.regions).map(|_| store.add_region().0).collect::<Ids>(),
            successors: &successors,
            slots: &slots,
            attributes: dictionary(context, &mut self.attributes),
        };
        let op = store.create_op(name, &parts);
        store.give_results(op.id(), &self.results);
        op.refresh_shape(true);
        self.at.link(op, block, Change::Made);
        Ok(op)
    }
}
