//! Keeps the body of an attribute or type as text.

use super::dialect_parser::with_plain_line_ends;
use super::lexer::TokenKind;
use crate::builtin::StringAttr;
use crate::context::Kind;
use crate::{Mark, Parser, Printer, Result, Starts};

/// The directive `custom<Verbatim>($text)`, which keeps the body of an attribute or type as it is written.
///
/// It stands in for syntax that is not written yet. Its brackets must pair. An alias in it is replaced by its value,
/// and a symbol that it names counts as used. Texts with the same tokens are one, spaced as the context first read it.
/// Without its mnemonic, a body is one token or one pair of brackets.
///
/// ```
/// use dialect_runtime::prelude::*;
///
/// #[ty(dialect = "grid", format = "`` custom<Verbatim>($text)")]
/// pub struct Tile {
///     text: StringAttr,
/// }
///
/// #[op(format = "attr-dict : type($tile)")]
/// pub struct ZeroOp {
///     tile: Res<Tile>,
/// }
///
/// dialect! { pub static GRID = "grid" { ops: [ZeroOp], types: [Tile] } }
///
/// let context = Context::new([&GRID]);
/// for (text, printed) in [
///     ("!grid.tile<4x[8] -> f32>", "<4x[8] -> f32>"),
///     ("<2, \">\">", "<2, \">\">"),
///     ("!grid<tile wide>", "wide"),
///     ("[1, [2]]", "[1, [2]]"),
///     ("!grid.tile", "!grid.tile"),
/// ] {
///     let ir = Ir::parse(&context, &format!("%0 = grid.zero : {text}"))?;
///     assert!(ir.to_string().contains(&format!("grid.zero : {printed}\n")));
/// }
/// assert!(Ir::parse(&context, "%0 = grid.zero : <(>").is_err());
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Verbatim {}

impl Verbatim {
    /// What the text starts with.
    pub const STARTS: Starts = Starts::with("<");

    /// Reads the body.
    ///
    /// # Errors
    /// If its brackets do not pair, or the value of an alias cannot stand in it.
    pub fn parse<'c>(p: &mut Parser<'c>) -> Result<StringAttr<'c>> {
        let (mark, after_mnemonic, start) = (p.mark(), p.previous_end, p.token.start);
        let text = if p.file.enclosed_body == Some(after_mnemonic) {
            let end = p.skip_to(b'>', "body", mark, start)? - 1;
            p.resume_at(end);
            p.text[after_mnemonic as usize..end as usize].to_vec()
        } else {
            match p.spelling() {
                b"<" => p.skip_to(b'>', "body", mark, start + 1)?,
                b"(" => p.skip_to(b')', "body", mark, start + 1)?,
                b"[" => p.skip_to(b']', "body", mark, start + 1)?,
                b"{" => p.skip_to(b'}', "body", mark, start + 1)?,
                _ if p.token.kind == TokenKind::End => return Ok(StringAttr::new(p.context, "")),
                _ if matches!(p.token.kind, TokenKind::Punctuation | TokenKind::Invalid(_)) => {
                    return Err(p.expected("`<`"));
                }
                word => {
                    p.advance();
                    return Self::kept(p, mark, &[b" ", word].concat());
                }
            };
            p.text[start as usize..p.previous_end as usize].to_vec()
        };
        Self::kept(p, mark, &text)
    }

    fn kept<'c>(p: &mut Parser<'c>, mark: Mark, text: &[u8]) -> Result<StringAttr<'c>> {
        let text = p.settled_text(mark, &with_plain_line_ends(text))?;
        Ok(StringAttr(p.context.intern_kept(Kind::String, &[], &text)))
    }

    /// Writes the body.
    pub fn print(p: &mut Printer<'_>, text: StringAttr<'_>) {
        p.bytes(text.as_bytes());
    }
}
