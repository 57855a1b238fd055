use dialect_runtime::prelude::*;

pub struct Color(u8);

#[constraint(expected = "a dark color")]
pub fn Dark(color: Color) -> bool { color.0 < 8 }

#[op(format = "$color attr-dict")]
pub struct PaintOp { color: Dark }

dialect! { pub static DEMO = "demo" { ops: [PaintOp] } }

fn main() {}
