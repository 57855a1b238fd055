use dialect_runtime::prelude::*;

#[pass(name = "tidy up")]
pub struct Tidy;

impl Tidy {
    fn run(&self, _: Operation<'_>, _: Editor<'_>) -> Result<()> { Ok(()) }
}

fn main() {}
