use dialect_runtime::prelude::*;

#[enum_attr(int = i8)]
pub enum Size { Small, Large = 300 }

dialect! { pub static DEMO = "demo" { enums: [Size] } }

fn main() {}
