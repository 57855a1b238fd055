//! Reads a format into a tree, without looking at any definition.

use std::ops::Range;

use crate::lexer::{Lexer, Token};
use crate::mistake::Complaint;

/// Every later pass recurses, so this bounds them all.
const MAX_DEPTH: usize = 32;

#[derive(Debug)]
pub(crate) struct Syntax<'a> {
    pub(crate) form: Form<'a>,
    pub(crate) range: Range<usize>,
    /// Where its `^` is.
    pub(crate) anchor: Option<Range<usize>>,
}

#[derive(Debug)]
pub(crate) enum Form<'a> {
    Literal(&'a str),
    Variable(&'a str),
    Quoted(&'a str),
    /// A directive without arguments, or a word that lacks its backticks or its `$`.
    Word(&'a str),
    Call(&'a str, Vec<Syntax<'a>>),
    Custom {
        path: &'a str,
        path_range: Range<usize>,
        arguments: Vec<Syntax<'a>>,
    },
    Group {
        then: Vec<Syntax<'a>>,
        otherwise: Vec<Syntax<'a>>,
    },
    Oilist(Vec<Vec<Syntax<'a>>>),
}

/// The directives that take arguments in parentheses.
pub(crate) const CALLS: [&str; 7] =
    ["type", "functional-type", "qualified", "ref", "struct", "custom", "oilist"];

type Parsed<T> = Result<T, (Range<usize>, Complaint)>;

/// Nothing after a syntax error can be trusted, so only the first is reported.
pub(crate) fn parse(text: &str) -> Parsed<Vec<Syntax<'_>>> {
    let mut parser = Parser { lexer: Lexer::new(text), text, depth: 0 };
    let elements = parser.sequence(false)?;
    match parser.lexer.peek() {
        (Token::End, _) => Ok(elements),
        (_, range) => Err((range, Complaint::new("this `)` closes nothing", PRINT_PARENTHESES))),
    }
}

const PRINT_PARENTHESES: &str = "to print parentheses, put each in backticks: `(` $x `)`";

struct Parser<'a> {
    lexer: Lexer<'a>,
    text: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn eat(&mut self, mark: &str) -> Option<Range<usize>> {
        (self.lexer.peek().0 == Token::Mark(mark)).then(|| self.lexer.advance().1)
    }

    fn expect(&mut self, mark: &str, purpose: &str, help: &str) -> Parsed<()> {
        match self.eat(mark) {
            Some(_) => Ok(()),
            None => Err(self.unexpected(&format!("`{mark}` {purpose}"), help)),
        }
    }

    fn unexpected(&self, expected: &str, help: &str) -> (Range<usize>, Complaint) {
        let (token, range) = self.lexer.peek();
        let found = match token {
            Token::End => "the end of the format".to_owned(),
            Token::Literal(text) => format!("the literal `{text}`"),
            _ => format!("`{}`", &self.text[range.clone()]),
        };
        (range, Complaint::new(format!("expected {expected}, found {found}"), help))
    }

    fn sequence(&mut self, in_oilist: bool) -> Parsed<Vec<Syntax<'a>>> {
        let mut elements = Vec::new();
        loop {
            match self.lexer.peek().0 {
                Token::End | Token::Mark(")") => return Ok(elements),
                Token::Mark("|") if in_oilist => return Ok(elements),
                _ => elements.push(self.element()?),
            }
        }
    }

    fn element(&mut self) -> Parsed<Syntax<'a>> {
        let (token, range) = self.lexer.advance();
        if self.depth == MAX_DEPTH {
            let what = format!("the format nests more than {MAX_DEPTH} levels deep");
            return Err((range, Complaint::new(what, "move the inner part into a custom directive")));
        }
        self.depth += 1;
        let form = self.form(token, range.clone())?;
        self.depth -= 1;
        let range = range.start..self.lexer.offset();
        Ok(Syntax { form, range, anchor: self.eat("^") })
    }

    fn form(&mut self, token: Token<'a>, range: Range<usize>) -> Parsed<Form<'a>> {
        let complaint = match token {
            Token::Literal(text) => return Ok(Form::Literal(text)),
            Token::Quoted(text) => return Ok(Form::Quoted(text)),
            Token::Variable("") => {
                Complaint::new("expected a field's name after `$`", "write it as in `$value`")
            }
            Token::Variable(name) => return Ok(Form::Variable(name)),
            Token::Word(word) => return self.directive(word),
            Token::Mark("(") => return self.group(range),
            Token::Mark("^") => Complaint::new(
                "this `^` follows nothing that it could mark",
                "write it once, after a field: `$x^`",
            ),
            Token::Mark("?") => Complaint::new(
                "this `?` follows no group",
                "an optional part is written `($x^)?`; to print a question mark, put it in backticks",
            ),
            Token::Mark("%") => Complaint::new("a format names a field with `$`", "write `$` for this `%`"),
            Token::Mark(mark) => return Ok(Form::Literal(mark)),
            Token::Unclosed(quote) => {
                let name = if quote == '`' { "backtick" } else { "double quote" };
                Complaint::new(
                    format!("this {name} is never closed"),
                    format!("add the missing {name}, here or earlier"),
                )
            }
            Token::End => Complaint::new("the format ends inside a directive", "add its arguments and a `)`"),
        };
        Err((range, complaint))
    }

    fn directive(&mut self, word: &'a str) -> Parsed<Form<'a>> {
        let (next, next_range) = self.lexer.peek();
        // `attr-dict ($x^)?` is no call, but the misspelt `typ($x)` is.
        let is_misspelt = next_range.start == self.lexer.offset() && crate::closest(word, CALLS).is_some();
        match word {
            "custom" => self.custom(),
            "oilist" => self.oilist(),
            _ if CALLS.contains(&word) => Ok(Form::Call(word, self.arguments(word)?)),
            _ if is_misspelt && matches!(next, Token::Mark("(" | "<")) => {
                let meant = crate::closest(word, CALLS).unwrap_or(word);
                let range = next_range.start - word.len()..next_range.start;
                Err((
                    range,
                    Complaint::new(
                        format!("there is no directive `{word}`"),
                        format!("did you mean `{meant}`?"),
                    ),
                ))
            }
            _ => Ok(Form::Word(word)),
        }
    }

    fn arguments(&mut self, directive: &str) -> Parsed<Vec<Syntax<'a>>> {
        let help = format!("write `{directive}(..)`, with commas between the arguments");
        self.expect("(", &format!("after `{directive}`"), &help)?;
        let mut arguments = Vec::new();
        while self.eat(")").is_none() {
            if !arguments.is_empty() {
                self.expect(",", "or `)`", &help)?;
            }
            if matches!(self.lexer.peek().0, Token::Mark(_)) {
                return Err(self.unexpected("an argument", &help));
            }
            arguments.push(self.element()?);
        }
        Ok(arguments)
    }

    fn custom(&mut self) -> Parsed<Form<'a>> {
        let help = "name the module or type that has `parse`, `print` and `STARTS`: `custom<path>($x)`";
        self.expect("<", "after `custom`", help)?;
        let open = self.lexer.offset() - 1..self.lexer.offset();
        match self.lexer.until_closing_angle() {
            Some((path, path_range))
                if path.starts_with(|c: char| c.is_alphabetic() || "_:<".contains(c)) =>
            {
                Ok(Form::Custom { path, path_range, arguments: self.arguments(&format!("custom<{path}>"))? })
            }
            _ => Err((open, Complaint::new("expected a path and `>` after `custom<`", help))),
        }
    }

    fn oilist(&mut self) -> Parsed<Form<'a>> {
        let help = "write oilist(`a` $a | `b` $b)";
        self.expect("(", "after `oilist`", help)?;
        let mut clauses = Vec::new();
        loop {
            let clause = self.sequence(true)?;
            if clause.is_empty() {
                return Err(self.unexpected("a clause", help));
            }
            clauses.push(clause);
            if self.eat("|").is_none() {
                self.expect(")", "to close the `oilist`", help)?;
                return Ok(Form::Oilist(clauses));
            }
        }
    }

    fn group(&mut self, open: Range<usize>) -> Parsed<Form<'a>> {
        let then = self.branch(open.clone())?;
        let mut otherwise = Vec::new();
        let mut ahead = self.lexer.clone();
        if let ((Token::Mark(":"), _), (Token::Mark("("), else_open)) = (ahead.advance(), ahead.advance()) {
            self.lexer = ahead;
            otherwise = self.branch(else_open)?;
        }
        if self.eat("?").is_none() {
            let help = format!("end an optional group with `)?`; {PRINT_PARENTHESES}");
            return Err((
                open.start..self.lexer.offset(),
                Complaint::new("expected `?` after this group", help),
            ));
        }
        Ok(Form::Group { then, otherwise })
    }

    fn branch(&mut self, open: Range<usize>) -> Parsed<Vec<Syntax<'a>>> {
        let elements = self.sequence(false)?;
        if self.eat(")").is_none() {
            let help = format!("end an optional group with `)?`; {PRINT_PARENTHESES}");
            return Err((open, Complaint::new("this `(` is never closed", help)));
        }
        if elements.is_empty() {
            return Err((
                open.start..self.lexer.offset(),
                Complaint::new("this group is empty", PRINT_PARENTHESES),
            ));
        }
        Ok(elements)
    }
}
