//! What printing and assertions need on any device.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use dialect_runtime::prelude::*;
use dialects::cf::AssertOp;
use dialects::gpu::PrintfOp;
use dialects::llvm::{self, ArrayType, GlobalOp, Linkage};

use super::memory::{address_of, numbered, table_of};
use crate::llvm::emit::Emit;
use crate::llvm::rows::erased;

/// The globals that hold strings with one prefix to their names.
pub(crate) struct Strings {
    prefix: &'static str,
    space: u32,
    /// Where the search for each text starts, and for a new one. It only saves time.
    numbers: Mutex<(HashMap<Vec<u8>, usize>, usize)>,
}

impl Strings {
    pub(crate) fn new(prefix: &'static str, space: u32) -> Self {
        Self { prefix, space, numbers: Mutex::default() }
    }

    /// The address of `text`, with a zero after it.
    pub(crate) fn address<'ir>(
        &self,
        emit: Emit<'ir>,
        user: Operation<'ir>,
        text: &[u8],
    ) -> Result<Value<'ir>> {
        let Some((table, start)) = table_of(user, emit.at.editor()) else {
            bail!("needs a module to hold its text")
        };
        let value = Attribute::from(StringAttr::new(emit.context(), [text, b"\0"].concat()));
        let ty = *ArrayType::new(emit.context(), I8, text.len() as u64 + 1);
        let (known, next) = &mut *self.numbers.lock().unwrap_or_else(PoisonError::into_inner);
        let number = known.entry(text.to_vec()).or_insert(*next);
        let (name, exists) = numbered(table, self.prefix, number, |global| {
            global.constant()
                && global.value() == Some(value)
                && global.addr_space().unsigned_abs() == self.space
        });
        *next = (*next).max(*number + 1);
        if !exists {
            let global = GlobalOp::build(start).sym_name(name).global_type(Attribute::from(ty)).value(value);
            global.linkage(Linkage::Internal).constant(true).addr_space(self.space.cast_signed()).finish();
        }
        Ok(emit.address(address_of(emit, name, self.space), ty, &[0, 0]))
    }
}

/// The bytes of a string, which need not be UTF-8.
pub(crate) fn bytes_of<'ir>(op: Operation<'ir>, field: &str) -> &'ir [u8] {
    op.attribute(field).and_then(Attribute::cast::<StringAttr>).map_or(&[], StringAttr::as_bytes)
}

/// The arguments as C passes them to `printf`, which reads each float as a double.
pub(crate) fn promoted<'ir>(op: PrintfOp<'ir>, emit: Emit<'ir>, edit: &Lowering<'_, 'ir>) -> Vec<Value<'ir>> {
    let promote = |value: Value<'ir>| match value.ty().cast::<FloatType>() {
        Some(_) => super::library::float_as(emit, value, F64.into_type(emit.context())),
        None => value,
    };
    edit.values(op.args()).into_iter().map(promote).collect()
}

/// Replaces `op` with a branch around what `fail` builds.
pub(crate) fn assert<'ir>(
    op: AssertOp<'ir>,
    edit: &Lowering<'_, 'ir>,
    fail: impl FnOnce(Emit<'ir>) -> Result<()>,
) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    let (before, after) = (emit.at.block(), emit.at.split_block());
    let failed = edit.insert_block(after, Types::default());
    llvm::CondBrOp::build(emit.at_end(before).at)
        .condition(op.arg())
        .true_dest(after)
        .false_dest(failed)
        .finish();
    fail(emit.at_end(failed))?;
    emit.at_end(failed).jump(after, &[]);
    erased(op, edit)
}
