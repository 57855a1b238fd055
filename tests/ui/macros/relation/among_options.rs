use dialect_runtime::prelude::*;

#[op(format = "$a attr-dict : type($a)", same_type)]
pub struct NegOp { a: Operand, result: Res }

fn main() {}
