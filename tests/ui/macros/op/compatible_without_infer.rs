use dialect_runtime::prelude::*;

#[op(compatible_results)]
pub struct NopOp { result: Res }
impl NopOp<'_> { fn compatible_results(self, _: &[Type<'_>]) -> bool { true } }

fn main() {}
