use dialect_runtime::interfaces::PythonNames;
use dialect_runtime::prelude::*;
use dialect_tools::Generator;

use crate::awkward::ODD;
use crate::support::run;

/// Has fields of every length, and names that Python has.
#[op(name = "max")]
pub struct GatherOp {
    r#in: Operand<I32>,
    mask: Option<Operand<I1>>,
    #[name = "extraIDs"]
    extra_ids: Vec<Operand>,
    loc: i64,
    #[default(2)]
    width: u8,
    labels: Option<Vec<String>>,
    results: Vec<Res>,
    cases: Vec<Region>,
}

/// Has results whose types Python can work out.
#[op]
#[same_type(value, same)]
pub struct CheckOp {
    value: Operand<AnyType>,
    same: Res<AnyType>,
    is_valid: Res<I1>,
}

/// Had another API in ODS.
#[op]
pub struct OldOp {
    old_value: Operand<I32>,
    count: i32,
    result: Res<I32>,
}

struct Names;

impl PythonNames for Names {
    fn class(&self, op: &str) -> Option<&'static str> {
        (op == "old").then_some("OLD")
    }

    fn field(&self, _: &str, field: &str) -> Option<String> {
        (field == "old_value").then(|| "oldValue".to_owned())
    }

    fn first_arguments(&self, _: &str) -> &'static [&'static str] {
        &["count"]
    }

    fn infers_results(&self, op: &str) -> bool {
        op != "old"
    }
}

dialect! {
    /// Ops for Python.
    pub static SNAKE = "snake" { ops: [GatherOp, CheckOp, OldOp], interfaces: [PythonNames = Names] }
}

fn assert_has(lines: &[&str]) {
    let generated = Generator::PythonOps.generate(&SNAKE);
    assert_eq!(generated.warnings, [""; 0]);
    for line in lines {
        assert!(generated.text.contains(line), "no `{line}` in\n{}", generated.text);
    }
}

#[test]
fn a_builder_takes_what_may_be_left_out_by_keyword() {
    assert_has(&[
        "(self, results_, in_, extraIDs, loc_, num_cases, *, mask=None, width=None, labels=None, loc=None, ip=None)",
        "def max(results_, in_, extra_i_ds, loc_, num_cases, *, mask=None,",
        "_ODS_OPERAND_SEGMENTS = [1, 0, -1]",
        "_ODS_REGIONS = (0, False)",
        r#""loc": _ods_attribute(loc_, "I64Attr", loc)"#,
        r#"_ods_attribute(width, "I8Attr", loc)"#,
        r#"_ods_attribute(labels, "StrArrayAttr", loc)"#,
    ]);
}

#[test]
fn result_types_need_no_dialect_in_the_bindings() {
    assert_has(&[
        "def check(value, *, results=None, loc=None, ip=None) -> _ods_ir.OpResultList:",
        r#"[_ods_value(value).type, _ods_ir.Type.parse("i1", _ods_context(loc))] if results is None"#,
    ]);
}

#[test]
fn a_dialect_can_keep_its_api() {
    assert_has(&[
        "class OLD(",
        "(self, result, count, oldValue, *, loc=None, ip=None)",
        "def old(result, count, old_value, *, loc=None, ip=None)",
    ]);
}

#[test]
fn a_name_that_python_cannot_take_is_reported() {
    let warnings = Generator::PythonOps.generate(&ODD).warnings;
    assert_eq!(warnings, ["odd.note: `the \"|`\\ text` is called `the______text` in Python"]);
}

#[test]
#[ignore = "needs python3"]
fn every_module_compiles_and_keeps_its_docs() {
    const SCRIPT: &str = "import ast, json, sys; texts = json.load(sys.stdin); \
        [compile(text, 'module', 'exec') for text in texts]; \
        note = next(node for node in ast.parse(texts[0]).body if getattr(node, 'name', '') == 'NoteOp'); \
        print(ast.get_docstring(note))";
    let dialects = [&ODD, &SNAKE].into_iter().chain(dialects::all());
    let texts: Vec<_> = dialects.map(|dialect| Generator::PythonOps.generate(dialect).text).collect();
    let outcome = run("python3", &["-W", "error", "-c", SCRIPT], serde_json::to_string(&texts).unwrap());
    let doc = "# Title\nKeeps *markup* and <b>shows</b> tags.\n\n<!-- open\n\n````mlir\n```\nopen\n";
    assert_eq!(outcome.output, doc, "{}", outcome.errors);
}
