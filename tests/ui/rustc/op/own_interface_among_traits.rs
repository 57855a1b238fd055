use dialect_runtime::prelude::*;

#[interface]
pub trait Shaped2<'ir> { fn infer_shapes(&self); }
#[op(traits(Pure, Shaped2))]
pub struct NopOp {}

fn main() {}
