//! Sizes that are known, and reshapes that can be left out.

use std::iter::zip;

use dialect_runtime::mixed::{Mixed, split};
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::{cast_to, is_sharper, reshaped, retype, spread};
use crate::common::DestinationStyle;
use crate::common::extent::{may_be_equal, sum};
use crate::common::simplify::{
    as_index, dimension, fold_dim, fold_rank, known, number, refines, shape, sharpened,
};
use crate::tensor::*;

crate::common::simplify::reshapes::reshape_rules!();

impl<'ir> DimOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let keeps_rank =
            |slice: &ExtractSliceOp<'ir>| slice.source_type().rank() == slice.result_type().rank();
        fold_dim(self.source(), self.index(), |op| {
            (op.cast::<EmptyOp>().map(EmptyOp::dynamic_sizes))
                .or_else(|| op.cast::<GenerateOp>().map(GenerateOp::dynamic_extents))
                .or_else(|| {
                    op.cast::<ExtractSliceOp>().filter(keeps_rank).map(|slice| slice.window().sizes())
                })
        })
    }
}

impl<'ir> RankOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        fold_rank(self.tensor())
    }
}

impl<'ir> ReshapeOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let source = self.source();
        let is_own = |(position, size): (usize, Value<'ir>)| match size.defined_by::<DimOp>() {
            Some(dim) => dim.source() == source && dimension(source, dim.index()) == Some(position),
            None => number(size).is_some_and(|size| shape(source).get(position) == Some(&size)),
        };
        let has_own_sizes = |listed: FromElementsOp<'ir>| listed.elements().iter().enumerate().all(is_own);
        let changes_nothing = source.ty() == self.result().ty()
            && source.ty().is::<RankedTensorType>()
            && (shape(source).len() < 2
                || self.shape().defined_by::<FromElementsOp>().is_some_and(has_own_sizes));
        spread(source, self.result()).or_else(|| changes_nothing.then(|| source.into()))
    }
}

impl<'ir> ConcatOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        let [only] = self.inputs().exactly()?;
        (only.ty() == self.result().ty()).then(|| only.into())
    }

    /// The shape that the types of the inputs tell of the result.
    fn told_shape(self) -> Vec<i64> {
        let size = |position: usize| {
            let mut sizes = self.inputs().iter().filter_map(|input| shape(input).get(position).copied());
            if position as i64 == self.dim() {
                sizes.fold(0, sum)
            } else {
                sizes.find(|&size| size != DYNAMIC).unwrap_or(DYNAMIC)
            }
        };
        (0..self.result_type().rank()).map(size).collect()
    }

    /// The shape of each input with what the others tell of it, if that is more for any.
    fn sharper_inputs(self) -> Option<Vec<Vec<i64>>> {
        let (joined, told) = (usize::try_from(self.dim()).ok()?, self.told_shape());
        let shape_of = |input| {
            Some([told.get(..joined)?, shape(input).get(joined..=joined)?, told.get(joined + 1..)?].concat())
        };
        let shapes = self.inputs().iter().map(shape_of).collect::<Option<Vec<_>>>()?;
        zip(self.inputs(), &shapes).any(|(input, sizes)| shape(input) != sizes).then_some(shapes)
    }
}

pub(super) fn patterns() -> Patterns<'static> {
    merged_reshapes().merge(rewrite! {
        op @ EmptyOp { dynamic_sizes, result } if let Some((left, sizes)) = sharpened(result, dynamic_sizes) => {
            retype(**edit, result, reshaped(result, &sizes)?);
            op.set_dynamic_sizes(**edit, left);
            op
        },
        op @ GenerateOp { dynamic_extents, result } if let Some((left, sizes)) = sharpened(result, dynamic_extents) => {
            retype(**edit, result, reshaped(result, &sizes)?);
            op.set_dynamic_extents(**edit, left);
            op
        },

        dim_of_copy: DimOp { source, index }
            if let Some(original) = source.defined_by::<dyn DestinationStyle>().and_then(|op| op.destination_of(source)) =>
            DimOp { source: original, index },
        DimOp { source: ReshapeOp { shape }, index } =>
            as_index(at, ExtractOp::build(at).tensor(shape).indices([index]).finish().result()),
        ReshapeOp { source: ReshapeOp { source }, shape, result } if may_have_same_count(source, result) =>
            ReshapeOp { source, shape, result: _ },

        ExpandShapeOp { src: SplatOp { input, dynamic_sizes: [] } } => SplatOp { input, aggregate: _ },
        CollapseShapeOp { src: SplatOp { input, dynamic_sizes: [] } } => SplatOp { input, aggregate: _ },
        ExpandShapeOp { src: FromElementsOp { elements } } => FromElementsOp { elements, result: _ },
        CollapseShapeOp { src: FromElementsOp { elements } } => FromElementsOp { elements, result: _ },
        op @ CollapseShapeOp { src: CastOp { source, dest }, reassociation, result } if is_sharper(source, dest) => {
            retype(**edit, result, reshaped(result, &reshapes::collapsed_shape(reassociation, shape(source)))?);
            op.set_src(**edit, source);
            op
        },
        op @ ExpandShapeOp { src: CastOp { source, dest }, reassociation, result }
            if is_sharper(source, dest) && let Some(sizes) = sharper_output(op, shape(source)) => {
            let expanded = split(&sizes).1;
            op.set_src(**edit, cast_to(at, dest, reshaped(dest, &reshapes::collapsed_shape(reassociation, &expanded))?));
            op.set_mixed_output_shape(**edit, sizes);
            retype(**edit, result, reshaped(result, &expanded)?);
            op
        },

        ConcatOp { inputs: [only], result } => cast_to(at, only, result.ty()),
        sharper_inputs: op @ ConcatOp { inputs } if let Some(shapes) = op.sharper_inputs() => {
            let casts = zip(inputs, shapes).map(|(input, sizes)| Ok(cast_to(at, input, reshaped(input, &sizes)?)));
            op.set_inputs(**edit, casts.collect::<Result<Vec<_>>>()?);
            op
        },
        sharper_result: op @ ConcatOp { result } if let told = op.told_shape() && !refines(shape(result), &told) => {
            retype(**edit, result, reshaped(result, &told)?);
            op
        },
    })
}

fn may_have_same_count<'ir>(one: Value<'ir>, other: Value<'ir>) -> bool {
    let count = |tensor: Value<'ir>| {
        tensor.ty().cast::<ShapedType>().and_then(ShapedType::element_count).unwrap_or(DYNAMIC)
    };
    may_be_equal(count(one), count(other))
}

/// The output sizes with numbers for the constants in each group whose size `source` has, if the type gains any.
fn sharper_output<'ir>(op: ExpandShapeOp<'ir>, source: &[i64]) -> Option<Vec<Mixed<'ir>>> {
    let (mut sizes, old) = (op.mixed_output_shape().to_vec(), op.result_type().shape());
    for (group, _) in zip(reshapes::groups(op.reassociation()), source).filter(|(_, size)| **size != DYNAMIC)
    {
        for size in &mut sizes[group] {
            *size = known(*size).filter(|&size| size >= 0).map_or(*size, Mixed::Constant);
        }
    }
    let new = split(&sizes).1;
    (new != old && refines(&new, old)).then_some(sizes)
}
