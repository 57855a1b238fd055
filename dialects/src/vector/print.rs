//! Output for tests and debugging.

use dialect_runtime::prelude::*;

/// What [`PrintOp`] writes after its value.
#[enum_attr(dialect = "vector", mnemonic = "punctuation", format = "< $value >")]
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
#[op(
    format = "($source^ : type($source))? oilist(`str` $string_literal | `punctuation` $punctuation) attr-dict",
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
