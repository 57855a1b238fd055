use dialect_runtime::prelude::*;

#[op(format = "(`n` $n^)? attr-dict")]
pub struct NopOp { #[default = 3] n: i64 }

fn main() {}
