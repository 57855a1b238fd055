//! Translates MLIR of the shipped dialects to other forms, and back.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    dialect_tools::Translate::new(dialects::all()).main()
}
