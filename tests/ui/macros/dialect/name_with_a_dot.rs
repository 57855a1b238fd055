use dialect_runtime::prelude::*;

dialect! { pub static DEMO = "my.demo" {} }

fn main() {}
