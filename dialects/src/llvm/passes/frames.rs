//! Makes the stack frame of inlined code a part of its caller's.

use dialect_runtime::prelude::*;

use super::bits::{integer, number};
use super::inlining::Copied;
use crate::dlti::DataLayout;
use crate::llvm::{
    AddressOfOp, AllocaOp, FuncOp, LifetimeEndOp, LifetimeStartOp, MemcpyOp, ModRefInfo, PointerType,
    StackRestoreOp, StackSaveOp,
};

/// What the code gets for each argument. One that is passed `byval` is copied, if that could make a difference.
pub(super) fn arguments<'ir>(code: &Copied<'ir>) -> Vec<Value<'ir>> {
    let given = code.call.call_arguments().to_vec().into_iter().enumerate();
    given
        .map(|(index, value)| copy(code, value, code.callee.argument_attributes(index)).unwrap_or(value))
        .collect()
}

fn copy<'ir>(code: &Copied<'ir>, pointer: Value<'ir>, attributes: DictionaryAttr<'ir>) -> Option<Value<'ir>> {
    let ty = attributes.get("llvm.byval")?.cast::<AnyType>()?;
    let layout = DataLayout::at(*code.call).of(ty)?;
    let wanted = alignment(attributes.get("llvm.align"));
    if leaves_arguments_unchanged(code) && (wanted <= layout.alignment || align(pointer, wanted, code.edit)) {
        return None;
    }
    let (start, at) = (frame_start(code)?, code.edit.before(*code.call));
    let (one, bytes) = (number(start, integer(at, 64), 1), wanted.max(layout.alignment).cast_signed());
    let own = AllocaOp::build(start)
        .array_size(one)
        .elem_type(ty)
        .alignment(bytes)
        .res(pointer.ty())
        .finish()
        .res();
    let size = number(at, integer(at, 64), layout.size().cast_signed());
    MemcpyOp::build(at).dst(own).src(pointer).len(size).is_volatile(false).finish();
    Some(own)
}

/// The caller's memory may also be reached in other ways than through the argument, as a global is.
fn leaves_arguments_unchanged(code: &Copied<'_>) -> bool {
    let only_reads = |access| matches!(access, ModRefInfo::NoModRef | ModRefInfo::Ref);
    let never_writes = |op: Operation<'_>| {
        op.has_trait::<Terminator>() || op.effects().is_some_and(|effects| !effects.contains(Effects::Write))
    };
    code.callee.memory_effects().is_some_and(|effects| {
        only_reads(effects.arg_mem())
            && (only_reads(effects.other()) || code.ops().into_iter().all(never_writes))
    })
}

fn alignment(bytes: Option<Attribute<'_>>) -> u64 {
    bytes.and_then(Attribute::cast::<IntegerAttr>).and_then(IntegerAttr::to_u64).unwrap_or(1)
}

/// Whether `pointer` is aligned to `wanted` bytes. A stack slot is made so, if the stack need not be realigned for it.
fn align<'ir>(pointer: Value<'ir>, wanted: u64, edit: Editor<'ir>) -> bool {
    if let Some(slot) = pointer.defined_by::<AllocaOp>() {
        let given = alignment(slot.attribute("alignment"));
        let stack =
            DataLayout::at(*slot).property("dlti.stack_alignment").map(|bits| alignment(Some(bits)) / 8);
        let is_free = stack.is_none_or(|stack| stack == 0 || wanted <= stack || given > stack);
        if given < wanted && is_free {
            edit.set_attribute(
                *slot,
                "alignment",
                IntegerAttr::new(edit.context(), I64, wanted.cast_signed()),
            );
        }
        return given >= wanted || is_free;
    }
    let promised = match pointer.defined_by::<AddressOfOp>() {
        Some(address) => address.used_symbols().next().and_then(|global| global.attribute("alignment")),
        None => {
            let entry = pointer.parent_block().filter(|block| pointer.is_argument() && block.is_entry());
            let function = entry.and_then(Block::parent_op).and_then(Operation::cast::<FuncOp>);
            function.and_then(|function| function.argument_attributes(pointer.index()).get("llvm.align"))
        }
    };
    alignment(promised) >= wanted
}

/// The place for slots that last as long as the caller runs.
fn frame_start<'ir>(code: &Copied<'ir>) -> Option<InsertPoint<'ir>> {
    let has_frame = |op: Operation<'ir>| {
        op.has_trait::<IsolatedFromAbove>() || op.has_trait::<AutomaticAllocationScope>()
    };
    let mut regions =
        std::iter::successors(code.call.parent_region(), |region| region.parent_op()?.parent_region());
    let entry = regions.find(|region| region.parent_op().is_none_or(has_frame))?.entry()?;
    Some(code.edit.at_start(entry).with_loc(code.call.loc()))
}

/// Moves the slots of a fixed size to the start of the caller, and gives the others back where the code ends.
pub(super) fn merge(code: &Copied<'_>) {
    let (edit, exits) = (code.edit, code.exits());
    let Some(start) = frame_start(code) else { return };
    let runs_once = code.call.parent_block() == Some(start.block());
    let (mut grows, mut started) = (false, Vec::new());
    for slot in code.ops().into_iter().filter_map(Operation::cast::<AllocaOp>) {
        let size = slot.array_size().defining_op().filter(|op| op.has_trait::<ConstantLike>());
        let Some(size) = size.filter(|_| slot.parent_block() == Some(code.entry)) else {
            grows |= size.is_none() || !runs_once;
            continue;
        };
        if !slot.res().users().any(Operation::is::<LifetimeStartOp>) {
            LifetimeStartOp::build(edit.after(*slot)).ptr(slot.res()).finish();
            started.push(slot.res());
        }
        let mut mapping = Mapping::new();
        start.clone_op(size, &mut mapping);
        edit.set_operand(*slot, 0, mapping.value(slot.array_size()));
        start.move_op(*slot);
    }
    let saved = grows.then(|| {
        let at = edit.at_start(code.entry).with_loc(code.call.loc());
        StackSaveOp::build(at).res(PointerType::new(edit.context(), 0)).finish().res()
    });
    for at in exits.into_iter().map(|exit| edit.before(exit)) {
        if let Some(saved) = saved {
            StackRestoreOp::build(at).ptr(saved).finish();
        }
        for &slot in &started {
            LifetimeEndOp::build(at).ptr(slot).finish();
        }
    }
}
