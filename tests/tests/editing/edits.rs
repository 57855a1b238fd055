use super::*;

#[test]
fn a_cycle_is_built_cloned_and_erased() {
    let mut ir = parse("%0 = calc.number 1");
    ir.edit(|root, edit| {
        let one = first::<NumberOp>(root);
        let at = edit.after(one);
        let early = AddOp::build(at).lhs(one.result()).rhs(one.result()).finish();
        let late = AddOp::build(at).lhs(early.sum()).rhs(one.result()).finish();
        early.set_lhs(edit, late.sum());
    });
    assert_reads_as(&ir, "%0 = calc.number 1 %1 = calc.add %2, %0 %2 = calc.add %1, %0");
    ir.edit(|root, edit| {
        let old: Vec<_> = root.walk().skip(1).collect();
        edit.at_end(first::<ModuleOp>(root).body()).clone_op(root, &mut Mapping::new());
        edit.erase_all(old);
    });
    assert_reads_as(
        &ir,
        "module { module { %0 = calc.number 1 %1 = calc.add %2, %0 %2 = calc.add %1, %0 } }",
    );
}

#[test]
fn a_block_is_split_and_merged_again() {
    let text = r#""x.f"() ({ ^a(%a: i64): calc.show %a : i64  "x.end"() : () -> () }) : () -> ()"#;
    let mut ir = parse(text);
    ir.edit(|root, edit| {
        let show = first::<ShowOp>(root);
        let (head, value) = (show.parent_block().unwrap(), show.value());
        let tail = edit.before(show).split_block();
        show.set_value(edit, edit.add_argument(tail, I64));
        let jump = edit.at_end(head).generic_op("x.br").operands(value).successors([tail]).finish().unwrap();
        assert_eq!(tail.predecessors().collect::<Vec<_>>(), [head]);
        root.verify_op().unwrap();
        edit.erase(jump);
        edit.at_end(head).inline_block(tail, value);
    });
    assert_reads_as(&ir, text);
}

#[test]
fn a_generic_op_of_a_known_name_can_be_cast() {
    parse(SUM).edit(|root, edit| {
        let at = edit.after(first::<ShowOp>(root));
        let seven = IntegerAttr::new(edit.context(), I64, 7);
        let op = at.generic_op("calc.number").attribute("number", seven).results([I64]).finish().unwrap();
        assert_eq!(op.cast::<NumberOp>().map(NumberOp::number), Some(7));
        edit.remove_attribute(op, "number");
        assert!(!op.is::<NumberOp>() && root.verify_op().is_err());
    });
}

#[test]
fn a_symbol_is_renamed_wherever_it_is_meant() {
    let text = |name| {
        format!(
            r#"module @outer {{ module @{name} {{}}  "x.use"() {{a = [{{b = @{name}}}]}} : () -> () }}
               module @old {{}}  "x.use"() {{a = @outer::@{name}, b = @old}} : () -> ()"#
        )
    };
    let mut ir = parse(&text("old"));
    ir.edit(|root, edit| {
        let inner = *root.walk().of::<ModuleOp>().nth(2).unwrap();
        assert_eq!(inner.symbol_users().count(), 2);
        edit.rename_symbol(inner, "new");
    });
    assert_reads_as(&ir, &text("new"));
}

#[test]
fn values_from_above_leave_out_those_defined_inside() {
    let ir = parse(r#"%0 = calc.number 1 "x.f"() ({ %1 = calc.add %0, %0 calc.show %1 : i64 }) : () -> ()"#);
    let region = named(ir.root(), "x.f").all_regions().first().unwrap();
    assert_eq!(region.values_from_above(), [first::<NumberOp>(ir.root()).result()]);
}

#[test]
fn a_region_that_needs_a_block_gets_one_when_it_is_left_out() {
    let mut ir = parse("");
    ir.edit(|root, edit| {
        let inner = ModuleOp::build(edit.at_end(first::<ModuleOp>(root).body())).finish();
        NumberOp::build(edit.at_end(inner.body())).number(1).finish();
    });
    assert_reads_as(&ir, "module { module { %0 = calc.number 1 } }");
}
