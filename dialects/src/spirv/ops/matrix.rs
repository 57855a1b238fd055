//! Linear algebra on matrices, and on cooperative ones.

use dialect_runtime::prelude::*;

use super::memory::verify_alignment;
use crate::spirv::*;

/// The rows, columns and element type of one factor of a product, or of its result.
type Extent<'c> = (i64, i64, Type<'c>);

fn extent(matrix: Value<'_>) -> Result<Extent<'_>> {
    let ty = type_of::<MatrixType>(matrix)?;
    Ok((ty.rows().into(), ty.columns().into(), ty.element_type()))
}

fn as_column(vector: Value<'_>) -> Extent<'_> {
    (lane_count(vector.ty()), 1, vector.ty().element_or_self())
}

fn transposed((rows, columns, element): Extent<'_>) -> Extent<'_> {
    (columns, rows, element)
}

fn expect_extent<'c>(what: &str, expected: Extent<'c>, found: Extent<'c>) -> Result<()> {
    let show = |(rows, columns, element): Extent<'c>| {
        format!("{rows} row(s) and {columns} column(s) of `{element}`")
    };
    ensure!(expected == found, "expected {} for {what}, found {}", show(expected), show(found));
    Ok(())
}

fn verify_product<'c>(
    (rows, inner, element): Extent<'c>,
    right: Extent<'c>,
    result: Extent<'c>,
) -> Result<()> {
    let (_, columns, _) = right;
    expect_extent("the right factor", (inner, columns, element), right)?;
    expect_extent("the result", (rows, columns, element), result)
}

/// The product of two matrices.
///
/// ```mlir
/// !square = !spirv.matrix<4 x vector<4xf32>>
/// %c = spirv.MatrixTimesMatrix %a, %b : !square, !square -> !square
/// ```
#[op(
    name = "MatrixTimesMatrix",
    format = "operands attr-dict : type($leftmatrix) , type($rightmatrix) -> type($result)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct MatrixTimesMatrixOp {
    leftmatrix: Operand<Matrix>,
    rightmatrix: Operand<Matrix>,
    result: Res<Matrix>,
}

impl MatrixTimesMatrixOp<'_> {
    fn verify(self) -> Result<()> {
        verify_product(extent(self.leftmatrix())?, extent(self.rightmatrix())?, extent(self.result())?)
    }
}

type Scalable = AnyOf<(Matrix, CooperativeOf<Float>)>;

/// Multiplies each element of a matrix by one number.
///
/// ```mlir
/// %scaled = spirv.MatrixTimesScalar %m, %factor : !spirv.matrix<4 x vector<4xf32>>, f32
/// ```
#[op(
    name = "MatrixTimesScalar",
    format = "operands attr-dict : type($matrix) , type($scalar)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
#[same_type(matrix, result)]
pub struct MatrixTimesScalarOp {
    matrix: Operand<Scalable>,
    scalar: Operand<Float>,
    result: Res<Scalable>,
}

impl MatrixTimesScalarOp<'_> {
    fn verify(self) -> Result<()> {
        let ty = self.matrix().ty();
        let element = ty.cast::<MatrixType>().map_or_else(|| ty.element_or_self(), MatrixType::element_type);
        expect_type("the scalar", element, self.scalar().ty())
    }
}

/// The product of a matrix and a column.
///
/// ```mlir
/// %r = spirv.MatrixTimesVector %m, %v : !spirv.matrix<4 x vector<4xf32>>, vector<4xf32> -> vector<4xf32>
/// ```
#[op(
    name = "MatrixTimesVector",
    format = "operands attr-dict : type($matrix) , type($vector) -> type($result)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct MatrixTimesVectorOp {
    matrix: Operand<Matrix>,
    vector: Operand<Vectors<Float>>,
    result: Res<Vectors<Float>>,
}

impl MatrixTimesVectorOp<'_> {
    fn verify(self) -> Result<()> {
        verify_product(extent(self.matrix())?, as_column(self.vector()), as_column(self.result()))
    }
}

/// The product of a row and a matrix.
///
/// ```mlir
/// %r = spirv.VectorTimesMatrix %v, %m : vector<4xf32>, !spirv.matrix<4 x vector<4xf32>> -> vector<4xf32>
/// ```
#[op(
    name = "VectorTimesMatrix",
    format = "operands attr-dict : type($vector) , type($matrix) -> type($result)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct VectorTimesMatrixOp {
    vector: Operand<Vectors<Float>>,
    matrix: Operand<Matrix>,
    result: Res<Vectors<Float>>,
}

impl VectorTimesMatrixOp<'_> {
    fn verify(self) -> Result<()> {
        let [row, result] = [self.vector(), self.result()].map(as_column).map(transposed);
        verify_product(row, extent(self.matrix())?, result)
    }
}

/// Swaps the rows and columns of a matrix.
///
/// ```mlir
/// %turned = spirv.Transpose %m : !spirv.matrix<2 x vector<4xf32>> -> !spirv.matrix<4 x vector<2xf32>>
/// ```
#[op(
    name = "Transpose",
    format = "operands attr-dict : type($matrix) -> type($result)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
pub struct TransposeOp {
    matrix: Operand<Matrix>,
    result: Res<Matrix>,
}

impl TransposeOp<'_> {
    fn verify(self) -> Result<()> {
        expect_extent("the result", transposed(extent(self.matrix())?), extent(self.result())?)
    }
}

/// How many elements of a cooperative matrix each invocation holds.
///
/// ```mlir
/// %count = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>
/// ```
#[op(
    name = "KHR.CooperativeMatrixLength",
    format = "attr-dict : $cooperative_matrix_type",
    traits(Pure),
    interfaces(Instruction)
)]
pub struct KHRCooperativeMatrixLengthOp {
    cooperative_matrix_type: Cooperative,
    result: Res<I32>,
}

/// Reads a cooperative matrix from memory.
///
/// ```mlir
/// %a = spirv.KHR.CooperativeMatrixLoad %p, %stride, <RowMajor>
///     : !spirv.ptr<f16, StorageBuffer>, i32 -> !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>
/// ```
#[op(
    name = "KHR.CooperativeMatrixLoad",
    format = [
        "$pointer , $stride , $matrix_layout (, $memory_operand^)? (, $alignment^)? attr-dict :",
        "type(operands) -> type($result)",
    ],
    interfaces(Instruction),
    allow(ambiguous),
    verify
)]
pub struct KHRCooperativeMatrixLoadOp {
    pointer: Operand<Pointer>,
    matrix_layout: CooperativeMatrixLayoutKHR,
    stride: Operand<Integer>,
    memory_operand: Option<MemoryAccess>,
    alignment: Option<Alignment>,
    result: Res<Cooperative>,
}

impl KHRCooperativeMatrixLoadOp<'_> {
    fn verify(self) -> Result<()> {
        verify_access(
            self.pointer(),
            self.memory_operand(),
            self.alignment(),
            MemoryAccess::MakePointerAvailable,
        )
    }
}

/// Writes a cooperative matrix to memory.
///
/// ```mlir
/// spirv.KHR.CooperativeMatrixStore %p, %d, %stride, <RowMajor>
///     : !spirv.ptr<f32, StorageBuffer>, !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>, i32
/// ```
#[op(
    name = "KHR.CooperativeMatrixStore",
    format = [
        "$pointer , $object , $stride , $matrix_layout (, $memory_operand^)? (, $alignment^)? attr-dict :",
        "type(operands)",
    ],
    interfaces(Instruction),
    allow(ambiguous),
    verify
)]
pub struct KHRCooperativeMatrixStoreOp {
    pointer: Operand<Pointer>,
    object: Operand<Cooperative>,
    matrix_layout: CooperativeMatrixLayoutKHR,
    stride: Operand<Integer>,
    memory_operand: Option<MemoryAccess>,
    alignment: Option<Alignment>,
}

impl KHRCooperativeMatrixStoreOp<'_> {
    fn verify(self) -> Result<()> {
        verify_access(
            self.pointer(),
            self.memory_operand(),
            self.alignment(),
            MemoryAccess::MakePointerVisible,
        )
    }
}

/// `misplaced` is the flag that belongs to an access in the other direction.
fn verify_access(
    pointer: Value<'_>,
    flags: Option<MemoryAccess>,
    alignment: Option<i32>,
    misplaced: MemoryAccess,
) -> Result<()> {
    let target = type_of::<PointerType>(pointer)?.pointee_type();
    let is_plain = target.is::<AnyOf<(Scalar, VectorType)>>();
    ensure!(is_plain, "expected a pointer to a scalar or a vector, found one to `{target}`");
    let Some(flags) = flags else { return Ok(()) };
    ensure!(!flags.contains(misplaced), "expected no `{misplaced}` on an access in this direction");
    verify_alignment(Some(flags), alignment)
}

/// `a * b + c` on cooperative matrices.
///
/// ```mlir
/// %d = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c
///     : !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>, !spirv.coopmatrix<16x16xf16, Subgroup, MatrixB>
///     -> !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
/// ```
#[op(
    name = "KHR.CooperativeMatrixMulAdd",
    format = "$a , $b , $c (, $matrix_operands^)? attr-dict : type($a) , type($b) -> type($c)",
    traits(Pure),
    interfaces(Instruction),
    verify
)]
#[same_type(c, result)]
pub struct KHRCooperativeMatrixMulAddOp {
    a: Operand<Cooperative>,
    b: Operand<Cooperative>,
    c: Operand<Cooperative>,
    matrix_operands: Option<CooperativeMatrixOperandsKHR>,
    result: Res<Cooperative>,
}

impl KHRCooperativeMatrixMulAddOp<'_> {
    fn verify(self) -> Result<()> {
        use CooperativeMatrixUseKHR::{MatrixA, MatrixAcc, MatrixB};
        let [a, b, c] = [self.a(), self.b(), self.c()].map(type_of::<CooperativeMatrixType>);
        let (a, b, c) = (a?, b?, c?);
        let (m, n, k) = (a.rows(), b.columns(), a.columns());
        for (found, usage, shape) in [(a, MatrixA, [m, k]), (b, MatrixB, [k, n]), (c, MatrixAcc, [m, n])] {
            let element = found.element_type();
            let expected = CooperativeMatrixType::new(self.context(), shape, element, a.scope(), usage);
            expect_type("an operand", expected.into(), found.into())?;
            let fits = self.matrix_operands().is_none() || element.is::<IntegerType>();
            ensure!(fits, "expected matrix operands only for matrices of integers, found `{found}`");
        }
        Ok(())
    }
}
