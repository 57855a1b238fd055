//! `dialect-gen`: writes what other tools need to know of a dialect.

mod definition;
mod docs;
mod irdl;
mod json;
mod markdown;
mod names;
mod python;
mod python_ops;
mod syntax;
mod tablegen;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, error::ErrorKind};
use dialect_runtime::{Context, Dialect};

use crate::files::Output;
use crate::report::{self, tell};
use definition::Definition;
use tablegen::Hooks;

/// A kind of text that can be made from a dialect.
///
/// ```
/// use dialect_runtime::prelude::*;
/// use dialect_tools::Generator;
///
/// #[enum_attr(dialect = "paint", mnemonic = "color")]
/// pub enum Color { Red, Green }
///
/// dialect! { pub static PAINT = "paint" { attrs: [Color] } }
///
/// assert!(Generator::PythonEnums.generate(&PAINT).text.contains("class Color(IntEnum):"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Generator {
    /// A Python module of enums and attribute builders, as from `mlir-tblgen --gen-python-enum-bindings`.
    PythonEnums,
    /// A reference in Markdown.
    Docs,
    /// IRDL, for `mlir-opt --irdl-file`.
    Irdl,
    /// The whole definition as JSON.
    Json,
    /// ODS, for `mlir-tblgen`. It declares a C++ hook where Rust code has one to stand for it.
    TableGen,
    /// ODS that needs no hand-written C++, and so lacks the checks and the syntax that are Rust code.
    TableGenWithoutHooks,
    /// A Python module of op classes, as from `mlir-tblgen --gen-python-op-bindings`.
    PythonOps,
}

/// What a [`Generator`] made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The contents of the file.
    pub text: String,
    /// What the text could not express, one line each.
    pub warnings: Vec<String>,
}

impl Generator {
    /// Its text for `dialect`.
    pub fn generate(self, dialect: &'static Dialect) -> Generated {
        let definition = Definition::new(dialect);
        let mut warnings = Vec::new();
        let text = match self {
            Self::PythonEnums => python::module(&definition, &mut warnings),
            Self::PythonOps => python_ops::module(&definition, &mut warnings),
            Self::Docs => docs::reference(&definition),
            Self::Irdl => irdl::dialect(&definition, &mut warnings),
            Self::Json => json::document(&definition),
            Self::TableGen => tablegen::dialect(&definition, Hooks::Declared, &mut warnings),
            Self::TableGenWithoutHooks => tablegen::dialect(&definition, Hooks::LeftOut, &mut warnings),
        };
        let warnings = warnings.iter().map(|warning| warning.replace(char::is_control, " ")).collect();
        Generated { text, warnings }
    }
}

const GENERATORS: [(&str, Generator, &str); 6] = [
    ("python-enums", Generator::PythonEnums, "Enums and attribute builders for MLIR's Python bindings"),
    ("python-ops", Generator::PythonOps, "Op classes and builders for MLIR's Python bindings"),
    ("docs", Generator::Docs, "A reference in Markdown"),
    ("irdl", Generator::Irdl, "IRDL, for mlir-opt --irdl-file"),
    ("json", Generator::Json, "The whole definition"),
    ("tablegen", Generator::TableGen, "ODS, for mlir-tblgen"),
];

/// Writes Python bindings, a reference, IRDL, JSON or TableGen for a dialect.
#[derive(Parser)]
#[command(name = "dialect-gen", version)]
struct Flags {
    /// What to write
    #[arg(value_parser = generator())]
    generator: Generator,
    /// The dialect's name, such as gpu
    dialect: String,
    /// The file to write, in place of standard output; it is left as it was on any error
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// With tablegen: leave out the checks and the syntax that would need hand-written C++
    #[arg(long)]
    no_hooks: bool,
}

fn generator() -> impl TypedValueParser<Value = Generator> {
    let names = GENERATORS.map(|(name, _, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(|given| {
        let found = GENERATORS.iter().find(|(name, ..)| *name == given);
        found.map(|&(_, generator, _)| generator).ok_or_else(|| clap::Error::new(ErrorKind::InvalidValue))
    })
}

/// The `dialect-gen` tool, for the dialects it is given.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     dialect_tools::Gen::new(dialects::all()).main()
/// }
/// ```
#[derive(Debug)]
pub struct Gen {
    dialects: Vec<&'static Dialect>,
}

impl Gen {
    /// A tool for these dialects and those that they depend on.
    pub fn new(dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        Self { dialects: dialects.into_iter().collect() }
    }

    /// Runs the tool with the program's arguments. The status is 0 on success, and else 1.
    pub fn main(&self) -> ExitCode {
        self.run(std::env::args_os())
    }

    /// Runs the tool with these arguments, of which the first is the program's name.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let flags = match Flags::try_parse_from(arguments.into_iter().map(Into::into)) {
            Ok(flags) => flags,
            Err(usage) => return report::usage(&usage),
        };
        let generator = match (flags.generator, flags.no_hooks) {
            (generator, false) => generator,
            (Generator::TableGen, true) => Generator::TableGenWithoutHooks,
            (_, true) => {
                tell(format_args!("error: `--no-hooks` is an option of `tablegen` alone"));
                return ExitCode::FAILURE;
            }
        };
        let context = Context::new(self.dialects.iter().copied());
        let Some(dialect) = context.dialect(&flags.dialect) else {
            let mut known: Vec<_> = context.dialects().map(Dialect::name).collect();
            known.sort_unstable();
            let (known, found) = (known.join(", "), flags.dialect.escape_debug());
            tell(format_args!("error: expected a dialect ({known}), found `{found}`"));
            return ExitCode::FAILURE;
        };
        let generated = generator.generate(dialect);
        for warning in &generated.warnings {
            tell(format_args!("warning: {warning}"));
        }
        if let Err(cause) = write(flags.output.as_deref(), &generated.text) {
            report::unwritten(flags.output.as_deref(), &cause);
            return ExitCode::FAILURE;
        }
        ExitCode::SUCCESS
    }
}

fn write(path: Option<&Path>, text: &str) -> io::Result<()> {
    let mut output = Output::open(path)?;
    output.writer().write_all(text.as_bytes())?;
    output.finish()
}
