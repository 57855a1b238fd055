use dialect_runtime::prelude::*;

#[op]
pub struct UseOp { values: Option<Vec<Operand>> }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
