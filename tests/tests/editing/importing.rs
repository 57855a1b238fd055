//! Copying ops from one `Ir` to another.

use super::*;

fn with_resource(bytes: &str) -> String {
    format!(
        r#""x.data"() {{value = dense_resource<blob> : tensor<2xi8>}} : () -> ()
           {{-# dialect_resources: {{ builtin: {{ blob: "0x01000000{bytes}" }} }} #-}}"#
    )
}

#[test]
fn a_copy_outlives_its_original_and_keeps_locations_and_data() {
    let graph = r#""x.f"() ({ ^a(%a: i64): "x.br"()[^b] : () -> ()  ^b: calc.show %a : i64  "x.br"()[^b] : () -> () }) : () -> ()"#;
    let text = format!("module @named attributes {{x.mark}} {{\n{graph} }}\n{}", with_resource("0708"));
    let copy = Ir::copy_of(parse(&text).root()).unwrap();
    assert_reads_as(&copy, &text);
    assert_eq!(copy.resource("blob"), Some(&[7, 8][..]));
    assert_eq!(named(copy.root(), "x.f").loc().to_string(), "<input>:2:1");
    assert_reads_as(&Ir::copy_of(named(copy.root(), "x.f")).unwrap(), graph);
}

#[test]
fn values_from_outside_are_supplied_by_the_caller() {
    let source = parse(
        r#"%0 = calc.number 1  %1 = "x.f"(%0) ({ calc.show %0 : i64  calc.show %1 : i64 }) : (i64) -> i64"#,
    );
    let (op, mut target) =
        (named(source.root(), "x.f"), Ir::parse(source.context(), "%0 = calc.number 9").unwrap());
    target.edit(|root, edit| {
        let nine = first::<NumberOp>(root);
        let error = edit.after(nine).import_op(op, |_| None).unwrap_err();
        assert!(error.message().ends_with("for which the other `Ir` has no value"), "{error}");
        edit.after(nine).import_op(op, |_| Some(nine.result())).unwrap();
    });
    assert_eq!(target.to_string(), source.to_string().replace("number 1", "number 9"));
}

#[test]
fn an_import_that_would_lose_something_is_refused() {
    let source = parse(&with_resource("0708"));
    for (context, bytes, expected) in [
        (source.context().clone(), "0708", ""),
        (
            source.context().clone(),
            "0909",
            "`x.data` uses the resource `blob`, which has other data in the other `Ir`",
        ),
        (parse("").context().clone(), "0708", "`x.data` belongs to another `Context`"),
    ] {
        let mut target = Ir::parse(&context, &with_resource(bytes)).unwrap();
        let outcome = target.edit(|root, edit| {
            edit.after(named(root, "x.data")).import_op(named(source.root(), "x.data"), |_| None).map(drop)
        });
        assert_eq!(outcome.as_ref().err().map_or("", Error::message), expected);
        assert_eq!(target.walk().count(), 2 + usize::from(outcome.is_ok()));
    }
}
