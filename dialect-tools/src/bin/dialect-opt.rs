//! Reads MLIR text of the shipped dialects, verifies it and writes it.

use std::process::ExitCode;

fn main() -> ExitCode {
    let opt = dialect_tools::Opt::new(dialects::all()).passes(dialect_lowerings::register);
    #[cfg(feature = "gpu")]
    let opt = opt.pass::<dialects::gpu::KernelOutlining>().pass::<dialects::gpu::MapParallelLoops>();
    opt.main()
}
