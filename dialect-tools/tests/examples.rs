//! Each shipped op says what it does, and shows an example that is valid.
//!
//! An example is a fragment. It may use values that it does not define, and it stands in a function or a module.

mod support;

use dialect_runtime::builtin::ModuleOp;
use dialect_runtime::{Context, Ir, Result};
use dialect_tools::Generator;
use lazy_regex::{regex, regex_captures};
use support::{MLIR_OPT, run};

/// These mirror LLVM's intrinsics one to one, and need no example each.
const INTRINSICS: [&str; 2] = ["llvm.intr.", "rocdl."];

/// The name and the type of each value that a fragment takes from outside.
type Inputs = [(String, String)];

/// The name and the docs of each shipped op.
fn documented_ops(context: &Context) -> Vec<(String, String)> {
    let of_dialect = |dialect| {
        let json: serde_json::Value = serde_json::from_str(&Generator::Json.generate(dialect).text).unwrap();
        let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        Vec::from_iter(json["ops"].as_array().unwrap().iter().map(|op| (text(&op["name"]), text(&op["doc"]))))
    };
    context.dialects().flat_map(of_dialect).collect()
}

fn examples(doc: &str) -> impl Iterator<Item = &str> {
    regex!(r"(?ms)^```mlir\n(.*?)^```").captures_iter(doc).map(|found| found.get(1).unwrap().as_str())
}

fn in_function(body: &str, inputs: &Inputs) -> String {
    let arguments = Vec::from_iter(inputs.iter().map(|(name, ty)| format!("{name}: {ty}")));
    format!("func.func @example({}) {{\n{body}func.return\n}}\n", arguments.join(", "))
}

fn in_module(body: &str, inputs: &Inputs) -> String {
    let casts = inputs.iter().map(|(name, ty)| format!("{name} = unrealized_conversion_cast to {ty}\n"));
    format!("{}{body}", String::from_iter(casts))
}

/// The whole file that `wrap` makes of `example`. The parser's errors tell which inputs it needs.
fn completed(context: &Context, example: &str, wrap: fn(&str, &Inputs) -> String) -> Result<(String, Ir)> {
    let (aliases, body): (Vec<_>, Vec<_>) =
        example.split_inclusive('\n').partition(|line| line.starts_with(['#', '!']));
    let mut inputs: Vec<(String, String)> = Vec::new();
    loop {
        let text = aliases.concat() + &wrap(&body.concat(), &inputs);
        let error = match Ir::parse(context, &text) {
            Ok(ir) => return Ok((text, ir)),
            Err(error) => error,
        };
        let undefined = regex_captures!(r"^`(%\w+)` is not defined here", error.message());
        let untyped = regex_captures!(r"^`(%\w+)` is `none`, but is used as `(.*)`$", error.message());
        let known = |name: &str| inputs.iter().position(|input| input.0 == name);
        match (undefined, untyped.and_then(|(_, name, ty)| Some((known(name)?, ty)))) {
            (Some((_, name)), _) if known(name).is_none() => inputs.push((name.into(), "none".into())),
            (_, Some((index, ty))) => inputs[index].1 = ty.into(),
            _ => return Err(error),
        }
    }
}

/// `example` as a whole file, or else why it is no example of the op `name`.
fn checked(context: &Context, name: &str, example: &str) -> Result<String, String> {
    let (text, ir) = completed(context, example, in_function).or_else(|first| {
        let why = |second| format!("{name}:\n  in a function: {first}\n  in a module: {second}");
        completed(context, example, in_module).map_err(why)
    })?;
    let shows_it =
        ir.walk().any(|op| op.op_name() == name && (op.parent_op().is_some() || op.is::<ModuleOp>()));
    if shows_it { Ok(text) } else { Err(format!("{name}: the example does not show it")) }
}

#[test]
fn each_op_has_docs_and_a_valid_example() {
    let context = Context::new(dialects::all());
    let mut faults = Vec::new();
    for (name, doc) in documented_ops(&context) {
        if doc.is_empty() || doc.starts_with("```") {
            faults.push(format!("{name}: the docs do not say what it does"));
        }
        if examples(&doc).next().is_none() && !INTRINSICS.iter().any(|prefix| name.starts_with(prefix)) {
            faults.push(format!("{name}: no example"));
        }
        faults.extend(examples(&doc).filter_map(|example| checked(&context, &name, example).err()));
    }
    assert!(faults.is_empty(), "{} fault(s):\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn the_reference_of_a_dialect_prints_the_examples() {
    let context = Context::new(dialects::all());
    let pages = String::from_iter(context.dialects().map(|dialect| Generator::Docs.generate(dialect).text));
    for (name, doc) in documented_ops(&context) {
        assert!(examples(&doc).all(|example| pages.contains(example)), "{name}");
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_accepts_the_examples() {
    let context = Context::new(dialects::all());
    let mut files = Vec::new();
    for (name, doc) in documented_ops(&context) {
        files.extend(examples(&doc).filter_map(|example| checked(&context, &name, example).ok()));
    }
    assert!(!files.is_empty());
    let outcome = run(MLIR_OPT, &["--split-input-file"], files.join("// -----\n"));
    assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
}
