//! Cuts bytes into tokens. It allocates nothing, and can start again at any offset.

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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    pub(crate) start: u32,
    pub(crate) end: u32,
}

const WORD: u8 = 1;
const SUFFIX: u8 = 2;
const DIGIT: u8 = 4;
const HEX: u8 = 8;
const BLANK: u8 = 16;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => WORD | SUFFIX | DIGIT | HEX,
            b'a'..=b'f' | b'A'..=b'F' => WORD | SUFFIX | HEX,
            b'g'..=b'z' | b'G'..=b'Z' | b'_' | b'$' | b'.' => WORD | SUFFIX,
            b'-' => SUFFIX,
            b' ' | b'\t' | b'\n' | b'\r' | 0 => BLANK,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline]
fn is(byte: u8, class: u8) -> bool {
    CLASSES[byte as usize] & class != 0
}

#[inline(always)]
fn skip(text: &[u8], mut at: usize, class: u8) -> usize {
    // A chunk is judged without a branch, since the length of a name cannot be predicted.
    while let Some(chunk) = text.get(at..).and_then(<[u8]>::first_chunk::<8>) {
        let outside =
            !u64::from_le_bytes(chunk.map(|byte| CLASSES[byte as usize])) & u64::from_le_bytes([class; 8]);
        if outside != 0 {
            return at + outside.trailing_zeros() as usize / 8;
        }
        at += chunk.len();
    }
    while text.get(at).is_some_and(|&byte| is(byte, class)) {
        at += 1;
    }
    at
}

/// Whether `text` can be written without quotes where a bare identifier may stand.
pub(crate) fn is_word(text: &[u8]) -> bool {
    matches!(text, [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..]) && skip(text, 1, WORD) == text.len()
}

/// The first token at or after `from`.
#[inline(always)]
pub(crate) fn token_at(text: &[u8], from: u32) -> Token {
    // One space is the usual gap, and skipping it takes no branch.
    let mut start = from as usize + usize::from(text.get(from as usize) == Some(&b' '));
    let (kind, end) = loop {
        let Some(&lead) = text.get(start) else { break (TokenKind::End, start) };
        break match lead {
            b' ' => {
                start += 1;
                continue;
            }
            b'\n' => {
                start = skip_indentation(text, start + 1);
                continue;
            }
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => (TokenKind::Word, skip(text, start + 1, WORD)),
            b'%' => named(text, start, TokenKind::Value),
            b':' | b',' | b'(' | b')' | b'}' | b'[' | b']' | b'<' | b'>' | b'=' | b'+' | b'*' | b'?'
            | b'|' => (TokenKind::Punctuation, start + 1),
            b'{' if text.get(start + 1) != Some(&b'-') => (TokenKind::Punctuation, start + 1),
            b'!' => named(text, start, TokenKind::Bang),
            b'0'..=b'9' => number(text, start),
            b'"' => string(text, start + 1, TokenKind::String),
            b'-' if text.get(start + 1) == Some(&b'>') => (TokenKind::Punctuation, start + 2),
            _ => return rarer_token_at(text, start),
        };
    };
    Token { kind, start: start as u32, end: end as u32 }
}

#[inline]
fn skip_indentation(text: &[u8], mut at: usize) -> usize {
    while let Some(&eight) = text.get(at..).and_then(<[u8]>::first_chunk::<8>) {
        let spaces =
            (u64::from_le_bytes(eight) ^ u64::from_le_bytes([b' '; 8])).trailing_zeros() as usize / 8;
        at += spaces;
        if spaces < 8 {
            break;
        }
    }
    at
}

/// As `token_at`, for any text.
fn rarer_token_at(text: &[u8], mut start: usize) -> Token {
    loop {
        start = skip(text, start, BLANK);
        let rest = text.get(start..).unwrap_or_default();
        let (kind, end) = match *rest {
            [] => (TokenKind::End, start),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => (TokenKind::Word, skip(text, start + 1, WORD)),
            [b'%', ..] => named(text, start, TokenKind::Value),
            [b'/', b'/', ..] => {
                start += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
                continue;
            }
            [b'-', b'>', ..] => (TokenKind::Punctuation, start + 2),
            [b'.', b'.', b'.', ..] | [b'{', b'-', b'#', ..] | [b'#', b'-', b'}', ..] => {
                (TokenKind::Punctuation, start + 3)
            }
            [b':' | b',' | b'(' | b')' | b'{' | b'}' | b'[' | b']' | b'<' | b'>', ..]
            | [b'=' | b'+' | b'-' | b'*' | b'?' | b'|' | b'/', ..] => (TokenKind::Punctuation, start + 1),
            [b'0'..=b'9', ..] => number(text, start),
            [b'"', ..] => string(text, start + 1, TokenKind::String),
            [b'^', ..] => named(text, start, TokenKind::Block),
            [b'#', ..] => named(text, start, TokenKind::Hash),
            [b'!', ..] => named(text, start, TokenKind::Bang),
            [b'@', b'"', ..] => string(text, start + 2, TokenKind::Symbol),
            [b'@', b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => (TokenKind::Symbol, skip(text, start + 1, WORD)),
            [b'@', ..] => (TokenKind::Invalid(Flaw::MissingName), start + 1),
            _ => (TokenKind::Invalid(Flaw::Character), start + 1),
        };
        return Token { kind, start: start as u32, end: end as u32 };
    }
}

#[inline(always)]
fn named(text: &[u8], sigil: usize, kind: TokenKind) -> (TokenKind, usize) {
    let Some(&first) = text.get(sigil + 1).filter(|&&byte| is(byte, SUFFIX)) else {
        return (TokenKind::Invalid(Flaw::MissingName), sigil + 1);
    };
    (kind, skip(text, sigil + 2, if is(first, DIGIT) { DIGIT } else { SUFFIX }))
}

fn number(text: &[u8], start: usize) -> (TokenKind, usize) {
    if matches!(text[start..], [b'0', b'x', digit, ..] if is(digit, HEX)) {
        return (TokenKind::Integer, skip(text, start + 2, HEX));
    }
    let whole = skip(text, start, DIGIT);
    if text.get(whole) != Some(&b'.') {
        return (TokenKind::Integer, whole);
    }
    let fraction = skip(text, whole + 1, DIGIT);
    match text[fraction..] {
        [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
            (TokenKind::Float, skip(text, fraction + 2, DIGIT))
        }
        _ => (TokenKind::Float, fraction),
    }
}

fn string(text: &[u8], mut at: usize, kind: TokenKind) -> (TokenKind, usize) {
    while let Some(found) = memchr::memchr3(b'"', b'\\', b'\n', &text[at..]) {
        at += found;
        match text[at..] {
            [b'"', ..] => return (kind, at + 1),
            [b'\\', b'"' | b'\\' | b'n' | b't', ..] => at += 2,
            [b'\\', high, low, ..] if is(high, HEX) && is(low, HEX) => at += 3,
            [b'\\', ..] => return (TokenKind::Invalid(Flaw::Escape), at + 1),
            _ => break,
        }
    }
    (TokenKind::Invalid(Flaw::OpenString), at)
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
        let (byte, length) = match *rest {
            [] => return bytes.into(),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', byte @ (b'"' | b'\\'), ..] => (byte, 2),
            [b'\\', high, low, ..] => (digit(high) << 4 | digit(low), 3),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}
