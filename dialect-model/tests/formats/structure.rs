use dialect_model::{Clause, Definition, DerivedType, Kind};

use crate::support::{NUMBERS, Types, attr, op};

/// Fields, format, and words of the one message.
type Case = (&'static str, &'static str, &'static str);

#[track_caller]
fn refuse_all(define: fn(&str) -> Definition, cases: &[Case]) {
    for (fields, format, words) in cases {
        NUMBERS.refuses(&define(fields), format, words);
    }
}

#[test]
fn syntax() {
    refuse_all(
        op,
        &[
            ("", "`a attr-dict", "never closed"),
            ("", "`a b` attr-dict", "one keyword or punctuation mark"),
            ("", "; attr-dict", "one keyword or punctuation mark"),
            ("", "to attr-dict", "put it in backticks"),
            ("", "\"to\" attr-dict", "argument of `custom`"),
            ("%a", "($a) attr-dict", "expected `?`"),
            ("%a", "($a attr-dict", "never closed"),
            ("%a", "$a) attr-dict", "closes nothing"),
            ("%a?", "$a? attr-dict", "follows no group"),
            ("%a", "$ a attr-dict", "name after `$`"),
            ("%a", "custom($a) attr-dict", "expected `<`"),
            ("%a", "custom<>($a) attr-dict", "expected a path"),
            ("%a", "$a attr-dict type($a, $a)", "takes one argument, found 2"),
            ("a?", "oilist(`a` $a |) attr-dict", "expected a clause"),
        ],
    );
}

#[test]
fn everything_is_printed_exactly_once() {
    refuse_all(
        op,
        &[
            ("", "", "no `attr-dict`"),
            ("", "attr-dict attr-dict-with-keyword", "already printed"),
            ("", "prop-dict prop-dict attr-dict", "already printed"),
            ("%a", "attr-dict", "operand `a` is not in the format"),
            ("{body", "attr-dict", "region `body` is not in the format"),
            ("^next", "attr-dict", "successor `next` is not in the format"),
            (".p", "attr-dict", "or `prop-dict`"),
            ("%a %b", "$a , $a attr-dict", "already printed"),
            ("%a", "$a operands attr-dict", "already printed"),
            ("{body", "$body regions attr-dict", "already printed"),
            ("=r", "attr-dict type($r) type(results)", "the type of result `r` is already"),
        ],
    );
    refuse_all(
        attr,
        &[("a b", "$a", "parameter `b` is not in the format"), ("a", "$a params", "already printed")],
    );
}

#[test]
fn directives_take_what_they_can_print() {
    refuse_all(
        op,
        &[
            ("=r", "$r attr-dict", "write `type($r)`"),
            ("=r", "results attr-dict", "write `type(results)`"),
            ("n", "attr-dict type($n)", "found attribute `n`"),
            ("%a", "qualified($a) attr-dict", "`qualified` takes"),
            ("%a", "$a ref($a) attr-dict", "argument of `custom`"),
            ("%a", "custom<f>(ref($a)) $a attr-dict", "read earlier"),
            ("%a", "$a custom<f>(ref(type($a))) attr-dict", "read earlier"),
            ("%a", "operands custom<f>(ref($a)) attr-dict", "cannot single out"),
            ("", "custom<f>(`a`) attr-dict", "cannot be an argument"),
            ("a", "struct($a) attr-dict", "for attributes and types"),
            ("a", "params attr-dict", "for attributes and types"),
        ],
    );
    refuse_all(
        attr,
        &[
            ("", "attr-dict", "for ops only"),
            ("a", "type($a)", "for ops only"),
            ("ty:", "$ty", "self type"),
            ("a", "struct(`a`)", "expected a parameter"),
            ("a b", "struct(custom<f>($a, $b))", "takes one parameter"),
            ("p q", "[$p > $q]", "expected `]`, found `>`"),
            ("p", "< $p", "never closed"),
            ("p?", "(< $p^)? >", "which brackets are open"),
        ],
    );
}

#[test]
fn groups_have_one_anchor_that_can_be_absent() {
    refuse_all(
        op,
        &[
            ("a?", "(`a` $a)? attr-dict", "`$a^`"),
            ("a? b?", "($a^ $b^)? attr-dict", "already has an anchor"),
            ("a?", "$a^ attr-dict", "this is in none"),
            ("a?", "(`a`^ $a)? attr-dict", "an anchor must be"),
            ("", "(`a` custom<f>()^)? attr-dict", "an anchor must be"),
            ("a", "(`a` $a^)? attr-dict", "cannot be the anchor"),
            ("a? %b", "(`a` $a^ $b)? attr-dict", "operand `b` is always present"),
            ("a?", "(`a` $a^ attr-dict)?", "cannot be in an optional group"),
            ("=r?", "(type($r)^)? attr-dict", "must start with"),
            ("=r?", "(: type($r^))? attr-dict", "after the directive"),
            ("a", "oilist(`a` $a) attr-dict", "always present"),
            ("a?", "oilist($a) attr-dict", "must start with a literal"),
        ],
    );
    refuse_all(
        attr,
        &[("a? b", "(`a` $a^ $b)?", "always present"), ("a? b", "(`k` params^)?", "always present")],
    );
}

#[test]
fn nothing_is_lost() {
    refuse_all(
        op,
        &[
            ("n?", "$n attr-dict", "may be absent"),
            ("a? b?", "(`k` custom<f>($a)^):(`j` $b)? attr-dict", "`b` is lost"),
            ("p? %q?", "(`p` $p^ [ $q : type($q) ])? attr-dict", "`q` is lost"),
            ("p? q?", "(`p` $p^ (`q` $q^)?)? attr-dict", "`q` is lost"),
        ],
    );
    NUMBERS.accepts(&op("%xs* n~"), "(`(` $xs^ : type($xs) `)`)? $n attr-dict");
}

#[test]
fn types_are_printed_or_inferred() {
    let open = Types { exact: false, ..NUMBERS };
    let format = "$a , $b attr-dict";
    let tied = Definition { same_types: vec![vec![0, 1, 2]], ..op("%a %b =r") };
    assert_eq!(open.mistakes(&op("%a %b =r"), format).len(), 3);
    open.refuses(&tied, format, "type of operand `a`");
    open.accepts(&tied, "$a , $b attr-dict : type($r)");
    NUMBERS.accepts(&tied, format);

    let derived = Definition { derived_types: vec![DerivedType { target: 1, source: 0 }], ..op("%a =r") };
    open.accepts(&derived, "$a attr-dict : type($a)");
    open.refuses(&derived, "$a attr-dict : type($r)", "type of operand `a`");
    open.accepts(&Definition { same_types: vec![vec![0, 1]], ..op("value =r") }, "$value attr-dict");
    open.accepts(&Definition { infers_results: true, ..op("=r*") }, "attr-dict");
    NUMBERS.refuses(&op("=r*"), "attr-dict", "type of result `r`");
}

#[test]
fn clauses_are_checked_where_they_are_used() {
    let mut definition = op("%cond? %other?");
    let format = "`if` `(` $cond `)`";
    definition.clauses.push(Clause { name: "guard".into(), fields: 0..2, format: Some(format.into()) });
    NUMBERS.accepts(&definition, "oilist($guard | `or` [ $guard.other ]) attr-dict");
    NUMBERS.refuses(&definition, "attr-dict", "`$guard` for the whole clause");
    NUMBERS.refuses(&definition, "$guard [ $other ] attr-dict", "did you mean `$guard.other`");
    NUMBERS.refuses(&definition, "$guard $guard [ $guard.other ] attr-dict", "twice");
    NUMBERS.refuses(
        &definition,
        "oilist($guard | `if` `(` $guard.other `)`) attr-dict",
        "format of clause `guard`",
    );
    let alone = Definition { kind: Kind::Clause, ..op("%cond? n?") };
    NUMBERS.accepts(&alone, "`n` $n");
    NUMBERS.refuses(&alone, "operands", "whole op");
}
