use dialect_runtime::prelude::*;

#[op]
pub struct UseOp { #[default(1)] value: Operand }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
