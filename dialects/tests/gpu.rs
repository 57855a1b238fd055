//! What a pass needs from the `gpu` dialect: reading a launch, and building a kernel and its launch.

#![cfg(feature = "gpu")]

use dialect_runtime::prelude::*;
use dialects::gpu::*;

const LAUNCH: &str = r#"
module attributes {gpu.container_module} {
  "demo.function"() ({
  ^bb0(%n: index, %m: index):
    %done = gpu.launch async blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
        threads(%g, %h, %i) in (%j = %m, %k = %m, %l = %m)
        workgroup(%tile : memref<4xf32, 3>) private(%own : memref<1xi8>) {
      gpu.terminator
    }
    "demo.return"() : () -> ()
  }) : () -> ()
}"#;

fn parse() -> Result<Ir> {
    Ir::parse(&Context::new([&GPU]).allow_unregistered(true), LAUNCH)
}

fn launch_in(root: Operation<'_>) -> LaunchOp<'_> {
    root.walk().of::<LaunchOp>().next().expect("the text has a launch")
}

#[test]
fn a_launch_groups_its_operands_and_arguments() -> Result<()> {
    let ir = parse()?;
    let launch = launch_in(ir.root());
    let inside = launch.arguments().expect("the launch is verified");
    assert_eq!(
        (launch.grid_size().map(Value::index), launch.block_size().map(Value::index)),
        ([0; 3], [1; 3])
    );
    assert_eq!(inside.thread_ids.map(Value::index), [3, 4, 5]);
    assert_eq!(inside.block_size.map(Value::index), [9, 10, 11]);
    assert_eq!((launch.cluster_size(), inside.cluster_ids), (None, None));
    assert_eq!(launch.workgroup_attributions().types().to_string(), "memref<4xf32, 3>");
    assert_eq!(launch.private_attributions().types().to_string(), "memref<1xi8>");
    let ordering = launch.cast::<dyn AsyncOp>().expect("a launch can be async").async_clause();
    assert_eq!(ordering.async_token(), launch.all_results().first());
    Ok(())
}

#[test]
fn a_built_kernel_can_be_launched() -> Result<()> {
    let mut ir = parse()?;
    ir.edit(|root, edit| {
        let (launch, context) = (launch_in(root), root.context());
        let host = launch.parent_op().expect("the launch is in a function");
        let module =
            GpuModuleOp::build(edit.after(host)).sym_name("kernels").body_region([], |_, _| {}).finish();
        let ty = FunctionType::new(context, [Index], Types::default());
        let shared = launch.workgroup_attributions().types().to_vec();
        let kernel = GpuFuncOp::create(edit.at_end(module.body()), "entry", ty, &shared, &[]);
        kernel.mark_as_kernel(edit);
        ReturnOp::build(edit.at_end(kernel.body().entry().expect("it is built with a block"))).finish();

        let [x, y, z] = launch.grid_size();
        let name = kernel.kernel_symbol().expect("the kernel is in a module");
        let call = LaunchFuncOp::build(edit.before(launch)).kernel(name).kernel_operands([x]);
        let call =
            call.grid_size_x(x).grid_size_y(y).grid_size_z(z).block_size_x(x).block_size_y(y).block_size_z(z);
        assert_eq!(call.finish().kernel_function(), Some(*kernel));
    });
    ir.verify()?;
    let text = ir.to_string();
    assert!(
        text.contains("gpu.func @entry(%arg0: index) workgroup(%arg1 : memref<4xf32, 3>) kernel {"),
        "{text}"
    );
    assert!(
        text.contains("gpu.launch_func @kernels::@entry blocks in (%arg0, %arg0, %arg0) threads"),
        "{text}"
    );
    Ok(())
}
