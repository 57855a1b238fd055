//! Splits the text of pipelines and options.

use crate::{Result, bail};

/// The parts of `text` between separators that no bracket or quote encloses. Empty parts are left out.
pub(crate) fn split(text: &str, is_separator: impl Fn(char) -> bool) -> Result<Vec<&str>> {
    let (mut parts, mut open, mut start) = (Vec::new(), Vec::new(), 0);
    for (at, c) in text.char_indices() {
        match (c, open.last()) {
            (_, Some(&closer)) if c == closer => drop(open.pop()),
            (_, Some('"' | '\'')) => {}
            ('"' | '\'', _) => open.push(c),
            ('(', _) => open.push(')'),
            ('{', _) => open.push('}'),
            (')' | '}', _) => bail!("`{c}` closes nothing in `{text}`"),
            (_, None) if is_separator(c) => {
                parts.push(&text[std::mem::replace(&mut start, at + c.len_utf8())..at])
            }
            _ => {}
        }
    }
    if let Some(closer) = open.last() {
        bail!("`{text}` lacks a closing `{closer}`");
    }
    Ok(parts.into_iter().chain([&text[start..]]).map(str::trim).filter(|part| !part.is_empty()).collect())
}

/// `text` in a form that is read as one value.
pub(crate) fn quote(text: String) -> String {
    match text {
        _ if !text.contains(|c: char| c.is_whitespace() || ",(){}'\"".contains(c)) => text,
        _ if !text.contains('"') => format!("\"{text}\""),
        _ if !text.contains('\'') => format!("'{text}'"),
        _ => format!("{{{text}}}"),
    }
}

/// `text` without the quotes or braces around it.
pub(crate) fn unquote(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('{', '}')].into_iter().find_map(inside).unwrap_or(text)
}

/// What `text` has before `open` and between that and its last character, if that is `close`.
pub(super) fn call(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let (name, inside) = text.strip_suffix(close)?.split_once(open)?;
    Some((name.trim(), inside))
}
