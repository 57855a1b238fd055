//! Small matrices that the lanes of a subgroup hold together, for hardware that computes `A * B + C`.

use dialect_runtime::prelude::*;

use super::Number;

/// The place of a matrix in `A * B + C`, which decides how it is spread over the lanes.
#[enum_attr(int = i32, rename_all = "PascalCase")]
pub enum MmaOperand {
    /// The left factor.
    AOp,
    /// The right factor.
    BOp,
    /// The accumulator, and the result.
    COp,
}

/// A matrix of which each lane holds a part: `!gpu.mma_matrix<16x8xf16, "AOp">`.
#[ty(
    dialect = "gpu",
    format = "< custom<extents>($rows, $columns) `` $element_type , custom<quoted>($operand) >"
)]
pub struct MmaMatrixType {
    rows: i64,
    columns: i64,
    element_type: AnyOf<(F16, F32, F64, Si8, Ui8, I32, Si32, Ui32)>,
    operand: MmaOperand,
}

/// `16x8x`
mod extents {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("<number>");

    pub(super) fn parse(p: &mut Parser<'_>) -> Result<(i64, i64)> {
        match p.dimensions()?[..] {
            [rows, columns] if rows != DYNAMIC && columns != DYNAMIC => Ok((rows, columns)),
            _ => bail!("expected a matrix to have two static dimensions"),
        }
    }

    pub(super) fn print(p: &mut Printer<'_>, rows: i64, columns: i64) {
        write!(p, "{rows}x{columns}x");
    }
}

/// `"AOp"`
mod quoted {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("<string>");

    pub(super) fn parse(p: &mut Parser<'_>) -> Result<MmaOperand> {
        p.string()?.as_str().parse()
    }

    pub(super) fn print(p: &mut Printer<'_>, operand: MmaOperand) {
        p.string(operand.as_str());
    }
}

/// A matrix that can be multiplied.
#[constraint(expected = "a `!gpu.mma_matrix` of floats, `si8` or `ui8`")]
pub fn MmaFactor(matrix: MmaMatrixType<'_>) -> bool {
    matrix.element_type().is::<AnyOf<(FloatType, Si8, Ui8)>>()
}

/// A matrix that products can be added to.
#[constraint(expected = "a `!gpu.mma_matrix` of floats or `i32`")]
pub fn MmaAccumulator(matrix: MmaMatrixType<'_>) -> bool {
    matrix.element_type().is::<AnyOf<(FloatType, I32)>>()
}

/// A buffer that a matrix can be loaded from and stored to.
#[constraint(
    expected = "a memref of `i8`, `i32`, `f16`, `f32`, `f64` or 1-D vectors of them, whose last stride is 1"
)]
pub fn MmaMemRef(buffer: MemRefType<'_>) -> bool {
    type Scalar = AnyOf<(I8, I32, F16, F32, F64)>;
    buffer.element_type().is::<AnyOf<(Scalar, AllOf<(VectorOf<Scalar>, Rank<1>)>)>>()
        && buffer
            .strides_and_offset()
            .is_some_and(|(strides, _)| strides.last().is_none_or(|&last| last == 1))
}

fn element_type(matrix: Type<'_>) -> Option<Type<'_>> {
    matrix.cast::<MmaMatrixType>().map(MmaMatrixType::element_type)
}

/// The type of `value`, which must be a matrix for the place `role`.
fn matrix_for(role: MmaOperand, value: Value<'_>) -> Result<MmaMatrixType<'_>> {
    match value.ty().cast::<MmaMatrixType>() {
        Some(matrix) if matrix.operand() == role => Ok(matrix),
        _ => bail!("expected a matrix marked \"{role}\", found `{}`", value.ty()),
    }
}

/// Reads a matrix from a buffer.
///
/// ```mlir
/// %a = gpu.subgroup_mma_load_matrix %buffer[%i, %j] {leadDimension = 64 : index}
///     : memref<64x64xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">
/// ```
#[op(
    format = "$src_memref `[` $indices `]` attr-dict : type($src_memref) -> qualified(type($res))",
    traits(Reads),
    rename_all = "camelCase"
)]
pub struct SubgroupMmaLoadMatrixOp {
    src_memref: Operand<MmaMemRef>,
    indices: Vec<Operand<Index>>,
    /// How many elements lie between the starts of two rows.
    lead_dimension: IndexAttr,
    transpose: Flag,
    res: Res<MmaMatrixType>,
}

/// Writes an accumulator to a buffer.
///
/// ```mlir
/// gpu.subgroup_mma_store_matrix %c, %buffer[%i, %j] {leadDimension = 64 : index}
///     : !gpu.mma_matrix<16x16xf32, "COp">, memref<64x64xf32>
/// ```
#[op(
    format = "$src , $dst_memref `[` $indices `]` attr-dict : qualified(type($src)) , type($dst_memref)",
    traits(Writes),
    rename_all = "camelCase",
    verify
)]
pub struct SubgroupMmaStoreMatrixOp {
    src: Operand<AnyOf<(MmaFactor, MmaAccumulator)>>,
    dst_memref: Operand<MmaMemRef>,
    indices: Vec<Operand<Index>>,
    /// How many elements lie between the starts of two rows.
    lead_dimension: IndexAttr,
    transpose: Flag,
}

impl SubgroupMmaStoreMatrixOp<'_> {
    fn verify(self) -> Result<()> {
        matrix_for(MmaOperand::COp, self.src()).map(drop)
    }
}

/// Computes `A * B + C`.
///
/// ```mlir
/// %d = gpu.subgroup_mma_compute %a, %b, %c
///     : !gpu.mma_matrix<16x16xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp">
///     -> !gpu.mma_matrix<16x16xf32, "COp">
/// ```
#[op(
    format = "$a , $b , $c attr-dict : qualified(type($a)) , qualified(type($b)) -> qualified(type($res))",
    traits(Pure),
    verify
)]
#[same_type(c, res)]
pub struct SubgroupMmaComputeOp {
    #[name = "opA"]
    a: Operand<MmaFactor>,
    #[name = "opB"]
    b: Operand<MmaFactor>,
    #[name = "opC"]
    c: Operand<MmaAccumulator>,
    a_transpose: Flag,
    b_transpose: Flag,
    res: Res<MmaMatrixType>,
}

impl SubgroupMmaComputeOp<'_> {
    fn verify(self) -> Result<()> {
        let a = matrix_for(MmaOperand::AOp, self.a())?;
        let b = matrix_for(MmaOperand::BOp, self.b())?;
        let c = matrix_for(MmaOperand::COp, self.c())?;
        ensure!(
            a.columns() == b.rows() && a.rows() == c.rows() && b.columns() == c.columns(),
            "expected the shapes MxK, KxN and MxN, found `{a}`, `{b}` and `{c}`"
        );
        Ok(())
    }
}

/// A matrix with one value in every element.
///
/// ```mlir
/// %c = gpu.subgroup_mma_constant_matrix %zero : !gpu.mma_matrix<16x16xf32, "COp">
/// ```
#[op(format = "$value attr-dict : qualified(type($res))", traits(Pure))]
#[derived_type(value = element_type(res))]
pub struct SubgroupMmaConstantMatrixOp {
    value: Operand<AnyOf<(Si8, Ui8, I32, F16, F32)>>,
    res: Res<MmaMatrixType>,
}

/// Reads an element from this lane's part of a matrix.
///
/// ```mlir
/// %x = gpu.subgroup_mma_extract_thread_local %c[%i] : !gpu.mma_matrix<16x16xf32, "COp"> -> f32
/// ```
#[op(format = "$matrix `[` $indices `]` attr-dict : qualified(type($matrix)) -> type($res)", traits(Pure))]
#[derived_type(res = element_type(matrix))]
pub struct SubgroupMmaExtractThreadLocalOp {
    matrix: Operand<MmaMatrixType>,
    indices: Vec<Operand<Index>>,
    res: Res<Number>,
}

/// Replaces an element in this lane's part of a matrix.
///
/// ```mlir
/// !tile = !gpu.mma_matrix<16x16xf32, "COp">
/// %new = gpu.subgroup_mma_insert_thread_local %x, %old[%i] : f32, !tile -> !tile
/// ```
#[op(
    format = [
        "$value , $matrix `[` $indices `]` attr-dict",
        ": type($value) , qualified(type($matrix)) -> qualified(type($res))",
    ],
    traits(Pure)
)]
#[derived_type(value = element_type(matrix))]
pub struct SubgroupMmaInsertThreadLocalOp {
    value: Operand<Number>,
    matrix: Operand<MmaMatrixType>,
    indices: Vec<Operand<Index>>,
    res: Res<MmaMatrixType>,
}

/// What a [`SubgroupMmaElementwiseOp`] does to each element.
#[enum_attr(
    dialect = "gpu",
    mnemonic = "mma_element_wise",
    rename_all = "lowercase",
    class = "MMAElementwiseOp",
    attr_class = "MMAElementWiseAttr",
    int_class = "MMAElementWise"
)]
pub enum MmaElementwiseKind {
    #[symbol = "ADDF"]
    AddF,
    #[symbol = "MULF"]
    MulF,
    #[symbol = "SUBF"]
    SubF,
    #[symbol = "MAXF"]
    MaxF,
    #[symbol = "MINF"]
    MinF,
    #[symbol = "DIVF"]
    DivF,
    #[symbol = "ADDI"]
    AddI,
    #[symbol = "MULI"]
    MulI,
    #[symbol = "SUBI"]
    SubI,
    #[symbol = "DIVS"]
    DivS,
    #[symbol = "DIVU"]
    DivU,
    #[symbol = "NEGATEF"]
    NegateF,
    #[symbol = "NEGATES"]
    NegateS,
    #[symbol = "EXTF"]
    ExtF,
}

/// Applies an arithmetic operation to matrices, element by element.
///
/// ```mlir
/// !tile = !gpu.mma_matrix<16x16xf32, "COp">
/// %sum = gpu.subgroup_mma_elementwise addf %a, %b : (!tile, !tile) -> !tile
/// ```
#[op(
    format = "$op_type $args attr-dict : functional-type($args, $res)",
    traits(Pure),
    rename_all = "camelCase"
)]
pub struct SubgroupMmaElementwiseOp {
    args: Vec<Operand<MmaMatrixType>>,
    op_type: MmaElementwiseKind,
    res: Res<MmaMatrixType>,
}
