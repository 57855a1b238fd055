//! A clause for the tests to use from another crate.

use dialect_runtime::prelude::*;

/// How iterations are dealt out.
#[enum_attr(int = i32)]
pub enum Kind {
    /// Beforehand.
    Static,
    /// On demand.
    Dynamic,
}

/// `schedule(static, 4)`.
#[clause(format = "`schedule` `(` ($kind^)? `` custom<chunk>($chunk) `)`", verify)]
pub struct Schedule {
    kind: Option<Kind>,
    #[default(1)]
    chunk: Option<u32>,
}

impl Schedule<'_> {
    fn verify(self) -> Result<()> {
        ensure!(self.chunk() > 0, "expected a chunk of at least one iteration");
        Ok(())
    }
}

mod chunk {
    use dialect_runtime::prelude::*;

    pub const STARTS: Starts = Starts::with(",").optional();

    pub fn parse(parser: &mut OpParser<'_>) -> Result<Option<u32>> {
        parser.eat(",").then(|| parser.integer()).transpose()
    }

    pub fn print(printer: &mut OpPrinter<'_>, chunk: u32) {
        write!(printer, ", {chunk}");
    }
}
