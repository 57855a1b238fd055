use dialect_runtime::prelude::*;

#[clause]
pub struct If { condition: Option<Operand<I1>> }

#[clause]
pub struct Guarded { guard: Clause<If> }

fn main() {}
