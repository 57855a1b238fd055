//! What the generic passes need to know of `llvm`.

use dialect_runtime::interfaces::{Choice, Inlining, Jump, ValueEffects, Way};
use dialect_runtime::prelude::*;

use super::{
    BrOp, CallOp, CondBrOp, FuncOp, Linkage, LoadOp, SDivOp, SRemOp, StoreOp, SwitchOp, TailCallKind, UDivOp,
    URemOp,
};
use crate::common::semantics::{GuardedDivisions, way_by_cases, way_by_condition};

pub(super) const SPECULATION: GuardedDivisions = GuardedDivisions {
    is_unsigned: |op| op.is::<AnyOp<(UDivOp, URemOp)>>(),
    is_signed: |op| op.is::<AnyOp<(SDivOp, SRemOp)>>(),
};

impl<'ir> Choice<'ir> for CondBrOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        way_by_condition(self.condition())
    }
}

impl<'ir> Choice<'ir> for SwitchOp<'ir> {
    fn chosen_way(&self) -> Option<Way<'ir>> {
        way_by_cases(self.value(), self.case_values())
    }
}

/// An access that is volatile or ordered has effects on other memory too, so it names none.
fn plain_access<'ir>(
    op: &impl MemoryEffects,
    kind: Effects,
    address: Value<'ir>,
) -> Vec<(Effects, Value<'ir>)> {
    Vec::from_iter((op.own_effects() == kind).then_some((kind, address)))
}

impl<'ir> ValueEffects<'ir> for LoadOp<'ir> {
    fn value_effects(&self) -> Vec<(Effects, Value<'ir>)> {
        plain_access(self, Effects::Read, self.addr())
    }
}

impl<'ir> ValueEffects<'ir> for StoreOp<'ir> {
    fn value_effects(&self) -> Vec<(Effects, Value<'ir>)> {
        plain_access(self, Effects::Write, self.addr())
    }
}

/// Inlines the functions whose code means the same when it is simply copied.
pub(super) struct PlainCalls;

impl Inlining for PlainCalls {
    /// Stack slots, block addresses and the rest of the arguments belong to a frame, and scopes to one call.
    /// A tail call promises not to touch its caller's frame, which would become another.
    fn allows_op<'ir>(&self, op: Operation<'ir>, _: Operation<'ir>) -> bool {
        let needs_frame = matches!(op.op_name(), "llvm.alloca" | "llvm.blocktag" | "llvm.intr.vastart")
            || op.cast::<CallOp>().is_some_and(|call| {
                matches!(call.tail_call_kind(), TailCallKind::Tail | TailCallKind::MustTail)
            });
        !needs_frame && ["alias_scopes", "noalias_scopes"].iter().all(|name| op.attribute(name).is_none())
    }

    fn allows_call<'ir>(&self, call: Operation<'ir>, callee: Operation<'ir>) -> bool {
        let Some(callee) = callee.cast::<FuncOp>() else { return false };
        let can_be_replaced = matches!(callee.linkage(), Linkage::Weak | Linkage::Linkonce);
        let copies = |attributes: DictionaryAttr<'_>| {
            ["llvm.byval", "llvm.inalloca", "llvm.preallocated"]
                .iter()
                .any(|name| attributes.get(name).is_some())
        };
        let is_special = callee.personality().is_some()
            || callee.garbage_collector().is_some()
            || callee.passthrough().is_some()
            || callee.arg_attrs().into_iter().flatten().any(copies);
        !(can_be_replaced || is_special || callee.no_inline() || call.attribute("no_inline").is_some())
    }

    fn jump(&self, _: &Context) -> Option<Jump> {
        Some(|at, block, values| {
            BrOp::build(at).dest(block).dest_operands(values.iter().copied()).finish();
        })
    }
}
