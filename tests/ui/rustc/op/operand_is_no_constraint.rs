use dialect_runtime::prelude::*;

pub struct Color;

#[op(format = "$color attr-dict")]
pub struct PaintOp { color: Operand<Color> }

dialect! { pub static DEMO = "demo" { ops: [PaintOp] } }

fn main() {}
