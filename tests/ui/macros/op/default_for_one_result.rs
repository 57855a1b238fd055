use dialect_runtime::prelude::*;

#[op(default_results)]
pub struct NopOp { result: Res }
impl<'ir> NopOp<'ir> { fn default_results(self) -> Types<'ir> { Types::default() } }

fn main() {}
