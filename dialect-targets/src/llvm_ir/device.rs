//! What the translations of `nvvm` and `rocdl` share.

use dialect_runtime::prelude::*;
use dialects::llvm::PointerType;

use super::{LlvmValue, Writer};

/// A pointer in another address space, an integer in another width, or else the same bits in another type.
pub(super) fn cast<'ir>(
    value: LlvmValue<'ir>,
    ty: Type<'ir>,
    out: &mut Writer<'ir>,
) -> Result<LlvmValue<'ir>> {
    let opcode = match [value.ty(), ty].map(|ty| ty.cast::<IntegerType>().map(IntegerType::width)) {
        _ if value.ty() == ty => return Ok(value),
        _ if ty.is::<PointerType>() => "addrspacecast",
        [Some(from), Some(to)] if from < to => "zext",
        [Some(_), Some(_)] => "trunc",
        _ => "bitcast",
    };
    let target = out.type_text(ty)?;
    out.instruction(ty, format_args!("{opcode} {value} to {target}"))
}

/// Binds `result`, if there is one, to `value` in its type.
pub(super) fn bind_as<'ir>(
    result: Option<Value<'ir>>,
    value: LlvmValue<'ir>,
    out: &mut Writer<'ir>,
) -> Result<()> {
    if let Some(result) = result {
        let value = cast(value, result.ty(), out)?;
        out.bind(result, value);
    }
    Ok(())
}

pub(super) fn unfit(expected: &str, name: &str, value: Attribute<'_>) -> Error {
    Error::new(format!("expected {expected} for `{name}`, found `{value}`"))
}

pub(super) fn integer(name: &str, value: Attribute<'_>) -> Result<i64> {
    value.cast::<IntegerAttr>().and_then(IntegerAttr::to_i64).ok_or_else(|| unfit("an integer", name, value))
}

pub(super) fn sizes<'c>(name: &str, value: Attribute<'c>) -> Result<&'c [i32]> {
    value.cast::<DenseArray<i32>>().ok_or_else(|| unfit("an `array<i32>`", name, value))
}
