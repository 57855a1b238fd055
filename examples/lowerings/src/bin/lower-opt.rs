//! An `opt` with the two lowerings.

use lowerings::{GpuToNvvm, ScfToCf};

fn main() -> std::process::ExitCode {
    dialect_tools::Opt::new(dialects::all()).pass::<GpuToNvvm>().pass::<ScfToCf>().main()
}
