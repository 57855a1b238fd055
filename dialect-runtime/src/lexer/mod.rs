//! Cuts bytes into tokens. It allocates nothing, and can start again at any offset.

pub(crate) mod scan;

/// The first bytes of every file of bytecode, which start no valid text.
pub const BYTECODE_MAGIC: &[u8; 4] = b"ML\xefR";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    End,
    Invalid(Flaw),
    /// A bare identifier. Keywords and type names are these too.
    Word,
    /// `@name` or `@"name"`.
    Symbol,
    /// `%name`.
    Value,
    /// `^name`.
    Block,
    /// `#name`.
    Hash,
    /// `!name`.
    Bang,
    Integer,
    Float,
    String,
    /// Any mark, `->`, `...`, `{-#` and `#-}` among them.
    Punctuation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Character,
    MissingName,
    OpenString,
    Escape,
}

impl Flaw {
    pub(crate) fn message(self) -> &'static str {
        match self {
            Self::Character => "this character can only stand in a string or a comment",
            Self::MissingName => {
                "expected a name after this mark; it can hold ASCII letters, digits and `$._-`"
            }
            Self::OpenString => "this string has no closing quote on its line",
            Self::Escape => {
                r#"unknown escape; a string can hold \", \\, \n, \t and two hex digits as in \0D"#
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    /// Its first byte.
    pub(crate) lead: u8,
    pub(crate) start: u32,
    pub(crate) end: u32,
}

/// Whether `text` can be written without quotes where a bare identifier may stand.
#[inline]
pub(crate) fn is_word(text: &[u8]) -> bool {
    static GOES_ON: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
            byte += 1;
        }
        table
    };
    matches!(text, [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..])
        && text.iter().all(|&byte| GOES_ON[usize::from(byte)])
}

/// What `token_at` gives, if that is a short word, name or integer, or a lone mark, after little space. Most tokens are.
#[inline(always)]
pub(crate) fn common_token_at(text: &[u8], from: u32) -> Option<Token> {
    let near: &[u8; 64] = text.get(from as usize..)?.first_chunk()?;
    // One space is the usual gap, and skipping it takes no branch.
    let mut start = usize::from(near[0] == b' ');
    if near[start] == b'\n' {
        start = scan::spaces_end_near(near, start + 1);
    }
    let (lead, second) = (*near.get(start)?, *near.get(start + 1)?);
    let (kind, end) = match LEADS[usize::from(lead)] {
        TokenKind::Punctuation if second != b'-' => (TokenKind::Punctuation, start + 1),
        TokenKind::Word => (TokenKind::Word, scan::word_end_near(near, start + 1)?),
        kind @ (TokenKind::Value | TokenKind::Bang | TokenKind::Hash) if second != b'-' => {
            (kind, scan::name_end_near(near, start + 1).filter(|&end| end > start + 1)?)
        }
        TokenKind::Integer if second != b'x' => (
            TokenKind::Integer,
            scan::digits_end_near(near, start).filter(|&end| near.get(end) != Some(&b'.'))?,
        ),
        _ => return None,
    };
    Some(Token { kind, lead, start: from + start as u32, end: from + end as u32 })
}

/// A short decimal integer in a list, if `, ` and then such as `-12,` stand at `comma`. Also says whether it is negative.
#[inline(always)]
pub(crate) fn listed_integer_at(text: &[u8], comma: u32) -> Option<(Token, bool)> {
    let near = *text.get(comma as usize..)?.strip_prefix(b", ")?.first_chunk()?;
    let (negative, end) = (near[0] == b'-', comma + 2 + scan::comma_after_integer(near)? as u32);
    let (lead, start) = (near[usize::from(negative)], comma + 2 + u32::from(negative));
    Some((Token { kind: TokenKind::Integer, lead, start, end }, negative))
}

/// The kind of the common tokens, by their first byte. The others have `End`.
static LEADS: [TokenKind; 256] = {
    let (mut kinds, mut lead) = ([TokenKind::End; 256], 0);
    while lead < 128 {
        kinds[lead as usize] = match lead {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => TokenKind::Word,
            b':' | b',' | b'(' | b')' | b'{' | b'}' | b'[' | b']' | b'<' | b'>' | b'=' => {
                TokenKind::Punctuation
            }
            b'%' => TokenKind::Value,
            b'!' => TokenKind::Bang,
            b'#' => TokenKind::Hash,
            b'0'..=b'9' => TokenKind::Integer,
            _ => TokenKind::End,
        };
        lead += 1;
    }
    kinds
};

/// The first token at or after `from`.
#[inline(always)]
pub(crate) fn token_at(text: &[u8], from: u32) -> Token {
    let mut start = from as usize + usize::from(text.get(from as usize) == Some(&b' '));
    loop {
        let Some(&lead) = text.get(start) else {
            return Token { kind: TokenKind::End, lead: 0, start: start as u32, end: start as u32 };
        };
        let goes_on = |rest: &[u8]| text[start + 1..].starts_with(rest);
        let (kind, end) = match lead {
            b' ' | b'\n' | b'\t' | b'\r' | 0 => {
                start = scan::spaces_end(text, start + 1);
                continue;
            }
            b'/' if goes_on(b"/") => {
                start = line_end(text, start);
                continue;
            }
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => (TokenKind::Word, scan::word_end(text, start + 1)),
            b'-' if goes_on(b">") => (TokenKind::Punctuation, start + 2),
            b'{' if goes_on(b"-#") => (TokenKind::Punctuation, start + 3),
            b'#' if goes_on(b"-}") => (TokenKind::Punctuation, start + 3),
            b'.' if goes_on(b"..") => (TokenKind::Punctuation, start + 3),
            b':' | b',' | b'(' | b')' | b'{' | b'}' | b'[' | b']' | b'<' | b'>' | b'=' | b'+' | b'-'
            | b'*' | b'?' | b'|' | b'/' => (TokenKind::Punctuation, start + 1),
            b'%' => named(text, start, TokenKind::Value),
            b'!' => named(text, start, TokenKind::Bang),
            b'^' => named(text, start, TokenKind::Block),
            b'#' => named(text, start, TokenKind::Hash),
            b'@' => symbol(text, start),
            b'0'..=b'9' => number(text, start),
            b'"' => string(text, start + 1, TokenKind::String),
            _ => (TokenKind::Invalid(Flaw::Character), start + 1),
        };
        return Token { kind, lead, start: start as u32, end: end as u32 };
    }
}

#[inline(never)]
fn line_end(text: &[u8], at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |length| at + length)
}

#[inline(always)]
fn named(text: &[u8], sigil: usize, kind: TokenKind) -> (TokenKind, usize) {
    let start = sigil + 1;
    let end = scan::name_end(text, start);
    (if end > start { kind } else { TokenKind::Invalid(Flaw::MissingName) }, end)
}

#[inline(never)]
fn symbol(text: &[u8], sigil: usize) -> (TokenKind, usize) {
    match text.get(sigil + 1) {
        Some(b'"') => string(text, sigil + 2, TokenKind::Symbol),
        Some(b'a'..=b'z' | b'A'..=b'Z' | b'_') => (TokenKind::Symbol, scan::word_end(text, sigil + 1)),
        _ => (TokenKind::Invalid(Flaw::MissingName), sigil + 1),
    }
}

#[inline(never)]
fn number(text: &[u8], start: usize) -> (TokenKind, usize) {
    if matches!(text[start..], [b'0', b'x', digit, ..] if digit.is_ascii_hexdigit()) {
        return (TokenKind::Integer, scan::hex_digits_end(text, start + 2));
    }
    let whole = scan::digits_end(text, start);
    if text.get(whole) != Some(&b'.') {
        return (TokenKind::Integer, whole);
    }
    let fraction = scan::digits_end(text, whole + 1);
    match text[fraction..] {
        [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
            (TokenKind::Float, scan::digits_end(text, fraction + 2))
        }
        _ => (TokenKind::Float, fraction),
    }
}

#[inline(never)]
fn string(text: &[u8], mut at: usize, kind: TokenKind) -> (TokenKind, usize) {
    loop {
        at = scan::plain_text_end(text, at);
        match text[at..] {
            [b'"', ..] => return (kind, at + 1),
            [0, ..] => at += 1,
            [b'\\', b'"' | b'\\' | b'n' | b't', ..] => at += 2,
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => at += 3,
            [b'\\', ..] => return (TokenKind::Invalid(Flaw::Escape), at + 1),
            _ => return (TokenKind::Invalid(Flaw::OpenString), at),
        }
    }
}

/// The bytes that a string token stands for. `body` is the text between its quotes.
pub(crate) fn unescape(body: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    if !body.iter().fold(false, |found, &byte| found | (byte == b'\\')) {
        return body.into();
    }
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    let mut bytes = Vec::with_capacity(body.len());
    let mut rest = body;
    loop {
        let (plain, escaped) = rest.split_at(memchr::memchr(b'\\', rest).unwrap_or(rest.len()));
        bytes.extend_from_slice(plain);
        let (byte, length) = match *escaped {
            [] => return bytes.into(),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', byte @ (b'"' | b'\\'), ..] => (byte, 2),
            [b'\\', high, low, ..] => (digit(high) << 4 | digit(low), 3),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &escaped[length..];
    }
}

/// Whether `token` may need a space to part it from the text before it, a colon aside.
pub(crate) fn could_merge(token: &str) -> bool {
    matches!(token.as_bytes(), b">" | b"..." | b"<" | [b'-', ..])
}

/// Whether more of a name or a number can come after `byte`.
#[inline]
pub(crate) fn is_open(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.' | b'-')
}

#[cfg(test)]
mod tests {
    use super::{common_token_at, token_at};

    #[test]
    fn the_shortcut_agrees_with_the_lexer_wherever_it_answers() {
        let long = "n".repeat(15);
        let pieces = [
            "",
            " ",
            "\n",
            "\r\n",
            "%",
            "!",
            "7",
            "0x",
            "}",
            "a",
            "-",
            "#",
            "{",
            ">",
            "/",
            ".",
            "é",
            &long,
            &" ".repeat(15),
        ];
        let mut answers = 0;
        for number in 0..pieces.len().pow(4) {
            let piece = |place: u32| pieces[number / pieces.len().pow(place) % pieces.len()];
            let text = format!("{}{:64}", [0, 1, 2, 3].map(piece).concat(), "");
            if let Some(token) = common_token_at(text.as_bytes(), 0) {
                assert_eq!(token, token_at(text.as_bytes(), 0), "{text:?}");
                answers += 1;
            }
        }
        assert!(answers > 10_000, "{answers}");
    }
}
