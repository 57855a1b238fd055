//! The tokens that a piece of syntax can start with.
//!
//! Everything is a `const fn`, so generated code can ask at compile time about types that a macro cannot see.

/// A set of tokens, as words separated by spaces. See [`Starts::with`] for the words.
pub type Tokens = &'static str;

/// What a piece of syntax can start with.
///
/// A custom directive declares one as `STARTS`. The parser uses it to decide whether an optional
/// part is present, and the checker to refuse a format that would not read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Starts {
    first: Tokens,
    trailing: Tokens,
    optional: bool,
}

impl Starts {
    /// Syntax that starts with one of `tokens`, which are separated by spaces: `"async ["`.
    ///
    /// A token is a keyword, a punctuation mark or a class: `%` (a value), `^` (a block), `@` (a symbol),
    /// `#` and `!` (a dialect's attribute or type), `<string>`, `<number>`, `<keyword>`, `<type>`
    /// or `<attribute>`.
    pub const fn with(tokens: &'static str) -> Self {
        Self { first: tokens, trailing: "", optional: false }
    }

    /// The syntax can also be empty.
    #[must_use]
    pub const fn optional(self) -> Self {
        Self { optional: true, ..self }
    }

    /// Where the syntax could end, it reads on if one of `tokens` comes next, as a list does at a comma.
    #[must_use]
    pub const fn then_maybe(self, tokens: &'static str) -> Self {
        Self { trailing: tokens, ..self }
    }
}

/// The tokens that `starts` can begin with.
#[inline]
pub const fn first(starts: Starts) -> Tokens {
    starts.first
}

/// The tokens that `starts` would go on to read at its end.
#[inline]
pub const fn trailing(starts: Starts) -> Tokens {
    starts.trailing
}

/// Whether `starts` can be empty.
pub const fn is_optional(starts: Starts) -> bool {
    starts.optional
}

/// Whether the token spelled `token` is in `set`.
#[inline]
pub const fn contains(set: Tokens, token: &[u8]) -> bool {
    match (set.as_bytes(), token) {
        // Most sets are one mark.
        ([only], [lead, ..]) if *only != *lead => false,
        ([b'%' | b'^' | b'@' | b'#' | b'!'], [_, ..]) => true,
        _ => search(set, token),
    }
}

const fn search(set: Tokens, token: &[u8]) -> bool {
    let [lead, ..] = token else { return false };
    let set = set.as_bytes();
    let (mut at, mut starts_word) = (0, true);
    while at < set.len() {
        // A word can cover the token only if it starts alike, or is a class.
        if starts_word
            && (set[at] == *lead || set[at] == b'<')
            && let Some((word, _)) = next_word(set.split_at(at).1)
            && covers(word, token)
        {
            return true;
        }
        starts_word = set[at] == b' ';
        at += 1;
    }
    false
}

/// Whether some token is in both sets.
pub const fn overlap(a: &str, b: &str) -> bool {
    let mut rest_of_a = a.as_bytes();
    // Most syntax has no trailing tokens, and each call costs the compiler's interpreter much.
    let [_, ..] = rest_of_a else { return false };
    while let Some((word, after)) = next_word(rest_of_a) {
        let mut rest_of_b = b.as_bytes();
        while let Some((other, after)) = next_word(rest_of_b) {
            if covers(word, example(other)) || covers(other, example(word)) {
                return true;
            }
            rest_of_b = after;
        }
        rest_of_a = after;
    }
    false
}

/// A token that `word` stands for. Of two classes that share a token, one covers the other's example.
const fn example(word: &[u8]) -> &[u8] {
    match word {
        b"<string>" => b"\"",
        b"<number>" => b"0",
        b"<keyword>" | b"<type>" | b"<attribute>" => b"index",
        _ => word,
    }
}

/// The length of what [`join`] gives.
pub const fn joined_len(sets: &[Tokens]) -> usize {
    let (mut length, mut rest) = (0, sets);
    while let [set, after @ ..] = rest {
        length += set.len() + 1;
        rest = after;
    }
    length
}

/// The union of `sets`, as bytes for [`as_tokens`]. `N` is their [`joined_len`].
pub const fn join<const N: usize>(sets: &[Tokens]) -> [u8; N] {
    let mut bytes = [b' '; N];
    let (mut at, mut rest) = (0, sets);
    while let [set, after @ ..] = rest {
        bytes.split_at_mut(at).1.split_at_mut(set.len()).0.copy_from_slice(set.as_bytes());
        at += set.len() + 1;
        rest = after;
    }
    bytes
}

/// What [`join`] gave, as a set.
pub const fn as_tokens(bytes: &'static [u8]) -> Tokens {
    match str::from_utf8(bytes) {
        Ok(tokens) => tokens,
        Err(_) => "",
    }
}

/// The first word of `text` and what follows it.
pub const fn next_word(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let text = text.trim_ascii_start();
    let mut end = 0;
    while end < text.len() && text[end] != b' ' {
        end += 1;
    }
    if end == 0 { None } else { Some(text.split_at(end)) }
}

const fn covers(word: &[u8], token: &[u8]) -> bool {
    let [lead, ..] = *token else { return false };
    match word {
        [sigil @ (b'%' | b'^' | b'@' | b'#' | b'!')] => lead == *sigil,
        b"<string>" => lead == b'"',
        b"<number>" => lead == b'-' && token.len() == 1 || lead.is_ascii_digit(),
        b"<keyword>" => lead == b'_' || lead.is_ascii_alphabetic(),
        b"<type>" => starts_type(token),
        b"<attribute>" => starts_attribute(token),
        _ => same_bytes(word, token),
    }
}

/// Whether two byte strings are equal; `==` is not `const`.
#[inline]
pub const fn same_bytes(a: &[u8], b: &[u8]) -> bool {
    if a.len() != b.len() {
        return false;
    }
    let mut at = 0;
    while at < a.len() && a[at] == b[at] {
        at += 1;
    }
    at == a.len()
}

/// Whether a type can start with `token`.
#[inline]
pub const fn starts_type(token: &[u8]) -> bool {
    match token {
        b"(" | [b'!', ..] => true,
        b"index" | b"none" | b"memref" | b"tensor" | b"vector" | b"complex" | b"tuple" => true,
        b"f16" | b"bf16" | b"tf32" | b"f32" | b"f64" | b"f80" | b"f128" => true,
        b"f4E2M1FN" | b"f6E2M3FN" | b"f6E3M2FN" | b"f8E3M4" | b"f8E4M3" | b"f8E4M3FN" => true,
        b"f8E4M3FNUZ" | b"f8E4M3B11FNUZ" | b"f8E5M2" | b"f8E5M2FNUZ" | b"f8E8M0FNU" => true,
        [b'i', width @ ..] | [b's' | b'u', b'i', width @ ..] => is_decimal(width),
        _ => false,
    }
}

/// Whether an attribute can start with `token`.
pub const fn starts_attribute(token: &[u8]) -> bool {
    match token {
        b"[" | b"{" | b"-" | [b'"' | b'@' | b'0'..=b'9', ..] => true,
        [b'#', ..] => !matches!(token, b"#-}"),
        b"true" | b"false" | b"unit" | b"loc" | b"affine_map" | b"affine_set" | b"strided" => true,
        b"dense" | b"dense_resource" | b"sparse" | b"array" | b"distinct" => true,
        _ => starts_type(token),
    }
}

const fn is_decimal(text: &[u8]) -> bool {
    let mut at = 0;
    while at < text.len() && text[at].is_ascii_digit() {
        at += 1;
    }
    at > 0 && at == text.len()
}
