//! Lowers `memref`. A memref becomes a pointer to the start of its buffer.

use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::arith::AtomicRMWKind;
use dialects::memref;
use dialects::spirv::{self, Capability, GlobalVariableOp, PointerType, StorageClass};

use super::access::{Element, Hints, atomic};
use super::emit::{address_of, constant, known, module_around, pointer_to, width};
use super::types::storage_class;
use super::{Target, images};

const SHARED_NAME: &str = "__workgroup_mem__";

/// The patterns that lower `memref`. They leave an op that needs a memref's sizes or strides at run time.
pub fn memref_patterns(target: &Target) -> Patterns<'_> {
    rewrite! {
        memref::AllocaOp { memref } if is_variable(memref, StorageClass::Function) =>
            spirv::VariableOp { storage_class: StorageClass::Function, pointer: _ },
        op @ memref::AllocOp { memref } if is_variable(memref, StorageClass::Workgroup) =>
            address_of(at, shared_variable(edit, *op, edit.ty(memref.ty()))?),
        memref::DeallocOp { memref } if is_variable(memref, StorageClass::Workgroup) => (),

        memref::LoadOp { memref, indices } if let Some(place) = images::coordinates(memref, indices) =>
            images::fetch(at, edit, memref, place)?,
        memref::LoadOp { memref, indices, nontemporal, alignment, result }
            if let Some(element) = Element::of(target, edit, memref, indices) && element.is_separable() =>
            element.read(at, edit, edit.ty(result.ty()), Hints::new(nontemporal, alignment))?,
        memref::StoreOp { value, memref, indices, nontemporal, alignment }
            if let Some(element) = Element::of(target, edit, memref, indices) && element.is_separable() =>
            element.write(at, edit, edit.value(value), Hints::new(nontemporal, alignment))?,
        memref::AtomicRmwOp { kind, value, memref, indices }
            if let Some(update) = atomic_update(target, kind, value.ty())
                && let Some(element) = Element::of(target, edit, memref, indices)
                && let Some(scope) = element.scope()
                && element.word == value.ty()
                && edit.converter().is_legal(value.ty()) =>
            update(at, element.pointer(at, edit)?, scope, value),

        memref::CastOp { source, dest } if edit.ty(source.ty()) == edit.ty(dest.ty()) => source,
        memref::MemorySpaceCastOp { source, dest }
            if target.has(Capability::Kernel)
                && let Some(from) = generic_castable(edit.ty(source.ty()))
                && let Some(to) = generic_castable(edit.ty(dest.ty()))
                && from.pointee_type() == to.pointee_type() =>
        {
            let generic = pointer_to(from.pointee_type(), StorageClass::Generic);
            let middle = match from.storage_class() {
                StorageClass::Generic => edit.value(source),
                _ => spirv::PtrCastToGenericOp { pointer: source, result: generic }.result,
            };
            match to.storage_class() {
                StorageClass::Generic => middle,
                _ => spirv::GenericCastToPtrOp { pointer: middle, result: _ },
            }
        },
        /// An offset that the new type does not record moves the pointer.
        memref::ReinterpretCastOp { source, result, window }
            if edit.ty(source.ty()) == edit.ty(result.ty())
                && has_static_offset(source)
                && let Some(offset) = window.mixed_offsets().get(0)
                && (has_static_offset(result) || points_at_element(edit, source)) =>
            match offset {
                _ if has_static_offset(result) => source,
                Mixed::Constant(0) => source,
                Mixed::Value(offset) if known(offset) == Some(0) => source,
                Mixed::Value(offset) =>
                    spirv::InBoundsPtrAccessChainOp { base_ptr: source, element: edit.value(offset) },
                Mixed::Constant(offset) => {
                    let element = constant(at, edit.ty(Index.into_type(at.context())), offset)?;
                    spirv::InBoundsPtrAccessChainOp { base_ptr: source, element }
                }
            },
        memref::ExtractAlignedPointerAsIndexOp { source } =>
            spirv::ConvertPtrToUOp { pointer: source, result: _ },
    }
}

/// Whether `memref` is in that class and has a size, as a variable must.
fn is_variable(memref: Value<'_>, class: StorageClass) -> bool {
    storage_class(memref.ty()) == Some(class)
        && memref.ty().cast::<MemRefType>().is_some_and(MemRefType::has_static_shape)
}

/// Declares a variable of the workgroup, whose name ends in the number of the module's variables.
fn shared_variable<'ir>(
    edit: &Lowering<'_, 'ir>,
    user: Operation<'ir>,
    ty: Type<'ir>,
) -> Result<GlobalVariableOp<'ir>> {
    let (module, body) = module_around(user)?;
    // The latest variable stands first, so its name can save the counting.
    let latest = body.first_op().and_then(Operation::symbol_name);
    let latest = latest.and_then(|name| name.as_str().strip_prefix(SHARED_NAME)?.parse::<usize>().ok());
    let count = || body.ops().filter(|op| op.is::<GlobalVariableOp>()).count();
    let number = latest.map_or_else(count, |number| number.saturating_add(1));
    let name = edit.unused_symbol_name(module, format!("{SHARED_NAME}{number}"));
    Ok(GlobalVariableOp::build(edit.at_start(body).with_loc(user.loc())).sym_name(name).ty(ty).finish())
}

type Update = for<'ir> fn(InsertPoint<'ir>, Value<'ir>, spirv::Scope, Value<'ir>) -> Value<'ir>;

fn atomic_update(target: &Target, kind: AtomicRMWKind, ty: Type<'_>) -> Option<Update> {
    macro_rules! by {
        ($op:ident) => {
            Some(|at, pointer, scope, value| atomic!(at, $op, pointer, scope, value))
        };
    }
    let float_addition = match width(ty) {
        16 => Capability::AtomicFloat16AddEXT,
        32 => Capability::AtomicFloat32AddEXT,
        _ => Capability::AtomicFloat64AddEXT,
    };
    match kind {
        AtomicRMWKind::Addi => by!(AtomicIAddOp),
        AtomicRMWKind::Andi => by!(AtomicAndOp),
        AtomicRMWKind::Ori => by!(AtomicOrOp),
        AtomicRMWKind::Xori => by!(AtomicXorOp),
        AtomicRMWKind::Maxs => by!(AtomicSMaxOp),
        AtomicRMWKind::Maxu => by!(AtomicUMaxOp),
        AtomicRMWKind::Mins => by!(AtomicSMinOp),
        AtomicRMWKind::Minu => by!(AtomicUMinOp),
        AtomicRMWKind::Assign => by!(AtomicExchangeOp),
        AtomicRMWKind::Addf if target.has(float_addition) => by!(EXTAtomicFAddOp),
        _ => None,
    }
}

fn generic_castable(ty: Type<'_>) -> Option<PointerType<'_>> {
    use StorageClass::{CrossWorkgroup, Function, Generic, Workgroup};
    ty.cast::<PointerType>()
        .filter(|it| matches!(it.storage_class(), CrossWorkgroup | Function | Generic | Workgroup))
}

fn has_static_offset(memref: Value<'_>) -> bool {
    let layout = memref.ty().cast::<MemRefType>().and_then(MemRefType::strides_and_offset);
    layout.is_some_and(|(_, offset)| offset != DYNAMIC)
}

/// Whether stepping the pointer that `memref` becomes steps over one of its elements.
fn points_at_element<'ir>(edit: &Lowering<'_, 'ir>, memref: Value<'ir>) -> bool {
    let pointee = edit.ty(memref.ty()).cast::<PointerType>().map(PointerType::pointee_type);
    pointee == Some(memref.ty().element_or_self())
}
