use dialect_runtime::prelude::*;

#[enum_attr(dialect = "demo")]
pub enum Dimension { X, Y }

#[op(format = "$dimension attr-dict")]
pub struct IdOp { dimension: Dimension }

dialect! { pub static DEMO = "demo" { attrs: [Dimension], ops: [IdOp] } }

fn main() {}
