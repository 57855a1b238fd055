use dialect_runtime::prelude::*;

#[op]
pub struct UseOp { value: Operand }

pub fn add(at: InsertPoint<'_>) {
    UseOp::build(at).finish();
}

dialect! { pub static DEMO = "demo" { ops: [UseOp] } }

fn main() {}
