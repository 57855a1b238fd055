//! What the named ops compute at each step.

use dialect_runtime::prelude::*;

use super::ElementwiseKind::{self, Add, MaxUnsigned, MinUnsigned, Mul, Sub};
use super::TypeFn::{self, CastSigned, CastUnsigned};
use super::recipe::{Recipe, Scalar};

/// The new element of the one output, from the elements of the inputs and its old one.
#[derive(Clone, Copy)]
pub(super) enum Formula {
    /// The input.
    Identity,
    /// The input, converted to the output's type.
    Convert,
    /// A function of the inputs.
    Apply(ElementwiseKind),
    /// `old + a * b`, in the output's type.
    MultiplyAdd,
    /// `old + (a - a_zero) * (b - b_zero)`, in the output's type.
    QuantizedMultiplyAdd,
    /// A function of the old element and the first input. The second only has the shape of the window.
    Pool(ElementwiseKind),
    /// A number between two bounds, which depends on a seed and on the two counters.
    Random,
}

impl Formula {
    pub fn input_count(self) -> usize {
        match self {
            Self::Identity | Self::Convert => 1,
            Self::Apply(kind) => kind.arity(),
            Self::MultiplyAdd | Self::Pool(_) => 2,
            Self::Random => 3,
            Self::QuantizedMultiplyAdd => 4,
        }
    }

    /// Its body, for elements of these types. `cast` is how an op that has the choice converts them.
    pub fn recipe<'c>(
        self,
        context: &'c Context,
        elements: Vec<Type<'c>>,
        cast: TypeFn,
    ) -> Result<Recipe<'c>> {
        Recipe::new(context, elements, |body, elements| match (self, elements) {
            (Self::Identity, &[input, _]) => Ok(input),
            (Self::Convert, &[input, old]) => body.cast(cast, input, old.ty),
            (Self::Apply(kind), [inputs @ .., _]) if inputs.len() == kind.arity() => body.apply(kind, inputs),
            (Self::MultiplyAdd, &[a, b, old]) => {
                let factors = [body.cast(cast, a, old.ty)?, body.cast(cast, b, old.ty)?];
                add_product(body, old, factors)
            }
            (Self::QuantizedMultiplyAdd, &[a, b, a_zero, b_zero, old]) => {
                let mut centred = |value, zero| {
                    let terms = [body.cast(CastSigned, value, old.ty)?, body.cast(CastSigned, zero, old.ty)?];
                    body.apply(Sub, &terms)
                };
                let factors = [centred(a, a_zero)?, centred(b, b_zero)?];
                add_product(body, old, factors)
            }
            (Self::Pool(kind), &[input, _, old]) => {
                let cast = if matches!(kind, MaxUnsigned | MinUnsigned) { CastUnsigned } else { CastSigned };
                let input = body.cast(cast, input, old.ty)?;
                body.apply(kind, &[old, input])
            }
            (Self::Random, &[least, most, seed, old]) => {
                let number = random(body, least, most, seed)?;
                body.cast(CastSigned, number, old.ty)
            }
            _ => bail!(
                "expected {} input(s) and one output, found {} operand(s)",
                self.input_count(),
                elements.len()
            ),
        })
    }
}

fn add_product<'c>(body: &mut Recipe<'c>, sum: Scalar<'c>, factors: [Scalar<'c>; 2]) -> Result<Scalar<'c>> {
    let product = body.apply(Mul, &factors)?;
    body.apply(Add, &[sum, product])
}

/// Each counter is stirred into the seed by a step of C's classic `rand`, and the outcome is scaled to the
/// bounds.
fn random<'c>(
    body: &mut Recipe<'c>,
    least: Scalar<'c>,
    most: Scalar<'c>,
    seed: Scalar<'c>,
) -> Result<Scalar<'c>> {
    let (word, real) = (I32.into_type(body.context()), F64.into_type(body.context()));
    let offset = body.integer(i32::MAX.into(), real)?;
    let (column, row) = (body.counter(1, word)?, body.counter(0, word)?);
    let mut state = seed;
    for counter in [row, column] {
        state = body.apply(Add, &[counter, state])?;
        for (kind, constant) in [(Mul, 1_103_515_245), (Add, 12_345)] {
            let constant = body.integer(constant, word)?;
            state = body.apply(kind, &[state, constant])?;
        }
    }
    let signed = body.cast(CastSigned, state, real)?;
    let positive = body.apply(Add, &[offset, signed])?;
    let terms = [body.apply(Sub, &[most, least])?, body.float(2.328_306_4e-10, real)];
    let scale = body.apply(Mul, &terms)?;
    let scaled = body.apply(Mul, &[positive, scale])?;
    body.apply(Add, &[scaled, least])
}
