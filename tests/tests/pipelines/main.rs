//! Runs pipelines: their shape, their threads, what they verify and the memory that they keep.

mod memory;
mod random;
mod threads;
mod tree;
mod verifying;

use std::fmt::Write;

use dialect_runtime::prelude::*;

#[op(format = "$sym_name attr-dict-with-keyword $body", traits(IsolatedFromAbove, Symbol, NoTerminator))]
struct UnitOp {
    sym_name: SymbolName,
    body: Region,
}

#[op(format = "$number attr-dict", traits(Pure, ConstantLike), fold)]
struct NumberOp {
    number: i64,
    result: Res<I64>,
}

impl<'ir> NumberOp<'ir> {
    fn fold(self) -> Option<Folded<'ir>> {
        self.attribute("number").map(Folded::from)
    }
}

#[op(format = "$lhs , $rhs attr-dict", traits(Pure), fold)]
struct AddOp {
    lhs: Operand<I64>,
    rhs: Operand<I64>,
    sum: Res<I64>,
}

impl<'ir> AddOp<'ir> {
    fn fold(self) -> Option<Folded<'ir>> {
        let sum = self.lhs().constant::<i64>()?.wrapping_add(self.rhs().constant::<i64>()?);
        Some(IntegerAttr::new(self.context(), I64, sum).into())
    }
}

#[op(format = "$callee `(` $input `)` attr-dict", verify_symbols)]
struct CallOp {
    callee: SymbolRef,
    input: Operand<I64>,
    output: Res<I64>,
}

impl<'ir> CallOp<'ir> {
    fn unit(self) -> Option<Operation<'ir>> {
        self.lookup_symbol(self.callee())
    }

    fn verify_symbols(self) -> Result<()> {
        ensure!(self.unit().is_some(), "calls nothing");
        Ok(())
    }
}

fn number<'ir>(at: InsertPoint<'ir>, value: Attribute<'ir>, _: Type<'ir>) -> Option<Value<'ir>> {
    Some(NumberOp::build(at).number(value.cast::<i64>()?).finish().result())
}

dialect! { static CALC = "calc" { ops: [UnitOp, NumberOp, AddOp, CallOp], constant: number } }

/// Declares a pass on units that has no options.
macro_rules! unit_pass {
    ($name:ident $($option:ident)?, |$unit:pat_param, $edit:pat_param| $body:expr) => {
        #[pass(on = UnitOp, $($option)?)]
        struct $name;

        impl $name {
            fn run<'ir>(&self, $unit: UnitOp<'ir>, $edit: Editor<'ir>) -> Result<()> {
                $body
            }
        }
    };
}
use unit_pass;

/// Units that call each other, and hold blocks and branches.
fn program(units: usize, random: &mut fastrand::Rng) -> String {
    let mut text = String::new();
    for unit in 0..units {
        writeln!(text, "calc.unit @u{unit} {{\n%0 = calc.number {unit}").unwrap();
        for at in 1..random.usize(30..70) {
            let (a, b) = (random.usize(..at), random.usize(..at));
            let op = match random.u8(..12) {
                0 => {
                    format!("calc.call @u{}(%{a})", random.usize(unit.saturating_sub(2)..units.min(unit + 4)))
                }
                1 => format!("calc.number {b}"),
                2 => format!(
                    r#""x.loop"() ({{ "x.go"(%{a})[^next] : (i64) -> ()
                       ^next(%x: i64): %y = calc.add %x, %{b}  "x.go"(%y)[^next, ^next] : (i64) -> () }}) : () -> i64"#
                ),
                _ => format!("calc.add %{a}, %{b}"),
            };
            writeln!(text, "%{at} = {op}").unwrap();
        }
        text += "}\n";
    }
    text
}

/// Enough for threads to be used.
const MANY: usize = 100;

fn context() -> Context {
    Context::new([&CALC]).allow_unregistered(true)
}

fn parse(text: &str) -> Ir {
    Ir::parse(&context(), text).unwrap()
}

/// Runs `test` where the runtime finds four threads, whatever the machine has.
fn on_four_threads<R: Send>(test: impl FnOnce() -> R + Send) -> R {
    rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap().install(test)
}

/// All that can be seen of a run.
fn outcome(pipeline: &Pipeline, text: &str, uses_threads: bool) -> String {
    let mut ir = Ir::parse(&context().use_threads(uses_threads), text).unwrap();
    let verdict = on_four_threads(|| pipeline.run(&mut ir));
    format!("{verdict:?}\n{:?}\n{ir}", ir.take_warnings())
}

fn number_of(unit: UnitOp<'_>) -> usize {
    unit.sym_name().as_str().trim_start_matches(char::is_alphabetic).parse().unwrap()
}
