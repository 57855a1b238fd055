//! Declares constants.

use dialect_runtime::prelude::*;
use dialects::spirv::Opcode::*;
use dialects::spirv::{
    ArrayType, CooperativeMatrixType, MatrixType, Opcode, RuntimeArrayType, StructType, TensorArmType,
};

use super::Writer;
use crate::spirv::words::MAX_OPERANDS;

/// The opcodes for `true`, for `false` and for a number.
pub(super) type ScalarOpcodes = [Opcode; 3];

impl<'ir> Writer<'ir> {
    /// The constant of 32 bits with this value.
    pub(super) fn number(&mut self, value: u32) -> Result<u32> {
        let ty = self.ty(I32)?;
        self.declare(OpConstant, Some(ty), &[value])
    }

    pub(super) fn undefined(&mut self, ty: Type<'ir>) -> Result<u32> {
        let ty = self.ty(ty)?;
        self.declare(OpUndef, Some(ty), &[])
    }

    pub(super) fn constant(&mut self, value: Attribute<'ir>, ty: Type<'ir>) -> Result<u32> {
        if let Some(&id) = self.constants.get(&(value, ty)) {
            return Ok(id);
        }
        let type_id = self.ty(ty)?;
        let id = if let Some(dense) = value.cast::<DenseElementsAttr>() {
            if ty.is::<TensorArmType>() && is_zero(value) {
                self.declare(OpConstantNull, Some(type_id), &[])?
            } else {
                self.dense(dense, &mut 0, ty)?
            }
        } else if let Some((list, array)) = value.cast::<ArrayAttr>().zip(ty.cast::<ArrayType>()) {
            let (wanted, found) = (array.length(), list.items().len());
            ensure!(u32::try_from(found) == Ok(wanted), "expected {wanted} items for `{ty}`, found {found}");
            let parts = list
                .items()
                .iter()
                .map(|item| self.deeper(|writer| writer.constant(item, array.element_type())));
            let parts = parts.collect::<Result<Vec<_>>>()?;
            self.declare(OpConstantComposite, Some(type_id), &parts)?
        } else {
            let (opcode, words) = scalar(value, [OpConstantTrue, OpConstantFalse, OpConstant])?;
            self.declare(opcode, Some(type_id), &words)?
        };
        self.constants.insert((value, ty), id);
        Ok(id)
    }

    /// The constant of type `ty` that has the elements from `next` on.
    fn dense(&mut self, all: DenseElementsAttr<'ir>, next: &mut usize, ty: Type<'ir>) -> Result<u32> {
        let Some((part, count)) = parts(ty) else {
            let Some(element) = all.splat_value().or_else(|| all.get(*next)) else {
                bail!("has too few elements")
            };
            *next += 1;
            return self.constant(element, ty);
        };
        let type_id = self.ty(ty)?;
        if count > MAX_OPERANDS && is_zero(all.into()) {
            return self.declare(OpConstantNull, Some(type_id), &[]);
        }
        ensure!(count <= MAX_OPERANDS, "has {count} elements in a row, but the limit is {MAX_OPERANDS}");
        let parts = if all.is_splat() {
            vec![self.deeper(|writer| writer.dense(all, next, part))?; count]
        } else {
            (0..count).map(|_| self.deeper(|writer| writer.dense(all, next, part))).collect::<Result<_>>()?
        };
        self.declare(OpConstantComposite, Some(type_id), &parts)
    }

    /// The composite whose parts are all `value`, or are such composites themselves.
    pub(super) fn replicated(&mut self, value: Attribute<'ir>, ty: Type<'ir>) -> Result<u32> {
        let type_id = self.ty(ty)?;
        let part = if let Some(record) = ty.cast::<StructType>() {
            record.members().first().map(|member| member.ty)
        } else if let Some(tensor) = ty.cast::<TensorArmType>() {
            if is_zero(value) {
                return self.declare(OpConstantNull, Some(type_id), &[]);
            }
            Some(tensor.element_type())
        } else {
            ty.cast::<RuntimeArrayType>()
                .map(RuntimeArrayType::element_type)
                .or(parts(ty).map(|(part, _)| part))
        };
        let Some(part) = part else { bail!("expected a value for a part of `{ty}`, found `{value}`") };
        let id = if has_type(value, part) {
            self.constant(value, part)?
        } else {
            self.deeper(|writer| writer.replicated(value, part))?
        };
        self.declare(OpConstantCompositeReplicateEXT, Some(type_id), &[id])
    }
}

/// The type of a composite constant's operands, and their number.
fn parts(ty: Type<'_>) -> Option<(Type<'_>, usize)> {
    let (part, count) = if let Some(array) = ty.cast::<ArrayType>() {
        (array.element_type(), array.length().into())
    } else if let Some(matrix) = ty.cast::<MatrixType>() {
        (matrix.column_type().into(), matrix.columns().into())
    } else if let Some(matrix) = ty.cast::<CooperativeMatrixType>() {
        (matrix.element_type(), 1)
    } else if let Some(tensor) = ty.cast::<TensorArmType>() {
        match *tensor.shape()? {
            [] => return None,
            [count] => (tensor.element_type(), count),
            [count, ref inner @ ..] => {
                (TensorArmType::new(ty.context(), Some(inner), tensor.element_type()).into(), count)
            }
        }
    } else {
        let vector = ty.cast::<VectorType>()?;
        (vector.element_type(), vector.element_count()?)
    };
    Some((part, count.try_into().ok()?))
}

fn has_type<'c>(value: Attribute<'c>, ty: Type<'c>) -> bool {
    match value.cast::<ArrayAttr>().and_then(|list| list.items().first()) {
        Some(first) => ty.cast::<ArrayType>().is_some_and(|array| has_type(first, array.element_type())),
        None => value.ty() == Some(ty),
    }
}

fn is_zero(value: Attribute<'_>) -> bool {
    let value = value.cast::<DenseElementsAttr>().and_then(DenseElementsAttr::splat_value).unwrap_or(value);
    value.cast::<IntegerAttr>().is_some_and(IntegerAttr::is_zero)
        || value.cast::<FloatAttr>().is_some_and(|float| float.to_bits() == 0)
}

/// The opcode and the literal of a scalar. Only a signed integer fills its word with its sign.
pub(super) fn scalar(value: Attribute<'_>, [yes, no, number]: ScalarOpcodes) -> Result<(Opcode, Vec<u32>)> {
    let (bits, width) = if let Some(integer) = value.cast::<IntegerAttr>() {
        let unsigned = integer.words().first().copied().unwrap_or_default();
        let signed = integer.to_i64().filter(|_| integer.ty().is::<SignedInteger>());
        (signed.map_or(unsigned, i64::cast_unsigned), integer.width())
    } else if let Some(float) = value.cast::<FloatAttr>() {
        (float.to_bits() as u64, float.ty().bit_width().unwrap_or_default())
    } else {
        bail!("expected a number, dense elements or a list, found `{value}`")
    };
    Ok(match width {
        1 => (if bits == 0 { no } else { yes }, vec![]),
        ..=32 => (number, vec![bits as u32]),
        33..=64 => (number, vec![bits as u32, (bits >> 32) as u32]),
        _ => bail!("expected a number of at most 64 bits, found `{value}`"),
    })
}
