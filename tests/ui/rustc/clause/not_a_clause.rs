use dialect_runtime::prelude::*;

pub struct If;

#[op]
pub struct ForkOp { guard: Clause<If> }

fn main() {}
