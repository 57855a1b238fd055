//! Lowers `func` and `cf`.

use dialect_runtime::prelude::*;
use dialect_runtime::rewrite::rewrite;
use dialects::spirv::{self, FunctionControl};
use dialects::{cf, func};

use super::narrow::{is_narrow, signed};

/// The patterns that lower `func`. They leave a function with several results, which SPIR-V does not have.
pub fn func_patterns() -> Patterns<'static> {
    rewrite! {
        function @ func::FuncOp { function_type } if let Ok(ty) = converted_signature(edit, function_type) => {
            replace_function(edit, *function, ty)?;
        },
        func::ReturnOp { operands: [] } => spirv::ReturnOp {},
        func::ReturnOp { operands: [value] } => spirv::ReturnValueOp { value },
        call @ func::CallOp { callee, operands, results } if results.len() <= 1 => {
            let passed = |old| if is_narrow(edit, old) { signed(edit, old) } else { Ok(edit.value(old)) };
            let arguments = operands.iter().map(passed).collect::<Result<Vec<_>>>()?;
            let return_value = results.first().map(|result| edit.ty(result.ty()));
            let new = spirv::FunctionCallOp { callee, arguments, return_value };
            call.all_attributes().for_each(|(name, value)| edit.set_attribute(new, name, value));
            new
        },
    }
}

/// The patterns that lower the branches of `cf`, and the arguments of the blocks that they lead to.
pub fn cf_patterns() -> Patterns<'static> {
    rewrite! {
        branch @ cf::BranchOp { dest, dest_operands } => {
            convert_successors(edit, *branch)?;
            spirv::BranchOp { target: dest, target_operands: dest_operands }
        },
        branch @ cf::CondBranchOp { condition, true_dest, true_dest_operands, false_dest, false_dest_operands } => {
            convert_successors(edit, *branch)?;
            spirv::BranchConditionalOp {
                condition,
                true_target: true_dest,
                true_operands: true_dest_operands,
                false_target: false_dest,
                false_operands: false_dest_operands,
            }
        },
        branch @ cf::SwitchOp { flag, case_values, default_destination, default_operands }
            if flag.ty().is::<AnyOf<(I8, I16, I32, I64)>>() && !is_narrow(edit, flag) =>
        {
            convert_successors(edit, *branch)?;
            spirv::SwitchOp {
                selector: flag,
                literals: case_values,
                default_target: default_destination,
                default_operands,
                targets: branch.case_destinations(),
                target_operands: branch.case_operands().iter().map(|group| edit.values(group)),
            }
        },
    }
}

fn convert_successors<'ir>(edit: &Lowering<'_, 'ir>, branch: Operation<'ir>) -> Result<()> {
    branch.all_successors().iter().try_for_each(|block| edit.convert_block(block))
}

/// What a function's type becomes, if SPIR-V has such a function.
pub(super) fn converted_signature<'ir>(
    edit: &Lowering<'_, 'ir>,
    old: FunctionType<'ir>,
) -> Result<FunctionType<'ir>> {
    let [inputs, results] =
        [old.inputs(), old.results()].map(|types| edit.converter().try_convert_all(types));
    let (inputs, results) = (inputs?, results?);
    ensure!(results.len() <= 1, "has {} results, and a function of SPIR-V has at most one", results.len());
    Ok(FunctionType::new(edit.context(), inputs, results))
}

/// Builds a `spirv.func` of type `ty` that takes over the body and the attributes of `old`.
pub(super) fn replace_function<'ir>(
    edit: &Lowering<'_, 'ir>,
    old: Operation<'ir>,
    ty: FunctionType<'ir>,
) -> Result<spirv::FuncOp<'ir>> {
    let Some((name, body)) = old.symbol_name().zip(old.all_regions().first()) else {
        bail!("needs a name and a region")
    };
    let new = spirv::FuncOp::build(edit.before(old))
        .sym_name(name)
        .function_type(ty)
        .function_control(FunctionControl::None)
        .finish();
    for (name, value) in old.all_attributes().filter(|(name, _)| name.as_str() != "function_type") {
        edit.set_attribute(new, name, value);
    }
    edit.move_blocks(body, new.body());
    new.body().entry().map_or(Ok(()), |entry| edit.convert_block(entry))?;
    Ok(new)
}
