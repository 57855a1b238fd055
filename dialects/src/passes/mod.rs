//! Passes that work on any dialect, through traits and interfaces.

mod canonicalize;
mod cse;
mod inline;
mod licm;
mod mem2reg;
mod reconcile_casts;
mod sccp;
mod slots;
mod strip_debuginfo;
mod symbol_dce;

use dialect_runtime::PassRegistry;

pub use canonicalize::{Canonicalize, RegionSimplify};
pub use cse::Cse;
pub use inline::{Inline, InlinesItself};
pub use licm::LoopInvariantCodeMotion;
pub use mem2reg::Mem2Reg;
pub use reconcile_casts::ReconcileUnrealizedCasts;
pub use sccp::Sccp;
pub use slots::{AllocatesSlot, Slot, SlotUse, UsesSlot};
pub use strip_debuginfo::StripDebugInfo;
pub use symbol_dce::SymbolDce;

/// A registry of all the passes of this module.
pub fn registry() -> PassRegistry {
    PassRegistry::new()
        .add::<Canonicalize>()
        .add::<Cse>()
        .add::<Inline>()
        .add::<LoopInvariantCodeMotion>()
        .add::<Mem2Reg>()
        .add::<ReconcileUnrealizedCasts>()
        .add::<Sccp>()
        .add::<StripDebugInfo>()
        .add::<SymbolDce>()
}
