//! The directive `custom<function_body>(attr-dict, $body)`: what follows a function's signature.
//!
//! That is `attributes { .. }` and a region, either of which may be missing. The directive writes its own spaces.

use crate::prelude::*;

/// What the text starts with.
pub const STARTS: Starts = Starts::with("attributes {").optional().then_maybe("{");

/// Reads the attributes and the body. A declaration gets a region with no block.
///
/// # Errors
/// If the attributes repeat what the signature says, or the body is `{}`.
pub fn parse<'c>(p: &mut OpParser<'c>) -> Result<(DictionaryAttr<'c>, Region<'c>)> {
    let mark = p.mark();
    let attributes = p.dictionary_with_keyword()?;
    let implied = ["sym_visibility", "sym_name", "function_type"];
    if !attributes.is_empty()
        && let Some(name) = implied.into_iter().find(|name| attributes.get(name).is_some())
    {
        return Err(
            p.error_at(mark, format!("`{name}` comes from the signature, so it cannot be given here"))
        );
    }
    if !p.peek("{") {
        return Ok((attributes, p.empty_region()));
    }
    let mark = p.mark();
    let body = p.region()?;
    if body.is_empty() {
        return Err(p.error_at(mark, "expected ops in the function's body; a declaration has no braces"));
    }
    Ok((attributes, body))
}

/// Writes the attributes and the body.
pub fn print<'c>(p: &mut OpPrinter<'c>, attributes: AttrDict<'c>, body: Region<'c>) {
    p.attr_dict_with_keyword(&attributes);
    if !body.is_empty() {
        p.text(" ");
        p.region(body);
    }
}
