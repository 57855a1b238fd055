use dialect_runtime::prelude::*;

#[clause(format = "`if` `(` $conditon `)`")]
pub struct If { condition: Option<Operand<I1>> }

#[op(format = "oilist($guard) attr-dict")]
pub struct ForkOp { guard: Clause<If> }

dialect! { pub static DEMO = "demo" { ops: [ForkOp] } }

fn main() {}
