use dialect_runtime::prelude::*;

#[ty(dialect = "demo", format = "< params >")]
#[same_type(key, value)]
pub struct Map { key: AnyType, value: AnyType }

dialect! { pub static DEMO = "demo" { types: [Map] } }

fn main() {}
