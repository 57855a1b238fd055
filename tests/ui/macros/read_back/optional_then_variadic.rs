use dialect_runtime::prelude::*;

#[op(format = "[ $a $rest ] attr-dict")]
pub struct JoinOp { a: Option<Operand<I32>>, rest: Vec<Operand<I32>> }

dialect! { pub static DEMO = "demo" { ops: [JoinOp] } }

fn main() {}
