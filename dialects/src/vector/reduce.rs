//! Ops that combine the elements of one vector.

use dialect_runtime::prelude::*;

use super::Maskable;
use super::shape::{NdVector, dims, expect_type, mask_like, vector_or_scalar, vector_type};
use crate::arith::FastMathFlags;

/// How a reduction makes one number of two.
#[enum_attr(
    dialect = "vector",
    mnemonic = "kind",
    format = "< $value >",
    attr_class = "Vector_CombiningKindAttr"
)]
pub enum CombiningKind {
    #[symbol = "ADD"]
    Add,
    #[symbol = "MUL"]
    Mul,
    #[symbol = "MINUI"]
    Minui,
    #[symbol = "MINSI"]
    Minsi,
    #[symbol = "MINNUMF"]
    Minnumf,
    #[symbol = "MAXUI"]
    Maxui,
    #[symbol = "MAXSI"]
    Maxsi,
    #[symbol = "MAXNUMF"]
    Maxnumf,
    #[symbol = "AND"]
    And,
    #[symbol = "OR"]
    Or,
    #[symbol = "XOR"]
    Xor,
    #[symbol = "MINIMUMF"]
    Minimumf,
    #[symbol = "MAXIMUMF"]
    Maximumf,
}

impl CombiningKind {
    /// Checks that it can combine values of type `element`.
    pub(super) fn verify_element(self, element: Type<'_>) -> Result<()> {
        let (is_integer, is_float) = (element.is::<AnyOf<(IntegerType, Index)>>(), element.is::<FloatType>());
        let (fits, expected) = match self {
            Self::Add | Self::Mul => (is_integer || is_float, "numbers"),
            Self::Minnumf | Self::Maxnumf | Self::Minimumf | Self::Maximumf => (is_float, "floats"),
            Self::Minui | Self::Minsi | Self::Maxui | Self::Maxsi | Self::And | Self::Or | Self::Xor => {
                (is_integer, "integers")
            }
        };
        ensure!(fits, "expected {expected} to combine with `{self}`, found `{element}`");
        Ok(())
    }
}

/// Combines all elements of a vector of rank 0 or 1, and `acc` if there is one, into a scalar.
///
/// ```mlir
/// %sum = vector.reduction <add>, %v : vector<8xf32> into f32
/// ```
#[op(
    format = [
        "$kind , $vector (, $acc^)? (`fastmath` `` $fastmath^)? attr-dict",
        ": type($vector) `into` type($dest)",
    ],
    traits(Pure),
    interfaces(Maskable),
    verify
)]
#[same_element_type(vector, dest)]
#[same_type(dest, acc)]
pub struct ReductionOp {
    kind: CombiningKind,
    vector: Operand<VectorType>,
    acc: Option<Operand>,
    #[default]
    fastmath: FastMathFlags,
    dest: Res,
}

impl ReductionOp<'_> {
    fn verify(self) -> Result<()> {
        let vector = vector_type(self.vector())?;
        ensure!(vector.rank() <= 1, "expected a vector of rank 0 or 1, found `{vector}`");
        self.kind().verify_element(self.dest().ty())
    }
}

impl<'ir> Maskable<'ir> for ReductionOp<'ir> {
    fn mask_type(&self) -> Option<VectorType<'ir>> {
        mask_like(self.vector())
    }
}

/// Combines a vector along some of its dimensions, starting from `acc`.
///
/// ```mlir
/// %sums = vector.multi_reduction <add>, %rows, %zeros [1] : vector<2x4xf32> to vector<2xf32>
/// ```
#[op(
    name = "multi_reduction",
    format = "$kind , $source , $acc attr-dict $reduction_dims : type($source) `to` type($dest)",
    traits(Pure),
    interfaces(Maskable),
    verify
)]
#[same_type(dest, acc)]
pub struct MultiDimReductionOp {
    kind: CombiningKind,
    source: Operand<NdVector>,
    acc: Operand,
    reduction_dims: DenseArray<i64>,
    dest: Res,
}

impl MultiDimReductionOp<'_> {
    fn verify(self) -> Result<()> {
        let source = vector_type(self.source())?;
        let kept = (0..).zip(dims(source)).filter(|(index, _)| !self.reduction_dims().contains(index));
        let kept: Vec<_> = kept.map(|(_, dim)| dim).collect();
        expect_type("result", self.dest(), vector_or_scalar(&kept, source.element_type())?)
    }
}

impl<'ir> Maskable<'ir> for MultiDimReductionOp<'ir> {
    fn mask_type(&self) -> Option<VectorType<'ir>> {
        mask_like(self.source())
    }
}

/// The running totals along one dimension, and the last of them.
///
/// ```mlir
/// %running, %last = vector.scan <add>, %rows, %zeros {inclusive = true, reduction_dim = 1}
///     : vector<2x4xf32>, vector<2xf32>
/// ```
#[op(
    format = "$kind , $source , $initial_value attr-dict : type($source) , type($initial_value)",
    traits(Pure),
    verify
)]
#[same_type(source, dest)]
#[same_type(initial_value, accumulated_value)]
pub struct ScanOp {
    kind: CombiningKind,
    source: Operand<NdVector>,
    initial_value: Operand<VectorType>,
    reduction_dim: i64,
    inclusive: bool,
    dest: Res<NdVector>,
    accumulated_value: Res<VectorType>,
}

impl ScanOp<'_> {
    fn verify(self) -> Result<()> {
        let (source, initial) = (vector_type(self.source())?, vector_type(self.initial_value())?);
        let (dim, mut shape) = (self.reduction_dim(), source.shape().to_vec());
        match usize::try_from(dim) {
            Ok(dim) if dim < shape.len() => shape.remove(dim),
            _ => bail!("expected a dimension of `{source}` to scan along, found {dim}"),
        };
        ensure!(initial.shape() == shape, "expected an initial value of shape {shape:?}, found `{initial}`");
        self.kind().verify_element(source.element_type())
    }
}
