//! Identities of matrices, which `canonicalize` applies.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;

use crate::ops::*;

pub(crate) fn identities() -> Patterns<'static> {
    rewrite! {
        TransposeOp { input: TransposeOp { input: a } } => a,
        TransposeOp { input: ProductOp { lhs: TransposeOp { input: a }, rhs: TransposeOp { input: b } } } =>
            ProductOp { lhs: b, rhs: a, result: _ },
        MulOp { either(lhs, rhs): (a, LiteralOp { elements }) } if elements == [1.0] => a,
    }
}
