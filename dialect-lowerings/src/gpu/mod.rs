//! Lowerings to `gpu`, and within it.

mod all_reduce;
mod matrices;
mod parallel_loops;
mod promotion;
mod rewrite;
mod transposes;

use dialect_runtime::prelude::*;
use dialects::gpu::{AddressSpace, GpuFuncOp};

pub use self::matrices::ConvertVectorToGpu;
pub use self::parallel_loops::ConvertParallelLoopsToGpu;
pub use self::promotion::{PromoteMemory, promote_to_workgroup_memory};
pub use self::rewrite::{GpuRewrite, rewrite_patterns};

pub(crate) fn register(passes: PassRegistry) -> PassRegistry {
    passes
        .add::<ConvertParallelLoopsToGpu>()
        .add::<ConvertVectorToGpu>()
        .add::<GpuRewrite>()
        .add::<PromoteMemory>()
}

/// Gives `function` one more workgroup attribution.
fn add_workgroup_buffer<'ir>(
    function: GpuFuncOp<'ir>,
    shape: &[i64],
    element: Type<'ir>,
    edit: Editor<'ir>,
) -> Result<Value<'ir>> {
    let (context, count) = (edit.context(), function.workgroup_attributions().len());
    let space = IntoAttr::<AddressSpace>::into_attr(AddressSpace::Workgroup, context);
    let ty = MemRefType::with_layout(context, shape, element, None, Some(space))?;
    if let Some(attributes) = function.workgroup_attrib_attrs() {
        let longer = Vec::from_iter(attributes.iter().chain([DictionaryAttr::empty(context)]));
        function.set_workgroup_attrib_attrs(edit, longer);
    }
    let buffer = edit.insert_argument(function.entry(), function.arguments().len() + count, ty);
    edit.set_attribute(function, "workgroup_attributions", IntegerAttr::new(context, I64, count as i64 + 1));
    Ok(buffer)
}
