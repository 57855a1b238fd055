//! Loads, stores and atomic updates.

use dialect_runtime::prelude::*;
use dialects::arith::AtomicRMWKind;
use dialects::llvm::{self, AtomicBinOp, AtomicOrdering};
use dialects::memref::{AtomicRmwOp, GenericAtomicRmwOp, LoadOp, PrefetchOp, StoreOp};

use crate::llvm::descriptor::Descriptor;
use crate::llvm::emit::Emit;
use crate::llvm::rows::{erased, has_small_floats, replaced};

fn address<'ir>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    (memref, indices): (Value<'ir>, Values<'ir>),
    is_in_bounds: bool,
) -> Result<Value<'ir>> {
    let indices = indices.iter().map(|index| edit.value(index));
    Ok(Descriptor::of(edit.before(op), edit, memref)?.address(indices, is_in_bounds))
}

pub(super) fn load<'ir>(op: LoadOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let new =
        llvm::LoadOp::build(edit.before(op)).addr(address(*op, edit, (op.memref(), op.indices()), true)?);
    let new = new.alignment(op.alignment()).nontemporal(op.nontemporal());
    replaced(op, edit, new.res(edit.ty(op.result().ty())).finish())
}

pub(super) fn store<'ir>(op: StoreOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let new =
        llvm::StoreOp::build(edit.before(op)).addr(address(*op, edit, (op.memref(), op.indices()), true)?);
    new.value(edit.value(op.value())).alignment(op.alignment()).nontemporal(op.nontemporal()).finish();
    erased(op, edit)
}

pub(super) fn prefetch<'ir>(op: PrefetchOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let new = llvm::PrefetchOp::build(edit.before(op)).addr(address(
        *op,
        edit,
        (op.memref(), op.indices()),
        false,
    )?);
    new.rw(i32::from(op.is_write())).hint(op.locality_hint()).cache(i32::from(op.is_data_cache())).finish();
    erased(op, edit)
}

/// LLVM has none for a product.
fn instruction(kind: AtomicRMWKind) -> Option<AtomicBinOp> {
    Some(match kind {
        AtomicRMWKind::Assign => AtomicBinOp::Xchg,
        AtomicRMWKind::Addi => AtomicBinOp::Add,
        AtomicRMWKind::Andi => AtomicBinOp::And,
        AtomicRMWKind::Ori => AtomicBinOp::Or,
        AtomicRMWKind::Xori => AtomicBinOp::Xor,
        AtomicRMWKind::Maxs => AtomicBinOp::Max,
        AtomicRMWKind::Mins => AtomicBinOp::Min,
        AtomicRMWKind::Maxu => AtomicBinOp::Umax,
        AtomicRMWKind::Minu => AtomicBinOp::Umin,
        AtomicRMWKind::Addf => AtomicBinOp::Fadd,
        AtomicRMWKind::Maximumf => AtomicBinOp::Fmaximum,
        AtomicRMWKind::Minimumf => AtomicBinOp::Fminimum,
        AtomicRMWKind::Maxnumf => AtomicBinOp::Fmax,
        AtomicRMWKind::Minnumf => AtomicBinOp::Fmin,
        AtomicRMWKind::Muli | AtomicRMWKind::Mulf => return None,
    })
}

pub(super) fn atomic<'ir>(op: AtomicRmwOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    if has_small_floats(op.value().ty()) && op.kind() != AtomicRMWKind::Assign {
        return Ok(Rewrite::Skipped);
    }
    let (address, value) = (address(*op, edit, (op.memref(), op.indices()), false)?, edit.value(op.value()));
    let Some(instruction) = instruction(op.kind()) else {
        return retry(*op, edit, address, value.ty(), |emit, old| match op.kind() {
            AtomicRMWKind::Muli => emit.mul(old, value),
            _ => llvm::FMulOp::build(emit.at).lhs(old).rhs(value).finish().res(),
        });
    };
    let new = llvm::AtomicRMWOp::build(edit.before(op)).bin_op(instruction).ptr(address).val(value);
    replaced(op, edit, new.ordering(AtomicOrdering::AcqRel).finish())
}

pub(super) fn generic_atomic<'ir>(op: GenericAtomicRmwOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (body, ty) = (op.atomic_body().entry(), op.result().ty());
    let Some((body, end)) = body.zip(body.and_then(Block::terminator)).filter(|_| !has_small_floats(ty))
    else {
        return Ok(Rewrite::Skipped);
    };
    retry(*op, edit, address(*op, edit, (op.memref(), op.indices()), false)?, ty, |emit, old| {
        emit.at.inline_block(body, old);
        let new = end.all_operands().first().unwrap_or(old);
        edit.erase(end);
        new
    })
}

/// Replaces `op` by a loop that tries `update` until no other thread has come between.
fn retry<'ir>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    address: Value<'ir>,
    ty: Type<'ir>,
    update: impl FnOnce(Emit<'ir>, Value<'ir>) -> Value<'ir>,
) -> Result<Rewrite> {
    // Only integers can be exchanged.
    let (emit, bits) = (Emit::before(op, edit), *IntegerType::new(op.context(), ty.bit_width().unwrap_or(0)));
    let first = emit.load(bits, address);
    let (before, after) = (emit.at.block(), emit.at.split_block());
    let attempt = edit.insert_block(after, Types::default());
    let old = edit.add_argument(attempt, bits);
    emit.at_end(before).jump(attempt, &[first]);

    let emit = emit.at_end(attempt);
    let new = emit.bitcast(update(emit, emit.bitcast(old, ty)), bits);
    let exchange = llvm::AtomicCmpXchgOp::build(emit.at).ptr(address).cmp(old).val(new);
    let outcome = exchange
        .success_ordering(AtomicOrdering::AcqRel)
        .failure_ordering(AtomicOrdering::Monotonic)
        .finish();
    let [found, is_done] = [0, 1].map(|place| emit.extract(outcome.res(), &[place]));
    let result = emit.bitcast(found, ty);
    let branch = llvm::CondBrOp::build(emit.at).condition(is_done).true_dest(after);
    branch.false_dest(attempt).false_dest_operands([found]).finish();
    replaced(op, edit, result)
}
