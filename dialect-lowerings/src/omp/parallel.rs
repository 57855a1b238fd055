//! A parallel loop becomes a team of threads that share its iterations.

use std::iter::zip;

use dialect_runtime::prelude::*;
use dialects::llvm::{self, PointerType};
use dialects::memref::AllocaScopeOp;
use dialects::{omp, scf};

use super::reduction::Reduction;

pub(super) fn lower<'ir>(op: scf::ParallelOp<'ir>, num_threads: u32, edit: Editor<'ir>) -> Result<Rewrite> {
    let Some((body, reduce)) = op.region().entry().and_then(|body| Some((body, body.last_op()?))) else {
        bail!("expected a body that ends in `scf.reduce`");
    };
    let reductions = reduce.all_regions().iter().map(Reduction::of).collect::<Result<Vec<_>>>()?;
    let symbols = reductions.iter().map(|reduction| reduction.declare(edit)).collect::<Result<Vec<_>>>()?;

    let (at, context) = (edit.before(op), edit.context());
    let totals: Vec<_> = op.init_vals().iter().map(|init| variable(at, init)).collect();
    let mut team = omp::ParallelOp::build(at);
    if num_threads > 0 {
        team = team.num_threads(integer(at, IntegerAttr::new(context, I32, num_threads.into())));
    }
    team.region(Types::default(), |at, _| {
        let mut share = omp::WsloopOp::build(at);
        if !totals.is_empty() {
            let by_value = vec![false; totals.len()];
            share =
                share.reduction_vars(totals.clone()).reduction_syms(symbols).reduction_byref(&by_value[..]);
        }
        let pointers: Vec<_> = totals.iter().map(|total| total.ty()).collect();
        share
            .region(pointers, |at, own| {
                loop_nest(at, op, |at, counters| {
                    at.inline_block(body, counters);
                    for (reduction, (total, part)) in
                        zip(&reductions, zip(own.arguments(), reduce.all_operands()))
                    {
                        reduction.accumulate(at.with_loc(reduce.loc()), total, part);
                    }
                    edit.erase(reduce);
                });
            })
            .finish();
        omp::TerminatorOp::build(at).finish();
    })
    .finish();

    let load = |(total, ty)| llvm::LoadOp::build(at).addr(total).res(ty).finish().res();
    let results: Vec<_> = zip(totals, op.results().types()).map(load).collect();
    edit.replace(op, results);
    Ok(Rewrite::Applied)
}

/// The loops of `op`, each of whose iterations frees what it has put on the stack.
fn loop_nest<'ir>(
    at: InsertPoint<'ir>,
    op: scf::ParallelOp<'ir>,
    body: impl FnOnce(InsertPoint<'ir>, Values<'ir>),
) {
    omp::LoopNestOp::build(at)
        .collapse_num_loops(op.step().len() as i64)
        .loop_lower_bounds(op.lower_bound())
        .loop_upper_bounds(op.upper_bound())
        .loop_steps(op.step())
        .region(op.step().types(), |at, block| {
            AllocaScopeOp::build(at).body(Types::default(), |at, _| body(at, block.arguments())).finish();
            omp::YieldOp::build(at).finish();
        })
        .finish();
}

/// The address of a new place on the stack that holds `init`.
fn variable<'ir>(at: InsertPoint<'ir>, init: Value<'ir>) -> Value<'ir> {
    let (one, pointer) =
        (integer(at, IntegerAttr::new(at.context(), I64, 1)), PointerType::new(at.context(), 0));
    let address = llvm::AllocaOp::build(at).array_size(one).elem_type(init.ty()).res(pointer).finish().res();
    llvm::StoreOp::build(at).value(init).addr(address).finish();
    address
}

fn integer<'ir>(at: InsertPoint<'ir>, number: IntegerAttr<'ir>) -> Value<'ir> {
    llvm::ConstantOp::build(at).value(number).res(number.ty()).finish().res()
}
