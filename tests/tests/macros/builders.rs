//! What builders, setters and the editor take in place of values, lists and ops.

use std::collections::HashSet;

use dialect_runtime::prelude::*;

#[interface]
trait Costly {
    fn cost(&self) -> u32;
}

#[op(format = "attr-dict", interfaces(Costly))]
struct OneOp {
    result: Res<I32>,
}

impl Costly for OneOp<'_> {
    fn cost(&self) -> u32 {
        1
    }
}

#[op(default_results)]
struct CarryOp {
    first: Operand,
    maybe: Option<Operand>,
    carried: Vec<Operand>,
    results: Vec<Res>,
}

impl<'ir> CarryOp<'ir> {
    fn default_results(self) -> Types<'ir> {
        self.carried().types()
    }
}

#[op(traits(Terminator))]
struct JumpOp {
    targets: Vec<Successor>,
}

dialect! { static T = "t" { ops: [OneOp, CarryOp, JumpOp] } }

fn with_one(run: impl for<'ir> FnOnce(InsertPoint<'ir>, OneOp<'ir>)) {
    let mut ir = Ir::parse(&Context::new([&T]), "%0 = t.one").unwrap();
    ir.edit(|root, edit| {
        let one = root.walk().find_map(|op| op.cast::<OneOp>()).unwrap();
        run(edit.after(one), one);
    });
    ir.verify().unwrap();
}

#[test]
fn an_op_with_one_result_is_a_value() {
    with_one(|at, one| {
        let (value, other) = (one.result(), OneOp::build(at).finish());
        let op = CarryOp::build(at).first(one).maybe(one).carried([one, other]).finish();
        assert_eq!((op.first(), op.maybe()), (value, Some(value)));
        assert_eq!(op.carried().to_vec(), [value, other.result()]);

        op.set_first(at.editor(), *other);
        op.set_maybe(at.editor(), None);
        op.set_carried(at.editor(), (other, value));
        assert_eq!((op.first(), op.maybe()), (other.result(), None));
        assert_eq!(op.carried().to_vec(), [other.result(), value]);
        assert_eq!(CarryOp::build(at).first(value).carried(one).finish().carried().to_vec(), [value]);
    });
}

#[test]
#[should_panic(expected = "has 0 results, so it cannot stand for a value")]
fn an_untyped_op_is_a_value_only_if_it_has_one_result() {
    with_one(|at, one| {
        let none = CarryOp::build(at).first(one).finish();
        CarryOp::build(at).first(*none).finish();
    });
}

#[test]
fn a_slice_is_a_list_and_an_empty_list_needs_no_type() {
    with_one(|at, one| {
        let (values, types) = (vec![one.result(); 2], vec![one.result().ty(); 3]);
        let start = || CarryOp::build(at).first(one);
        let counts = [
            start().carried(&values),
            start().carried(&values[1..]),
            start().carried(values.iter().copied()),
            start().carried([]),
            start().carried(Vec::new()),
            start().carried(None),
        ];
        assert_eq!(counts.map(|builder| builder.finish().carried().len()), [2, 1, 2, 0, 0, 0]);
        assert_eq!(start().results(&types).finish().results().len(), 3);
        assert_eq!(FunctionType::new(at.context(), &types[1..], &types).inputs().len(), 2);

        let blocks = [at.block()];
        let jump = JumpOp::build(at).targets(&blocks[..]).finish();
        assert_eq!(jump.targets().to_vec(), blocks);
        at.editor().erase(jump);
    });
}

#[test]
fn default_results_serve_only_a_builder_that_is_told_none() {
    with_one(|at, one| {
        let start = || CarryOp::build(at).first(one).carried([one, one]);
        assert_eq!(start().finish().results().types().to_string(), "i32, i32");
        assert_eq!(start().results([F32]).finish().results().types().to_string(), "f32");
        assert!(start().results(Types::default()).finish().results().is_empty());
    });
}

#[test]
fn an_interface_view_goes_where_an_op_does() {
    with_one(|at, one| {
        let (edit, costly) = (at.editor(), one.cast::<dyn Costly>().unwrap());
        let other = OneOp::build(edit.before(costly)).finish().cast::<dyn Costly>().unwrap();
        let user = CarryOp::build(at).first(costly).finish();
        assert_eq!(HashSet::from([costly, other, costly]).len(), 2);
        assert_eq!(costly.cost(), 1);
        edit.replace(costly, other);
        assert_eq!(user.first().defining_op(), Some(other.into()));
    });
}
