//! Writes one item of the module.

use lazy_regex::{Captures, regex};

use super::field::Field;
use super::records::Record;
use super::summary::Gap;

pub(super) const WIDTH: usize = 100;
/// `rustfmt` breaks the arguments of an attribute beyond this.
const ATTRIBUTE_WIDTH: usize = 70;

/// An enum, attribute, type, op or interface.
#[derive(Default)]
pub(super) struct Item {
    pub name: String,
    pub docs: Vec<String>,
    /// The C++ that it leaves out.
    pub gaps: Vec<(Gap, String)>,
    /// Further comments.
    pub remarks: Vec<String>,
    pub macro_name: &'static str,
    pub options: Vec<String>,
    /// Further attributes, without `#[` and `]`.
    pub relations: Vec<String>,
    /// `struct`, `enum` or `trait`.
    pub keyword: &'static str,
    pub fields: Vec<Field>,
    /// The body of an enum or trait.
    pub lines: Vec<String>,
    /// The interfaces that it implements.
    pub interfaces: Vec<String>,
    /// The effects that fall on one field of an op, as in `Read(source)`.
    pub value_effects: Vec<String>,
    /// What follows the op's name in a row of `intrinsics!`.
    pub intrinsic: Option<String>,
    /// Whether it is an op without effects.
    pub is_pure: bool,
    /// Whether it is an op that can run early.
    pub is_speculatable: bool,
}

impl Item {
    pub fn gap(&mut self, gap: Gap, what: impl Into<String>) {
        let entry = (gap, what.into());
        if !self.gaps.contains(&entry) {
            self.gaps.push(entry);
        }
    }

    pub fn option(&mut self, name: &str, text: &str) {
        self.options.push(format!("{name} = {text:?}"));
    }

    pub fn set_format(&mut self, format: &str) {
        if format.len() <= WIDTH - 16 {
            self.option("format", format);
        } else {
            // A line must not break at the space in a literal.
            let glued =
                regex!("`[^`]*`").replace_all(format, |literal: &Captures<'_>| literal[0].replace(' ', "\0"));
            let parts = textwrap::wrap(&glued, wrapping(WIDTH - 12));
            let parts: String =
                parts.iter().map(|part| format!("        {:?},\n", part.replace('\0', " "))).collect();
            self.options.push(format!("format = [\n{parts}    ]"));
        }
    }

    pub fn write(&self, out: &mut String) {
        out.push('\n');
        write_docs(out, 0, &self.docs);
        write_gaps(out, &self.gaps);
        for remark in &self.remarks {
            line(out, 0, &format!("// {remark}"));
        }
        let mut options = self.options.clone();
        let mut interfaces = self.interfaces.clone();
        interfaces.extend((!self.value_effects.is_empty()).then(|| "ValueEffects".to_owned()));
        interfaces.extend(self.intrinsic.as_ref().map(|_| "ToLlvmIr".to_owned()));
        if !interfaces.is_empty() {
            options.push(format!("interfaces({})", interfaces.join(", ")));
        }
        write_attribute(out, self.macro_name, &options);
        for relation in &self.relations {
            line(out, 0, &format!("#[{relation}]"));
        }
        let head = format!("pub {} {}", self.keyword, self.name);
        if self.fields.is_empty() && self.lines.is_empty() {
            line(out, 0, &(head + if self.keyword == "struct" { ";" } else { " {}" }));
        } else {
            line(out, 0, &(head + " {"));
            self.fields.iter().for_each(|field| field.write(out));
            self.lines.iter().for_each(|text| line(out, 1, text));
            line(out, 0, "}");
        }
        if !interfaces.is_empty() {
            out.push('\n');
        }
        if !self.value_effects.is_empty() {
            line(out, 0, &format!("value_effects! {{ {}: {}; }}", self.name, self.value_effects.join(", ")));
        }
        if let Some(row) = &self.intrinsic {
            line(out, 0, &format!("intrinsics! {{ {} = {row}; }}", self.name));
        }
        let lifetime = if self.keyword == "struct" { "<'_>" } else { "" };
        for interface in &self.interfaces {
            line(out, 0, &format!("impl {interface} for {}{lifetime} {{}}", self.name));
        }
    }
}

pub(super) fn wrapping(width: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(width).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

pub(super) fn line(out: &mut String, depth: usize, text: &str) {
    out.extend(["    ".repeat(depth).as_str(), text.trim_end(), "\n"]);
}

pub(super) fn write_attribute(out: &mut String, name: &str, options: &[String]) {
    let joined = options.join(", ");
    let room = if options.len() == 1 { WIDTH - name.len() - 5 } else { ATTRIBUTE_WIDTH };
    if options.is_empty() {
        line(out, 0, &format!("#[{name}]"));
    } else if joined.len() <= room && !joined.contains('\n') {
        line(out, 0, &format!("#[{name}({joined})]"));
    } else {
        line(out, 0, &format!("#[{name}(\n    {}\n)]", options.join(",\n    ")));
    }
}

pub(super) fn write_docs(out: &mut String, depth: usize, docs: &[String]) {
    for text in docs {
        // The compiler refuses control characters, such as those that change the direction of text.
        line(out, depth, &format!("/// {}", regex!(r"\p{C}").replace_all(text, "")));
    }
}

/// One comment for each kind of gap.
pub(super) fn write_gaps(out: &mut String, gaps: &[(Gap, String)]) {
    for kind in Gap::ALL {
        let details: Vec<_> =
            gaps.iter().filter(|(gap, _)| *gap == kind).map(|(_, what)| what.as_str()).collect();
        if !details.is_empty() {
            let details = regex!(r"[\s\p{C}]+").replace_all(&details.join(", "), " ").into_owned();
            line(out, 0, &format!("// Not translated ({}): {details}", kind.name()));
        }
    }
}

/// A record's summary and description as Markdown in which `rustdoc` finds no Rust to run.
pub(super) fn docs(record: Record<'_>) -> Vec<String> {
    let summary = record.text("summary").split_whitespace().collect::<Vec<_>>().join(" ");
    let description = record.raw("description").unwrap_or_default().replace('\t', "    ").replace('\r', "");
    let (first, rest) = description.split_once('\n').unwrap_or((&description, ""));
    let description = format!("{}\n{}", first.trim(), textwrap::dedent(rest));
    let mut lines = Vec::new();
    let mut in_code = false;
    for text in format!("{summary}\n\n{}", description.trim()).trim().lines() {
        let content = text.trim_start();
        let indent = &text[..text.len() - content.len()];
        if let Some(language) = content.strip_prefix("```").filter(|rest| !rest.contains("```")) {
            in_code = !in_code;
            let is_named = regex!(r"^[a-z+]+$").is_match(language.trim()) && language.trim() != "rust";
            lines.push(format!(
                "```{}",
                if !in_code {
                    ""
                } else if is_named {
                    language.trim()
                } else {
                    "text"
                }
            ));
        } else if in_code || indent.len() < 4 {
            lines.push(text.to_owned());
        } else {
            // Four spaces would start a block of Rust.
            lines.push(format!("   {content}"));
        }
    }
    lines.extend(in_code.then(|| "```".to_owned()));
    lines
}
