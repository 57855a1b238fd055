use dialect_model::starts::{Starts, overlap};
use dialect_model::{Definition, Step, Waiver, check};

use crate::support::{NUMBERS, Types, attr, op};

#[test]
fn sets_overlap_by_spelling_and_by_class() {
    let shared = [
        ("a b", "c b"),
        ("<keyword>", "to"),
        ("<type>", "("),
        ("<attribute>", "<string>"),
        ("<number>", "-"),
    ];
    for (a, b) in
        shared.into_iter().chain([("<type>", "<keyword>"), ("!", "<type>"), ("<number>", "<attribute>")])
    {
        assert!(overlap(a, b) && overlap(b, a), "{a} and {b}");
    }
    for (a, b) in
        [("a", "ab"), ("<type>", "to <number> <"), ("<number>", "->"), ("", "%"), ("<attribute>", "%")]
    {
        assert!(!overlap(a, b) && !overlap(b, a), "{a} and {b}");
    }
}

#[test]
fn a_group_must_not_start_like_what_follows() {
    NUMBERS.refuses(&op("%y? %z"), "(, $y^)? , $z attr-dict", "would take `,` for it");
    NUMBERS.refuses(&op("a? b?"), "(, `lo` $a^)? (, `lo` $b^)? attr-dict", "this group is left out");
    NUMBERS.refuses(&op("a?"), "(`k` $a^):(`k`)? attr-dict", "this group is left out");
    NUMBERS.accepts(&op("a? b?"), "(`lo` $a^)? (`hi` $b^)? attr-dict");
}

#[test]
fn leading_literals_tell_groups_apart() {
    let lookaheads = |fields, format| -> Vec<u8> {
        NUMBERS.accepts(&op(fields), format);
        let of_step = |step: Step| match step {
            Step::Group { lookahead, .. } => vec![lookahead],
            Step::Oilist(clauses) => clauses.iter().map(|clause| clause.1).collect(),
            _ => Vec::new(),
        };
        check(&op(fields), format).unwrap().steps.into_iter().flat_map(of_step).collect()
    };
    assert_eq!(lookaheads("a? b?", "(, `lo` = $a^)? (, `hi` = $b^)? attr-dict"), [2, 1]);
    assert_eq!(lookaheads("a? b", "(, `k` = $a^)? , `k` : $b attr-dict"), [3]);
    assert_eq!(lookaheads("a? b", "(, `k` $a^)? , $b attr-dict"), [2]);
    assert_eq!(lookaheads("a? b?", "oilist(`no` `a` $a | `no` `b` $b) attr-dict"), [2, 1]);

    let format = "(, `k` $a^)? , $b attr-dict";
    Types::starting(Starts::with("j k")).refuses(&op("a? b"), format, "would take `,` for it");
    // The next op could be called `k`.
    NUMBERS.refuses(&op("a?"), "attr-dict (, `k` $a^)? ,", "would take `,` for it");
}

#[test]
fn a_list_whose_default_has_items_can_be_empty_and_present() {
    let mut definition = attr("xs* n");
    (definition.fields[0].has_default, definition.fields[0].default_has_items) = (true, true);
    NUMBERS.accepts(&definition, "< $xs : $n >");
    NUMBERS.refuses(&definition, "< $xs [ $n ] >", "would take `[` for it");
    NUMBERS.refuses(&definition, "< (`k` $xs^):(`j`)? $n >", "would take `$n` for it");
    Types::starting(Starts::with("[")).refuses(&definition, "< $xs : $n >", "read as an item");
}

#[test]
fn optional_fields_must_differ_from_what_follows() {
    NUMBERS.refuses(&op("p? q?"), "($p^)? ($q^)? attr-dict", "would take `$q`");
    NUMBERS.refuses(&op("%a? %rest*"), "[ $a $rest ] attr-dict", "would take `$rest`");
    NUMBERS.accepts(&op("p? %q?"), "[ ($p^)? ($q^)? ] attr-dict");
    Types::starting(Starts::with("{")).refuses(&op("v?"), "($v^)? attr-dict", "would take `attr-dict`");
    NUMBERS.refuses(&op("{body"), "attr-dict $body", "attr-dict-with-keyword");
    NUMBERS.accepts(&op("{body"), "attr-dict-with-keyword $body");
}

#[test]
fn the_next_op_follows_all_but_a_terminator() {
    let terminator = Types { terminator: true, ..NUMBERS };
    NUMBERS.refuses(&op("%xs*"), "$xs attr-dict", "next op");
    terminator.accepts(&op("%xs*"), "$xs attr-dict");
    terminator.refuses(&op("^targets*"), "$targets attr-dict", "label");
    Types::starting(Starts::with("<string>")).refuses(&op("s?"), "attr-dict ($s^)?", "next op");
    Types::starting(Starts::with("x y")).accepts(&op("s?"), "attr-dict ($s^)?");
}

#[test]
fn an_element_must_not_read_on_into_what_follows() {
    NUMBERS.refuses(&op("%xs* n"), "$xs , $n attr-dict", "at the end of `$xs`");
    NUMBERS.refuses(&attr("a b?"), "< struct(params) , `x` >", "at the end of");
    let typed = Types::starting(Starts::with("<attribute>").then_maybe(":"));
    typed.refuses(&op("v =r"), "$v attr-dict : type($r)", "would take `:` for more");
    typed.accepts(&op("v =r"), "$v attr-dict -> type($r)");
    let flags = Types::starting(Starts::with("a b").then_maybe(","));
    flags.refuses(&attr("set n"), "< struct(params) >", "parameter `set`");
}

#[test]
fn directives_are_taken_at_their_word() {
    let list = Starts::with("[");
    Types::starting(list).accepts(&op("a"), "custom<list>($a) [ ] attr-dict");
    Types::starting(list.optional()).refuses(&op("a"), "custom<list>($a) [ ] attr-dict", "left out");
    Types::starting(list.optional()).refuses(&op("a?"), "(custom<list>() $a^)? attr-dict", "can be empty");
    Types::starting(list.optional()).accepts(&op("a?"), "(custom<list>($a)^)? attr-dict");
}

#[test]
fn oilist_keywords_are_distinct() {
    NUMBERS.refuses(&op("a? b?"), "oilist(`k` $a | `k` $b) attr-dict", "the clause `k`");
    NUMBERS.refuses(&op("a? b?"), "oilist(`k` $a) oilist(`k` $b) attr-dict", "the clause `k`");
    NUMBERS.refuses(&op("a?"), "oilist(`k` $a) `k` attr-dict", "the clause `k`");
}

#[test]
fn words_must_not_run_together() {
    NUMBERS.refuses(&op("n"), "`size` `` $n attr-dict", "run together");
    Types::starting(Starts::with("<")).accepts(&op("n"), "`size` `` $n attr-dict");
}

#[test]
fn parameters_that_must_simply_work() {
    NUMBERS.accepts(&attr("a? b"), "< ($a^ :)? [ $b ] >");
    NUMBERS.accepts(&attr("xs* n ys*"), "< struct(params) >");
    NUMBERS.accepts(&attr("xs*"), "[ $xs ]");
    Types::starting(Starts::with("[")).refuses(&attr("xs* n?"), "< struct(params) >", "parameter `xs`");
    NUMBERS.refuses(&attr("xs* n? m"), "< struct($xs, $n) [ $m ] >", "would take `[` for it");
}

#[test]
fn a_waiver_covers_its_own_family_only() {
    let waiving = |waiver, fields| Definition { waivers: vec![waiver], ..op(fields) };
    NUMBERS.accepts(&waiving(Waiver::Ambiguous, "%xs*"), "$xs attr-dict");
    NUMBERS.refuses(&waiving(Waiver::Lossy, "%xs*"), "$xs attr-dict", "allow(ambiguous)");
    let format = "(`p` $p^ `q` $q)? attr-dict";
    NUMBERS.accepts(&waiving(Waiver::Lossy, "p? q?"), format);
    NUMBERS.refuses(&waiving(Waiver::Ambiguous, "p? q?"), format, "allow(lossy)");
}
