//! Translates a dialect from TableGen into a Rust module.

use std::error::Error;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use dialect_tools::import::Importer;

/// Translates an MLIR dialect from TableGen into a Rust module.
#[derive(Parser)]
#[command(name = "dialect-import", version)]
struct Arguments {
    /// The dialect's .td files, or the output of `llvm-tblgen --dump-json` (`-` for standard input)
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// A directory to search for included files
    #[arg(short = 'I', value_name = "DIR")]
    includes: Vec<PathBuf>,
    /// The file to write, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The dialect to import, if the input defines ops of several
    #[arg(long, value_name = "NAME")]
    dialect: Option<String>,
    /// Take another dialect's types, attributes and constraints from an imported module: --map toy=crate::toy
    #[arg(long, value_name = "DIALECT=PATH", value_parser = mapping)]
    map: Vec<(String, String)>,
    /// Leave out summaries and descriptions
    #[arg(long)]
    no_docs: bool,
    /// Declare the LLVM intrinsic of each op that is one call of it; the module then needs dialect-targets
    #[arg(long)]
    intrinsics: bool,
    /// The llvm-tblgen to run, in place of the newest on the PATH
    #[arg(long, value_name = "PROGRAM")]
    tblgen: Option<PathBuf>,
}

fn mapping(text: &str) -> Result<(String, String), &'static str> {
    let found = lazy_regex::regex_captures!(r"^([^=]+)=((?:::)?(?:r#)?\w+(?:::(?:r#)?\w+)*)$", text);
    let (_, dialect, path) = found.ok_or("expected a dialect and a Rust path, as in toy=crate::toy")?;
    Ok((dialect.to_owned(), path.to_owned()))
}

fn run(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let mut importer = Importer::new().docs(!arguments.no_docs).intrinsics(arguments.intrinsics);
    importer = arguments.includes.into_iter().fold(importer, Importer::include);
    importer = arguments.dialect.into_iter().fold(importer, Importer::dialect);
    importer = arguments.tblgen.into_iter().fold(importer, Importer::tablegen);
    importer =
        arguments.map.into_iter().fold(importer, |importer, (dialect, path)| importer.map(dialect, path));
    let import = importer.import_all(&arguments.inputs)?;
    import.write(arguments.output.as_deref())?;
    eprint!("{}", import.summary);
    Ok(())
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("dialect-import: error: {error}");
            ExitCode::FAILURE
        }
    }
}
