use dialect_runtime::prelude::*;

#[op(verify = "check")]
pub struct NopOp {}

fn main() {}
