use dialect_runtime::prelude::*;

#[attr(dialect = "demo", format = "< $size > attr-dict")]
pub struct Tiling { size: u32 }

dialect! { pub static DEMO = "demo" { attrs: [Tiling] } }

fn main() {}
