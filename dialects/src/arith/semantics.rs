//! What the generic passes need to know of `arith`.

use dialect_runtime::prelude::*;

use super::*;
use crate::common::semantics::GuardedDivisions;

pub(super) const SPECULATION: GuardedDivisions = GuardedDivisions {
    is_unsigned: |op| op.is::<AnyOp<(DivUIOp, CeilDivUIOp, RemUIOp)>>(),
    is_signed: |op| op.is::<AnyOp<(DivSIOp, CeilDivSIOp, FloorDivSIOp, RemSIOp)>>(),
};
