use dialect_runtime::prelude::*;

#[derive(Default)]
pub struct Level;

#[pass]
pub struct Tidy { level: Level }

impl Tidy {
    fn run(&self, _: Operation<'_>, _: Editor<'_>) -> Result<()> { Ok(()) }
}

fn main() {}
