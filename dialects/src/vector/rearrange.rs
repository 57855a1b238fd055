//! Ops that put elements in another order.

use dialect_runtime::prelude::*;

use super::elements::POISON_INDEX;
use super::shape::{Dim, FixedVector, NdVector, dims, vector_of, vector_type};

/// Picks rows of `v1` and `v2`, which `mask` numbers as if they were one vector.
///
/// ```mlir
/// %ends = vector.shuffle %a, %b [0, 7] : vector<4xf32>, vector<4xf32>
/// ```
#[op(format = "operands $mask attr-dict : type(operands)", traits(Pure), infer, verify)]
#[same_element_type]
#[same_rank(v1, v2)]
pub struct ShuffleOp {
    v1: Operand<FixedVector>,
    v2: Operand<FixedVector>,
    mask: DenseArray<i64>,
    vector: Res<NdVector>,
}

impl<'ir> ShuffleOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        let first = vector_type(self.v1())?;
        ensure!(!self.mask().is_empty(), "expected at least one index in the mask");
        let shape = [&[self.mask().len() as i64], rows(first).1].concat();
        Ok(vec![VectorType::new(self.context(), &shape, first.element_type())?.into()])
    }

    fn verify(self) -> Result<()> {
        let (first, second) = (vector_type(self.v1())?, vector_type(self.v2())?);
        let ((first_count, first_row), (second_count, second_row)) = (rows(first), rows(second));
        ensure!(
            first_row == second_row,
            "expected only the first size to differ, found `{first}` and `{second}`"
        );
        let count = first_count.saturating_add(second_count);
        match self.mask().iter().find(|index| !(POISON_INDEX..count).contains(index)) {
            Some(index) => bail!("expected a mask index below {count}, or -1 for poison, found {index}"),
            None => Ok(()),
        }
    }
}

/// How many rows a vector has, and the shape of each. One of rank 0 is a single row.
fn rows(vector: VectorType<'_>) -> (i64, &[i64]) {
    vector.shape().split_first().map_or((1, &[]), |(&count, row)| (count, row))
}

/// Takes elements from `lhs` and `rhs` in turn, along the last dimension.
///
/// ```mlir
/// %mixed = vector.interleave %even, %odd : vector<4xf32> -> vector<8xf32>
/// ```
#[op(format = "$lhs , $rhs attr-dict : type($lhs) -> type($result)", traits(Pure))]
#[same_type(lhs, rhs)]
#[derived_type(result = doubled(lhs))]
pub struct InterleaveOp {
    lhs: Operand<VectorType>,
    rhs: Operand<VectorType>,
    result: Res<NdVector>,
}

/// Parts the elements at even and at odd places of the last dimension.
///
/// ```mlir
/// %even, %odd = vector.deinterleave %mixed : vector<8xf32> -> vector<4xf32>
/// ```
#[op(format = "$source attr-dict : type($source) -> type($res1)", traits(Pure))]
#[same_type(res1, res2)]
#[derived_type(res1 = halved(source))]
pub struct DeinterleaveOp {
    source: Operand<NdVector>,
    res1: Res<NdVector>,
    res2: Res<NdVector>,
}

fn doubled(ty: Type<'_>) -> Option<Type<'_>> {
    with_last_size(ty, |size| size.checked_mul(2))
}

fn halved(ty: Type<'_>) -> Option<Type<'_>> {
    with_last_size(ty, |size| (size % 2 == 0).then_some(size / 2))
}

fn with_last_size(ty: Type<'_>, change: fn(i64) -> Option<i64>) -> Option<Type<'_>> {
    let vector = ty.cast::<VectorType>()?;
    let mut dims = dims(vector);
    let last = dims.pop().unwrap_or(Dim::fixed(1));
    dims.push(Dim { size: change(last.size)?, ..last });
    vector_of(&dims, vector.element_type()).ok().map(Into::into)
}

/// Reorders dimensions: the result's dimension `i` is the operand's dimension `permutation[i]`.
///
/// ```mlir
/// %turned = vector.transpose %rows, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
/// ```
#[op(format = "$vector , $permutation attr-dict : type($vector) `to` type($result)", traits(Pure), verify)]
#[same_element_type(vector, result)]
pub struct TransposeOp {
    vector: Operand<VectorType>,
    permutation: DenseArray<i64>,
    result: Res<VectorType>,
}

impl TransposeOp<'_> {
    fn verify(self) -> Result<()> {
        let (source, result) = (vector_type(self.vector())?, vector_type(self.result())?);
        let (order, mut unused) =
            (self.permutation(), source.shape().iter().copied().map(Some).collect::<Vec<_>>());
        let shape: Option<Vec<_>> =
            order.iter().map(|&dim| unused.get_mut(usize::try_from(dim).ok()?)?.take()).collect();
        let Some(shape) = shape.filter(|shape| shape.len() == source.rank()) else {
            bail!("expected each dimension of `{source}` once, found {order:?}");
        };
        ensure!(result.shape() == shape, "expected a result of shape {shape:?}, found `{result}`");
        Ok(())
    }
}
