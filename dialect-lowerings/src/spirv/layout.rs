//! Gives structs and arrays the offsets and strides of Vulkan's storage buffers.

use std::collections::HashMap;

use dialect_runtime::prelude::*;
use dialects::spirv::{ArrayType, MatrixType, Member, PointerType, RuntimeArrayType, StructBody, StructType};

#[derive(Clone, Copy)]
struct Laid<'c> {
    ty: Type<'c>,
    size: u64,
    alignment: u64,
}

impl Laid<'_> {
    fn stride(self) -> Result<u32> {
        in_range(self.size.next_multiple_of(self.alignment))
    }
}

/// `ty`, with an offset for each member and a stride for each array in it.
pub(super) fn with_layout(ty: Type<'_>) -> Result<Type<'_>> {
    Ok(lay_out(ty, &mut HashMap::new())?.ty)
}

fn lay_out<'c>(ty: Type<'c>, done: &mut HashMap<Type<'c>, Laid<'c>>) -> Result<Laid<'c>> {
    if let Some(&laid) = done.get(&ty) {
        return Ok(laid);
    }
    let context = ty.context();
    let laid = if let Some(record) = ty.cast::<StructType>() {
        lay_out_struct(record, context, done)?
    } else if let Some(array) = ty.cast::<ArrayType>() {
        let element = lay_out(array.element_type(), done)?;
        let stride = element.stride()?;
        let ty = ArrayType::new(context, array.length(), element.ty, Some(stride)).into();
        Laid { ty, size: u64::from(stride) * u64::from(array.length()), ..element }
    } else if let Some(array) = ty.cast::<RuntimeArrayType>() {
        let element = lay_out(array.element_type(), done)?;
        Laid { ty: RuntimeArrayType::new(context, element.ty, Some(element.stride()?)).into(), ..element }
    } else if let Some(matrix) = ty.cast::<MatrixType>() {
        let column = lay_out(matrix.column_type().into(), done)?;
        Laid { ty, size: u64::from(column.stride()?) * u64::from(matrix.columns()), ..column }
    } else if ty.is::<PointerType>() {
        Laid { ty, size: 8, alignment: 8 }
    } else {
        let lanes = ty.cast::<VectorType>().and_then(VectorType::element_count).unwrap_or(1).unsigned_abs();
        let scalar = ty.cast::<VectorType>().map_or(ty, VectorType::element_type);
        let Some(bits) = scalar.bit_width() else { bail!("cannot lay out `{ty}` in a buffer") };
        let bytes = u64::from(bits.div_ceil(8).max(1));
        Laid { ty, size: bytes * lanes, alignment: bytes * lanes.next_power_of_two() }
    };
    in_range(laid.size)?;
    done.insert(ty, laid);
    Ok(laid)
}

fn lay_out_struct<'c>(
    record: StructType<'c>,
    context: &'c Context,
    done: &mut HashMap<Type<'c>, Laid<'c>>,
) -> Result<Laid<'c>> {
    let Some(body) = record.literal_body() else {
        bail!("cannot lay out `{record}`, whose name fixes its body")
    };
    let (mut members, mut end, mut alignment) = (Vec::new(), 0_u64, 1);
    for member in body.members {
        let laid = lay_out(member.ty, done)?;
        let offset = end.next_multiple_of(laid.alignment);
        members.push(Member { ty: laid.ty, offset: Some(in_range(offset)?), ..member });
        (end, alignment) = (offset + laid.size, alignment.max(laid.alignment));
    }
    let ty = StructType::new(context, None, Some(StructBody::new(context, members, body.decorations))).into();
    Ok(Laid { ty, size: end.next_multiple_of(alignment), alignment })
}

fn in_range(bytes: u64) -> Result<u32> {
    u32::try_from(bytes)
        .map_err(|_| Error::new("has a buffer of more than 4 GiB, which offsets cannot reach"))
}
