use dialect_runtime::prelude::*;

#[op(Pure)]
pub struct NopOp {}

fn main() {}
