use dialect_runtime::prelude::*;

#[enum_attr(int = i32)]
pub enum Sign { Minus = -1, Plus = 1 }

dialect! { pub static DEMO = "demo" { enums: [Sign] } }

fn main() {}
