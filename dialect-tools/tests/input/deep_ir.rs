//! No work on deep IR overflows a stack. IR that a program builds has no limit on its depth.

use dialect_runtime::prelude::*;
use dialects::gpu::{KernelOutlining, MapParallelLoops};
use dialects::passes::{Canonicalize, Cse, SymbolDce};

/// Far too little for a recursion over the IR.
fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

fn first_inside(op: Operation<'_>) -> Operation<'_> {
    op.walk().nth(1).unwrap()
}

fn body(op: Operation<'_>) -> Block<'_> {
    op.all_regions().first().and_then(Region::entry).unwrap()
}

/// Two towers, so that threads share them.
fn towers(op: &str, levels: usize) -> Ir {
    let context = Context::new(dialects::all()).allow_unregistered(true);
    let mut ir = Ir::parse(&context, &format!("module {{ {op} }}")).unwrap();
    ir.edit(|root, edit| {
        let floor = first_inside(root);
        let top = edit.after(floor).clone_op(floor, &mut Mapping::new());
        (1..levels).fold(top, |outer, _| edit.at_start(body(outer)).clone_op(floor, &mut Mapping::new()));
        let twin = edit.after(top).clone_op(top, &mut Mapping::new());
        assert!(twin.is_equivalent(top));
        edit.erase(floor);
    });
    ir
}

const OPS: [&str; 2] = ["module {}", "\"t.op\"() ({^entry:}) : () -> ()"];

#[test]
fn deep_regions_are_cloned_verified_erased_and_dropped() {
    on_a_small_stack(|| {
        for op in OPS {
            let mut ir = towers(op, 30_000);
            ir.verify().unwrap();
            assert_eq!(ir.walk().post_order().count(), 60_001);
            ir.edit(|root, edit| edit.erase(first_inside(root)));
            assert_eq!(ir.walk().count(), 30_001);
        }
    });
}

#[test]
fn deep_regions_are_printed_on_worker_threads() {
    on_a_small_stack(|| {
        for op in OPS {
            assert_eq!(towers(op, 2_500).to_string().matches('}').count(), 5_001);
        }
    });
}

#[test]
fn deep_attributes_are_walked_replaced_and_printed() {
    on_a_small_stack(|| {
        let context = Context::new([]);
        let [one, two] = ["1", "2"].map(|text| Attribute::parse(&context, text).unwrap());
        let deep = (0..50_000).fold(one, |inner, _| ArrayAttr::new(&context, [inner]).into());
        deep.verify().unwrap();
        assert_eq!(deep.walk().count(), 50_002);
        let text = deep.replace(|part| (part == one).then_some(two)).to_string();
        assert_eq!((text.len(), text.trim_matches(['[', ']'])), (100_001, "2"));
    });
}

#[test]
fn passes_reach_the_bottom_of_deep_regions() {
    on_a_small_stack(|| {
        let core = "%a = arith.addi %n, %n : i8\n%b = arith.addi %n, %n : i8\n%dead = arith.muli %n, %n : i8\n\
                    gpu.printf \"\", %a, %b : i8, i8\n";
        let (open, close) = ("scf.execute_region no_inline {\n".repeat(500), "scf.yield\n}\n".repeat(500));
        let function = |name: &str| format!("func.func {name}(%n: i8) {{\n{open}{core}{close}return\n}}\n");
        let text = function("@kept") + &function("private @unused");
        let mut ir = Ir::parse(&Context::new(dialects::all()), &text).unwrap();
        let gpu = Pipeline::new().then(KernelOutlining::default()).then(MapParallelLoops::default());
        gpu.then(Canonicalize::default())
            .then(Cse::default())
            .then(SymbolDce::default())
            .run(&mut ir)
            .unwrap();
        let count = |name| ir.walk().filter(|op| op.op_name() == name).count();
        assert_eq!(["scf.execute_region", "arith.addi", "arith.muli"].map(count), [500, 1, 0]);
    });
}
