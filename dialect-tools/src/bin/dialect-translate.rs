//! Translates MLIR of the shipped dialects to other forms, and back.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let tool = dialect_tools::Translate::new(dialects::all());
    #[cfg(feature = "targets")]
    let tool = {
        use dialect_tools::translate::Translation;
        let all = [Translation::to_llvm_ir(), Translation::to_spirv(), Translation::from_spirv()];
        all.into_iter().fold(tool, dialect_tools::Translate::translation)
    };
    tool.main()
}
