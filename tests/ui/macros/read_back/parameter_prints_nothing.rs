use dialect_runtime::prelude::*;

#[derive(Clone, Copy, Param)]
#[param(format = "(`max` $limit^)?")]
pub struct Bound { limit: Option<u32> }

fn main() {}
