//! Remembers which types and attributes have met a field's constraint. Ops of one kind mostly have the same few.

use std::sync::atomic::Ordering::Relaxed;

use dialect_model::table::Arity;

use super::OpInfo;
use super::fields::are_sizes;
use crate::Context;
use crate::context::{Id, Kind, NONE, needs_care};

impl OpInfo {
    /// Whether the type or attribute `id` is valid in itself, and meets the constraint of `field`.
    #[inline(always)]
    pub(crate) fn accepts(&self, context: &Context, field: u16, id: Id) -> bool {
        self.passed[usize::from(field)].entry(id).load(Relaxed) == id && context.verdicts().trusts(id)
            || self.judge(context, field, id)
    }

    /// Whether `slots` has all that is required, each meets its constraint, and none is long, can change or get an alias.
    #[inline(always)]
    pub(crate) fn are_plain(&self, context: &Context, slots: impl Iterator<Item = Id>) -> bool {
        let mut required = 0;
        for (slot, id) in self.slots.iter().zip(slots).filter(|&(_, id)| id != NONE) {
            let passes = || match slot.field {
                Some(field) => self.accepts(context, field, id),
                None => are_sizes(context.attribute(id)),
            };
            if needs_care(id) || !passes() {
                return false;
            }
            required += u16::from(slot.is_required);
        }
        required == self.required_slots
    }

    #[inline(never)]
    fn judge(&self, context: &Context, field: u16, id: Id) -> bool {
        let (def, attribute) = (&self.def.fields[usize::from(field)], context.attribute(id));
        attribute.watch_bodies();
        let passes = attribute.verify().is_ok()
            && def.constraint.accepts_remembering(attribute)
            && (def.arity != Arity::Flag || attribute.kind() == Kind::Unit);
        if passes {
            self.passed[usize::from(field)].entry(id).store(id, Relaxed);
        }
        passes
    }
}
