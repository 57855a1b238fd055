//! Conversions, analyses and the interfaces behind them, on functions, branches and loops.

#![cfg(all(feature = "cf", feature = "func", feature = "memref", feature = "scf"))]

mod analyses;
mod conversion;
mod four_bits;
mod interpreter;
mod operands;
mod programs;
mod random;
mod semantics;
mod targets;
mod types;

use dialect_runtime::interfaces::{Freely, Inlining};
use dialect_runtime::prelude::*;
use dialects::{cf, func, memref, scf};

/// Makes a tuple.
#[op(format = "`(` $items `)` attr-dict : functional-type($items, $tuple)", traits(Pure))]
struct PackOp {
    items: Vec<Operand>,
    tuple: Res<TupleType>,
}

/// Takes a tuple apart.
#[op(format = "$tuple attr-dict : functional-type($tuple, $items)", traits(Pure))]
struct UnpackOp {
    tuple: Operand<TupleType>,
    items: Vec<Res>,
}

/// Shows values to whoever runs the program.
#[op(format = "`(` $values `)` attr-dict : `(` type($values) `)`")]
struct ShowOp {
    values: Vec<Operand>,
}

dialect! { static T = "t" { ops: [PackOp, UnpackOp, ShowOp], interfaces: [Inlining = Freely] } }

#[track_caller]
fn parse(text: &str) -> Ir {
    let context =
        Context::new([&T, &cf::CF, &func::FUNC, &memref::MEMREF, &scf::SCF]).allow_unregistered(true);
    Ir::parse(&context, text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn assert_reads_as(ir: &Ir, expected: &str) {
    ir.verify().unwrap_or_else(|error| panic!("{error}\n{ir}"));
    let expected = parse(expected).to_string();
    assert!(ir.to_string() == expected, "found:\n{ir}\nexpected:\n{expected}");
}

fn first<T: OpClass + ?Sized>(root: Operation<'_>) -> T::View<'_> {
    root.walk().of::<T>().next().unwrap()
}

/// The op that has the attribute `mark`.
fn marked<'ir>(root: Operation<'ir>, mark: &str) -> Operation<'ir> {
    root.walk().find(|op| op.attribute(mark).is_some()).unwrap()
}

fn result_of(op: Operation<'_>) -> Value<'_> {
    op.all_results().first().unwrap()
}

/// A tuple becomes its items, at any depth.
fn flattening() -> TypeConverter<'static> {
    TypeConverter::new().try_rule(|ty, types| {
        ty.cast::<TupleType>().map(|tuple| types.try_convert_all(tuple.types())).transpose()
    })
}

fn lower_tuple_ops(conversion: Conversion<'_>) -> Conversion<'_> {
    conversion
        .lower::<AnyOp<(PackOp, UnpackOp)>>(|op, edit| {
            edit.replace(op, edit.values(op.all_operands()));
            Ok(())
        })
        .retype::<ShowOp>()
}

fn convert(text: &str, conversion: &Conversion<'_>) -> Result<Ir> {
    let mut ir = parse(text);
    ir.edit(|root, edit| conversion.apply(root, edit))?;
    Ok(ir)
}

#[track_caller]
fn refusal(text: &str, conversion: &Conversion<'_>) -> String {
    convert(text, conversion).expect_err("the conversion fails").to_string()
}
