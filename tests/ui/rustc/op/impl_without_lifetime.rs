use dialect_runtime::prelude::*;

#[op(verify)]
pub struct NopOp {}

impl NopOp {
    fn verify(self) -> Result<()> { Ok(()) }
}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
