use dialect_runtime::prelude::*;

#[attr(dialect = "demo", format = "< $ty >")]
pub struct Zero { #[self_type] ty: AnyType }

dialect! { pub static DEMO = "demo" { attrs: [Zero] } }

fn main() {}
