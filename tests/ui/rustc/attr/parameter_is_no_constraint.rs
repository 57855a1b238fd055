use dialect_runtime::prelude::*;

pub struct Color;

#[attr(dialect = "demo", format = "< $color >")]
pub struct Paint { color: Color }

dialect! { pub static DEMO = "demo" { attrs: [Paint] } }

fn main() {}
