use super::*;

/// Marks its op with its options.
#[pass]
#[derive(Debug)]
struct MarkPass {
    #[default(2)]
    count: u8,
    loud: bool,
    label: Option<String>,
    sizes: Vec<i32>,
}

impl MarkPass {
    fn run<'ir>(&self, op: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        let text = format!("{} {} {:?} {:?}", self.count, self.loud, self.label, self.sizes);
        edit.set_attribute(op, "x.mark", StringAttr::new(edit.context(), text));
        Ok(())
    }
}

#[pass(on = AddOp)]
struct Spoil;

impl Spoil {
    fn run<'ir>(&self, op: AddOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        op.warn("is about to be spoilt");
        edit.set_type(op.sum(), F32);
        Ok(())
    }
}

fn pipeline(text: &str) -> Result<Pipeline> {
    PassRegistry::new().add::<MarkPass>().add::<Spoil>().parse(text)
}

#[test]
fn options_are_typed_and_pipelines_nest() -> Result<()> {
    let mut ir = parse("module { module { module {} } }");
    pipeline("builtin.module(mark, any(builtin.module(mark{count=7 loud label='a, (b' sizes=1,-2})))")?
        .run(&mut ir)?;
    let marks: Vec<_> = ir.walk().map(|op| op.attribute("x.mark")?.cast::<String>()).collect();
    assert_eq!(marks, [Some("2 false None []"), None, Some(r#"7 true Some("a, (b") [1, -2]"#)]);
    Ok(())
}

#[test]
fn a_wrong_pipeline_says_what_is_wrong() {
    for (text, expected) in [
        ("builtin.module(marc)", "did you mean `mark`?"),
        ("builtin.module(mark{cuont=1})", "did you mean `count`?"),
        ("builtin.module(mark{count=300})", "cannot take `count=300`"),
        ("builtin.module(mark{loud=perhaps})", "expected `true` or `false`"),
        ("builtin.module(mark", "lacks a closing `)`"),
        ("builtin.module(func(mark))", "full name"),
        ("mark", "as in `builtin.module(cse)`"),
    ] {
        let error = pipeline(text).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
}

#[test]
fn the_ir_is_verified_after_each_pass() {
    let mut ir = parse(SUM);
    let error = Pipeline::new().then(Spoil).then(MarkPass::default()).run(&mut ir).unwrap_err().to_string();
    assert!(
        error.starts_with("<input>:3:6: error: `calc.add` result `sum`") && error.contains("`spoil`"),
        "{error}"
    );
    assert_eq!((ir.take_warnings().len(), ir.root().attribute("x.mark")), (1, None));
}
