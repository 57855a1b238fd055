//! Single elements, and tensors that are made of known ones.

use std::iter::zip;

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::{dense, spread, yielded};
use crate::arith::IndexCastOp;
use crate::common::simplify::{flat_position, number, shape};
use crate::tensor::*;

impl<'ir> FromElementsOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        dense(
            self.result(),
            self.elements().iter().map(Value::constant::<AnyAttr>).collect::<Option<Vec<_>>>()?,
        )
    }
}

impl<'ir> SplatOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        dense(self.aggregate(), [self.input().constant::<AnyOf<(IntegerAttr, FloatAttr)>>()?])
    }
}

impl<'ir> GatherOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        spread(self.source(), self.result())
    }
}

impl<'ir> InsertOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let everywhere = self.dest().constant::<DenseElementsAttr>()?.splat_value()?;
        (self.scalar().constant::<AnyAttr>()? == everywhere).then(|| self.dest().into())
    }
}

impl<'ir> ExtractOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let (tensor, indices) = (self.tensor(), self.indices());
        let position = || flat_position(shape(tensor), indices.iter().map(number));
        if let Some(elements) = tensor.constant::<DenseElementsAttr>() {
            return elements.splat_value().or_else(|| elements.get(position()?)).map(Folded::Constant);
        }
        if let Some(elements) = tensor.constant::<SparseElementsAttr>() {
            return sparse_element(elements, tensor, position()?).map(Folded::Constant);
        }
        if let Some(listed) = tensor.defined_by::<FromElementsOp>() {
            return listed.elements().get(position()?).map(Folded::Value);
        }
        let insert = tensor.defined_by::<InsertOp>()?;
        let is_same = |(a, b)| number(a).is_some_and(|a| number(b) == Some(a));
        zip(insert.indices(), indices).all(is_same).then(|| insert.scalar().into())
    }
}

/// The element of the constant `tensor` that has this place in row-major order.
fn sparse_element<'ir>(
    elements: SparseElementsAttr<'ir>,
    tensor: Value<'ir>,
    position: usize,
) -> Option<Attribute<'ir>> {
    let (values, sizes) = (elements.values().cast::<DenseElementsAttr>()?, shape(tensor));
    let index = |at| elements.indices().get(at)?.cast::<IntegerAttr>()?.to_i64();
    let place = |entry: usize| flat_position(sizes, (entry * sizes.len()..).map(index));
    let (context, ty) = (tensor.ty().context(), tensor.ty().element_or_self());
    match (0..values.len()).find(|&entry| place(entry) == Some(position)) {
        Some(entry) => values.get(entry),
        None if ty.is::<FloatType>() => Some(FloatAttr::from_bits(context, ty, 0).into()),
        None => ty.is::<AnyOf<(IntegerType, Index)>>().then(|| IntegerAttr::new(context, ty, 0).into()),
    }
}

pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        ExtractOp { tensor: IndexCastOp { input }, indices } if input.ty().is::<RankedTensorType>() =>
            IndexCastOp { input: ExtractOp { tensor: input, indices }, out: _ },
        /// A body that reads memory might find something else there by now.
        ExtractOp { tensor: generate @ GenerateOp { body }, indices }
            if generate.is_effect_free() && let Some(element) = yielded(body) => {
            let mut mapping = Mapping::from_iter(zip(body.arguments(), indices));
            for op in Vec::from_iter(body.ops().filter(|op| op.next_op().is_some())) {
                at.clone_op(op, &mut mapping);
            }
            mapping.value(element)
        },
    }
}
