//! Finds and runs `llvm-tblgen`.

use std::path::{Path, PathBuf};
use std::process::Command;

use lazy_regex::{regex, regex_captures};

use super::Error;

/// The JSON dump of `file`.
pub(super) fn dump(program: Option<&Path>, file: &Path, includes: &[PathBuf]) -> Result<Vec<u8>, Error> {
    let program = program.map(Path::to_owned).or_else(newest).ok_or(Error::NoTableGen)?;
    let mut command = Command::new(&program);
    command.arg("--dump-json");
    let beside = file.parent().filter(|directory| *directory != Path::new(""));
    for directory in includes.iter().map(PathBuf::as_path).chain(beside) {
        command.arg("-I").arg(directory);
    }
    let output = match command.arg("--").arg(file).output() {
        Ok(output) => output,
        Err(cause) => return Err(Error::Run { program, cause }),
    };
    if !output.status.success() {
        let message = String::from_utf8_lossy(&output.stderr).trim_end().to_owned();
        let message = if message.is_empty() { output.status.to_string() } else { message };
        return Err(Error::TableGen { program, message });
    }
    Ok(output.stdout)
}

/// The `llvm-tblgen` or `llvm-tblgen-N` on the `PATH` that has the highest version, and comes first.
fn newest() -> Option<PathBuf> {
    let found = which::which_re(&**regex!(r"^llvm-tblgen(-\d+)?(\.exe)?$")).ok()?;
    found.min_by_key(|program| std::cmp::Reverse(version(program)))
}

fn version(program: &Path) -> Option<u32> {
    if let Some((_, suffix)) = regex_captures!(r"-(\d+)$", program.file_stem()?.to_str()?) {
        return suffix.parse().ok();
    }
    let output = Command::new(program).arg("--version").output().ok()?;
    regex_captures!(r"version (\d+)", str::from_utf8(&output.stdout).ok()?)?.1.parse().ok()
}
