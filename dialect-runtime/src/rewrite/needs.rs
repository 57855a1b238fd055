//! Lets a driver pass over a pattern, without a call, where the op's operands are not made as it needs.

use crate::definition::{Arity, OpDef, Role};
use crate::op::flag;
use crate::{Operation, Value};

/// What must define some of the root's operands.
#[derive(Clone, Default)]
pub(crate) struct Needs {
    /// The fields that this is about. It counts only if they are operands.
    pub(crate) fields: &'static [&'static str],
    pub(crate) definers: Vec<&'static OpDef>,
    pub(crate) constant: bool,
}

/// A bit for each kind of op that defines an operand, and one for any constant. They can share a bit.
#[derive(Clone, Copy, Default)]
pub(super) struct Definers(u64);

const CONSTANT: u64 = 1 << 63;

fn bit(number: u32) -> u64 {
    1 << (number % 64)
}

impl Needs {
    /// What that comes to for ops of the kind of `op`.
    pub(super) fn definers(&self, op: Operation<'_>) -> Definers {
        let fields = op.info().map_or(&[][..], |info| info.def.fields);
        let is_operand = |&name: &&str| {
            fields.iter().any(|it| (it.name, it.role, it.arity) == (name, Role::Operand, Arity::One))
        };
        if !self.fields.iter().all(is_operand) {
            return Definers::default();
        }
        let numbers = self.definers.iter().filter_map(|def| op.context().registry().op_defined_by(def));
        Definers(numbers.fold(if self.constant { CONSTANT } else { 0 }, |all, number| all | bit(number)))
    }
}

impl Definers {
    #[inline]
    pub(super) fn of(op: Operation<'_>) -> Self {
        let definers = op.operand_ids().filter_map(|id| Value::new(op.store, id).defining_op());
        Self(definers.fold(0, |all, definer| {
            all | bit(definer.words.name().get())
                | if definer.has(flag::CONSTANT_LIKE) { CONSTANT } else { 0 }
        }))
    }

    #[inline]
    pub(super) fn cover(self, needed: Self) -> bool {
        needed.0 & !self.0 == 0
    }
}
