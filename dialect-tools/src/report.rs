//! Tells the user of a tool what went wrong.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

pub(crate) fn tell(message: impl Display) {
    // If standard error is closed, only the exit status is left to say it.
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Shows a mistake in the arguments, or the help or version that they ask for.
pub(crate) fn usage(usage: &clap::Error) -> ExitCode {
    if usage.print().is_err() || usage.use_stderr() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

pub(crate) fn unwritten(path: Option<&Path>, cause: &io::Error) {
    // On a broken pipe the reader has gone, as `head` does, and wants no more.
    if cause.kind() != io::ErrorKind::BrokenPipe {
        let target = path.map_or("the output".into(), |path| path.display().to_string());
        tell(format_args!("error: cannot write {target}: {cause}"));
    }
}
