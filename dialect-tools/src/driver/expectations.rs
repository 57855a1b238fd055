//! `--verify-diagnostics`: compares diagnostics with comments such as `// expected-error @+1 {{text}}`.

use dialect_runtime::{Diagnostic, Position, Severity};
use lazy_regex::{Regex, regex, regex_captures};

use super::flags::Checked;
use super::split::Piece;

struct Expected {
    severity: Severity,
    /// `None` for a diagnostic with no place.
    line: Option<u32>,
    text: String,
    pattern: Regex,
    written_at: Position,
    was_seen: bool,
}

pub(super) struct Expectations<'a> {
    file: &'a str,
    expected: Vec<Expected>,
    complaints: Vec<Diagnostic>,
}

impl<'a> Expectations<'a> {
    pub(super) fn read(file: &'a str, piece: Piece<'_>) -> Self {
        let mut all = Self { file, expected: Vec::new(), complaints: Vec::new() };
        let text = String::from_utf8_lossy(piece.text);
        // `above` and `below` pass over the lines that hold expectations.
        let (mut last_plain_line, mut waiting) = (0, Vec::<usize>::new());
        for (number, line) in (piece.first_line..).zip(text.lines()) {
            let found = regex_captures!(
                r"expected-(error|warning|remark|note)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}\s*$",
                line
            );
            let Some((whole, severity, is_pattern, place, text)) = found else {
                last_plain_line = number;
                waiting.drain(..).for_each(|index| all.expected[index].line = Some(number));
                continue;
            };
            let written_at = Position::new(file, number, (line.len() - whole.len()) as u32 + 1);
            let pattern = match pattern(text, !is_pattern.is_empty()) {
                Ok(pattern) => pattern,
                Err(cause) => {
                    all.complain(Some(written_at), format!("this is no regular expression: {cause}"));
                    continue;
                }
            };
            let line = match place {
                "unknown" => None,
                "above" => Some(last_plain_line),
                _ => Some(number.saturating_add_signed(place.parse().unwrap_or(0))),
            };
            waiting.extend((place == "below").then_some(all.expected.len()));
            let severity = match severity {
                "error" => Severity::Error,
                "warning" => Severity::Warning,
                "remark" => Severity::Remark,
                _ => Severity::Note,
            };
            all.expected.push(Expected {
                severity,
                line,
                text: text.to_owned(),
                pattern,
                written_at,
                was_seen: false,
            });
        }
        all
    }

    /// An error for each diagnostic that was not expected, and for each expected one that did not come.
    pub(super) fn compare(mut self, diagnostics: Vec<Diagnostic>, checked: Checked) -> Vec<Diagnostic> {
        self.expected.sort_by_key(|expected| expected.line);
        for diagnostic in &diagnostics {
            self.see(diagnostic, checked);
            diagnostic.notes().iter().for_each(|note| self.see(note, checked));
        }
        for Expected { severity, text, written_at, was_seen, .. } in std::mem::take(&mut self.expected) {
            if !was_seen {
                self.complain(Some(written_at), format!("no {severity} said \"{text}\" there"));
            }
        }
        self.complaints
    }

    fn see(&mut self, diagnostic: &Diagnostic, checked: Checked) {
        let line = diagnostic.position().filter(|position| position.file() == self.file).map(Position::line);
        let is_match = |expected: &&mut Expected| {
            expected.severity == diagnostic.severity() && expected.pattern.is_match(diagnostic.message())
        };
        let first = self.expected.partition_point(|expected| expected.line < line);
        let on_line = self.expected[first..].iter_mut().take_while(|expected| expected.line == line);
        match on_line.filter(is_match).min_by_key(|expected| expected.was_seen) {
            Some(expected) => expected.was_seen = true,
            None if checked == Checked::OnlyExpected => {}
            None => {
                let message = format!("unexpected {}: {}", diagnostic.severity(), diagnostic.message());
                self.complain(diagnostic.position().cloned(), message);
            }
        }
    }

    fn complain(&mut self, position: Option<Position>, message: String) {
        self.complaints.push(Diagnostic::new(Severity::Error, position, message));
    }
}

/// `text` is plain, but for the parts in `{{..}}` of an `expected-error-re`.
fn pattern(text: &str, has_patterns: bool) -> Result<Regex, regex::Error> {
    let (mut pattern, mut plain_from) = (String::new(), 0);
    for part in regex!(r"\{\{.*?\}\}").find_iter(text).filter(|_| has_patterns) {
        pattern += &regex::escape(&text[plain_from..part.start()]);
        pattern += &format!("({})", &text[part.start() + 2..part.end() - 2]);
        plain_from = part.end();
    }
    Regex::new(&(pattern + &regex::escape(&text[plain_from..])))
}
