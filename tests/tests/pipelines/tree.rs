//! The shape of a pipeline, the dialects that it loads, and its hooks.

use std::time::Duration;

use dialect_runtime::pipeline::{Instrument, Runner, Step};

use super::*;

#[op(format = "attr-dict")]
struct FlagOp {}

// It comes before the others, so loading it renumbers their ops.
dialect! { static ADDED = "added" { ops: [FlagOp] } }

struct Secret;

impl std::str::FromStr for Secret {
    type Err = String;

    fn from_str(_: &str) -> Result<Self, String> {
        Ok(Self)
    }
}

#[pass(on = UnitOp, depends(ADDED), label = "Flagger")]
struct AddFlag {
    words: Vec<String>,
    #[default(2)]
    count: u8,
    secret: Option<Secret>,
}

impl AddFlag {
    fn run<'ir>(&self, unit: UnitOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        FlagOp::build(edit.at_end(unit.body().entry().unwrap())).finish();
        Ok(())
    }
}

#[pass(on = ModuleOp)]
struct OnModule;

impl OnModule {
    fn run<'ir>(&self, _: ModuleOp<'ir>, _: Editor<'ir>) -> Result<()> {
        Ok(())
    }
}

const UNIT: &str = "calc.unit @a { %0 = calc.number 1 }";

fn pipeline(text: &str) -> Pipeline {
    PassRegistry::new().add::<AddFlag>().add::<OnModule>().parse(text).unwrap()
}

#[test]
fn a_pipeline_loads_the_dialects_that_its_passes_make() {
    let mut ir = parse(UNIT);
    let error = ir.edit(|root, edit| AddFlag::default().run_on(root, edit)).unwrap_err();
    assert!(error.message().contains("without the dialect `added`"));
    pipeline("any(add-flag)").run(&mut ir).unwrap();
    assert!(ir.to_string().contains("%0 = calc.number 1\n    added.flag\n"));
}

#[test]
fn a_pipeline_is_written_as_it_is_read() {
    let read = pipeline("any(on-module, any(add-flag{words='a b',c secret=s}), add-flag{count=3})");
    let text =
        r#"builtin.module(on-module,any(add-flag{count=2 secret=s words={"a b",c}}),add-flag{count=3})"#;
    assert_eq!([read.to_string(), pipeline(text).to_string()], [text; 2]);
    assert!(read.dump(&context()).ends_with("  calc.unit(\n    add-flag{count=3}\n  )\n)"));
}

#[test]
fn a_pass_under_the_wrong_op_is_an_error() {
    let run = |text, input| pipeline(text).run(&mut parse(input)).map_err(|error| error.to_string());
    let message =
        "error: the pass `on-module` runs on `builtin.module`, but the pipeline nests it under `calc.unit`";
    assert_eq!(run("any(calc.unit(on-module))", UNIT), Err(format!("<input>:1:1: {message}")));
    assert_eq!(run("any(calc.unit(on-module))", ""), Err(message.to_owned()));
    for fitting in ["any(any(on-module))", "any(builtin.module(add-flag))", "any(add-flag)"] {
        assert_eq!(run(fitting, "module {} module {}"), Ok(()));
    }
}

struct Diary(Vec<String>);

impl Instrument for Diary {
    fn before_pass(&mut self, step: &Step<'_>, op: Operation<'_>) {
        self.0.push(format!("before {} on {}", step.name(), op.walk().count()));
    }

    fn after_pass(&mut self, step: &Step<'_>, op: Operation<'_>, error: Option<&Error>) {
        self.0.push(format!("after {} on {}: {error:?}", step.name(), op.walk().count()));
    }

    fn after_step(&mut self, step: &Step<'_>, _: Duration, _: Option<&Error>) {
        self.0.push(format!("{} is done under {:?}", step.label(), step.path()));
    }
}

#[test]
fn hooks_are_called_around_each_pass() {
    let mut diary = Diary(Vec::new());
    Runner::new().instrument(&mut diary).run(&pipeline("any(add-flag)"), &mut parse(UNIT)).unwrap();
    assert_eq!(
        diary.0,
        ["before add-flag on 2", "after add-flag on 3: None", r#"Flagger is done under ["calc.unit"]"#]
    );
}
