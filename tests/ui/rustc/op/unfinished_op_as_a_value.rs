use dialect_runtime::prelude::*;

#[op]
pub struct OneOp { result: Res<I32> }
#[op]
pub struct UseOp { value: Operand }
pub fn build(at: InsertPoint<'_>) { UseOp::build(at).value(OneOp::build(at)).finish(); }

fn main() {}
