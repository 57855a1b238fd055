//! `rewrite!`, and the arithmetic on constants that rules use.

mod constants;
mod conversion;
mod left;
mod right;

use dialect_runtime::prelude::*;
use dialect_tests::calc::CALC;

/// `ops`, which may use the `i32` inputs `%x` and `%y`, and leave out `calc.`.
fn program(ops: &str) -> Ir {
    let lines = ["%x = input : i32", "%y = input : i32"].into_iter().chain(ops.split("; "));
    let qualified = lines.map(|line| match line.starts_with('%') {
        true => line.replacen(" = ", " = calc.", 1) + "\n",
        false => format!("calc.{line}\n"),
    });
    Ir::parse(&Context::new([&CALC]), &String::from_iter(qualified)).unwrap()
}

fn rewritten(patterns: &Patterns<'_>, ops: &str) -> Result<Ir> {
    let mut ir = program(ops);
    ir.edit(|root, edit| patterns.apply(root, edit, RewriteOptions::default()))?;
    ir.verify().map(|()| ir)
}

/// `patterns` make of `before` what no patterns make of `after`.
#[track_caller]
fn assert_rewrites(patterns: &Patterns<'_>, before: &str, after: &str) {
    let expected = rewritten(&Patterns::new(), after).unwrap();
    assert_eq!(rewritten(patterns, before).unwrap().to_string(), expected.to_string());
}

#[track_caller]
fn assert_keeps(patterns: &Patterns<'_>, ops: &str) {
    assert_rewrites(patterns, ops, ops);
}
