//! Atomic accesses. A type that the processor cannot access at once is guarded by `libomp`'s lock for atomics.

use dialect_runtime::prelude::*;
use dialects::llvm::{AddOp, AndOp, OrOp, PointerType, SubOp, XOrOp};
use dialects::omp::*;

use crate::llvm_ir::text::Piece;
use crate::llvm_ir::{LlvmValue, Writer};

/// LLVM's orderings for one of OpenMP's.
struct Orderings {
    load: &'static str,
    store: &'static str,
    both: &'static str,
}

fn orderings(order: Option<MemoryOrder>) -> Orderings {
    let [load, store, both] = match order {
        None | Some(MemoryOrder::Relaxed) => ["monotonic"; 3],
        Some(MemoryOrder::Acquire) => ["acquire", "monotonic", "acquire"],
        Some(MemoryOrder::Release) => ["monotonic", "release", "release"],
        Some(MemoryOrder::AcqRel) => ["acquire", "release", "acq_rel"],
        Some(MemoryOrder::SeqCst) => ["seq_cst"; 3],
    };
    Orderings { load, store, both }
}

/// The bits of a type that instructions access atomically.
fn native_width(ty: Type<'_>) -> Option<u32> {
    if ty.is::<PointerType>() {
        Some(64)
    } else {
        ty.bit_width().filter(|width| [8, 16, 32, 64].contains(width))
    }
}

fn ending(ordering: &str, width: u32) -> impl Piece {
    (" ", ordering, ", align ", width / 8)
}

fn locked<'ir, R>(out: &mut Writer<'ir>, access: impl FnOnce(&mut Writer<'ir>) -> Result<R>) -> Result<R> {
    // The lock needs the thread to be known.
    out.thread()?;
    out.intrinsic("__kmpc_atomic_start").returning_nothing()?;
    let result = access(out)?;
    out.intrinsic("__kmpc_atomic_end").returning_nothing()?;
    Ok(result)
}

pub(super) fn read<'ir>(op: AtomicReadOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let ([source, target], ty) = (out.values([op.x(), op.v()])?, out.spell(op.element_type())?);
    let ordering = orderings(op.memory_order().memory_order()).load;
    let value = match native_width(ty.ty) {
        Some(width) => out.compute(ty.ty, ("load atomic ", ty, ", ", source, ending(ordering, width)))?,
        None => locked(out, |out| out.load(ty.ty, source))?,
    };
    out.store(value, target);
    Ok(())
}

pub(super) fn write<'ir>(op: AtomicWriteOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let [target, value] = out.values([op.x(), op.expr()])?;
    let ordering = orderings(op.memory_order().memory_order()).store;
    match native_width(value.ty()) {
        Some(width) => out.line(("store atomic ", value, ", ", target, ending(ordering, width))),
        None => locked(out, |out| {
            out.store(value, target);
            Ok(())
        })?,
    }
    Ok(())
}

/// If an update is one instruction that `atomicrmw` has too, its name and its other operand.
fn as_instruction<'ir>(region: Region<'ir>) -> Option<(&'ir str, Value<'ir>)> {
    let (old, mut ops) = (region.arguments().first()?, region.ops());
    let (only, end) = (ops.next()?, ops.next()?);
    let is_known = only.is::<AnyOp<(AddOp, SubOp, AndOp, OrOp, XOrOp)>>()
        && end.is::<YieldOp>()
        && end.all_operands() == only.all_results();
    let other = match only.all_operands().exactly().filter(|_| is_known)? {
        [lhs, rhs] if lhs == old => rhs,
        [lhs, rhs] if rhs == old && !only.is::<SubOp>() => lhs,
        _ => return None,
    };
    Some((only.op_name().strip_prefix("llvm.")?, other)).filter(|_| other != old)
}

/// Writes an update or a write, and gives the variable's values before and after it.
pub(super) fn change<'ir>(
    op: Operation<'ir>,
    order: Option<MemoryOrder>,
    out: &mut Writer<'ir>,
) -> Result<[LlvmValue<'ir>; 2]> {
    let (region, written) =
        (op.cast::<AtomicUpdateOp>().map(AtomicUpdateOp::region), op.cast::<AtomicWriteOp>());
    let typed = region.map_or(written.map(AtomicWriteOp::expr), |region| region.arguments().first());
    let (Some(address), Some(typed)) = (op.all_operands().first(), typed) else {
        bail!("expected an atomic update or write")
    };
    let (address, ty, orderings) = (out.value(address)?, typed.ty(), orderings(order));
    let updated = |out: &mut Writer<'ir>, old| match region {
        Some(region) => {
            out.evaluate(region, &[old])?.ok_or_else(|| Error::new("expected to yield the new value"))
        }
        None => out.value(typed),
    };
    let Some(width) = native_width(ty) else {
        return locked(out, |out| {
            let old = out.load(ty, address)?;
            let new = updated(out, old)?;
            out.store(new, address);
            Ok([old, new])
        });
    };
    if let Some((opcode, operand)) = region.map_or(Some(("xchg", typed)), as_instruction) {
        let operand = out.value(operand)?;
        let old = out.compute(
            ty,
            ("atomicrmw ", opcode, " ", address, ", ", operand, ending(orderings.both, width)),
        )?;
        return Ok([old, updated(out, old)?]);
    }

    // `cmpxchg` takes no floats.
    let bits = if ty.is::<FloatType>() { IntegerType::new(op.context(), width).into() } else { ty };
    let (ty, bits) = (out.spell(ty)?, out.spell(bits)?);
    let first = out.compute(bits.ty, ("load atomic ", bits, ", ", address, ending("monotonic", width)))?;
    let (retry, expected) = out.label_with_phis([bits.ty])?;
    out.go_on(retry, &[first])?;
    let old = out.compute(ty.ty, ("bitcast ", expected[0], " to ", ty))?;
    let new = updated(out, old)?;
    let new_bits = out.compute(bits.ty, ("bitcast ", new, " to ", bits))?;
    // The pair that it gives is only taken apart, so its type is never written.
    let exchange = (
        "cmpxchg ",
        address,
        ", ",
        expected[0],
        ", ",
        new_bits,
        " ",
        orderings.both,
        ending(orderings.load, width),
    );
    let pair = out.compute(bits.ty, exchange)?;
    let member = |index: u32| ("extractvalue { ", bits, ", i1 } ", pair.text, ", ", index);
    let (found, succeeded) = (out.compute(bits.ty, member(0))?, out.compute(I1, member(1))?);
    let done = out.body.new_label();
    out.leave_if(succeeded, done);
    out.jump(retry, &[found])?;
    out.body.enter(done);
    Ok([old, new])
}

pub(super) fn capture<'ir>(op: AtomicCaptureOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let mut ops = op.region().ops();
    let (Some(first), Some(second)) = (ops.next(), ops.next()) else { bail!("expected two atomic ops") };
    let (read, changing, which) = match (first.cast::<AtomicReadOp>(), second.cast::<AtomicReadOp>()) {
        (Some(read), _) => (read, second, 0),
        (_, Some(read)) => (read, first, 1),
        _ => bail!("expected an atomic read"),
    };
    let (values, target) = (change(changing, op.memory_order().memory_order(), out)?, out.value(read.v())?);
    out.store(values[which], target);
    Ok(())
}
