//! Changing the number of an op's operands.

use super::*;

fn function(branch: &str, [a, b, c]: [&str; 3]) -> String {
    format!(
        "func.func @f(%c: i1, %x: i8, %y: i8) {{ {branch}  ^a({a}): return  ^b({b}): return  ^c({c}): return }}"
    )
}

#[test]
fn the_operands_of_any_successor_can_be_set() {
    let mut ir = parse(&function("cf.switch %x : i8, [default: ^a, 0: ^b, 1: ^c]", [""; 3]));
    ir.rewrite::<cf::SwitchOp>(|op, edit| {
        let [_, x, y] = op.parent_block().unwrap().arguments().exactly().unwrap();
        for (index, values) in [(1, vec![x]), (0, vec![y, y]), (2, vec![y, x]), (0, vec![])] {
            edit.set_successor_operands(op, index, values)?;
        }
        for index in [1, 2, 2] {
            edit.add_argument(op.all_successors().get(index).unwrap(), I8);
        }
        Ok(())
    })
    .unwrap();
    let branch = "cf.switch %x : i8, [default: ^a, 0: ^b(%x : i8), 1: ^c(%y, %x : i8, i8)]";
    assert_reads_as(&ir, &function(branch, ["", "%p: i8", "%q: i8, %r: i8"]));
}

#[test]
fn an_op_that_is_no_branch_refuses_successor_operands() {
    parse(&function(r#""x.go"()[^a] : () -> ()"#, [""; 3])).edit(|root, edit| {
        let go = first::<func::FuncOp>(root).body().ops().next().unwrap();
        let error = edit.set_successor_operands(go, 0, []).unwrap_err();
        assert_eq!(error.message(), "`x.go` does not say what it passes to its successors");
    });
}

#[test]
fn a_flat_list_is_shared_out_by_the_arguments_of_the_successors() {
    for (target, branch, blocks) in [
        (0, "cf.cond_br %c, ^a(%x : i8), ^b", ["%p: i8", "", ""]),
        (1, "cf.cond_br %c, ^a, ^b(%x : i8)", ["", "%p: i8", ""]),
    ] {
        let mut ir = parse(&function("cf.cond_br %c, ^a, ^b", [""; 3]));
        ir.edit(|root, edit| {
            let op = first::<cf::CondBranchOp>(root);
            edit.add_argument(op.all_successors().get(target).unwrap(), I8);
            edit.set_operands(op, op.parent_block().unwrap().arguments().slice(..2));
        });
        assert_reads_as(&ir, &function(branch, blocks));
    }
}

#[test]
fn a_flat_list_changes_the_field_in_which_it_differs() {
    let text = "func.func @f(%a: index, %b: index, %c: index) {
        %m = memref.alloc(%a)[%b] : memref<?xi8, strided<[1], offset: ?>>  return }";
    for (places, expected) in
        [(&[1][..], (0, 1)), (&[0], (1, 0)), (&[0, 2, 1], (2, 1)), (&[0, 1, 2], (1, 2)), (&[], (0, 0))]
    {
        parse(text).edit(|root, edit| {
            let (op, all) = (first::<memref::AllocOp>(root), first::<func::FuncOp>(root).body().arguments());
            edit.set_operands(op, places.iter().map(|&place| all.get(place).unwrap()).collect::<Vec<_>>());
            assert_eq!((op.dynamic_sizes().len(), op.symbol_operands().len()), expected, "{places:?}");
        });
    }
}
