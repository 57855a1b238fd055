//! `--canonicalize` on arith's integer ops.

mod support;

use std::fmt::Write;

use fastrand::Rng;
use support::{DIALECT_OPT, MLIR_OPT, run, squeeze};

const BINARY: &str = "addi subi muli divui divsi ceildivui ceildivsi floordivsi remui remsi andi ori xori \
                      shli shrui shrsi maxsi minsi maxui minui";
const PREDICATES: &str = "eq ne slt sle sgt sge ult ule ugt uge";

fn canonicalize(tool: &str, text: &str) -> String {
    let outcome = run(tool, &["--canonicalize"], text);
    assert_eq!(outcome.status, Some(0), "{}", outcome.errors);
    squeeze(&outcome.output)
}

/// A function that applies one op to constants, which are often at the edge of their type.
fn random_function(number: usize, rng: &mut Rng) -> String {
    let width = rng.choice([1, 2, 7, 8, 32, 64, 65, 100]).unwrap();
    let element = if width == 64 && rng.bool() { "index".to_owned() } else { format!("i{width}") };
    let is_vector = rng.u8(..5) == 0;
    let like = |element: &str| if is_vector { format!("vector<2x{element}>") } else { element.to_owned() };
    let (ty, bools) = (like(&element), like("i1"));
    let mut body = String::new();
    for name in ["a", "b"] {
        let least = -1_i128 << (width - 1);
        let [x, y] = [(); 2].map(|()| {
            let any = rng.i128(least..=!least);
            rng.choice([0, 1, -1, 2, 3, least, !least, width, any, any]).unwrap().clamp(least, !least)
        });
        let value = if is_vector { format!("dense<[{x}, {y}]>") } else { x.to_string() };
        writeln!(body, "%{name} = arith.constant {value} : {ty}").unwrap();
    }
    let (kind, other) = (rng.u8(..16), rng.choice(["i3", "i48"]).unwrap());
    let mut word = |words: &'static str| rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap();
    let cast = |name: &str, to: String| (format!("%r = arith.{name} %a : {ty} to {to}"), to);
    let (op, result) = match kind {
        0 => (format!("%r = arith.cmpi {}, %a, %b : {ty}", word(PREDICATES)), bools),
        1 => {
            (format!("%c = arith.cmpi ult, %a, %b : {ty}\n%r = arith.select %c, %a, %b : {bools}, {ty}"), ty)
        }
        2 if element == "index" => cast(word("index_cast index_castui"), like(other)),
        2 => cast(word("index_cast index_castui"), like("index")),
        3 if element != "index" => cast(word("extsi extui"), like("i128")),
        4 if element != "index" && width > 1 => cast("trunci", like(&format!("i{}", width - 1))),
        5 => (format!("{} = arith.{}_extended %a, %b : {ty}", word("%r,%s %s,%r"), word("mulsi mului")), ty),
        6 => (format!("%s, %r = arith.addui_extended %a, %b : {ty}, {bools}"), bools),
        _ => (format!("%r = arith.{} %a, %b : {ty}", word(BINARY)), ty),
    };
    format!("func.func @f{number}() -> {result} {{\n{body}{op}\nreturn %r : {result}\n}}\n")
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn random_functions_fold_as_in_mlir() {
    let mut rng = Rng::with_seed(1);
    let functions: Vec<_> = (0..5_000).map(|number| random_function(number, &mut rng)).collect();
    let [ours, theirs] = [DIALECT_OPT, MLIR_OPT].map(|tool| canonicalize(tool, &functions.concat()));
    let [ours, theirs] = [&ours, &theirs].map(|text| text.split("func.func").skip(1).collect::<Vec<_>>());
    assert_eq!((ours.len(), theirs.len()), (functions.len(), functions.len()));
    let rows = functions.iter().zip(ours.iter().zip(theirs));
    let wrong: Vec<_> = rows
        .filter(|(_, (ours, theirs))| *ours != theirs)
        .map(|(input, (ours, theirs))| format!("{input}{ours}{theirs}"))
        .collect();
    assert!(wrong.is_empty(), "{} differ, such as:\n{}", wrong.len(), wrong[..wrong.len().min(6)].concat());
}

#[test]
fn sums_wrap_and_what_is_undefined_is_left() {
    for (op, lhs, rhs, expected) in [
        ("addi", 127, 1, "return %c-128_i8"),
        ("floordivsi", -7, 2, "return %c-4_i8"),
        ("divui", -2, 2, "return %c127_i8"),
        ("divsi", -128, -1, "arith.divsi"),
        ("remui", 5, 0, "arith.remui"),
        ("shli", 1, 8, "arith.shli"),
    ] {
        let text = format!(
            "func.func @f() -> i8 {{ %a = arith.constant {lhs} : i8  %b = arith.constant {rhs} : i8
             %r = arith.{op} %a, %b : i8  return %r : i8 }}"
        );
        let folded = canonicalize(DIALECT_OPT, &text);
        assert!(folded.contains(expected), "{folded}");
    }
}
