//! Short ways to build `spirv` ops outside a rule.

use dialect_runtime::constant::{Number, splat};
use dialect_runtime::prelude::*;
use dialects::spirv::{self, PointerType, StorageClass};

/// The result of a new op whose operands are `operand1` and `operand2`.
macro_rules! binary {
    ($at:expr, $op:ident, $first:expr, $second:expr) => {{
        let (first, second) = ($first, $second);
        dialects::spirv::$op::build($at).operand1(first).operand2(second).finish().result()
    }};
}
pub(super) use binary;

/// The constant of type `ty` that is `number` throughout.
pub(super) fn constant<'ir>(
    at: InsertPoint<'ir>,
    ty: impl IntoType<'ir>,
    number: impl Number<'ir>,
) -> Result<Value<'ir>> {
    let ty = ty.into_type(at.context());
    let built = splat(ty, number).and_then(|value| at.constant(&spirv::SPIRV, value, ty));
    built.ok_or_else(|| Error::new(format!("needs a constant of type `{ty}`, which SPIR-V does not have")))
}

/// The number that `value` is, if it is a constant integer.
pub(super) fn known(value: Value<'_>) -> Option<i64> {
    value.constant::<IntegerAttr>()?.to_i64()
}

pub(super) fn select<'ir>(
    at: InsertPoint<'ir>,
    condition: Value<'ir>,
    yes: Value<'ir>,
    no: Value<'ir>,
) -> Value<'ir> {
    spirv::SelectOp::build(at).condition(condition).true_value(yes).false_value(no).finish().result()
}

/// `truth` in the type `ty` where `condition` holds, and else zero.
pub(super) fn bool_to_number<'ir>(
    at: InsertPoint<'ir>,
    condition: Value<'ir>,
    ty: Type<'ir>,
    truth: i64,
) -> Result<Value<'ir>> {
    Ok(select(at, condition, constant(at, ty, truth)?, constant(at, ty, 0)?))
}

/// `value` in the integer type `ty`, with zeros in any new bits.
pub(super) fn resize_unsigned<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
    if value.ty() == ty {
        return value;
    }
    spirv::UConvertOp::build(at).operand(value).result(ty).finish().result()
}

/// `value` in the integer type `ty`, with its sign in any new bits.
pub(super) fn resize_signed<'ir>(at: InsertPoint<'ir>, value: Value<'ir>, ty: Type<'ir>) -> Value<'ir> {
    if value.ty() == ty {
        return value;
    }
    spirv::SConvertOp::build(at).operand(value).result(ty).finish().result()
}

pub(super) fn part<'ir>(at: InsertPoint<'ir>, composite: Value<'ir>, index: i32) -> Value<'ir> {
    spirv::CompositeExtractOp::build(at).composite(composite).indices(vec![index]).finish().component()
}

/// A value of type `ty` that is made of `parts`. One part is itself the value.
pub(super) fn composite<'ir>(at: InsertPoint<'ir>, parts: Vec<Value<'ir>>, ty: Type<'ir>) -> Value<'ir> {
    match parts[..] {
        [only] if only.ty() == ty => only,
        _ => spirv::CompositeConstructOp::build(at).constituents(parts).result(ty).finish().result(),
    }
}

pub(super) fn load<'ir>(at: InsertPoint<'ir>, pointer: Value<'ir>) -> Value<'ir> {
    spirv::LoadOp::build(at).ptr(pointer).finish().value()
}

pub(super) fn pointer_to(pointee: Type<'_>, class: StorageClass) -> Type<'_> {
    PointerType::new(pointee.context(), pointee, class).into()
}

/// A variable of the function, for values of type `ty`.
pub(super) fn variable<'ir>(at: InsertPoint<'ir>, ty: Type<'ir>) -> Value<'ir> {
    let pointer = pointer_to(ty, StorageClass::Function);
    spirv::VariableOp::build(at).storage_class(StorageClass::Function).pointer(pointer).finish().pointer()
}

pub(super) fn address_of<'ir>(at: InsertPoint<'ir>, global: spirv::GlobalVariableOp<'ir>) -> Value<'ir> {
    let name = SymbolRef::new(at.context(), global.sym_name());
    spirv::AddressOfOp::build(at).variable(name).pointer(global.ty()).finish().pointer()
}

/// The module around `op`, and its block.
pub(super) fn module_around(op: Operation<'_>) -> Result<(Operation<'_>, Block<'_>)> {
    let module = op.parent_op().and_then(Operation::nearest_symbol_table);
    let block = module.and_then(|module| module.all_regions().first()?.entry());
    module.zip(block).ok_or_else(|| Error::new("needs a module around it, to hold a global variable"))
}

/// The bits in a scalar, or in each element of a vector.
pub(super) fn width(ty: Type<'_>) -> u32 {
    ty.element_or_self().bit_width().unwrap_or(0)
}

pub(super) fn is_bool(value: Value<'_>) -> bool {
    value.ty().element_or_self().is::<I1>()
}
