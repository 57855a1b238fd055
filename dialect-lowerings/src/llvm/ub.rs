//! `ub` to `llvm`.

use dialect_runtime::prelude::*;
use dialects::{llvm, ub};

use super::rows::{Lowers, replaced};

/// Lowers `ub.unreachable`, and each `ub.poison` that has the dialect's own attribute.
pub fn ub() -> Patterns<'static> {
    Patterns::new()
        .lower::<ub::PoisonOp>(|op, edit| {
            if !op.value().is::<ub::PoisonAttr>() {
                return Ok(Rewrite::Skipped);
            }
            replaced(op, edit, llvm::PoisonOp::build(edit.before(op)).res(edit.ty(op.result().ty())).finish())
        })
        .lower::<ub::UnreachableOp>(|op, edit| {
            replaced(op, edit, llvm::UnreachableOp::build(edit.before(op)).finish())
        })
}
