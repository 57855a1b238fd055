//! Memory on the heap, on the stack and in globals.

use dialect_runtime::prelude::*;
use dialects::dlti::DataLayout;
use dialects::llvm::{self, Linkage, PointerType};
use dialects::memref::{AllocOp, AllocaOp, AllocaScopeOp, DeallocOp, GetGlobalOp, GlobalOp};

use super::{pointer_of, sizes_of};
use crate::llvm::descriptor::{ALLOCATED, Descriptor, SIZES, STRIDES, pointer_and_descriptor, ranked};
use crate::llvm::emit::Emit;
use crate::llvm::rows::{erased, replaced};
use crate::llvm::types::{Options, nested_arrays};
use crate::llvm::unranked::{index_bytes, pointer_bytes};

/// The least alignment that `aligned_alloc` is asked for, unless the op names one.
const LEAST_ALIGNMENT: i64 = 16;
/// What a global has for the pointer to free, so that freeing it fails plainly.
const NOT_ALLOCATED: i64 = 0xdead_beef;

/// A memref whose elements follow each other, row by row.
struct Dense<'ir> {
    emit: Emit<'ir>,
    ty: MemRefType<'ir>,
    element: Type<'ir>,
    pointer: Type<'ir>,
    sizes: Vec<Value<'ir>>,
    strides: Vec<Value<'ir>>,
    count: Value<'ir>,
}

impl<'ir> Dense<'ir> {
    /// There is none for a memref that has a layout.
    fn new(
        op: Operation<'ir>,
        edit: &Lowering<'_, 'ir>,
        memref: Value<'ir>,
        dynamic: Values<'ir>,
    ) -> Result<Option<Self>> {
        let (emit, ty) = (Emit::before(op, edit), ranked(memref.ty())?);
        if ty.layout().is_some() {
            return Ok(None);
        }
        let (sizes, mut strides) = (sizes_of(emit, edit, ty, dynamic), Vec::new());
        let (mut count, mut known) = (emit.index(1), Some(1));
        for (&size, &number) in sizes.iter().zip(ty.shape()).rev() {
            strides.push(count);
            let product =
                known.filter(|_| number != DYNAMIC).and_then(|known: i64| known.checked_mul(number));
            count = match (std::mem::replace(&mut known, product), product) {
                (Some(1), _) => size,
                (_, Some(product)) => emit.index(product),
                (_, None) => emit.mul(count, size),
            };
        }
        strides.reverse();
        let (element, (pointer, _)) = (edit.ty(ty.element_type()), pointer_and_descriptor(ty, edit)?);
        Ok(Some(Self { emit, ty, element, pointer, sizes, strides, count }))
    }

    fn bytes(&self) -> Value<'ir> {
        self.emit.size_of(self.element, Some(self.count))
    }

    fn describe(
        &self,
        edit: &Lowering<'_, 'ir>,
        allocated: Value<'ir>,
        aligned: Value<'ir>,
    ) -> Result<Value<'ir>> {
        let mut whole = Descriptor::blank(self.emit.at, edit, self.ty)?.with_buffer(
            allocated,
            aligned,
            self.emit.index(0),
        );
        for (field, list) in [(SIZES, &self.sizes), (STRIDES, &self.strides)] {
            whole = (0..).zip(list).fold(whole, |whole, (place, &value)| whole.with(&[field, place], value));
        }
        Ok(whole.value())
    }

    /// The size of one element, as far as it can be told before the target is known.
    fn element_bytes(&self, op: Operation<'ir>) -> i64 {
        let (element, emit) = (self.ty.element_type(), self.emit);
        let (pointer, index) = (pointer_bytes(emit, emit.pointer()), index_bytes(emit));
        match element.cast::<BaseMemRefType>().map(BaseMemRefType::rank) {
            Some(Some(rank)) => 2 * pointer + (1 + 2 * rank as i64) * index,
            Some(None) => pointer + index,
            None => {
                let rules = DataLayout::at(op);
                let layout = rules.of(element).or_else(|| rules.of(self.element));
                layout.and_then(|layout| i64::try_from(layout.size()).ok()).unwrap_or(1)
            }
        }
    }
}

fn round_up<'ir>(emit: Emit<'ir>, number: Value<'ir>, multiple: Value<'ir>) -> Value<'ir> {
    let beyond = emit.add(number, emit.sub(multiple, emit.index(1)));
    emit.sub(beyond, emit.urem(beyond, multiple))
}

pub(super) fn on_heap<'ir>(op: AllocOp<'ir>, edit: &Lowering<'_, 'ir>, options: &Options) -> Result<Rewrite> {
    let Some(dense) = Dense::new(*op, edit, op.memref(), op.dynamic_sizes())? else {
        return Ok(Rewrite::Skipped);
    };
    let (emit, bytes) = (dense.emit, dense.bytes());
    let allocate = |classic, generic, arguments: &[Value<'ir>]| -> Result<_> {
        let name = if options.use_generic_functions { generic } else { classic };
        Ok(emit.in_space(emit.ask(name, arguments, emit.pointer())?, dense.pointer))
    };
    if options.use_aligned_alloc {
        let element = dense.element_bytes(*op);
        let natural = element.unsigned_abs().next_power_of_two().cast_signed().max(LEAST_ALIGNMENT);
        let alignment = op.alignment().unwrap_or(natural);
        // C wants a size that is a multiple of the alignment.
        let sizes = dense.ty.shape().iter().filter(|&&size| size != DYNAMIC);
        let is_multiple =
            sizes.fold(element, |bytes, &size| bytes.wrapping_mul(size)).checked_rem(alignment) == Some(0);
        let alignment = emit.index(alignment);
        let bytes = if is_multiple { bytes } else { round_up(emit, bytes, alignment) };
        let memory = allocate("aligned_alloc", "_mlir_memref_to_llvm_aligned_alloc", &[alignment, bytes])?;
        return replaced(op, edit, dense.describe(edit, memory, memory)?);
    }
    // `malloc` aligns well enough for a number. Anything else is aligned to its size.
    let is_number = dense.ty.element_type().is::<AnyOf<(SignlessInteger, Index, FloatType)>>();
    let alignment = op.alignment().map(|bytes| emit.index(bytes));
    let alignment = alignment.or_else(|| (!is_number).then(|| emit.size_of(dense.element, None)));
    let memory = allocate(
        "malloc",
        "_mlir_memref_to_llvm_alloc",
        &[alignment.map_or(bytes, |more| emit.add(bytes, more))],
    )?;
    let aligned = alignment
        .map_or(memory, |it| emit.to_pointer(round_up(emit, emit.to_number(memory), it), dense.pointer));
    replaced(op, edit, dense.describe(edit, memory, aligned)?)
}

pub(super) fn free<'ir>(op: DeallocOp<'ir>, edit: &Lowering<'_, 'ir>, options: &Options) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    let memory = emit.in_space(pointer_of(emit, edit, op.memref(), ALLOCATED)?, emit.pointer());
    emit.run(if options.use_generic_functions { "_mlir_memref_to_llvm_free" } else { "free" }, &[memory])?;
    erased(op, edit)
}

pub(super) fn on_stack<'ir>(op: AllocaOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let Some(dense) = Dense::new(*op, edit, op.memref(), op.dynamic_sizes())? else {
        return Ok(Rewrite::Skipped);
    };
    let memory = llvm::AllocaOp::build(dense.emit.at).array_size(dense.count).elem_type(dense.element);
    let memory = memory.alignment(op.alignment()).res(dense.pointer).finish().res();
    replaced(op, edit, dense.describe(edit, memory, memory)?)
}

pub(super) fn scope<'ir>(op: AllocaScopeOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (entry, end) = (op.body().entry(), op.body().last_block().and_then(Block::terminator));
    let Some((entry, end)) = entry.zip(end) else { return Ok(Rewrite::Skipped) };
    let (emit, types) = (Emit::before(op, edit), edit.converter().try_convert_all(op.results().types())?);
    let (before, after) = (emit.at.block(), emit.at.split_block());
    let join = if types.is_empty() { after } else { edit.insert_block(after, types) };
    if join != after {
        emit.at_end(join).jump(after, &[]);
    }
    edit.inline_region(op.body(), join);
    let saved = emit.at_end(before).save_stack();
    emit.at_end(before).jump(entry, &[]);

    let (leaving, results) = (Emit::before(end, edit), edit.values(end.all_operands()));
    leaving.restore_stack(saved);
    leaving.jump(join, &results);
    edit.erase(end);
    replaced(op, edit, join.arguments())
}

pub(super) fn global<'ir>(op: GlobalOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let (Ok((pointer, _)), Some(name)) = (pointer_and_descriptor(op.ty(), edit), op.symbol_name()) else {
        return Ok(Rewrite::Skipped);
    };
    let ty = nested_arrays(op.ty().shape(), edit.ty(op.ty().element_type()));
    let elements = op.initial_value().filter(|value| !value.is::<UnitAttr>());
    let scalar =
        elements.filter(|_| op.ty().rank() == 0).and_then(|it| it.cast::<DenseElementsAttr>()?.get(0));
    let is_uninitialized = op.initial_value().is_some() && elements.is_none();
    let new = llvm::GlobalOp::build(edit.after(op).with_loc(op.loc()))
        .sym_name(name)
        .global_type(Attribute::from(ty))
        .constant(op.constant())
        .linkage(if op.symbol_visibility() == Visibility::Public {
            Linkage::External
        } else {
            Linkage::Private
        })
        .value(scalar.or(elements))
        .alignment(op.alignment())
        .addr_space(pointer.cast::<PointerType>().map_or(0, PointerType::address_space).cast_signed());
    edit.erase(op);
    let new = new.finish();
    if is_uninitialized {
        let at = edit.at_end(edit.append_block(new.initializer(), Types::default()));
        llvm::ReturnOp::build(at).arg(llvm::UndefOp::build(at).res(ty).finish()).finish();
    }
    Ok(Rewrite::Applied)
}

pub(super) fn get_global<'ir>(op: GetGlobalOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let Some(dense) = Dense::new(*op, edit, op.result(), Values::default())? else {
        return Ok(Rewrite::Skipped);
    };
    // Nothing needs the size. MLIR computes it, and the results are to be the same.
    dense.bytes();
    let (emit, array) = (dense.emit, nested_arrays(dense.ty.shape(), dense.element));
    let address = llvm::AddressOfOp::build(emit.at).global_name(op.name()).res(dense.pointer).finish().res();
    let first = emit.address(address, array, &vec![0; dense.ty.rank() + 1]);
    replaced(
        op,
        edit,
        dense.describe(edit, emit.to_pointer(emit.wide_index(NOT_ALLOCATED), dense.pointer), first)?,
    )
}
