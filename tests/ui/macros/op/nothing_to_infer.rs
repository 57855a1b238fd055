use dialect_runtime::prelude::*;

#[op(infer)]
pub struct NopOp {}

impl<'ir> NopOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> { Ok(Vec::new()) }
}

dialect! { pub static DEMO = "demo" { ops: [NopOp] } }

fn main() {}
