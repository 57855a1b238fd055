//! What the generic passes need to know of `index`.

use dialect_runtime::prelude::*;

use super::*;
use crate::common::semantics::GuardedDivisions;

pub(super) const SPECULATION: GuardedDivisions = GuardedDivisions {
    is_unsigned: |op| op.is::<AnyOp<(DivUOp, CeilDivUOp, RemUOp)>>(),
    is_signed: |op| op.is::<AnyOp<(DivSOp, CeilDivSOp, FloorDivSOp, RemSOp)>>(),
};
