use dialect_runtime::prelude::*;

#[attr(dialect = "demo")]
pub struct Zero { #[self_type] ty: i64 }

dialect! { pub static DEMO = "demo" { attrs: [Zero] } }

fn main() {}
