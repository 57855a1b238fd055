//! Reads MLIR text of the shipped dialects, verifies it and writes it.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    dialect_tools::Opt::new(dialects::all()).main()
}
