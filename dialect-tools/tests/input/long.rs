//! Long files and long names, which take other paths than short ones.

use std::io;

use dialect_runtime::prelude::*;

use crate::{GENERIC, opt, printed};

const ONE_THREAD: &str = "--mlir-disable-threading";

fn body(count: usize) -> String {
    (0..count).map(|at| format!("%v{at} = arith.constant {at} : i64\n")).collect()
}

/// The length of each write.
#[derive(Default)]
struct Pieces(Vec<usize>);

impl io::Write for Pieces {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(bytes.len());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn the_text_of_a_long_function_is_not_held_whole() {
    let text = format!("module {{ module {{ func.func @f() {{\n{}return\n}} }} }}", body(30_000));
    for uses_threads in [false, true] {
        let ir = Ir::parse(&Context::new(dialects::all()).use_threads(uses_threads), &text).unwrap();
        let mut pieces = Pieces::default();
        ir.write(&mut pieces, PrintOptions::default()).unwrap();
        assert!(pieces.0.iter().sum::<usize>() > 1_000_000);
        assert!(pieces.0.iter().all(|&length| length < 200_000), "{:?}", pieces.0);
    }
}

#[test]
fn the_locations_and_resources_after_the_ops_are_not_held_whole() {
    let blob = format!("r: \"0x04000000{}\"", "0123ABCD".repeat(100_000));
    let text = format!(
        "{}memref.global @g : memref<100000xi32> = dense_resource<r>\n\
         {{-# dialect_resources: {{ builtin: {{ {blob} }} }} #-}}",
        body(30_000)
    );
    let ir = Ir::parse(&Context::new(dialects::all()), &text).unwrap();
    let mut pieces = Pieces::default();
    ir.write(&mut pieces, PrintOptions::default().debug_info(true)).unwrap();
    assert!(pieces.0.iter().all(|&length| length < 250_000), "{:?}", pieces.0);
    let output = printed(&["--mlir-print-debuginfo"], &text);
    assert!(output.contains(&blob) && output.contains("#loc30001 = loc(\"<stdin>\":30001:1)\n"));
}

#[test]
fn the_middle_of_a_list_of_integers_is_read_as_its_ends_are() {
    let context = Context::new([]);
    let types =
        ["i1", "i8", "si8", "ui8", "i33", "index", "ui64", "i200", "ui200", "f32", "complex<i8>", "none"];
    let odd = ["-", "", "--1", "1-", "-0", "0x7F", "1.5", "true", "(1, 1)", "[1]", "\"1\""];
    let numbers = [0, 1, 127, 128, 129, 255, 256, 1 << 32, (1 << 32) + 1, 10_i128.pow(14), 1 << 63, 1 << 64];
    let numbers = numbers.iter().flat_map(|number| [number.to_string(), format!("-{number}")]);
    let mut accepted = 0;
    for element in numbers.chain(odd.map(String::from)) {
        for ty in types {
            // Only a comma and one space lead into the quick path. The columns are the same.
            let [quick, slow] = [", ", ",\t"].map(|comma| {
                let list = ["0", "1", &element, "0", "1"].join(comma);
                let read = Attribute::parse(&context, &format!("dense<[{list}]> : tensor<5x{ty}>"));
                read.map_err(|error| error.to_string().replace('\t', " "))
            });
            assert_eq!(quick, slow, "{element} as {ty}");
            accepted += usize::from(quick.is_ok());
        }
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
fn a_long_op_can_still_fall_back_to_the_generic_form() {
    // The custom form cannot say dependencies without a token of its own.
    let arguments: Vec<_> = (0..12).map(|at| format!("%i{at}: index")).collect();
    let text = format!(
        r#"%t, %n = "t.start"() : () -> (!gpu.async.token, index)
        "gpu.launch"(%t, %n, %n, %n, %n, %n, %n) <{{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}}> ({{
        ^entry({}): {} gpu.terminator
        }}) : (!gpu.async.token, index, index, index, index, index, index) -> ()"#,
        arguments.join(", "),
        body(10_000)
    );
    let [alone, shared] = [&[ONE_THREAD][..], &[]].map(|flags| opt(flags, &text));
    assert!(alone.output.contains("\n  \"gpu.launch\"("), "{:.200}", alone.output);
    assert_eq!(alone.errors.matches("warning: ").count(), 1, "{}", alone.errors);
    assert!(alone.output == shared.output && alone.errors == shared.errors);
    assert!(printed(&[GENERIC], &alone.output) == printed(&[GENERIC], &text));
}

#[test]
fn names_that_differ_in_one_byte_are_kept_apart() {
    for length in [1, 2, 7, 8, 9, 10, 15, 16, 17, 40] {
        let name = |at: usize| format!("{}b{}", "a".repeat(at), "a".repeat(length - at - 1));
        let each = |line: &dyn Fn(usize, String) -> String| {
            (0..length).map(|at| line(at, name(at))).collect::<String>()
        };
        let text = format!(
            "{}\"t.f\"() ({{\n{}{}}}) : () -> ()",
            each(&|at, name| format!("!{name} = i{}\n", at + 1)),
            each(&|_, name| format!("%{name} = \"t.make\"() : () -> !{name}\n")),
            each(&|_, name| format!("\"t.go\"(%{name})[^{name}] : (!{name}) -> ()\n^{name}:\n"))
                + "\"t.end\"() : () -> ()\n",
        );
        let output = printed(&[], &text);
        for at in 0..length {
            let expected = format!("\"t.go\"(%{at})[^bb{0}] : (i{0}) -> ()", at + 1);
            assert!(output.contains(&expected), "{expected} in {output}");
        }
    }
}

#[test]
fn a_symbol_is_found_and_its_twin_refused_in_a_table_of_any_size() {
    for count in [2, 7, 8, 9, 100] {
        let declarations: String = (0..count).map(|at| format!("func.func private @f{at}()\n")).collect();
        let caller = format!("func.func @main() {{\ncall @f{}() : () -> ()\nreturn\n}}", count - 1);
        assert!(printed(&[], &format!("{declarations}{caller}")).contains("call @f"));
        let errors = opt(&[], &format!("{declarations}func.func private @f1()")).errors;
        assert!(errors.starts_with(&format!("<stdin>:{}:1: error", count + 1)), "{errors}");
        assert!(errors.contains("a second time") && errors.contains("<stdin>:2:1: note"), "{errors}");
    }
}

#[test]
fn each_case_of_a_long_switch_keeps_its_operands() {
    let case =
        |at: usize| format!("{at}: ^bb{}", ["1", "2(%arg0 : i32)", "3(%arg0, %arg0 : i32, i32)"][at % 3]);
    let cases: Vec<_> = (0..300).map(case).collect();
    let ends = "^bb1: return\n^bb2(%a: i32): return\n^bb3(%b: i32, %c: i32): return";
    let text = format!(
        "func.func @f(%arg0: i32) {{\ncf.switch %arg0 : i32, [default: ^bb1, {}]\n{ends}\n}}",
        cases.join(", ")
    );
    assert!(crate::printed(&[], &text).contains(&cases.join(",\n      ")));
}

#[test]
fn an_op_lives_as_long_as_any_of_its_results() {
    for used in 0..4 {
        let uses: String = (0..4).map(|at| format!("%u{at} = arith.addi %r#{at}, %r#{at} : i8\n")).collect();
        let cast = "%r:4 = builtin.unrealized_conversion_cast to i8, i8, i8, i8";
        let text = format!("{cast}\n{uses}\"t.use\"(%u{used}) : (i8) -> ()");
        let output = crate::printed(&["--canonicalize"], &text);
        assert!(
            output.contains(&format!("%0#{used}, %0#{used}")) && output.matches("addi").count() == 1,
            "{output}"
        );
    }
}
