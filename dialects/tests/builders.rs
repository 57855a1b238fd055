//! The builders of loop nests, slices and affine accesses.

#![cfg(all(feature = "affine", feature = "func", feature = "tensor"))]

use dialect_runtime::interfaces::Loop;
use dialect_runtime::mixed::Mixed;
use dialect_runtime::prelude::*;
use dialects::affine::{self, Bound, LoopRange};
use dialects::common::DestinationStyle;
use dialects::{arith, func, memref, scf, tensor};

/// The lines that `build` puts into a function with these parameters, once they are verified.
fn built(parameters: &str, build: impl for<'ir> FnOnce(InsertPoint<'ir>, &[Value<'ir>])) -> Vec<String> {
    let context = Context::new(dialects::all());
    let mut ir = Ir::parse(&context, &format!("func.func @f({parameters}) {{ return }}")).unwrap();
    ir.edit(|root, edit| {
        let end = root.walk().of::<func::ReturnOp>().next().unwrap();
        build(edit.before(end), &end.parent_block().unwrap().arguments().to_vec());
    });
    ir.verify().unwrap();
    let text = ir.to_string();
    let lines = text.lines().map(str::trim).filter(|&line| !["}", "return", "module {", ""].contains(&line));
    lines.filter(|line| !line.starts_with("func.func")).map(str::to_owned).collect()
}

#[test]
fn an_affine_nest_holds_its_body() {
    let lines = built("%from: memref<4x8xf32>, %to: memref<8x4xf32>", |at, values| {
        affine::loop_nest(at, [0..4, 0..8], |at, counters| {
            let element = affine::LoadOp::of(at, values[0], counters).result();
            affine::StoreOp::of(at, element, values[1], [counters[1], counters[0]]);
        });
    });
    let expected = [
        "affine.for %arg2 = 0 to 4 {",
        "affine.for %arg3 = 0 to 8 {",
        "%0 = affine.load %arg0[%arg2, %arg3] : memref<4x8xf32>",
        "affine.store %0, %arg1[%arg3, %arg2] : memref<8x4xf32>",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_bound_is_a_symbol_a_dimension_or_a_map() {
    let lines = built("%buffer: memref<?xf32>, %n: index", |at, values| {
        let (context, n) = (at.context(), values[1]);
        let (d0, s0) = (AffineExpr::dim(context, 0), AffineExpr::symbol(context, 0));
        affine::loop_nest(at, [LoopRange::new(0, n).step(16)], |at, tile| {
            let end = Bound::Map(AffineMap::from_results(context, [d0 + 16, s0]), vec![tile[0], n]);
            affine::loop_nest(at, [LoopRange::new(tile[0], end)], |at, inner| {
                let mirror = AffineMap::from_results(context, [s0 - d0 - 1]);
                affine::LoadOp::build(at).memref(values[0]).map(mirror).indices([inner[0], n]).finish();
            });
        });
    });
    let expected = [
        "#map = affine_map<(d0) -> (d0)>",
        "#map1 = affine_map<(d0)[s0] -> (d0 + 16, s0)>",
        "affine.for %arg2 = 0 to %arg1 step 16 {",
        "affine.for %arg3 = #map(%arg2) to min #map1(%arg2)[%arg1] {",
        "%0 = affine.load %arg0[-%arg3 + symbol(%arg1) - 1] : memref<?xf32>",
    ];
    assert_eq!(lines, expected);
}

fn add_counter<'ir>(at: InsertPoint<'ir>, counters: &[Value<'ir>], sums: &[Value<'ir>]) -> Vec<Value<'ir>> {
    vec![arith::AddIOp::build(at).lhs(sums[0]).rhs(counters[1]).finish().result()]
}

#[test]
fn values_are_carried_through_every_loop_of_a_nest() {
    let lines = built("%n: index", |at, values| {
        let sums = affine::carrying_loop_nest(at, [0..2, 1..6], values, add_counter);
        assert_eq!(sums[0].defined_by::<affine::ForOp>().unwrap().trip_count(), Some(2));
        scf::carrying_loop_nest(at, [[values[0]; 3]; 2], sums, add_counter);
    });
    let expected = [
        "%0 = affine.for %arg1 = 0 to 2 iter_args(%arg2 = %arg0) -> (index) {",
        "%2 = affine.for %arg3 = 1 to 6 iter_args(%arg4 = %arg2) -> (index) {",
        "%3 = arith.addi %arg4, %arg3 : index",
        "affine.yield %3 : index",
        "affine.yield %2 : index",
        "%1 = scf.for %arg1 = %arg0 to %arg0 step %arg0 iter_args(%arg2 = %0) -> (index) {",
        "%2 = scf.for %arg3 = %arg0 to %arg0 step %arg0 iter_args(%arg4 = %arg2) -> (index) {",
        "%3 = arith.addi %arg4, %arg3 : index",
        "scf.yield %3 : index",
        "scf.yield %2 : index",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_nest_of_no_loops_is_its_body() {
    let lines = built("", |at, _| {
        scf::loop_nest(at, [], |at, counters| {
            arith::ConstantOp::integer(at, Index, counters.len() as i64);
        });
    });
    assert_eq!(lines, ["%c0 = arith.constant 0 : index"]);
}

#[test]
fn a_slice_gets_its_type_from_its_window() {
    let lines = built("%buffer: memref<8x16xf32>, %n: index", |at, values| {
        let sizes = [Mixed::Value(values[1]), Mixed::Constant(4)];
        let whole = tensor::EmptyOp::of(at, sizes, F32).unwrap().result();
        let part = tensor::ExtractSliceOp::of(at, whole, [0, 0], sizes, [1, 1]).unwrap().result();
        let insert = tensor::InsertSliceOp::build(at).source(part).dest(whole);
        let insert = insert.mixed_offsets([values[1]; 2]).mixed_sizes(sizes).mixed_strides([1, 1]).finish();
        assert_eq!(insert.destination_of(insert.result()), Some(whole));
        memref::SubViewOp::of(at, values[0], [2, 1], sizes, [1, 3]).unwrap();

        assert!(memref::SubViewOp::of(at, values[0], [0], [1], [1]).is_err());
        assert!(tensor::ExtractSliceOp::of(at, whole, [0], [1], [1]).is_err());
        assert!(tensor::ExtractSliceOp::of(at, values[0], [0, 0], sizes, [1, 1]).is_err());
    });
    let expected = [
        "%0 = tensor.empty(%arg1) : tensor<?x4xf32>",
        "%extracted_slice = tensor.extract_slice %0[0, 0] [%arg1, 4] [1, 1] : tensor<?x4xf32> to tensor<?x4xf32>",
        "%inserted_slice = tensor.insert_slice %extracted_slice into %0[%arg1, %arg1] [%arg1, 4] [1, 1] \
         : tensor<?x4xf32> into tensor<?x4xf32>",
        "%subview = memref.subview %arg0[2, 1] [%arg1, 4] [1, 3] \
         : memref<8x16xf32> to memref<?x4xf32, strided<[16, 3], offset: 33>>",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_parallel_loop_gives_a_map_for_each_bound() {
    let text = "func.func @f(%n: index) { affine.parallel (%i, %j) = (0, 1) to (min(%n, 8), 4) {} return }";
    let ir = Ir::parse(&Context::new(dialects::all()), text).unwrap();
    let bounds = ir.walk().of::<affine::ParallelOp>().next().unwrap().upper_bounds();
    let maps: Vec<_> = bounds.maps().map(|map| map.to_string()).collect();
    assert_eq!(maps, ["affine_map<(d0) -> (d0, 8)>", "affine_map<(d0) -> (4)>"]);
    assert_eq!(bounds.operands().len(), 1);
}

#[test]
fn a_long_chain_of_shared_values_is_followed_to_its_start() {
    built("%buffer: memref<?xf32>, %n: index", |at, values| {
        affine::loop_nest(at, [LoopRange::new(0, 8)], |at, counters| {
            let double = |x, _| arith::AddIOp::build(at).lhs(x).rhs(x).finish().result();
            let [fixed, moving] = [values[1], counters[0]].map(|first| (0..10_000).fold(first, double));
            assert!(affine::is_symbol(fixed, at.block()));
            assert!(!affine::is_dim(moving, at.block()));
        });
    });
}

#[test]
fn a_folded_map_builds_an_op_only_for_what_is_left_to_compute() {
    let lines = built("%n: index", |at, values| {
        let (context, n) = (at.context(), Mixed::Value(values[0]));
        let (d0, d1) = (AffineExpr::dim(context, 0), AffineExpr::dim(context, 1));
        let (sum, pair) = (AffineMap::from_results(context, [d0 + d1]), AffineMap::identity(context, 2));
        assert_eq!(affine::folded_apply(at, sum, [2, 3]).unwrap(), Mixed::Constant(5));
        assert_eq!(affine::folded_min(at, pair, [2, 3]).unwrap(), Mixed::Constant(2));
        let more = affine::folded_apply(at, sum, [n, 4.into()]).unwrap();
        assert_eq!(affine::folded_apply(at, sum, [more, (-4).into()]).unwrap(), n);
        affine::folded_max(at, pair, [more, 7.into()]).unwrap();
        assert!(affine::folded_apply(at, pair, [2, 3]).is_err());
        assert!(affine::folded_min(at, pair, [2]).is_err());
    });
    let expected = [
        "#map = affine_map<()[s0] -> (s0 + 4)>",
        "#map1 = affine_map<()[s0] -> (s0 + 4, 7)>",
        "%0 = affine.apply #map()[%arg0]",
        "%1 = affine.max #map1()[%arg0]",
    ];
    assert_eq!(lines, expected);
}
