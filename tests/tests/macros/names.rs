//! The names that a dialect suggests for values and for aliases.

use dialect_runtime::prelude::*;

#[op(format = "$name attr-dict", names)]
pub struct NamedOp {
    name: String,
    result: Res<I1>,
}

impl<'ir> NamedOp<'ir> {
    fn names(self, names: &mut Names<'ir>) {
        names.value(self.result(), self.name());
    }
}

#[attr(dialect = "demo", format = "< $stem , $number >", alias = Self::alias)]
pub struct Tag {
    stem: String,
    number: u32,
}

impl Tag<'_> {
    fn alias(self) -> Option<String> {
        Some(self.stem().to_string())
    }
}

dialect! { pub static DEMO = "demo" { ops: [NamedOp], attrs: [Tag] } }

#[test]
fn aliases_of_different_stems_never_clash() {
    let context = Context::new([&DEMO]);
    for (stems, expected) in [
        (["a", "a", "b", "a", "b"], ["a", "a1", "a2", "b", "b1"]),
        (["a", "a", "a1", "a1", "a1_"], ["a", "a1", "a1_1", "a1_2", "a1_"]),
    ] {
        let tags: Vec<_> =
            (0..).zip(stems).map(|(at, stem)| format!("#demo.tag<\"{stem}\", {at}>")).collect();
        let text = format!("module attributes {{t.tags = [{}]}} {{}}", tags.join(", "));
        let printed = Ir::parse(&context, &text).unwrap().to_string();
        let names: Vec<_> =
            printed.lines().filter_map(|line| line.strip_prefix('#')?.split(' ').next()).collect();
        assert_eq!(names, expected);
        assert_eq!(Ir::parse(&context, &printed).unwrap().to_string(), printed);
    }
}

#[test]
fn a_suggested_name_and_an_argument_never_clash() {
    let text = r#"
        "t.outer"() ({
        ^entry(%a: i1):
          %b = demo.named "arg0"
          %c = demo.named "arg2"
          %d = demo.named "arg01"
          "t.inner"() ({
          ^entry(%e: i1, %f: i1, %g: i1):
            %h = demo.named "arg3"
          }) : () -> ()
        }) : () -> ()"#;
    let context = Context::new([&DEMO]).allow_unregistered(true);
    let printed = Ir::parse(&context, text).unwrap().to_string();
    let names: Vec<_> = printed.split('%').skip(1).filter_map(|rest| rest.split([':', ' ']).next()).collect();
    assert_eq!(names, ["arg0", "arg0_0", "arg2", "arg01", "arg1", "arg2_1", "arg3", "arg3_2"]);
}
