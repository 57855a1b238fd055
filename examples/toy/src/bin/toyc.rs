//! Compiles a program, and writes LLVM IR to standard output.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use toy::Stage;

/// Compiles a program of matrices to LLVM IR.
#[derive(Parser)]
struct Arguments {
    /// The source file.
    file: PathBuf,
    /// Stop at this stage, and write MLIR.
    #[arg(long)]
    emit: Option<Stage>,
}

fn compile(Arguments { file, emit }: Arguments) -> Result<(), Box<dyn std::error::Error>> {
    let name = file.display().to_string();
    let source = std::fs::read_to_string(&file).map_err(|error| format!("{name}: error: {error}"))?;
    let mut ir = toy::parse(&name, &source)?;
    toy::pipeline(emit.unwrap_or(Stage::Llvm)).run(&mut ir)?;
    let text = if emit.is_some() { ir.to_string() } else { dialect_targets::llvm_ir::translate(&ir)? };
    Ok(stdout().write_all(text.as_bytes())?)
}

fn main() -> ExitCode {
    match compile(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
