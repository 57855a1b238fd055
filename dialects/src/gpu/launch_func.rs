//! Launching a kernel by its name.

use dialect_runtime::interfaces::verify_flow;
use dialect_runtime::prelude::*;

use super::asynchrony::async_ops;
use super::function::is_kernel;
use super::launch::size_accessors;
use super::{Async, AsyncOp, BinaryOp, GpuFuncOp, GpuModuleOp, KERNEL};

/// The name of the unit attribute that a `builtin.module` needs in order to hold a [`LaunchFuncOp`].
pub const CONTAINER_MODULE: &str = "gpu.container_module";

/// The type of the sizes of a [`LaunchFuncOp`].
pub type LaunchSize = AnyOf<(Index, I32, I64)>;

/// Runs a kernel of a [`GpuModuleOp`] or a [`BinaryOp`] on each thread of a grid.
///
/// ```mlir
/// module attributes {gpu.container_module} {
///   gpu.module @kernels {
///     gpu.func @scale(%data: memref<?xf32>) kernel {
///       gpu.return
///     }
///   }
///   func.func @host(%n: index, %one: index, %data: memref<?xf32>) {
///     gpu.launch_func @kernels::@scale blocks in (%n, %one, %one) threads in (%n, %one, %one)
///         args(%data : memref<?xf32>)
///     return
///   }
/// }
/// ```
#[op(
    format = [
        "$ordering (`<` $async_object^ : type($async_object) `>`)? $kernel",
        "(`clusters` `in` ` ` `(` $cluster_size_x^ , $cluster_size_y , $cluster_size_z `)`)?",
        "`blocks` `in` ` ` `(` $grid_size_x , $grid_size_y , $grid_size_z `)`",
        "`threads` `in` ` ` `(` $block_size_x , $block_size_y , $block_size_z `)`",
        "custom<size_type>(type($grid_size_x), ref($cluster_size_x),",
        "type($cluster_size_x), type($cluster_size_y), type($cluster_size_z))",
        "(`dynamic_shared_memory_size` $dynamic_shared_memory_size^)?",
        "custom<arguments>($kernel_operands, type($kernel_operands)) attr-dict",
    ],
    // An op with only some of the cluster sizes is written in the generic form.
    allow(lossy),
    interfaces(AsyncOp),
    rename_all = "camelCase",
    verify
)]
#[same_type(grid_size_x, grid_size_y, grid_size_z, block_size_x, block_size_y, block_size_z)]
pub struct LaunchFuncOp {
    ordering: Clause<Async>,
    /// The module and the function in it: `@kernels::@scale`.
    kernel: SymbolRef,
    grid_size_x: Operand<LaunchSize>,
    grid_size_y: Operand<LaunchSize>,
    grid_size_z: Operand<LaunchSize>,
    block_size_x: Operand<LaunchSize>,
    block_size_y: Operand<LaunchSize>,
    block_size_z: Operand<LaunchSize>,
    cluster_size_x: Option<Operand<LaunchSize>>,
    cluster_size_y: Option<Operand<LaunchSize>>,
    cluster_size_z: Option<Operand<LaunchSize>>,
    dynamic_shared_memory_size: Option<Operand<I32>>,
    kernel_operands: Vec<Operand>,
    /// The stream or queue to launch on.
    async_object: Option<Operand>,
}

async_ops!(LaunchFuncOp);
size_accessors!(LaunchFuncOp);

impl<'ir> LaunchFuncOp<'ir> {
    /// The function that it launches, unless that is missing or already compiled.
    pub fn kernel_function(self) -> Option<Operation<'ir>> {
        self.enclosing::<ModuleOp>()?.lookup_symbol(self.kernel())
    }

    fn verify(self) -> Result<()> {
        let mark = self.enclosing::<ModuleOp>().and_then(|module| module.attribute(CONTAINER_MODULE));
        ensure!(
            mark.is_some_and(Attribute::is::<UnitAttr>),
            "expected `{CONTAINER_MODULE}` on the nearest module"
        );
        if let Some([x, y, z]) = self.cluster_size().map(|sizes| sizes.map(Value::ty)) {
            ensure!(x == y && x == z, "expected cluster sizes of one type, found `{x}`, `{y}` and `{z}`");
        }
        Ok(())
    }

    fn verify_kernel(self, host: Operation<'ir>) -> Result<()> {
        let (name, container) = (self.kernel(), host.own_symbol(self.kernel().root()));
        if container.is_some_and(Operation::is::<BinaryOp>) {
            return Ok(());
        }
        ensure!(
            container.is_some_and(Operation::is::<GpuModuleOp>),
            "expected `{name}` to start with the name of a `gpu.module` or a `gpu.binary`"
        );
        let Some(function) =
            host.lookup_symbol(name).filter(|op| !op.is_registered() || op.is::<dyn FunctionLike>())
        else {
            bail!("expected `{name}` to name a function")
        };
        ensure!(is_kernel(function), "expected `{name}` to be marked `{KERNEL}`");
        // A function of another dialect has been lowered, and its argument types with it.
        let Some(function) = function.cast::<GpuFuncOp>() else { return Ok(()) };
        verify_flow(self.kernel_operands().types(), "its operands", function.argument_types(), "the kernel")
    }
}

/// Checks an op that is marked [`CONTAINER_MODULE`], and the launches that stand directly in its functions.
pub(super) fn verify_container(host: Operation<'_>) -> Result<()> {
    ensure!(host.is::<ModuleOp>(), "cannot have `{CONTAINER_MODULE}`, which belongs on a `builtin.module`");
    let launches = children(host).flat_map(children).filter_map(Operation::cast::<LaunchFuncOp>);
    for launch in launches {
        launch.verify_kernel(host).map_err(|error| launch.error(error.message()))?;
    }
    Ok(())
}

fn children(op: Operation<'_>) -> impl Iterator<Item = Operation<'_>> {
    op.all_regions().iter().flat_map(Region::ops)
}

/// `: i32`, the type of all the sizes. It is left out for `index`.
mod size_type {
    use super::*;

    type ClusterType<'c> = Option<Type<'c>>;

    pub(super) const STARTS: Starts = Starts::with(":").optional();

    pub(super) fn parse<'c>(
        p: &mut OpParser<'c>,
        cluster: Option<OperandName<'c>>,
    ) -> Result<(Type<'c>, ClusterType<'c>, ClusterType<'c>, ClusterType<'c>)> {
        let ty = if p.eat(":") { p.ty()? } else { Index.into_type(p.context()) };
        let cluster = cluster.map(|_| ty);
        Ok((ty, cluster, cluster, cluster))
    }

    pub(super) fn print<'c>(
        p: &mut OpPrinter<'c>,
        ty: Type<'c>,
        cluster: Option<Value<'c>>,
        x: ClusterType<'c>,
        y: ClusterType<'c>,
        z: ClusterType<'c>,
    ) {
        if [x, y, z] != [cluster.map(|_| ty); 3] {
            p.fall_back();
        }
        if !ty.is::<Index>() {
            p.text(": ");
            p.ty(ty);
        }
    }
}

/// `args(%a : f32, %b : index)`, or nothing.
mod arguments {
    use super::*;

    pub(super) const STARTS: Starts = Starts::with("args").optional();

    pub(super) fn parse<'c>(p: &mut OpParser<'c>) -> Result<(Vec<OperandName<'c>>, Vec<Type<'c>>)> {
        if !p.eat("args") {
            return Ok(Default::default());
        }
        let pairs = p.list("(", ")", |p| Ok((p.operand()?, p.expect(":").and_then(|()| p.ty())?)))?;
        Ok(pairs.into_iter().unzip())
    }

    pub(super) fn print<'c>(p: &mut OpPrinter<'c>, values: Values<'c>, _: Types<'c>) {
        if values.is_empty() {
            return;
        }
        p.text("args(");
        p.separated(values, |p, value| {
            p.value(value);
            p.text(" : ");
            p.ty(value.ty());
        });
        p.text(")");
    }
}
