use dialect_runtime::prelude::*;

#[op]
pub struct NopOp { #[typed] n: i64 }

fn main() {}
