use dialect_runtime::prelude::*;

#[op]
pub struct SplitOp { low: Res<I32>, high: Res<I32> }
#[op]
pub struct UseOp { value: Operand }
pub fn build(at: InsertPoint<'_>) { UseOp::build(at).value(SplitOp::build(at).finish()).finish(); }

fn main() {}
