use dialect_runtime::prelude::*;

#[interface(ty)]
pub trait Storable { fn bytes(&self) -> u32; }

dialect! { pub static DEMO = "demo" { attach: [Storable for IntegerType] } }

fn main() {}
