//! Which ops a conversion lowers, in which order, and when it gives up.

use std::sync::Mutex;

use dialects::arith::{AddIOp, MulIOp, SubIOp};

use super::*;

const ADD: &str = "func.func @f(%a: index) -> index {\n%b = arith.addi %a, %a : index\nreturn %b : index }";

fn erase<'ir>(op: impl Into<Operation<'ir>>, edit: &Lowering<'_, 'ir>) -> Result<()> {
    edit.erase(op);
    Ok(())
}

fn to_product<'ir>(op: AddIOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<()> {
    edit.replace(op, MulIOp::build(edit.before(op)).lhs(op.lhs()).rhs(op.rhs()).finish());
    Ok(())
}

fn to_difference<'ir>(op: MulIOp<'ir>, edit: &Lowering<'_, 'ir>) -> Result<()> {
    edit.replace(op, SubIOp::build(edit.before(op)).lhs(op.lhs()).rhs(op.rhs()).finish());
    Ok(())
}

fn counted_loop<'ir>(at: InsertPoint<'ir>, n: Value<'ir>, fill: impl FnOnce(InsertPoint<'ir>)) {
    scf::ForOp::build(at).lower_bound(n).upper_bound(n).step(n).region([Index], |at, _| fill(at)).finish();
}

#[test]
fn what_a_pattern_makes_is_lowered_next_and_outer_ops_first() {
    let depths = Mutex::new(Vec::new());
    let conversion = Conversion::default()
        .illegal_dialect(&scf::SCF)
        .lower::<scf::ForOp>(|op, edit| {
            depths.lock().unwrap().push(op.ancestors().count());
            erase(op, edit)
        })
        .lower::<AddIOp>(|op, edit| {
            counted_loop(edit.before(op), op.lhs(), |at| counted_loop(at, op.lhs(), |_| {}));
            edit.replace(op, op.lhs());
            Ok(())
        });
    assert_reads_as(
        &convert(ADD, &conversion).unwrap(),
        "func.func @f(%a: index) -> index { return %a : index }",
    );
    assert_eq!(*depths.lock().unwrap(), [2]);
}

#[test]
fn an_op_that_a_later_pattern_makes_illegal_is_lowered_too() {
    let text = "func.func @f(%a: index) { %b = arith.addi %a, %a : index  t.show(%b) : (index)  return }";
    let conversion = Conversion::default()
        .legal_if::<AddIOp>(|op, _| op.attribute("t.late").is_none())
        .lower::<AddIOp>(to_product)
        .lower::<ShowOp>(|op, edit| {
            edit.set_attribute(op.values().first().unwrap().defining_op().unwrap(), "t.late", true);
            erase(op, edit)
        });
    assert_reads_as(
        &convert(text, &conversion).unwrap(),
        "func.func @f(%a: index) { %b = arith.muli %a, %a : index  return }",
    );
}

#[test]
fn an_op_is_judged_by_what_has_become_of_the_others() {
    let without = |name| {
        let conversion = Conversion::default().lower::<AddIOp>(to_product);
        conversion.legal_if::<func::FuncOp>(move |function, _| function.walk().all(|op| op.op_name() != name))
    };
    assert!(convert(ADD, &without("arith.addi")).is_ok());
    assert_eq!(
        refusal(ADD, &without("arith.muli")),
        "<input>:1:1: error: `func.func` is illegal, and no pattern lowers it"
    );
}

#[test]
fn only_ops_inside_the_root_are_lowered() {
    let text = |inner| {
        format!(
            "func.func @f(%a: index) {{ %b = arith.addi %a, %a : index
               scf.execute_region {{ %c = arith.{inner} %b, %b : index  scf.yield }}  return }}"
        )
    };
    let mut ir = parse(&text("addi"));
    ir.rewrite::<scf::ExecuteRegionOp>(|op, edit| {
        Conversion::default().lower::<AddIOp>(to_product).apply(op, edit)
    })
    .unwrap();
    assert_reads_as(&ir, &text("muli"));
}

#[test]
fn a_pattern_for_casts_fires_and_a_rule_for_all_ops_leaves_them() {
    let text = "func.func @f(%a: index) -> i64 {
        %b = builtin.unrealized_conversion_cast %a : index to i64  return %b : i64 }";
    let types = || TypeConverter::new().rule(|ty| ty.is::<Index>().then(|| I64.into_type(ty.context())));
    let by_pattern = |conversion: Conversion<'static>| {
        conversion.lower::<UnrealizedConversionCastOp>(|op, edit| {
            edit.replace(op, edit.values(op.inputs()));
            Ok(())
        })
    };
    let ir = convert(text, &by_pattern(Conversion::new(types()).retype_control_flow())).unwrap();
    assert_reads_as(&ir, "func.func @f(%a: i64) -> i64 { return %a : i64 }");
    assert_reads_as(&convert(text, &by_pattern(Conversion::new(types()))).unwrap(), text);
    let no_casts = Conversion::default().legal_if::<Operation>(|op, _| !op.op_name().ends_with("cast"));
    assert_reads_as(&convert(text, &no_casts).unwrap(), text);
}

#[test]
fn a_pattern_does_not_undo_a_legal_if() {
    let tried = |conversion: Conversion<'static>| conversion.try_lower::<AddIOp>(|_, _| bail!("is legal"));
    let (named, all) = (
        Conversion::default().legal_if::<AddIOp>(|_, _| true),
        Conversion::default().legal_if::<Operation>(|_, _| true),
    );
    for conversion in [tried(tried(named.clone())), tried(all.clone()), named.lower::<AddIOp>(to_product)] {
        assert_reads_as(&convert(ADD, &conversion).unwrap(), ADD);
    }
    assert_reads_as(&convert(ADD, &all.lower::<AddIOp>(to_product)).unwrap(), &ADD.replace("addi", "muli"));
}

#[test]
fn merged_conversions_lower_what_either_finds_illegal() {
    let products = || Conversion::default().lower::<AddIOp>(to_product);
    let rest = || Conversion::default().retype::<Operation>().lower::<MulIOp>(to_difference);
    for both in [products().merge(rest()), rest().merge(products())] {
        assert_reads_as(&convert(ADD, &both).unwrap(), &ADD.replace("addi", "subi"));
        let kept = both.legal_if::<MulIOp>(|_, _| true);
        assert_reads_as(&convert(ADD, &kept).unwrap(), &ADD.replace("addi", "muli"));
    }
}

#[test]
fn one_set_of_patterns_serves_both_drivers() {
    let patterns = Patterns::new().add_converting::<AddIOp>(|op, edit| {
        let product = MulIOp::build(edit.before(op)).lhs(edit.value(op.lhs())).rhs(edit.value(op.rhs()));
        edit.replace(op, product.finish());
        Ok(Rewrite::Applied)
    });
    let (mut ir, product) = (parse(ADD), ADD.replace("addi", "muli"));
    ir.edit(|root, edit| patterns.apply(root, edit, RewriteOptions::default())).unwrap();
    assert_reads_as(&ir, &product);
    let types = TypeConverter::new().rule(|ty| ty.is::<Index>().then(|| I32.into_type(ty.context())));
    let conversion = Conversion::new(types).retype_control_flow().patterns(patterns);
    assert_reads_as(&convert(ADD, &conversion).unwrap(), &product.replace("index", "i32"));
}

#[test]
fn a_pattern_that_multiplies_its_op_is_stopped_soon() {
    let calls = Mutex::new(0);
    let twice = Conversion::default().lower::<AddIOp>(|op, edit| {
        *calls.lock().unwrap() += 1;
        let add = |lhs| AddIOp::build(edit.before(op)).lhs(lhs).rhs(op.rhs()).finish().result();
        edit.replace(op, add(add(op.lhs())));
        Ok(())
    });
    assert!(
        refusal(ADD, &twice)
            .starts_with("<input>:2:6: error: `arith.addi` is still illegal after 64 lowerings")
    );
    assert_eq!(*calls.lock().unwrap(), 64);
}

#[test]
fn a_pattern_that_doubles_the_body_of_its_op_is_stopped() {
    let doubling = Conversion::default().lower::<ModuleOp>(|op, edit| {
        op.body()
            .ops()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|inner| _ = edit.after(inner).clone_op(inner, &mut Mapping::new()));
        Ok(())
    });
    let error = refusal("t.show() : ()", &doubling);
    assert!(error.contains("ops were made: a pattern may be making what it matches"), "{error}");
}

#[test]
fn a_pattern_that_forgets_its_op_is_told_so() {
    let forgetful = Conversion::default().lower::<AddIOp>(|op, edit| {
        edit.replace_uses(
            op.result(),
            MulIOp::build(edit.before(op)).lhs(op.lhs()).rhs(op.rhs()).finish().result(),
        );
        Ok(())
    });
    assert_eq!(
        refusal(ADD, &forgetful.named("to-product")),
        "<input>:2:6: error: `arith.addi` is still there after the pattern `to-product`, which must replace it, erase it \
         or make it legal"
    );
}

#[test]
fn an_op_can_be_lowered_in_steps() {
    let stepwise = Conversion::default().lower::<AddIOp>(|op, edit| match op.attribute("t.ready") {
        Some(_) => to_product(op, edit),
        None => {
            edit.set_attribute(op, "t.ready", true);
            Ok(())
        }
    });
    assert_reads_as(&convert(ADD, &stepwise).unwrap(), &ADD.replace("addi", "muli"));
}

#[test]
fn threads_share_one_conversion() {
    let conversion = lower_tuple_ops(Conversion::new(flattening()).retype_control_flow());
    let converted = |seed| convert(&programs::program(seed), &conversion).unwrap().to_string();
    let expected = [0, 1, 2, 3].map(converted);
    std::thread::scope(|scope| {
        let threads = [0, 1, 2, 3].map(|seed| scope.spawn(move || converted(seed)));
        assert_eq!(threads.map(|thread| thread.join().unwrap()), expected);
    });
}

#[test]
fn the_canonicalize_pass_picks_patterns_by_name() {
    use dialect_runtime::rewrite::Canonical;
    fn hide() -> Patterns<'static> {
        Patterns::new()
            .add::<ShowOp>(|op, edit| {
                edit.erase(op);
                Ok(Rewrite::Applied)
            })
            .named("hide")
    }
    dialect! { static HIDING = "hiding" { depends: [T], interfaces: [Canonical = hide] } }
    let registry = PassRegistry::new().add::<dialects::passes::Canonicalize>();
    for (options, is_hidden) in [
        ("", true),
        ("disable-patterns=other,hide", false),
        ("enable-patterns=other", false),
        ("enable-patterns=hide", true),
    ] {
        let mut ir = Ir::parse(&Context::new([&HIDING]), "t.show() : ()").unwrap();
        registry.parse(&format!("builtin.module(canonicalize{{{options}}})")).unwrap().run(&mut ir).unwrap();
        assert_eq!(ir.walk().count() == 1, is_hidden, "{options}");
    }
}
