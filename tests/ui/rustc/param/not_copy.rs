use dialect_runtime::prelude::*;

#[derive(Param)]
pub struct Range { low: i64, high: i64 }

fn main() {}
