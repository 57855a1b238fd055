//! Reads the tools' input and writes their output.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// How many links in a row are followed, as on Linux.
const LINKS: usize = 40;

/// The bytes of a file, or of standard input for `-`. Text with a byte-order mark becomes UTF-8 without one.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_through(path, DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true))
}

/// The bytes of a file, or of standard input for `-`, as they are.
pub(crate) fn read_binary(path: &Path) -> io::Result<Vec<u8>> {
    read_through(path, DecodeReaderBytesBuilder::new().bom_sniffing(false))
}

fn read_through(path: &Path, decoder: &DecodeReaderBytesBuilder) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let input: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        bytes.try_reserve_exact(usize::try_from(file.metadata()?.len()).unwrap_or_default())?;
        Box::new(file)
    };
    decoder.build(input).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where a tool's result goes. A file is replaced only by [`finish`](Self::finish), and then all at once.
pub(crate) enum Output {
    Stream(Box<dyn Write>),
    /// A file beside the path, which takes its place. Till then it has no name, so a signal leaves nothing behind.
    File(File, PathBuf),
}

impl Output {
    /// A file, or standard output for `-` or no path.
    pub(crate) fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self::stream(io::stdout().lock()));
        };
        let mut path = std::path::absolute(path)?;
        // What a link points to is replaced, whether or not it exists, and the link stays.
        for _ in 0..LINKS {
            let folder = folder_of(&path).canonicalize()?;
            if Path::new("/dev/fd").canonicalize().is_ok_and(|descriptors| descriptors == folder) {
                return Self::descriptor(&path);
            }
            match path.read_link() {
                Ok(target) => path = folder.join(target),
                // A device or a pipe cannot be replaced.
                Err(_) if path.exists() && !path.is_file() => break,
                Err(_) => return Ok(Self::File(tempfile::tempfile_in(folder)?, path)),
            }
        }
        File::create(path).map(Self::stream)
    }

    fn stream(stream: impl Write + 'static) -> Self {
        Self::Stream(Box::new(stream))
    }

    /// An entry of `/dev/fd`. Others have the file open, so it is added to.
    fn descriptor(path: &Path) -> io::Result<Self> {
        match path.file_name().and_then(|number| number.to_str()) {
            Some("1") => Ok(Self::stream(io::stdout().lock())),
            Some("2") => Ok(Self::stream(io::stderr())),
            _ => File::options().append(true).open(path).map(Self::stream),
        }
    }

    pub(crate) fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::File(file, _) => file,
        }
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        let (file, path) = match self {
            Self::Stream(mut stream) => return stream.flush(),
            Self::File(file, path) => (file, path),
        };
        let named = tempfile::Builder::new().make_in(folder_of(&path), |name| give_name(&file, name))?;
        // It has the permissions of any new file, or else those of the old one.
        if let Ok(old) = path.metadata() {
            std::fs::set_permissions(named.path(), old.permissions())?;
        }
        named.persist(path).map_err(Into::into)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Makes what `file` holds appear under a new name. Only Linux can do that without a copy.
fn give_name(mut file: &File, name: &Path) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, linkat};
        let open = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
        if linkat(CWD, open, CWD, name, AtFlags::SYMLINK_FOLLOW).is_ok() {
            return Ok(());
        }
    }
    file.rewind()?;
    let copied = io::copy(&mut file, &mut File::create_new(name)?);
    copied.map(drop).inspect_err(|_| drop(std::fs::remove_file(name)))
}
