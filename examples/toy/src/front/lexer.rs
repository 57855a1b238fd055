//! Source text as tokens.

/// A word, a number or one other character. The token at the end of the file is empty.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) line: u32,
    pub(super) column: u32,
}

impl Token<'_> {
    pub(super) fn is_name(self) -> bool {
        self.text.starts_with(starts_word) && !matches!(self.text, "def" | "let" | "show")
    }
}

fn starts_word(first: char) -> bool {
    first.is_alphabetic() || first == '_'
}

pub(super) fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut end) = (Vec::new(), Token { text: "", line: 1, column: 1 });
    for (line, text) in
        (1..).zip(source.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')))
    {
        let code = text.split_once('#').map_or(text, |(code, _comment)| code).trim_end();
        let mut rest = code.trim_start();
        while let Some(first) = rest.chars().next() {
            let length = if starts_word(first) || first.is_ascii_digit() {
                rest.find(|next: char| !(next.is_alphanumeric() || next == '_' || next == '.'))
                    .unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            let column = (code.len() - rest.len() + 1) as u32;
            tokens.push(Token { text: &rest[..length], line, column });
            end = Token { text: "", line, column: column + length as u32 };
            rest = rest[length..].trim_start();
        }
    }
    tokens.push(end);
    tokens
}
