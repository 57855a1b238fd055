use dialect_runtime::prelude::*;

pub struct Model;

#[interface]
impl Model {}

fn main() {}
