//! Puts text into Markdown so that it cannot change the page around it.

use std::ops::Range;

use lazy_regex::{regex, regex_replace_all};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

fn escaped(text: &str) -> String {
    regex_replace_all!(r"[\\`*_\[\]<>&#~$]", text, |found| format!("\\{found}")).into_owned()
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A run of backticks that is longer than any in `text`.
fn fence(text: &str, least: usize) -> String {
    let longest = regex!("`+").find_iter(text).map(|run| run.len()).max().unwrap_or_default();
    "`".repeat(least.max(longest + 1))
}

/// A code span. Control characters are shown as escapes.
pub(super) fn code(text: &str) -> String {
    let text = regex_replace_all!(r"\p{Cc}", text, |found: &str| found.escape_debug().to_string());
    let fence = fence(&text, 1);
    let pad = if regex!("^[` ]|[` ]$|^$").is_match(&text) { " " } else { "" };
    format!("{fence}{pad}{text}{pad}{fence}")
}

pub(super) fn code_block(language: &str, text: &str) -> String {
    let fence = fence(text, 3);
    format!("{fence}{}\n{}\n{fence}", language.replace('`', ""), text.trim_end_matches('\n'))
}

/// `text` with each range, which come in order, replaced. `keep` writes what lies between them.
fn splice(text: &str, edits: Vec<(Range<usize>, String)>, keep: fn(&str) -> String) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (range, new) in edits {
        // A range inside the one before has gone with it.
        if let Some(between) = text.get(done..range.start) {
            result += &(keep(between) + &new);
            done = range.end;
        }
    }
    result + &keep(text.get(done..).unwrap_or_default())
}

/// A doc comment on one line, in which only code spans are markup.
pub(super) fn inline(doc: &str) -> String {
    let doc = one_line(doc.trim());
    let spans = Parser::new(&doc).into_offset_iter().filter_map(|(event, range)| match event {
        Event::Code(text) => Some((range, code(&text))),
        _ => None,
    });
    splice(&doc, spans.collect(), escaped)
}

/// A doc comment as the Markdown that it is, but with no HTML, no heading and no fence left open.
pub(super) fn prose(doc: &str) -> String {
    let (mut edits, mut depth) = (Vec::new(), 0_usize);
    let mut events = Parser::new_ext(doc, Options::ENABLE_TABLES).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let mut text_until = |is_end: fn(&TagEnd) -> bool| -> String {
            let inner =
                events.by_ref().take_while(|(event, _)| !matches!(event, Event::End(end) if is_end(end)));
            let text = |(event, _)| match event {
                Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => text.into_string(),
                Event::SoftBreak | Event::HardBreak => " ".to_owned(),
                _ => String::new(),
            };
            inner.map(text).collect()
        };
        match event {
            Event::Html(_) | Event::InlineHtml(_) => {
                let source = escaped(doc.get(range.clone()).unwrap_or_default());
                // A line of these would make a heading of the one before.
                edits.push((range, source.replace('=', "\\=").replace('-', "\\-")));
            }
            Event::Start(Tag::Heading { .. }) => {
                let title = text_until(|end| matches!(end, TagEnd::Heading(_)));
                let gap = if depth == 0 { "\n" } else { "" };
                edits.push((range, format!("{gap}**{}**\n{gap}", escaped(title.trim()))));
            }
            // A fence in a list or a quote ends with that.
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) if depth == 0 => {
                let text = text_until(|end| *end == TagEnd::CodeBlock);
                edits.push((range, code_block(&one_line(&language), &text)));
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    splice(doc, edits, str::to_owned).trim_matches('\n').to_owned()
}

/// A table of cells that each are Markdown on one line. A column with nothing in it is left out.
pub(super) fn table<const N: usize>(heads: [&str; N], rows: &[[String; N]]) -> String {
    let columns: Vec<_> = (0..N).filter(|&column| rows.iter().any(|row| !row[column].is_empty())).collect();
    let line = |cells: [&str; N]| {
        let cells: Vec<_> = columns.iter().map(|&column| cells[column].replace('|', "\\|")).collect();
        format!("| {} |", cells.join(" | "))
    };
    let body = rows.iter().map(|row| line(row.each_ref().map(String::as_str)));
    [line(heads), line(["---"; N])].into_iter().chain(body).collect::<Vec<_>>().join("\n")
}
