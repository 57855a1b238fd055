//! Between complex numbers and plain ones.

use dialect_runtime::families::family;
use dialect_runtime::prelude::*;

use super::ComplexFloat;
use crate::arith::FastMathFlags;

fn part_type(complex: Type<'_>) -> Option<Type<'_>> {
    complex.cast::<ComplexType>().map(ComplexType::element_type)
}

fn complex_type(part: Type<'_>) -> Option<Type<'_>> {
    ComplexType::new(part.context(), part).ok().map(Into::into)
}

/// Makes a number from its two parts.
///
/// ```mlir
/// %z = complex.create %re, %im : complex<f32>
/// ```
#[op(format = "$real , $imaginary attr-dict : type($complex)", traits(Pure))]
#[same_type(real, imaginary)]
#[derived_type(real = part_type(complex))]
#[derived_type(complex = complex_type(real))]
pub struct CreateOp {
    real: Operand<FloatType>,
    imaginary: Operand<FloatType>,
    complex: Res<ComplexFloat>,
}

family! {
    /// ```mlir
    /// %x = complex.{name} %z : complex<f32>
    /// ```
    #[op(
        format = "$complex (`fastmath` `` $fastmath^)? attr-dict : type($complex)",
        traits(Pure, Elementwise)
    )]
    #[derived_type(RESULT = part_type(complex))]
    pub struct ToFloat<RESULT = result> {
        complex: Operand<ComplexFloat>,
        #[default]
        fastmath: FastMathFlags,
        RESULT: Res<FloatType>,
    }

    /// The real part.
    ReOp<real>;
    /// The imaginary part.
    ImOp<imaginary>;
    /// The distance from zero.
    AbsOp;
    /// The angle from the positive real axis, in radians.
    AngleOp;
}

/// Reads the bits of a complex number as one integer or float, or the other way round.
///
/// ```mlir
/// %bits = complex.bitcast %z : complex<f32> to i64
/// ```
#[op(format = "$operand attr-dict : type($operand) `to` type($result)", traits(Pure), verify)]
pub struct BitcastOp {
    operand: Operand,
    result: Res,
}

impl BitcastOp<'_> {
    fn verify(self) -> Result<()> {
        let (from, to) = (self.operand().ty(), self.result().ty());
        if from == to {
            return Ok(());
        }
        let (before, after) = (bits(from)?, bits(to)?);
        ensure!(
            from.is::<ComplexType>() != to.is::<ComplexType>(),
            "expected a complex type on just one side, found `{from}` and `{to}`"
        );
        ensure!(before == after, "cannot make the {after} bits of `{to}` from the {before} of `{from}`");
        Ok(())
    }
}

fn bits(ty: Type<'_>) -> Result<u32> {
    let (count, scalar) = part_type(ty).map_or((1, ty), |part| (2, part));
    let integer = scalar.cast::<IntegerType>().map(IntegerType::width);
    let Some(width) = integer.or_else(|| scalar.cast::<FloatType>().map(FloatType::width)) else {
        bail!("expected an integer, a float or a complex number, found `{ty}`");
    };
    Ok(count * width)
}
