//! What an edit that fails or is given up leaves behind: nothing.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;

#[op(traits(NoTerminator), infer)]
pub(super) struct ScopeOp {
    inputs: Vec<Operand>,
    result: Res,
    body: Region,
}

impl<'ir> ScopeOp<'ir> {
    fn infer(self) -> Result<Vec<Type<'ir>>> {
        ensure!(self.inputs().len() == 1, "needs one input");
        Ok(self.inputs().types().to_vec())
    }
}

fn show<'ir>(value: Value<'ir>) -> impl FnOnce(InsertPoint<'ir>, Block<'ir>) {
    move |at, _| _ = ShowOp::build(at).value(value).finish()
}

#[test]
fn a_builder_that_makes_no_op_leaves_no_uses() {
    type GiveUp = for<'ir> fn(InsertPoint<'ir>, Value<'ir>);
    let ways: [GiveUp; 4] = [
        |at, sum| drop(ScopeOp::build(at).body([I64], show(sum))),
        |at, sum| drop(ScopeOp::build(at).body([], |at, _| drop(ScopeOp::build(at).body([], show(sum))))),
        |at, sum| _ = ScopeOp::build(at).inputs([sum, sum]).body([], show(sum)).finish(),
        |at, sum| {
            drop(ScopeOp::build(at).body([], |at, block| {
                show(sum)(at, block);
                panic!("the body goes wrong");
            }));
        },
    ];
    for give_up in ways {
        let mut ir = parse(SUM);
        ir.edit(|root, edit| {
            let add = first::<AddOp>(root);
            _ = catch_unwind(AssertUnwindSafe(|| give_up(edit.after(add), add.sum())));
            assert_eq!(add.sum().users().collect::<Vec<_>>(), [*first::<ShowOp>(root)]);
        });
        assert_reads_as(&ir, SUM);
    }
}

#[test]
fn a_region_that_is_given_twice_leaves_only_the_second() {
    parse(SUM).edit(|root, edit| {
        let add = first::<AddOp>(root);
        let scope = ScopeOp::build(edit.after(add)).inputs([add.sum()]);
        scope.body([], show(add.lhs())).body([], show(add.rhs())).finish();
        assert_eq!((add.lhs().uses().count(), add.rhs().uses().count()), (1, 2));
    });
}

#[test]
fn a_replacement_that_cannot_erase_its_op_moves_no_use() {
    let text = r#"%0 = calc.number 1
        %1 = "calc.scope"(%0) ({ %2 = calc.number 2 }) : (i64) -> i64
        %3 = calc.add %1, %1"#;
    parse(text).edit(|root, edit| {
        let (scope, add) = (first::<ScopeOp>(root), first::<AddOp>(root));
        add.set_rhs(edit, first::<NumberOp>(*scope).result());
        let outcome = catch_unwind(AssertUnwindSafe(|| edit.replace(scope, first::<NumberOp>(root))));
        assert!(outcome.is_err());
        assert_eq!(add.lhs(), scope.result());
        add.set_rhs(edit, add.lhs());
        edit.replace(scope, first::<NumberOp>(root));
    });
}
