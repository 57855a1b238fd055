//! `vector.print`, as calls of MLIR's runtime.

use dialect_runtime::prelude::*;
use dialects::vector::{PrintOp, PrintPunctuation};

use super::lanes::lane;
use crate::llvm::emit::Emit;
use crate::llvm::rows::{erased, outer_shape, positions};
use crate::llvm::symbols::string_constant;

/// The floats that `printApFloat` takes, in the order of its numbers for them, from 7.
const SMALL_FLOATS: [FloatKind; 12] = [
    FloatKind::F8E5M2,
    FloatKind::F8E5M2FNUZ,
    FloatKind::F8E4M3,
    FloatKind::F8E4M3FN,
    FloatKind::F8E4M3FNUZ,
    FloatKind::F8E4M3B11FNUZ,
    FloatKind::F8E3M4,
    FloatKind::TF32,
    FloatKind::F8E8M0FNU,
    FloatKind::F6E3M2FN,
    FloatKind::F6E2M3FN,
    FloatKind::F4E2M1FN,
];

pub(super) fn print<'ir>(op: PrintOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<Rewrite> {
    let emit = Emit::before(op, edit);
    if let Some(text) = op.string_literal() {
        emit.run("printString", &[string_constant(emit.at, "vector_print_str", text)?])?;
        return erased(op, edit);
    }
    if let Some(source) = op.source() {
        let (vector, element) = (source.ty().cast::<VectorType>(), source.ty().element_or_self());
        if vector.is_some_and(VectorType::is_scalable)
            || edit.ty(element).bit_width().is_none_or(|bits| bits > 64)
        {
            return Ok(Rewrite::Skipped);
        }
        match vector {
            Some(vector) => print_vector(emit, vector, edit.value(source))?,
            None => print_number(emit, element, edit.value(source))?,
        }
    }
    match op.punctuation() {
        PrintPunctuation::NoPunctuation => {}
        PrintPunctuation::NewLine => emit.run("printNewline", &[])?,
        PrintPunctuation::Comma => emit.run("printComma", &[])?,
        PrintPunctuation::Open => emit.run("printOpen", &[])?,
        PrintPunctuation::Close => emit.run("printClose", &[])?,
    }
    erased(op, edit)
}

/// Prints each dimension in parentheses.
fn print_vector<'ir>(emit: Emit<'ir>, ty: VectorType<'ir>, vector: Value<'ir>) -> Result<()> {
    let (shape, outer) = (if ty.rank() == 0 { &[1] } else { ty.shape() }, outer_shape(*ty).len());
    for position in positions(shape)? {
        let opens = position.iter().rev().take_while(|&&index| index == 0).count();
        let closes =
            position.iter().zip(shape).rev().take_while(|&(&index, &size)| index + 1 == size).count();
        if opens < shape.len() {
            emit.run("printComma", &[])?;
        }
        (0..opens).try_for_each(|_| emit.run("printOpen", &[]))?;
        let (rows, last) = position.split_at(outer);
        let index = emit.integer(I64, last.first().copied().unwrap_or(0));
        print_number(emit, ty.element_type(), lane(emit, emit.extract(vector, rows), index))?;
        (0..closes).try_for_each(|_| emit.run("printClose", &[]))?;
    }
    Ok(())
}

/// `value` is what a number of the type `ty` has become.
fn print_number<'ir>(emit: Emit<'ir>, ty: Type<'ir>, value: Value<'ir>) -> Result<()> {
    let widened = |is_signed| emit.resize(value, I64.into_type(emit.context()), is_signed);
    let bits = || emit.bitcast(value, I16.into_type(emit.context()));
    match ty.cast::<FloatType>().map(FloatType::kind) {
        Some(FloatKind::F64) => emit.run("printF64", &[value]),
        Some(FloatKind::F32) => emit.run("printF32", &[value]),
        Some(FloatKind::F16) => emit.run("printF16", &[bits()]),
        Some(FloatKind::BF16) => emit.run("printBF16", &[bits()]),
        Some(kind) => match (7..).zip(SMALL_FLOATS).find(|&(_, small)| small == kind) {
            Some((number, _)) => emit.run("printApFloat", &[emit.integer(I32, number), widened(false)]),
            None => bail!("cannot print a number of type `{ty}`"),
        },
        None if ty.is::<AnyOf<(Index, UnsignedInteger)>>() => emit.run("printU64", &[widened(false)]),
        None => emit.run("printI64", &[widened(ty.bit_width() != Some(1))]),
    }
}
