//! Constants.

use dialect_runtime::prelude::*;

use crate::ub::{Poison, UB};

/// Gives a number, or a vector or tensor of numbers.
///
/// ```mlir
/// %answer = arith.constant 42 : i32
/// %ones = arith.constant dense<1.0> : vector<4xf32>
/// ```
#[op(format = "attr-dict $value", traits(ConstantLike, Pure), verify, names, fold)]
#[same_type(value, result)]
pub struct ConstantOp {
    value: TypedAttr,
    result: Res,
}

impl<'ir> ConstantOp<'ir> {
    /// Builds the constant of type `ty` that has the low bits of `value`.
    ///
    /// # Panics
    /// If `ty` is not an integer or index type.
    #[track_caller]
    pub fn integer(at: InsertPoint<'ir>, ty: impl IntoType<'ir>, value: i64) -> Self {
        Self::build(at).value(IntegerAttr::new(at.context(), ty, value)).finish()
    }

    fn verify(self) -> Result<()> {
        verify_constant(*self.value(), self.result().ty())
    }

    fn names(self, names: &mut Names<'ir>) {
        let result = self.result();
        let Some(integer) = self.value().cast::<IntegerAttr>() else { return names.value(result, "cst") };
        if result.ty().is::<I1>() {
            return names.value(result, !integer.is_zero());
        }
        match (integer.to_i64(), result.ty().cast::<IntegerType>()) {
            (Some(number), None) => names.value(result, format_args!("c{number}")),
            (Some(number), Some(ty)) if ty.is_signless() => {
                names.value(result, format_args!("c{number}_i{}", ty.width()))
            }
            _ => names.value(result, format_args!("c{}", integer.to_string().replace(" : ", "_"))),
        }
    }

    fn fold(self) -> Option<Folded<'ir>> {
        Some(Folded::Constant(*self.value()))
    }
}

fn verify_constant<'c>(value: Attribute<'c>, ty: Type<'c>) -> Result<()> {
    let has_sign = ty.cast::<IntegerType>().is_some_and(|integer| !integer.is_signless());
    ensure!(!has_sign, "expected a signless integer type, found `{ty}`");
    ensure!(
        value.is::<IntegerAttr>() || value.is::<FloatAttr>() || value.is::<ElementsAttr>(),
        "expected an integer, a float or elements, found `{value}`"
    );
    if ty.cast::<VectorType>().is_some_and(VectorType::is_scalable) {
        let is_splat = value.cast::<DenseElementsAttr>().is_some_and(DenseElementsAttr::is_splat);
        ensure!(is_splat, "expected one value for all elements of the scalable `{ty}`");
    }
    Ok(())
}

/// Builds an `arith.constant` or a `ub.poison` for a folded result, if one can hold it.
pub(crate) fn materialize<'ir>(
    at: InsertPoint<'ir>,
    value: Attribute<'ir>,
    ty: Type<'ir>,
) -> Option<Value<'ir>> {
    if value.is::<dyn Poison>() {
        return at.constant(&UB, value, ty);
    }
    let typed = value.cast::<TypedAttr>().filter(|typed| typed.ty() == ty)?;
    verify_constant(value, ty).ok()?;
    Some(ConstantOp::build(at).value(typed).finish().result())
}
