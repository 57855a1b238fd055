//! Just enough reading of C++ to recognise idioms.

use lazy_regex::regex;

/// `code` on one line, without MLIR's and LLVM's namespaces or parentheses around the whole.
pub(super) fn tidy(code: &str) -> String {
    let code = code.split_whitespace().collect::<Vec<_>>().join(" ");
    let code = regex!(r"(^|[^\w>])::").replace_all(&code, "$1");
    let code = regex!(r"\b(mlir|llvm)::").replace_all(&code, "");
    let code = regex!(r"\( ").replace_all(&code, "(").replace(" )", ")").replace(" .", ".");
    let mut code = code.as_str();
    while let Some(inner) = code.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'))
        && depths(inner).all(|(_, depth)| depth >= 0)
    {
        code = inner;
    }
    code.to_owned()
}

/// Each byte offset, with the depth of brackets after it.
fn depths(code: &str) -> impl Iterator<Item = (usize, i64)> {
    code.char_indices().scan(0, |depth, (at, c)| {
        *depth += i64::from("([{".contains(c)) - i64::from(")]}".contains(c));
        Some((at, *depth))
    })
}

/// The parts of `code` between those `separator`s that are outside all brackets.
pub(super) fn split<'a>(code: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, depth) in depths(code) {
        if depth == 0 && at >= start && code[at..].starts_with(separator) {
            parts.push(code[start..at].trim());
            start = at + separator.len();
        }
    }
    parts.push(code[start..].trim());
    parts
}

/// A name without its namespaces.
pub(super) fn unqualified(name: &str) -> &str {
    name.rsplit("::").next().unwrap_or(name).trim()
}

/// The start of `code`, short enough for a comment.
pub(super) fn excerpt(code: &str) -> String {
    let code = tidy(code);
    code.char_indices().nth(120).map_or(code.clone(), |(end, _)| format!("{}...", &code[..end]))
}

/// What is called in `code`, which ends with a list of arguments, and those arguments.
pub(super) fn call(code: &str) -> Option<(&str, Vec<&str>)> {
    let open = code.strip_suffix(')')?;
    let (at, _) = depths(open).filter(|(at, depth)| *depth == 1 && open[*at..].starts_with('(')).last()?;
    let mut arguments = split(&open[at + 1..], ",");
    arguments.retain(|argument| !argument.is_empty());
    Some((open[..at].trim(), arguments))
}
