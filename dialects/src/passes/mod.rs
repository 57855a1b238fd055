//! Passes that work on any dialect, through traits and interfaces.

mod canonicalize;
mod cse;
mod symbol_dce;

pub use canonicalize::{Canonicalize, RegionSimplify};
pub use cse::Cse;
pub use symbol_dce::SymbolDce;
