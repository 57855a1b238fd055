use dialect_runtime::prelude::*;

#[op(verify)]
pub struct NopOp {}

impl NopOp<'_> {
    fn verify(self) -> bool { true }
}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
