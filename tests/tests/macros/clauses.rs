//! `#[clause]`, from another module and from another crate, with nothing imported that a clause mentions.

use dialect_runtime::prelude::*;
use dialect_tests::clauses::Schedule;

use self::guards::*;
use crate::ops::{SourceOp, TEST};

mod guards {
    use dialect_runtime::prelude::*;

    #[clause(format = "`if` `(` $values `)`")]
    pub(super) struct If {
        values: Vec<Operand<I1>>,
    }

    #[clause]
    pub struct Inputs {
        values: Vec<Operand>,
        copy: Res,
    }
}

#[op(format = "oilist($guard | $schedule) `on` $inputs.values : type($inputs.copy) attr-dict")]
#[same_type(inputs.values, inputs.copy)]
struct LoopOp {
    guard: Clause<If>,
    inputs: Clause<guards::Inputs>,
    schedule: Clause<Schedule>,
    weight: Option<u8>,
}

#[clause(format = "oilist(`low` $low | `high` $high)")]
struct Bounds {
    low: Option<u8>,
    high: Option<u8>,
}

#[op(format = "oilist($bounds | $guard) attr-dict")]
struct ClampOp {
    bounds: Clause<Bounds>,
    guard: Clause<If>,
}

dialect! { static PAR = "par" { ops: [LoopOp, ClampOp], depends: [TEST] } }

fn parse(context: &Context, clauses: &str) -> Result<Ir> {
    Ir::parse(context, &format!("%0 = test.source : i1\n%1 = par.loop {clauses} on %0 : i1"))
}

#[test]
fn clauses_are_read_printed_and_verified() -> Result<()> {
    let context = Context::new([&PAR]);
    let ir = parse(&context, "schedule(dynamic, 4) if(%0, %0)")?;
    let op = ir.walk().find_map(|op| op.cast::<LoopOp>()).unwrap();
    assert_eq!((op.guard().values().len(), op.inputs().values().len(), op.schedule().chunk()), (2, 1, 4));
    assert_eq!(op.schedule().kind().unwrap().as_str(), "dynamic");
    assert_eq!(*op.guard(), *op);
    assert!(ir.to_string().contains("par.loop if(%0, %0) schedule(dynamic, 4) on %0 : i1"), "{ir}");
    assert!(parse(&context, "schedule(static, 0)").err().unwrap().to_string().contains("at least one"));
    Ok(())
}

#[test]
fn a_builder_takes_the_fields_of_clauses() -> Result<()> {
    let context = Context::new([&PAR]);
    let mut ir = Ir::parse(&context, "%0 = test.source : i1")?;
    ir.edit(|root, edit| {
        let source = root.walk().find_map(|op| op.cast::<SourceOp>()).unwrap();
        let value = source.result();
        let op = LoopOp::build(edit.at_end(source.parent_block().unwrap()))
            .inputs_values([value])
            .kind(dialect_tests::clauses::Kind::Static)
            .weight(2)
            .finish();
        assert_eq!(op.schedule().chunk(), 1);
        op.guard().set_values(edit, [value]);
        op.schedule().set_chunk(edit, 8);
    });
    assert!(
        ir.to_string().contains("par.loop if(%0) schedule(static, 8) on %0 : i1 {weight = 2 : i8}"),
        "{ir}"
    );
    Ok(())
}

#[test]
fn the_keywords_of_a_clause_join_the_ops_oilist() -> Result<()> {
    let context = Context::new([&PAR]);
    let ir = Ir::parse(&context, "%0 = test.source : i1\npar.clamp high 9 if(%0) low 2")?;
    assert!(ir.to_string().contains("par.clamp low 2 high 9 if(%0)"), "{ir}");
    Ok(())
}

#[test]
fn any_op_can_be_asked_for_a_clause() -> Result<()> {
    let context = Context::new([&PAR]);
    let text = "%0 = test.source : i1\npar.clamp low 1 if(%0)\n%1 = par.loop if(%0, %0) on %0 : i1";
    let ir = Ir::parse(&context, text)?;
    let guards: Vec<usize> = ir.walk().of::<Clause<If>>().map(|guard| guard.values().len()).collect();
    assert_eq!(guards, [1, 2]);
    assert_eq!(ir.walk().filter(|op| op.is::<Clause<Schedule>>()).count(), 1);
    Ok(())
}
