//! Conversions between number types.

use std::cmp::Ordering;

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::{FastMathFlags, IntegerOverflowFlags, RoundingMode, simplify};
use crate::common::{FloatLike, IntegerLike, IntegerOrIndexLike, SignlessOrIndex};

type IndexCastable = AnyOf<(IntegerOrIndexLike, MemRefOf<SignlessOrIndex>)>;
type Bits = AnyOf<(SignlessInteger, FloatType<'static>)>;
type Bitcastable = AnyOf<(Like<Bits>, MemRefOf<Bits>)>;

family! {
    /// ```mlir
    /// %out = arith.{name} %in : {TYPES}
    /// ```
    #[op(
        format = "$input attr-dict : type($input) `to` type($out)",
        traits(Pure, Elementwise),
        verify = keeps_shape
    )]
    #[same_shape(input, out)]
    pub struct Cast<FROM, TO, TYPES> {
        #[name = "in"]
        input: Operand<FROM>,
        out: Res<TO>,
    }

    /// Widens an integer with zeros.
    ExtUIOp<IntegerLike, IntegerLike, "i8 to i32"> = "extui",
        verify = widens, fold = simplify::from_unsigned;
    /// Widens an integer with copies of its sign.
    ExtSIOp<IntegerLike, IntegerLike, "i8 to i32"> = "extsi",
        verify = widens, fold = simplify::from_signed;
    /// Converts an unsigned integer to a float.
    UIToFPOp<IntegerLike, FloatLike, "i32 to f32"> = "uitofp", fold = simplify::unsigned_to_float;
    /// Converts a signed integer to a float.
    SIToFPOp<IntegerLike, FloatLike, "i32 to f32"> = "sitofp", fold = simplify::signed_to_float;
    /// Converts a float to an unsigned integer, and rounds toward zero.
    FPToUIOp<FloatLike, IntegerLike, "f32 to i32"> = "fptoui", fold = simplify::float_to_unsigned;
    /// Converts a float to a signed integer, and rounds toward zero.
    FPToSIOp<FloatLike, IntegerLike, "f32 to i32"> = "fptosi", fold = simplify::float_to_signed;
    /// Converts between `index` and a signed integer.
    IndexCastOp<IndexCastable, IndexCastable, "i32 to index"> = "index_cast", verify = has_one_index,
        fold = simplify::from_signed;
    /// Converts between `index` and an unsigned integer.
    IndexCastUIOp<IndexCastable, IndexCastable, "i32 to index"> = "index_castui", verify =
        has_one_index, fold = simplify::from_unsigned;
    /// Reads the same bits as another type.
    BitcastOp<Bitcastable, Bitcastable, "f32 to i32"> = "bitcast",
        verify = keeps_width, fold = simplify::same_bits;
}

/// Drops the high bits of an integer.
///
/// ```mlir
/// %low = arith.trunci %in : i32 to i8
/// ```
#[op(
    name = "trunci",
    format = "$input (`overflow` `` $overflow_flags^)? attr-dict : type($input) `to` type($out)",
    traits(Pure, Elementwise),
    verify = keeps_shape,
    verify = narrows,
    fold = simplify::from_signed
)]
#[same_shape(input, out)]
pub struct TruncIOp {
    #[name = "in"]
    input: Operand<IntegerLike>,
    #[name = "overflowFlags"]
    #[default]
    overflow_flags: IntegerOverflowFlags,
    out: Res<IntegerLike>,
}

/// Converts a float to a wider type.
///
/// ```mlir
/// %wide = arith.extf %in : f16 to f32
/// ```
#[op(
    name = "extf",
    format = "$input (`fastmath` `` $fastmath^)? attr-dict : type($input) `to` type($out)",
    traits(Pure, Elementwise),
    verify = keeps_shape,
    verify = widens,
        fold = simplify::exact_float
)]
#[same_shape(input, out)]
pub struct ExtFOp {
    #[name = "in"]
    input: Operand<FloatLike>,
    fastmath: Option<FastMathFlags>,
    out: Res<FloatLike>,
}

/// Rounds a float to a narrower type.
///
/// ```mlir
/// %narrow = arith.truncf %in toward_zero : f64 to f32
/// ```
#[op(
    name = "truncf",
    format = "$input ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict : type($input) `to` type($out)",
    traits(Pure, Elementwise),
    verify = keeps_shape,
    verify = narrows,
        fold = simplify::exact_float
)]
#[same_shape(input, out)]
pub struct TruncFOp {
    #[name = "in"]
    input: Operand<FloatLike>,
    roundingmode: Option<RoundingMode>,
    fastmath: Option<FastMathFlags>,
    out: Res<FloatLike>,
}

/// Converts a float to a wider type, and multiplies it by a scale.
///
/// ```mlir
/// %wide = arith.scaling_extf %in, %scale : f4E2M1FN, f8E8M0FNU to f32
/// ```
#[op(
    name = "scaling_extf",
    format = "$input , $scale (`fastmath` `` $fastmath^)? attr-dict : type($input) , type($scale) `to` type($out)",
    traits(Pure, Elementwise),
    verify = keeps_shape,
    verify = widens
)]
pub struct ScalingExtFOp {
    #[name = "in"]
    input: Operand<FloatLike>,
    scale: Operand<FloatLike>,
    fastmath: Option<FastMathFlags>,
    out: Res<FloatLike>,
}

/// Divides a float by a scale, and rounds it to a narrower type.
///
/// ```mlir
/// %narrow = arith.scaling_truncf %in, %scale : f32, f8E8M0FNU to f4E2M1FN
/// ```
#[op(
    name = "scaling_truncf",
    format = [
        "$input , $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict",
        ": type($input) , type($scale) `to` type($out)",
    ],
    traits(Pure, Elementwise),
    verify = keeps_shape,
    verify = narrows
)]
pub struct ScalingTruncFOp {
    #[name = "in"]
    input: Operand<FloatLike>,
    scale: Operand<FloatLike>,
    roundingmode: Option<RoundingMode>,
    fastmath: Option<FastMathFlags>,
    out: Res<FloatLike>,
}

/// Checks the types that `cast` goes from and to.
fn verify_ends<'ir>(
    cast: Operation<'ir>,
    expected: &str,
    holds: impl FnOnce(Type<'ir>, Type<'ir>) -> bool,
) -> Result<()> {
    if let (Some(from), Some(to)) = (cast.all_operands().types().first(), cast.all_results().types().first())
    {
        ensure!(holds(from, to), "expected {expected}, found `{from}` to `{to}`");
    }
    Ok(())
}

fn keeps_shape(cast: Operation<'_>) -> Result<()> {
    verify_ends(cast, "the same shape and encoding on both sides", |from, to| {
        let layout =
            |ty| Type::cast::<RankedTensorType>(ty).map(|tensor| (tensor.shape(), tensor.encoding()));
        layout(from) == layout(to) && from.has_compatible_shape(to)
    })
}

fn has_one_index(cast: Operation<'_>) -> Result<()> {
    verify_ends(cast, "`index` on just one side", |from, to| {
        from.element_or_self().is::<Index>() != to.element_or_self().is::<Index>()
    })
}

fn verify_width(cast: Operation<'_>, expected: &str, change: Ordering) -> Result<()> {
    verify_ends(cast, expected, |from, to| {
        to.element_or_self().bit_width().cmp(&from.element_or_self().bit_width()) == change
    })
}

fn widens(cast: Operation<'_>) -> Result<()> {
    verify_width(cast, "a cast to a wider type", Ordering::Greater)
}

fn narrows(cast: Operation<'_>) -> Result<()> {
    verify_width(cast, "a cast to a narrower type", Ordering::Less)
}

fn keeps_width(cast: Operation<'_>) -> Result<()> {
    verify_width(cast, "a cast to a type of the same width", Ordering::Equal)
}
