//! The `names` hook.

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

dialect! { pub static DEMO = "demo" { ops: [NamedOp] } }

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
