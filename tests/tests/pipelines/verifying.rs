//! What is verified after a pass, and what a failure shows.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use dialect_runtime::pipeline::Runner;

use super::*;

const TWO: &str =
    "calc.unit @a { %0 = calc.number 1 }\ncalc.unit @b { %0 = calc.number 2  %1 = calc.call @a(%0) }";

fn error(pass: impl Pass) -> String {
    Pipeline::new().then(pass).run(&mut parse(TWO)).unwrap_err().to_string()
}

static CHECKS: AtomicUsize = AtomicUsize::new(0);

#[op(format = "attr-dict", verify)]
struct CountedOp {}

impl CountedOp<'_> {
    fn verify(self) -> Result<()> {
        CHECKS.fetch_add(1, SeqCst);
        Ok(())
    }
}

dialect! { static COUNT = "count" { ops: [CountedOp] } }

unit_pass!(Idle, |_, _| Ok(()));

unit_pass!(Spoil, |unit, edit| {
    unit.walk().of::<NumberOp>().for_each(|op| edit.set_type(op.result(), F32));
    Ok(())
});

#[test]
fn only_the_ops_of_a_pass_are_verified() {
    let text = "count.counted  module { count.counted }  calc.unit @a { count.counted }";
    let mut ir = Ir::parse(&Context::new([&CALC, &COUNT]), text).unwrap();
    assert_eq!(CHECKS.swap(0, SeqCst), 3);
    unit_pass!(Touch, |unit, edit| {
        edit.set_loc(unit, unit.loc());
        Ok(())
    });
    Pipeline::new().then(Touch).then(Touch).run(&mut ir).unwrap();
    assert_eq!(CHECKS.swap(0, SeqCst), 2);
    Pipeline::new().then(Idle).run(&mut ir).unwrap();
    assert_eq!(CHECKS.swap(0, SeqCst), 0);
    // An edit of unknown reach came before.
    ir.edit(|_, _| ());
    Pipeline::new().then(Idle).run(&mut ir).unwrap();
    assert_eq!(CHECKS.swap(0, SeqCst), 3);
}

#[test]
fn what_a_pass_breaks_beyond_its_op_is_found() {
    unit_pass!(Misdirect, |unit, edit| {
        unit.walk()
            .of::<CallOp>()
            .for_each(|call| call.set_callee(edit, SymbolRef::new(edit.context(), "none")));
        Ok(())
    });
    unit_pass!(SameName, |unit, edit| {
        unit.set_sym_name(edit, "a");
        Ok(())
    });
    unit_pass!(Litter, |unit, edit| {
        edit.after(unit)
            .generic_op("x.litter")
            .attribute("sym_name", StringAttr::new(edit.context(), "a"))
            .finish()?;
        Ok(())
    });
    assert!(error(Misdirect).contains("calls nothing"));
    assert!(error(SameName).contains("a second time"));
    assert!(error(Litter).contains("a second time"));
}

#[test]
fn a_failure_shows_the_op_as_it_is_now() {
    let shown = "note: the pass `spoil` left the IR like this:\n  %0 = \"calc.number\"() <{number = 1 : i64}> : () -> f32\n";
    assert!(error(Spoil).contains(shown), "{}", error(Spoil));
}

#[test]
fn verifying_can_be_left_out() {
    let mut ir = parse(TWO);
    Runner::new().verify_each(false).run(&Pipeline::new().then(Spoil), &mut ir).unwrap();
    assert!(ir.to_string().starts_with("\"builtin.module\"") && ir.verify().is_err());
}
