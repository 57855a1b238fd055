//! Builds, edits and rewrites IR as a pass does.

mod dominance;
mod edits;
mod importing;
mod leftovers;
mod misuse;
mod order;
mod passes;
mod pattern_sets;
mod random_edits;
mod renaming;
mod rewriting;

use dialect_runtime::prelude::*;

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

#[op(format = "$lhs , $rhs attr-dict", traits(Pure, Commutative), fold)]
struct AddOp {
    lhs: Operand<I64>,
    rhs: Operand<I64>,
    sum: Res<I64>,
}

impl<'ir> AddOp<'ir> {
    fn fold(self) -> Option<Folded<'ir>> {
        let sum = self.lhs().constant::<i64>()? + self.rhs().constant::<i64>()?;
        Some(IntegerAttr::new(self.context(), I64, sum).into())
    }
}

#[op(format = "$value attr-dict : type($value)")]
struct ShowOp {
    value: Operand,
}

fn number<'ir>(at: InsertPoint<'ir>, value: Attribute<'ir>, _: Type<'ir>) -> Option<Value<'ir>> {
    Some(NumberOp::build(at).number(value.cast::<i64>()?).finish().result())
}

dialect! { static CALC = "calc" { ops: [NumberOp, AddOp, ShowOp, leftovers::ScopeOp], constant: number } }

const SUM: &str = "%0 = calc.number 1\n%1 = calc.number 2\n%2 = calc.add %0, %1\ncalc.show %2 : i64";

fn parse(text: &str) -> Ir {
    Ir::parse(&Context::new([&CALC]).allow_unregistered(true), text).unwrap()
}

fn first<T: OpClass + ?Sized>(root: Operation<'_>) -> T::View<'_> {
    root.walk().of::<T>().next().unwrap()
}

fn named<'ir>(root: Operation<'ir>, name: &str) -> Operation<'ir> {
    root.walk().find(|op| op.op_name() == name).unwrap()
}

#[track_caller]
fn assert_reads_as(ir: &Ir, expected: &str) {
    ir.verify().unwrap();
    assert_eq!(ir.to_string(), parse(expected).to_string());
}
