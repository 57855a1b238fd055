//! Finds and runs `llvm-tblgen`.

use std::path::{Path, PathBuf};
use std::process::Command;

use lazy_regex::regex;

use super::Error;

/// The JSON dump of `file`.
pub(super) fn dump(program: Option<&Path>, file: &Path, includes: &[PathBuf]) -> Result<String, Error> {
    let program = program.map(Path::to_owned).or_else(find).ok_or(Error::NoTableGen)?;
    let mut command = Command::new(&program);
    command.arg("--dump-json");
    let beside = file.parent().filter(|directory| !directory.as_os_str().is_empty());
    for directory in includes.iter().map(PathBuf::as_path).chain(beside) {
        command.arg("-I").arg(directory);
    }
    let output = command.arg("--").arg(file).output().map_err(|cause| Error::Run { program, cause })?;
    if !output.status.success() {
        let message = String::from_utf8_lossy(&output.stderr).trim_end().to_owned();
        return Err(Error::TableGen(if message.is_empty() { output.status.to_string() } else { message }));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// `llvm-tblgen` on the `PATH`, or else the `llvm-tblgen-N` of the highest version.
fn find() -> Option<PathBuf> {
    let version = |path: &PathBuf| path.file_stem()?.to_str()?.rsplit_once('-')?.1.parse::<u32>().ok();
    let versioned = || which::which_re(&**regex!(r"^llvm-tblgen-\d+(\.exe)?$")).ok()?.max_by_key(version);
    which::which("llvm-tblgen").ok().or_else(versioned)
}
