//! What the generic passes need to know of `func`.

use dialect_runtime::interfaces::{Inlining, Jump};
use dialect_runtime::prelude::*;

/// A function of several blocks is inlined with `cf.br`, if that dialect is loaded.
pub(super) struct ThroughCf;

impl Inlining for ThroughCf {
    fn jump(&self, context: &Context) -> Option<Jump> {
        context.dialect("cf")?.interface::<dyn Inlining>()?.jump(context)
    }
}
