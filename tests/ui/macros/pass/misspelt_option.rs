use dialect_runtime::prelude::*;

#[pass(nmae = "tidy")]
pub struct Tidy;

impl Tidy {
    fn run(&self, _: Operation<'_>, _: Editor<'_>) -> Result<()> { Ok(()) }
}

fn main() {}
