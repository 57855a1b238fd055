//! Which of two ops comes first, while ops are put between others.

use super::*;

#[test]
fn ops_keep_their_order_however_many_are_put_at_one_place() {
    let mut random = fastrand::Rng::with_seed(3);
    parse(SUM).edit(|root, edit| {
        let mut ops: Vec<_> = root.walk().skip(1).collect();
        let mut place = 2;
        for round in 0..30_000 {
            // Long runs before one op, after one op, and at the start use up the room between numbers.
            match round / 2000 % 4 {
                0 => place += 1,
                1 => {}
                2 => place = 0,
                _ => place = random.usize(..ops.len()),
            }
            place = place.min(ops.len() - 1);
            ops.insert(place, *NumberOp::build(edit.before(ops[place])).number(0).finish());
            assert!(ops[place].is_before(ops[place + 1]) && !ops[place + 1].is_before(ops[place]));
            let (a, b) = (random.usize(..ops.len()), random.usize(..ops.len()));
            assert_eq!(ops[a].is_before(ops[b]), a < b);
        }
        assert!(ops.is_sorted_by(|a, b| a.is_before(*b)));
    });
}
