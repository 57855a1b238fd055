//! Runs the tools as a user does.

#![allow(dead_code, reason = "each test binary uses a part")]

use lazy_regex::regex_replace_all;

pub const DIALECT_OPT: &str = env!("CARGO_BIN_EXE_dialect-opt");
pub const MLIR_OPT: &str = "mlir-opt-22";

pub struct Outcome {
    /// `None` after a signal.
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

pub fn run(tool: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let result = assert_cmd::Command::new(tool).args(arguments).write_stdin(input.as_ref()).output();
    let result = result.unwrap_or_else(|cause| panic!("cannot run {tool}: {cause}"));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Outcome { status: result.status.code(), output: text(&result.stdout), errors: text(&result.stderr) }
}

/// Drops the doubled and trailing spaces that `mlir-opt` prints, and keeps indentation.
pub fn squeeze(text: &str) -> String {
    regex_replace_all!(r"(?m) +$", &regex_replace_all!(r"(\S)  +", text, "$1 "), "").into_owned()
}
