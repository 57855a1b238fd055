use dialect_runtime::prelude::*;

#[ty(dialect = "demo", format = "< $element >")]
pub struct Pointer { #[self_type] element: AnyType }

dialect! { pub static DEMO = "demo" { types: [Pointer] } }

fn main() {}
