//! Turns the attributes that describe a kernel's interface into variables, entry points and execution modes.

use std::collections::HashSet;

use dialect_runtime::prelude::*;
use dialects::spirv::{
    self, AddressOfOp, Capability, EntryPointABIAttr, ExecutionMode, ExecutionModel, FuncOp, FunctionCallOp,
    GlobalVariableOp, GraphARMOp, InterfaceVarABIAttr, PointerType, StorageClass, StructType, TargetEnvAttr,
    Version,
};

use super::emit::{address_of, constant, load, pointer_to};
use super::layout::with_layout;
use super::{Options, Target};

pub(super) const ENTRY_POINT: &str = "spirv.entry_point_abi";
pub(super) const INTERFACE_VARIABLE: &str = "spirv.interface_var_abi";

/// Turns the arguments of each kernel into global variables, and declares its entry point.
#[pass(name = "spirv-lower-abi-attrs", on = spirv::ModuleOp, label = "SPIRVLowerABIAttributesPass")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LowerAbiAttrs {}

impl LowerAbiAttrs {
    fn run<'ir>(&self, module: spirv::ModuleOp<'ir>, edit: Editor<'ir>) -> Result<()> {
        let Some(env) = TargetEnvAttr::around(*module) else {
            bail!("needs a `spirv.target_env` on it or around it")
        };
        let interface = Interface { module, edit, target: Target::new(env, Options::default()) };
        module.body().ops().collect::<Vec<_>>().into_iter().try_for_each(|op| {
            let outcome = match (op.cast::<FuncOp>(), op.cast::<GraphARMOp>()) {
                (Some(function), _) => interface.lower_function(function),
                (_, Some(graph)) => interface.lower_graph(graph),
                _ => Ok(()),
            };
            outcome.map_err(|error| op.error(error.message()))
        })
    }
}

struct Interface<'ir> {
    module: spirv::ModuleOp<'ir>,
    edit: Editor<'ir>,
    target: Target,
}

/// The binding in each of `attributes`, or none at all.
pub(super) fn bindings<'ir>(
    attributes: impl Iterator<Item = DictionaryAttr<'ir>>,
) -> Result<Vec<InterfaceVarABIAttr<'ir>>> {
    let all: Vec<_> =
        attributes.map(|each| each.get(INTERFACE_VARIABLE)?.cast::<InterfaceVarABIAttr>()).collect();
    let given: Vec<_> = all.iter().flatten().copied().collect();
    ensure!(
        given.is_empty() || given.len() == all.len(),
        "needs a `{INTERFACE_VARIABLE}` on all of its arguments, or on none"
    );
    Ok(given)
}

impl<'ir> Interface<'ir> {
    fn lower_function(&self, function: FuncOp<'ir>) -> Result<()> {
        let bound =
            bindings((0..function.argument_types().len()).map(|it| function.argument_attributes(it)))?;
        let Some(abi) = function.attribute(ENTRY_POINT).and_then(Attribute::cast::<EntryPointABIAttr>) else {
            ensure!(bound.is_empty(), "has bindings for its arguments, but no `{ENTRY_POINT}`");
            return Ok(());
        };
        let Some(entry) = function.body().entry() else { bail!("is an entry point without a body") };
        if !bound.is_empty() {
            let (at, arguments) = (self.edit.at_start(entry), entry.arguments().to_vec());
            for (&argument, binding) in arguments.iter().zip(bound) {
                self.edit.replace_uses(argument, self.bind(at, function, argument, binding)?);
            }
            arguments.into_iter().rev().for_each(|argument| self.edit.erase_argument(argument));
            let ty = FunctionType::new(at.context(), Types::default(), function.result_types());
            function.set_function_type(self.edit, ty);
            self.edit.remove_attribute(function, "arg_attrs");
        }
        self.declare_entry_point(function, abi)
    }

    /// Declares the variable for `argument`, and gives what stands for that.
    fn bind(
        &self,
        at: InsertPoint<'ir>,
        function: FuncOp<'ir>,
        argument: Value<'ir>,
        binding: InterfaceVarABIAttr<'ir>,
    ) -> Result<Value<'ir>> {
        let (old, pointer) = (argument.ty(), argument.ty().cast::<PointerType>());
        let (pointee, class) = match pointer {
            Some(pointer) => (pointer.pointee_type(), pointer.storage_class()),
            None => (
                StructType::literal(at.context(), [old]).into(),
                binding.storage_class().unwrap_or(StorageClass::StorageBuffer),
            ),
        };
        let ty = pointer_to(if pointee.is::<StructType>() { with_layout(pointee)? } else { pointee }, class);
        let address = address_of(at, self.declare(*function, "arg", argument.index(), ty, binding));
        Ok(match pointer {
            Some(_) if ty == old || !argument.is_used() => address,
            Some(_) => spirv::BitcastOp::build(at).operand(address).result(old).finish().result(),
            None => {
                let first = [constant(at, I32, 0)?];
                load(
                    at,
                    spirv::AccessChainOp::build(at).base_ptr(address).indices(first).finish().component_ptr(),
                )
            }
        })
    }

    fn declare(
        &self,
        owner: Operation<'ir>,
        role: &str,
        index: usize,
        ty: Type<'ir>,
        binding: InterfaceVarABIAttr<'ir>,
    ) -> GlobalVariableOp<'ir> {
        let owner_name = owner.symbol_name().map_or("", StringAttr::as_str);
        GlobalVariableOp::build(self.edit.before(owner))
            .sym_name(self.edit.unused_symbol_name(self.module, format!("{owner_name}_{role}_{index}")))
            .ty(ty)
            .descriptor_set(binding.descriptor_set().cast_signed())
            .binding(binding.binding().cast_signed())
            .finish()
    }

    fn declare_entry_point(&self, function: FuncOp<'ir>, abi: EntryPointABIAttr<'ir>) -> Result<()> {
        let model = match [Capability::Kernel, Capability::Shader].map(|it| self.target.has(it)) {
            [true, _] => ExecutionModel::Kernel,
            [_, true] => ExecutionModel::GLCompute,
            _ => bail!("needs a target with the capability `Shader` or `Kernel`"),
        };
        let Some(body) = function.parent_block() else { return Ok(()) };
        let at = self.edit.at_end(body).with_loc(function.loc());
        let name = SymbolRef::new(at.context(), function.sym_name());
        let variables = self.interface_of(function);
        spirv::EntryPointOp::build(at).execution_model(model).function(name).interface(variables).finish();

        let declare = |mode: ExecutionMode, values: Vec<i32>| {
            spirv::ExecutionModeOp::build(at).function(name).execution_mode(mode).values(values).finish();
        };
        if let Some(size) = abi.workgroup_size() {
            declare(ExecutionMode::LocalSize, size.to_vec());
        }
        // What the target has no mode for stays in the attribute, for the host to ask of the driver.
        let [subgroup_size, target_width] = [
            (abi.subgroup_size(), ExecutionMode::SubgroupSize, Capability::SubgroupDispatch),
            (
                abi.target_width(),
                ExecutionMode::SignedZeroInfNanPreserve,
                Capability::SignedZeroInfNanPreserve,
            ),
        ]
        .map(|(value, mode, capability)| match value {
            Some(value) if self.target.has(capability) => {
                declare(mode, vec![value]);
                None
            }
            _ => value,
        });
        if subgroup_size.or(target_width).is_some() {
            let rest = EntryPointABIAttr::new(at.context(), None, subgroup_size, target_width);
            self.edit.set_attribute(function, ENTRY_POINT, rest);
        } else {
            self.edit.remove_attribute(function, ENTRY_POINT);
        }
        Ok(())
    }

    /// The variables that `function` and its callees use. Before version 1.4, only inputs and outputs are listed.
    fn interface_of(&self, function: FuncOp<'ir>) -> Vec<SymbolRef<'ir>> {
        let (mut pending, mut seen, mut variables) = (vec![*function], HashSet::new(), Vec::new());
        while let Some(function) = pending.pop() {
            for op in function.walk() {
                if let Some(address) = op.cast::<AddressOfOp>() {
                    let class = address.pointer().ty().cast::<PointerType>().map(PointerType::storage_class);
                    let is_listed = self.target.env.version() >= Version::V1_4
                        || matches!(class, Some(StorageClass::Input | StorageClass::Output));
                    variables.extend(Some(address.variable()).filter(|&name| is_listed && seen.insert(name)));
                } else if let Some(call) =
                    op.cast::<FunctionCallOp>().filter(|call| seen.insert(call.callee()))
                {
                    pending.extend(call.lookup_symbol(call.callee()));
                }
            }
        }
        variables
    }

    /// A graph keeps its arguments and results. Its entry point lists a variable for each.
    fn lower_graph(&self, graph: GraphARMOp<'ir>) -> Result<()> {
        let (inputs, outputs) = (graph.argument_types(), graph.result_types());
        let attributes = (0..inputs.len()).map(|index| graph.argument_attributes(index));
        let bound =
            bindings(attributes.chain((0..outputs.len()).map(|index| graph.result_attributes(index))))?;
        if bound.is_empty() {
            return Ok(());
        }
        let (at, context) = (self.edit.before(graph), self.edit.context());
        let all = [("arg", inputs), ("res", outputs)];
        let all =
            all.into_iter().flat_map(|(role, types)| types.iter().enumerate().map(move |each| (role, each)));
        let variables = all.zip(bound).map(|((role, (index, ty)), binding)| {
            let ty = pointer_to(ty, binding.storage_class().unwrap_or(StorageClass::UniformConstant));
            SymbolRef::new(context, self.declare(*graph, role, index, ty, binding).sym_name())
        });
        let (variables, name) = (variables.collect::<Vec<_>>(), SymbolRef::new(context, graph.sym_name()));
        spirv::GraphEntryPointARMOp::build(at).graph(name).interface(variables).finish();
        for (name, all) in [("arg_attrs", graph.arg_attrs()), ("res_attrs", graph.res_attrs())] {
            let rest = all.into_iter().flatten().map(|each| {
                DictionaryAttr::new(
                    context,
                    each.iter().filter(|(name, _)| name.as_str() != INTERFACE_VARIABLE),
                )
            });
            match rest.collect::<Vec<_>>() {
                rest if rest.iter().all(|each| each.is_empty()) => self.edit.remove_attribute(graph, name),
                rest => self.edit.set_attribute(graph, name, ArrayAttr::new(context, rest)),
            }
        }
        Ok(())
    }
}
