use dialect_runtime::prelude::*;

#[ty(dialect = "demo", format = "< $name , $body >")]
pub struct Record { name: String, #[mutable] body: AnyType }

dialect! { pub static DEMO = "demo" { types: [Record] } }

fn main() {}
