//! What the shared interfaces say about the ops of `affine` and `tensor`.

#![cfg(all(feature = "affine", feature = "func", feature = "tensor"))]

use dialect_runtime::interfaces::{InlinableCall, Loop, ValueEffects};
use dialect_runtime::prelude::*;
use dialects::{affine, func};

fn parse(text: &str) -> Ir {
    Ir::parse(&Context::new(dialects::all()), text).unwrap()
}

#[test]
fn loops_count_their_trips_where_the_bounds_are_plain() {
    let ir = parse(
        "func.func @f(%n: index) {
           %c9 = arith.constant 9 : index
           affine.for %i = 1 to %c9 step 3 {}
           affine.for %i = 0 to %n {}
           affine.parallel (%i, %j) = (0, 2) to (%c9, 6) step (1, 2) {}
           affine.parallel (%i) = (0) to (min(%n, 4)) {}
           return
         }",
    );
    let trips: Vec<_> = ir.walk().filter_map(Operation::cast::<dyn Loop>).map(|op| op.trip_count()).collect();
    assert_eq!(trips, [Some(3), None, Some(18), None]);
}

#[test]
fn accesses_name_the_memrefs_that_they_touch() {
    let ir = parse(
        "func.func @f(%a: memref<f32>, %b: memref<f32>, %tag: memref<i32>, %n: index) {
           %x = affine.load %a[] : memref<f32>
           affine.store %x, %b[] : memref<f32>
           affine.dma_start %b[], %a[], %tag[], %n : memref<f32>, memref<f32>, memref<i32>
           return
         }",
    );
    let effects = ir.walk().filter_map(Operation::cast::<dyn ValueEffects>).flat_map(|op| op.value_effects());
    let (read, write) = (Effects::Read, Effects::Write);
    let effects: Vec<_> = effects.map(|(effect, memref)| (effect, memref.index())).collect();
    assert_eq!(effects, [(read, 0), (write, 1), (read, 1), (write, 0), (read, 2)]);
}

#[test]
fn what_can_fail_or_go_on_for_ever_does_not_run_early() {
    let ir = parse(
        "func.func @f(%t: tensor<?xf32>, %n: index) {
           %c0 = arith.constant 0 : index
           tensor.dim %t, %c0 : tensor<?xf32>
           tensor.dim %t, %n : tensor<?xf32>
           affine.for %i = 0 to %n {}
           affine.for %i = 0 to %n step 2 {}
           return
         }",
    );
    let body = ir.walk().of::<func::FuncOp>().next().unwrap().function_body().unwrap();
    let early: Vec<_> = body.ops().skip(1).take(4).map(Operation::is_speculatable).collect();
    assert_eq!(early, [true, false, true, false]);
}

#[test]
fn a_call_is_inlined_only_where_dimensions_and_symbols_stay_so() {
    let mut ir = parse(
        "func.func @peek(%m: memref<?xf32>, %dim: index, %symbol: index) {
           %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%dim)
           affine.load %m[%next + symbol(%symbol)] : memref<?xf32>
           return
         }
         func.func @f(%m: memref<?xf32>, %n: index) {
           func.call @peek(%m, %n, %n) : (memref<?xf32>, index, index) -> ()
           affine.for %i = 0 to 8 {
             %square = arith.muli %i, %i : index
             func.call @peek(%m, %i, %n) : (memref<?xf32>, index, index) -> ()
             func.call @peek(%m, %n, %i) : (memref<?xf32>, index, index) -> ()
             func.call @peek(%m, %square, %n) : (memref<?xf32>, index, index) -> ()
           }
           return
         }",
    );
    ir.edit(|root, edit| {
        let calls: Vec<_> = root.walk().of::<func::CallOp>().map(InlinableCall::new).collect();
        assert_eq!(calls.iter().map(Option::is_some).collect::<Vec<_>>(), [true, true, false, false]);
        calls.into_iter().flatten().for_each(|call| call.inline(edit));
    });
    ir.verify().unwrap();
    assert_eq!(ir.walk().of::<affine::LoadOp>().count(), 3);
}
