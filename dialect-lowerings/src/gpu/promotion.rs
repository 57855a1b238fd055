//! Moves a kernel's argument into workgroup memory.

use dialect_runtime::prelude::*;
use dialects::affine::{self, ApplyOp};
use dialects::arith::{self, ConstantOp};
use dialects::gpu::{self, Dimension, GpuFuncOp};
use dialects::{memref, scf};

/// Copies marked arguments of each `gpu.func` to workgroup memory at its start, and back at its end.
#[pass(name = "gpu-promote-memory", depends(affine::AFFINE, arith::ARITH, memref::MEMREF, scf::SCF))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PromoteMemory {
    /// The attribute that marks an argument.
    #[default("gpu.promote_workgroup".to_owned())]
    pub marker: String,
}

impl PromoteMemory {
    fn run<'ir>(&self, root: Operation<'ir>, edit: Editor<'ir>) -> Result<()> {
        for function in root.walk().of::<GpuFuncOp>() {
            for index in 0..function.arguments().len() {
                if function.argument_attributes(index).get(&self.marker).is_some() {
                    promote_to_workgroup_memory(function, index, edit)?;
                }
            }
        }
        Ok(())
    }
}

/// Makes `function` work on a copy in workgroup memory of its argument number `index`, and gives that copy.
///
/// The workgroup's threads share the copying: in at the start, and out before each `gpu.return`. It builds ops of
/// `affine`, `arith`, `memref` and `scf`.
///
/// # Errors
///
/// The argument must be a memref of static shape, and its users must take one of another layout and memory space.
pub fn promote_to_workgroup_memory<'ir>(
    function: GpuFuncOp<'ir>,
    index: usize,
    edit: Editor<'ir>,
) -> Result<Value<'ir>> {
    let Some(argument) = function.arguments().get(index) else {
        return Err(function.error(format!("has no argument {index} to promote")));
    };
    let Some(ty) = argument.ty().cast::<MemRefType>().filter(|ty| ty.has_static_shape()) else {
        let found = argument.ty();
        return Err(function
            .error(format!("needs a memref of static shape to promote argument {index}, found `{found}`")));
    };
    let gives_view = |user: &Operation<'_>| user.all_results().types().iter().any(Type::is::<BaseMemRefType>);
    if let Some(user) =
        argument.users().find(|user| user.is::<dyn Call>() || user.is_effect_free() && gives_view(user))
    {
        return Err(
            user.error(format!("depends on the type of argument {index}, which promotion would change"))
        );
    }
    let buffer = super::add_workgroup_buffer(function, ty.shape(), ty.element_type(), edit)?;
    edit.replace_uses(argument, buffer);

    let start = edit.at_start(function.entry());
    copy(start, argument, buffer, ty.shape())?;
    gpu::BarrierOp::build(start).finish();
    for exit in function.body().ops().filter(|op| op.is::<gpu::ReturnOp>()) {
        gpu::BarrierOp::build(edit.before(exit)).finish();
        copy(edit.before(exit), buffer, argument, ty.shape())?;
    }
    Ok(buffer)
}

/// The threads share the last three dimensions, with x along the last so that neighbours touch neighbours.
fn copy<'ir>(at: InsertPoint<'ir>, from: Value<'ir>, to: Value<'ir>, shape: &[i64]) -> Result<()> {
    let context = at.context();
    let [s0, s1] = [0, 1].map(|position| AffineExpr::symbol(context, position));
    let (product, sum) =
        (AffineMap::new(context, 0, 2, [s0 * s1])?, AffineMap::new(context, 0, 2, [s0 + s1])?);
    let apply =
        |map, operands: [Value<'ir>; 2]| ApplyOp::build(at).map(map).map_operands(operands).finish().result();
    let number = |value| ConstantOp::integer(at, Index, value).result();
    let (zero, one) = (number(0), number(1));

    let mut sizes = shape.iter().rev().map(|&size| number(size));
    let mut ranges = Vec::from([Dimension::X, Dimension::Y, Dimension::Z].map(|dimension| {
        let thread = gpu::ThreadIdOp::build(at).dimension(dimension).finish().result();
        let threads = gpu::BlockDimOp::build(at).dimension(dimension).finish().result();
        [
            apply(sum, [apply(product, [thread, one]), zero]),
            sizes.next().unwrap_or(one),
            apply(product, [threads, one]),
        ]
    }));
    ranges.extend(sizes.map(|size| [zero, size, one]));
    scf::loop_nest(at, ranges.into_iter().rev(), |at, counters| {
        let indices = &counters[counters.len() - shape.len()..];
        let element = memref::LoadOp::build(at).nontemporal(false).memref(from).indices(indices).finish();
        memref::StoreOp::build(at)
            .nontemporal(false)
            .value(element.result())
            .memref(to)
            .indices(indices)
            .finish();
    });
    Ok(())
}
