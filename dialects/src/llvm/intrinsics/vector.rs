//! Intrinsics on whole vectors, and on matrices that are stored in them.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use crate::llvm::shorthand::*;
use crate::llvm::*;

family! {
    #[op(traits(Pure))]
    #[same_element_type]
    pub struct IntegerReduction {
        input: Operand<IntegerVector>,
        res: Res<LlvmType>,
    }

    /// The sum of all elements.
    VectorReduceAddOp = "intr.vector.reduce.add";
    /// The product of all elements.
    VectorReduceMulOp = "intr.vector.reduce.mul";
    /// The bitwise and of all elements.
    VectorReduceAndOp = "intr.vector.reduce.and";
    /// The bitwise or of all elements.
    VectorReduceOrOp = "intr.vector.reduce.or";
    /// The bitwise exclusive or of all elements.
    VectorReduceXorOp = "intr.vector.reduce.xor";
    /// The signed maximum of all elements.
    VectorReduceSMaxOp = "intr.vector.reduce.smax";
    /// The signed minimum of all elements.
    VectorReduceSMinOp = "intr.vector.reduce.smin";
    /// The unsigned maximum of all elements.
    VectorReduceUMaxOp = "intr.vector.reduce.umax";
    /// The unsigned minimum of all elements.
    VectorReduceUMinOp = "intr.vector.reduce.umin";
}

family! {
    #[op(format = "`(` operands `)` attr-dict : functional-type(operands, results)", traits(Pure))]
    #[same_element_type]
    pub struct FloatExtreme {
        input: Operand<FloatVector>,
        fastmath: Clause<Fastmath>,
        res: Res<LlvmType>,
    }

    /// The greatest element, passing over NaNs.
    VectorReduceFMaxOp = "intr.vector.reduce.fmax";
    /// The least element, passing over NaNs.
    VectorReduceFMinOp = "intr.vector.reduce.fmin";
    /// The greatest element, or NaN if there is one.
    VectorReduceFMaximumOp = "intr.vector.reduce.fmaximum";
    /// The least element, or NaN if there is one.
    VectorReduceFMinimumOp = "intr.vector.reduce.fminimum";
}

family! {
    #[op(traits(Pure))]
    #[same_element_type]
    pub struct FloatAccumulation {
        start_value: Operand<FloatType>,
        input: Operand<FloatVector>,
        fastmath: Clause<Fastmath>,
        res: Res<LlvmType>,
    }

    /// Adds each element to a start value.
    VectorReduceFAddOp = "intr.vector.reduce.fadd";
    /// Multiplies a start value by each element.
    VectorReduceFMulOp = "intr.vector.reduce.fmul";
}

/// The factor by which scalable vectors are longer than their types say.
#[op(name = "intr.vscale")]
pub struct VscaleOp {
    res: Res<LlvmType>,
}

/// The vector 0, 1, 2 and so on.
#[op(name = "intr.stepvector", format = "attr-dict : type($res)", traits(Pure))]
pub struct StepVectorOp {
    res: Res<IntegerVector>,
}

/// Replaces the part of `dstvec` that starts at `pos`.
#[op(
    name = "intr.vector.insert",
    format = "$srcvec , $dstvec [ $pos ] attr-dict : type($srcvec) `into` type($res)",
    traits(Pure),
    verify
)]
#[same_type(dstvec, res)]
pub struct VectorInsertOp {
    dstvec: Operand<AnyVector>,
    srcvec: Operand<AnyVector>,
    pos: i64,
    res: Res<AnyVector>,
}

impl VectorInsertOp<'_> {
    fn verify(self) -> Result<()> {
        verify_part(self.srcvec().ty(), self.dstvec().ty())
    }
}

/// The part of a vector that starts at `pos`.
#[op(
    name = "intr.vector.extract",
    format = "$srcvec [ $pos ] attr-dict : type($res) `from` type($srcvec)",
    traits(Pure),
    verify
)]
pub struct VectorExtractOp {
    srcvec: Operand<AnyVector>,
    pos: i64,
    res: Res<AnyVector>,
}

impl VectorExtractOp<'_> {
    fn verify(self) -> Result<()> {
        verify_part(self.res().ty(), self.srcvec().ty())
    }
}

fn verify_part<'c>(part: Type<'c>, whole: Type<'c>) -> Result<()> {
    const MOST_BITS: i64 = 1 << 17;
    for ty in [part, whole] {
        let width = ty.element_or_self().bit_width().unwrap_or(0);
        let bits = vector_length(ty).map_or(0, |(length, _)| length.saturating_mul(width.into()));
        ensure!(bits <= MOST_BITS, "expected a vector of at most {MOST_BITS} bits, found `{ty}`");
    }
    ensure!(
        is_scalable(whole) || !is_scalable(part),
        "expected a part of `{whole}` to have a fixed length, found `{part}`"
    );
    Ok(())
}

/// Takes elements from two vectors in turn.
#[op(name = "intr.vector.interleave2", traits(Pure), verify)]
#[same_type(vec1, vec2)]
pub struct VectorInterleave2Op {
    vec1: Operand<AnyVector>,
    vec2: Operand<AnyVector>,
    res: Res<LlvmType>,
}

impl VectorInterleave2Op<'_> {
    fn verify(self) -> Result<()> {
        let (half, whole) = (self.vec1().ty(), self.res().ty());
        let doubled = vector_length(half).map(|(length, scalable)| (length.saturating_mul(2), scalable));
        ensure!(
            vector_length(whole) == doubled && whole.element_or_self() == half.element_or_self(),
            "expected a result like `{half}` but twice as long, found `{whole}`"
        );
        Ok(())
    }
}

/// Splits a vector into its even and its odd elements.
#[op(name = "intr.vector.deinterleave2", traits(Pure))]
pub struct VectorDeinterleave2Op {
    vec: Operand<AnyVector>,
    res: Res<LlvmType>,
}

/// The mask of the lanes `i` for which `base + i` is below `n`.
#[op(
    name = "intr.get.active.lane.mask",
    format = "$base , $n attr-dict : type($base) , type($n) `to` type($res)",
    traits(Pure)
)]
pub struct GetActiveLaneMaskOp {
    base: Operand<SignlessInteger>,
    n: Operand<SignlessInteger>,
    res: Res<LlvmType>,
}

/// Loads the lanes that a mask selects, and takes the rest from `pass_thru`.
#[op(name = "intr.masked.load", format = "operands attr-dict : functional-type(operands, results)")]
pub struct MaskedLoadOp {
    data: Operand<PointerType>,
    mask: Operand<Mask>,
    pass_thru: Option<Operand<AnyVector>>,
    alignment: i32,
    nontemporal: Flag,
    res: Res<AnyVector>,
}

/// Stores the lanes that a mask selects.
#[op(
    name = "intr.masked.store",
    format = "$value , $data , $mask attr-dict : type($value) , type($mask) `into` qualified(type($data))"
)]
pub struct MaskedStoreOp {
    value: Operand<AnyVector>,
    data: Operand<PointerType>,
    mask: Operand<Mask>,
    alignment: i32,
}

/// Loads each selected lane from an address of its own.
#[op(name = "intr.masked.gather", format = "operands attr-dict : functional-type(operands, results)", verify)]
pub struct MaskedGatherOp {
    ptrs: Operand<PointerVector>,
    mask: Operand<Mask>,
    pass_thru: Vec<Operand<AnyVector>>,
    alignment: i32,
    res: Res<AnyVector>,
}

impl MaskedGatherOp<'_> {
    fn verify(self) -> Result<()> {
        verify_pointer_for_each_lane(self.ptrs().ty(), self.res().ty())
    }
}

/// Stores each selected lane at an address of its own.
#[op(
    name = "intr.masked.scatter",
    format = "$value , $ptrs , $mask attr-dict : type($value) , type($mask) `into` type($ptrs)",
    verify
)]
pub struct MaskedScatterOp {
    value: Operand<AnyVector>,
    ptrs: Operand<PointerVector>,
    mask: Operand<Mask>,
    alignment: i32,
}

impl MaskedScatterOp<'_> {
    fn verify(self) -> Result<()> {
        verify_pointer_for_each_lane(self.ptrs().ty(), self.value().ty())
    }
}

fn verify_pointer_for_each_lane(pointers: Type<'_>, data: Type<'_>) -> Result<()> {
    ensure!(
        vector_length(pointers) == vector_length(data),
        "expected a pointer for each lane of `{data}`, found `{pointers}`"
    );
    Ok(())
}

/// Loads consecutive elements into the lanes that a mask selects.
#[op(name = "intr.masked.expandload")]
pub struct MaskedExpandLoadOp {
    ptr: Operand<PointerType>,
    mask: Operand<Mask>,
    passthru: Operand<AnyVector>,
    arg_attrs: Option<Dictionaries>,
    res_attrs: Option<Dictionaries>,
    res: Res<LlvmType>,
}

/// Stores the lanes that a mask selects as consecutive elements.
#[op(name = "intr.masked.compressstore")]
pub struct MaskedCompressStoreOp {
    value: Operand<AnyVector>,
    ptr: Operand<PointerType>,
    mask: Operand<Mask>,
    arg_attrs: Option<Dictionaries>,
    res_attrs: Option<Dictionaries>,
}

/// Loads a matrix whose columns are `stride` elements apart.
#[op(
    name = "intr.matrix.column.major.load",
    format = [
        "$data , < `stride` = $stride > attr-dict : type($res) `from` qualified(type($data)) `stride`",
        "type($stride)",
    ]
)]
pub struct MatrixColumnMajorLoadOp {
    data: Operand<PointerType>,
    stride: Operand<SignlessInteger>,
    #[name = "isVolatile"]
    is_volatile: bool,
    rows: i32,
    columns: i32,
    res: Res<AnyVector>,
}

/// Stores a matrix with its columns `stride` elements apart.
#[op(
    name = "intr.matrix.column.major.store",
    format = [
        "$matrix , $data , < `stride` = $stride > attr-dict : type($matrix) `to`",
        "qualified(type($data)) `stride` type($stride)",
    ]
)]
pub struct MatrixColumnMajorStoreOp {
    matrix: Operand<AnyVector>,
    data: Operand<PointerType>,
    stride: Operand<SignlessInteger>,
    #[name = "isVolatile"]
    is_volatile: bool,
    rows: i32,
    columns: i32,
}

/// The product of two matrices.
#[op(
    name = "intr.matrix.multiply",
    format = "$lhs , $rhs attr-dict : `(` type($lhs) , type($rhs) `)` -> type($res)"
)]
pub struct MatrixMultiplyOp {
    lhs: Operand<AnyVector>,
    rhs: Operand<AnyVector>,
    lhs_rows: i32,
    lhs_columns: i32,
    rhs_columns: i32,
    res: Res<AnyVector>,
}

/// Swaps the rows and columns of a matrix.
#[op(name = "intr.matrix.transpose", format = "$matrix attr-dict : type($matrix) `into` type($res)")]
pub struct MatrixTransposeOp {
    matrix: Operand<AnyVector>,
    rows: i32,
    columns: i32,
    res: Res<AnyVector>,
}
