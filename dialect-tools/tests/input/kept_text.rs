//! The text that a loaded dialect keeps as it is written.

use dialect_runtime::prelude::*;

#[ty(dialect = "tag", format = "`` custom<Verbatim>($text)")]
pub struct Kept {
    text: StringAttr,
}

dialect! { pub static TAG = "tag" { types: [Kept], allow_unknown_types: true } }

fn read(text: &str) -> Result<Ir> {
    Ir::parse(&Context::new([&TAG]).allow_unregistered(true), text)
}

#[test]
fn it_compares_by_its_tokens() {
    let context = Context::new([&TAG]);
    for name in ["kept", "unknown"] {
        let ty = |body: &str| Type::parse(&context, &format!("!tag.{name}<{body}>")).unwrap();
        assert_eq!(ty(r#""x", i1"#), ty("\"x\",\r\n  i1 "));
        assert_eq!(ty(r#""x",i1"#).to_string(), format!(r#"!tag.{name}<"x", i1>"#));
        for (one, other) in [("a b", "ab"), (r#""a b""#, r#""a  b""#), ("a://b", "a://c")] {
            assert_ne!(ty(one), ty(other));
        }
    }
}

#[test]
fn its_aliases_are_resolved() {
    for name in ["kept", "unknown"] {
        let aliases = "!bit = i1\n#same = affine_map<(i) -> (i)>\n";
        let ir = read(&format!("{aliases}%0 = \"t.op\"() : () -> !tag.{name}<\"!bit\", !bit, #same, #free>"))
            .unwrap();
        let expected = format!("!tag.{name}<\"!bit\", i1, affine_map<(d0) -> (d0)>, #free>");
        assert!(ir.to_string().contains(&expected), "{ir}");
    }
}

#[test]
fn an_alias_that_cannot_be_written_there_is_refused() {
    let doubling: String = (0..60).map(|at| format!("#a{} = [#a{at}, #a{at}]\n", at + 1)).collect();
    for (aliases, reason) in [
        (format!("#a0 = 1\n{doubling}"), "the limit is 64 MiB"),
        ("#a60 = distinct[0]<1>\n".to_owned(), "distinct"),
    ] {
        let error = read(&format!("{aliases}!t = !tag.kept<#a60>")).unwrap_err();
        assert!(error.message().contains(reason) && error.position().is_some(), "{error}");
    }
}

#[test]
fn its_symbols_are_found_and_replaced() {
    let context = Context::new([&TAG]).allow_unregistered(true);
    let [old, new] = ["@f", "@\"a b\""].map(|name| Attribute::parse(&context, name).unwrap());
    for name in ["tag.kept", "tag.unknown", "other.thing"] {
        let ty = |text: &str| Attribute::parse(&context, &format!("!{name}<{text}>")).unwrap();
        let before = ty(r#"@f, "@f", @g::@f"#);
        assert_eq!(before.walk().filter(|part| part.is::<SymbolRef>()).count(), 2);
        assert_eq!(before.replace(|part| (part == old).then_some(new)), ty(r#"@"a b", "@f", @g::@f"#));
    }
}
