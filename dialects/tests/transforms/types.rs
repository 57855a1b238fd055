//! Types that become several, none, or cannot be converted.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;

fn whole() -> Conversion<'static> {
    lower_tuple_ops(Conversion::new(flattening()).retype_control_flow())
}

fn lower_packing() -> Conversion<'static> {
    Conversion::default().lower::<PackOp>(|op, edit| {
        edit.replace_with_lists(op, [op.items().to_vec()]);
        Ok(())
    })
}

fn refusing_f16() -> TypeConverter<'static> {
    flattening()
        .try_rule(|ty, _| if ty.is::<F16>() { bail!("the target has no such float") } else { Ok(None) })
}

#[test]
fn signatures_grow_and_shrink_with_their_attributes() {
    let ir = convert(
        "func.func private @g(tuple<> {t.gone}, tuple<i8, f32> {t.both}, i1) -> (tuple<i8, i8> {t.out})
         func.func @f(%none: tuple<>, %pair: tuple<i8, f32>, %c: i1) -> tuple<i8, i8> {
           %r = call @g(%none, %pair, %c) {arg_attrs = [{}, {t.x}, {t.y}]} : (tuple<>, tuple<i8, f32>, i1) -> tuple<i8, i8>
           cf.cond_br %c, ^a(%none, %r : tuple<>, tuple<i8, i8>), ^b(%none : tuple<>)
         ^a(%x: tuple<>, %y: tuple<i8, i8>):
           return %y : tuple<i8, i8>
         ^b(%z: tuple<>):
           return %r : tuple<i8, i8>
         }",
        &whole(),
    );
    assert_reads_as(
        &ir.unwrap(),
        "func.func private @g(i8 {t.both}, f32 {t.both}, i1) -> (i8 {t.out}, i8 {t.out})
         func.func @f(%p: i8, %q: f32, %c: i1) -> (i8, i8) {
           %r:2 = call @g(%p, %q, %c) {arg_attrs = [{t.x}, {t.x}, {t.y}]} : (i8, f32, i1) -> (i8, i8)
           cf.cond_br %c, ^a(%r#0, %r#1 : i8, i8), ^b
         ^a(%x: i8, %y: i8):
           return %x, %y : i8, i8
         ^b:
           return %r#0, %r#1 : i8, i8
         }",
    );
}

#[test]
fn a_function_that_is_a_value_has_its_signature_flattened() {
    let text = |arguments, names, types| {
        format!(
            "func.func @f(%g: ({types}) -> (), {arguments}) {{ call_indirect %g({names}) : ({types}) -> ()  return }}"
        )
    };
    let ir = convert(&text("%p: tuple<i8, i1>", "%p", "tuple<i8, i1>"), &whole()).unwrap();
    assert_reads_as(&ir, &text("%p: i8, %q: i1", "%p, %q", "i8, i1"));
}

#[test]
fn casts_stand_where_converted_values_meet_other_ops() {
    let ir = convert(
        r#"func.func @f(%pair: tuple<i8, i1>, %none: tuple<>) -> tuple<i8, i1> {
             %r = "x.use"(%pair, %none) : (tuple<i8, i1>, tuple<>) -> tuple<i8, i1>
             return %r : tuple<i8, i1>
           }"#,
        &whole(),
    );
    assert_reads_as(
        &ir.unwrap(),
        r#"func.func @f(%a: i8, %b: i1) -> (i8, i1) {
             %none = builtin.unrealized_conversion_cast to tuple<>
             %pair = builtin.unrealized_conversion_cast %a, %b : i8, i1 to tuple<i8, i1>
             %r = "x.use"(%pair, %none) : (tuple<i8, i1>, tuple<>) -> tuple<i8, i1>
             %parts:2 = builtin.unrealized_conversion_cast %r : tuple<i8, i1> to i8, i1
             return %parts#0, %parts#1 : i8, i1
           }"#,
    );
}

#[test]
fn a_type_that_cannot_be_converted_is_an_error_at_its_op_which_stays_as_it_was() {
    let text = "func.func @f(%a: tuple<i8>, %b: tuple<vector<2xf16>>) { return }";
    let mut ir = parse(text);
    let error = ir.edit(|root, edit| Conversion::new(refusing_f16()).retype_control_flow().apply(root, edit));
    assert_eq!(
        error.unwrap_err().to_string(),
        "<input>:1:1: error: `func.func` cannot convert the type `f16`: the target has no such float"
    );
    assert_reads_as(&ir, text);
}

#[test]
fn a_pattern_that_asks_for_one_value_of_several_fails_at_its_op() {
    let text = "%t = t.pack() : () -> tuple<>\nt.show(%t) : (tuple<>)";
    let asking = |outcome| {
        Conversion::new(flattening()).try_lower::<ShowOp>(move |op, edit| {
            edit.value(op.values().first().unwrap());
            Ok(outcome)
        })
    };
    let why = "needs one type for `tuple<>`, which becomes 0";
    assert_eq!(refusal(text, &asking(Rewrite::Applied)), format!("<input>:2:1: error: `t.show` {why}"));
    assert!(refusal(text, &asking(Rewrite::Skipped)).ends_with(&format!("no pattern lowers it: it {why}")));
}

#[test]
fn a_field_of_one_value_refuses_several() {
    let text = "%t = t.pack() : () -> tuple<i8, i8>";
    let error = refusal(text, &Conversion::new(flattening()).retype::<PackOp>());
    assert_eq!(error, "<input>:1:6: error: `t.pack` cannot hold 2 values in `tuple`");
}

#[test]
fn a_converter_answers_for_types_inside_others_and_asks_each_rule_once() {
    let asked = AtomicUsize::new(0);
    let types = TypeConverter::new().try_rule(|ty, _| {
        asked.fetch_add(usize::from(ty.is::<I128>()), Relaxed);
        Ok(ty.is::<I128>().then(|| vec![I64.into_type(ty.context()); 2]))
    });
    for contexts in 1..3 {
        let ir = parse(r#"%0:3 = "x.all"() : () -> (i128, (i128) -> tuple<i128, f32>, vector<2xi128>)"#);
        let [wide, function, vector] = ir.walk().last().unwrap().all_results().types().exactly().unwrap();
        assert_eq!(
            (types.try_convert(wide).unwrap().len(), types.convert(wide), types.is_legal(wide)),
            (2, wide, false)
        );
        assert_eq!(types.convert(function).to_string(), "(i64, i64) -> tuple<i64, i64, f32>");
        assert_eq!(
            types.try_convert(vector).unwrap_err().message(),
            "needs one type for `i128`, which becomes 2"
        );
        assert_eq!(asked.load(Relaxed), contexts);
    }
}

#[test]
fn a_calling_convention_passes_a_value_as_its_fields() {
    let by_fields = Conversion::default()
        .legal_if::<func::FuncOp>(|op, _| !op.function_type().inputs().iter().any(Type::is::<TupleType>))
        .lower::<func::FuncOp>(|op, edit| {
            let (entry, fields) = (op.body().entry().unwrap(), flattening());
            let types = entry.arguments().types().iter().map(|ty| fields.try_convert(ty).unwrap());
            edit.replace_arguments(entry, types, |at, old, new| {
                Ok(vec![result_of(*PackOp::build(at).items(new.to_vec()).tuple(old.ty()).finish())])
            })?;
            op.set_function_type(
                **edit,
                FunctionType::new(edit.context(), entry.arguments().types(), op.result_types()),
            );
            Ok(())
        });
    let show = "t.show(%p, %n) : (tuple<i8, i1>, tuple<>)  return";
    assert_reads_as(
        &convert(&format!("func.func @f(%p: tuple<i8, i1>, %n: tuple<>) {{ {show} }}"), &by_fields).unwrap(),
        &format!(
            "func.func @f(%a: i8, %b: i1) {{
               %p = t.pack(%a, %b) : (i8, i1) -> tuple<i8, i1>  %n = t.pack() : () -> tuple<>  {show} }}"
        ),
    );
}

#[test]
fn a_signature_is_converted_without_the_other_blocks() {
    let conversion = Conversion::new(flattening())
        .legal_if::<func::FuncOp>(|op, types| types.is_legal(op.function_type().into()))
        .lower::<func::FuncOp>(|op, edit| edit.convert_signature(op));
    let text = |arguments| format!("func.func @f({arguments}) {{ return  ^other(%t: tuple<>): return }}");
    assert_reads_as(&convert(&text("%p: tuple<i8, i1>"), &conversion).unwrap(), &text("%a: i8, %b: i1"));
}

#[test]
fn a_result_is_replaced_by_a_list_of_any_types() {
    let conversion = lower_packing();
    let text = |op| format!("func.func @f(%a: i8) {{ %t = {op}  t.show(%t) : (tuple<i8, i8>)  return }}");
    let ir = convert(&text("t.pack(%a, %a) : (i8, i8) -> tuple<i8, i8>"), &conversion).unwrap();
    assert_reads_as(&ir, &text("builtin.unrealized_conversion_cast %a, %a : i8, i8 to tuple<i8, i8>"));
}

#[test]
fn parts_from_different_blocks_are_joined_before_their_user() {
    let text = |op| {
        format!(
            "func.func @f() {{ cf.br ^one
             ^one: %a = arith.constant 1 : i8  cf.br ^two
             ^two: %b = arith.constant 2 : i8  %t = {op}  t.show(%t) : (tuple<i8, i8>)  return }}"
        )
    };
    let ir = convert(&text("t.pack(%b, %a) : (i8, i8) -> tuple<i8, i8>"), &lower_packing()).unwrap();
    assert_reads_as(&ir, &text("builtin.unrealized_conversion_cast %b, %a : i8, i8 to tuple<i8, i8>"));
}

#[test]
fn a_hook_that_builds_another_type_is_an_error() {
    let types = flattening().materialize_source(|_, parts, _| parts.first().copied());
    let text = "func.func @f(%p: tuple<i8, i1>) { t.show(%p) : (tuple<i8, i1>)  return }";
    let error = refusal(text, &Conversion::new(types).retype_control_flow());
    assert!(
        error.ends_with("is to give `(tuple<i8, i1>)`, but a materialization hook built `[i8]`"),
        "{error}"
    );
}
