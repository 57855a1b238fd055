use dialect_runtime::prelude::*;

#[op]
pub struct UseOp { values: Vec<Operand> }
pub fn build(at: InsertPoint<'_>) { UseOp::build(at).values([I32]).finish(); }

fn main() {}
