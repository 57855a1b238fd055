//! Rules in a conversion.

use dialect_runtime::rewrite::rewrite;
use dialect_tests::calc::*;

use super::*;

#[test]
fn bound_values_and_types_are_converted() {
    let types = TypeConverter::new().rule(|ty| ty.is::<I32>().then(|| I64.into_type(ty.context())));
    let rules = rewrite! {
        SubOp { lhs: x as I32, rhs: const a } => AddOp { lhs: x, rhs: const -a },
        SumOp { terms: [first, rest @ ..], result } => {
            OutputOp { values: rest };
            CastOp { input: first, result: result.ty() }
        }
    };
    let kept = Conversion::new(types).retype::<InputOp>().retype::<OutputOp>();
    let mut ir =
        program("%k = number 3 : i32; %d = sub %x, %k : i32; %s = sum [%d, %y] : i32; output %s : i32");
    ir.edit(|root, edit| kept.patterns(rules).apply(root, edit)).unwrap();
    let expected = "module {
  %0 = calc.input : i64
  %1 = calc.input : i64
  %2 = calc.number 3 : i32
  %3 = calc.number -3 : i64
  %4 = calc.add %0, %3 : i64
  calc.output %1 : i64
  %5 = calc.cast %4 : i64 to i64
  calc.output %5 : i64
}
";
    assert_eq!(ir.to_string(), expected);
}
