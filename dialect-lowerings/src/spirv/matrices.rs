//! Lowers the `gpu.subgroup_mma` ops to cooperative matrices.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::gpu::{self, MmaElementwiseKind as Kind, MmaMatrixType};
use dialects::spirv::{self, CooperativeMatrixLayoutKHR, CooperativeMatrixOperandsKHR as Signs};

use super::Target;
use super::access::Element;
use super::emit::{constant, known, part};

pub(super) fn patterns(target: &Target) -> Patterns<'_> {
    rewrite! {
        gpu::SubgroupMmaLoadMatrixOp { src_memref, indices, lead_dimension, transpose }
            if let Some(first) = Element::of(target, edit, src_memref, indices) =>
            spirv::KHRCooperativeMatrixLoadOp {
                pointer: first.pointer(at, edit)?,
                stride: stride(at, &first, lead_dimension)?,
                matrix_layout: layout(transpose),
                result: _,
            },
        gpu::SubgroupMmaStoreMatrixOp { src, dst_memref, indices, lead_dimension, transpose }
            if let Some(first) = Element::of(target, edit, dst_memref, indices) =>
            spirv::KHRCooperativeMatrixStoreOp {
                pointer: first.pointer(at, edit)?,
                object: src,
                stride: stride(at, &first, lead_dimension)?,
                matrix_layout: layout(transpose),
            },
        gpu::SubgroupMmaComputeOp { a, b, c } =>
            spirv::KHRCooperativeMatrixMulAddOp { a, b, c, matrix_operands: signs(a, b, c) },
        gpu::SubgroupMmaConstantMatrixOp { value } =>
            spirv::CompositeConstructOp { constituents: [value], result: _ },
        gpu::SubgroupMmaExtractThreadLocalOp { matrix, indices: [index] } =>
            part(at, edit.value(matrix), fixed(edit.value(index))?),
        gpu::SubgroupMmaInsertThreadLocalOp { value, matrix, indices: [index] } =>
            spirv::CompositeInsertOp { object: value, composite: matrix, indices: vec![fixed(edit.value(index))?] },

        gpu::SubgroupMmaElementwiseOp { op_type: Kind::MulF, args: [x, matrix] }
            if let Some(scalar) = splat(edit, x) =>
            spirv::MatrixTimesScalarOp { matrix, scalar },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::MulF, args: [matrix, x] }
            if let Some(scalar) = splat(edit, x) =>
            spirv::MatrixTimesScalarOp { matrix, scalar },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::AddF, args: [x, y] } =>
            spirv::FAddOp { operand1: x, operand2: y },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::SubF, args: [x, y] } =>
            spirv::FSubOp { operand1: x, operand2: y },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::MulF, args: [x, y] } =>
            spirv::FMulOp { operand1: x, operand2: y },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::DivF, args: [x, y] } =>
            spirv::FDivOp { operand1: x, operand2: y },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::AddI, args: [x, y] } =>
            spirv::IAddOp { operand1: x, operand2: y },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::SubI, args: [x, y] } =>
            spirv::ISubOp { operand1: x, operand2: y },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::MulI, args: [x, y] } =>
            spirv::IMulOp { operand1: x, operand2: y },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::DivS, args: [x, y] } =>
            spirv::SDivOp { operand1: x, operand2: y },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::DivU, args: [x, y] } =>
            spirv::UDivOp { operand1: x, operand2: y },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::NegateF, args: [x] } =>
            spirv::FNegateOp { operand: x },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::NegateS, args: [x] } =>
            spirv::SNegateOp { operand: x },
        gpu::SubgroupMmaElementwiseOp { op_type: Kind::ExtF, args: [x] } =>
            spirv::FConvertOp { operand: x, result: _ },
    }
}

fn layout(is_transposed: bool) -> CooperativeMatrixLayoutKHR {
    if is_transposed { CooperativeMatrixLayoutKHR::ColumnMajor } else { CooperativeMatrixLayoutKHR::RowMajor }
}

/// SPIR-V counts the distance between rows in what the pointer points to.
fn stride<'ir>(at: InsertPoint<'ir>, first: &Element<'ir>, elements: i64) -> Result<Value<'ir>> {
    ensure!(elements % first.per_word == 0, "has rows that start inside a `{}` of its buffer", first.word);
    constant(at, I32, elements / first.per_word)
}

/// Which of the matrices hold signed integers. SPIR-V takes any others as unsigned.
fn signs<'ir>(a: Value<'ir>, b: Value<'ir>, c: Value<'ir>) -> Option<Signs> {
    let is_signed = |matrix: Value<'_>| {
        matrix.ty().cast::<MmaMatrixType>().is_some_and(|ty| ty.element_type().is::<SignedInteger>())
    };
    let all = [(a, Signs::ASigned), (b, Signs::BSigned), (c, Signs::CSigned | Signs::ResultSigned)];
    all.into_iter()
        .filter(|&(matrix, _)| is_signed(matrix))
        .map(|(_, flag)| flag)
        .reduce(|all, flag| all | flag)
}

fn fixed(index: Value<'_>) -> Result<i32> {
    let number = known(index).and_then(|number| i32::try_from(number).ok());
    number.ok_or_else(|| Error::new("needs a constant index"))
}

/// The number that fills `matrix`.
fn splat<'ir>(edit: &Lowering<'_, 'ir>, matrix: Value<'ir>) -> Option<Value<'ir>> {
    edit.value(matrix).defined_by::<spirv::CompositeConstructOp>()?.constituents().first()
}
