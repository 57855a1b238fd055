//! Types, attributes and locations are a graph. A shared part costs nothing until it is written out.

use dialect_runtime::{Attribute, Context, Ir};

use crate::limits::assert_refused_with;
use crate::{GENERIC, opt, printed, with_attribute};

const DEBUG: &str = "--mlir-print-debuginfo";
const LOCAL: &str = "--mlir-print-local-scope";
const LIMIT: &str = "the limit is 64 MiB";
const CALLS: (&str, &str, &str) = ("#", "loc(\"f\":1:2)", "loc(callsite($ at $))");

/// Sixty aliases, each of which holds the one before it twice. The last is `a60`.
fn doubling((sigil, first, pair): (&str, &str, &str)) -> String {
    let double = |at: usize| {
        let pair = pair.replace('$', &format!("{sigil}a{at}")).replace('~', &at.to_string());
        format!("{sigil}a{} = {pair}\n", at + 1)
    };
    format!("{sigil}a0 = {first}\n{}", (0..60).map(double).collect::<String>())
}

#[test]
fn what_gets_no_alias_is_refused_when_it_is_written() {
    let kinds = [
        ("#", "1", "[$, $]"),
        ("#", "@f", "{a = $, b = $}"),
        ("#", "affine_map<(i) -> (i)>", "[$, $]"),
        ("!", "i1", "tuple<$, $>"),
        #[cfg(feature = "llvm")]
        ("!", "i1", "!llvm.struct<($, $)>"),
        #[cfg(feature = "llvm")]
        ("!", "i1", "!llvm.struct<\"s~\", ($, $)>"),
    ];
    for kind in kinds {
        let (aliases, last) = (doubling(kind), format!("{}a60", kind.0));
        assert_eq!(printed(&[], &aliases), "module {\n}\n\n");
        for user in [with_attribute(&last), format!("\"t.op\"() <{last}> : () -> ()")] {
            for flags in
                [&[][..], &[GENERIC], &[LOCAL], &[DEBUG], &["--symbol-dce", "--cse", "--canonicalize"]]
            {
                assert_refused_with(flags, &format!("{aliases}{user}"), LIMIT);
            }
        }
    }
}

#[test]
fn what_a_pass_erases_is_not_written() {
    let text = doubling(("#", "1", "[$, $]")) + "func.func private @f() attributes {a = #a60}";
    assert_eq!(printed(&["--symbol-dce"], &text), "module {\n}\n\n");
}

#[test]
fn shared_locations_keep_their_aliases() {
    let text = doubling(CALLS) + "\"t.op\"() : () -> () loc(#a60)";
    for flags in [&[DEBUG][..], &[DEBUG, GENERIC]] {
        assert_eq!(printed(flags, &text).matches("callsite").count(), 60);
    }
    assert_eq!(printed(&[LOCAL], &text), "module {\n  \"t.op\"() : () -> ()\n}\n");
    let outcome = opt(&[DEBUG, LOCAL], &text);
    assert_eq!((outcome.status, outcome.output.as_str()), (Some(1), ""));
    assert!(outcome.errors.starts_with("f:1:2: error: `t.op` cannot be written"), "{}", outcome.errors);
}

#[test]
fn a_message_abridges_what_is_shared() {
    for kind in [CALLS, ("#", "1", "[$, $]")] {
        let outcome = opt(&[], &(doubling(kind) + "func.func private @f(memref<i1, #a60>)"));
        assert!(outcome.errors.starts_with("<stdin>:62:22: error: "), "{:.200}", outcome.errors);
        assert!(outcome.errors.contains("...") && outcome.errors.len() < 5_000);
    }
}

#[test]
fn display_abridges_only_what_explodes() {
    let context = Context::new([]).allow_unregistered(true);
    let ir = Ir::parse(&context, &(doubling(("#", "1", "[$, $]")) + &with_attribute("#a60"))).unwrap();
    let text = ir.to_string();
    assert!(text.starts_with("module {") && text.contains("..."));

    let twice = format!("[\"{0}\", \"{0}\"]", "x".repeat(2 << 20));
    assert!(Attribute::parse(&context, &twice).unwrap().to_string() == twice);
}

#[test]
fn a_diagnostic_notes_the_callers() {
    let location =
        r#"callsite("inner.c":1:2 at callsite("mid"("mid.c":3:4) at fused["outer.c":5:6, "x.c":7:8]))"#;
    let errors = opt(&[], &format!("func.return loc({location})")).errors;
    let places: Vec<_> = errors.lines().map(|line| line.split(' ').take(2).collect::<String>()).collect();
    assert_eq!(places, ["inner.c:1:2:error:", "mid.c:3:4:note:", "outer.c:5:6:note:"]);
}

#[test]
fn the_attributes_of_a_named_argument_get_no_alias_of_their_own() {
    let function = "func.func @f(%arg0: i1 {t.order = affine_map<(d0) -> (d0)>})";
    assert!(printed(&[], &format!("{function} {{ return }}")).contains(function));
}
