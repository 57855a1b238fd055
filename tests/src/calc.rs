//! A small dialect for rules to work on.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

/// Which way a shift goes.
#[enum_attr(dialect = "calc", mnemonic = "way")]
pub enum Way {
    /// Toward the high bits.
    Left,
    /// Toward the low bits.
    Right,
}

/// A constant.
#[op(format = "attr-dict $value", traits(ConstantLike, Pure), fold)]
#[same_type(value, result)]
pub struct NumberOp {
    value: TypedAttr,
    result: Res,
}

impl<'ir> NumberOp<'ir> {
    fn fold(self) -> Option<Folded<'ir>> {
        Some(self.value().into())
    }
}

family! {
    #[op(format = "$lhs , $rhs attr-dict : type($result)", traits(Pure))]
    #[same_type]
    pub struct Binary {
        lhs: Operand,
        rhs: Operand,
        result: Res,
    }

    /// A sum.
    AddOp;
    /// A difference.
    SubOp;
}

/// A shift.
#[op(format = "$way $input `by` $places attr-dict : type($input)", traits(Pure))]
#[same_type]
pub struct ShiftOp {
    input: Operand,
    way: Way,
    places: i64,
    result: Res,
}

/// Both halves of a product.
#[op(format = "$lhs , $rhs attr-dict : type($lhs)", traits(Pure))]
#[same_type]
pub struct MulOp {
    lhs: Operand,
    rhs: Operand,
    low: Res,
    high: Res,
}

/// A change of type.
#[op(format = "$input attr-dict : type($input) `to` type($result)", traits(Pure))]
pub struct CastOp {
    input: Operand,
    result: Res,
}

/// The sum of any number of terms.
#[op(format = "[ $terms ] (`plus` $bias^)? attr-dict : type($result)", traits(Pure))]
#[same_type]
pub struct SumOp {
    terms: Vec<Operand>,
    bias: Option<Operand>,
    result: Res,
}

/// Runs its region so many times.
#[op(format = "$times $body attr-dict", traits(NoTerminator))]
pub struct RepeatOp {
    times: i64,
    body: Region,
}

/// A value from outside.
#[op(format = "attr-dict : type($result)")]
pub struct InputOp {
    result: Res,
}

/// Hands values to the outside.
#[op(format = "$values attr-dict : type($values)")]
pub struct OutputOp {
    values: Vec<Operand>,
}

dialect! {
    /// The `calc` dialect.
    pub static CALC = "calc" {
        ops: [NumberOp, AddOp, SubOp, ShiftOp, MulOp, CastOp, SumOp, RepeatOp, InputOp, OutputOp],
        attrs: [Way],
        constant: number,
    }
}

fn number<'ir>(at: InsertPoint<'ir>, value: Attribute<'ir>, _: Type<'ir>) -> Option<Value<'ir>> {
    Some(NumberOp::build(at).value(value.cast::<TypedAttr>()?).finish().result())
}
