use dialect_runtime::prelude::*;

#[attr(format = "< $size >")]
pub struct Tiling { size: u32 }

dialect! { pub static DEMO = "demo" { attrs: [Tiling] } }

fn main() {}
