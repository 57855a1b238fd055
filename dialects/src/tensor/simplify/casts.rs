//! Casts that other ops do not need, or whose knowledge they can take over.

use std::iter::zip;

use dialect_runtime::mixed::MixedList;
use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use super::{is_sharper, retype};
use crate::common::simplify::shape;
use crate::tensor::*;

impl<'ir> CastOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        (self.source().ty() == self.dest().ty()).then(|| self.source().into())
    }
}

impl<'ir> BitcastOp<'ir> {
    pub(crate) fn fold(self) -> Option<Folded<'ir>> {
        (self.source().ty() == self.dest().ty()).then(|| self.source().into())
    }
}

pub(super) fn patterns() -> Patterns<'static> {
    rewrite! {
        BitcastOp { source: BitcastOp { source }, dest } if source.ty().has_compatible_shape(dest.ty()) =>
            BitcastOp { source, dest: _ },
        CastOp { source: CastOp { source, dest: middle }, dest } if asserts_nothing(middle, [source, dest]) =>
            CastOp { source, dest: _ },
        CastOp { source: EmptyOp { dynamic_sizes, result }, dest } if is_sharper(dest, result) => {
            let sizes = zip(MixedList::new(dynamic_sizes, shape(result)), shape(dest));
            let left = sizes.filter(|(_, size)| **size == DYNAMIC).filter_map(|(size, _)| size.value());
            EmptyOp { dynamic_sizes: left, result: _ }
        },

        DimOp { source: CastOp { source }, index } if !source.ty().is::<Rank<0>>() => DimOp { source, index },
        ExtractOp { tensor: CastOp { source }, indices } if source.ty().is::<RankedTensorType>() =>
            ExtractOp { tensor: source, indices },
        op @ InsertOp { dest: CastOp { source, dest }, result } if is_sharper(source, dest) => {
            op.set_dest(**edit, source);
            retype(**edit, result, source.ty());
            op
        },
    }
}

/// Whether the types at the two `ends` of a chain of casts agree, and say all that the one in the `middle` does.
fn asserts_nothing<'ir>(middle: Value<'ir>, ends: [Value<'ir>; 2]) -> bool {
    let is_ranked = |value: &Value<'ir>| value.ty().is::<RankedTensorType>();
    let is_said = |(position, size): (usize, &i64)| {
        *size == DYNAMIC || ends.iter().any(|&end| shape(end).get(position) == Some(size))
    };
    ends[0].ty().has_compatible_shape(ends[1].ty())
        && (!is_ranked(&middle) || ends.iter().any(is_ranked))
        && shape(middle).iter().enumerate().all(is_said)
}
