//! `dialect-opt`: reads MLIR text, verifies it and writes it.

mod debugging;
mod flags;
mod job;
mod timing;

use std::ffi::OsString;
use std::process::ExitCode;

use dialect_runtime::{Dialect, Pass, PassRegistry};

use crate::report::{self, tell};
use flags::Flags;
use job::Job;

/// A stand-in for `mlir-opt` that knows the dialects it is given.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     dialect_tools::Opt::new(dialects::all()).main()
/// }
/// ```
#[derive(Debug)]
pub struct Opt {
    dialects: Vec<&'static Dialect>,
    passes: PassRegistry,
}

impl Opt {
    /// A tool for these dialects and those that they depend on, with the passes of [`dialects::passes`].
    pub fn new(dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        Self { dialects: dialects.into_iter().collect(), passes: dialects::passes::registry() }
    }

    /// Adds the pass `P`, as a flag and for `--pass-pipeline`. It takes the place of any other of its name.
    #[must_use]
    pub fn pass<P: Pass>(self) -> Self {
        Self { passes: self.passes.add::<P>(), ..self }
    }

    /// Adds the passes that `register` adds, such as those of `dialect_lowerings::register`.
    #[must_use]
    pub fn passes(self, register: impl FnOnce(PassRegistry) -> PassRegistry) -> Self {
        Self { passes: register(self.passes), ..self }
    }

    /// Runs the tool with the program's arguments. The status is 0 on success, and else 1.
    pub fn main(&self) -> ExitCode {
        self.run(std::env::args_os())
    }

    /// Runs the tool with these arguments, of which the first is the program's name.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let flags = match Flags::read(arguments.into_iter().map(Into::into), &self.passes) {
            Ok(flags) => flags,
            Err(usage) => return report::usage(&usage),
        };
        let pipeline = match flags.pipeline(&self.passes) {
            Ok(pipeline) => pipeline,
            Err(error) => {
                tell(error);
                return ExitCode::FAILURE;
            }
        };
        match (Job { dialects: &self.dialects, flags: &flags, passes: &self.passes, pipeline }).run() {
            Ok(true) => return ExitCode::SUCCESS,
            Ok(false) => {}
            Err(cause) => report::unwritten(flags.common.output.as_deref(), &cause),
        }
        ExitCode::FAILURE
    }
}
