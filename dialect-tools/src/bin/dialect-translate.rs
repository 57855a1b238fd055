//! Translates MLIR of the shipped dialects to other forms, and back.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let tool = dialect_tools::Translate::new(dialects::all());
    #[cfg(feature = "targets")]
    let tool = {
        use dialect_tools::translate::Translation;
        tool.translation(Translation::to_spirv()).translation(Translation::from_spirv())
    };
    tool.main()
}
