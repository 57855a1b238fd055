use dialect_runtime::prelude::*;

#[constraint]
pub fn Narrow(ty: IntegerType<'_>) -> bool { ty.width() < 32 }

#[op]
pub struct UseOp { value: Operand<Narrow> }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
