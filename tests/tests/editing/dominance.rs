//! Dominance, beside its definition.

use dialect_runtime::prelude::*;

/// The blocks that a path from the first leads to without going through `avoided`.
fn reached(edges: &[Vec<usize>], avoided: Option<usize>) -> Vec<bool> {
    let (mut reached, mut pending) = (vec![false; edges.len()], vec![0]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && !std::mem::replace(&mut reached[block], true) {
            pending.extend(&edges[block]);
        }
    }
    reached
}

#[test]
fn a_block_dominates_those_that_cannot_be_reached_without_it() {
    let (context, mut random) = (Context::new([]).allow_unregistered(true), fastrand::Rng::with_seed(7));
    for _ in 0..200 {
        let count = random.usize(2..14);
        let edges: Vec<Vec<_>> =
            (0..count).map(|_| (0..random.usize(1..4)).map(|_| random.usize(1..count)).collect()).collect();
        let mut text = String::from("\"t.graph\"() ({\n");
        for (block, targets) in edges.iter().enumerate() {
            // A region in between keeps the blocks from being numbered in a row.
            let inner = if random.bool() { "({^inner:})" } else { "" };
            let targets: Vec<_> = targets.iter().map(|target| format!("^b{target}")).collect();
            text += &format!("^b{block}: \"t.go\"()[{}] {inner} : () -> ()\n", targets.join(", "));
        }
        let ir = Ir::parse(&context, &(text + "}) : () -> ()")).unwrap();
        let blocks: Vec<_> = ir.walk().nth(1).unwrap().all_regions().first().unwrap().blocks().collect();
        let dominance = Dominance::new();
        for (earlier, &block) in blocks.iter().enumerate() {
            assert_eq!(dominance.is_reachable(block), reached(&edges, None)[earlier], "{ir}");
            for (&later, is_reached) in blocks.iter().zip(reached(&edges, Some(earlier))) {
                assert_eq!(dominance.block_dominates(block, later), !is_reached, "{ir}");
            }
        }
    }
}
