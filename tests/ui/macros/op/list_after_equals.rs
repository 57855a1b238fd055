use dialect_runtime::prelude::*;

#[op(traits = [Pure])]
pub struct NopOp {}

fn main() {}
