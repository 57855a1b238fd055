//! Conversions between number types.

use std::cmp::Ordering;

use dialect_runtime::prelude::*;

use super::{FastMathFlags, IntegerOverflowFlags, RoundingMode};
use crate::common::{FloatLike, IntegerLike, IntegerOrIndexLike, SignlessOrIndex};

type IndexCastable = AnyOf<(IntegerOrIndexLike, MemRefOf<SignlessOrIndex>)>;
type Bits = AnyOf<(SignlessInteger, FloatType<'static>)>;
type Bitcastable = AnyOf<(Like<Bits>, MemRefOf<Bits>)>;

/// Casts of one operand. `as` says how a fold reads an integer, and `$flags` is the syntax of the fields in braces.
macro_rules! casts {
    ($(
        $(#[$doc:meta])*
        $op:ident = $name:literal: $from:ident => $to:ident $(as $fold:ident)? $(, $rule:ident $(, $flags:literal { $($field:tt)* })?)?;
    )*) => {$(
        $(#[$doc])*
        #[op(
            name = $name,
            format = ["$input", $($($flags,)?)? "attr-dict : type($input) `to` type($out)"],
            traits(Pure, Elementwise),
            verify = keeps_shape,
            $(verify = $rule,)?
            $(fold = super::fold::$fold)?
        )]
        #[same_shape(input, out)]
        pub struct $op {
            #[name = "in"]
            input: Operand<$from>,
            $($($($field)*)?)?
            out: Res<$to>,
        }
    )*};
}

casts! {
    /// Widens an integer with zeros.
    ExtUIOp = "extui": IntegerLike => IntegerLike as unsigned, widens;
    /// Widens an integer with copies of its sign.
    ExtSIOp = "extsi": IntegerLike => IntegerLike as signed, widens;
    /// Drops the high bits of an integer.
    TruncIOp = "trunci": IntegerLike => IntegerLike as signed, narrows, "(`overflow` `` $overflow_flags^)?" {
        #[name = "overflowFlags"]
        #[default]
        overflow_flags: IntegerOverflowFlags,
    };
    /// Converts a float to a wider type.
    ExtFOp = "extf": FloatLike => FloatLike, widens, "(`fastmath` `` $fastmath^)?" {
        fastmath: Option<FastMathFlags>,
    };
    /// Rounds a float to a narrower type.
    TruncFOp = "truncf": FloatLike => FloatLike, narrows, "($roundingmode^)? (`fastmath` `` $fastmath^)?" {
        roundingmode: Option<RoundingMode>,
        fastmath: Option<FastMathFlags>,
    };
    /// Converts an unsigned integer to a float.
    UIToFPOp = "uitofp": IntegerLike => FloatLike;
    /// Converts a signed integer to a float.
    SIToFPOp = "sitofp": IntegerLike => FloatLike;
    /// Converts a float to an unsigned integer, and rounds toward zero.
    FPToUIOp = "fptoui": FloatLike => IntegerLike;
    /// Converts a float to a signed integer, and rounds toward zero.
    FPToSIOp = "fptosi": FloatLike => IntegerLike;
    /// Converts between `index` and a signed integer.
    IndexCastOp = "index_cast": IndexCastable => IndexCastable as signed, has_one_index;
    /// Converts between `index` and an unsigned integer.
    IndexCastUIOp = "index_castui": IndexCastable => IndexCastable as unsigned, has_one_index;
    /// Reads the same bits as another type.
    BitcastOp = "bitcast": Bitcastable => Bitcastable, keeps_width;
}

/// Converts a float to a wider type, and multiplies it by a scale.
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
