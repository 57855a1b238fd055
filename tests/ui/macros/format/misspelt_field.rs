use dialect_runtime::prelude::*;

#[op(format = "$vaule attr-dict")]
pub struct UseOp { value: Operand<I32> }

pub fn used(op: UseOp<'_>) -> Value<'_> { op.value() }

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
