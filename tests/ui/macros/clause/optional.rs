use dialect_runtime::prelude::*;

#[clause]
pub struct If { condition: Option<Operand<I1>> }

#[op]
pub struct ForkOp { guard: Option<Clause<If>> }

dialect! { pub static DEMO = "demo" { ops: [ForkOp] } }

fn main() {}
