//! Printing, as each runtime does it, and assertions.

use dialect_runtime::prelude::*;
use dialects::cf::AssertOp;
use dialects::gpu::PrintfOp;
use dialects::llvm;

use super::Runtime;
use crate::device::messages::{Strings, assert, bytes_of, promoted};
use crate::llvm::declare_function;
use crate::llvm::emit::Emit;
use crate::llvm::rows::{Lowers, erased};
use crate::llvm::symbols::function_type;

const CONSTANT_SPACE: u32 = 4;
/// How many arguments one call hands to HIP's host.
const PER_CALL: usize = 7;

pub(super) fn patterns(runtime: Runtime) -> Patterns<'static> {
    let formats = Strings::new("printfFormat_", if runtime == Runtime::OpenCl { CONSTANT_SPACE } else { 0 });
    let printing = Patterns::new().lower::<PrintfOp>(move |op, edit| {
        let (emit, text) = (Emit::before(op, edit), bytes_of(*op, "format"));
        let format = || formats.address(emit, *op, text);
        match runtime {
            Runtime::Unknown => bail!("needs the option `runtime=HIP` or `runtime=OpenCL`"),
            Runtime::Hip => through_host(emit, format()?, text.len() + 1, &promoted(op, emit, edit))?,
            Runtime::OpenCl => through_printf(emit, format()?, edit.values(op.args()))?,
        }
        erased(op, edit)
    });
    printing.lower::<AssertOp>(|op, edit| {
        assert(op, edit, |emit| {
            llvm::TrapOp::build(emit.at).finish();
            Ok(())
        })
    })
}

/// A message is begun, and then grows by its format and by groups of arguments. The last call says that it is so.
fn through_host<'ir>(
    emit: Emit<'ir>,
    format: Value<'ir>,
    length: usize,
    arguments: &[Value<'ir>],
) -> Result<()> {
    let (zero, flag) = (emit.integer(I64, 0), |is_set: bool| emit.integer(I32, is_set.into()));
    let (word, mut groups) = (zero.ty(), arguments.chunks(PER_CALL));
    let message = emit.ask("__ockl_printf_begin", &[zero], word)?;
    let start = [message, format, emit.integer(I64, length as i64), flag(groups.len() == 0)];
    let mut message = emit.ask("__ockl_printf_append_string_n", &start, word)?;
    while let Some(group) = groups.next() {
        let as_word = |&value: &Value<'ir>| emit.bitcast(emit.resize(value, word, false), word);
        let mut all = vec![message, emit.integer(I32, group.len() as i64)];
        all.extend(group.iter().map(as_word).chain([zero; PER_CALL]).take(PER_CALL));
        all.push(flag(groups.len() == 0));
        message = emit.ask("__ockl_printf_append_args", &all, word)?;
    }
    Ok(())
}

fn through_printf<'ir>(emit: Emit<'ir>, format: Value<'ir>, arguments: Vec<Value<'ir>>) -> Result<()> {
    let status = Some(I32.into_type(emit.context()));
    let ty = function_type(emit.context(), &[format.ty()], status, true);
    let call =
        llvm::CallOp::build(emit.at).callee(declare_function(emit.at, "printf", ty)?).var_callee_type(ty);
    call.callee_operands([vec![format], arguments].concat()).result(status).finish();
    Ok(())
}
