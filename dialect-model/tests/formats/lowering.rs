use dialect_model::starts::Starts;
use dialect_model::table::Subject;
use dialect_model::{Argument, Clause, Condition, Definition, Kind, Source, Target, TokenSet, check};

use crate::support::{NUMBERS, attr, lowered, op};

#[test]
fn ops_are_spaced_as_in_ods() {
    let two = op("%a %b");
    assert_eq!(lowered(&two, "$a , $b attr-dict : type($a)"), "_$0,_$1AttrDict_:_Types((0))");
    assert_eq!(lowered(&two, "`(` $a `)` [ $b ] -> `to` < > attr-dict"), "($0)_[$1]_->_to<>AttrDict");
    assert_eq!(lowered(&two, "`k` `` $a ` ` `(` $b `)` `\\n` attr-dict"), "_k$0_($1)NewlineAttrDict");
}

#[test]
fn a_body_follows_its_mnemonic() {
    assert_eq!(lowered(&attr("value"), "$value"), "_$0");
    assert_eq!(lowered(&attr("value"), "< $value >"), "<$0>");
    assert_eq!(lowered(&Definition { kind: Kind::Param, ..op("a b") }, "params"), "$0,_$1");
}

#[test]
fn a_flag_after_its_keyword_takes_no_text() {
    let flag = op("fast!");
    assert_eq!(lowered(&flag, "(`fast` $fast^)? attr-dict"), "«[(0)] _fastSetFlag(0)|»AttrDict");
    assert_eq!(lowered(&flag, "(`a`):(`b` $fast^)? attr-dict"), "«![(0)] _a|_bSetFlag(0)»AttrDict");
    assert_eq!(lowered(&flag, "($fast^)? attr-dict"), "«[(0)] _$0|»AttrDict");
}

#[test]
fn oilist_clauses_are_anchored_on_their_fields() {
    assert_eq!(
        lowered(&op("%x? fast!"), "oilist(`x` $x : type($x) | `fast` $fast) attr-dict"),
        "‹[(0)] _x_$0_:_Types((0))›‹[(1)] _fastSetFlag(1)›AttrDict"
    );
}

#[test]
fn optional_parameters_take_their_space_and_comma_with_them() {
    assert_eq!(lowered(&attr("a b? ty:"), "< params >"), "<$0«[(1)] ,_$1|»>");
    assert_eq!(lowered(&attr("a b?"), "< $a $b >"), "<$0«[(1)] _$1|»>");
}

#[test]
fn a_group_of_parameters_leaves_the_spacing_as_it_was_unless_words_would_merge() {
    assert_eq!(lowered(&attr("a? b"), "< ($a^ :)? $b >"), "<«[(0)] $0_:|»$1>");
    assert_eq!(lowered(&attr("a?"), "< (`a` $a^)? `b` >"), "<«[(0)] a_$0|»_b>");
}

#[test]
fn an_array_in_a_struct_has_brackets_when_a_pair_follows() {
    let format = "< struct(params) >";
    assert_eq!(lowered(&attr("xs* n ys*"), format), "<‹0=[$0]›‹1=$1›‹2=$2›>");
    assert_eq!(lowered(&attr("xs* n? m?"), format), "<‹0=«[(1), (2)] [$0]|$0»›‹1=$1›‹2=$2›>");
}

#[test]
fn directives_know_their_clause_and_arguments() {
    let mut definition = op("n %vars* syms?");
    let format = Some("`private` `(` custom<list::Of<2>>($vars, type($vars)) `)`".to_owned());
    definition.clauses.push(Clause { name: "private".into(), fields: 1..3, format });
    let format =
        r#"$n oilist($private) : custom<Self>(ref($private.vars), $private.syms, "\"a\"") attr-dict"#;
    NUMBERS.accepts(&definition, format);
    let directives = check(&definition, format).unwrap().directives;
    let origins: Vec<_> = directives.iter().map(|it| (it.path.as_str(), it.site.clause, it.index)).collect();
    assert_eq!(origins, [("list::Of<2>", Some(0), 0), ("Self", None, 0)]);
    let argument = |target, is_ref| Argument { target, is_ref };
    let types = Target::Types(Subject::Field(1));
    assert_eq!(directives[0].arguments, [argument(Target::Field(1), false), argument(types, false)]);
    let text = argument(Target::Expression("\"a\"".into()), true);
    assert_eq!(
        directives[1].arguments,
        [argument(Target::Field(1), true), argument(Target::Field(2), false), text]
    );
}

#[test]
fn the_outline_says_how_a_body_starts_and_ends() {
    let outline = check(&attr("a? xs*"), "(`a` $a^)? : $xs").unwrap().outline;
    let sets = |sets: Vec<(Condition, TokenSet)>| sets.into_iter().map(|(_, set)| set).collect::<Vec<_>>();
    let (known, items) = (|words: &str| TokenSet::Known(words.into()), Source::Field(1));
    assert_eq!(sets(outline.first), [known("a"), known(":")]);
    assert_eq!(sets(outline.trailing), [TokenSet::First(items), known(","), TokenSet::Trailing(items)]);
    assert_eq!(outline.empty, Condition::Known(false));
}

#[test]
fn sets_join_at_compile_time() {
    use dialect_model::starts::{as_tokens, join, joined_len};
    const SETS: &[&str] = &["a [", "", "%"];
    const JOINED: Starts = Starts::with(as_tokens(&const { join::<{ joined_len(SETS) }>(SETS) }));
    assert_eq!(JOINED, Starts::with("a [  % "));
}
