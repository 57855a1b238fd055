use dialect_runtime::prelude::*;

#[ty(dialect = "demo", format = "< $element >")]
pub struct Pointer { element: Type }

dialect! { pub static DEMO = "demo" { types: [Pointer] } }

fn main() {}
