//! Checks the names that appear in MLIR text.

use syn::LitStr;

use super::Errors;

/// Whether `name` can name a dialect. If not, the mistake is reported.
pub(crate) fn check_dialect(name: &LitStr, errors: &mut Errors) -> bool {
    check(name, "a dialect's name", "_$", errors)
}

/// Whether `name` can follow `#dialect.` or `!dialect.`. If not, the mistake is reported.
pub(crate) fn check_mnemonic(name: &LitStr, errors: &mut Errors) -> bool {
    check(name, "a mnemonic", "_$.", errors)
}

/// Whether `name` can be the alias of an attribute or type. If not, the mistake is reported.
pub(crate) fn check_alias(name: &LitStr, errors: &mut Errors) -> bool {
    check(name, "an alias", "_$", errors)
}

fn check(name: &LitStr, what: &str, marks: &str, errors: &mut Errors) -> bool {
    let text = name.value();
    let stray = text.chars().find(|&c| !c.is_ascii_alphanumeric() && !marks.contains(c));
    let problem = match (text.chars().next(), stray) {
        (None, _) => "be empty".to_owned(),
        (_, Some(stray)) => format!("hold `{stray}`"),
        (Some(first), None) if !first.is_ascii_alphabetic() && first != '_' => {
            format!("start with `{first}`")
        }
        _ => return true,
    };
    errors.on(
        name,
        format!("{what} cannot {problem}; write a letter, then letters, digits or any of `{marks}`"),
    );
    false
}

/// Whether MLIR text can hold `text` without quotes.
pub(crate) fn is_keyword(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c))
}
