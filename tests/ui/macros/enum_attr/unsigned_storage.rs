use dialect_runtime::prelude::*;

#[enum_attr(int = u32)]
pub enum Size { Small, Large }

dialect! { pub static DEMO = "demo" { enums: [Size] } }

fn main() {}
