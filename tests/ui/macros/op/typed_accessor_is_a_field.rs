use dialect_runtime::prelude::*;

#[op]
pub struct NopOp { #[typed] value: Operand<VectorType>, value_type: AnyType }

fn main() {}
