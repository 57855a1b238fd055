use dialect_tools::Generator;
use pulldown_cmark::{Event, Options, Parser, TagEnd};

use crate::awkward::ODD;

/// The text that a reader sees in each heading, table row, paragraph and code block.
fn blocks() -> Vec<(TagEnd, String)> {
    let page = Generator::Docs.generate(&ODD).text;
    let (mut blocks, mut text) = (Vec::new(), String::new());
    for event in Parser::new_ext(&page, Options::ENABLE_TABLES) {
        match event {
            Event::Text(part) | Event::Code(part) => text += &part,
            Event::Html(html) | Event::InlineHtml(html) => panic!("expected text, found {html}"),
            Event::End(TagEnd::TableCell) => text += "¦",
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => {}
            Event::End(end) => blocks.push((end, std::mem::take(&mut text))),
            _ => {}
        }
    }
    blocks
}

fn assert_has(kind: TagEnd, text: &str) {
    let blocks = blocks();
    assert!(blocks.contains(&(kind, text.to_owned())), "{text}\n{blocks:#?}");
}

#[test]
fn doc_comments_leave_the_outline_alone() {
    let headings = blocks().into_iter().filter(|(end, _)| matches!(end, TagEnd::Heading(_)));
    assert_eq!(
        headings.map(|(_, text)| text).collect::<Vec<_>>().join(" "),
        "The odd dialect Operations odd.mix odd.note odd.pack odd.row odd.row.size odd.yield Types !odd.row \
         !odd.table Attributes #odd.access #odd.hint #odd.word Parameters Entry Enums Level"
    );
    assert_has(TagEnd::Paragraph, "Title");
    assert_has(TagEnd::Paragraph, "Keeps markup and <b>shows</b> tags.");
}

#[test]
fn cells_keep_their_text() {
    assert_has(TagEnd::TableRow, r#"the "|`\ text¦one¦a string¦¦Either a|b | <c>,  or \| a lone ` too.¦"#);
    assert_has(TagEnd::TableRow, r#"a "b" \ | `c`\n# d¦3¦"#);
    assert_has(TagEnd::TableRow, r#"tail¦one¦a string¦"a \22b\22 \\ | `c`\0A# d"¦¦"#);
}

#[test]
fn an_op_shows_its_syntax_fields_and_rules() {
    let clauses = "odd.pack oilist(\n    `if` `(` $condition `)`\n) `of` $lhs `,` $rhs attr-dict";
    assert_has(TagEnd::CodeBlock, &format!("{clauses} `:` type($lhs) `->` type($row)\n"));
    assert_has(TagEnd::TableRow, "condition¦optional¦i1¦");
    assert_has(TagEnd::TableRow, "row¦one¦!odd.row¦");
    assert_has(TagEnd::Paragraph, "Rule: lhs, rhs agree in type.");
    assert_has(TagEnd::Paragraph, "Traits: ReturnLike, Terminator");
}
