use dialect_model::check;

use crate::support::{NUMBERS, attr, op};

#[test]
fn a_message_shows_the_token_and_the_mend() {
    let mistakes = NUMBERS.mistakes(&op("%value"), "`é` $valeu\n    attr-dict");
    let expected =
        "there is no field `valeu`\n  `é` $valeu attr-dict\n      ^^^^^^\nhelp: did you mean `$value`?";
    assert_eq!(mistakes[1].message, expected);
}

#[test]
fn a_conflict_shows_both_sides() {
    NUMBERS.refuses(&op("%xs* n"), "$xs , $n attr-dict", "\n  $xs , $n attr-dict\n  ^^^ -\n");
}

#[test]
fn a_long_format_is_cut_around_the_token() {
    let format = format!("{0} $x {0} attr-dict", "`word` ".repeat(40));
    let message = NUMBERS.mistakes(&op(""), &format).remove(0).message;
    let lines: Vec<_> = message.lines().collect();
    assert!(lines[1].len() < 120 && lines[1].ends_with("..."), "{message}");
    assert_eq!(lines[1].find("$x"), lines[2].find("^^"));
}

#[test]
fn a_misspelling_is_one_mistake() {
    let value = op("%value");
    NUMBERS.refuses(&value, "$value attr_dict", "did you mean `attr-dict`?");
    NUMBERS.refuses(&value, "value attr-dict", "did you mean the field `$value`?");
    NUMBERS.refuses(&value, "$value attr-dict : tpye($value)", "did you mean `type`?");
    NUMBERS.refuses(&value, "$value attr-dict : type(value)", "did you mean `$value`?");
    NUMBERS.refuses(&value, "$input attr-dict", "the fields are `value`");
    NUMBERS.refuses(&op("size?"), "(`size` $sise^)? attr-dict", "did you mean `$size`?");
}

#[test]
fn independent_mistakes_come_in_one_run() {
    let mistakes = NUMBERS.mistakes(&op("%value %other %xs* n?"), "$valeu to $xs , $n");
    let firsts: Vec<_> = mistakes.iter().filter_map(|mistake| mistake.message.split(' ').nth(3)).collect();
    assert_eq!(firsts, ["field", "directive", "of", "be", "no", "not"], "{mistakes:#?}");
}

#[test]
fn size_and_nesting_are_bounded() {
    NUMBERS.refuses(&op(""), &"(".repeat(5000), "levels deep");
    NUMBERS.refuses(&op(""), &"type(".repeat(1000), "levels deep");
    NUMBERS.refuses(&op(""), &"`a` ".repeat(5000), "at most");
    let directives = "custom<f>() ".repeat(600);
    NUMBERS.refuses(&op(""), &format!("{directives} attr-dict"), "follow one another");
}

#[test]
fn no_run_of_tokens_panics() {
    let tokens: Vec<_> =
        "$a $b $c $d $r $ ( ) )? ^ ? : , | < > ` `` `k` \" é attr-dict operands params type( ref( \
        struct( oilist( qualified( custom<f>( custom< functional-type( results"
            .split(' ')
            .collect();
    let definitions = [op("%a* b? c! {d =r?"), attr("a* b? c! d~ r")];
    let (mut state, mut accepted) = (1_usize, 0);
    for round in 0..20_000 {
        let mut format = String::new();
        for _ in 0..round % 9 {
            state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345);
            format += tokens[(state >> 16) % tokens.len()];
            format += if state & 0x300 == 0 { "" } else { " " };
        }
        for definition in &definitions {
            match check(definition, &format) {
                Ok(_) => accepted += 1,
                Err(mistakes) => {
                    assert!(mistakes.iter().all(|it| it.message.contains("\nhelp: ")), "{format}")
                }
            }
        }
    }
    assert!(accepted < 1000, "noise is rarely a format, but {accepted} runs passed");
}
