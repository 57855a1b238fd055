//! What must hold of any program.

use dialect_runtime::analysis::{ConstantPropagation, Liveness, Solution};
use dialect_runtime::interfaces::InlinableCall;

use super::interpreter::{Witness, run};
use super::programs::program;
use super::*;

const SEEDS: std::ops::Range<u64> = 0..12;

fn has_casts(ir: &Ir) -> bool {
    ir.walk().any(|op| op.is::<UnrealizedConversionCastOp>())
}

/// Applies the conversions in turn to each program, which must go on doing the same. The last leaves no casts if
/// `is_whole`.
fn check(steps: &[Conversion<'_>], is_whole: bool) {
    for seed in SEEDS {
        let mut ir = parse(&program(seed));
        let expected = run(&ir, &mut ());
        for step in steps {
            ir.edit(|root, edit| step.apply(root, edit))
                .and_then(|()| ir.verify())
                .unwrap_or_else(|error| panic!("seed {seed}: {error}\n{ir}"));
            assert_eq!(run(&ir, &mut ()), expected, "seed {seed}\n{ir}");
        }
        assert_eq!(run(&parse(&ir.to_string()), &mut ()), expected, "seed {seed}\n{ir}");
        assert!(!is_whole || !has_casts(&ir), "seed {seed}\n{ir}");
    }
}

#[test]
fn tuples_are_flattened_through_branches_loops_and_calls() {
    let conversion = lower_tuple_ops(Conversion::new(flattening()).retype_control_flow());
    check(std::slice::from_ref(&conversion), true);
    assert!(
        SEEDS
            .into_iter()
            .all(|seed| !convert(&program(seed), &conversion).unwrap().to_string().contains("tuple"))
    );
}

#[test]
fn casts_join_the_steps_of_a_flattening_in_either_order() {
    let (flow, ops) =
        (Conversion::new(flattening()).retype_control_flow(), lower_tuple_ops(Conversion::new(flattening())));
    check(&[flow.clone(), ops.clone()], false);
    check(&[ops, flow], false);
}

#[test]
fn a_pattern_that_splits_blocks_works_while_types_are_flattened() {
    let to_branches = Conversion::default()
        .legal_if::<scf::IfOp>(|op, _| !op.parent_op().unwrap().is::<func::FuncOp>())
        .try_lower::<scf::IfOp>(|op, edit| {
            if !op.parent_op().unwrap().is::<func::FuncOp>() {
                return Ok(Rewrite::Skipped);
            }
            let rest = edit.after(op).split_block();
            let results: Vec<_> = op.results().types().iter().map(|ty| edit.add_argument(rest, ty)).collect();
            let [yes, no] = op.all_regions().exactly().unwrap().map(|region| {
                let (block, end) = region.entry().map(|block| (block, block.last_op().unwrap())).unwrap();
                cf::BranchOp::build(edit.before(end)).dest(rest).dest_operands(end.all_operands()).finish();
                edit.erase(end);
                edit.move_block(block, rest);
                block
            });
            cf::CondBranchOp::build(edit.before(op))
                .condition(op.condition())
                .true_dest(yes)
                .false_dest(no)
                .finish();
            edit.replace(op, results);
            Ok(Rewrite::Applied)
        });
    let conversion = to_branches.merge(lower_tuple_ops(Conversion::new(flattening()).retype_control_flow()));
    check(std::slice::from_ref(&conversion), true);
    let ir = convert(&program(1), &conversion).unwrap();
    assert!(ir.walk().of::<scf::IfOp>().all(|op| !op.parent_op().unwrap().is::<func::FuncOp>()));
}

#[test]
fn hooks_build_what_casts_would_stand_for() {
    fn pack<'ir>(at: InsertPoint<'ir>, parts: &mut &[Value<'ir>], ty: Type<'ir>) -> Value<'ir> {
        let Some(tuple) = ty.cast::<TupleType>() else { return *parts.split_off_first().unwrap() };
        let items: Vec<_> = tuple.types().iter().map(|item| pack(at, parts, item)).collect();
        result_of(*PackOp::build(at).items(items).tuple(tuple).finish())
    }
    fn unpack<'ir>(at: InsertPoint<'ir>, value: Value<'ir>) -> Vec<Value<'ir>> {
        let Some(tuple) = value.ty().cast::<TupleType>() else { return vec![value] };
        let items = UnpackOp::build(at).tuple(value).items(tuple.types()).finish().items();
        items.iter().flat_map(|item| unpack(at, item)).collect()
    }
    let types = flattening()
        .materialize_source(|at, mut parts, ty| Some(pack(at, &mut parts, ty)))
        .materialize_target(|at, value, _| Some(unpack(at, value)));
    check(&[Conversion::new(types).retype_control_flow()], true);
}

#[test]
fn inlining_keeps_what_a_program_does() {
    let (mut inlined, mut refused) = (0, 0);
    for seed in SEEDS {
        let mut ir = parse(&program(seed));
        let expected = run(&ir, &mut ());
        let outcome = ir.rewrite::<func::CallOp>(|call, edit| {
            let inlinable = InlinableCall::new(call);
            assert!(inlinable.is_some() || !call.parent_op().unwrap().is::<func::FuncOp>());
            *(if inlinable.is_some() { &mut inlined } else { &mut refused }) += 1;
            inlinable.into_iter().for_each(|call| call.inline(edit));
            Ok(())
        });
        outcome.unwrap_or_else(|error| panic!("seed {seed}: {error}\n{ir}"));
        assert_eq!(run(&ir, &mut ()), expected, "seed {seed}\n{ir}");
    }
    assert!(inlined > 10 && refused > 0, "{inlined} were inlined, and {refused} refused");
}

struct Claims<'ir> {
    solution: Solution<'ir, ConstantPropagation>,
    /// How often a constant was right that no constant op defines.
    found: usize,
}

impl<'ir> Witness<'ir> for Claims<'ir> {
    fn defined(&mut self, value: Value<'ir>, numbers: &[i64]) {
        if let Some(constant) = self.solution.fact(value).expect("a value that is computed has a fact") {
            assert_eq!([constant.cast::<IntegerAttr>().unwrap().words()[0] as i64], numbers, "{value:?}");
            self.found += usize::from(value.constant::<AnyAttr>().is_none());
        }
    }

    fn entered(&mut self, block: Block<'ir>) {
        assert!(self.solution.is_reached(block));
    }
}

#[test]
fn each_constant_that_is_propagated_is_what_the_program_computes() {
    let (conversion, mut found) = (lower_tuple_ops(Conversion::new(flattening()).retype_control_flow()), 0);
    for seed in SEEDS {
        let ir = convert(&program(seed), &conversion).unwrap();
        let mut claims = Claims { solution: Solution::new(&ConstantPropagation, ir.root()), found: 0 };
        run(&ir, &mut claims);
        found += claims.found;
    }
    assert!(found > 200, "only {found} constants were found");
}

#[test]
fn a_value_is_live_where_a_path_leads_to_a_use() {
    for seed in SEEDS {
        let ir = parse(&program(seed));
        let liveness = Liveness::new(ir.root());
        for function in ir.walk().of::<func::FuncOp>() {
            let blocks: Vec<_> = function.body().blocks().collect();
            let results = function.body().ops().flat_map(Operation::all_results);
            for value in results.chain(blocks.iter().flat_map(|block| block.arguments())) {
                let is_used_from = |start| {
                    let (mut pending, mut seen) = (vec![start], Vec::new());
                    while let Some(block) = pending.pop() {
                        if Some(block) != value.parent_block() && !seen.contains(&block) {
                            seen.push(block);
                            pending.extend(Block::successors(block));
                        }
                    }
                    let mut around = value.users().flat_map(|user| user.ancestors().chain([user]));
                    around.any(|op| op.parent_block().is_some_and(|block| seen.contains(&block)))
                };
                for &block in &blocks {
                    assert_eq!(liveness.live_in(block).contains(&value), is_used_from(block), "seed {seed}");
                    assert_eq!(
                        liveness.live_out(block).contains(&value),
                        block.successors().iter().any(is_used_from)
                    );
                }
            }
        }
    }
}
