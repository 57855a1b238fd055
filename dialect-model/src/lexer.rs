//! The tokens of a format.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// The text between backticks.
    Literal(&'a str),
    /// The name after `$`.
    Variable(&'a str),
    /// The text between double quotes, still escaped.
    Quoted(&'a str),
    Word(&'a str),
    /// `->`, `...` or any other single character.
    Mark(&'a str),
    /// A backtick or double quote that nothing closes.
    Unclosed(char),
    End,
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Where the last token ended.
    pub(crate) fn offset(&self) -> usize {
        self.at
    }

    pub(crate) fn peek(&self) -> (Token<'a>, Range<usize>) {
        self.clone().advance()
    }

    pub(crate) fn advance(&mut self) -> (Token<'a>, Range<usize>) {
        let rest = self.text[self.at..].trim_start();
        let start = self.text.len() - rest.len();
        let (token, length) = first_token(rest);
        self.at = start + length;
        (token, start..self.at)
    }

    /// Takes the text up to the `>` that closes a `<` just read, as in `custom<list::Of<2>>`.
    pub(crate) fn until_closing_angle(&mut self) -> Option<(&'a str, Range<usize>)> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let mut depth = 1_usize;
        let (length, _) =
            rest.char_indices().take_while(|&(_, c)| c != '`' && c != '$').find(|&(_, c)| {
                depth = depth + usize::from(c == '<') - usize::from(c == '>');
                depth == 0
            })?;
        self.at += length + 1;
        Some((rest[..length].trim(), start..start + length))
    }
}

fn first_token(text: &str) -> (Token<'_>, usize) {
    let Some(lead) = text.chars().next() else { return (Token::End, 0) };
    let rest = &text[lead.len_utf8()..];
    match lead {
        '`' => {
            rest.find('`').map_or((Token::Unclosed(lead), 1), |end| (Token::Literal(&rest[..end]), end + 2))
        }
        '"' => closing_quote(rest)
            .map_or((Token::Unclosed(lead), 1), |end| (Token::Quoted(&rest[..end]), end + 2)),
        '$' => {
            let name = name(rest, '.');
            (Token::Variable(name), name.len() + 1)
        }
        _ if is_name_part(lead) => {
            let word = name(text, '-');
            (Token::Word(word), word.len())
        }
        _ => {
            let long = ["->", "..."].into_iter().find(|mark| text.starts_with(mark));
            let mark = long.unwrap_or(&text[..lead.len_utf8()]);
            (Token::Mark(mark), mark.len())
        }
    }
}

fn is_name_part(c: char) -> bool {
    c == '_' || c.is_alphanumeric()
}

/// The name that `text` starts with. A `joiner` belongs to it only when more of the name follows.
fn name(text: &str, joiner: char) -> &str {
    let belongs =
        |&(at, c): &(usize, char)| is_name_part(c) || c == joiner && text[at + 1..].starts_with(is_name_part);
    text.char_indices().find(|next| !belongs(next)).map_or(text, |(end, _)| &text[..end])
}

fn closing_quote(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.find(|c| {
        let closes = c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        closes
    })
}

/// Whether MLIR reads `text` as one bare identifier.
pub(crate) fn is_keyword(text: &str) -> bool {
    text.starts_with(|c: char| c == '_' || c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c))
}

/// The punctuation that a literal can hold.
pub(crate) const PUNCTUATION: [&str; 18] =
    [":", ",", "=", "<", ">", "(", ")", "[", "]", "{", "}", "?", "+", "-", "*", "|", "->", "..."];
