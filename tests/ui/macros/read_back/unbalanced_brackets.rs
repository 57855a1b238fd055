use dialect_runtime::prelude::*;

#[attr(dialect = "demo", format = "[$p > $q]")]
pub struct Order { p: i64, q: i64 }

dialect! { pub static DEMO = "demo" { attrs: [Order] } }

fn main() {}
