use dialect_runtime::prelude::*;

#[derive(Clone, Param)]
pub struct Column { name: String }

fn main() {}
