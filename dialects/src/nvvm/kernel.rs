//! The discardable attributes that describe a kernel and its launch.

use dialect_runtime::prelude::*;

use crate::llvm::FuncOp;

pub(super) fn verify_attribute<'ir>(site: AttrSite<'ir>, name: &str, value: Attribute<'ir>) -> Result<()> {
    match site {
        AttrSite::Op(op) => verify_on_op(op, name, value),
        AttrSite::Argument(function, index) if name == "nvvm.grid_constant" => {
            verify_grid_constant(function, index, value)
        }
        _ => Ok(()),
    }
}

fn verify_on_op(op: Operation<'_>, name: &str, value: Attribute<'_>) -> Result<()> {
    match name {
        "nvvm.kernel" => ensure!(op.is::<FuncOp>(), "cannot have `{name}`, which marks an `llvm.func`"),
        "nvvm.maxntid" | "nvvm.reqntid" | "nvvm.cluster_dim" => ensure!(
            value.cast::<DenseArray<i32>>().is_some_and(|sizes| (1..=3).contains(&sizes.len())),
            "expected `{name}` to be an `array<i32>` of 1 to 3 sizes, found `{value}`"
        ),
        "nvvm.minctasm" | "nvvm.maxnreg" | "nvvm.cluster_max_blocks" => {
            ensure!(value.is::<IntegerAttr>(), "expected `{name}` to be an integer, found `{value}`");
        }
        "nvvm.blocksareclusters" => {
            for needed in ["nvvm.reqntid", "nvvm.cluster_dim"] {
                ensure!(op.attribute(needed).is_some(), "has `{name}`, so it needs `{needed}`");
            }
        }
        _ => {}
    }
    Ok(())
}

fn verify_grid_constant(op: Operation<'_>, index: usize, value: Attribute<'_>) -> Result<()> {
    let Some(function) = op.cast::<dyn FunctionLike>() else { return Ok(()) };
    ensure!(
        op.attribute("nvvm.kernel").is_some(),
        "has an `nvvm.grid_constant` argument, so it needs `nvvm.kernel`"
    );
    ensure!(value.is::<UnitAttr>(), "expected `nvvm.grid_constant` to have no value, found `{value}`");
    ensure!(
        function.argument_attributes(index).get("llvm.byval").is_some(),
        "argument {index} has `nvvm.grid_constant`, so it needs `llvm.byval`"
    );
    Ok(())
}
