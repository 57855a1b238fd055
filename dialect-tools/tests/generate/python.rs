use dialect_runtime::prelude::*;
use dialect_tools::Generator;

use crate::awkward::{Access, Hint, ODD, TEXT, Word};
use crate::support::run;

/// Runs the module of [`ODD`] over the conformance script's stand-in for the bindings, and gives `str` of each expression.
fn evaluate(expressions: &[&str]) -> Vec<String> {
    const SCRIPT: &str = "import json, sys; sys.path.insert(0, sys.argv[1]); from python_enums import load; \
        module = load(sys.stdin.read()); \
        names = {**module.classes, 'build': lambda key, x: module.builders[key](x, None)}; \
        print(json.dumps([str(eval(text, names)) for text in sys.argv[2:]]))";
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../conformance");
    let arguments = [&["-B", "-W", "error", "-c", SCRIPT, folder], expressions].concat();
    let outcome = run("python3", &arguments, Generator::PythonEnums.generate(&ODD).text);
    assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
    serde_json::from_str(&outcome.output).unwrap()
}

#[test]
fn a_name_that_python_cannot_take_is_reported() {
    let warnings = Generator::PythonEnums.generate(&ODD).warnings;
    let names = [("Word", "2d", "v2d"), ("Word", "_text_", "v_text_"), ("Word", "class_", "class__2")];
    let names = names.into_iter().chain([("Access", "str", "str_2"), ("Access", "write-back", "write_back")]);
    let expected = names.map(|(of, wanted, given)| format!("{of}: `{wanted}` is called `{given}` in Python"));
    assert_eq!(warnings, expected.collect::<Vec<_>>());
}

#[test]
#[ignore = "needs python3"]
fn text_stays_text() {
    assert_eq!(
        evaluate(&[
            "' '.join(Word.__members__)",
            "Word(3)",
            "Word.__doc__",
            "str_2.both",
            "str_2(0)",
            "Hint(0)"
        ]),
        [
            "class_ None_ v2d v_text_ class__2 mro_",
            TEXT,
            "Ends with \"\"\" and \\\nraise SystemExit # \\",
            "read, write-back",
            "",
            "none",
        ]
    );
}

/// The attribute that the builder `key` makes of a Python expression, read by `C`.
fn assert_builds<C>(key: &str, expression: &str, expected: C)
where
    C: for<'c> Constraint<View<'c> = C> + PartialEq + std::fmt::Debug,
{
    let text = evaluate(&[&format!("build({key:?}, {expression})")]).concat();
    let ir =
        Ir::parse(&Context::new([&ODD]), &format!("module attributes {{test.x = {text}}} {{}}")).unwrap();
    let found = ir.walk().find_map(|op| op.attribute("test.x")).and_then(|found| found.cast::<C>());
    assert_eq!(found, Some(expected), "{text}");
}

#[test]
#[ignore = "needs python3"]
fn builders_write_attributes_that_read_back() {
    for word in Word::ALL.iter().copied() {
        assert_builds("WordAttr", &format!("Word({})", word.value()), word);
    }
    assert_builds("WordAttr", "'2d'", Word::Plane);
    assert_builds("AccessAttr", "str_2.both", Access::Both);
    assert_builds("AccessAttr", "str_2(0)", Access::default());
    assert_builds("it's \"\\\n", "Hint.hot | Hint.top", Hint::Hot | Hint::Top);
    assert_eq!(
        evaluate(&["build('LevelAttr', Level.high)", "build('Word', Word.None_)"]),
        ["200 : i8", "1 : i32"]
    );
}

#[test]
#[cfg(feature = "nvvm")]
#[ignore = "needs mlir-tblgen-22"]
fn nvvm_behaves_as_in_the_module_of_mlir_tblgen() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../conformance/python_enums.py");
    let outcome = run("python3", &[script, env!("CARGO_BIN_EXE_dialect-gen"), "--dialect", "nvvm"], "");
    assert_eq!(outcome.output, "nvvm: 47 classes, 89 builders, 0 differences\n", "{}", outcome.errors);
}
