//! Passes that work on any dialect, through traits and interfaces.

mod cse;
mod symbol_dce;

pub use cse::Cse;
use dialect_runtime::prelude::*;
pub use symbol_dce::SymbolDce;

/// Folds ops, applies their canonical patterns and erases what is dead, until nothing changes.
#[pass]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Canonicalize {}

impl Canonicalize {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        Patterns::canonical().apply(root, edit, RewriteOptions::default()).map(drop)
    }
}
