use dialect_runtime::prelude::*;

#[op(name = nop)]
pub struct NopOp {}

fn main() {}
