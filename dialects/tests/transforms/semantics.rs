//! What the shipped ops say through the interfaces of the generic passes.

use dialect_runtime::interfaces::{Carried, Effect, InlinableCall, Loop, Way};
use dialects::arith::{AddIOp, SelectOp};

use super::*;

fn in_function(body: &str) -> Ir {
    parse(&format!(
        "func.func @f(%n: index, %x: i8, %c: i1, %m: memref<?xi8>, %other: memref<?xi8>) {{
           %i0 = arith.constant 0 : index  %i1 = arith.constant 1 : index  %i3 = arith.constant 3 : index
           %zero = arith.constant 0 : i8  %two = arith.constant 2 : i8  %ones = arith.constant -1 : i8
           {body}
           return }}"
    ))
}

/// The op before the `return`.
fn last(ir: &Ir) -> Operation<'_> {
    first::<func::ReturnOp>(ir.root()).previous_op().unwrap()
}

#[test]
fn an_op_is_speculatable_only_if_it_cannot_fail_or_run_for_ever() {
    for (op, expected) in [
        ("%r = arith.addi %x, %x : i8", true),
        ("%r = arith.divui %x, %x : i8", false),
        ("%r = arith.remui %x, %zero : i8", false),
        ("%r = arith.divui %x, %ones : i8", true),
        ("%r = arith.divsi %x, %ones : i8", false),
        ("%r = arith.floordivsi %x, %two : i8", true),
        ("%v = arith.constant dense<[1, 0]> : vector<2xi8>  %r = arith.divui %v, %v : vector<2xi8>", false),
        ("%r = memref.dim %m, %i0 : memref<?xi8>", true),
        ("%r = memref.dim %m, %n : memref<?xi8>", false),
        ("%r = memref.load %m[%n] : memref<?xi8>", false),
        ("%r = t.pack() : () -> tuple<>", false),
        ("scf.if %c { %r = arith.addi %x, %x : i8 }", true),
        ("scf.if %c { %r = arith.divui %x, %x : i8 }", false),
        ("scf.for %i = %i0 to %n step %i1 {}", true),
        ("scf.for %i = %i0 to %n step %n {}", false),
        ("scf.execute_region { cf.br ^again  ^again: cf.br ^again }", false),
    ] {
        assert_eq!(last(&in_function(op)).is_speculatable(), expected, "{op}");
    }
}

fn effects_of_last(ir: &Ir) -> Vec<(Effects, Option<Value<'_>>)> {
    last(ir).effects_by_value().unwrap().into_iter().map(|Effect { kind, on, .. }| (kind, on)).collect()
}

#[test]
fn effects_fall_on_the_values_that_an_op_names() {
    let ir = in_function("scf.if %c { memref.copy %m, %other : memref<?xi8> to memref<?xi8> }");
    let [.., source, target] = first::<func::FuncOp>(ir.root()).body().arguments().exactly::<5>().unwrap();
    assert_eq!(effects_of_last(&ir), [(Effects::Read, Some(source)), (Effects::Write, Some(target))]);
    assert_eq!(last(&ir).effects_on(source), Some(Effects::Read));

    let ir = in_function(r#"cf.assert %c, "no""#);
    assert_eq!(effects_of_last(&ir), [(Effects::Write, None)]);
    assert_eq!(last(&in_function("t.show() : ()")).effects_by_value(), None);
}

#[test]
fn a_loop_counts_its_rounds() {
    for (op, expected) in [
        ("scf.for %i = %i0 to %i3 step %i1 {}", Some(3)),
        ("scf.for %i = %i1 to %i3 step %i3 {}", Some(1)),
        ("scf.for %i = %n to %n step %n {}", Some(0)),
        ("scf.for %i = %i0 to %n step %i1 {}", None),
        ("scf.for %i = %zero to %ones step %two : i8 {}", Some(0)),
        ("scf.for unsigned %i = %zero to %ones step %two : i8 {}", Some(128)),
        ("scf.parallel (%i, %j) = (%i0, %i1) to (%i3, %i3) step (%i1, %i1) {}", Some(6)),
        ("scf.forall (%i, %j) in (4, %i3) {}", Some(12)),
        ("scf.forall (%i, %j) in (0, %n) {}", Some(0)),
        ("scf.while : () -> () { scf.condition(%c) } do { scf.yield }", None),
    ] {
        assert_eq!(last(&in_function(op)).cast::<dyn Loop>().unwrap().trip_count(), expected, "{op}");
    }
}

#[test]
fn a_loop_names_its_counter_and_what_it_carries() {
    let ir = in_function(
        "%r = scf.for %i = %i0 to %n step %i1 iter_args(%sum = %x) -> i8 { %s = arith.addi %sum, %x : i8  scf.yield %s : i8 }",
    );
    let (the_loop, add) = (last(&ir).cast::<dyn Loop>().unwrap(), first::<AddIOp>(ir.root()));
    let (next, result) = (Some(add.result()), Some(result_of(*the_loop)));
    assert_eq!(
        the_loop.carried_values(),
        [Carried { initial: add.rhs(), argument: add.lhs(), next, result }]
    );
    assert_eq!(Some(the_loop.inductions()[0].variable), add.parent_block().unwrap().arguments().first());
    assert_eq!(
        [add.rhs(), add.lhs(), add.result()].map(|value| the_loop.is_defined_outside(value)),
        [true, false, false]
    );

    let ir = in_function(
        "%r = scf.while (%a = %x) : (i8) -> i1 { scf.condition(%c) %c : i1 } do { ^b(%b: i1): scf.yield %two : i8 }",
    );
    let carried = last(&ir).cast::<dyn Loop>().unwrap().carried_values()[0];
    assert_eq!((carried.next.and_then(Value::constant::<i8>), carried.result), (Some(2), None));
}

#[test]
fn a_fold_and_a_choice_take_the_constants_that_their_caller_supplies() {
    let ir = in_function("%s = arith.addi %x, %two : i8  %p = arith.select %c, %x, %s : i8  scf.if %c {}");
    let (add, select, choice) =
        (first::<AddIOp>(ir.root()), first::<SelectOp>(ir.root()), first::<scf::IfOp>(ir.root()));
    let [five, seven] = [5, 7].map(|number| Some(IntegerAttr::new(ir.context(), I8, number).into()));
    let [no, yes] = [0, 1].map(|truth| Some(IntegerAttr::new(ir.context(), I1, truth).into()));
    assert!(
        matches!(add.try_fold_with(&[five, seven]), Some(Folded::Constant(sum)) if sum.cast::<i8>() == Some(12))
    );
    assert!(add.try_fold_with(&[five, None]).is_none() && add.try_fold_with(&[yes, five]).is_none());
    assert!(
        matches!(select.try_fold_with(&[no, None, None]), Some(Folded::Value(value)) if value == add.result())
    );
    assert!(add.try_fold().is_none() && add.lhs().constant::<AnyAttr>().is_none());
    let ways = [no, yes, None].map(|truth| choice.chosen_way_with(&[truth]));
    assert_eq!(
        ways,
        [Some(Way::Flow(FlowPoint::Outside)), Some(Way::Flow(FlowPoint::Inside(choice.then_region()))), None]
    );
}

#[test]
fn a_call_is_inlinable_only_if_all_agree() {
    let blocks = "{ cf.br ^end  ^end: return }";
    for (callee, call, expected) in [
        ("{ return }", "func.call @g() : () -> ()", true),
        ("", "func.call @g() : () -> ()", false),
        ("attributes {no_inline} { return }", "func.call @g() : () -> ()", false),
        ("{ return }", "func.call @g() {no_inline} : () -> ()", false),
        (r#"{ "x.unknown"() : () -> ()  return }"#, "func.call @g() : () -> ()", false),
        ("{ return }", "func.call @f() : () -> ()", false),
        (blocks, "scf.execute_region { func.call @g() : () -> ()  scf.yield }", true),
        (blocks, "memref.alloca_scope { func.call @g() : () -> () }", false),
    ] {
        let ir = parse(&format!("func.func @f() {{ {call}  return }}  func.func private @g() {callee}"));
        assert_eq!(
            InlinableCall::new(first::<func::CallOp>(ir.root())).is_some(),
            expected,
            "{call} of {callee}"
        );
    }
}

#[test]
fn inlined_ops_remember_their_call() {
    let mut ir =
        parse("func.func @g() {\nt.show() : ()  return }\nfunc.func @f() {\ncall @g() : () -> ()  return }");
    ir.edit(|root, edit| InlinableCall::new(first::<func::CallOp>(root)).unwrap().inline(edit));
    let copy = ir.walk().of::<ShowOp>().last().unwrap();
    assert_eq!(copy.loc().to_attribute().to_string(), r#"loc(callsite("<input>":2:1 at "<input>":4:1))"#);
}
