use dialect_runtime::prelude::*;

fn same(ty: Type<'_>) -> Type<'_> { ty }

#[op]
#[derived_type(result = same(value))]
pub struct NegOp { value: Operand, result: Res }

dialect! { pub static DEMO = "demo" { ops: [NegOp] } }

fn main() {}
