//! TableGen's text: strings, lists and records.

use std::fmt::Display;

/// A string literal. C++ reads the same escapes.
pub(super) fn string(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n").replace('\t', r"\t");
    format!("\"{}\"", escaped.replace(char::is_control, " "))
}

/// Text of several lines, as a code literal if it can be one.
pub(super) fn block(text: &str) -> String {
    if text.contains("}]") || text.contains(|c: char| c.is_control() && c != '\n') {
        return string(text);
    }
    let indented = |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("    {line}\n") };
    format!("[{{\n{}  }}]", text.lines().map(indented).collect::<String>())
}

/// A string that `mlir-tblgen` can paste into a C++ literal, which it does not always escape.
pub(super) fn phrase(text: impl Display) -> String {
    string(&text.to_string().replace(['"', '\\'], "'").replace(['\n', '$'], " "))
}

pub(super) fn list(items: &[String]) -> String {
    format!("[{}]", items.join(", "))
}

/// Items between two brackets, each on a line of its own if they are long.
pub(super) fn column(open: &str, items: &[String], close: &str) -> String {
    match items.join(", ") {
        line if line.len() <= 60 => {
            format!("{}{line}{close}", if line.is_empty() { open.trim_end() } else { open })
        }
        _ => format!("{}\n    {}\n  {close}", open.trim_end(), items.join(",\n    ")),
    }
}

/// A doc comment's first paragraph on one line, and the rest.
pub(super) fn split_doc(doc: &str) -> (String, &str) {
    let (first, rest) = doc.split_once("\n\n").unwrap_or((doc, ""));
    (first.replace('\n', " "), rest)
}

/// The body of a `def`.
#[derive(Default)]
pub(super) struct Record(Vec<String>);

impl Record {
    pub(super) fn documented(doc: &str) -> Self {
        let (mut record, (summary, description)) = (Self::default(), split_doc(doc));
        if !summary.is_empty() {
            record.set("summary", string(&summary));
        }
        if !description.is_empty() {
            record.set("description", block(description));
        }
        record
    }

    pub(super) fn set(&mut self, field: &str, value: impl Display) {
        self.0.push(format!("  let {field} = {value};\n"));
    }

    pub(super) fn comment(&mut self, text: &str) {
        self.0.push(format!("  // {}\n", text.split_whitespace().collect::<Vec<_>>().join(" ")));
    }

    pub(super) fn finish(self, name: &str, parents: &str) -> String {
        match self.0.concat() {
            body if body.is_empty() => format!("def {name} : {parents};\n"),
            body => format!("def {name} : {parents} {{\n{body}}}\n"),
        }
    }
}
