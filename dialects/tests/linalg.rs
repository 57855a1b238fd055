//! Building structured ops, and asking them about their loops.

#![cfg(all(feature = "linalg", feature = "func"))]

use dialect_runtime::prelude::*;
use dialects::linalg::IteratorType::{Parallel, Reduction};
use dialects::linalg::{self, ElementwiseKind, Structured};
use dialects::{arith, func};

fn function(arguments: &str, body: &str) -> Ir {
    Ir::parse(&Context::new(dialects::all()), &format!("func.func @f({arguments}) {{ {body}\n return }}"))
        .unwrap()
}

fn generic_form(ir: &Ir) -> String {
    let mut text = Vec::new();
    ir.write(&mut text, PrintOptions::default().generic(true)).unwrap();
    String::from_utf8(text).unwrap()
}

/// Requires that `build` makes, from a function's arguments, the ops that `expected` spells.
#[track_caller]
fn assert_builds(
    arguments: &str,
    build: impl for<'ir> FnOnce(InsertPoint<'ir>, &[Value<'ir>]) -> Result<()>,
    expected: &str,
) {
    let mut ir = function(arguments, "");
    ir.edit(|root, edit| {
        let end = root.walk().of::<func::ReturnOp>().next().unwrap();
        build(edit.before(end), &end.parent_block().unwrap().arguments().to_vec())
    })
    .unwrap();
    ir.verify().unwrap();
    assert_eq!(ir.to_string(), function(arguments, expected).to_string());
    assert!(ir.take_warnings().is_empty());
}

#[test]
fn a_generic_op_is_built_from_maps_and_a_closure() {
    assert_builds(
        "%a: tensor<4x8xf32>, %v: tensor<4xf32>",
        |at, values| {
            let (all, row) =
                (AffineMap::identity(at.context(), 2), AffineMap::projection(at.context(), 2, [0])?);
            linalg::GenericOp::create(
                at,
                &[Parallel, Reduction],
                &[(values[0], all)],
                &[(values[1], row)],
                |at, elements| {
                    let [element, sum] = elements.exactly().unwrap();
                    arith::AddFOp::build(at).lhs(sum).rhs(element).finish()
                },
            );
            Ok(())
        },
        r#"%0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
                                iterator_types = ["parallel", "reduction"]}
           ins(%a : tensor<4x8xf32>) outs(%v : tensor<4xf32>) {
           ^bb0(%x: f32, %sum: f32):
             %1 = arith.addf %sum, %x : f32
             linalg.yield %1 : f32
           } -> tensor<4xf32>"#,
    );
}

#[test]
fn named_ops_get_their_bodies() {
    assert_builds(
        "%a: memref<?x?xi8>, %c: memref<?x?xi32>, %b: memref<?x?x?xf32>",
        |at, values| {
            let &[a, c, b] = values else { bail!("expected three arguments") };
            linalg::MatmulOp::create(at, [a, a], c)?;
            linalg::MaxOp::create(at, &[c, c], c)?;
            linalg::ElementwiseOp::create(at, ElementwiseKind::Erf, &[b], b)?;
            linalg::Conv1DNwcWcfOp::create(at, &[b, b], b, [2], [3])?;
            linalg::TransposeOp::create(at, a, a, &[1, 0]);
            let refused = linalg::ExpOp::create(at, &[a], a).unwrap_err();
            assert_eq!(refused.message(), "`linalg.exp` cannot apply `exp` to `i8`");
            Ok(())
        },
        "linalg.matmul ins(%a, %a : memref<?x?xi8>, memref<?x?xi8>) outs(%c : memref<?x?xi32>)
         linalg.max ins(%c, %c : memref<?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?xi32>)
         linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%b : memref<?x?x?xf32>) outs(%b : memref<?x?x?xf32>)
         linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
           ins(%b, %b : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%b : memref<?x?x?xf32>)
         linalg.transpose ins(%a : memref<?x?xi8>) outs(%a : memref<?x?xi8>) permutation = [1, 0]",
    );
}

#[test]
fn a_structured_op_tells_its_loops_and_effects() {
    let ir = function(
        "%image: memref<?x?x?xf32>, %window: memref<?xf32>, %s: f32, %t: tensor<2xf32>",
        "linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>}
           ins(%image, %window : memref<?x?x?xf32>, memref<?xf32>) outs(%image : memref<?x?x?xf32>)
         linalg.fill ins(%s : f32) outs(%window : memref<?xf32>)
         %0 = linalg.fill ins(%s : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>",
    );
    let ops: Vec<_> = ir.walk().of::<dyn Structured>().collect();
    assert_eq!(ops[0].loop_kinds(), [Parallel, Parallel, Parallel, Reduction]);
    assert_eq!(ops[0].operand_maps()[0].to_string(), "affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3, d2)>");
    let extents =
        ops[0].loop_extents().unwrap().into_iter().map(|(operand, dimension)| (operand.index(), dimension));
    assert_eq!(extents.collect::<Vec<_>>(), [(0, 0), (0, 1), (0, 2), (1, 0)]);
    let effects: Vec<_> = ops.iter().map(|op| op.effects().unwrap()).collect();
    assert_eq!(effects, [Effects::Read | Effects::Write, Effects::Write, Effects::None]);
}

#[test]
fn a_named_op_with_another_body_keeps_it() {
    let ir = function(
        "%m: memref<2xf32>",
        r#""linalg.exp"(%m, %m) <{operandSegmentSizes = array<i32: 1, 1>}> ({
           ^bb0(%x: f32, %old: f32):
             %0 = math.exp %x fastmath<afn> : f32
             linalg.yield %0 : f32
           }) : (memref<2xf32>, memref<2xf32>) -> ()"#,
    );
    assert_eq!(generic_form(&Ir::parse(ir.context(), &ir.to_string()).unwrap()), generic_form(&ir));
}
