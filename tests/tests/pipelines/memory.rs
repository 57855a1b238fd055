//! Erased ops are given back, and the rest stays as it was.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::*;

fn churn<'ir>(root: Operation<'ir>, edit: Editor<'ir>, rounds: usize) {
    let unit = root.walk().of::<UnitOp>().next().unwrap();
    for _ in 0..rounds {
        edit.erase(edit.before(unit).clone_op(unit, &mut Mapping::new()));
    }
}

/// An op hashes by its id, so this is equal for two IRs only if they have used up as many.
fn next_id(ir: &mut Ir) -> u64 {
    ir.edit(|root, edit| {
        let op = NumberOp::build(edit.at_end(root.cast::<ModuleOp>().unwrap().body())).number(0).finish();
        BuildHasherDefault::<DefaultHasher>::default().hash_one(*op)
    })
}

#[test]
fn ids_come_back_on_request_after_an_edit_and_between_passes() {
    unit_pass!(Churn, |unit, edit| {
        churn(*unit, edit, 100);
        Ok(())
    });
    unit_pass!(Idle, |_, _| Ok(()));
    let text = program(2, &mut fastrand::Rng::with_seed(0));
    let id_after = |work: fn(&mut Ir)| {
        let mut ir = parse(&text);
        work(&mut ir);
        next_id(&mut ir)
    };
    let fresh = id_after(Ir::compact);
    assert_ne!(id_after(|ir| ir.edit(|root, edit| churn(root, edit, 1))), fresh);
    let on_request = id_after(|ir| {
        ir.edit(|root, edit| churn(root, edit, 1));
        ir.compact();
    });
    assert_eq!(on_request, fresh);
    assert_eq!(id_after(|ir| ir.edit(|root, edit| churn(root, edit, 200))), fresh);
    assert_eq!(id_after(|ir| Pipeline::new().then(Churn).then(Idle).run(ir).unwrap()), fresh);
}

/// The text with locations, and the order of each value's uses.
fn picture(ir: &Ir) -> (Vec<u8>, Vec<String>) {
    let mut text = Vec::new();
    ir.write(&mut text, PrintOptions::default().debug_info(true)).unwrap();
    let blocks = ir.walk().flat_map(Operation::all_regions).flat_map(Region::blocks);
    let values = ir.walk().flat_map(Operation::all_results).chain(blocks.flat_map(Block::arguments));
    (text, values.flat_map(Value::uses).map(|each| format!("{each:?} {}", each.index())).collect())
}

#[test]
fn compacting_changes_nothing_that_can_be_seen() {
    for seed in 0..10 {
        let text = program(12, &mut fastrand::Rng::with_seed(seed));
        let [mut compacted, mut plain] = [parse(&text), parse(&text)];
        for round in 0..4 {
            for ir in [&mut compacted, &mut plain] {
                ir.edit(|root, edit| {
                    let mut random = fastrand::Rng::with_seed(seed * 4 + round);
                    for op in root.walk().of::<AddOp>().filter(|_| random.u8(..4) == 0) {
                        edit.replace(op, AddOp::build(edit.before(op)).lhs(op.rhs()).rhs(op.lhs()).finish());
                    }
                    for block in root.walk().flat_map(Operation::all_successors) {
                        edit.add_argument(block, I64);
                    }
                    churn(root, edit, 1);
                });
            }
            compacted.compact();
            compacted.verify().unwrap();
            assert!(picture(&compacted) == picture(&plain), "seed {seed}, round {round}");
        }
    }
}

#[test]
#[should_panic = "after it had been erased"]
fn a_view_of_an_erased_op_is_noticed_however_many_follow() {
    parse(&program(1, &mut fastrand::Rng::with_seed(0))).edit(|root, edit| {
        let unit = root.walk().of::<UnitOp>().next().unwrap();
        let copy = edit.before(unit).clone_op(unit, &mut Mapping::new());
        edit.erase(copy);
        churn(root, edit, 200);
        copy.op_name().len()
    });
}
