//! Translates MLIR of the shipped dialects to other forms, and back.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let tool = dialect_tools::Translate::new(dialects::all());
    #[cfg(feature = "targets")]
    let tool = tool.translation(dialect_tools::translate::Translation::to_llvm_ir());
    tool.main()
}
