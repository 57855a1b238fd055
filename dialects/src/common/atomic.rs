//! The rules that the atomic ops of OpenMP and OpenACC share.
//!
//! `pointee` is the type that the op's address points to. An opaque pointer has none, and fits any value.

use dialect_runtime::prelude::*;

/// What an atomic op does to the variable at its address.
#[derive(Clone, Copy)]
pub(crate) enum Access {
    Read,
    Write,
    Update,
}

/// The rule of `v = x`.
pub(crate) fn verify_read<'ir>(x: Value<'ir>, v: Value<'ir>) -> Result<()> {
    ensure!(x != v, "expected two different addresses, found one that is both read and written");
    Ok(())
}

/// The rule of `x = value`.
pub(crate) fn verify_write<'ir>(pointee: Option<Type<'ir>>, value: Value<'ir>) -> Result<()> {
    match pointee.filter(|&pointee| pointee != value.ty()) {
        Some(pointee) => bail!("expected a value of the pointee's type `{pointee}`, found `{}`", value.ty()),
        None => Ok(()),
    }
}

/// The rule of an update, whose region takes the old value.
pub(crate) fn verify_update<'ir>(pointee: Option<Type<'ir>>, region: Region<'ir>) -> Result<()> {
    let Some([old]) = region.arguments().exactly() else {
        bail!("expected one region argument, the old value, found {}", region.arguments().len());
    };
    verify_write(pointee, old)
}

/// The rule of an update's terminator, which yields the new value.
pub(crate) fn verify_update_region(region: Region<'_>) -> Result<()> {
    let yielded = region.entry().and_then(Block::last_op).map(Operation::all_operands).unwrap_or_default();
    let Some([new]) = yielded.exactly() else {
        bail!("expected the region to yield one value, the new one, found {}", yielded.len());
    };
    verify_write(region.arguments().types().first(), new)
}

/// What an update leaves in the variable, if its region does nothing but yield that.
/// It is the region's argument if the update changes nothing.
pub(crate) fn plainly_yielded(region: Region<'_>) -> Option<Value<'_>> {
    region.ops().next().filter(|first| first.has_trait::<Terminator>())?.all_operands().first()
}

/// The rule of a capture's region. `access` tells what an op does, and at which address, if it is atomic.
pub(crate) fn verify_capture<'ir>(
    region: Region<'ir>,
    access: impl Fn(Operation<'ir>) -> Option<(Access, Value<'ir>)>,
) -> Result<()> {
    let ops: Vec<_> = region.ops().collect();
    let [first, second, _terminator] = ops[..] else {
        bail!("expected two atomic ops and a terminator in the region, found {} ops", ops.len());
    };
    match (access(first), access(second)) {
        (Some((Access::Read, a)), Some((Access::Write | Access::Update, b)))
        | (Some((Access::Update, a)), Some((Access::Read, b))) => {
            if a == b {
                Ok(())
            } else {
                Err(first.error("expected the next op of the capture to have the same address, found another"))
            }
        }
        _ => Err(first.error(format!(
            "expected a capture to read then write, read then update or update then read, found `{}` then `{}`",
            first.op_name(),
            second.op_name()
        ))),
    }
}
