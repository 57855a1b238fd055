//! Sets of patterns: their order, their names, and who can add to them.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use dialect_runtime::interfaces::Fold;
use dialect_runtime::rewrite::{Canonical, observe};

use super::*;

#[op(format = "$input attr-dict", canonicalize(Self::to_sum))]
struct TwiceOp {
    input: Operand<I64>,
    result: Res<I64>,
}

impl<'ir> TwiceOp<'ir> {
    fn to_sum(self, edit: Editor<'ir>) -> Result<Rewrite> {
        edit.replace(self, AddOp::build(edit.before(self)).lhs(self.input()).rhs(self.input()).finish());
        Ok(Rewrite::Applied)
    }
}

/// It is attached, as it would be to an op of another crate.
impl<'ir> Fold<'ir> for TwiceOp<'ir> {
    fn folded(&self) -> Option<Folded<'ir>> {
        (self.input().constant::<i64>()? == 0).then(|| self.input().into())
    }
}

fn quiet<'ir>(op: ShowOp<'ir>, edit: Editor<'ir>) -> Result<Rewrite> {
    edit.erase(op);
    Ok(Rewrite::Applied)
}

fn attached() -> Patterns<'static> {
    Patterns::new().add::<ShowOp>(quiet).named("quiet")
}

dialect! {
    static MORE = "more" { ops: [TwiceOp], depends: [CALC], attach: [Fold for TwiceOp], interfaces: [Canonical = attached] }
}

/// The line of the log for each pattern that fires in `run`.
fn log_of(run: impl FnOnce()) -> Vec<String> {
    let log = Rc::new(RefCell::new(Vec::new()));
    let shared = Rc::clone(&log);
    observe(move |fired| shared.borrow_mut().push(fired.to_string()), run);
    log.take()
}

fn fired(text: &str, patterns: &Patterns<'_>) -> Vec<String> {
    let mut ir = Ir::parse(&Context::new([&MORE]).allow_unregistered(true), text).unwrap();
    let options = RewriteOptions::default().erase_dead(false);
    log_of(|| _ = ir.edit(|root, edit| patterns.apply(root, edit, options)).unwrap())
}

const SHOW: &str = "%0 = \"x.any\"() : () -> i64\ncalc.show %0 : i64";

#[test]
fn the_first_pattern_of_the_highest_priority_fires() {
    let named = |name| Patterns::new().add::<ShowOp>(quiet).named(name);
    let general = Patterns::new()
        .add::<Operation>(|op, edit| op.cast::<ShowOp>().map_or(Ok(Rewrite::Skipped), |op| quiet(op, edit)));
    for (patterns, expected) in [
        (named("a").merge(named("b")), "a"),
        (named("a").merge(named("b")).priority(1), "b"),
        (named("a").priority(-1).merge(named("b")), "b"),
        (named("a").priority(2).merge(named("b").merge(named("c").priority(2))).priority(1), "c"),
        (general.clone().named("any").merge(named("a")), "any"),
        (named("a").merge(general), "a"),
        (named("a").merge(named("b")).retain(|name| name != "a"), "b"),
        (Patterns::canonical().merge(named("a")), "quiet"),
        (Patterns::canonical().merge(named("a")).priority(1), "a"),
    ] {
        assert_eq!(
            fired(SHOW, &patterns),
            [format!("<input>:2:1: `{expected}` rewrote `calc.show`")],
            "{patterns:?}"
        );
    }
}

#[test]
fn a_function_goes_by_its_path_and_a_closure_by_its_line() {
    let (patterns, line) = (Patterns::new().add::<ShowOp>(quiet).add::<AddOp>(|_, _| bail!("no")), line!());
    assert_eq!(format!("{patterns:?}"), format!(r#"["{}::quiet", "{}:{line}"]"#, module_path!(), file!()));
}

#[test]
fn a_pattern_for_several_ops_is_tried_once_on_each() {
    let calls = AtomicUsize::new(0);
    let patterns = Patterns::new().add::<AnyOp<(ShowOp, NumberOp, ShowOp)>>(|_, _| {
        calls.fetch_add(1, Relaxed);
        Ok(Rewrite::Skipped)
    });
    parse(SUM).edit(|root, edit| patterns.apply(root, edit, RewriteOptions::default().fold(false))).unwrap();
    assert_eq!(calls.load(Relaxed), 3);
}

#[test]
fn canonical_patterns_come_from_definitions_and_from_the_dialects_that_are_loaded() {
    let text = "%0 = calc.number 0\n%1 = more.twice %0\n%2 = \"x.any\"() : () -> i64\n%3 = more.twice %2\ncalc.show %3 : i64";
    let all = [
        "<input>:2:6: `fold` rewrote `more.twice`",
        "<input>:4:6: `TwiceOp::to_sum` rewrote `more.twice`",
        "<input>:5:1: `quiet` rewrote `calc.show`",
    ];
    assert_eq!(fired(text, &Patterns::canonical()), all);
    assert_eq!(fired(text, &Patterns::canonical().retain(|name| name == "quiet")), [all[0], all[2]]);
    let without =
        parse(SHOW).edit(|root, edit| Patterns::canonical().apply(root, edit, RewriteOptions::default()));
    assert_eq!(without, Ok(Rewrite::Skipped));
}

#[test]
fn a_conversion_is_observed_too_but_only_meanwhile() {
    let types = TypeConverter::new().rule(|ty| ty.is::<I64>().then(|| I8.into_type(ty.context())));
    let conversion = Conversion::new(types)
        .retype::<Operation>()
        .try_lower::<ShowOp>(|op, edit| quiet(op, **edit))
        .named("gone");
    let run = || parse(SHOW).edit(|root, edit| conversion.apply(root, edit)).unwrap();
    let outer = log_of(|| {
        assert_eq!(
            log_of(run),
            ["<input>:1:6: `retype` rewrote `x.any`", "<input>:2:1: `gone` rewrote `calc.show`"]
        );
        run();
    });
    assert_eq!(outer.len(), 2);
}
