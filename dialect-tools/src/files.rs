//! Reads the tools' input and writes their output.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use encoding_rs_io::DecodeReaderBytesBuilder;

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
    File(AtomicWriteFile),
}

impl Output {
    /// A file, or standard output for `-` or no path.
    pub(crate) fn open(path: Option<&Path>) -> io::Result<Self> {
        match path.filter(|&path| path != "-") {
            None => Ok(Self::Stream(Box::new(io::stdout().lock()))),
            // A device or a pipe cannot be replaced.
            Some(path) if path.exists() && !path.is_file() => Ok(Self::Stream(Box::new(File::create(path)?))),
            // Replace what a link points to, and not the link.
            Some(path) => {
                AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path)).map(Self::File)
            }
        }
    }

    pub(crate) fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::File(file) => file,
        }
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        match self {
            Self::Stream(mut stream) => stream.flush(),
            Self::File(file) => file.commit(),
        }
    }
}
