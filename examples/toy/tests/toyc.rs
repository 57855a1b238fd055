//! The compiler as its user meets it, and the tutorial that quotes it.

use std::path::Path;

use assert_cmd::Command;
use toy::Stage;

fn compiled(source: &str, stage: Stage) -> Result<String, String> {
    let mut ir = toy::parse("in.toy", source).map_err(|error| error.to_string())?;
    toy::pipeline(stage).run(&mut ir).map_err(|error| error.to_string())?;
    Ok(ir.to_string())
}

fn toyc(arguments: &[&str]) -> assert_cmd::assert::Assert {
    Command::new(env!("CARGO_BIN_EXE_toyc")).args(arguments).assert()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn one_function_serves_two_shapes() {
    let text =
        compiled("def gram(m) = m @ m'  let a = [1, 2, 3]  show gram(a)  show gram(a')", Stage::Shaped)
            .unwrap();
    assert!(!text.contains("@gram"), "{text}");
    assert!(text.contains("-> !toy.matrix<1, 1>") && text.contains("-> !toy.matrix<3, 3>"), "{text}");
}

#[test]
fn identities_apply_across_calls() {
    let shaped =
        |source| compiled(&format!("let a = [1, 2]  let b = [3; 4]  {source}"), Stage::Shaped).unwrap();
    assert_eq!(shaped("def flip(m) = m'  show flip(flip(a))"), shaped("show a"));
    assert_eq!(shaped("show (a' @ b')'"), shaped("show b @ a"));
    assert_eq!(shaped("show 1 * a * 1"), shaped("show a"));
    assert_ne!(shaped("show 2 * a"), shaped("show a"));
}

#[test]
fn each_stage_reads_back() {
    let context = dialect_runtime::Context::new(dialects::all().chain([&toy::TOY]));
    for stage in [Stage::Parsed, Stage::Shaped, Stage::Loops, Stage::Llvm] {
        let text = compiled(include_str!("../programs/rotate.toy"), stage).unwrap();
        assert_eq!(dialect_runtime::Ir::parse(&context, &text).unwrap().to_string(), text);
    }
}

#[test]
fn each_buffer_is_freed() {
    let text = compiled("show [1, 2]' @ [3, 4] + 1", Stage::Loops).unwrap();
    assert_eq!([text.matches("memref.alloc(").count(), text.matches("memref.dealloc").count()], [6, 6]);
}

#[test]
fn mistakes_are_reported_at_their_place() {
    let deep = format!("show {}1", "(".repeat(200));
    for (source, expected) in [
        ("1 + 2", "1:1: error: expected `def`, `let` or `show`, found `1`"),
        ("show 1 +", "1:9: error: expected a number, found the end of the file"),
        ("show 1.2.3", "1:6: error: expected a number, found `1.2.3`"),
        ("let show = 1", "1:5: error: expected a name, found `show`"),
        ("show [1, 2; 3]", "1:6: error: the rows of this matrix differ in length"),
        ("let a = 1\ndef f(b) = a", "2:12: error: there is no matrix `a`"),
        ("def f(a) = f(a)", "1:12: error: there is no function `f` before this call"),
        ("def f(a) = a  show f()", "1:20: error: `f` takes 1 argument(s), found 0"),
        ("def f(a, a) = a", "1:10: error: there is a parameter `a` already"),
        ("def main() = 1", "1:5: error: there is a function `main` already"),
        (
            "show [1, 2] + [1; 2]",
            "1:13: error: `toy.add` cannot pair the elements of a 1x2 matrix with those of a 2x1",
        ),
        (&deep, "1:106: error: expressions nest more than 100 deep"),
    ] {
        let error = compiled(source, Stage::Llvm).unwrap_err();
        assert!(error.starts_with(&format!("in.toy:{expected}")), "{error}");
    }
}

#[test]
fn a_wrong_shape_in_a_function_names_the_call() {
    let error = compiled("def square(m) = m @ m\nshow square([1, 2, 3])", Stage::Shaped).unwrap_err();
    assert!(
        error.starts_with("in.toy:1:19: error: `toy.product` cannot multiply a 1x3 matrix by a 1x3 one"),
        "{error}"
    );
    assert!(error.contains("in.toy:2:6: note: "), "{error}");
}

#[test]
fn a_file_saved_on_windows_means_the_same() {
    let clean = "let a = [1, 2] # a row\nshow a\n";
    let saved = format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n"));
    assert_eq!(compiled(&saved, Stage::Llvm).unwrap(), compiled(clean, Stage::Llvm).unwrap());
}

#[test]
fn the_tool_writes_llvm_ir_or_an_error() {
    let text =
        String::from_utf8(toyc(&["programs/rotate.toy"]).success().get_output().stdout.clone()).unwrap();
    assert!(text.contains("define i32 @main()") && text.contains("declare i32 @printf(ptr, ...)"), "{text}");
    let missing = toyc(&["missing.toy"]).code(1).stdout("");
    assert!(missing.get_output().stderr.starts_with(b"missing.toy: error: "));
}

#[test]
#[ignore = "needs lli-22"]
fn the_program_runs() {
    let llvm_ir = toyc(&["programs/rotate.toy"]).success().get_output().stdout.clone();
    Command::new("lli-22")
        .write_stdin(llvm_ir)
        .assert()
        .success()
        .stdout(include_str!("../programs/rotate.out"));
}

#[test]
fn the_tutorial_quotes_this_crate() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |path: &str| std::fs::read_to_string(folder.join(path)).unwrap();
    let files = ["lib", "ops", "shapes", "rules", "loops", "printf", "front/mod", "bin/toyc"];
    let mut known: String = files.iter().map(|name| read(&format!("src/{name}.rs"))).collect();
    let program = read("programs/rotate.toy");
    known
        .extend([Stage::Parsed, Stage::Shaped, Stage::Loops].map(|stage| compiled(&program, stage).unwrap()));
    known.extend([program, read("programs/rotate.out")]);

    let (known, page) = (squeezed(&known), read("../../docs/toy.md"));
    let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let quotes: Vec<_> = blocks.filter(|&(language, _)| language != "sh" && language != "console").collect();
    assert!(!quotes.is_empty());
    for (_, quote) in quotes {
        assert!(known.contains(&squeezed(quote)), "docs/toy.md has this, and the example does not:\n{quote}");
    }
}
