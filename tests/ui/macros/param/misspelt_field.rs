use dialect_runtime::prelude::*;

#[derive(Clone, Copy, Param)]
#[param(format = "$low `to` $hihg")]
pub struct Range { low: i64, high: i64 }

#[ty(dialect = "demo", format = "< $range >")]
pub struct Bounded { range: Range }

dialect! { pub static DEMO = "demo" { types: [Bounded] } }

fn main() {}
