//! The part of a matrix that one thread holds.

use std::fmt;

use dialect_runtime::prelude::*;

use crate::llvm::StructType;

/// So many registers of one type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fragment(pub(super) usize, pub(super) Register);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Register {
    /// An integer, or packed elements that have no type of their own in a register.
    Word,
    HalfPair,
    Float,
    Double,
}

impl Register {
    pub(super) fn of(ty: Type<'_>) -> Option<Self> {
        if let Some(vector) = ty.cast::<VectorOf<F16>>() {
            return (vector.shape() == [2] && !vector.is_scalable()).then_some(Self::HalfPair);
        }
        [(ty.is::<I32>(), Self::Word), (ty.is::<F32>(), Self::Float), (ty.is::<F64>(), Self::Double)]
            .into_iter()
            .find_map(|(fits, register)| fits.then_some(register))
    }
}

impl Fragment {
    fn is(self, types: Types<'_>) -> bool {
        types.len() == self.0 && types.iter().all(|ty| Register::of(ty) == Some(self.1))
    }

    /// The one of `allowed` that `values` are.
    pub(super) fn of_operands(allowed: &[Self], matrix: &str, values: Values<'_>) -> Result<Self> {
        let types = values.types();
        let found = allowed.iter().copied().find(|fragment| fragment.is(types));
        found.ok_or_else(|| Error::new(format!("expected {} for {matrix}, found ({types})", either(allowed))))
    }

    /// Checks that `result` is a plain struct of one of `allowed`.
    pub(super) fn verify_result(allowed: &[Self], result: Value<'_>) -> Result<()> {
        let ty = result.ty();
        let plain = ty.cast::<StructType>().filter(|ty| ty.name().is_none() && !ty.is_packed());
        ensure!(
            plain.is_some_and(|ty| allowed.iter().any(|fragment| fragment.is(ty.members()))),
            "expected the result to be a struct of {}, found `{ty}`",
            either(allowed)
        );
        Ok(())
    }

    /// Checks the result of a load, which gives a lone register without a struct around it.
    pub(super) fn verify_unwrapped(self, result: Value<'_>) -> Result<()> {
        let ty = result.ty();
        ensure!(Register::of(ty) == Some(self.1), "expected the result to be `{}`, found `{ty}`", self.1);
        Ok(())
    }
}

fn either(fragments: &[Fragment]) -> String {
    let each: Vec<_> =
        fragments.iter().map(|Fragment(count, register)| format!("{count} x `{register}`")).collect();
    each.join(" or ")
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Word => "i32",
            Self::HalfPair => "vector<2xf16>",
            Self::Float => "f32",
            Self::Double => "f64",
        })
    }
}
