//! Printing and assertions, through the functions that CUDA's driver supplies.

use dialect_runtime::Position;
use dialect_runtime::prelude::*;
use dialects::cf::AssertOp;
use dialects::gpu::PrintfOp;
use dialects::llvm::StructType;

use crate::device::messages::{Strings, assert, bytes_of, promoted};
use crate::llvm::emit::Emit;
use crate::llvm::rows::{Lowers, erased};

const ASSERT_FAIL: &str = "__assertfail";
const UNKNOWN: &str = "(unknown)";

pub(super) fn patterns() -> Patterns<'static> {
    let formats = Strings::new("printfFormat_", 0);
    let reports = ["assert_message_", "assert_file_", "assert_func_"].map(|prefix| Strings::new(prefix, 0));
    Patterns::new()
        .lower::<PrintfOp>(move |op, edit| print(op, edit, &formats))
        .lower::<AssertOp>(move |op, edit| assert(op, edit, |emit| report(op, emit, &reports)))
}

/// `vprintf` takes the arguments in one struct.
fn print<'ir>(op: PrintfOp<'ir>, edit: &Lowering<'_, 'ir>, formats: &Strings) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    let (format, arguments) =
        (formats.address(emit, *op, bytes_of(*op, "format"))?, promoted(op, emit, edit));
    let ty = *StructType::literal(op.context(), arguments.iter().map(|argument| argument.ty()));
    let one = emit.constant(IntegerAttr::new(op.context(), Index, 1), I64.into_type(op.context()));
    let buffer = emit.alloca(ty, one);
    for (place, argument) in (0..).zip(arguments) {
        emit.store(argument, emit.address(buffer, ty, &[0, place]));
    }
    emit.ask("vprintf", &[format, buffer], I32.into_type(op.context()))?;
    erased(op, edit)
}

fn report<'ir>(
    op: AssertOp<'ir>,
    emit: Emit<'ir>,
    [messages, files, functions]: &[Strings; 3],
) -> Result<()> {
    let position: Option<Position> = op.loc().into();
    let (file, line) = position.as_ref().map_or((UNKNOWN, 0), |known| (known.file(), known.line()));
    let message = messages.address(emit, *op, bytes_of(*op, "msg"))?;
    let (file, function) =
        (files.address(emit, *op, file.as_bytes())?, functions.address(emit, *op, UNKNOWN.as_bytes())?);
    let character_size = emit.integer(I64, 1);
    emit.run(ASSERT_FAIL, &[message, file, emit.integer(I32, line.into()), function, character_size])?;
    if let Some(callee) = op.lookup_symbol(SymbolRef::new(op.context(), ASSERT_FAIL)) {
        let never_returns = ArrayAttr::new(op.context(), [StringAttr::new(op.context(), "noreturn")]);
        emit.at.editor().set_attribute(callee, "passthrough", never_returns);
    }
    Ok(())
}
