//! `func` to `llvm`.

use dialect_runtime::prelude::*;
use dialects::func;
use dialects::llvm::{self, Linkage, MemoryEffectsAttr, ModRefInfo, PointerType};

use super::convention::{Convention, spread_attributes};
use super::emit::Emit;
use super::rows::{Lowers, inherit, replaced};
use super::symbols::function_type;
use super::types::Options;
use super::wrappers::Wrapped;

const VARIADIC: &str = "func.varargs";
const WRAPPED: &str = "llvm.emit_c_interface";
const LINKAGE: &str = "llvm.linkage";
const READS_NOTHING: &str = "llvm.readnone";

/// Lowers all of `func`. A function that has `llvm.emit_c_interface` also gets a wrapper for C.
pub fn func(options: &Options) -> Patterns<'static> {
    let options = *options;
    Patterns::new()
        .lower::<func::FuncOp>(move |op, edit| function(op, edit, Convention::of(Some(*op), &options)))
        .lower::<func::ReturnOp>(move |op, edit| {
            let convention = Convention::of(op.parent_op(), &options);
            if convention.result_type(op.operands().types(), edit.converter()).is_err() {
                return Ok(Rewrite::Skipped);
            }
            let emit = Emit::before(op, edit);
            let new = llvm::ReturnOp::build(emit.at).arg(convention.pack(emit, edit, op.operands())?);
            replaced(op, edit, inherit(**edit, *op, new.finish()))
        })
        .lower::<func::CallOp>(move |op, edit| {
            call(*op, edit, &options, Callee::Symbol(op.callee()), op.operands())
        })
        .lower::<func::CallIndirectOp>(move |op, edit| {
            call(*op, edit, &options, Callee::Value(op.callee()), op.callee_operands())
        })
        .lower::<func::ConstantOp>(|op, edit| {
            let new = llvm::AddressOfOp::build(edit.before(op))
                .global_name(op.value())
                .res(edit.ty(op.result().ty()));
            replaced(op, edit, inherit(**edit, *op, new.finish()))
        })
}

fn is_variadic(function: Operation<'_>) -> bool {
    match function.cast::<llvm::FuncOp>() {
        Some(lowered) => lowered.function_type().is_variadic(),
        None => {
            function.discardable_attributes().get(VARIADIC).and_then(Attribute::cast::<bool>) == Some(true)
        }
    }
}

/// Says why such a function directly inside `root` has stayed.
pub(super) fn warn_of_variadic_wrappers(root: Operation<'_>) {
    for function in root.all_regions().iter().flat_map(Region::ops).filter(|op| op.is::<func::FuncOp>()) {
        if is_variadic(function) && function.discardable_attributes().get(WRAPPED).is_some() {
            function.warn("is not lowered, since a variadic function cannot have a wrapper for C");
        }
    }
}

/// The type that an argument points to, if it is no pointer and its attributes say that it arrives as one.
fn pointee<'ir>(function: func::FuncOp<'ir>, index: usize, ty: Type<'ir>) -> Option<Type<'ir>> {
    let attributes = function.arg_attrs()?.get(index).filter(|_| !ty.is::<PointerType>())?;
    attributes.get("llvm.byval").or_else(|| attributes.get("llvm.byref"))?.cast::<AnyType>()
}

fn function<'ir>(op: func::FuncOp<'ir>, edit: &Lowering<'_, 'ir>, convention: Convention) -> Result<Rewrite> {
    let (emit, types, old_type) = (Emit::before(op, edit), edit.converter(), op.function_type());
    let pointees: Vec<_> =
        old_type.inputs().iter().enumerate().map(|(index, ty)| pointee(op, index, ty)).collect();
    let arguments = old_type.inputs().iter().zip(&pointees).map(|(ty, pointee)| match pointee {
        Some(_) => Ok(vec![emit.pointer()]),
        None => convention.argument_types(ty, types),
    });
    let (Ok(arguments), Ok(result), Some(name)) = (
        arguments.collect::<Result<Vec<_>>>(),
        convention.result_type(old_type.results(), types),
        op.symbol_name(),
    ) else {
        return Ok(Rewrite::Skipped);
    };
    let attributes = op.discardable_attributes();
    let linkage = attributes.get(LINKAGE).map_or(Some(Linkage::External), Attribute::cast::<Linkage>);
    let Some(linkage) = linkage else { bail!("expected a `#llvm.linkage` for `{LINKAGE}`") };
    let has_wrapper = attributes.get(WRAPPED).is_some() && convention == Convention::Descriptors;
    if has_wrapper && is_variadic(*op) {
        return Ok(Rewrite::Skipped);
    }

    // Two symbols of one name, even for a moment, would cost the module its index of names.
    op.set_sym_name(**edit, edit.unused_symbol_name(op.parent_op().unwrap_or(*op), ""));
    let new = llvm::FuncOp::build(emit.at)
        .sym_name(name)
        .function_type(function_type(op.context(), &arguments.concat(), result, is_variadic(*op)))
        .linkage(linkage)
        .no_inline(op.no_inline())
        .finish();
    describe(op, new, edit);
    if let Some(old) = op.arg_attrs().filter(|old| !old.is_empty()) {
        new.set_arg_attrs(**edit, spread_attributes(old, &arguments, types));
    }
    if let Some(old) = op.res_attrs().filter(|old| old.len() == 1 && result.is_some()) {
        new.set_res_attrs(**edit, old.to_vec());
    }
    if attributes.get(READS_NOTHING).is_some() {
        let none = ModRefInfo::NoModRef;
        new.set_memory_effects(
            **edit,
            MemoryEffectsAttr::new(op.context(), none, none, none, none, none, none),
        );
    }

    edit.move_blocks(op.body(), new.body());
    if let Some(entry) = new.body().entry() {
        edit.replace_arguments(entry, arguments.clone(), |at, old, new| {
            match (pointees.get(old.index()), new) {
                _ if !old.is_used() => Ok(new.to_vec()),
                (Some(&Some(pointee)), &[pointer]) => {
                    Ok(vec![Emit::new(at, edit).load(edit.ty(pointee), pointer)])
                }
                _ => convention.receive(at, edit, old.ty(), new),
            }
        })?;
    }
    // No branch will convert these.
    let unreachable = new.body().blocks().skip(1).filter(|block| block.predecessors().next().is_none());
    unreachable.for_each(|block| _ = edit.convert_block(block));
    if has_wrapper {
        Wrapped { old: op, new, name, arguments: &arguments, pointees: &pointees }.wrap(edit)?;
    }
    edit.erase(op);
    Ok(Rewrite::Applied)
}

/// Gives `new` the visibility of `old`, and those of its attributes that are not instructions for this lowering.
pub(super) fn describe<'ir>(old: func::FuncOp<'ir>, new: llvm::FuncOp<'ir>, edit: &Lowering<'_, 'ir>) {
    for (name, value) in old.discardable_attributes().iter() {
        if ![VARIADIC, LINKAGE, READS_NOTHING].contains(&name.as_str()) {
            edit.set_attribute(new, name, value);
        }
    }
    if let Some(visibility) = old.sym_visibility().filter(|&word| word != "public") {
        new.set_sym_visibility(**edit, visibility);
    }
}

fn call<'ir>(
    op: Operation<'ir>,
    edit: &Lowering<'_, 'ir>,
    options: &Options,
    callee: Callee<'ir>,
    operands: Values<'ir>,
) -> Result<Rewrite> {
    let (name, pointer) = match callee {
        Callee::Symbol(name) => (Some(name), None),
        Callee::Value(pointer) => (None, Some(edit.value(pointer))),
    };
    let function = name.and_then(|name| op.lookup_symbol(name));
    let (convention, types, results) =
        (Convention::of(function, options), edit.converter(), op.all_results().types());
    let lists =
        operands.types().iter().map(|ty| convention.argument_types(ty, types)).collect::<Result<Vec<_>>>();
    let (Ok(lists), Ok(result)) = (lists, convention.result_type(results, types)) else {
        return Ok(Rewrite::Skipped);
    };

    let (emit, mut arguments) = (Emit::before(op, edit), Vec::from_iter(pointer));
    for operand in operands {
        for value in edit.values(operand) {
            arguments.extend(convention.pass(emit, edit, operand.ty(), value)?);
        }
    }
    let variadic = function
        .filter(|&it| is_variadic(it))
        .map(|_| function_type(op.context(), &lists.concat(), result, true));
    let new = llvm::CallOp::build(emit.at).callee(name).callee_operands(arguments).var_callee_type(variadic);
    let new = inherit(**edit, op, new.result(result).no_inline(op.attribute("no_inline").is_some()).finish());
    let attributes = |name| op.attribute(name).and_then(Attribute::cast::<ArrayOf<DictionaryAttr>>);
    if let Some(old) = attributes("arg_attrs") {
        new.set_arg_attrs(**edit, spread_attributes(old, &lists, types));
    }
    if let Some(old) = attributes("res_attrs").filter(|old| old.len() == 1) {
        new.set_res_attrs(**edit, old.to_vec());
    }
    edit.replace_with_lists(op, convention.unpack(emit, edit, results, new.result())?);
    Ok(Rewrite::Applied)
}
