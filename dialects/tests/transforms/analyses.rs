//! The analyses, on small programs.

use std::rc::Rc;

use dialect_runtime::analysis::{
    Cache, CallGraph, ConstantPropagation, Liveness, PostDominance, Solution, SparseAnalysis,
};
use dialects::arith::AddIOp;

use super::*;

fn names(functions: &[Operation<'_>]) -> String {
    functions.iter().map(|function| function.symbol_name().unwrap().as_str()).collect()
}

#[test]
fn a_block_post_dominates_those_that_cannot_end_without_it() {
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..200 {
        let count = random.usize(2..12);
        let mut text = String::from(r#""x.graph"() ({"#);
        for block in 0..count {
            // One way leads on, so each block reaches an end.
            let onward = (block + 1 < count && random.u8(..6) > 0).then(|| random.usize(block + 1..count));
            let all = onward.into_iter().flat_map(|next| [next, random.usize(1..count)]);
            let targets: Vec<_> = all.map(|target| format!("^b{target}")).collect();
            let targets =
                if targets.is_empty() { String::new() } else { format!("[{}]", targets.join(", ")) };
            text += &format!(r#"^b{block}: "x.go"(){targets} : () -> ()"#);
        }
        let ir = parse(&(text + "}) : () -> ()"));
        let blocks: Vec<_> = ir.walk().skip(2).filter_map(Operation::parent_block).collect();
        let post_dominance = PostDominance::new();
        for (&later, &earlier) in
            blocks.iter().flat_map(|later| blocks.iter().map(move |earlier| (later, earlier)))
        {
            let (mut pending, mut seen) = (vec![earlier], vec![later]);
            while let Some(block) = pending.pop() {
                if !seen.contains(&block) {
                    seen.push(block);
                    pending.extend(block.successors());
                }
            }
            let can_end = seen[1..].iter().any(|block| block.successors().is_empty());
            assert_eq!(post_dominance.block_post_dominates(later, earlier), !can_end, "{ir}");
        }
    }
}

#[test]
fn an_endless_loop_and_nested_ops_have_their_place_in_post_dominance() {
    let ir = parse(
        "func.func @f(%c: i1) { scf.if %c { t.show() {inner} : () }  cf.cond_br %c, ^end, ^spin {fork}
         ^spin: cf.br ^again {spin}  ^again: cf.br ^spin {again}  ^end: return {end} }",
    );
    let [inner, fork, spin, again, end] =
        ["inner", "fork", "spin", "again", "end"].map(|mark| marked(ir.root(), mark));
    let post_dominance = PostDominance::new();
    assert!(post_dominance.op_post_dominates(fork, inner) && !post_dominance.op_post_dominates(inner, fork));
    assert!(!post_dominance.op_post_dominates(end, fork));
    assert_eq!(post_dominance.immediate_post_dominator(spin.parent_block().unwrap()), again.parent_block());
    assert_eq!(post_dominance.immediate_post_dominator(fork.parent_block().unwrap()), None);
}

#[test]
fn a_value_lives_through_a_loop_that_uses_it_but_not_through_a_conditional() {
    let ir = parse(
        "func.func @f(%n: index, %c: i1, %a: i8, %b: i8, %d: i8) {
           scf.for %i = %n to %n step %n { t.show(%a) {looped} : (i8) } {the_loop}
           scf.if %c { t.show(%b, %d) {once} : (i8, i8) }
           t.show(%d) {last} : (i8)
           return }",
    );
    let [_, _, a, b, d] = first::<func::FuncOp>(ir.root()).body().arguments().exactly().unwrap();
    let liveness = Liveness::new(ir.root());
    let after = |mark| [a, b, d].map(|value| liveness.is_live_after(value, marked(ir.root(), mark)));
    assert_eq!(
        ["looped", "the_loop", "once", "last"].map(after),
        [[true; 3], [false, true, true], [false, false, true], [false; 3]]
    );
    assert_eq!(liveness.live_in(marked(ir.root(), "once").parent_block().unwrap()), [b, d]);
}

#[test]
fn a_call_graph_orders_functions_and_knows_who_may_call_them() {
    let function = |name: &str, callees: &str| {
        let calls: String = callees.chars().map(|callee| format!("call @{callee}() : () -> ()\n")).collect();
        format!("func.func {name}() {{ {calls} return }}\n")
    };
    let text =
        [("@m", "abb"), ("private @a", "b"), ("private @b", "ac"), ("private @c", "d"), ("private @d", "d")];
    let text = text.map(|(name, callees)| function(name, callees)).concat();
    let ir = parse(&(text + "%c = func.constant @c : () -> ()"));
    let graph = CallGraph::new(ir.root());
    assert_eq!(graph.bottom_up().iter().map(|group| names(group)).collect::<Vec<_>>(), ["d", "c", "ab", "m"]);
    let those = |test: &dyn Fn(usize) -> bool| {
        names(&(0..5).filter(|&at| test(at)).map(|at| graph.functions()[at]).collect::<Vec<_>>())
    };
    assert_eq!(those(&|at| graph.is_recursive(graph.functions()[at])), "abd");
    assert_eq!(those(&|at| graph.has_unknown_callers(graph.functions()[at])), "mc");
    let (main, b) = (graph.functions()[0], graph.functions()[2]);
    assert_eq!(
        (names(&graph.callees(main)), graph.calls_in(main).len(), graph.calls_to(b).len()),
        ("ab".to_owned(), 3, 3)
    );
}

#[test]
fn constants_go_through_calls_loops_and_the_branches_that_are_taken() {
    let ir = parse(
        "func.func private @twice(%x: i8) -> i8 { %y = arith.addi %x, %x : i8  return %y : i8 }
         func.func private @unused() { return {never} }
         func.func @main(%n: index, %any: i8) {
           %two = arith.constant 2 : i8  %four = arith.constant 4 : i8
           %call = call @twice(%two) {call} : (i8) -> i8
           %same = arith.cmpi eq, %call, %four : i8
           cf.cond_br %same, ^join(%four : i8), ^dead
         ^dead:
           cf.br ^join(%any : i8) {dead}
         ^join(%joined: i8):
           %kept, %grown = scf.for %i = %n to %n step %n iter_args(%a = %joined, %b = %joined) -> (i8, i8) {
             scf.yield %any, %any : i8, i8
           } {skipped}
           %c = arith.cmpi eq, %any, %two : i8
           %w:2 = scf.while (%a = %joined, %b = %joined) : (i8, i8) -> (i8, i8) { scf.condition(%c) %a, %b : i8, i8 } do {
           ^body(%a: i8, %b: i8):
             %more = arith.addi %b, %two : i8
             scf.yield %call, %more : i8, i8
           } attributes {carried}
           return }",
    );
    let solution = Solution::new(&ConstantPropagation, ir.root());
    let facts = |mark| {
        let results = marked(ir.root(), mark).all_results().iter();
        results.map(|value| solution.fact(value).unwrap().and_then(Attribute::cast::<i8>)).collect::<Vec<_>>()
    };
    assert_eq!(
        ["call", "skipped", "carried"].map(facts),
        [vec![Some(4)], vec![Some(4); 2], vec![Some(4), None]]
    );
    assert!(
        ["dead", "never"]
            .iter()
            .all(|mark| !solution.is_reached(marked(ir.root(), mark).parent_block().unwrap()))
    );
}

/// The longest chain of ops behind a value, which has no bound in a loop.
struct Height;

impl<'ir> SparseAnalysis<'ir> for Height {
    type Fact = u64;

    fn unknown(&self, _: Value<'ir>) -> u64 {
        u64::MAX
    }

    fn join(&self, old: &u64, new: &u64) -> u64 {
        *old.max(new)
    }

    fn transfer(&self, op: Operation<'ir>, operands: &[u64]) -> Option<Vec<u64>> {
        Some(vec![operands.iter().max().map_or(0, |height| height.saturating_add(1)); op.all_results().len()])
    }
}

#[test]
fn an_analysis_ends_in_loops_recursion_and_rings() {
    let ir = parse(
        "%a = arith.addi %b, %b {ring} : i8  %b = arith.addi %a, %a : i8
         func.func private @deep(%c: i1) -> i8 {
           %zero = arith.constant 0 : i8
           cf.cond_br %c, ^end(%zero : i8), ^more
         ^more:
           %r = call @deep(%c) : (i1) -> i8  %s = arith.addi %r, %r : i8
           cf.br ^end(%s : i8)
         ^end(%result: i8):
           return %result : i8 }
         func.func @main(%c: i1) {
           %zero = arith.constant 0 : i8  %one = arith.addi %zero, %zero {straight} : i8
           %d = call @deep(%c) {recursive} : (i1) -> i8
           cf.br ^again(%one : i8)
         ^again(%x: i8):
           %y = arith.addi %x, %x {looped} : i8
           cf.br ^again(%y : i8) }",
    );
    let solution = Solution::new(&Height, ir.root());
    let heights = ["straight", "ring", "recursive", "looped"]
        .map(|mark| *solution.fact(result_of(marked(ir.root(), mark))).unwrap());
    assert_eq!(heights, [1, u64::MAX, u64::MAX, u64::MAX]);
}

#[test]
fn a_cache_keeps_a_result_until_an_edit_that_matters_to_it() {
    type Edit = for<'ir> fn(AddIOp<'ir>, Editor<'ir>);
    let edits: [(Edit, [bool; 2]); 9] = [
        (|_, _| {}, [true, true]),
        (|add, edit| add.set_lhs(edit, add.rhs()), [true, false]),
        (|add, edit| edit.erase(add), [true, false]),
        (|add, edit| _ = edit.after(add).clone_op(add, &mut Mapping::new()), [true, false]),
        (|add, edit| edit.set_type(add.lhs(), I1), [true, false]),
        (|add, edit| _ = edit.before(add).split_block(), [false, false]),
        (|add, edit| edit.erase(add.next_op().unwrap()), [false, false]),
        (|add, edit| edit.before(add).move_op(add.next_op().unwrap()), [false, false]),
        (
            |add, edit| edit.set_successor(add.next_op().unwrap(), 0, add.parent_block().unwrap()),
            [false, false],
        ),
    ];
    for (index, (change, expected)) in edits.into_iter().enumerate() {
        parse("func.func @f(%a: i8, %b: i8) { %c = arith.addi %a, %b : i8  cf.br ^end  ^end: return }").edit(
            |root, edit| {
                let (dominance, liveness) = (Cache::<Dominance>::new(edit), Cache::<Liveness>::new(edit));
                let before = (dominance.get(root), liveness.get(root));
                change(first::<AddIOp>(root), edit);
                let kept =
                    [Rc::ptr_eq(&before.0, &dominance.get(root)), Rc::ptr_eq(&before.1, &liveness.get(root))];
                assert_eq!(kept, expected, "edit {index}");
            },
        );
    }
}
