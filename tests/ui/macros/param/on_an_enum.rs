use dialect_runtime::prelude::*;

#[derive(Clone, Copy, Param)]
pub enum Side { Left, Right }

fn main() {}
