use dialect_runtime::prelude::*;

#[op(format = "$input attr-dict : type($input)")]
pub struct UseOp { input: Value }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
