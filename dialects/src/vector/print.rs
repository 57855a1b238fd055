//! Output for tests and debugging.

use dialect_runtime::prelude::*;

/// What [`PrintOp`] writes after its value.
#[enum_attr(
    dialect = "vector",
    mnemonic = "punctuation",
    format = "< $value >",
    attr_class = "Vector_PrintPunctuation"
)]
pub enum PrintPunctuation {
    #[symbol = "NoPunctuation"]
    NoPunctuation,
    #[name = "newline"]
    #[symbol = "NewLine"]
    NewLine,
    #[symbol = "Comma"]
    Comma,
    #[symbol = "Open"]
    Open,
    #[symbol = "Close"]
    Close,
}

/// Writes a number, a vector, a string or just punctuation to standard output.
///
/// ```mlir
/// vector.print str "sum: "
/// vector.print %v : vector<8xf32>
/// ```
#[op(
    format = [
        "($source^ : type($source))?",
        "oilist(`str` custom<typed_string>($string_literal) | `punctuation` $punctuation) attr-dict",
    ],
    allow(ambiguous),
    traits(Writes),
    verify
)]
pub struct PrintOp {
    source: Option<Operand<AnyOf<(VectorType, IntegerType, Index, FloatType)>>>,
    #[default(PrintPunctuation::NewLine)]
    punctuation: PrintPunctuation,
    #[name = "stringLiteral"]
    string_literal: Option<StringAttr>,
}

impl PrintOp<'_> {
    fn verify(self) -> Result<()> {
        let has_more = self.source().is_some() || self.punctuation() != PrintPunctuation::NewLine;
        ensure!(
            self.string_literal().is_none() || !has_more,
            "expected no value or punctuation along with a string"
        );
        Ok(())
    }
}

/// A string that keeps its `: type`, which a plain string field leaves out.
mod typed_string {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("<string> #").then_maybe(":");

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<Option<StringAttr<'c>>> {
        let (mark, found) = (p.mark(), p.attribute()?);
        let string = found.cast::<StringAttr>();
        string.map(Some).ok_or_else(|| p.error_at(mark, format!("expected a string, found `{found}`")))
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, string: Option<StringAttr<'c>>) {
        if let Some(string) = string {
            p.attribute(string);
        }
    }
}
