//! Rewrites a format with Rust's field names, and with the runtime's directives for those of MLIR.

use dialect_model::table::{Arity, Role};
use heck::ToSnakeCase;
use lazy_regex::{Captures, regex};

use super::constraint::Constraint;
use super::cpp;
use super::field::Field;
use super::names::is_listed;

/// Punctuation that needs no backticks.
const BARE: &str = ", : = -> < > [ ] { } * +";
/// The words that take arguments.
const CALLS: &str = "type functional-type qualified ref oilist struct";

/// `format` in our spelling.
pub(super) fn rewrite(format: &str, fields: &[Field]) -> String {
    let token = regex!(r#"`[^`]*`|"(?:[^"\\]|\\.)*"|custom\s*<[\w:\s]+>|//.*|\$?[\w-]+|\S"#);
    let words: Vec<_> =
        token.find_iter(format).map(|found| found.as_str()).filter(|word| !word.starts_with("//")).collect();
    let field = |word: &str| fields.iter().find(|field| word.strip_prefix('$') == Some(&field.original));
    let mut text = String::new();
    // For each open parenthesis, the word that it follows. That is empty for a group.
    let mut open: Vec<&str> = Vec::new();
    let mut ends_group = false;
    let mut rest = &words[..];
    let mut previous = "";
    while let [word, after @ ..] = rest {
        let is_call = *word == "(" && (is_listed(CALLS, previous) || previous.starts_with("custom"));
        if !(text.is_empty() || previous == "(" || is_call || is_listed(") ^ ? ,", word)) {
            text.push(' ');
        }
        // TableGen leaves out a dialect's prefix only when the constraint names the C++ class.
        let is_argument = open.iter().any(|call| !call.is_empty() && *call != "oilist");
        let qualified = |word| field(word).filter(|field| field.prints_qualified && !is_argument);
        (previous, rest) = (word, after);
        let follows_group = std::mem::take(&mut ends_group);
        if let ("type", ["(", name, ")", after @ ..]) = (*word, after)
            && let Some(field) = qualified(name)
        {
            text += &format!("qualified(type(${}))", field.name);
            (previous, rest) = (")", after);
        } else if let Some(field) = qualified(word).filter(|field| field.is_attribute()) {
            text += &format!("qualified(${})", field.name);
        } else if let Some(field) = field(word) {
            text += &format!("${}", field.name);
        } else if let Some(name) = directives(word).first() {
            let path = name.split("::").map(ToSnakeCase::to_snake_case).collect::<Vec<_>>();
            text += &format!("custom<{}>", path.join("::"));
        } else {
            match *word {
                "(" => open.push(if is_call { words[words.len() - rest.len() - 2] } else { "" }),
                ")" => ends_group = open.pop() == Some(""),
                _ => {}
            }
            // After a group, a bare colon would start its else branch.
            let bare = word.strip_prefix('`').and_then(|word| word.strip_suffix('`'));
            text +=
                bare.filter(|mark| is_listed(BARE, mark) && !(*mark == ":" && follows_group)).unwrap_or(word);
        }
    }
    text
}

/// The names of the custom directives in a format.
pub(super) fn directives(format: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for (_, [name]) in regex!(r"custom\s*<\s*([\w:]+)").captures_iter(format).map(|found| found.extract()) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Whether the runtime has the directive, as [`with_index_lists`] names it.
pub(super) fn is_index_list(directive: &str) -> bool {
    directive.starts_with("index_list")
}

/// `format` with the runtime's directive for each `custom<DynamicIndexList>` that has one.
pub(super) fn with_index_lists(format: &str, fields: &mut [Field]) -> String {
    let list = regex!(r"custom\s*<\s*DynamicIndexList\s*>\s*\(([^()]*)\)");
    let translated = list.replace_all(format, |found: &Captures<'_>| {
        index_list(&cpp::split(&found[1], ","), fields).unwrap_or_else(|| found[0].to_owned())
    });
    translated.into_owned()
}

fn index_list(arguments: &[&str], fields: &mut [Field]) -> Option<String> {
    let position =
        |word: &str| fields.iter().position(|field| word.strip_prefix('$') == Some(&field.original));
    let array = |word: &str, element: &str| {
        let field = &fields[position(word)?];
        let is_plain = field.model.arity == Arity::One && !field.model.has_default;
        let wanted = Constraint::apply("DenseArray", Constraint::builtin(element));
        (is_plain && *field.constraint.leader() == wanted).then(|| field.identifier())
    };
    let [values, numbers, rest @ ..] = arguments else { return None };
    let (form, count) = match rest {
        [] => ("", 2),
        [scalable] if array(scalable, "bool").is_some() => ("::scalable", 3),
        [r#""{}""#, delimiter] if delimiter.ends_with(r#"::Square""#) => ("", 2),
        [r#""{}""#, delimiter] if delimiter.ends_with(r#"::Paren""#) => ("::in_parentheses", 2),
        _ => return None,
    };
    let (at, numbers) = (position(values)?, array(numbers, "i64")?);
    let accessor = format!("mixed_{}", fields[at].name);
    let is_free = fields.iter().all(|field| field.name != accessor);
    let values = &mut fields[at];
    if (values.model.role, values.model.arity) != (Role::Operand, Arity::Variadic) {
        return None;
    }
    if is_free && values.options.is_empty() {
        values.options.push(format!("mixed({numbers})"));
    }
    Some(format!("custom<index_list{form}>({})", arguments[..count].join(", ")))
}
