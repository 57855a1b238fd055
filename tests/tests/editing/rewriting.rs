use super::*;

fn canonicalize(text: &str, options: RewriteOptions) -> Ir {
    let mut ir = parse(text);
    ir.edit(|root, edit| Patterns::canonical().apply(root, edit, options)).unwrap();
    ir
}

#[test]
fn the_options_say_whether_ops_are_folded_and_erased() {
    let all = RewriteOptions::default();
    assert_reads_as(&canonicalize(SUM, all), "%0 = calc.number 3 calc.show %0 : i64");
    assert_reads_as(&canonicalize(SUM, all.fold(false)), SUM);
    assert_eq!(canonicalize(SUM, all.erase_dead(false)).walk().of::<NumberOp>().count(), 3);
}

#[test]
fn patterns_that_undo_each_other_reach_the_bound() {
    let swap = Patterns::new().add::<AddOp>(|op, edit| {
        edit.set_operands(op, [op.rhs(), op.lhs()]);
        Ok(Rewrite::Applied)
    });
    let options = RewriteOptions::default().fold(false).rewrites_per_op(3);
    let error = parse(SUM).edit(|root, edit| swap.apply(root, edit, options)).unwrap_err().to_string();
    assert!(error.starts_with("<input>:3:6: error: `calc.add` is still being rewritten after 3"), "{error}");
}

#[test]
fn an_error_is_put_at_the_op_even_once_that_is_erased() {
    let outcome = parse(SUM).rewrite::<ShowOp>(|op, edit| {
        edit.erase(op);
        bail!("went wrong")
    });
    assert_eq!(outcome.unwrap_err().to_string(), "<input>:4:1: error: `calc.show` went wrong");
}

#[test]
fn an_op_that_stays_illegal_is_a_located_error() {
    let fails =
        |conversion: Conversion<'_>| parse(SUM).edit(|root, edit| conversion.apply(root, edit)).unwrap_err();
    let partial = Conversion::default().illegal_dialect(&CALC).legal_if::<NumberOp>(|op, _| op.number() == 1);
    assert_eq!(
        fails(partial).to_string(),
        "<input>:2:6: error: `calc.number` is illegal, and no pattern lowers it"
    );
    let endless = Conversion::default().lower::<AddOp>(|op, edit| {
        edit.replace(op, edit.before(op).clone_op(op, &mut Mapping::new()));
        Ok(())
    });
    assert!(fails(endless).message().contains("still illegal after 64"));
}

#[test]
fn a_pattern_sees_old_and_converted_operands_and_casts_cancel() {
    let types = TypeConverter::new().rule(|ty| ty.is::<Index>().then(|| I64.into_type(ty.context())));
    let conversion = Conversion::new(types).retype::<Operation>().lower::<ShowOp>(|op, edit| {
        assert!(op.value().ty().is::<Index>() && edit.value(op.value()).ty().is::<I64>());
        let at = edit.before(op);
        at.generic_op("x.print").operands(edit.value(op.value())).finish()?;
        edit.erase(op);
        Ok(())
    });
    let text = |ty, show| format!(r#""x.f"() ({{ ^a(%a: {ty}, %b: tuple<{ty}>): {show} }}) : () -> ()"#);
    let mut ir = parse(&text("index", "calc.show %a : index"));
    ir.edit(|root, edit| conversion.apply(root, edit)).unwrap();
    assert_reads_as(&ir, &text("i64", r#""x.print"(%a) : (i64) -> ()"#));
}
