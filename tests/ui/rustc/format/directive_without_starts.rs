use dialect_runtime::prelude::*;

mod size {
    use dialect_runtime::prelude::*;

    pub fn parse(parser: &mut OpParser<'_>) -> Result<i64> { parser.integer() }
    pub fn print(printer: &mut OpPrinter<'_>, n: i64) { write!(printer, "{n}"); }
}

#[op(format = "custom<size>($n) attr-dict")]
pub struct TileOp { n: i64 }

dialect! { pub static DEMO = "demo" { ops: [TileOp] } }

fn main() {}
