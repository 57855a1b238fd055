//! The directive `custom<visibility>($sym_visibility)`: `private`, `public`, `nested` or nothing.
//!
//! The field is an `Option<String>`.

use crate::prelude::*;

const KEYWORDS: [&str; 3] = ["private", "public", "nested"];

/// What the text starts with.
pub const STARTS: Starts = Starts::with("private public nested").optional();

/// Reads the keyword, if there is one.
///
/// # Errors
/// Never.
pub fn parse(p: &mut OpParser<'_>) -> Result<Option<&'static str>> {
    Ok(KEYWORDS.into_iter().find(|keyword| p.eat(keyword)))
}

/// Writes the keyword, if there is one.
pub fn print(p: &mut OpPrinter<'_>, visibility: Option<&str>) {
    match visibility {
        Some(keyword) if KEYWORDS.contains(&keyword) => p.text(keyword),
        Some(_) => p.fall_back(),
        None => {}
    }
}
