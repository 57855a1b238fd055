//! `dialect-translate`: takes IR out of MLIR, or brings it in.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Args, Command, FromArgMatches};
use dialect_runtime::{Context, Diagnostic, Dialect, Ir, Result};

use crate::driver::{Common, accept_value, with_two_dashes};
use crate::files::{self, Output};
use crate::report::{self, tell};

const TRANSLATIONS: &str = "Translations";

/// A stand-in for `mlir-translate` that knows the dialects and the translations it is given.
///
/// ```no_run
/// use dialect_tools::translate::{Translate, Translation};
///
/// fn main() -> std::process::ExitCode {
///     let count = Translation::from_ir("count-ops", "Write how many ops there are", |ir, _| {
///         Ok(format!("{}\n", ir.walk().count()).into_bytes())
///     });
///     Translate::new(dialects::all()).translation(count).main()
/// }
/// ```
#[derive(Debug)]
pub struct Translate {
    dialects: Vec<&'static Dialect>,
    translations: Vec<Translation>,
}

/// A way from IR to bytes or from bytes to IR, which a flag of its name chooses.
#[derive(Clone, Debug)]
pub struct Translation {
    flag: Flag,
    switches: Vec<Flag>,
    direction: Direction,
}

#[derive(Clone, Copy, Debug)]
struct Flag {
    name: &'static str,
    help: &'static str,
    /// Whether `=NAME` may follow it.
    takes_name: bool,
}

#[derive(Clone, Copy, Debug)]
enum Direction {
    FromIr(fn(&Ir, Switches<'_>) -> Result<Vec<u8>>),
    ToIr(fn(&Context, &[u8], Switches<'_>) -> Result<Ir>),
}

/// The switches on the command line.
#[derive(Clone, Copy, Debug)]
pub struct Switches<'a>(&'a ArgMatches);

impl Switches<'_> {
    /// Whether the switch `name`, which a [`Translation::switch`] declared, is on.
    pub fn is_on(self, name: &str) -> bool {
        matches!(self.0.try_get_one(name), Ok(Some(true)))
    }
}

impl Translation {
    /// The flag `--name`, which reads and verifies MLIR and writes the bytes that `translate` makes of it.
    pub fn from_ir(
        name: &'static str,
        help: &'static str,
        translate: fn(&Ir, Switches<'_>) -> Result<Vec<u8>>,
    ) -> Self {
        Self {
            flag: Flag { name, help, takes_name: false },
            switches: Vec::new(),
            direction: Direction::FromIr(translate),
        }
    }

    /// The flag `--name`, which gives the bytes of the whole input to `translate`, and verifies and prints its IR.
    pub fn to_ir(
        name: &'static str,
        help: &'static str,
        translate: fn(&Context, &[u8], Switches<'_>) -> Result<Ir>,
    ) -> Self {
        Self {
            flag: Flag { name, help, takes_name: false },
            switches: Vec::new(),
            direction: Direction::ToIr(translate),
        }
    }

    /// `--mlir-to-llvmir`, which writes LLVM 22's IR as text, and its option `--gpu-module`. It needs the feature
    /// `targets`.
    #[cfg(feature = "targets")]
    pub fn to_llvm_ir() -> Self {
        let mut translation = Self::from_ir("mlir-to-llvmir", "Write LLVM IR as text", |ir, switches| {
            let module = match switches.0.try_get_one::<String>("gpu-module") {
                Ok(Some(name)) => gpu_module(ir, name)?,
                _ => ir.root(),
            };
            dialect_targets::llvm_ir::translate_module(ir, module).map(String::into_bytes)
        });
        let help = "Translate the kernels of this gpu.module, or of the only one, and not the host's code";
        translation.switches.push(Flag { name: "gpu-module", help, takes_name: true });
        translation
    }

    /// Adds the switch `--name`. Several translations may declare the same one.
    #[must_use]
    pub fn switch(mut self, name: &'static str, help: &'static str) -> Self {
        self.switches.push(Flag { name, help, takes_name: false });
        self
    }
}

impl Flag {
    /// Adds it to `command`, unless its name is taken.
    fn add_to(self, command: Command, place: impl FnOnce(Arg) -> Arg) -> Command {
        let is_taken = ["help", "version"].contains(&self.name)
            || command
                .get_arguments()
                .any(|flag| flag.get_long() == Some(self.name) || flag.get_id() == self.name);
        let flag = Arg::new(self.name).long(self.name).help(self.help);
        let flag = match self.takes_name {
            true => flag.value_name("NAME").num_args(0..=1).require_equals(true).default_missing_value(""),
            false => flag.action(ArgAction::SetTrue),
        };
        if is_taken { command } else { command.arg(place(flag)) }
    }
}

impl Translate {
    /// A tool for these dialects and those that they depend on, with no translations yet.
    pub fn new(dialects: impl IntoIterator<Item = &'static Dialect>) -> Self {
        Self { dialects: dialects.into_iter().collect(), translations: Vec::new() }
    }

    /// Adds a translation. It takes the place of any other of its name.
    #[must_use]
    pub fn translation(mut self, translation: Translation) -> Self {
        self.translations.retain(|other| other.flag.name != translation.flag.name);
        self.translations.push(translation);
        self
    }

    /// Runs the tool with the program's arguments. The status is 0 on success, and else 1.
    pub fn main(&self) -> ExitCode {
        self.run(std::env::args_os())
    }

    /// Runs the tool with these arguments, of which the first is the program's name.
    pub fn run(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let matches =
            self.command().try_get_matches_from(with_two_dashes(arguments.into_iter().map(Into::into)));
        let (flags, matches) = match matches.and_then(|all| Ok((Common::from_arg_matches(&all)?, all))) {
            Ok(read) => read,
            Err(usage) => return report::usage(&usage),
        };
        let switches = Switches(&matches);
        let Some(chosen) = self.translations.iter().find(|each| switches.is_on(each.flag.name)) else {
            let names: Vec<_> =
                self.translations.iter().map(|each| format!("--{}", each.flag.name)).collect();
            tell(format_args!("error: no translation is chosen; this tool has [{}]", names.join(", ")));
            return ExitCode::FAILURE;
        };
        match self.translate(chosen.direction, &flags, switches) {
            Ok(true) => return ExitCode::SUCCESS,
            Ok(false) => {}
            Err(cause) => report::unwritten(flags.output.as_deref(), &cause),
        }
        ExitCode::FAILURE
    }

    fn command(&self) -> Command {
        let mut command = Common::augment_args(Command::new("dialect-translate"))
            .about("Translates MLIR to another form, or from one. A long flag takes one dash or two.")
            .version(env!("CARGO_PKG_VERSION"))
            .args_override_self(true)
            .group(ArgGroup::new(TRANSLATIONS));
        for translation in &self.translations {
            command =
                translation.flag.add_to(command, |flag| flag.group(TRANSLATIONS).help_heading(TRANSLATIONS));
        }
        let switches = self.translations.iter().flat_map(|translation| &translation.switches);
        switches.fold(command, |command, switch| switch.add_to(command, |flag| flag)).mut_args(accept_value)
    }

    /// Whether all went well. An error is one of writing.
    fn translate(&self, direction: Direction, flags: &Common, switches: Switches<'_>) -> io::Result<bool> {
        let mut output = Output::open(flags.output.as_deref())?;
        let context = || flags.context(self.dialects.iter().copied());
        let all_well = match direction {
            Direction::FromIr(translate) => flags.for_each_piece(
                output.writer(),
                &mut (),
                |(), source| Ir::read(&context(), source),
                |(), ir, out, diagnostics| export(&ir, translate(&ir, switches), out, diagnostics),
            )?,
            Direction::ToIr(translate) => {
                import(flags, |bytes| translate(&context(), bytes, switches), output.writer())?
            }
        };
        if all_well { output.finish() } else { output.writer().flush() }.map(|()| all_well)
    }
}

/// The `gpu.module` of this name, or the only one if the name is empty.
#[cfg(feature = "targets")]
fn gpu_module<'ir>(ir: &'ir Ir, wanted: &str) -> Result<dialect_runtime::Operation<'ir>> {
    let modules = ir.walk().filter(|op| op.op_name() == "gpu.module");
    let all = Vec::from_iter(modules.filter_map(|module| Some((module.symbol_name()?.as_str(), module))));
    match Vec::from_iter(all.iter().filter(|(name, _)| wanted.is_empty() || wanted == *name))[..] {
        [&(_, only)] => Ok(only),
        _ if all.is_empty() => {
            Err(ir.root().error("has no `gpu.module`; `--gpu-kernel-outlining` makes them"))
        }
        _ => {
            let names = Vec::from_iter(all.iter().map(|&(name, _)| name)).join(", ");
            Err(ir.root().error(format!("needs `--gpu-module=NAME` to pick out one of these: {names}")))
        }
    }
}

fn export(
    ir: &Ir,
    translated: Result<Vec<u8>>,
    out: &mut dyn Write,
    diagnostics: &mut Vec<Diagnostic>,
) -> io::Result<bool> {
    diagnostics.extend(ir.take_warnings());
    match translated {
        Ok(bytes) => out.write_all(&bytes).map(|()| true),
        Err(error) => {
            diagnostics.extend_from_slice(error.diagnostics());
            Ok(false)
        }
    }
}

fn import(
    flags: &Common,
    translate: impl FnOnce(&[u8]) -> Result<Ir>,
    out: &mut dyn Write,
) -> io::Result<bool> {
    let Some(bytes) = flags.read_input(files::read_binary) else { return Ok(false) };
    let mut diagnostics = Vec::new();
    let succeeded = match translate(&bytes).and_then(|ir| ir.verify().map(|()| ir)) {
        Ok(ir) => flags.print(&ir, out, &mut diagnostics)?,
        Err(error) => {
            diagnostics.extend_from_slice(error.diagnostics());
            false
        }
    };
    for diagnostic in diagnostics {
        match diagnostic.position() {
            Some(_) => tell(diagnostic),
            None => tell(format_args!("{}: {diagnostic}", flags.input_name())),
        }
    }
    Ok(succeeded)
}
