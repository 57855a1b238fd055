use dialect_runtime::prelude::*;

#[clause]
pub struct If { condition: Option<Operand<I1>> }

#[op]
pub struct ForkOp { guard: If }

dialect! { pub static DEMO = "demo" { ops: [ForkOp] } }

fn main() {}
