//! After any edits, use lists, parents and order agree with what a walk finds.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;

#[test]
fn random_edits_keep_the_links_consistent() {
    let mut applied = HashSet::new();
    for seed in 0..40 {
        let mut ir = parse(SUM);
        let mut rng = Rng::with_seed(seed);
        ir.edit(|root, edit| {
            for _ in 0..150 {
                let kind = rng.u8(..14);
                applied.extend(apply(kind, root, edit, &mut rng).map(|()| kind));
                check(root);
            }
        });
    }
    assert_eq!(applied.len(), 14);
}

fn blocks(root: Operation<'_>) -> Vec<Block<'_>> {
    root.walk().flat_map(Operation::all_regions).flat_map(Region::blocks).collect()
}

fn values(root: Operation<'_>) -> Vec<Value<'_>> {
    let arguments = blocks(root).into_iter().flat_map(Block::arguments);
    root.walk().flat_map(Operation::all_results).chain(arguments).collect()
}

fn is_around<'ir>(op: Operation<'ir>, block: Block<'ir>) -> bool {
    block.parent_op().is_some_and(|holder| holder == op || holder.ancestors().any(|outer| outer == op))
}

/// `None` if this kind of edit does not suit what was drawn.
fn apply<'ir>(kind: u8, root: Operation<'ir>, edit: Editor<'ir>, rng: &mut Rng) -> Option<()> {
    let ops: Vec<_> = root.walk().skip(1).collect();
    let (op, block, other) =
        (rng.choice(ops.iter().copied()), rng.choice(blocks(root))?, rng.choice(blocks(root))?);
    let [a, b] = [(); 2].map(|()| rng.choice(values(root)));
    let at = rng.choice(block.ops().collect::<Vec<_>>()).map_or(edit.at_end(block), |next| edit.before(next));
    let is_apart = block != other && !other.ops().any(|op| is_around(op, block));
    let is_movable = is_apart && other.parent_op() != Some(root);
    match kind {
        0 => drop(NumberOp::build(at).number(1).finish()),
        1 => drop(AddOp::build(at).lhs(a?).rhs(b?).finish()),
        2 => {
            let op = at
                .generic_op("x.any")
                .operands(a)
                .results([I64, I64])
                .successors([other])
                .regions(1)
                .finish();
            edit.append_block(op.ok()?.all_regions().first()?, [I64]);
        }
        3 => at.move_op(op.filter(|&op| !is_around(op, block))?),
        4 => {
            let inside: HashSet<_> = op?.walk().collect();
            let is_free = values(op?).iter().all(|value| value.users().all(|user| inside.contains(&user)));
            let is_target = blocks(op?).iter().any(|block| block.predecessors().next().is_some());
            (is_free && !is_target).then(|| edit.erase_all(op))?;
        }
        5 => edit.replace_uses(a?, b?),
        6 => edit.set_operands(op?, vec![a?; rng.usize(..4)]),
        7 => drop(at.clone_op(op.filter(|op| op.walk().count() < 10)?, &mut Mapping::from_iter([(a?, b?)]))),
        8 => drop(at.split_block()),
        9 => drop(edit.insert_argument(block, rng.usize(..=block.arguments().len()), I64)),
        10 => edit.erase_argument(a.filter(|value| value.is_argument() && !value.is_used())?),
        11 => is_movable.then(|| edit.move_block(other, block))?,
        12 => edit.redirect_branches(block, other),
        _ => {
            let outside = a.filter(|value| is_movable && value.parent_block() != Some(other))?;
            edit.redirect_branches(other, block);
            at.inline_block(other, vec![outside; other.arguments().len()]);
        }
    }
    Some(())
}

fn check(root: Operation<'_>) {
    let (mut uses, mut branches) = (HashMap::<_, HashSet<_>>::new(), HashMap::<_, usize>::new());
    for op in root.walk() {
        for (index, value) in op.all_operands().iter().enumerate() {
            uses.entry(value).or_default().insert((op, index));
        }
        op.all_successors().iter().for_each(|block| *branches.entry(block).or_default() += 1);
        for region in op.all_regions() {
            assert_eq!((region.parent_op(), region.last_block()), (Some(op), region.blocks().last()));
            assert!(region.blocks().all(|block| block.parent_region() == Some(region)));
        }
    }
    for value in values(root) {
        let found: Vec<_> = value.uses().map(|each| (each.user(), each.index())).collect();
        let expected = uses.remove(&value).unwrap_or_default();
        assert_eq!((found.len(), HashSet::from_iter(found)), (expected.len(), expected));
        let peers = value
            .defining_op()
            .map_or_else(|| value.parent_block().unwrap().arguments(), Operation::all_results);
        assert_eq!(peers.get(value.index()), Some(value));
    }
    for block in blocks(root) {
        let ops: Vec<_> = block.ops().collect();
        assert!(ops.iter().all(|op| op.parent_block() == Some(block)));
        assert!(std::iter::successors(block.last_op(), |op| op.previous_op()).eq(ops.iter().rev().copied()));
        assert!(ops.windows(2).all(|pair| pair[0].is_before(pair[1]) && !pair[1].is_before(pair[0])));
        assert_eq!(block.predecessors().count(), branches.remove(&block).unwrap_or_default());
    }
    assert!(uses.is_empty() && branches.is_empty(), "something that is not in the IR is used");
}
