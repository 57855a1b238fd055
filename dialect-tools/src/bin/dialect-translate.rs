//! Translates MLIR of the shipped dialects to other forms, and back.

use std::process::ExitCode;

fn main() -> ExitCode {
    let dialects = dialects::all();
    #[cfg(feature = "targets")]
    let dialects = dialects.chain([&dialect_targets::llvm_ir::vcix::VCIX]);
    let tool = dialect_tools::Translate::new(dialects);
    #[cfg(feature = "targets")]
    let tool = {
        use dialect_tools::translate::Translation;
        let all = [Translation::to_llvm_ir(), Translation::to_spirv(), Translation::from_spirv()];
        all.into_iter().fold(tool, dialect_tools::Translate::translation)
    };
    tool.main()
}
