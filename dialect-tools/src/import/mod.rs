//! Translates a dialect from TableGen into a Rust module.
//!
//! ```no_run
//! use dialect_tools::import::Importer;
//!
//! let import = Importer::new().include("/usr/lib/llvm-22/include").import("ToyOps.td")?;
//! import.write(Some("src/toy.rs".as_ref()))?;
//! eprint!("{}", import.summary);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checker;
mod constraint;
mod cpp;
mod definitions;
mod effects;
mod enums;
mod field;
mod format;
mod idioms;
mod intrinsics;
mod item;
mod module;
mod names;
mod ops;
mod predicates;
mod properties;
mod records;
mod relations;
mod shapes;
mod sharing;
mod shipped;
mod source;
mod summary;
mod tablegen;
mod tokens;
mod traits;
mod transforms;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use module::Module;
use records::{Record, Records};
pub use summary::Summary;

use crate::files::{self, Output};

/// The settings of an import.
#[derive(Clone, Debug, Default)]
pub struct Importer {
    includes: Vec<PathBuf>,
    tablegen: Option<PathBuf>,
    dialect: Option<String>,
    paths: BTreeMap<String, String>,
    omits_docs: bool,
    keeps_intrinsics: bool,
}

/// An imported dialect.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The Rust module.
    pub source: String,
    /// What it holds and what it leaves out.
    pub summary: Summary,
}

impl Import {
    /// Writes the module to a file, which is replaced all at once, or else to standard output.
    ///
    /// # Errors
    /// If it cannot be written. The file is then as it was.
    pub fn write(&self, file: Option<&Path>) -> Result<(), Error> {
        let written = Output::open(file).and_then(|mut output| {
            output.writer().write_all(self.source.as_bytes())?;
            output.finish()
        });
        written.map_err(|cause| Error::Write { file: file.unwrap_or("-".as_ref()).to_owned(), cause })
    }
}

impl Importer {
    /// An importer that finds the newest `llvm-tblgen` on the `PATH` and keeps descriptions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a directory to search for included files. The input's own directory is searched last.
    #[must_use]
    pub fn include(mut self, directory: impl Into<PathBuf>) -> Self {
        self.includes.push(directory.into());
        self
    }

    /// Names the `llvm-tblgen` to run.
    #[must_use]
    pub fn tablegen(mut self, program: impl Into<PathBuf>) -> Self {
        self.tablegen = Some(program.into());
        self
    }

    /// Chooses the dialect, for an input that defines ops of several.
    #[must_use]
    pub fn dialect(mut self, name: impl Into<String>) -> Self {
        self.dialect = Some(name.into());
        self
    }

    /// Takes the types, attributes and constraints of another dialect from the imported module at the Rust path `path`.
    #[must_use]
    pub fn map(mut self, dialect: impl Into<String>, path: impl Into<String>) -> Self {
        self.paths.insert(dialect.into(), path.into());
        self
    }

    /// Whether summaries and descriptions become doc comments.
    #[must_use]
    pub fn docs(mut self, docs: bool) -> Self {
        self.omits_docs = !docs;
        self
    }

    /// Whether an op that is one call of an LLVM intrinsic is declared as that. The module then needs `dialect-targets`.
    #[must_use]
    pub fn intrinsics(mut self, intrinsics: bool) -> Self {
        self.keeps_intrinsics = intrinsics;
        self
    }

    /// Imports a `.td` file, or a file that holds the output of `llvm-tblgen --dump-json`.
    ///
    /// # Errors
    /// If the file cannot be read, TableGen is missing or refuses it, or no one dialect is meant.
    pub fn import(&self, file: impl AsRef<Path>) -> Result<Import, Error> {
        self.import_all(&[file])
    }

    /// Imports a dialect that is spread over several files. Of two records with one name, the first counts.
    ///
    /// # Errors
    /// As [`import`](Self::import).
    pub fn import_all(&self, files: &[impl AsRef<Path>]) -> Result<Import, Error> {
        let mut records = Records::default();
        for file in files.iter().map(AsRef::as_ref) {
            let mut bytes =
                files::read(file).map_err(|cause| Error::Read { file: file.to_owned(), cause })?;
            let is_dump = file == "-"
                || file.extension().is_some_and(|end| end == "json")
                || bytes.trim_ascii_start().starts_with(b"{");
            if !is_dump {
                bytes = tablegen::dump(self.tablegen.as_deref(), file, &self.includes)?;
            }
            records.add(&bytes).map_err(|reason| Error::NotADump { file: file.to_owned(), reason })?;
        }
        let dialect = self.choose_dialect(&records)?;
        if !names::is_dialect_name(dialect.text("name")) {
            return Err(Error::DialectName(dialect.text("name").to_owned()));
        }
        Ok(Module::settled(self, &records, dialect).translate(&records))
    }

    fn choose_dialect<'r>(&self, records: &'r Records) -> Result<Record<'r>, Error> {
        let dialects = records.instances("Dialect");
        let named = |name: &str| dialects.iter().copied().find(|dialect| dialect.text("name") == name);
        let all: BTreeSet<_> = dialects.iter().map(|dialect| dialect.text("name")).collect();
        let owned = |names: BTreeSet<&str>| names.into_iter().map(str::to_owned).collect();
        if let Some(name) = &self.dialect {
            return named(name)
                .ok_or_else(|| Error::UnknownDialect { name: name.clone(), found: owned(all) });
        }
        let mut candidates: BTreeSet<_> = records.instances("Op").into_iter().map(Record::dialect).collect();
        if candidates.is_empty() {
            candidates = all;
        }
        if candidates.len() > 1 {
            candidates.remove("builtin");
        }
        if candidates.len() > 1 {
            return Err(Error::SeveralDialects(owned(candidates)));
        }
        candidates.first().and_then(|name| named(name)).ok_or(Error::NoDialect)
    }
}

/// Why an import failed.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read.
    Read {
        /// The input.
        file: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// The output could not be written.
    Write {
        /// The output, or `-` for standard output.
        file: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// No `llvm-tblgen` is on the `PATH`.
    NoTableGen,
    /// `llvm-tblgen` could not be started.
    Run {
        /// The program.
        program: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// TableGen refused the input.
    TableGen {
        /// The program.
        program: PathBuf,
        /// What it said.
        message: String,
    },
    /// An input is not a JSON dump.
    NotADump {
        /// The input.
        file: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// The input defines no dialect.
    NoDialect,
    /// The input defines these dialects, and none was chosen.
    SeveralDialects(Vec<String>),
    /// MLIR's text has no way to write this name of a dialect.
    DialectName(String),
    /// The chosen dialect is not in the input.
    UnknownDialect {
        /// The chosen one.
        name: String,
        /// Those that the input defines.
        found: Vec<String>,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read { file, cause } => write!(f, "cannot read {}: {cause}", file.display()),
            Self::NoTableGen => f.write_str(
                "found no `llvm-tblgen` or `llvm-tblgen-N` on the PATH; install LLVM's tools, \
                 name the program with --tblgen, or give a JSON dump as the input",
            ),
            Self::Run { program, cause } => write!(f, "cannot run {}: {cause}", program.display()),
            Self::Write { file, cause } => write!(f, "cannot write {}: {cause}", file.display()),
            Self::TableGen { message, .. } if message.contains("ould not find include file") => {
                write!(f, "an included file is missing; add its directory with -I\n{message}")
            }
            Self::TableGen { program, message } => write!(f, "{} failed\n{message}", program.display()),
            Self::NotADump { file, reason } => {
                write!(
                    f,
                    "{}: expected the output of `llvm-tblgen --dump-json`, but {reason}",
                    file.display()
                )
            }
            Self::NoDialect => f.write_str("expected a `Dialect` record in the input, found none"),
            Self::DialectName(name) => write!(
                f,
                "expected the dialect's name to be a letter followed by letters, digits, `_` or `$`, found {name:?}"
            ),
            Self::SeveralDialects(names) => {
                write!(
                    f,
                    "the input defines several dialects ({}); choose one with --dialect",
                    names.join(", ")
                )
            }
            Self::UnknownDialect { name, found } if found.is_empty() => {
                write!(f, "expected the dialect `{name}` in the input, found none")
            }
            Self::UnknownDialect { name, found } => {
                write!(f, "expected the dialect `{name}` in the input, found {}", found.join(", "))
            }
        }
    }
}

impl std::error::Error for Error {}
