//! Reads the tools' input and writes their output.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use tempfile::NamedTempFile;

/// The bytes of a file, or of standard input for `-`. Text with a byte-order mark becomes UTF-8 without one.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        bytes.try_reserve_exact(usize::try_from(file.metadata()?.len()).unwrap_or_default())?;
        Box::new(file)
    };
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where a tool's result goes. A file is replaced only by [`finish`](Self::finish), and then all at once.
pub(crate) enum Output {
    Stream(Box<dyn Write>),
    /// A new file beside the path, which takes its place.
    File(NamedTempFile, PathBuf),
}

impl Output {
    /// A file, or standard output for `-` or no path.
    pub(crate) fn open(path: Option<&Path>) -> io::Result<Self> {
        match path.filter(|&path| path != "-") {
            None => Ok(Self::Stream(Box::new(io::stdout().lock()))),
            // A device or a pipe cannot be replaced.
            Some(path) if path.exists() && !path.is_file() => Ok(Self::Stream(Box::new(File::create(path)?))),
            // Replace what a link points to, and not the link.
            Some(path) => Self::replacing(path.canonicalize().or_else(|_| std::path::absolute(path))?),
        }
    }

    fn replacing(path: PathBuf) -> io::Result<Self> {
        // It gets the permissions of any new file, or else those of the old one.
        let new = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name))?;
        if let Ok(old) = path.metadata() {
            new.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::File(new, path))
    }

    pub(crate) fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::File(file, _) => file.as_file_mut(),
        }
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        match self {
            Self::Stream(mut stream) => stream.flush(),
            Self::File(file, path) => file.persist(path).map(drop).map_err(Into::into),
        }
    }
}
