use dialect_runtime::prelude::*;

mod size {
    use dialect_runtime::prelude::*;

    pub const STARTS: Starts = Starts::with("<number>");
    pub fn parse(parser: &mut OpParser<'_>) -> Result<i64> { parser.integer() }
    pub fn print(printer: &mut OpPrinter<'_>, n: bool) { write!(printer, "{n}"); }
}

#[op(format = "custom<size>($n) attr-dict")]
pub struct TileOp { n: i64 }

dialect! { pub static DEMO = "demo" { ops: [TileOp] } }

fn main() {}
