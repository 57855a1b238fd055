//! Instructions that make addresses and access memory.

use dialect_runtime::prelude::*;
use dialects::llvm::*;
use smallvec::SmallVec;

use crate::llvm_ir::dispatch::translations;
use crate::llvm_ir::text::{Joined, Piece, Quoted, address_space, alignment, commas, when};
use crate::llvm_ir::{LlvmValue, Writer};

translations! {
    pub(super) const OPS;
    AllocaOp => |op, out| {
        let (element, count) = (out.spell(op.elem_type())?, out.value(op.array_size())?);
        let space = op.res().ty().cast::<PointerType>().map_or(0, PointerType::address_space);
        let place = (alignment(op.alignment())?, when(space != 0, ","), address_space(space));
        out.define(op.res(), ("alloca ", when(op.inalloca(), "inalloca "), element, ", ", count, place))
    };
    GEPOp => |op, out| element_address(op, out);
    LoadOp => |op, out| {
        let (ty, address) = (out.spell(op.res().ty())?, out.value(op.addr())?);
        attach_hints([op.nontemporal(), op.invariant(), op.invariant_group()], op.aliasing(), out);
        out.attach_dereferenceable(op.dereferenceable());
        let (keywords, order) = access(op.atomicity(), op.volatile());
        out.define(op.res(), ("load ", keywords, ty, ", ", address, order, alignment(op.alignment())?))
    };
    StoreOp => |op, out| {
        let operands = out.values([op.value(), op.addr()])?;
        attach_hints([op.nontemporal(), false, op.invariant_group()], op.aliasing(), out);
        let (keywords, order) = access(op.atomicity(), op.volatile());
        out.line(("store ", keywords, commas(operands), order, alignment(op.alignment())?));
        Ok(())
    };
    AtomicRMWOp => |op, out| {
        let operands = commas(out.values([op.ptr(), op.val()])?);
        out.attach_aliasing(op.aliasing());
        let start = ("atomicrmw ", when(op.volatile(), "volatile "), op.bin_op().as_str().trim_start_matches('_'));
        out.define(op.res(), (start, " ", operands, ordered(op.syncscope(), op.ordering()), alignment(op.alignment())?))
    };
    AtomicCmpXchgOp => |op, out| {
        let operands = commas(out.values([op.ptr(), op.cmp(), op.val()])?);
        out.attach_aliasing(op.aliasing());
        let start = ("cmpxchg ", when(op.weak(), "weak "), when(op.volatile(), "volatile "));
        let order = (ordered(op.syncscope(), op.success_ordering()), " ", op.failure_ordering().as_str());
        out.define(op.res(), (start, operands, order, alignment(op.alignment())?))
    };
    FenceOp => |op, out| {
        out.line(("fence", ordered(op.syncscope(), op.ordering())));
        Ok(())
    };
    VaArgOp => |op, out| {
        let (list, ty) = (out.value(op.arg())?, out.spell(op.res().ty())?);
        out.define(op.res(), ("va_arg ", list, ", ", ty))
    };
}

fn ordered(scope: Option<&str>, ordering: AtomicOrdering) -> impl Piece {
    let scope = scope.filter(|scope| !scope.is_empty()).map(|scope| (" syncscope(", Quoted(scope), ")"));
    (scope, " ", ordering.as_str())
}

/// What stands before and after the operands of a load or a store.
fn access(atomicity: Atomicity<'_>, is_volatile: bool) -> (impl Piece, impl Piece) {
    let ordering = atomicity.ordering();
    let is_atomic = ordering != AtomicOrdering::NotAtomic;
    let order = is_atomic.then(|| ordered(atomicity.syncscope(), ordering));
    ((when(is_atomic, "atomic "), when(is_volatile, "volatile ")), order)
}

fn attach_hints<'ir>(flags: [bool; 3], aliasing: Aliasing<'ir>, out: &mut Writer<'ir>) {
    let hints = [("nontemporal", "i32 1"), ("invariant.load", ""), ("invariant.group", "")];
    for ((kind, items), _) in hints.into_iter().zip(flags).filter(|&(_, is_set)| is_set) {
        out.attach_tuple(kind, items);
    }
    out.attach_aliasing(aliasing);
}

fn element_address<'ir>(op: GEPOp<'ir>, out: &mut Writer<'ir>) -> Result<()> {
    let (base, element) = (out.value(op.base())?, out.type_text(op.elem_type())?);
    let mut dynamic = op.dynamic_indices().iter();
    let mut indices = SmallVec::<[_; 4]>::new();
    for &index in op.raw_constant_indices() {
        indices.push(match (index == GEPOp::DYNAMIC_INDEX).then(|| dynamic.next()).flatten() {
            Some(value) => out.value(value)?,
            None => out.integer(I32, index.into())?,
        });
    }
    let promises = op.no_wrap_flags();
    let signed = [(GEPNoWrapFlags::InboundsFlag, 1), (GEPNoWrapFlags::Nusw, 2)];
    let signed = signed.into_iter().find(|&(flag, _)| promises.contains(flag)).map_or(0, |(_, place)| place);
    let flags = match promises.contains(GEPNoWrapFlags::Nuw) {
        true => [" nuw", " inbounds nuw", " nusw nuw"][signed],
        false => ["", " inbounds", " nusw"][signed],
    };
    if let Some((offset, is_inside)) = offset_in_global(op, &indices, out).filter(|&(offset, _)| offset > 0) {
        let (flags, offset) =
            (if is_inside || signed == 1 { " inbounds nuw" } else { flags }, out.integer(I64, offset)?);
        let folded = out.fold_address(op.res().ty(), (flags, "i8"), base, &[offset])?;
        return out.define_unless(folded, op.res(), ("getelementptr", flags, " i8, ", base, ", ", offset));
    }
    let folded = out.fold_address(op.res().ty(), (flags, element), base, &indices)?;
    let indices = Joined(indices.iter().map(|&index| (", ", index)), "");
    out.define_unless(folded, op.res(), ("getelementptr", flags, " ", element, ", ", base, indices))
}

/// The bytes of a number or of arrays of numbers, which are the same on every target.
fn plain_size(mut ty: Type<'_>) -> Option<i64> {
    let mut count = 1_i64;
    while let Some(array) = ty.cast::<ArrayType>() {
        (count, ty) = (count.checked_mul(array.num_elements().try_into().ok()?)?, array.element_type());
    }
    count.checked_mul(i64::from(ty.bit_width().filter(|width| [8, 16, 32, 64].contains(width))? / 8))
}

/// In an initializer, the bytes by which an address is past a global's, and whether it is still inside of that.
/// No pass of LLVM's brings an initializer to this usual form.
fn offset_in_global<'ir>(
    op: GEPOp<'ir>,
    indices: &[LlvmValue<'ir>],
    out: &Writer<'ir>,
) -> Option<(i64, bool)> {
    if out.body.is_function || !op.parent_op()?.is::<GlobalOp>() {
        return None;
    }
    let global =
        op.lookup_symbol(op.base().defined_by::<AddressOfOp>()?.global_name())?.cast::<GlobalOp>()?;
    let (mut ty, mut offset) = (Some(op.elem_type()), 0_i64);
    for index in indices {
        offset = offset.checked_add(index.as_integer()?.to_i64()?.checked_mul(plain_size(ty?)?)?)?;
        ty = ty?.cast::<ArrayType>().map(ArrayType::element_type);
    }
    let size = plain_size(global.global_type()).filter(|_| global.linking().linkage() != Linkage::ExternWeak);
    Some((offset, size.is_some_and(|size| offset <= size)))
}
