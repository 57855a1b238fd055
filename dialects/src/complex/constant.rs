//! Constants, as an op and as an attribute.

use dialect_runtime::prelude::*;

/// Gives the number that has these real and imaginary parts.
///
/// ```mlir
/// %i = complex.constant [0.0 : f32, 1.0 : f32] : complex<f32>
/// ```
#[op(format = "$value attr-dict : type($complex)", traits(ConstantLike, Pure), verify, names, fold)]
pub struct ConstantOp {
    value: ArrayAttr,
    complex: Res<ComplexType>,
}

impl<'ir> ConstantOp<'ir> {
    fn verify(self) -> Result<()> {
        verify_parts(self.value(), self.complex().ty())
    }

    fn names(self, names: &mut Names<'ir>) {
        names.value(self.complex(), "cst");
    }

    fn fold(self) -> Option<Folded<'ir>> {
        Some(Folded::Constant(*self.value()))
    }
}

fn verify_parts<'c>(parts: ArrayAttr<'c>, ty: Type<'c>) -> Result<()> {
    let Some(complex) = ty.cast::<ComplexType>() else { bail!("expected a complex type, found `{ty}`") };
    let (count, part_type) = (parts.items().len(), complex.element_type());
    ensure!(count == 2, "expected a real and an imaginary part, found {count} value(s)");
    for part in parts.items() {
        ensure!(
            part.is::<AnyOf<(FloatAttr, IntegerAttr)>>() && part.ty() == Some(part_type),
            "expected each part to be a number of type `{part_type}`, found `{part}`"
        );
    }
    Ok(())
}

/// Builds a constant for a folded result, which is a complex number or one part of it.
pub(super) fn materialize<'ir>(
    at: InsertPoint<'ir>,
    value: Attribute<'ir>,
    ty: Type<'ir>,
) -> Option<Value<'ir>> {
    let Some(parts) = value.cast::<ArrayAttr>() else { return crate::arith::materialize(at, value, ty) };
    verify_parts(parts, ty).ok()?;
    Some(ConstantOp::build(at).value(parts).complex(ty).finish().complex())
}

/// A complex number as an attribute: `#complex.number<:f32 1.0, -2.5>`.
#[attr(dialect = "complex", format = "< `` custom<parts>($real, $imag, $complex_type) >", verify)]
pub struct NumberAttr {
    real: FloatAttr,
    imag: FloatAttr,
    #[self_type]
    complex_type: AnyType,
}

impl NumberAttr<'_> {
    fn verify(self) -> Result<()> {
        let ty = self.complex_type();
        for part in [self.real(), self.imag()].map(FloatAttr::ty) {
            ensure!(
                ty.cast::<ComplexType>().is_some_and(|complex| complex.element_type() == part),
                "expected the type `complex<{part}>`, found `{ty}`"
            );
        }
        Ok(())
    }
}

/// `:f32 1.0, -2.5`, from which the attribute's own type follows.
mod parts {
    use dialect_runtime::prelude::*;

    pub const STARTS: Starts = Starts::with(":");

    pub fn parse<'c>(p: &mut Parser<'c>) -> Result<(FloatAttr<'c>, FloatAttr<'c>, Type<'c>)> {
        p.expect(":")?;
        let ty = *p.read::<FloatType>()?;
        let real = part(p, ty)?;
        p.expect(",")?;
        Ok((real, part(p, ty)?, ComplexType::new(p.context(), ty)?.into()))
    }

    fn part<'c>(p: &mut Parser<'c>, ty: Type<'c>) -> Result<FloatAttr<'c>> {
        let mark = p.mark();
        let part = p.attribute_of(ty)?;
        part.cast::<FloatAttr>().ok_or_else(|| p.error_at(mark, format!("expected a float, found `{part}`")))
    }

    pub fn print<'c>(p: &mut Printer<'c>, real: FloatAttr<'c>, imag: FloatAttr<'c>, _: Type<'c>) {
        write!(p, ":{} ", real.ty());
        p.separated([real, imag], Printer::attribute_without_type);
    }
}
